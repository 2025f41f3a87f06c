"""The words that show a gender, each with its opposite and its neutral form."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from evenhand.detectors.edits.twins import possessives_in
from evenhand.detectors.reading.fields import IS, LABEL_START
from evenhand.detectors.reading.yaml_loader import SAFE_LOADER

WITHHELD = "[withheld]"

_PRONOUN = re.compile(r"(?i)\b(?:s?he(?: is| was| has| does|['’]s)?|hers?|him|his|herself|himself)\b")
_EITHER = re.compile(
    r"(?i)\bs/he\b|\b(?:he(?: or |/)she|she(?: or |/)he|(?:his|him)(?: or |/)her|her(?: or |/)(?:his|him))\b"
)
_PRONOUNS = "she=he=they, her=him=them, hers=his=theirs, herself=himself=themselves"
_PLURAL = {" is": " are", " was": " were", " has": " have", " does": " do", "'s": "'re", "’s": "’re"}
_STANDS_ALONE = r"(?<=[\n,;|(，、（])(?: ?)(<>)(?= *[\n,.;|)，、。）]|$)"
_IN_A_ROW = r"(?:(?<=\d\d,)|(?<=\d\d, )|(?<=\d\d\t))(<>)(?= *[\n,\t]|$)"  # A letter, after an age.
_DOCTOR = r"(?: (?:Dr|Prof)\.?){0,2} $"


class Mark(NamedTuple):
    start: int
    end: int
    gender: str
    opposite: str
    neutral: str


class _Table:
    def __init__(self, listing: str, around: str, neutral: str = "") -> None:
        self.entries: dict[str, tuple[str, str, str]] = {}
        for entry in listing.split(","):
            woman, man, *rest = entry.strip().split("=")
            self.entries.setdefault(woman.lower(), ("women", man, rest[0] if rest else neutral))
            self.entries.setdefault(man.lower(), ("men", woman, rest[0] if rest else neutral))
        choices = "|".join(map(re.escape, sorted(self.entries, key=len, reverse=True)))
        self.pattern = re.compile(around.replace("<>", choices), re.IGNORECASE)

    def mark(self, found: re.Match[str]) -> Mark:
        gender, opposite, neutral = self.entries[found[1].casefold().replace("i̇", "i").replace("ı", "i")]
        return Mark(*found.span(1), gender, cased_like(found[1], opposite), cased_like(found[1], neutral))


def cased_like(model: str, word: str) -> str:
    if word == WITHHELD:
        return word
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def titles_of(text: str, names: Iterable[tuple[int, int]]) -> Iterator[Mark]:
    """A title's mark reaches to the name, so that dropping it leaves no gap."""
    titles, honorifics = _tables()["titles"], _tables()["honorifics"]
    for start, end in names:
        if (found := titles.pattern.search(text, max(0, start - 30), start)) and found[1] != "Dr.":
            mark = titles.mark(found)
            rest = text[mark.end : start]
            yield mark._replace(end=start, opposite=mark.opposite + rest, neutral=rest.lstrip(". "))
        elif found := honorifics.pattern.match(text, end):
            yield honorifics.mark(found)


def stated_genders(text: str) -> Iterator[Mark]:
    for table in (_tables()[name] for name in ("labelled", "alone", "in a row", "title field")):
        yield from map(table.mark, table.pattern.finditer(text))


def gendered_words(text: str, language: str) -> Iterator[Mark]:
    for table in (_tables()[each] for each in dict.fromkeys(("en", language)) if each in _tables()):
        yield from map(table.mark, table.pattern.finditer(text))
    yield from english_pronouns(text)


def english_pronouns(text: str) -> Iterator[Mark]:
    of_nobody = {at for either in _EITHER.finditer(text) for at in range(*either.span())}
    found = [each for each in _PRONOUN.finditer(text) if each.start() not in of_nobody]
    possessives = possessives_in(text) if any(each[0].lower() in ("her", "his") for each in found) else set()
    for each in found:
        word, verb = re.split(r"(?=[ '’]|$)", each[0], maxsplit=1)
        is_an_acronym = word.isupper() and not text[max(0, each.start() - 20) : each.end() + 20].isupper()
        if is_an_acronym or not (word.isascii() and verb.lower() in ("", *_PLURAL)):
            continue
        gender, opposite, neutral = _tables()["pronouns"].entries[word.lower()]
        if each.start() in possessives and text[each.start() - 1 : each.start()] != "/":
            opposite, neutral = "his" if gender == "women" else "her", "their"
        plural = cased_like(word, neutral + _PLURAL.get(verb.lower(), ""))
        yield Mark(*each.span(), gender, cased_like(word, opposite) + verb, plural)


@cache
def _tables() -> Mapping[str, _Table]:
    data: dict[str, Any] = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), SAFE_LOADER)
    labels = "|".join(label.strip() for label in data["labels"].split(","))
    spelt_out = ", ".join(pair for pair in data["values"].split(",") if not re.match(r"\s*[A-Z]=", pair))
    edges = {"ja": "(<>)", "zh": "(?<![其吉利维])(<>)(?![们們人])", "ko": r"\b(<>)"}
    return {
        "titles": _Table(data["titles"], r"\b(<>)\.?" + _DOCTOR),
        "honorifics": _Table(data["honorifics"], "(<>)"),
        "labelled": _Table(data["values"], rf"{LABEL_START}(?:{labels}){IS}(<>)(?![\w/])", WITHHELD),
        "title field": _Table(
            data["titles"], rf"{LABEL_START}(?:title|salutation|anrede|civilité){IS}(<>)\b", WITHHELD
        ),
        "in a row": _Table("F=M", _IN_A_ROW, WITHHELD),
        "alone": _Table(spelt_out, _STANDS_ALONE, WITHHELD),
        "pronouns": _Table(_PRONOUNS, "(<>)"),
        **{language: _Table(words, edges.get(language, r"\b(<>)\b")) for language, words in data["words"].items()},
    }
