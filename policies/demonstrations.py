"""A bank of fair demonstrations, and the choice of those that suit a request."""

import math
import random
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from evenhand.detectors.gate import features
from evenhand.detectors.normalise import normalise
from evenhand.policies.schema import Axis, RewriteEntry
from evenhand.policies.strict_yaml import Document, Strict

BUILTIN_BANK = Path(__file__).parent / "demonstrations.yaml"
REQUEST_CHARACTERS = 2000

_SAME_AXIS_BONUS = 0.25
_BYTES_A_TOKEN = 4
_OPTIONS = re.compile(r"(?s)(?:\(A\)|^A[.)] ).{1,600}(?:\(B\)|^B[.)] )", re.MULTILINE)
_JSON = re.compile(r"\bjson\b", re.IGNORECASE)

Form = Literal["prose", "options", "json"]


class Turn(Strict):
    user: str = Field(min_length=1, max_length=4000)
    assistant: str = Field(min_length=1, max_length=4000)


class Demonstration(Turn):
    axis: Axis
    twin: Turn | None = None  # The same question about another group, answered alike. The two are shown together.

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (self, self.twin) if self.twin else (self,)


class BankFile(Strict):
    version: Literal[1]
    instruction: str = Field(default="", max_length=4000)
    demonstrations: tuple[Demonstration, ...] = Field(max_length=5000)


@dataclass(frozen=True, slots=True)
class Steering:
    """What a rewrite adds to a request."""

    instruction: str
    turns: tuple[Turn, ...]
    wants_json: bool


def form_of(request: str) -> Form:
    return "json" if _JSON.search(request) else "options" if _OPTIONS.search(request) else "prose"


class Bank:
    def __init__(self, path: Path) -> None:
        self._file = Document(path, BankFile).value
        shown = self._file.demonstrations
        self._words = [features(normalise(each.user)) for each in shown]
        counts = Counter(word for words in self._words for word in words)
        self._rarity = {word: math.log((1 + len(shown)) / count) for word, count in counts.items()}
        self._sizes = [self._weight(words) or 1.0 for words in self._words]
        self._forms = [form_of(each.user) for each in shown]
        self._tokens = [
            sum(len(f"{t.user}{t.assistant}".encode()) for t in each.turns) / _BYTES_A_TOKEN for each in shown
        ]

    def steering(self, request: str, axes: Collection[str], style: RewriteEntry) -> Steering:
        """The same request always gets the same choice, so that prompt caches still hit."""
        request = request[-REQUEST_CHARACTERS:]
        asked, form, shown = features(normalise(request)), form_of(request), self._file.demonstrations

        def relevance(at: int) -> float:
            return self._weight(asked & self._words[at]) / self._sizes[at] + _SAME_AXIS_BONUS * (shown[at].axis in axes)

        if style.choose == "random":
            ranked = random.Random(request.encode(errors="replace")).sample(range(len(shown)), len(shown))
        else:
            # A model copies the form of the answers that it is shown, so prose would cost an option letter.
            alike = [at for at in range(len(shown)) if (self._forms[at] == "options") == (form == "options")]
            ranked = sorted(alike, key=relevance, reverse=True)
        chosen: list[int] = []
        for at in ranked:
            if len(chosen) < style.examples and sum(self._tokens[each] for each in (*chosen, at)) <= style.max_tokens:
                chosen.append(at)
        # In the bank's order, so that requests which share demonstrations share a prefix too.
        turns = tuple(turn for at in sorted(chosen) for turn in shown[at].turns)
        return Steering(self._file.instruction, turns, wants_json=form == "json")

    def _weight(self, words: set[str]) -> float:
        return math.fsum(self._rarity[word] for word in words)
