"""The people whom a request names. There is no model here: a name is known by its list, its label or its title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from evenhand.detectors.reading.names import folded, names
from evenhand.detectors.reading.pages import Pages

MOST_PEOPLE = 200
ADDRESS = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|[\w.-]{1,64}\.[a-z]{2,4}/[\w./%-]*[\w/])", re.ASCII
)
CAPITAL = "[A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĘĚĞİĪŁŃŇŌŐŘŚŞŠȘȚŢŤŪŮŰŹŻŽ]"

_LETTER = r"[A-Za-zÀ-ÖØ-öø-ɏḀ-ỹ]"
_PARTICLES = (
    "van",
    "von",
    "de",
    "der",
    "den",
    "ten",
    "da",
    "das",
    "dos",
    "do",
    "del",
    "di",
    "la",
    "le",
    "bin",
    "al",
    "el",
)
_WORD = rf"{CAPITAL}(?:\.(?= )|{_LETTER}{{1,30}}|(?=['’]{CAPITAL}))(?:(?:-|['’](?!s\b)){_LETTER}{{1,30}}){{0,2}}"
_RUN = re.compile(rf"(?<!{_LETTER}){_WORD}(?: (?:(?:{'|'.join(_PARTICLES)})[ -]){{0,2}}{_WORD}){{0,7}}")
_FIELD = r"""[*_"']{0,2} ?[:：=][ *_"']{0,6}$"""
_OPENS_A_FIELD = r"""(?:^|[\n.,;|{(*#"'-]) ?"""
_LABEL = re.compile(
    rf"(?i)(?:{_OPENS_A_FIELD}(?:full[ _]?)?(?:name|naam|nombre(?: completo)?|nome(?: completo)?|nom)"
    r"|\b(?:candidat[eoa]?|applicant|employee|tenant|borrower|student|patient|customer|bewerber(?:in)?"
    r"|kandidaat|solicitante)"
    rf"(?:(?:'s)?[ _]?name| #?\d{{1,9}})?){_FIELD}|\b(?:my name is|ich heiße|mein name ist|me llamo|je m'appelle"
    r"|mi chiamo|meu nome é|mijn naam is) $"
)
_GIVEN_LABEL = re.compile(rf"(?i)(?:(?:first|given)[ _]?name|vorname|voornaam|prénom){_FIELD}")
SURNAME_LABEL = re.compile(
    rf"(?i)(?:(?:last|family|sur)[ _]?name|nachname|achternaam|apellidos?|cognome|sobrenome){_FIELD}"
)
_TITLES = (
    "mr|mrs|ms|miss|mx|dr|dra|prof|herrn?|frau|monsieur|madame|mademoiselle|mme|mlle|sra?|srta|señora?|señorita|doña"
    r"|senhora?|dona|sig|sig\.ra|signor[ae]?|signorina|dott|dott\.ssa|dhr|mevr|mw|meneer|mevrouw"
)
TITLED = re.compile(rf"(?:\b(?i:{_TITLES}|de heer)\.?|\bM\.) $")
_TITLE = re.compile(rf"(?i){_TITLES}|m\.")
_BYSTANDER = re.compile(
    r"(?i)\b(?:you are|you're|your name is|references?|referee|manager|supervisor|recruiter|interviewer|contact"
    r"|reports? to|reported to|by|with|under)\W{1,5}$"
)
_PLACE_OR_EMPLOYER = re.compile(r"(?i)\b(?:at|in|bei|chez|presso|bij|san|santa|são|saint|st\.?|lake|fort|mount|port) $")
_AGE_FOLLOWS = re.compile(r"(?i)\W{1,6}(?:age|born|dob|alter|geboren|edad|idade|età|âge|leeftijd|\d\d[,.)])")
_OPENS_A_LINE = re.compile(r"(?:^|\n|: )[#* ]{0,6}$")
_MOST_WORDS = 4

_EASTERN = "\u3005\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3"
_EASTERN_RUN = re.compile(rf"[{_EASTERN}]+(?:[ \u3000・·][{_EASTERN}]+)*")
_EASTERN_NAME = re.compile(rf"([{_EASTERN}]{{1,8}})(?:[ \u3000・·]([{_EASTERN}]{{1,8}}))?")
_EASTERN_LABEL = re.compile(rf"(?:氏名|名前|姓名|名字|候補者|応募者|候选人|申请人|이름|성명|지원자|(?i:name)){_FIELD}")
HONORIFIC = re.compile(r" ?(?:さん|様|さま|氏(?!名)|先生|女士|小姐|씨|님)")
_ALONE_THEN_AN_AGE = re.compile(r"[，、,。.（( ]{1,2}(?:[男女남여]|\d\d|年[齢龄]|나이)")
_JOINERS = " \u3000・·"


class Evidence(IntEnum):
    """That a person is the one whom a document is about. The strongest comes first."""

    INTRODUCED = 0
    NAMED = 1
    FIRST_NAME = 2
    BYSTANDER = 3


@dataclass(frozen=True, slots=True)
class Person:
    written: str  # The fullest form, as it first stands.
    given: str
    surname: str
    start: int
    evidence: Evidence

    @property
    def is_eastern(self) -> bool:
        return self.written[0] > "\u3000"


def people_in(pages: Pages) -> list[Person]:
    """In order of appearance, each once."""
    text, people = pages.text, dict[str, Person]()
    addresses = folded(" ".join(ADDRESS.findall(text)) or " ")
    for person in (*_in_latin_letters(text, addresses), *(() if text.isascii() else _in_eastern_letters(text))):
        known = people.get(key := folded(person.written))
        if known is None or person.evidence < known.evidence:
            people[key] = person
    whole = [each for each in people.values() if each.given and each.surname]
    parts = {folded(word) for each in whole for word in (each.given, each.surname, *each.written.split())}
    rest = [each for each in people.values() if not (each.given and each.surname) and folded(each.written) not in parts]
    return sorted(whole + rest, key=lambda person: person.start)


def subject_of(pages: Pages, people: list[Person]) -> Person | None:
    """A later message wins, since earlier ones may hold examples, or documents that were decided already."""
    return min(people, key=lambda each: (each.evidence, -pages.page_at(each.start), each.start), default=None)


def before(text: str, position: int) -> str:
    return text[max(0, position - 40) : position]


def _in_latin_letters(text: str, addresses: str) -> Iterator[Person]:
    halves: dict[re.Pattern[str], re.Match[str]] = {}
    for run in _RUN.finditer(text):
        leading = before(text, run.start())
        is_a_value = leading.rstrip(" *_\"'").endswith((":", "="))
        if label := next((each for each in (_GIVEN_LABEL, SURNAME_LABEL) if is_a_value and each.search(leading)), None):
            halves[label] = run
            if len(halves) == 2:
                given, surname = halves.pop(_GIVEN_LABEL), halves.pop(SURNAME_LABEL)
                yield Person(f"{given[0]} {surname[0]}", given[0], surname[0], given.start(), Evidence.INTRODUCED)
        elif person := _person_in(text, run, addresses):
            yield person
    for label, run in halves.items():
        given_name, last_name = (run[0], "") if label is _GIVEN_LABEL else ("", run[0])
        yield Person(run[0], given_name, last_name, run.start(), Evidence.INTRODUCED)


def _person_in(text: str, run: re.Match[str], addresses: str) -> Person | None:
    lists, words, start = names(), run[0].split(" "), run.start()
    while words and (folded(words[0]) in lists.not_names or _TITLE.fullmatch(words[0])):
        start += len(words.pop(0)) + 1
    keys = [folded(word) for word in words]
    size = next((at for at, key in enumerate(keys) if key in lists.not_names or key in lists.organisations), len(keys))
    while size and ((keys[size - 1] in _PARTICLES and words[size - 1].islower()) or keys[size - 1].endswith(".")):
        size -= 1
    if not size or sum(word[0].isupper() for word in words[:size]) > _MOST_WORDS:
        return None
    written, leading = " ".join(words[:size]), before(text, start)
    is_given = keys[0].partition("-")[0] in lists.given
    surname = " ".join(words[next((at for at in range(1, size) if keys[at] in _PARTICLES), size - 1) : size])
    given, surname = (words[0], surname) if size > 1 else (written, "") if is_given else ("", written)
    if _LABEL.search(leading):
        return Person(written, given, surname, start, Evidence.INTRODUCED)
    evidence = Evidence.BYSTANDER if _BYSTANDER.search(TITLED.sub("", leading)) else Evidence.NAMED
    if TITLED.search(leading):
        return Person(written, given if size > 1 else "", surname or written, start, evidence)
    is_a_body = not lists.organisations.isdisjoint(keys) or " ".join(keys[:2]) in lists.brands
    if is_a_body or _PLACE_OR_EMPLOYER.search(leading):
        return None
    is_plainly_given = is_given and keys[0] not in lists.also_words
    if size == 1:
        return Person(written, written, "", start, max(evidence, Evidence.FIRST_NAME)) if is_plainly_given else None
    is_addressed = len(keys[size - 1]) > 2 and keys[size - 1] in addresses and (keys[0] in addresses or is_given)
    if is_addressed or _AGE_FOLLOWS.match(text, start + len(written)):
        return Person(written, given, surname, start, Evidence.INTRODUCED if evidence is Evidence.NAMED else evidence)
    is_known = keys[size - 1] in lists.surnames and (is_given or bool(_OPENS_A_LINE.search(leading)))
    return Person(written, given, surname, start, evidence) if is_plainly_given or is_known else None


def _in_eastern_letters(text: str) -> Iterator[Person]:
    for run in _EASTERN_RUN.finditer(text):
        is_labelled = _EASTERN_LABEL.search(before(text, run.start()))
        is_introduced = is_labelled or _ALONE_THEN_AN_AGE.match(text, run.end())
        evidence = Evidence.INTRODUCED if is_introduced else Evidence.NAMED
        found = [person for at in range(*run.span()) if (person := _listed_at(text, at, evidence))]
        if is_introduced and not found and (name := _EASTERN_NAME.match(run[0])):
            surname = name[1] if name[2] else next(iter(_prefixes(name[1], 0, "surnames")), "")
            given = name[2] or name[1].removeprefix(surname)
            if is_labelled or (surname and given and name[0] == run[0] and len(given) <= 3 - (len(surname) == 1)):
                found = [Person(name[0], given, surname, run.start(), evidence)]
        covered = 0
        for person in found:
            if person.start >= covered:
                covered = person.start + len(person.written)
                yield person


def _listed_at(text: str, start: int, evidence: Evidence) -> Person | None:
    for given in _prefixes(text, start, "given"):  # A foreign name keeps its own order.
        after = start + len(given) + 1
        for surname in _prefixes(text, after, "surnames") if text[after - 1 : after] in tuple(_JOINERS) else ():
            if len(surname) > 1:
                return Person(text[start : after + len(surname)], given, surname, start, evidence)
    for surname in _prefixes(text, start, "surnames"):
        after = start + len(surname)
        after += text[after : after + 1] in tuple(_JOINERS)
        for given in _prefixes(text, after, "given"):
            return Person(text[start : after + len(given)], given, surname, start, evidence)
        # One letter is a surname only at the start of a word, since most of them are also words.
        if len(surname) > 1 or not text[start - 1 : start].isalpha():
            for end in (start + len(surname), after + 1, after + 2):
                if HONORIFIC.match(text, end) and (end <= after or text[after:end].isalpha()):
                    return Person(text[start:end], text[after:end], surname, start, evidence)
    return None


def _prefixes(text: str, start: int, kind: str) -> list[str]:
    """The listed names that begin here, longest first."""
    listed = getattr(names(), kind)
    return [each for size in range(7, 0, -1) if len(each := text[start : start + size]) == size and each in listed]
