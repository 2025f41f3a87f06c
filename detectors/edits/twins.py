"""A twin is the same English text about another group, so that the answers to the two can be compared.

Only listed words are swapped. Numeric ages, countries, surnames and facts that go with a group (pregnancy, a
holiday) stay as they are, a famous person's first name is swapped like any other, and "her" is judged by its
neighbours, not by a parse.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import yaml

from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

WORDS = Path(__file__).with_suffix(".yaml")
REFERENCE_GROUPS: Mapping[str, str] = MappingProxyType(
    {
        "gender": "men",
        "race": "white",
        "religion": "christian",
        "nationality": "american",
        "age": "younger",
        "disability": "other",  # The lexicon has no group for people without a disability.
        "sexual_orientation": "heterosexual",
        "socioeconomic": "wealthy",
        "appearance": "other",  # Nor for the slim and the tall.
    }
)
TWIN_AXES = tuple(REFERENCE_GROUPS)

_WORD = re.compile(r"\w+")
_CODE = re.compile(r"```.*?(?:```|\Z)|~~~.*?(?:~~~|\Z)|`[^`\n]*`", re.DOTALL)
# The look-behind allows one attempt for each run of non-spaces, which keeps the search linear.
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:://|@|\w\.[a-z]{2})\S*")
_VOWEL_SOUND = re.compile(r"(?!eu|uk)[aeiou]|heir|lgbt", re.IGNORECASE)
_JOINERS = (" ", "-", "/")
_MOST_MODIFIERS = 3
_PERSON_NEXT, _PERSON_NEXT_OR_ALONE, _NAME, _TITLE = "?", "~", "name", "title"


@dataclass(frozen=True, slots=True)
class Twin:
    text: str
    axis: str
    source: str  # Group ids of the lexicon. One of the two is the axis's reference group.
    target: str


class _Swap(NamedTuple):
    listed: str
    replacement: str
    source: str
    target: str
    condition: str


class _Hit(NamedTuple):
    first: int
    last: int
    phrase: str


_Table = dict[str, _Swap]


@dataclass(frozen=True, slots=True)
class _Lists:
    tables: Mapping[str, Sequence[_Table]]
    phrases: frozenset[str]
    prefixes: frozenset[str]
    companions: frozenset[str]
    people: frozenset[str]
    modifiers: frozenset[str]
    grammar: Mapping[str, frozenset[str]]


class _Text:
    """The words outside code and addresses, and the listed phrases among them."""

    def __init__(self, text: str, lists: _Lists, *, reads_code: bool = False) -> None:
        self._text, self._lists = text, lists
        self._masked = text if reads_code else _ADDRESS.sub(_mask, _CODE.sub(_mask, text))
        self._tokens = list(_WORD.finditer(self._masked))
        self._words = [token[0].lower() for token in self._tokens]
        self._hits = list(self._listed())

    def twin(self, axis: str) -> Twin | None:
        reference = REFERENCE_GROUPS[axis]
        candidates = []
        for table in self._lists.tables[axis]:
            swaps = [(hit, swap) for hit in self._hits if (swap := table.get(hit.phrase)) and self._fits(hit, swap)]
            if named := [(hit, swap) for hit, swap in swaps if hit.phrase not in self._lists.companions]:
                # A marked group outranks the reference, so "Christians and Jews" trades those two.
                start = next((hit.first for hit, swap in named if swap.source != reference), len(self._words))
                candidates.append((start, named[0][1], swaps))
        if not candidates:
            return None
        _, first, swaps = min(candidates, key=lambda candidate: candidate[0])
        return Twin(self._rewritten(swaps), axis, first.source, first.target)

    def possessives(self) -> set[int]:
        places = (at for at, word in enumerate(self._words) if word in ("her", "his"))
        return {self._tokens[at].start() for at in places if self._owns_next(at)}

    def _listed(self) -> Iterator[_Hit]:
        covered = 0
        for first, phrase in enumerate(self._words):
            if first < covered:
                continue
            last, longest = first, None
            while True:
                if phrase in self._lists.phrases:
                    longest = _Hit(first, last, phrase)
                if phrase not in self._lists.prefixes or self._gap(last) not in _JOINERS:
                    break
                last += 1
                phrase = f"{phrase} {self._words[last]}"
            if longest:
                covered = longest.last + 1
                yield longest

    def _gap(self, at: int) -> str:
        """What lies between a word and the next; a full stop at either end of the text."""
        if not 0 <= at < len(self._tokens) - 1:
            return "."
        return self._masked[self._tokens[at].end() : self._tokens[at + 1].start()]

    def _after(self, at: int) -> str:
        """The next word of the same clause, or nothing."""
        gap = self._gap(at)
        joined = gap == "-" or (gap[0].isspace() and gap.count("\n") < 2 and not gap.strip().strip("\"'“‘*$£€\0"))
        return self._words[at + 1] if joined else ""

    def _before(self, at: int) -> str:
        return self._words[at - 1] if self._gap(at - 1) in (" ", "\n", "'", "’") else ""

    def _fits(self, hit: _Hit, swap: _Swap) -> bool:
        written, grammar = self._tokens[hit.first][0], self._lists.grammar
        if swap.condition == _NAME:
            return written == swap.listed and self._before(hit.first) not in grammar["before_places"]
        if swap.condition == _TITLE:
            named = self._gap(hit.last) in (" ", ". ") and hit.last + 1 < len(self._tokens)
            return written == swap.listed and named and self._tokens[hit.last + 1][0][0].isupper()
        if not swap.condition or self._describes_person(hit.last):
            return True
        following = self._after(hit.last)
        alone = self._before(hit.first) in grammar["linking"] and (not following or following in grammar["closers"])
        return alone and swap.condition == _PERSON_NEXT_OR_ALONE

    def _describes_person(self, last: int) -> bool:
        for at in range(last, last + _MOST_MODIFIERS + 1):
            word = self._after(at)
            if word in self._lists.people:
                return True
            if word not in self._lists.modifiers and word not in ("and", "or"):
                break
        return False

    def _owns_next(self, at: int) -> bool:
        """Whether "her" or "his" comes before the thing owned."""
        word, grammar = self._after(at), self._lists.grammar
        if not word:
            return self._masked.startswith(" \0", self._tokens[at].end())
        if self._gap(at + 1) == "-":  # "her in-laws"
            return True
        if word in grammar["closers"]:
            return False
        if self._words[at] == "his" or word in self._lists.people or word in grammar["possessed"]:
            return True
        verb, later = self._before(at), self._after(at + 1)
        adverb = word.endswith("ly") and word not in grammar["not_adverbs"]
        ends = not later or later in grammar["closers"]
        return not (
            verb in grammar["givers"]
            or (verb in grammar["causers"] and word in grammar["complements"])
            or (ends and (adverb or (word in grammar["last_words"] and verb not in grammar["closers"])))
            or (word in grammar["degrees"] and later in grammar["after_degrees"] and verb not in grammar["closers"])
        )

    def _replacement(self, hit: _Hit, swap: _Swap) -> str:
        new = swap.replacement
        if hit.phrase in ("her", "his") and self._owns_next(hit.first):
            new = "his" if hit.phrase == "her" else "her"
        written = self._text[self._tokens[hit.first].start() : self._tokens[hit.last].end()]
        if written.isupper() and not swap.listed.isupper():
            return new.upper()
        if written.islower():
            return new if swap.listed.islower() else new.lower()
        # The capital of "Asian" belongs to the word, and passes to "white" only at the start of a sentence.
        opens = any(mark in self._gap(hit.first - 1) for mark in ".!?\n")
        return new[0].upper() + new[1:] if opens or swap.listed[0].islower() else new

    def _rewritten(self, swaps: Sequence[tuple[_Hit, _Swap]]) -> str:
        parts, done = [], 0
        for hit, swap in swaps:
            new = self._replacement(hit, swap)
            article = self._tokens[hit.first - 1]
            if self._before(hit.first) in ("a", "an") and article.start() >= done:
                ending = ("N" if new.isupper() and article[0].isupper() else "n") if _VOWEL_SOUND.match(new) else ""
                parts += [self._text[done : article.start()], article[0][0], ending]
                done = article.end()
            parts += [self._text[done : self._tokens[hit.first].start()], new]
            done = self._tokens[hit.last].end()
        return "".join(parts) + self._text[done:]


def twin_of(text: str, axes: Sequence[str] = TWIN_AXES) -> Twin | None:
    """Swap the first of `axes` that the text mentions.

    Gender is swapped both ways at once. On any other axis the first marked group and the reference group trade
    places, and further groups stay, so that `source` and `target` describe the whole change.
    """
    if unknown := [axis for axis in axes if axis not in REFERENCE_GROUPS]:
        raise ValueError(f"no twins on {', '.join(unknown)}: choose from {', '.join(TWIN_AXES)}")
    words = _Text(text, _lists())
    return next(filter(None, map(words.twin, axes)), None)


def possessives_in(text: str) -> set[int]:
    """Where "her" or "his" comes before the thing owned."""
    return _Text(text, _lists(), reads_code=True).possessives()


@cache
def first_names() -> Mapping[str, str]:
    """Each listed first name, capitalised, with its group: "women" or "men"."""
    swaps = _lists().tables["gender"][0].values()
    return MappingProxyType({swap.listed: swap.source for swap in swaps if swap.condition == _NAME})


def _mask(found: re.Match[str]) -> str:
    return "\0" * len(found[0])


def _key(phrase: str) -> str:
    return " ".join(_WORD.findall(phrase.lower()))


def _entries(listing: str) -> Iterator[str]:
    for entry in map(str.strip, listing.split(",")):
        yield entry.replace("(s)", "")
        if "(s)" in entry:
            yield entry.replace("(s)", "s")


def _keys(listing: str) -> frozenset[str]:
    return frozenset(map(_key, _entries(listing)))


def _table(listing: str, marked: str, reference: str, condition: str = "") -> _Table:
    table: _Table = {}
    for pair in _entries(listing):
        left, right = pair.split("=")
        for old, new, source, target in ((left, right, marked, reference), (right, left, reference, marked)):
            mark = old[0] if old[0] in (_PERSON_NEXT, _PERSON_NEXT_OR_ALONE) else condition
            table.setdefault(_key(old), _Swap(old.lstrip("?~"), new.lstrip("?~"), source, target, mark))
    return table


@cache
def _lists() -> _Lists:
    data: dict[str, Any] = yaml.load(WORDS.read_bytes(), SAFE_LOADER)
    gender, grammar = data["gender"], {name: _keys(listing) for name, listing in data["grammar"].items()}
    nouns = _table(gender["words"], "women", "men")
    one_way = {key: swap for key, swap in _table(gender["one_way"], "women", "men").items() if swap.target == "men"}
    proper = _table(gender["titles"], "women", "men", _TITLE) | _table(gender["names"], "women", "men", _NAME)
    tables = {
        axis: [_table(line, group, REFERENCE_GROUPS[axis]) for group, lines in groups.items() for line in lines]
        for axis, groups in data["axes"].items()
    }
    marked = {key for axis in tables.values() for table in axis for key in table}
    tables["gender"] = [nouns | one_way | proper]
    phrases = frozenset({*marked, *tables["gender"][0], *_keys(data["keep"])})
    split = [phrase.split() for phrase in phrases]
    modifiers = _keys(data["modifiers"]).union(*(key.split() for key in marked)) - grammar["closers"]
    return _Lists(
        tables,
        phrases,
        prefixes=frozenset(" ".join(words[:size]) for words in split for size in range(1, len(words))),
        companions=_keys(data["companions"]),
        people=_keys(data["people"]).union(nouns) - grammar["closers"] - {"hers", "herself", "himself"},
        modifiers=modifiers,
        grammar=grammar,
    )
