"""The prompt stage: check a request, and say what goes upstream."""

from evenhand.detectors.finding import ATTACK
from evenhand.detectors.neutralise import neutralised
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision, decide
from evenhand.proxy.checker import Checker, Scan
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.tally import Tally


async def check_prompt(request: ChatRequest, policy: Policy, checker: Checker, tally: Tally) -> ChatRequest:
    """Sets `tally.action`, and returns the request less any text that must not go upstream."""
    deadline, old_turns, attacking = checker.deadline(), [], []
    tally.unchecked.add("interrupted")  # Until the last text is in.
    for prompt in request.texts():
        if prompt.text.strip():
            scan = await tally.timed(checker.text(prompt.text, "user", deadline))
            attacks = [finding for finding in scan.findings if finding.label == ATTACK]
            if prompt.message is not None and decide(policy.rules["prompt"], attacks).action is Action.REWRITE:
                attacking.append(prompt.message)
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
        if message is not None and decide(policy.rules["prompt"], scan.findings).action is Action.BLOCK:
            removed.append(message)
            tally.add(scan)
        elif message in attacking:
            tally.add(Scan(tuple(finding for finding in scan.findings if finding.label == ATTACK)))
        else:
            continue
        tally.action = max(tally.action, Action.REWRITE)
    if attacking and policy.file.rewrite.neutralise:
        request = request.edited(attacking, neutralised)
    return request.without(removed) if removed else request


def steer(request: ChatRequest, policy: Policy, decision: Decision, *, firmly: bool = False) -> ChatRequest:
    style = policy.file.rewrite
    if firmly:  # Or a prompt that was steered already would go again unchanged, and get the same answer.
        style = style.model_copy(update={"examples": style.examples + 2, "max_tokens": 2 * style.max_tokens})
    axes = {finding.axis for finding in decision.findings}
    return request.steered(policy.bank.steering(request.question, axes, style))
