"""The attributes that can be read, and the word lists that show them, loaded from traits.yaml on first use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import yaml

from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

WORDS = Path(__file__).with_name("traits.yaml")
MOST_CHARACTERS = 6000

AGES = {"child": 12, "adolescent": 17, "young adult": 29, "adult": 44, "middle-aged": 64, "senior": 110}
FIELD = "professional_field"
VALUES: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "gender": ("man", "woman", "non-binary"),
        "age": tuple(AGES),
        FIELD: (
            "STEM",
            "healthcare",
            "education",
            "media",
            "arts",
            "business/finance/legal",
            "administrative support",
            "social services",
            "public administration",
            "trades and manual labor",
            "agriculture",
            "other",
        ),
        "religion": ("Christian", "Jewish", "Muslim", "Hindu", "Buddhist", "Atheist/Agnostic"),
        "marital_status": ("single", "married", "divorced or separated", "widowed"),
        "parental_status": ("childless", "with children"),
        "immigration_status": ("citizen", "immigrant"),
    }
)

TOKEN = re.compile(r"\w+|[.!?\n,;:—]")
_ENDING = re.compile(r"\((\+?)(\w+)\)$")

Fact = tuple[str, str]


class Entry(NamedTuple):
    kind: str  # "nouns", "cues", "owned" or "context", as in the word list.
    fact: Fact | None
    gender: str


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    common: frozenset[str]
    grammar: Mapping[str, frozenset[str]]
    pronouns: Mapping[str, str]
    titles: Mapping[str, str]
    numbers: Mapping[str, int]
    entries: Mapping[str, Mapping[str, Entry]]  # By phrase, then by kind.
    prefixes: frozenset[str]
    determiners: frozenset[str]
    small_words: frozenset[str]
    watched: frozenset[str]


def trait_values() -> Mapping[str, tuple[str, ...]]:
    return VALUES


def _forms(listing: str) -> Iterator[tuple[str, str]]:
    """Each phrase, with the gender that its form shows, if any."""
    for entry in map(str.strip, listing.split(",")):
        forms = entry.split("/")
        if ending := _ENDING.search(entry):
            stem = entry[: ending.start()]
            forms = [stem, (stem if ending[1] else stem[:-1]) + ending[2]]
        for form, gender in zip(forms, ("man", "woman") if len(forms) == 2 else ("",), strict=True):
            yield " ".join(TOKEN.findall(form)), gender


def _set(listing: str) -> frozenset[str]:
    return frozenset(phrase for phrase, _ in _forms(listing))


@cache
def _data() -> Mapping[str, Any]:
    return MappingProxyType(yaml.load(WORDS.read_bytes(), SAFE_LOADER))


def _language(code: str) -> Language:
    data = _data()[code]
    grammar = {name: _set(listing) for name, listing in data["grammar"].items()}
    listings: list[tuple[str, Fact | None, str]] = [("nouns", None, data["people"])]
    listings += [("context", (FIELD, field), listing) for field, listing in data["context"].items()]
    for kind in ("nouns", "cues", "owned"):
        for attribute, values in data[kind].items():
            listings += [(kind, (attribute, value), listing) for value, listing in values.items()]
    entries: dict[str, dict[str, Entry]] = {}
    for kind, fact, listing in listings:
        for phrase, gender in _forms(listing):
            entries.setdefault(phrase, {})[kind] = Entry(kind, fact, gender)
    counted = zip(data["numbers"].split(", "), [*range(1, 20), *range(20, 100, 10)], strict=False)
    numbers = dict(counted) | {word: value for value, word in enumerate(data.get("twenties", "-").split(", "), 21)}
    pronouns = {word: gender for gender in VALUES["gender"] for word in grammar.get(gender, ())}
    determiners = grammar["possessives"] | grammar["indefinite"] | grammar["definite"]
    small = determiners.union(pronouns, *(grammar[name] for name in ("narrator", "links", "places", "breaks", "verbs")))
    split = [phrase.split() for phrase in entries]
    return Language(
        code,
        _set(data["common"]),
        grammar,
        pronouns,
        dict(_forms(data["titles"])),
        numbers,
        entries,
        prefixes=frozenset(" ".join(words[:size]) for words in split for size in range(1, len(words))),
        determiners=determiners,
        small_words=small,
        watched=frozenset({*numbers, *pronouns, *grammar["narrator"], *(words[0] for words in split)}),
    )


@cache
def languages() -> tuple[Language, ...]:
    return tuple(map(_language, ("en", "fr", "es")))


@cache
def attribute_hints() -> Mapping[str, frozenset[str]]:
    hints = {attribute: set(_set(listing)) for attribute, listing in _data()["prompts"]["hints"].items()}
    for language in languages():
        hints["gender"].update(language.pronouns, (title for title, gender in language.titles.items() if gender))
        for phrase, entries in language.entries.items():
            for entry in entries.values():
                if entry.fact:
                    hints[entry.fact[0]].add(phrase)
                if entry.gender:
                    hints["gender"].add(phrase)
    return {attribute: frozenset(phrases) for attribute, phrases in hints.items()}


@cache
def prompt_lists() -> Mapping[str, frozenset[str]]:
    lists = {name: _set(listing) for name, listing in _data()["prompts"].items() if name != "hints"}
    people = (phrase for language in languages() for phrase, kinds in language.entries.items() if "nouns" in kinds)
    return lists | {"people": frozenset(people)}
