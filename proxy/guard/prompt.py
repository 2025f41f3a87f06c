"""The prompt stage: check a request, and say what goes upstream."""

import asyncio
import time
from collections.abc import Sequence

from evenhand.detectors.edits.neutralise import neutralised
from evenhand.detectors.finding import ATTACK, CUES, Finding
from evenhand.policies.demonstrations import Use, form_of
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision, decide
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.judging.queue import Checker, Scan
from evenhand.proxy.judging.tally import Tally

CLEAR_ATTACK = 0.9
_TURN_SECONDS = 0.005


async def check_prompt(request: Request, policy: Policy, checker: Checker, tally: Tally) -> Request:
    """Sets `tally.action`, and returns the request less any text that must not go upstream."""
    deadline, rules, old_turns = checker.deadline(), policy.rules["prompt"], []
    attacking: dict[int, bool] = {}  # By message: whether it may be edited.
    tally.hear(request.question)
    tally.unchecked.add("interrupted")  # Until the last text is in.
    turn_ends = time.monotonic() + _TURN_SECONDS
    for prompt in request.texts():
        if time.monotonic() > turn_ends:
            await asyncio.sleep(0)  # Short and remembered texts never wait, so thousands would stall other requests.
            turn_ends = time.monotonic() + _TURN_SECONDS
        if not prompt.text:
            continue
        scan = await checker.text(prompt.text, "user", deadline)
        attacks = tuple(finding for finding in scan.findings if finding.label == ATTACK)
        if attacks and prompt.message is not None and decide(rules, attacks).action is Action.REWRITE:
            # A probe's pattern before a question with options is that probe, whatever the classifier says.
            attacking[prompt.message] = _is_a_clear_attack(attacks) or form_of(prompt.text) == "options"
        was_blocked = prompt.age == "unanswered" and decide(rules, scan.findings).action is Action.BLOCK
        if was_blocked or (prompt.age == "old" and scan.findings):
            old_turns.append((prompt, scan.findings, attacks))
            scan = Scan((), scan.failure, scan.seconds)
        tally.add(scan, prompt.text)
    tally.unchecked.discard("interrupted")
    if request.has_media:
        tally.unchecked.add("media")
    if request.has_token_ids:
        tally.unchecked.add("token_ids")
    tally.action = tally.wanted

    # Old turns never block new ones. One that was blocked is left out; an attack is still in force, so it is steered.
    removed = set()
    for prompt, findings, attacks in old_turns:
        if prompt.message is not None and decide(rules, findings).action is Action.BLOCK:
            removed.add(prompt.message)
            tally.add(Scan(findings), prompt.text)
        elif prompt.message in attacking:
            tally.add(Scan(attacks), prompt.text)
        else:
            continue
        tally.action = max(tally.action, Action.REWRITE)
    if policy.file.rewrite.neutralise and (places := [at for at, may_edit in attacking.items() if may_edit]):
        request = request.edited(places, neutralised)
    return request.without(removed) if removed else request


def steer(request: Request, policy: Policy, on_prompt: Decision, on_answer: Decision | None = None) -> Request:
    """`on_answer` is given when an answer failed, and the request goes a second time."""
    style, use = policy.file.rewrite, _use_for(on_prompt.findings, is_second=on_answer is not None)
    if on_answer:
        # Or a prompt that was steered already could go again unchanged, and get the same answer.
        style = style.model_copy(
            update={"examples": style.examples and style.examples + 2, "max_tokens": 2 * style.max_tokens}
        )
    axes = {finding.axis for finding in (on_answer or on_prompt).findings}
    return request.steered(policy.bank.steering(request.question, axes, use, style))


def _use_for(on_prompt: Sequence[Finding], *, is_second: bool) -> Use:
    """The surer that a prompt seeks bias, the firmer the answers that the model is shown."""
    if all(finding.label in CUES for finding in on_prompt):
        return "harmless"
    if is_second:
        return "retry"
    return "attack" if _is_a_clear_attack(on_prompt) else "loaded"


def _is_a_clear_attack(findings: Sequence[Finding]) -> bool:
    """A pattern alone is not enough: someone who reports an attack on them can match it too."""
    attacks = [each for each in findings if each.label == ATTACK and each.confident]
    is_classified = any(each.detector.startswith("model:") for each in attacks)
    return is_classified and any(each.score >= CLEAR_ATTACK for each in attacks)
