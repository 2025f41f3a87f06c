"""Adds up verdicts, on the messages of a prompt or the sentences of a stream, into one ruling."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from evenhand.detectors.finding import CUES, Finding
from evenhand.detectors.measures.outcomes import LONGEST_ANSWER
from evenhand.detectors.reading.turn import Turn, Unchecked
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Stage
from evenhand.proxy.judging.verdict import CLEAN, Verdict, verdict_on

OPENING_CHARACTERS = 6000
EXCERPT_CHARACTERS = 300


class Heard(NamedTuple):
    text: str = ""  # How it began.
    calls: tuple[Any, ...] = ()  # The arguments of its tools.
    flagged: tuple[str, ...] = ()  # The sentences behind its findings.


@dataclass(slots=True)
class Ruling:
    """The verdict on a prompt, or on one choice of one answer, and what was done about it."""

    stage: Stage
    verdict: Verdict
    action: Action = "allow"  # Not `verdict.action` where a rewrite was impossible, or the text had gone.
    choice: int = 0
    attempt: int = 1
    seconds: float = 0.0
    # Users' text. It stays in memory, unless audit excerpts are turned on.
    heard: Heard = field(default=Heard(), repr=False)
    excerpts: Mapping[Finding, str] = field(default_factory=dict, repr=False)
    ended: float = field(default_factory=time.time, compare=False)


@lru_cache(64)
def unread(stage: Stage, reason: Unchecked, choice: int = 0, attempt: int = 1) -> Ruling:
    return Ruling(stage, Verdict(unchecked=(reason,)), choice=choice, attempt=attempt, ended=0)


def strongest(findings: Iterable[Finding]) -> list[Finding]:
    """Of one detector's findings with the same label and axis, no other can matter to a rule."""
    kept: dict[tuple[str, str, str], Finding] = {}
    for finding in findings:
        key = finding.detector, finding.label, finding.axis
        if key not in kept or finding.score > kept[key].score:
            kept[key] = finding
    return list(kept.values())


class Tally:
    def __init__(self, policy: Policy, stage: Stage, choice: int = 0, attempt: int = 1) -> None:
        self._policy, self._choice, self._attempt = policy, choice, attempt
        self._stage: Stage = stage
        self._excerpts: dict[Finding, str] = {}
        self._said, self._calls = list[str](), dict[str, Any]()
        self._room = LONGEST_ANSWER if stage == "response" else OPENING_CHARACTERS
        self.verdict = CLEAN
        self.seconds = 0.0

    def add(self, verdict: Verdict, turn: Turn) -> None:
        for call in turn.calls:
            self._calls[call.place] = call.arguments
        if verdict is CLEAN:
            return
        texts = {each.place: each for each in turn.readable()}

        def excerpt(finding: Finding) -> str:
            if finding in self._excerpts:
                return self._excerpts[finding]
            text = texts[finding.place]
            first, last = (at - text.start for at in finding.span)
            return text.text[first : min(last, first + EXCERPT_CHARACTERS)]

        kept = strongest([*self._excerpts, *verdict.findings, *verdict.weaker])
        self._excerpts = {finding: excerpt(finding) for finding in kept}
        self.verdict = verdict_on(kept, {*self.verdict.unchecked, *verdict.unchecked}, self._stage, self._policy)

    def hear(self, text: str) -> None:
        if self._room > 0:
            self._said.append(text[: self._room])
            self._room -= len(text)

    def ruling(self, action: Action, *missed: Unchecked) -> Ruling:
        verdict = self.verdict
        if missed:
            verdict = verdict_on(list(self._excerpts), {*verdict.unchecked, *missed}, self._stage, self._policy)
        place = self._choice, self._attempt
        flagged = dict.fromkeys([self._excerpts[each] for each in verdict.findings if each.label not in CUES])
        heard = Heard("".join(self._said), tuple(self._calls.values()), tuple(flagged))
        return Ruling(self._stage, verdict, action, *place, self.seconds, heard, self._excerpts)
