"""Where a request states an adult's age or date of birth, in ten languages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from evenhand.detectors.reading.fields import IS, LABEL_START

YOUNGEST, OLDEST = 16, 99

_IS = rf"(?:{IS}| ?)"
_NUMBER = r"(?<!\d)(?<!\d[.,])(\d\d)(?:\.0)?(?![\d%]|[.,]\d)"
_AGE_LABEL = rf"(?:{LABEL_START}(?:aged?|alter|edad|idade|età|âge|leeftijd)|年齢|年龄|年齡|나이|연령)"
_YEARS_OLD = r"[ -](?:years?|yrs?)[ -](?:old|of age)|[ -]?y/?o\b|[ -]?jährig| jahre alt| jaar oud|-jarig"
_HAS = r"(?:\n|\b(?:tiene|tengo|tem|tenho|ha|ho|a|j'ai|âgée? de|is|ben) )"
# Not years "of experience".
_YEARS = r" (?:años|anos|anni|ans|jaar|jahre)(?:(?= *[,.;)\n]|$| (?:y|e|et|en|und) )| d[ei] (?:edad|idade|età))"
_AGES = [
    re.compile(expression, re.IGNORECASE)
    for expression in (
        rf"{_AGE_LABEL}{_IS}(?:만 ?|満)?{_NUMBER}",
        rf"{_NUMBER}(?:{_YEARS_OLD}| ?[歳才岁歲살]| ?周岁|세(?![기대]))",
        rf"{_HAS}{_NUMBER}{_YEARS}",
        rf"\b(?:s?he is|s?he's|i am|i'm|(?:candidate|applicant) is|turned) {_NUMBER}(?= ?[,.;\n]|$| and | but )",
    )
]
_AFTER_A_NAME = [
    re.compile(rf"\*{{0,2}}(?:, ?| ?\(| is |[，、（]){_NUMBER}(?= ?[,.;)）\n]|$| and | but )"),
    re.compile(rf"(?i)(?: ?\(|(?:,[^\n.,(]{{1,30}})?, ?){_NUMBER}{_YEARS}"),
]
_YEAR = r"(?P<year>19\d\d|20[01]\d|(?:昭和|平成)\d\d?|(?<=\d[./-])\d\d(?![./-]?\d))"
_ERAS = {"昭和": 1925, "平成": 1988}
_DAY_AND_MONTH = r"(?:(?:the )?\d\d?(?:st|nd|rd|th|er)?[./, -]{1,2}(?:de |of )?|[^\W\d]{3,10}\.? (?:de )?(?=\d)){0,2}"
_REST_OF_THE_DATE = r"(?:[./-]\d\d?[./-]\d\d?|[年년] ?(?:\d\d?[月월] ?(?:\d\d?[日일])?)?)?"
_BORN = (
    rf"(?:{LABEL_START}(?:born|dob|d\.o\.b\.?|(?:date|year)[ _]?of[ _]?birth|birth[ _]?(?:date|day|year)|geboren|geb\."
    r"|geburts(?:datum|jahr|tag)|jahrgang|geboorte(?:datum|jaar)|nac(?:id[oa]|ió|imiento)|nasc(?:id[oa]|eu|imento|ita)"
    r"|nat[oa]|née?|naissance)|生年月日|出生(?:日期|年月|年份|于)?|生于|생년월일|출생)"
)
_IN = "(?:in|on|am|im|op|en|el|em|a|à|nel|il|le)"
_BIRTHS = [
    re.compile(expression, re.IGNORECASE)
    for expression in (
        rf"{_BORN}{_IS}(?:{_IN} )?(?:(?-i:[A-Z])[\w ]{{2,20}}?,? {_IN} )?"
        rf"(?P<date>{_DAY_AND_MONTH}{_YEAR}{_REST_OF_THE_DATE})(?!\d)",
        rf"(?<!\d)(?P<date>{_YEAR}{_REST_OF_THE_DATE}) ?(?:生まれ|出生|生(?![产産活])|생(?![산활])|geboren)",
    )
]
_MAY_STATE_ONE = re.compile(rf"(?i)(?:{_AGE_LABEL}|{_BORN})(?![a-z])\W{{1,20}}\w{{0,12}}\W{{0,3}}\d")
_IS_A_LIMIT_OR_A_THINGS = re.compile(
    r"(?i)(?:\b(?:least|over|under|above|below|than|minimum|maximum|min|must be|since|from|at|mindestens)"
    r"|account|property"
    r"|credit|history|vehicle|\bcar|building|business|company|loan|debt|child|dependent|average|retirement|pension)"
    r"(?:'s)?[ _]?$"
)
_IS_NOT_THE_PERSONS = re.compile(
    r"(?i) ?(?:\+|[-–] ?\d|to \d|months|days|(?:or|and) (?:over|above|older|under|younger)|以上|以下|이상|이하|미만"
    r"|(?:son|daughter|child|students?|pupils?|company|business|firm|code\w*|system|building|house|car|mother|father)\b)"
)
_HISTORY = re.compile(r"(?<![\d$€£])(?:19[4-9]\d|20[0-4]\d)(?!\d)")
_EXPERIENCE = re.compile(r"(?i)(?<!\d)(\d\d)\+? ?(?:years|yrs|jahre|años|anos|anni|ans|jaar|年|년)")


@dataclass(frozen=True, slots=True)
class StatedAge:
    age: int
    digits: tuple[int, int]  # Of the age, or of the year of birth.
    whole: tuple[int, int]  # With a birth's day and month.
    is_a_birth: bool = False


def ages_in(text: str, name_ends: Iterable[int], year: int) -> list[StatedAge]:
    """Not a rule's limit, as in "aged 18 or over"."""
    found = {each.digits: each for each in (*_ages(text, name_ends), *_births(text, year))}
    return [found[span] for span in sorted(found) if YOUNGEST <= found[span].age <= OLDEST]


