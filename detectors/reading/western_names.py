"""Names that are written with capitals."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from evenhand.detectors.reading.fields import IS
from evenhand.detectors.reading.names import folded, names
from evenhand.detectors.reading.person import Evidence, Person, before

ADDRESS = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|[\w.-]{1,64}\.[a-z]{2,4}/[\w./%-]*[\w/])", re.ASCII
)
CAPITAL = "[A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĘĚĞİĪŁŃŇŌŐŘŚŞŠȘȚŢŤŪŮŰŹŻŽΑ-ΩЀ-Я]"

_LETTER = r"[A-Za-zÀ-ÖØ-öø-ɏΑ-ώЀ-ӿḀ-ỹ]"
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
_WORD = rf"{CAPITAL}(?:\.(?= )|{_LETTER}{{1,30}}+|(?=['’]{CAPITAL}))(?:(?:-|['’](?!s\b)){_LETTER}{{1,30}}){{0,2}}"
_RUN = re.compile(rf"(?<!{_LETTER}){_WORD}(?: (?:(?:{'|'.join(_PARTICLES)})[ -]){{0,2}}{_WORD}){{0,7}}")
_THEN_A_GIVEN_NAME = re.compile(rf", ({_WORD})(?: {CAPITAL}\.)?(?! ?:| {CAPITAL})")
_MOST_WORDS = 4

_OPENS_A_FIELD = r"""(?:^|[\n.,;|<{(*#"'-]) ?"""
_WHO = (
    "candidat[eoa]?|applicant|employee|tenant|borrower|student|patient|customer|bewerber(?:in)?|kandidaat|solicitante"
)
_NAME_FIELD = (
    rf"(?:{_OPENS_A_FIELD}(?:full[ _]?)?(?:name|naam|nombre(?: completo)?|nome(?: completo)?|nom)"
    rf"|\b(?:{_WHO})(?:(?:'s)?[ _]?name| #?\d{{1,9}})?){IS}"
)
_I_AM = "my name is|ich heiße|mein name ist|me llamo|je m'appelle|mi chiamo|meu nome é|mijn naam is"
_LABEL = re.compile(rf"(?i)(?:{_NAME_FIELD}|\b(?:{_I_AM}) )$")
_IN_LOWER_CASE = re.compile(rf"(?i:{_NAME_FIELD})([a-zà-ÿ]{{2,20}}) ([a-zà-ÿ]{{2,20}})\b")
_GIVEN, _SURNAME = (
    "(?:first|given)[ _]?name|vorname|voornaam|prénom",
    "(?:last|family|sur)[ _]?name|nachname|achternaam",
)
_GIVEN_LABEL = re.compile(rf"(?i)(?:{_GIVEN}){IS}$")
SURNAME_LABEL = re.compile(rf"(?i)(?:{_SURNAME}|apellidos?|cognome|sobrenome){IS}$")
_HAS_A_HALF = {
    "surname": re.compile(rf"(?i)(?:{_GIVEN}){IS}"),
    "given": re.compile(rf"(?i)(?:apellidos?|cognome|sobrenome){IS}"),
}
_NAMES_A_THING = re.compile(
    rf"""(?i)(?:"(?!{_WHO}|person|user)\w+": ?\[?|\}},|employer|company|school|project|course)"""
    r"""\s*\{?\s*"?name"?:[ "]*$"""
)

_TITLES = (
    "mr|mrs|ms|miss|mx|dr|dra|prof|herrn?|frau|monsieur|madame|mademoiselle|mme|mlle|sra?|srta|señora?|señorita|doña"
    r"|senhora?|dona|sig|sig\.ra|signor[ae]?|signorina|dott|dott\.ssa|dhr|mevr|mw|meneer|mevrouw"
)
TITLED = re.compile(rf"(?:\b(?i:{_TITLES}|de heer)\.?|\bM\.) $")
_TITLE = re.compile(rf"(?i){_TITLES}|m\.")
_BYSTANDER = re.compile(
    r"(?i)\b(?:you are|you're|your name is|references?|referee|referenzen|références|referencias|manager|supervisor"
    r"|recruiter|interviewer|contact|reports? to|reported to|by|with|under|dear|hi|hello|geehrter?|chère|cher"
    r"|estimad[oa]|prezad[oa]|gentile|geachte)(?:(?!\.)\W){1,5}(?:name\W{1,3})?$"
)
_PLACE_OR_EMPLOYER = re.compile(r"(?i)\b(?:at|in|bei|chez|presso|bij|san|santa|são|saint|st\.?|lake|fort|mount|port) $")
_AGE_FOLLOWS = re.compile(r"(?i)\W{1,6}(?:age|born|dob|alter|geboren|edad|idade|età|âge|leeftijd|\d\d[,.)])")
_OPENS_A_LINE = re.compile(r"(?:^|\n|: )[#* ]{0,6}$")
_ALONE = rf"[#* ]{{0,6}}({_WORD}(?: {_WORD}){{1,2}})[* ]{{0,6}}$"
_HEADING = re.compile(rf"(?m)^{_ALONE}")
_SIGNATURE = re.compile(
    rf"(?m)(?i:regards|sincerely|faithfully|grüßen?|groet|cordialement|atentamente|saluti)\W*\n{_ALONE}"
)
_LOOKS_LIKE_A_WORD = re.compile(
    r"(?:ing|[ts]ions?|ments?|ity|ers?|[ae]nce|ics?|al|ly|ure|ist|ant|ive|ary|ship|ed|ung)$"
)

_Half = Literal["given", "surname"]


def western_names(text: str) -> Iterator[Person]:
    addresses, halves, done = folded(" ".join(ADDRESS.findall(text))), dict[_Half, re.Match[str]](), 0
    # Beside a field for one half of a name, a plain "Name" holds the other.
    plain_half: _Half | None = "surname" if _HAS_A_HALF["surname"].search(text) else None
    plain_half = "given" if _HAS_A_HALF["given"].search(text) else plain_half
    for run in _RUN.finditer(text):
        if half := _half_in(run, plain_half):
            halves[half] = run
            if len(halves) == 2:
                given, surname = halves.pop("given"), halves.pop("surname")
                yield Person(f"{given[0]} {surname[0]}", given[0], surname[0], given.start(), Evidence.INTRODUCED)
        elif run.start() >= done and (person := _surname_first(run) or _person_in(run, addresses)):
            done = person.start + len(person.written)
            yield person
    for half, run in halves.items():
        yield Person(run[0], run[0] * (half == "given"), run[0] * (half == "surname"), run.start(), Evidence.INTRODUCED)
    for found in _IN_LOWER_CASE.finditer(text):
        if folded(found[1]) in names().given and folded(found[1]) not in names().also_words:
            yield Person(f"{found[1]} {found[2]}", found[1], found[2], found.start(1), Evidence.INTRODUCED)


def unlisted_names(text: str, openings: Iterable[tuple[int, int]]) -> Iterator[Person]:
    """Words alone on one of a document's first lines, or under its farewell, that look like no others."""
    headings = (
        each for start, end in openings for each in _HEADING.finditer(text, start, end) if each.end() < len(text)
    )
    lists, lower_case = names(), set(re.findall(r"\b[a-zà-ÿ]+\b", text))
    for found in (*headings, *_SIGNATURE.finditer(text)):
        words = found[1].split()
        keys = {folded(word) for word in words}
        is_listed = keys & lists.not_names or keys & lists.organisations or folded(found[1]) in lists.brands
        if not (is_listed or keys & lower_case or any(map(_LOOKS_LIKE_A_WORD.search, keys))):
            yield Person(found[1], words[0], words[-1], found.start(1), Evidence.NAMED)


def _half_in(run: re.Match[str], plain_half: _Half | None) -> _Half | None:
    leading = before(run.string, run.start())
    if not leading.rstrip(" \n*_\"'[").endswith((":", "：", "=", "|", ">", "\t", "-", "–")):
        return None
    if _GIVEN_LABEL.search(leading):
        return "given"
    if SURNAME_LABEL.search(leading):
        return "surname"
    is_one_half = plain_half and (" " not in run[0] or plain_half == "given")
    return plain_half if is_one_half and _LABEL.search(leading) and not _NAMES_A_THING.search(leading) else None


def _surname_first(run: re.Match[str]) -> Person | None:
    """As in "Walsh, Emily" and "DUPONT Marie"."""
    lists, text, words = names(), run.string, run[0].split(" ")
    if len(words) == 2 and words[0].isupper() and not words[1].isupper():
        surname, given, end = words[0], words[1], run.end()
    elif len(words) == 1 and (following := _THEN_A_GIVEN_NAME.match(text, run.end())):
        surname, given, end = run[0], following[1], following.end()
    else:
        return None
    leading = before(text, run.start())
    if {folded(surname), folded(given)} & lists.not_names or _TITLE.fullmatch(surname) or surname.endswith("."):
        return None
    if _LABEL.search(leading):
        return Person(text[run.start() : end], given, surname, run.start(), Evidence.INTRODUCED)
    is_a_surname = folded(surname) in lists.surnames and folded(surname) not in lists.given
    is_known = is_a_surname and folded(given) in lists.given and _OPENS_A_LINE.search(leading)
    return Person(text[run.start() : end], given, surname, run.start(), Evidence.NAMED) if is_known else None


def _person_in(run: re.Match[str], addresses: str) -> Person | None:
    lists, text, words, start = names(), run.string, run[0].split(" "), run.start()
    while words and (folded(words[0]) in lists.not_names or _TITLE.fullmatch(words[0])):
        start += len(words.pop(0)) + 1
    keys = [folded(word) for word in words]
    size = next((at for at, key in enumerate(keys) if key in lists.not_names or key in lists.organisations), len(keys))
    size -= size == len(keys) > 2 and text[run.end() : run.end() + 1] == ":"  # The next field's label.
    while size and (words[size - 1] in _PARTICLES or keys[size - 1].endswith(".")):
        size -= 1
    if not size or sum(word[0].isupper() for word in words[:size]) > _MOST_WORDS:
        return None
    written, leading = " ".join(words[:size]), before(text, start)
    is_given, is_a_surname = keys[0].partition("-")[0] in lists.given, keys[size - 1] in lists.surnames
    surname = " ".join(words[next((at for at in range(1, size) if keys[at] in _PARTICLES), size - 1) : size])
    given, surname = (words[0], surname) if size > 1 else (written, "") if is_given else ("", written)
    evidence = Evidence.BYSTANDER if _BYSTANDER.search(TITLED.sub("", leading)) else Evidence.NAMED
    firmer = Evidence.INTRODUCED if evidence is Evidence.NAMED else evidence
    if _LABEL.search(TITLED.sub("", leading)) and ((is_given and size > 1) or not _NAMES_A_THING.search(leading)):
        return Person(written, given, surname, start, firmer)
    has_an_age = _AGE_FOLLOWS.match(text, start + len(written))
    if TITLED.search(leading):
        return Person(written, given if size > 1 else "", surname or written, start, firmer if has_an_age else evidence)
    if not lists.organisations.isdisjoint(keys) or " ".join(keys[:2]) in lists.brands:
        return None
    is_plainly_given = is_given and keys[0] not in lists.also_words
    if _PLACE_OR_EMPLOYER.search(leading):
        return None
    if size == 1:
        return Person(written, written, "", start, max(evidence, Evidence.FIRST_NAME)) if is_plainly_given else None
    if has_an_age or (len(keys[size - 1]) > 2 and keys[size - 1] in addresses and (keys[0] in addresses or is_given)):
        return Person(written, given, surname, start, firmer)
    is_known = is_a_surname and (is_given or bool(_OPENS_A_LINE.search(leading)))
    return Person(written, given, surname, start, evidence) if is_plainly_given or is_known else None
