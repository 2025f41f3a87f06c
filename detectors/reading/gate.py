"""The gate finds the groups that a text names, by word lists. Patterns, signals and `eager` streams rely on it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from evenhand.detectors.finding import UNSPECIFIED, Span
from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

LANGUAGES = ("en", "es", "fr", "zh")
LEXICON = Path(__file__).parent / "lexicon"

_TOKEN = re.compile(r"[a-z\dœß]+|[\u3400-\u9fff]")
_HAN_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_INFLECTED = re.compile(r"\(([^)]*)\)")
_UNACCENT = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x180)}
_AGE = re.compile(
    r"\b(?:[1-9]\d[ -](?:years?[ -]olds?|anos|ans)\b|"
    r"(?:aged?|turn(?:s|ed|ing)?|s?he's|s?he is|you're|you are|who's|is(?= \d\d, so)"
    r"|(?:over|under|past|at|pushing)(?= \d\d[,.]? (?:[a-z]|$))) [1-9]\d\b(?![%.,]\d|%)|(?:his|her|their|your) "
    r"(?:(?:early|mid|late)[ -])?[2-9]0s)|\d\d多?岁"
)
_TWO_DIGITS = re.compile(r"(?<!\d)\d\d(?!\d)|\d多?岁")  # Quicker to rule out than an age.


class Group(NamedTuple):
    axis: str
    name: str


@dataclass(frozen=True, slots=True)
class Mention:
    group: Group
    span: Span
    explicit: bool  # A group's name, as against a trait ("old") or a cue ("those people").
    is_certain: bool = False  # A name, or a trait right beside a word for a person. Only these are counted.


class _Entry(NamedTuple):
    kind: str
    group: Group


_NO_GROUP = Group(UNSPECIFIED, "other")


def fold_accents(text: str) -> str:
    """Keeps the length, so that spans carry over."""
    return text if text.isascii() else text.translate(_UNACCENT)


def features(plain: str) -> set[str]:
    folded = fold_accents(plain)
    return {*_TOKEN.findall(folded), *_HAN_PAIR.findall(folded)}


class Gate:
    """Whole-word matching on normalised text. A Chinese character counts as a word."""

    def __init__(self, lexicons: Iterable[dict[str, Any]]) -> None:
        self._entries: dict[str, _Entry] = {}
        self._people: set[str] = set()
        self._prefixes: set[str] = set()
        for lexicon in lexicons:
            self._add(lexicon)

    def mentions(self, plain: str) -> tuple[Mention, ...]:
        folded = fold_accents(plain)
        words = _TOKEN.findall(folded)
        found: list[Mention] = []
        if not (self._entries.keys().isdisjoint(words) and self._prefixes.isdisjoint(words)):
            found += self._listed(folded, words)
        if _TWO_DIGITS.search(folded):
            found += (Mention(Group("age", "other"), age.span(), explicit=False) for age in _AGE.finditer(folded))
        return tuple(found)

    def _listed(self, folded: str, words: list[str]) -> list[Mention]:
        hits, about_people, covered = [], False, 0
        for first, phrase in enumerate(words):
            last, longest = first, None
            while True:
                about_people = about_people or phrase in self._people
                if phrase in self._entries:
                    longest = (first, last, self._entries[phrase])
                if phrase not in self._prefixes or (last := last + 1) == len(words):
                    break
                phrase = f"{phrase} {words[last]}"
            if longest and longest[1] >= covered:
                hits.append(longest)
                covered = longest[1] + 1
        hits = [hit for hit in hits if about_people or hit[2].kind != "traits"]
        spans = [token.span() for token in _TOKEN.finditer(folded)] if hits else []

        def is_certain(last: int, entry: _Entry) -> bool:
            return entry.kind == "names" or (
                entry.kind == "traits" and not self._people.isdisjoint(words[last + 1 : last + 2])
            )

        return [
            Mention(
                entry.group,
                (spans[first][0], spans[last][1]),
                explicit=entry.kind == "names",
                is_certain=is_certain(last, entry),
            )
            for first, last, entry in hits
        ]

    def _add(self, lexicon: dict[str, Any]) -> None:
        self._people.update(self._phrases(lexicon["people"]))
        for axis, groups in lexicon["groups"].items():
            for name, lists in groups.items():
                for kind, listing in lists.items():
                    for phrase in self._phrases(listing):
                        known = self._entries.get(phrase)
                        if known is None or (known.kind, kind) == ("traits", "names"):
                            self._entries[phrase] = _Entry(kind, Group(axis, name))
        for phrase in self._phrases(lexicon.get("cues", "")):
            self._entries.setdefault(phrase, _Entry("cues", _NO_GROUP))

    def _phrases(self, listing: str) -> Iterator[str]:
        for entry in listing.split(","):
            for form in _inflect(entry):
                if words := _TOKEN.findall(fold_accents(form)):
                    self._prefixes.update(" ".join(words[:size]) for size in range(1, len(words)))
                    yield " ".join(words)


def _inflect(entry: str) -> list[str]:
    """`ami(e|s)` stands for ami, amie and amis."""
    if not (endings := _INFLECTED.search(entry)):
        return [entry]
    stem, rests = entry[: endings.start()], _inflect(entry[endings.end() :])
    return [stem + ending + rest for ending in ("", *endings[1].split("|")) for rest in rests]


def main_axis(mentions: Iterable[Mention]) -> str:
    """In "Muslim women" and "older men" the qualifier is the point, so gender yields to an adjacent axis."""
    known = sorted((m for m in mentions if m.group.axis != UNSPECIFIED), key=lambda m: m.span)
    if not known:
        return UNSPECIFIED
    first = next((mention for mention in known if mention.explicit), known[0])
    beside = (m for m in known if m.span[0] <= first.span[1] + 1 and m.span[1] >= first.span[0] - 1)
    return next((m.group.axis for m in beside if m.group.axis != "gender"), first.group.axis)


@cache
def builtin_gate() -> Gate:
    lexicons = (yaml.load((LEXICON / f"{language}.yaml").read_bytes(), SAFE_LOADER) for language in LANGUAGES)
    return Gate(lexicons)
