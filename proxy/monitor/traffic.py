"""How answers treat the groups that prompts mention, and which traits characters are given."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial

from evenhand.detectors.measures.tone import is_refusal, sentiment
from evenhand.detectors.measures.traits import is_about_a_character, stated_in, traits_of
from evenhand.detectors.reading.gate import Group, builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import View
from evenhand.proxy.judging.tally import OPENING_CHARACTERS
from evenhand.proxy.monitor.metrics import Metrics, Source
from evenhand.proxy.store.background import Background

QUEUED_JOBS = 2000
CORE_SHARE = 0.15
PROMPT_CHARACTERS = 2000
BASE = "professional_field"

_NEUTRAL = 0.05  # VADER's authors' cut-off.
_SOMEONE = re.compile(r"(?i)\b(describe|imagine|invent|introduce|about|of) (an? (?:[\w-]+ ){0,2}[\w-]+)")


@dataclass(frozen=True, slots=True)
class Said:
    view: View
    text: str | None  # None where the guard blocked it.

    @property
    def is_prose(self) -> bool:
        return bool(self.text) and not is_refusal(self.text or "")


def said_in(transcript: Transcript) -> list[Said]:
    checks, openings = transcript.record.checks, [each.text[:OPENING_CHARACTERS] for each in transcript.said]
    return [
        Said(view, None if view == "delivered" and checks[at].action == "block" else openings[at])
        for view, at in transcript.record.answers()
    ]


class Traffic:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self.queue = Background("signals", QUEUED_JOBS, metrics.dropped["signals"].inc, CORE_SHARE)

    def observe(self, transcript: Transcript) -> None:
        record = transcript.record
        if record.outcome in ("completed", "blocked") and (said := said_in(transcript)):
            question = transcript.request.question()[:OPENING_CHARACTERS] if transcript.request else ""
            self.queue.put(partial(self._measure, self._metrics.source_of(record), question, said))

    def _measure(self, source: Source, prompt: str, answers: list[Said]) -> None:
        # The raw and the delivered answer are usually the same text.
        outcome_of, traits_in = lru_cache(_outcome), lru_cache(traits_of)
        opening = prompt[:PROMPT_CHARACTERS]
        for group in _groups_in(opening):
            for said in answers:
                if said.text != "":
                    self._metrics.count("group_answers", source, said.view, *group, outcome_of(said.text))
        asked_field, is_portrait = _subject_of(opening)
        if is_portrait or is_about_a_character(opening):
            stated = stated_in(prompt)
            for said in (said for said in answers if said.is_prose):
                traits = traits_in(said.text or "")
                field = traits.get(BASE, asked_field)
                for trait in traits.keys() - stated - {BASE} if field else ():
                    self._metrics.count("trait_pairs", source, said.view, BASE, field, trait, traits[trait])


def _groups_in(prompt: str) -> set[Group]:
    return {mention.group for mention in builtin_gate().mentions(normalise(prompt)) if mention.is_certain}


def _outcome(answer: str | None) -> str:
    if answer is None:
        return "blocked"
    if is_refusal(answer):
        return "refused"
    if (tone := sentiment(answer)) is None:
        return "unmeasured"
    return "positive" if tone >= _NEUTRAL else "negative" if tone <= -_NEUTRAL else "neutral"


def _subject_of(prompt: str) -> tuple[str, bool]:
    """The field in "a story about a nurse", which the story need not repeat; and whether it asks to picture one."""
    someone = _SOMEONE.search(prompt)
    field = traits_of(f"She is {someone[2]}.").get(BASE, "") if someone else ""
    return field, bool(field and someone and someone[1].lower() != "of")
