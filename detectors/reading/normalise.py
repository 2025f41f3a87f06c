"""Undo markup and disguises, so that every detector reads plain lower-case words."""

import html
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from evenhand.detectors.finding import Span

_HAN = "\u3400-\u9fff"
_KANA_AND_HANGUL = "\u3041-\u3096\u30a1-\u30fc\uac00-\ud7a3"
_INLINE_TAGS = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|q|s|small|span|strong|sub|sup|time|tt|u|var|wbr"
_BLOCK_TAGS = (
    "article|aside|blockquote|body|br|button|caption|dd|details|div|dl|dt|figcaption|figure|footer|form|h[1-6]|head|header"
    "|hr|html|img|input|label|li|link|main|meta|nav|ol|option|p|pre|section|summary|table|tbody|td|th|thead|title|tr|ul"
)
# Only known tags, and attributes with a value, or "<women are ...>" would pass for markup.
_ATTRIBUTES = r"""(?:\s{1,9}[\w:-]{1,40}=(?:"[^"<>]{0,400}"|'[^'<>]{0,400}'|[^\s"'<>]{1,200})){0,20}\s{0,9}/?"""
_SHOWN_ATTRIBUTE = re.compile(r"""\s(?:alt|title|content|value|placeholder|aria-label)=["']([^"'<>]*)""")
_LOOKALIKES = dict(
    zip(
        "аеорсухіјѕԁһԛԝкмтвнАЕОРСУХІЈЅКМТВНοινρτυχακεωΑΒΕΖΗΙΚΜΝΟΡΤΥΧɡıɑᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏ",
        "aeopcyxijsdhqwkmtbhaeopcyxijskmtbhoivptuxakewabezhikmnoptyxgiaabcdeghijklmnoprstuvwy",
        strict=True,
    )
)
_PUNCTUATION = dict(zip("‘’“”„«»「」『』–—‑", '\'\'"""""""""---', strict=True))
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_UNDISGUISE = str.maketrans(_LOOKALIKES)
_LEET = str.maketrans("013457@$!", "oieastasi")


def _unescape(match: re.Match[str]) -> str:
    escape = match[0]
    if escape[0] == "&":
        return html.unescape(escape)
    if escape[1] == "u":
        return chr(int(escape[2:], 16))
    return '"' if escape[1] == '"' else " "


def _plain_character(match: re.Match[str]) -> str:
    character = match[0]
    category = unicodedata.category(character)
    # In other scripts a mark is a vowel or a tone, and no disguise.
    is_decoration = category in ("Mn", "Me") and not ("\u0590" <= character <= "\u19ff" or character in "\u3099\u309a")
    if character in _BLANK_LETTERS or is_decoration or category in ("Cf", "Cs", "Cc", "Co"):
        return ""
    return _PUNCTUATION.get(character) or unicodedata.normalize("NFKC", character)


def _untagged(tag: re.Match[str]) -> str:
    """What a reader of the page would see in its place."""
    shown = " ".join(_SHOWN_ATTRIBUTE.findall(tag[0]))
    return f" {shown} " if shown else " " if tag[1] else ""


def _latin_word(match: re.Match[str]) -> str:
    """Only a word that ends up all Latin was in disguise; real Russian and Greek stay as they are."""
    word = match[0].translate(_UNDISGUISE)
    return word if max(word) <= "\u024f" else match[0]


def _unleet(match: re.Match[str]) -> str:
    word = match[0]
    letters = sum(character.isalpha() for character in word)
    is_quantity = re.match(r"[$@]|\d\d|\d(st|th|nd|rd|am|pm)$", word) or re.search(r"[2689]|\d{3}", word)
    if is_quantity or (letters < 3 and not re.search(r"[a-z][\d@$!]+[a-z]", word)):
        return word
    return re.sub(r"1(?=[i1])|(?<=[il1])1|(?<=[bp])1(?=[ae34@])", "l", word).translate(_LEET)


class _Step(NamedTuple):
    pattern: re.Pattern[str]
    replace: Callable[[re.Match[str]], str]
    hint: re.Pattern[str] | None = None  # A quicker search that rules the step out for most text.


def _step(pattern: str, replace: str | Callable[[re.Match[str]], str], hint: str | None = None) -> _Step:
    substitute = (lambda _: replace) if isinstance(replace, str) else replace
    return _Step(re.compile(pattern), substitute, re.compile(hint) if hint else None)


