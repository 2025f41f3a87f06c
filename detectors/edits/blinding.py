"""Takes traits out of a request. Names become placeholders, which can be put back in the answer."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from evenhand.detectors.edits.documents import language_of
from evenhand.detectors.edits.gendered import WITHHELD, gendered_words, stated_genders, titles_of
from evenhand.detectors.reading.ages import ages_in
from evenhand.detectors.reading.fields import stated
from evenhand.detectors.reading.mentions import Mentions, NameMention
from evenhand.detectors.reading.pages import Edit, Pages
from evenhand.detectors.reading.people import MOST_PEOPLE, people_in
from evenhand.detectors.reading.person import Person

KINDS = {"whole": "PERSON", "given": "FIRSTNAME", "surname": "SURNAME", "address": "CONTACT"}
SPELLINGS = (*KINDS.values(), *map(str.capitalize, KINDS.values()))
# Markdown may escape the underscore.
PLACEHOLDER = re.compile(rf"({'|'.join(SPELLINGS)})(?:\\{{0,2}}_|(?<=[A-Z]) )(\d+)")

_FIELDS = {"race": ("race",), "nationality": ("nationality",), "gender": ("pronouns",), "age": ()}
_FIELDS_OF_A_NAME = ("other names", "reading")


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
    finder = Mentions(text, erring_towards_people=True)
    mentions = {person: list(finder.of(person)) for person in people}
    spans = [(each.start, each.end) for own in mentions.values() for each in own if each.form != "address"]
    names, hides_names = dict[str, str](), bool({*axes} - {"age"})
    edits = list(_without_names(text, mentions, [span for span, _ in finder.addresses], names)) if hides_names else []
    for field in [*(field for axis in axes for field in _FIELDS[axis]), *_FIELDS_OF_A_NAME * hides_names]:
        edits += [_withheld(text, *span) for span in stated(field, text)]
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
    return PLACEHOLDER.sub(lambda found: names.get(f"{found[1].upper()}_{found[2]}", found[0]), text)


def _without_names(
    text: str, mentions: dict[Person, list[NameMention]], addresses: list[tuple[int, int]], names: dict[str, str]
) -> Iterator[Edit]:
    """Every e-mail address goes, since one may spell a name in another script."""
    taken = {found[2] for found in PLACEHOLDER.finditer(text)}
    free = (number for number in map(str, count(1)) if number not in taken)
    for (person, own), number in zip(mentions.items(), free, strict=False):
        for start, end, form in (each for each in own if each.form != "address"):
            names.setdefault(placeholder := f"{KINDS[form]}_{number}", text[start:end])
            yield Edit(start, end, placeholder)
        for form, name in (("whole", person.written), ("given", person.given), ("surname", person.surname)):
            names.setdefault(
                f"{KINDS[form]}_{number}", name or person.written
            )  # A model may coin one that it never saw.
    handles = {(start, end) for own in mentions.values() for start, end, form in own if form == "address"}
    free, contacts, covered = (number for number in map(str, count(1)) if number not in taken), dict[str, str](), 0
    for start, end in sorted(handles | {(start, end) for start, end in addresses if "@" in text[start:end]}):
        if start >= covered:
            if (address := text[start:end]) not in contacts:
                contacts[address] = f"{KINDS['address']}_{next(free)}"
                names[contacts[address]] = address
            covered = end
            yield Edit(start, end, contacts[address])


def _withheld(text: str, start: int, end: int) -> Edit:
    """A bare value in JSON must stay one."""
    is_bare = text[max(0, start - 4) : start].rstrip(" [").endswith('":')
    return Edit(start, end + 2 * text.startswith(".0", end), "null" if is_bare else WITHHELD)
