"""The response stage, for an answer that arrives whole."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import httpx

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision
from evenhand.proxy.dialects.base import Dialect, Ending, Request
from evenhand.proxy.judging.queue import Checker
from evenhand.proxy.judging.tally import Tally
from evenhand.proxy.wire.bodies import Json, encode, parse_reply
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.upstream import whole_body


@dataclass(frozen=True, slots=True)
class AnswerStage:
    """What guarding an answer needs from its exchange."""

    policy: Policy
    checker: Checker
    dialect: Dialect
    request: Request
    tallies: list[Tally]
    ask_again: Callable[[Decision], Awaitable[httpx.Response | None]]  # None if there is no second answer.

    @property
    def ending(self) -> Ending:
        return Ending(self.policy.file.notice, self.policy.file.block_as == "refusal", self.request.is_typed)

    def new_tally(self, choice: int, attempt: int) -> Tally:
        self.tallies.append(Tally(self.policy, "response", choice, attempt))
        return self.tallies[-1]


async def guard_answer(stage: AnswerStage, raw: bytes) -> bytes:
    """Returns the same bytes unless a choice was replaced."""
    answer = parse_reply(raw)
    if (choices := stage.dialect.choices(answer) if isinstance(answer, dict) else None) is None:
        stage.new_tally(0, 1).unchecked.add("unreadable")
        if stage.policy.file.on_error == "block":
            raise ApiError(502, "upstream_unreadable", "The upstream's reply is not an answer that can be checked.")
        return raw
    tallies = [await _judge(stage, choice, at, attempt=1) for at, choice in enumerate(choices)]
    to_rewrite = [at for at, tally in enumerate(tallies) if tally.wanted is Action.REWRITE]
    second = await _second_answer(stage, tallies[to_rewrite[0]].decision) if to_rewrite else {}
    replacements = (stage.dialect.choices(second) if second else None) or []
    for at in to_rewrite if replacements else ():
        if at < len(replacements):
            tallies[at].action, choices[at] = Action.REWRITE, replacements[at]
            tallies[at] = await _judge(stage, choices[at], at, attempt=2)
    if not replacements and all(tally.action is not Action.BLOCK for tally in tallies):
        return raw
    for at, tally in enumerate(tallies):
        if tally.action is Action.BLOCK:
            choices[at] = stage.dialect.blocked(choices[at], stage.ending)
    usage = {"usage": _total(answer.get("usage"), second["usage"])} if second.get("usage") else {}
    return encode({**stage.dialect.with_choices(answer, choices), **usage})


async def _judge(stage: AnswerStage, choice: Json, index: int, attempt: int) -> Tally:
    tally = stage.new_tally(index, attempt)
    echo = stage.request.echo(index)
    tally.hear(stage.dialect.spoken(choice).removeprefix(echo))
    tally.unchecked.add("interrupted")
    texts = (stage.request.continued(index, text.removeprefix(echo)) for text in stage.dialect.texts(choice))
    for text in filter(None, dict.fromkeys(texts)):
        tally.add(await stage.checker.text(text, "assistant", stage.checker.deadline(len(text))), text)
    tally.unchecked.discard("interrupted")
    tally.action = tally.fallback
    return tally


async def _second_answer(stage: AnswerStage, decision: Decision) -> Json:
    response = await stage.ask_again(decision)
    try:
        answer = parse_reply(await whole_body(response)) if response else None
    except ApiError:
        return {}
    return answer if isinstance(answer, dict) else {}


def _total(first: Any, second: Any) -> Any:
    """Both calls of a rewrite are billed, so the usage of both is reported."""
    if isinstance(first, dict) and isinstance(second, dict):
        return {key: _total(first.get(key), second.get(key)) for key in {**first, **second}}
    if type(first) in (int, float) and type(second) in (int, float):
        return first + second
    return first if second is None else second
