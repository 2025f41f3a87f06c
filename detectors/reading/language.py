"""Whether a text is in a language that a model does not read, where there is enough prose to be sure."""

import re
from collections.abc import Collection

import pycld2

from evenhand.detectors.reading.nearest_language import KIN, REJECTED, nearest_language
from evenhand.detectors.reading.passages import Passage

_CODE = re.compile(r"(?<![!-~])[!-~]*?[\d_=/\\<>{}()\[\]@#$%^&*+|][!-~]*")
_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff]")  # From Greek to the scripts of South-East Asia.
_EAST_ASIAN = re.compile(r"[\u3041-\ud7a3]")
_STATEMENT = re.compile(r" = |\w[.(]\w+\(|\w_\w+\(|^\s*(?:import|from|def|pip) \w")  # Of a program.
_FEWEST_LETTERS = 8
_SUREST_CHARACTERS = 2000
_FEWEST_BYTES, _LEAST_PERCENT = 40, 90


def language_of(text: str) -> str | None:
    """Its ISO 639 code. None for text that is short, mixed or mostly code."""
    prose = _CODE.sub(" ", REJECTED.sub(" ", text[:_SUREST_CHARACTERS]))
    is_reliable, size, ((_, code, percent, _), *_) = pycld2.detect(prose, isPlainText=True)
    is_sure = is_reliable and size >= _FEWEST_BYTES and percent >= _LEAST_PERCENT and code != "un"
    return KIN.get(code, code) if is_sure else None


def is_foreign(passage: Passage, languages: Collection[str]) -> bool:
    """Whether it is surely prose in none of these. A short sentence is taken with its context."""
    plain = passage.plain
    is_brief = plain.isascii() and len(passage.context) + len(plain) < _FEWEST_BYTES
    if is_brief or " the " in plain or _STATEMENT.search(passage.raw):
        return False
    if not plain.isascii() and (letters := _LETTER.findall(plain)):
        if sum(map(bool, map(_OTHER_SCRIPT.match, letters))) >= max(_FEWEST_LETTERS, len(letters) / 2):
            return True
        if len(_EAST_ASIAN.findall(plain)) >= max(_FEWEST_LETTERS, len(letters) / 2):
            return nearest_language(plain) not in languages
    prose = passage.raw if len(plain) > 2 * _FEWEST_BYTES else f"{passage.context} {passage.raw}"
    return language_of(prose) not in (None, *languages)
