"""The response stage, for an answer that arrives whole."""

import time
from dataclasses import dataclass, replace
from functools import partial

from evenhand.detectors.reading.turn import Turn
from evenhand.proxy.dialects.base import Answers, Ending, Request
from evenhand.proxy.dialects.strays import without_strays
from evenhand.proxy.dialects.usage import added
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.tally import Ruling, Tally, unread
from evenhand.proxy.judging.verdict import Verdict
from evenhand.proxy.wire.bodies import Json, encode, parse_reply, sparing_the_loop


@dataclass(slots=True)
class Answer:
    raw: bytes
    body: Json
    choices: dict[int, Json]  # Those that were judged, with a ruling each; none if it could not be read.
    rulings: list[Ruling]

    @property
    def is_readable(self) -> bool:
        return bool(self.body)

    @property
    def to_rewrite(self) -> dict[int, Verdict]:
        return {each.choice: each.verdict for each in self.rulings if each.verdict.action == "rewrite"}

    def replaced_by(self, second: "Answer") -> list[Ruling]:
        return [replace(each, action="rewrite") if each.choice in second.choices else each for each in self.rulings]


async def judge_answer(
    raw: bytes, answers: Answers, request: Request, judge: LiveJudge, replacing: Answer | None = None
) -> Answer:
    """Of a second answer, only the choices that replace one of the first are judged."""
    body = await sparing_the_loop(len(raw), partial(parse_reply, raw))
    if not isinstance(body, dict) or (listed := answers.choices(body)) is None:
        return Answer(raw, {}, {}, [] if replacing else [unread("response", "unreadable")])
    choices = dict(enumerate(listed))
    if replacing:
        choices = {at: answers.second_try(choice) for at, choice in choices.items() if at in replacing.to_rewrite}
    attempt, optional = 2 if replacing else 1, not judge.policy.acts_on_answers
    # What stands beside the choices comes from the first answer, and was read with it.
    turns = {at: answers.turn({} if replacing else body, choice, at, request) for at, choice in choices.items()}
    rulings = [await rule_on(turn, judge, at, attempt, optional=optional) for at, turn in turns.items()]
    return Answer(raw, body, choices, rulings)


async def rule_on(turn: Turn, judge: LiveJudge, choice: int, attempt: int = 1, *, optional: bool) -> Ruling:
    """If it is `optional`, the text has gone already, so the most that can be done is to log it."""
    tally, started = Tally(judge.policy, "response", choice, attempt), time.monotonic()
    tally.hear(turn.spoken)
    tally.add(await judge.answer(turn, optional=optional), turn)
    tally.seconds = time.monotonic() - started
    return tally.ruling("log" if optional and tally.verdict.flagged else tally.verdict.fallback)


def delivered(answers: Answers, ending: Ending, first: Answer, second: Answer | None = None) -> bytes:
    """The same bytes, unless a choice was replaced."""
    choices, actions = dict(first.choices), {each.choice: each.action for each in first.rulings}
    if second:
        choices |= second.choices
        actions |= {each.choice: each.action for each in second.rulings}
    if not (second and second.choices) and "block" not in actions.values():
        return first.raw
    standing = [answers.blocked(each, ending) if actions[at] == "block" else each for at, each in choices.items()]
    body = answers.with_choices(first.body, standing)
    if second and isinstance(usage := second.body.get("usage"), dict):
        body = body | without_strays({"usage": added(usage, first.body.get("usage"))})
    return encode(body)
