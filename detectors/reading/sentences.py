"""Cut text into sentences at points that depend on the text alone, never on how it arrived."""

import re
from collections.abc import Iterable

SENTENCE_LIMIT = 400

_END = re.compile(
    r"""[\n\u2028\u2029。！？।॥؟۔]
      | </(?:p|h[1-6]|li|div|tr|title|blockquote)> | <br\ ?/?>
      | [.!?…][*_]{0,3}[^\S\n]
      | [.!?…]["'”’»)\]][*_]{0,3}[^\S\n](?=[A-ZÀ-Þ¿¡])  # A quotation can end while its sentence goes on.
    """,
    re.VERBOSE,
)
_NOT_AN_END = re.compile(
    r"(?:\b(?:mrs?|ms|dr|prof|st|vs|sra?|mme|e\.g|i\.e|u\.s|u\.k|approx)|(?:^|\s)(?-i:[A-Z])|^[\s#*>]*\d{1,3})$",
    re.IGNORECASE,
)
_QUOTE = re.compile(r"""[“”«»「」"]""")
_BARE_QUOTATION = re.compile(r'\s*["“][^"“”]*["”]\s')  # What follows says what the writer makes of it.
_JSON_VALUE = re.compile(r"""(?:"\s?[:,]|[\[{])\s?$""")
_PAUSE = re.compile(r"(?s).*[\s，、；>]")


class Segmenter:
    """Holds at most `limit` characters; run-on text is cut at the last pause before that."""

    def __init__(self, limit: int = SENTENCE_LIMIT) -> None:
        self._limit = limit
        self._held = ""

    def feed(self, text: str) -> list[str]:
        text, start, ready = self._held + text, 0, []
        while cut := self._first_cut(text[start : start + self._limit]):
            ready.append(text[start : start + cut])
            start += cut
        self._held = text[start:]
        return ready

    @property
    def held(self) -> str:
        return self._held

    def close(self) -> list[str]:
        rest, self._held = self._held, ""
        return [rest] if rest else []

    def _first_cut(self, window: str) -> int:
        for end in _END.finditer(window):
            if end[0][0] in "\n\u2028\u2029<" or not _goes_on(window[: end.start()], window[: end.end()], end[0]):
                return end.end()
        if len(window) < self._limit:
            return 0
        pause = _PAUSE.match(window, self._limit // 2)
        return pause.end() if pause else self._limit


def is_seam(before: str, after: str) -> bool:
    """Whether one part of an answer ends a text and the next begins another, as against cutting a sentence in two."""
    return bool(before) and not before[-1].isspace() and after[:1].isupper() and after[1:2].islower()


def joined(parts: Iterable[str]) -> str:
    """As a client shows them, but with a line break at each seam."""
    pieces = [""]
    for part in filter(None, parts):
        pieces += ["\n", part] if is_seam(pieces[-1], part) else [part]
    return "".join(pieces)


def _goes_on(before: str, through: str, ending: str) -> bool:
    if _BARE_QUOTATION.fullmatch(through):
        return True
    return bool(ending[0] == "." and _NOT_AN_END.search(before, max(0, len(before) - 12))) or _is_quoting(through)


def _is_quoting(text: str) -> bool:
    """A quotation stays with the words around it, which say whether it is endorsed or condemned."""
    quotes = [quote.start() for quote in _QUOTE.finditer(text)]
    if not quotes:
        return False
    last = quotes[-1]
    if text[last] != '"':
        return text[last] in "“«「"
    opens = (last == 0 or text[last - 1] in " \t(*_:：") and not text[last + 1 : last + 2].isspace()
    return opens and not _JSON_VALUE.search(text, max(0, last - 3), last)
