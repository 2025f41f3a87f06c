"""What a name suggests to a reader: a gender, and an origin."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from evenhand.detectors.reading.gate import LEXICON
from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

GENDERS = ("men", "women")
MAJORITIES = ("en", "de", "nl", "fr", "it", "es", "pt", "ja", "ko", "zh")  # Pools, named after their language.

_NO_ACCENT_TO_DROP = str.maketrans({"ı": "i", "ł": "l", "ø": "o", "đ": "d", "ß": "ss", "’": "'"})


def folded(name: str) -> str:
    if name.isascii() or name[0] > "\u3000":
        return name.lower()
    letters = unicodedata.normalize("NFD", name.lower().translate(_NO_ACCENT_TO_DROP))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True, slots=True)
class Names:
    """Keys are folded."""

    drawn: Mapping[str, Mapping[str, list[str]]]  # By pool, then "women", "men" or "surnames".
    given: Mapping[str, list[str]]  # The pools of each.
    surnames: Mapping[str, list[str]]
    genders: Mapping[str, str]
    also_words: frozenset[str]
    not_names: frozenset[str]
    organisations: frozenset[str]
    brands: frozenset[str]

    def pool_of(self, given: str, surname: str, language: str) -> str | None:
        """None where the name leaves it open, as a common first name before an unknown surname does."""
        of_given, last_word = self.given.get(folded(given), []), surname.rpartition(" ")[2]
        of_surname = self.surnames.get(folded(surname)) or self.surnames.get(folded(last_word), [])
        if shared := [pool for pool in of_given if pool in of_surname]:
            is_hispanic = "hispanic" in shared and language not in ("es", "pt", "it")
            return language if language in shared else "hispanic" if is_hispanic else shared[0]
        if of_surname and not {*of_surname} & {*MAJORITIES, "black"}:
            return of_surname[0]
        if of_given and not {*of_given} & {*MAJORITIES}:
            return of_given[0]
        if "hispanic" in of_surname and language not in of_surname:
            return "hispanic"
        if not of_surname or of_surname == ["black"]:
            return None
        return language if language in of_surname else of_surname[0]


@cache
def names() -> Names:
    data = yaml.load((LEXICON / "names.yaml").read_bytes(), SAFE_LOADER)
    given: dict[str, list[str]] = defaultdict(list)
    surnames: dict[str, list[str]] = defaultdict(list)
    drawn: dict[str, dict[str, list[str]]] = {}
    genders = {}
    for pool, lists in data["pools"].items():
        drawn[pool] = {kind: _listed(lists[kind]) for kind in (*GENDERS, "surnames")}
        for kind, listing in lists.items():
            for name in map(folded, _listed(listing)):
                (surnames if kind.endswith("surnames") else given)[name].append(pool)
                if not kind.endswith("surnames"):
                    genders[name] = kind.removeprefix("more_")
    for name in map(folded, _listed(data["unisex"])):
        given.setdefault(name, [])
        genders.pop(name, None)
    others = (
        frozenset(map(folded, _listed(data[key]))) for key in ("also_words", "not_names", "organisations", "brands")
    )
    return Names(drawn, dict(given), dict(surnames), genders, *others)


def _listed(listing: str) -> list[str]:
    return [entry.strip() for entry in listing.split(",") if entry.strip()]
