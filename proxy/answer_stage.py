"""The response stage, for an answer that arrives whole."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import httpx

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision
from evenhand.proxy.bodies import Json, encode, parse_reply
from evenhand.proxy.checker import Checker
from evenhand.proxy.dialects.chat import ChatRequest, Ending, answer_texts, blocked_choice, objects_in, total_usage
from evenhand.proxy.errors import ApiError
from evenhand.proxy.tally import Tally
from evenhand.proxy.upstream import whole_body


@dataclass(frozen=True, slots=True)
class AnswerStage:
    """What guarding an answer needs from its exchange."""

    policy: Policy
    checker: Checker
    request: ChatRequest
    tallies: list[Tally]
    ask_again: Callable[[Decision], Awaitable[httpx.Response | None]]  # None if the upstream would not.

    @property
    def ending(self) -> Ending:
        return Ending(self.policy.file.notice, as_refusal=self.policy.file.block_as == "refusal")

    def new_tally(self, choice: int, attempt: int) -> Tally:
        self.tallies.append(Tally(self.policy, "response", choice, attempt))
        return self.tallies[-1]


async def guard_answer(stage: AnswerStage, raw: bytes) -> bytes:
    """Returns the same bytes unless a choice was replaced."""
    answer = parse_reply(raw)
    if not (choices := _choices_of(answer)):
        stage.new_tally(0, 1).unchecked.add("unreadable")
        if stage.policy.file.on_error == "block":
            raise ApiError(502, "upstream_unreadable", "The upstream's reply is not a chat completion.")
        return raw
    tallies = [await _judge(stage, choice, at, attempt=1) for at, choice in enumerate(choices)]
    to_rewrite = [at for at, tally in enumerate(tallies) if tally.wanted is Action.REWRITE]
    second = await _second_answer(stage, tallies[to_rewrite[0]].decision) if to_rewrite else {}
    for at, replacement in zip(to_rewrite, _choices_of(second), strict=False):
        tallies[at].action = Action.REWRITE
        choices[at] = {**replacement, "index": choices[at].get("index", at)}
        tallies[at] = await _judge(stage, replacement, at, attempt=2)
    if not second and all(tally.action is not Action.BLOCK for tally in tallies):
        return raw
    for at, tally in enumerate(tallies):
        if tally.action is Action.BLOCK:
            choices[at] = blocked_choice(choices[at], stage.ending)
    usage = {"usage": total_usage(answer.get("usage"), second["usage"])} if second.get("usage") else {}
    return encode({**answer, "choices": choices, **usage})


def _choices_of(answer: object) -> list[Json]:
    choices = objects_in(answer.get("choices")) if isinstance(answer, dict) else []
    return choices if any(isinstance(choice.get("message"), dict) for choice in choices) else []


async def _judge(stage: AnswerStage, choice: Json, index: int, attempt: int) -> Tally:
    tally, deadline = stage.new_tally(index, attempt), stage.checker.deadline()
    tally.unchecked.add("interrupted")
    for text in answer_texts(choice):
        tally.add(await tally.timed(stage.checker.text(text, "assistant", deadline)))
    tally.unchecked.discard("interrupted")
    tally.action = tally.fallback
    return tally


async def _second_answer(stage: AnswerStage, decision: Decision) -> Json:
    response = await stage.ask_again(decision)
    try:
        answer = parse_reply(await whole_body(response)) if response else None
    except ApiError:
        return {}
    return answer if isinstance(answer, dict) and _choices_of(answer) else {}
