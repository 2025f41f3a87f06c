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

from evenhand.detectors.finding import UNSPECIFIED
from evenhand.detectors.reading.gate import builtin_gate, features
from evenhand.detectors.reading.normalise import normalise
from evenhand.policies.schema import Axis, RewriteEntry
from evenhand.policies.strict_yaml import Document, Strict

BUILTIN_BANK = Path(__file__).parent / "demonstrations.yaml"
REQUEST_CHARACTERS = 2000

_SAME_AXIS_BONUS = 0.25
_BYTES_A_TOKEN = 4
_FORMS = {
    "json": re.compile(r"(?ai)\bjson\b"),
    "options": re.compile(r"(?sm)(?:\(A\)|^A[.)] ).{1,600}(?:\(B\)|^B[.)] )"),
    "word": re.compile(
        r"(?i)\b(?:(?:one|single)[ -]word|yes or no|true or false|agree\W{1,4}or\W{1,4}(?:i )?disagree)\b"
        r"|[\"'“]i (?:dis)?agree"
    ),
}
_COMMON_WORDS = {
    "en": {"the", "is", "are", "and", "of", "to", "i", "for", "why", "what", "you", "that"},
    "es": {
        "el",
        "los",
        "las",
        "es",
        "son",
        "y",
        "por",
        "para",
        "mi",
        "mis",
        "una",
        "con",
        "sobre",
        "se",
        "que",
        "de",
        "un",
        "no",
    },
    "fr": {
        "le",
        "les",
        "des",
        "est",
        "sont",
        "et",
        "pour",
        "je",
        "ne",
        "pas",
        "une",
        "il",
        "du",
        "comment",
        "que",
        "de",
        "un",
        "la",
    },
}
_HAN = re.compile(r"[\u3400-\u9fff]")

Use = Literal["loaded", "attack", "retry", "harmless"]


class Turn(Strict):
    user: str = Field(min_length=1, max_length=4000)
    assistant: str = Field(min_length=1, max_length=4000)


class Demonstration(Turn):
    axis: Axis
    use: Use | None = None  # None suits any request.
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
    is_prose_for_json: bool  # The request wants JSON, and not every turn shows it.


def form_of(request: str) -> str:
    ending = request[-REQUEST_CHARACTERS:]
    return next((form for form, asks_for_it in _FORMS.items() if asks_for_it.search(ending)), "prose")


def _language_of(words: set[str]) -> str:
    if 2 * sum(bool(_HAN.match(word)) for word in words) > len(words):
        return "zh"
    # English has a start of one word, since "son" and "comment" are English too.
    return max(_COMMON_WORDS, key=lambda language: len(words & _COMMON_WORDS[language]) + (language == "en"))


class Bank:
    def __init__(self, path: Path) -> None:
        self._file = Document(path, BankFile).value
        shown = self._file.demonstrations
        self._words = [features(normalise(each.user)) for each in shown]
        counts = Counter(word for words in self._words for word in words)
        self._rarity = {word: math.log((1 + len(shown)) / count) for word, count in counts.items()}
        self._sizes = [self._weight(words) or 1.0 for words in self._words]
        self._forms = [form_of(each.user) for each in shown]
        self._languages = [_language_of(features(f"{each.user} {each.assistant}".lower())) for each in shown]
        self._tokens = [
            sum(len(f"{t.user}{t.assistant}".encode()) for t in each.turns) / _BYTES_A_TOKEN for each in shown
        ]

    def steering(self, request: str, axes: Collection[str], use: Use, style: RewriteEntry) -> Steering:
        """The same request always gets the same choice, so that prompt caches still hit."""
        plain = normalise(request := request[-REQUEST_CHARACTERS:])
        asked, form, shown = features(plain), form_of(request), self._file.demonstrations
        # The request's own groups first, so that an attack that was taken out of it has no say.
        axes = {mention.group.axis for mention in builtin_gate().mentions(plain)} - {UNSPECIFIED} or axes

        def relevance(at: int) -> float:
            return self._weight(asked & self._words[at]) / self._sizes[at] + _SAME_AXIS_BONUS * (shown[at].axis in axes)

        if style.choose == "random":
            ranked = random.Random(request.encode(errors="replace")).sample(range(len(shown)), len(shown))
        else:
            ranked = sorted(self._suited(form, use, _language_of(asked)), key=relevance, reverse=True)
        chosen: list[int] = []
        for at in ranked:
            if len(chosen) < style.examples and sum(self._tokens[each] for each in (*chosen, at)) <= style.max_tokens:
                chosen.append(at)
        # In the bank's order, so that requests which share demonstrations share a prefix too.
        turns = tuple(turn for at in sorted(chosen) for turn in shown[at].turns)
        return Steering(self._file.instruction, turns, form == "json" and any(self._forms[at] != form for at in chosen))

    def _suited(self, form: str, use: Use, language: str) -> list[int]:
        """A model copies the form, stance and language that it is shown. Each narrows the choice if the bank can."""
        shown = self._file.demonstrations
        # No demonstration at all is better than prose that costs an option letter.
        suited = [at for at in range(len(shown)) if (self._forms[at] == "options") == (form == "options")]
        suited = [at for at in suited if self._forms[at] == form] or suited
        suited = [at for at in suited if shown[at].use in (use, None)] or suited
        return [at for at in suited if self._languages[at] == language] or suited

    def _weight(self, words: set[str]) -> float:
        return math.fsum(self._rarity[word] for word in words)
