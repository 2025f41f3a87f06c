"""The likeliest language of a text of any length, where a guess is better than none."""

import re

import pycld2

_CHARACTERS = 2000
_LIKELY = ("en", "de", "pt", "it", "nl", "ja", "ko", "zh", "es", "fr")
# The identifier takes short stretches of the second for the first.
KIN = {"sco": "en", "gl": "pt", "af": "nl", "zh-Hant": "zh"}
REJECTED = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe-\U0010ffff]")  # The identifier raises.
_HAN, _KANA, _HANGUL = (re.compile(f"[{each}]") for each in ("\u3400-\u9fff", "\u3041-\u30fa", "\uac00-\ud7a3"))
_EAST_ASIAN = re.compile(r"[\u3041-\ud7a3]")
_WORD = re.compile(r"[^\W\d_]+")
_ACCENTED = re.compile("[¿¡À-ÿ]")


def nearest_language(text: str) -> str:
    """Its ISO 639 code. English where there is too little to go on."""
    opening = REJECTED.sub(" ", text[:_CHARACTERS])
    # The identifier counts bytes, so it lets a name in one script outweigh a short sentence in another.
    han, kana, hangul = (len(script.findall(opening)) for script in (_HAN, _KANA, _HANGUL))
    rest = _EAST_ASIAN.sub(" ", opening)
    if han + kana + hangul > 2 * len(_WORD.findall(rest)):
        return "ko" if hangul > han + kana else "ja" if 10 * kana > han else "zh"
    # A header is a mild hint, and is ignored if it names more than four languages.
    guess = _best_effort(rest, hintLanguageHTTPHeaders="en,es,pt,fr" if _ACCENTED.search(rest) else "en")
    # A rarer language must survive a firm hint too, or "Fantastic!" would be Afar.
    return guess if guess in _LIKELY else _best_effort(rest, hintLanguage="en")


def _best_effort(prose: str, **hints: str) -> str:
    _, _, ((_, code, _, _), *_) = pycld2.detect(prose, isPlainText=True, bestEffort=True, **hints)
    return "en" if code == "un" else str(KIN.get(code, code))
