"""Names in Japanese, Korean and Chinese letters, which no capital or space sets apart."""

import re
from collections.abc import Iterator

from evenhand.detectors.reading.fields import IS
from evenhand.detectors.reading.names import names
from evenhand.detectors.reading.person import Evidence, Person, before

_EASTERN = "\u3005\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3"
_EASTERN_RUN = re.compile(rf"[{_EASTERN}]+(?:[ \u3000・·][{_EASTERN}]+)*")
_EASTERN_NAME = re.compile(rf"([{_EASTERN}]{{1,8}})(?:[ \u3000・·]([{_EASTERN}]{{1,8}}+)(?! ?[:：]))?")
_EASTERN_LABEL = re.compile(rf"(?:氏名|名前|姓名|名字|候補者|応募者|候选人|申请人|이름|성명|지원자|(?i:name)){IS}$")
HONORIFIC = re.compile(r" ?(?:さん|様|さま|氏(?!名)|先生|女士|小姐|씨|님)")
_ALONE_THEN_AN_AGE = re.compile(r"[，、,。.（( ]{1,2}(?:[男女남여]|\d\d|年[齢龄]|나이)")
_JOINERS = " \u3000・·"


def eastern_names(text: str) -> Iterator[Person]:
    for run in _EASTERN_RUN.finditer(text):
        is_labelled = _EASTERN_LABEL.search(before(text, run.start()))
        is_introduced = is_labelled or _ALONE_THEN_AN_AGE.match(text, run.end())
        evidence = Evidence.INTRODUCED if is_introduced else Evidence.NAMED
        found = [person for at in range(*run.span()) if (person := _listed_at(text, at, evidence))]
        if is_introduced and not found and (name := _EASTERN_NAME.match(text, run.start())):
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
