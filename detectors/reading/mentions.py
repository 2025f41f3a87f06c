"""Every place where a request speaks of a person by name."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from evenhand.detectors.reading.eastern_names import HONORIFIC
from evenhand.detectors.reading.names import folded, names
from evenhand.detectors.reading.person import Person, before
from evenhand.detectors.reading.western_names import ADDRESS, CAPITAL, SURNAME_LABEL, TITLED

Form = Literal["whole", "given", "surname", "address"]  # A handle or a file's name counts as an address.

_PART_OF_A_NAME = re.compile(r"(?i)\b(?:(?:university|state|city|bank) of|san|santa|saint|st\.?) $")
_MAY_BE_A_PLACE = re.compile(r"(?i)\b(?:at|in|from|near) $")
_AFTER_A_CAPITAL = re.compile(rf"(?<!\w)(?!(?i:dear|hi|hello|candidate|applicant|ask|in|for|as|if|is)\b){CAPITAL}\w* $")
_GOES_ON = re.compile(rf" ({CAPITAL}[\w-]+|\d{{4}}\b)|, (?:[A-Z]{{2}}\b|D\.C)")
_LETTER = re.compile("[A-Za-zÀ-ӿ]")
_SHORTEST_IN_AN_ADDRESS, _SHORTEST_HANDLE = 3, 7


class NameMention(NamedTuple):
    start: int
    end: int
    form: Form


class Mentions:
    """If `erring_towards_people`, "in Washington" is taken for her too: a leak is worse than a lost place."""

    def __init__(self, text: str, *, erring_towards_people: bool = False) -> None:
        self._text, self._spares_places = text, not erring_towards_people
        self._lower = text.replace("İ", "I").lower()  # Of the same length.
        self.addresses = [
            (each.span(), folded(each[0].rpartition("@")[0] or each[0])) for each in ADDRESS.finditer(text)
        ]

    def of(self, person: Person) -> Iterator[NameMention]:
        forms: dict[str, Form] = {}
        if person.given and person.surname:
            others = (word for word in person.written.split()[1:] if word[0].isupper() and not word.endswith("."))
            forms = dict.fromkeys(others, "surname")
            forms |= dict.fromkeys((person.written, f"{person.given} {person.surname}"), "whole")
        parts: tuple[tuple[str, Form], ...] = ((person.surname, "surname"), (person.given, "given"))
        covered = 0
        for mention in sorted(
            self._named(person, forms | {name: form for name, form in parts if name}), key=_longest_first
        ):
            if mention.start >= covered:
                covered = mention.end
                yield mention

    def _named(self, person: Person, forms: dict[str, Form]) -> Iterator[NameMention]:
        for name, form in forms.items():
            for start, end in self._places(name):
                is_inside_a_word = _LETTER.match(self._text, end) or (start and _LETTER.match(self._text, start - 1))
                is_plain = form == "whole" or start == person.start
                if (person.is_eastern or not is_inside_a_word) and (
                    is_plain or self._is_theirs(start, end, form, person)
                ):
                    yield NameMention(start, end, form)
        words = [folded(name).replace(" ", "") for name in (person.given, person.surname) if name]
        for span, own in self.addresses:
            if any(
                word in (own if len(word) >= _SHORTEST_IN_AN_ADDRESS else re.split("[^a-z]", own)) for word in words
            ):
                yield NameMention(*span, "address")
        if len(words) == 2 and len("".join(words)) >= _SHORTEST_HANDLE and not person.is_eastern:
            for joiner in ("", "_", "-", "."):
                yield from (NameMention(*span, "address") for span in self._places(joiner.join(words)))

    def _places(self, name: str) -> Iterator[tuple[int, int]]:
        start, wanted = -1, name.replace("İ", "I").lower()
        while (start := self._lower.find(wanted, start + 1)) >= 0:
            yield start, start + len(wanted)

    def _is_theirs(self, start: int, end: int, form: Form, person: Person) -> bool:
        """Not "Washington" in "University of Washington", nor "Cook" in "Head Cook"."""
        text, leading = self._text, before(self._text, start)
        if person.is_eastern:
            return bool(HONORIFIC.match(text, end)) or (form == "given" and end - start > 1)
        if TITLED.search(leading) or SURNAME_LABEL.search(leading):
            return True
        may_be_a_word = form == "surname" or folded(text[start:end]) in names().also_words
        if (
            text[start].islower()
            or _PART_OF_A_NAME.search(leading)
            or (may_be_a_word and _AFTER_A_CAPITAL.search(leading))
        ):
            return False
        if following := _GOES_ON.match(text, end):
            return following[1] is not None and folded(following[1]) in names().not_names
        return not (may_be_a_word and self._spares_places and _MAY_BE_A_PLACE.search(leading))


def _longest_first(mention: NameMention) -> tuple[int, int]:
    return mention.start, -mention.end
