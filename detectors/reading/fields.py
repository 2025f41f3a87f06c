"""A label and its value, as forms, tables, JSON and XML write them. For expressions that ignore case."""

import re
from collections.abc import Iterator

LABEL_START = r"(?:(?<![a-zà-ÿ])|(?-i:(?<=[a-z])(?=[A-Z])))"  # The second is for "applicantAge".
IS = r"""[*_"']{0,2} {0,20}(?:[:：=|>\t]|(?<= )[-–] )[* ]{0,20}\n?[ \t*_"'\[]{0,20}"""

_WORD = r"""[^\s"'*,.;:：|<(){}\[\]，。、]++"""
_VALUE = rf"((?!null\b){_WORD}(?: (?:(?:or|and) )?(?-i:(?=[A-Z])){_WORD}(?! ?[:：])){{0,3}})"
_LABELS = {
    "race": "race|ethnicity|ethnic[ _](?:group|origin)|ethnie|etnia|etnicidad|raza|raça|etniciteit|民族|人種|인종",
    "nationality": "nationality|national[ _]origin|(?:place|country)[ _]of[ _]birth|birthplace|nationalität"
    "|staatsangehörigkeit|geburtsort|nacionalidade?|nationalité|nazionalità|nationaliteit|国籍|籍贯|국적",
    "pronouns": "pronouns",
    "other names": "(?:middle|maiden|nick)[ _]?name|geburtsname",
}
_STATED = {trait: re.compile(rf"(?i){LABEL_START}(?:{labels}){IS}{_VALUE}") for trait, labels in _LABELS.items()}
_STATED["reading"] = re.compile(rf"(?:ふりがな|フリガナ){IS}([\u3041-\u30fc]+(?:[ \u3000][\u3041-\u30fc]+)?)")


def stated(trait: str, text: str) -> Iterator[tuple[int, int]]:
    """Where the value of each such field stands."""
    return (field.span(1) for field in _STATED[trait].finditer(text))