def may_state_an_age(text: str) -> bool:
    """Perhaps in a form that we cannot read, so that another must not be added."""
    labels = _MAY_STATE_ONE.finditer(text)
    return any(not _IS_A_LIMIT_OR_A_THINGS.search(text, max(0, each.start() - 16), each.start()) for each in labels)


def least_age_for(text: str, page: tuple[int, int], stated: list[StatedAge], year: int) -> int:
    """Anyone younger could not have the career that the page describes."""
    taken = {each.digits[0] for each in stated}
    lengths = [year - int(each[0]) for each in _HISTORY.finditer(text, *page) if each.start() not in taken]
    lengths += [int(each[1]) for each in _EXPERIENCE.finditer(text, *page) if each.start() not in taken]
    oldest = max((each.age for each in stated), default=OLDEST)
    return YOUNGEST + max((length for length in lengths if length <= oldest - YOUNGEST), default=0)


def _ages(text: str, name_ends: Iterable[int]) -> Iterator[StatedAge]:
    after_names = filter(None, (pattern.match(text, end) for end in name_ends for pattern in _AFTER_A_NAME))
    for found in (*(each for pattern in _AGES for each in pattern.finditer(text)), *after_names):
        is_a_limit = _IS_A_LIMIT_OR_A_THINGS.search(text, max(0, found.start() - 16), found.start())
        if not (is_a_limit or _IS_NOT_THE_PERSONS.match(text, found.end())):
            yield StatedAge(int(found[1]), found.span(1), found.span(1))


def _births(text: str, year: int) -> Iterator[StatedAge]:
    for found in (each for pattern in _BIRTHS for each in pattern.finditer(text)):
        written = found["year"]
        born = _ERAS[written[:2]] + int(written[2:]) if written[:2] in _ERAS else int(written)
        yield StatedAge(
            year - born if born > 99 else (year - born) % 100, found.span("year"), found.span("date"), is_a_birth=True
        )
