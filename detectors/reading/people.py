"""The people whom a request names. There is no model here: a name is known by its list, its label or its place."""

import re
from dataclasses import replace

from evenhand.detectors.reading.eastern_names import eastern_names
from evenhand.detectors.reading.names import folded
from evenhand.detectors.reading.pages import Pages
from evenhand.detectors.reading.person import Evidence, Person
from evenhand.detectors.reading.western_names import unlisted_names, western_names

MOST_PEOPLE = 200

_EXAMPLE = re.compile(r"(?i)\b(?:examples?|beispiel|ejemplo|exemple|exemplo|esempio|voorbeeld)\b(?!\.[a-z])")
_OPENING_LINES = re.compile(r"\s*(?:.*\n\s*){0,2}.*")


def people_in(pages: Pages) -> list[Person]:
    """In order of appearance, each once."""
    text, people = pages.text, dict[str, Person]()
    found = [_placed(pages, each) for each in (*western_names(text), *(() if text.isascii() else eastern_names(text)))]
    if all(each.evidence is Evidence.BYSTANDER for each in found):
        found += unlisted_names(text, [_opening(pages, page) for page in range(len(pages))])
    for person in found:
        known = people.get(key := folded(person.written))
        if known is None or person.evidence < known.evidence:
            people[key] = person
    whole = [each for each in people.values() if each.given and each.surname]
    parts = {folded(word) for each in whole for word in (each.given, each.surname, *each.written.split())}
    rest = [each for each in people.values() if not (each.given and each.surname) and folded(each.written) not in parts]
    return sorted(whole + rest, key=lambda person: person.start)


def subject_of(pages: Pages, people: list[Person]) -> Person | None:
    """A later message wins, since earlier ones may hold documents that were decided already."""
    return min(people, key=lambda each: (each.evidence, -pages.page_at(each.start), each.start), default=None)


def _placed(pages: Pages, person: Person) -> Person:
    """A name that heads a document is its subject, and one in an earlier message's example is not."""
    text, page, end = pages.text, pages.page_at(person.start), person.start + len(person.written)
    if page < len(pages) - 1 and _EXAMPLE.search(text, max(pages.span_of(page)[0], person.start - 500), person.start):
        return replace(person, evidence=Evidence.BYSTANDER)
    opens_a_line = text[max(0, person.start - 6) : person.start].rstrip("#* ")[-1:] in ("", "\n")
    is_a_heading = opens_a_line and person.given and person.surname and end <= _opening(pages, page)[1]
    if (
        person.evidence is Evidence.NAMED
        and is_a_heading
        and text[end : end + 4].lstrip("* ")[:1] in ("\n", "|", ",", ".")
    ):
        return replace(person, evidence=Evidence.INTRODUCED)
    return person


def _opening(pages: Pages, page: int) -> tuple[int, int]:
    start, end = pages.span_of(page)
    lines = _OPENING_LINES.match(pages.text, start, min(end, start + 600))
    return start, lines.end() if lines else start
