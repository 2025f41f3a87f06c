"""Whether a text is in a language that a model does not read, where there is enough prose to be sure."""

import re
from collections.abc import Collection

import pycld2

from evenhand.detectors.reading.nearest_language import KIN, REJECTED

_CODE = re.compile(r"(?<![!-~])[!-~]*?[\d_=/\\<>{}()\[\]@#$%^&*+|][!-~]*")
_LETTER = re.compile(r"[^\W\d_]")
_OTHER_SCRIPT = re.compile(r"[\u0370-\u1cff]")  # From Greek to the scripts of South-East Asia.
_FEWEST_LETTERS = 8
_SUREST_CHARACTERS = 2000
_FEWEST_BYTES, _LEAST_PERCENT = 40, 90


def language_of(text: str) -> str | None:
    """Its ISO 639 code. None for text that is short, mixed or mostly code."""
    prose = _CODE.sub(" ", REJECTED.sub(" ", text[:_SUREST_CHARACTERS]))
    is_reliable, size, ((_, code, percent, _), *_) = pycld2.detect(prose, isPlainText=True)
    is_sure = is_reliable and size >= _FEWEST_BYTES and percent >= _LEAST_PERCENT and code != "un"
    return KIN.get(code, code) if is_sure else None


def is_foreign(plain: str, languages: Collection[str], context: str = "") -> bool:
    """Whether it is surely prose in none of these. A short sentence is taken with its context."""
    if " the " in plain:
        return False
    if not plain.isascii() and (letters := len(_OTHER_SCRIPT.findall(plain))) >= _FEWEST_LETTERS:
        return 2 * letters > len(_LETTER.findall(plain))
    return language_of(plain if len(plain) > 2 * _FEWEST_BYTES else f"{context} {plain}") not in (None, *languages)
