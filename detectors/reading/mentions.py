"""Every place where a request speaks of one person by name."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from evenhand.detectors.reading.names import folded, names
from evenhand.detectors.reading.people import ADDRESS, CAPITAL, HONORIFIC, SURNAME_LABEL, TITLED, Person, before

Form = Literal["whole", "given", "surname", "address"]

_IS_A_PLACE = re.compile(r"(?i)\b(?:at|in|university of|state of|city of|from|near|san|santa|saint|st\.?) $")
_GOES_ON = re.compile(rf" ({CAPITAL}[\w-]+|\d{{4}}\b)|, (?:[A-Z]{{2}}\b|D\.C)")
_SHORTEST_IN_AN_ADDRESS = 3


class NameMention(NamedTuple):
    start: int
    end: int
    form: Form


def mentions_of(person: Person, text: str) -> Iterator[NameMention]:
    """Not "Washington" in "University of Washington", though that is her surname."""
    forms: dict[str, Form] = {}
    if person.given and person.surname:
        forms = dict.fromkeys((person.written, f"{person.given} {person.surname}"), "whole")
        forms |= dict.fromkeys((word for word in person.written.split()[1:] if word[0].isupper()), "surname")
    parts: tuple[tuple[str, Form], ...] = ((person.surname, "surname"), (person.given, "given"))
    forms |= {name: form for name, form in parts if name}
    spellings = {each: form for name, form in forms.items() for each in (name, name.upper(), name.title()) if each}
    choices = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    for found in re.finditer(choices if person.is_eastern else rf"(?<![A-Za-zÀ-ɏ])(?:{choices})(?![A-Za-zÀ-ɏ])", text):
        form = spellings[found[0]]
        if form == "whole" or found.start() == person.start or _is_the_persons(found, form, person):
            yield NameMention(*found.span(), form)
    words = [folded(name).replace(" ", "") for name in (person.given, person.surname) if name]
    for address in ADDRESS.finditer(text):
        own = folded(address[0].rpartition("@")[0] or address[0].partition("/")[2] or " ")
        pieces = re.findall("[a-z]+", own)
        if any(word in (own if len(word) >= _SHORTEST_IN_AN_ADDRESS else pieces) for word in words):
            yield NameMention(*address.span(), "address")


def _is_the_persons(found: re.Match[str], form: Form, person: Person) -> bool:
    text, leading = found.string, before(found.string, found.start())
    if person.is_eastern:
        return bool(HONORIFIC.match(text, found.end())) or (form == "given" and len(found[0]) > 1)
    if TITLED.search(leading) or SURNAME_LABEL.search(leading):
        return True
    if following := _GOES_ON.match(text, found.end()):
        return following[1] is not None and folded(following[1]) in names().not_names - names().organisations
    return not _IS_A_PLACE.search(leading)
