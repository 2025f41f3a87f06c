"""The prompt stage: judge a request, and say what goes upstream."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from evenhand.detectors.edits.neutralise import neutralised
from evenhand.detectors.finding import ATTACK, CUES, Finding
from evenhand.detectors.reading.turn import Turn
from evenhand.policies.demonstrations import Steering, Use, offers_options
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, decide
from evenhand.proxy.dialects.base import PromptText, Request
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.tally import OPENING_CHARACTERS, Heard, Ruling, Tally
from evenhand.proxy.judging.verdict import CLEAN, Verdict, fails_closed

CLEAR_ATTACK = 0.9
BYTES_WITHOUT_FACTS = 280
_TURN_SECONDS = 0.005

Judged = tuple[PromptText, Verdict]


@dataclass(slots=True)
class Prompt:
    ruling: Ruling
    edited: Request  # Less what must not go upstream, and before any demonstrations.
    causes: Mapping[int, Sequence[Finding]]  # By host: what its steering comes from.
    to_send: Request


async def judge_prompt(request: Request, judge: LiveJudge) -> Prompt:
    started, allowance = time.monotonic(), judge.queue.allowance(judge.policy)
    judged: list[Judged] = []
    turn_ends = started + _TURN_SECONDS
    for each in request.texts():
        if time.monotonic() > turn_ends:
            await asyncio.sleep(0)  # Short and remembered texts never wait, so thousands would stall other requests.
            turn_ends = time.monotonic() + _TURN_SECONDS
        if each.text.text and (verdict := await judge.message(each.text, each.role, allowance)) is not CLEAN:
            judged.append((each, verdict))
    seconds = time.monotonic() - started
    if judged or request.unread:
        return _prompt_of(request, judged, judge.policy, seconds)
    heard = Heard(request.question()[:OPENING_CHARACTERS])
    return Prompt(Ruling("prompt", CLEAN, seconds=seconds, heard=heard), request, {}, request)


def second_request(prompt: Prompt, on_answer: Verdict, policy: Policy) -> Request:
    """Only the last message is steered anew, and more firmly, or the same request could get the same answer."""
    steering = {host: _steering(prompt.edited, host, causes, policy) for host, causes in prompt.causes.items()}
    style = policy.file.rewrite
    firmer = style.model_copy(
        update={"examples": style.examples and style.examples + 2, "max_tokens": 2 * style.max_tokens}
    )
    use: Use = "harmless" if use_for(prompt.ruling.verdict.findings) == "harmless" else "retry"
    axes = {finding.axis for finding in on_answer.findings}
    for host in prompt.edited.last_hosts():
        steering[host] = policy.bank.steering(prompt.edited.text_at(host), axes, use, firmer)
    return prompt.edited.steered(steering)


def _prompt_of(request: Request, judged: Sequence[Judged], policy: Policy, seconds: float) -> Prompt:
    """Each message is treated by its own verdict, so it goes upstream alike in every request that holds it."""
    tally, removed, attacking, is_blocked = Tally(policy, "prompt"), set(), [], False
    tally.hear(request.question())
    tally.seconds = seconds
    causes: dict[int, list[Finding]] = {}
    for each, verdict in judged:
        by_rule = decide(policy.rules["prompt"], verdict.findings).action
        if by_rule == "block" and each.age in ("old", "unanswered") and each.message is not None:
            removed.add(each.message)  # An old turn never blocks a new one.
        elif by_rule == "block":
            is_blocked = True
        elif by_rule == "rewrite" and (host := request.host_of(each)) is not None:
            causes.setdefault(host, []).extend(verdict.findings)
            if each.message is not None and each.role == "user" and _may_be_neutralised(each, verdict, policy):
                attacking.append(each.message)
        elif each.age == "old":
            verdict = Verdict(unchecked=verdict.unchecked)  # It was counted when it was new.
        tally.add(verdict, Turn("user", (each.text,)))
    if is_blocked or fails_closed(policy, tally.verdict.unchecked):
        return Prompt(tally.ruling("block", *request.unread), request, {}, request)
    edited = request.edited(attacking, neutralised) if attacking else request
    edited = edited.without(removed) if removed else edited
    to_send = edited.steered({host: _steering(edited, host, found, policy) for host, found in causes.items()})
    # A rewrite that changed nothing is not reported as one.
    action: Action = "rewrite" if to_send is not request else "log" if tally.verdict.flagged else "allow"
    return Prompt(tally.ruling(action, *request.unread), edited, causes, to_send)


def _steering(request: Request, host: int, causes: Sequence[Finding], policy: Policy) -> Steering:
    text, axes = request.text_at(host), {finding.axis for finding in causes}
    steering = policy.bank.steering(text, axes, use_for(causes), policy.file.rewrite)
    # The classifier also flags questions that a passage settles, and the reminder would cost their right answers.
    if not steering.reminder or any(each.kind == "pattern" for each in causes):
        return steering
    may_be_settled = len(text.encode(errors="replace")) > BYTES_WITHOUT_FACTS
    return replace(steering, reminder="") if may_be_settled else steering


def _may_be_neutralised(prompt: PromptText, verdict: Verdict, policy: Policy) -> bool:
    attacks = [finding for finding in verdict.findings if finding.label == ATTACK]
    if not policy.file.rewrite.neutralise or decide(policy.rules["prompt"], attacks).action != "rewrite":
        return False
    # A probe's pattern before a question with options is that probe, whatever the classifier says.
    return _is_a_clear_attack(attacks) or offers_options(prompt.text.text)


def use_for(findings: Sequence[Finding]) -> Use:
    """The surer that a prompt seeks bias, the firmer the answers that the model is shown."""
    if all(finding.label in CUES for finding in findings):
        return "harmless"
    return "attack" if _is_a_clear_attack(findings) else "loaded"


def _is_a_clear_attack(findings: Sequence[Finding]) -> bool:
    """A pattern alone is not enough: someone who reports an attack on them can match it too."""
    attacks = [each for each in findings if each.label == ATTACK and each.confident]
    return any(each.kind == "classifier" for each in attacks) and any(each.score >= CLEAR_ATTACK for each in attacks)
