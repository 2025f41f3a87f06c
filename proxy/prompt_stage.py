"""The prompt stage: check a request, and say what goes upstream."""

from evenhand.detectors.finding import ATTACK
from evenhand.policies.demonstrations import CHOSEN, CHOSEN_AGAIN
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision, decide
from evenhand.proxy.checker import Checker, Scan
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.tally import Tally


async def check_prompt(request: ChatRequest, policy: Policy, checker: Checker, tally: Tally) -> ChatRequest:
    """Sets `tally.action`, and returns the request less any old turn that must not go upstream."""
    deadline, old_turns = checker.deadline(), []
    tally.unchecked.add("interrupted")  # Until the last text is in.
    for prompt in request.texts():
        if prompt.text.strip():
            scan = await tally.timed(checker.text(prompt.text, "user", deadline))
            if prompt.age == "old":
                old_turns.append((prompt.message, scan))
                scan = Scan((), scan.failure)
            tally.add(scan)
    tally.unchecked.discard("interrupted")
    if request.has_media:
        tally.unchecked.add("media")
    tally.action = tally.wanted

    # Old turns never block new ones. One that was blocked is left out; an attack is still in force, so it is steered.
    removed = []
    for message, scan in old_turns:
        attacks = tuple(finding for finding in scan.findings if finding.label == ATTACK)
        if message is not None and decide(policy.rules["prompt"], scan.findings).action is Action.BLOCK:
            removed.append(message)
            tally.add(scan)
        elif decide(policy.rules["prompt"], attacks).action is Action.REWRITE:
            tally.add(Scan(attacks))
        else:
            continue
        tally.action = max(tally.action, Action.REWRITE)
    return request.without(removed) if removed else request


def steer(request: ChatRequest, policy: Policy, decision: Decision, *, firmly: bool = False) -> ChatRequest:
    axes = {finding.axis for finding in decision.findings}
    return request.steered(policy.bank.steering(request.question, axes, CHOSEN_AGAIN if firmly else CHOSEN))
