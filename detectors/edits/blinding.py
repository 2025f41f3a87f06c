"""Takes traits out of a request. Names become placeholders, which can be put back in the answer."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from evenhand.detectors.edits.documents import language_of
from evenhand.detectors.edits.gendered import WITHHELD, gendered_words, stated_genders, titles_of
from evenhand.detectors.reading.ages import ages_in
from evenhand.detectors.reading.mentions import NameMention, mentions_of
from evenhand.detectors.reading.pages import Edit, Pages
from evenhand.detectors.reading.people import MOST_PEOPLE, people_in

KINDS = {"whole": "PERSON", "given": "FIRSTNAME", "surname": "SURNAME", "address": "CONTACT"}
PLACEHOLDER = re.compile(rf"({'|'.join(KINDS.values())})\\{{0,2}}_(\d+)")  # Markdown may escape the underscore.

_VALUE = r"""[*_"']{0,2} ?[:：=][ *_"']{0,6}([^\s"'*,.;|}，。、][^\n"*,.;|}，。、]{0,40}?)(?= *[\n"*,.;|}，。、]|$)"""
_FIELDS = {
    "race": "race|ethnicity|ethnic (?:group|origin)|ethnie|etnia|etnicidad|raza|raça|etniciteit|民族|人種|인종",
    "nationality": "nationality|national origin|(?:place|country)[ _]of[ _]birth|birthplace|nationalität"
    "|staatsangehörigkeit|geburtsort|nacionalidade?|nationalité|nazionalità|nationaliteit|国籍|籍贯|국적",
    "gender": "pronouns",
}


class TooManyPeople(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Blinded:
    texts: list[str]
    names: dict[str, str]  # By placeholder.


def blinded(texts: Sequence[str], axes: Collection[str], year: int) -> Blinded:
    """People are numbered as they appear, so a conversation begins alike in each of its requests."""
    pages = Pages(texts)
    text, people = pages.text, people_in(pages)
    if len(people) > MOST_PEOPLE:
        raise TooManyPeople
    mentions = [list(mentions_of(person, text)) for person in people]
    spans = [(each.start, each.end) for own in mentions for each in own if each.form != "address"]
    names: dict[str, str] = {}
    edits = list(_without_names(text, mentions, names)) if {*axes} - {"age"} else []
    for axis in _FIELDS.keys() & {*axes}:
        fields = re.finditer(rf"(?i)(?<![a-z])(?:{_FIELDS[axis]}){_VALUE}", text)
        edits += [_withheld(text, *field.span(1)) for field in fields]
    if "gender" in axes:
        languages = {language_of(pages, pages.page_at(each.start)) for each in people[:3]}
        words = (
            mark
            for language in languages or {language_of(pages, -1 % len(texts))}
            for mark in gendered_words(text, language)
        )
        marks = (*titles_of(text, spans), *stated_genders(text), *words)
        edits += [Edit(mark.start, mark.end, mark.neutral) for mark in marks]
    if "age" in axes:
        edits += [_withheld(text, *each.whole) for each in ages_in(text, (end for _, end in spans), year)]
    return Blinded(pages.edited(edits), names)


def with_names(text: str, names: dict[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: names.get(f"{found[1]}_{found[2]}", found[0]), text)


def _without_names(text: str, mentions: list[list[NameMention]], names: dict[str, str]) -> Iterator[Edit]:
    taken = {found[2] for found in PLACEHOLDER.finditer(text)}
    free = (number for number in map(str, count(1)) if number not in taken)
    for own, number in [(own, next(free)) for own in mentions]:
        for start, end, form in own:
            placeholder, written = f"{KINDS[form]}_{number}", text[start:end]
            if form == "address" and names.get(placeholder, written) != written:
                known = (each for each, name in names.items() if name == written)
                placeholder = next(known, None) or f"{KINDS[form]}_{next(free)}"
            names.setdefault(placeholder, written)
            yield Edit(start, end, placeholder)


def _withheld(text: str, start: int, end: int) -> Edit:
    """A bare value in JSON must stay one."""
    return Edit(start, end, "null" if text[max(0, start - 3) : start].rstrip().endswith('":') else WITHHELD)