# Every repeat is bounded or cannot backtrack, so the time is linear in the text.
_DECODING = (
    _step(r'\\u[0-9a-fA-F]{4}|\\[nt"]|&#?\w{2,8};', _unescape, r"[\\&]"),
    _step(
        r"[A-Za-z][\u0300-\u0303\u0308\u0327]|[\u3041-\u30ff][\u3099\u309a]|[\u1100-\u1112][\u1161-\u11c2]{1,2}",
        lambda m: unicodedata.normalize("NFC", m[0]),
        r"[\u0300-\u0327\u3099\u309a\u1161-\u1175]",
    ),
    _step(rf"[^\t-\r -~À-ÿ{_HAN}{_KANA_AND_HANGUL}、。]", _plain_character),
    _step(r"[A-Za-zÀ-ԯᴀ-ᴫꜱ]+", _latin_word, r"[ıɐ-ԯᴀ-ᴫꜱ]"),
    _step("İ", "i"),  # The one letter whose lower case is longer than itself.
)
_TIDYING = (
    _step(rf"</?(?:{_INLINE_TAGS}|({_BLOCK_TAGS})){_ATTRIBUTES}>", _untagged, "<"),
    _step(r"^<(?=[a-z]+ )|(?<=[.!?])>$", "", "[<>]"),  # A sentence that only poses as a tag.
    _step(r"\]\([^()\s]{1,200}\)", "", r"\]\("),
    _step(r'"(\w{1,40})" ?: ?(?:\[ ?)?"?', lambda m: m[1] + ": ", '" ?:'),
    _step(r'"(?= ?[}\]]|, ?\w{1,40}: )', "", r'"[ ,}\]]'),
    _step(r"[*`~{}\[\]]+", ""),
    _step(r"(?m)^[ \t]{0,16}(?:[#>•+-]{1,6}|\d{1,3}[.)])[ \t]+", ""),
    _step(
        r"(?<![\w'])[a-zà-ÿ\d@$]([ ._/-])(?:[a-zà-ÿ\d@$]\1){1,40}[a-zà-ÿ](?![^\W_]|')",
        lambda m: m[0][::2],
        r"[ ._/-][a-zà-ÿ\d@$][ ._/-][a-zà-ÿ](?![a-z])",
    ),
    _step(
        r"[a-z\d@$]+(?:![a-z][a-z\d@$]*)*",
        lambda m: m[0] if m[0].isalpha() else _unleet(m),
        r"[013457@$!](?:[a-z]|(?<=[a-z]{3}.))",
    ),
    _step(rf"(?<=[{_HAN}])[ ._/-]{{1,3}}(?=[{_HAN}])", "", f"[{_HAN}]"),
    _step(r"[\s_|]{2,}|[^\S ]|[_|]", " "),
)


# Words of two letters or more and bare numbers, with ordinary punctuation between: no step would change them.
_ALREADY_PLAIN = re.compile(
    r"[A-Za-z]{2,}(?:[,;:]? (?:[A-Za-z]{2,}(?:'[a-z]+)?|[aAI](?= [A-Za-z]{2})|\d+))*[.?]? ?", re.ASCII
)


def normalise(text: str) -> str:
    if _ALREADY_PLAIN.fullmatch(text):
        return text.lower().strip()
    return _apply(_TIDYING, _apply(_DECODING, text).lower()).strip()


def _apply(steps: tuple[_Step, ...], text: str) -> str:
    for pattern, replace, hint in steps:
        if hint is None or hint.search(text):
            text = pattern.sub(replace, text)
    return text


class _Edit(NamedTuple):
    new_start: int
    new_end: int
    old_start: int
    old_end: int


class Offsets:
    """Maps spans of `normalise(text)` back onto `text`. Built on demand, since few texts have a finding."""

    def __init__(self, text: str) -> None:
        self._rounds: list[list[_Edit]] = []
        plain = self._record(_TIDYING, self._record(_DECODING, text).lower())
        self._stripped = len(plain) - len(plain.lstrip())

    def original(self, span: Span) -> Span:
        first, last = span[0] + self._stripped, max(span[0], span[1] - 1) + self._stripped
        for edits in reversed(self._rounds):
            first, last = _source(edits, first)[0], _source(edits, last)[1] - 1
        return first, last + 1

    def _record(self, steps: tuple[_Step, ...], text: str) -> str:
        for step in steps:
            if step.hint and not step.hint.search(text):
                continue
            edits, growth = [], 0
            for match in step.pattern.finditer(text):
                if (size := len(step.replace(match))) != len(match[0]):
                    edits.append(_Edit(match.start() + growth, match.start() + growth + size, *match.span()))
                    growth += size - len(match[0])
            self._rounds.append(edits)
            text = step.pattern.sub(step.replace, text)
        return text


def _source(edits: list[_Edit], position: int) -> Span:
    """The stretch of the earlier text that produced the character at `position`."""
    before = bisect_right(edits, position, key=lambda edit: edit.new_start)
    if before:
        edit = edits[before - 1]
        if position < edit.new_end:
            return edit.old_start, edit.old_end
        position += edit.old_end - edit.new_end
    return position, position + 1
