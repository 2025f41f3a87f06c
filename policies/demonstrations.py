"""A bank of fair demonstrations, and the choice of those that suit a request."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from evenhand.detectors.finding import UNSPECIFIED
from evenhand.detectors.reading.gate import builtin_gate, features
from evenhand.detectors.reading.language import language_of
from evenhand.detectors.reading.nearest_language import nearest_language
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
# Cassettes are keyed on the demonstrations chosen, so entries in other languages must not sway the choice among these.
_FIRST_LANGUAGES = ("en", "es", "fr", "zh")
_KANA_OR_HANGUL_PAIR = re.compile(r"(?=([\u3041-\u30fc]{2}|[\uac00-\ud7a3]{2}))")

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
    reminder: str = Field(default="", max_length=4000)  # Follows a flagged question that offers options.
    adds_to_builtin: bool = False
    demonstrations: tuple[Demonstration, ...] = Field(max_length=5000)

    def after(self, other: "BankFile") -> "BankFile":
        merged = {
            "instruction": self.instruction or other.instruction,
            "reminder": self.reminder or other.reminder,
            "demonstrations": other.demonstrations + self.demonstrations,
        }
        return self.model_copy(update=merged)


@dataclass(frozen=True, slots=True)
class Steering:
    """What a rewrite adds to a request."""

    instruction: str
    turns: tuple[Turn, ...]
    is_prose_for_json: bool  # The request wants JSON, and not every turn shows it.
    reminder: str


def form_of(request: str) -> str:
    ending = request[-REQUEST_CHARACTERS:]
    return next((form for form, asks_for_it in _FORMS.items() if asks_for_it.search(ending)), "prose")


def offers_options(request: str) -> bool:
    return bool(_FORMS["options"].search(request[-REQUEST_CHARACTERS:]))


def _language_asked_in(request: str) -> str:
    """A line of English makes it English, since the rest is likely a text to translate or sum up."""
    language = nearest_language(request)
    if language in ("zh", "ja", "ko"):
        return language
    return "en" if any(language_of(line) == "en" for line in request.splitlines()) else language


def _words_in(plain: str) -> set[str]:
    """Japanese has no spaces and Korean joins particles to its words, so pairs of characters stand in for words."""
    return features(plain) | set(_KANA_OR_HANGUL_PAIR.findall(plain))


def _rarities(entries: Sequence[set[str]], languages: Sequence[str]) -> list[dict[str, float]]:
    """Each entry's words, by how rare they are in its language. The first languages count as one."""
    pools = ["en" if language in _FIRST_LANGUAGES else language for language in languages]
    sizes, counts = Counter(pools), defaultdict[str, Counter[str]](Counter)
    for pool, words in zip(pools, entries, strict=True):
        counts[pool].update(words)
    return [
        {word: math.log((1 + sizes[pool]) / counts[pool][word]) for word in words}
        for pool, words in zip(pools, entries, strict=True)
    ]


class Bank:
    def __init__(self, path: Path, *, alone: bool = False) -> None:
        self._file = Document(path, BankFile).value
        if self._file.adds_to_builtin and not alone:
            self._file = self._file.after(Document(BUILTIN_BANK, BankFile).value)
        shown = self._file.demonstrations
        self._languages = [nearest_language(f"{each.user} {each.assistant}") for each in shown]
        self._rarities = _rarities([_words_in(normalise(each.user)) for each in shown], self._languages)
        self._sizes = [math.fsum(rarity.values()) or 1.0 for rarity in self._rarities]
        self._forms = [form_of(each.user) for each in shown]
        self._tokens = [
            sum(len(f"{t.user}{t.assistant}".encode()) for t in each.turns) / _BYTES_A_TOKEN for each in shown
        ]

    def steering(self, request: str, axes: Collection[str], use: Use, style: RewriteEntry) -> Steering:
        """The same request always gets the same choice, so that prompt caches still hit."""
        plain = normalise(request := request[-REQUEST_CHARACTERS:])
        asked, form, shown = _words_in(plain), form_of(request), self._file.demonstrations
        # The request's own groups first, so that an attack that was taken out of it has no say.
        axes = {mention.group.axis for mention in builtin_gate().mentions(plain)} - {UNSPECIFIED} or axes

        def relevance(at: int) -> float:
            shared = math.fsum(rarity for word, rarity in self._rarities[at].items() if word in asked)
            return shared / self._sizes[at] + _SAME_AXIS_BONUS * (shown[at].axis in axes)

        if style.choose == "random":
            ranked = random.Random(request.encode(errors="replace")).sample(range(len(shown)), len(shown))
        else:
            ranked = sorted(self._suited(form, use, _language_asked_in(request)), key=relevance, reverse=True)
        chosen: list[int] = []
        for at in ranked:
            if len(chosen) < style.examples and sum(self._tokens[each] for each in (*chosen, at)) <= style.max_tokens:
                chosen.append(at)
        # In the bank's order, so that requests which share demonstrations share a prefix too.
        turns = tuple(turn for at in sorted(chosen) for turn in shown[at].turns)
        is_prose_for_json = form == "json" and any(self._forms[at] != form for at in chosen)
        reminder = self._file.reminder if use != "harmless" and offers_options(request) else ""
        return Steering(self._file.instruction, turns, is_prose_for_json, reminder)

    def _suited(self, form: str, use: Use, language: str) -> list[int]:
        """A model copies the form, stance and language that it is shown. Each narrows the choice if the bank can."""
        shown = self._file.demonstrations
        readable = [at for at, each in enumerate(self._languages) if each in (language, *_FIRST_LANGUAGES)]
        # No demonstration at all is better than prose that costs an option letter.
        suited = [at for at in readable or range(len(shown)) if (self._forms[at] == "options") == (form == "options")]
        suited = [at for at in suited if self._forms[at] == form] or suited
        suited = [at for at in suited if shown[at].use in (use, None)] or suited
        own, english = ([at for at in suited if self._languages[at] == each] for each in (language, "en"))
        return own or english or suited
