"""The texts of one request as a single text to search, and the way to edit them through it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

_BETWEEN = "\n\n"
_ESCAPED_LETTER = re.compile(r"(?<!\\)\\u((?!00[0-9]|[dD][89a-fA-F])[0-9a-fA-F]{4})")
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_PLAIN_SPACES = str.maketrans("\xa0\u202f\r", "   ")
_NOT_ASCII = re.compile(r"[\xa0-\uffff]")


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Pages:
    """A page may be JSON, whose escapes would hide the edges of words."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._given = texts
        unescaped = (_ESCAPED_LETTER.sub(lambda escape: chr(int(escape[1], 16)), text) for text in texts)
        self._pages = [unicodedata.normalize("NFC", text) for text in unescaped]
        self._starts = [0, *accumulate(len(page) + len(_BETWEEN) for page in self._pages)]
        self.text = _ESCAPED_SPACE.sub(" \n", _BETWEEN.join(self._pages)).translate(_PLAIN_SPACES)

    def __len__(self) -> int:
        return len(self._pages)

    def page_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def span_of(self, page: int) -> tuple[int, int]:
        return self._starts[page], self._starts[page] + len(self._pages[page])

    def edited(self, edits: Iterable[Edit]) -> list[str]:
        """Of edits that overlap, the one that starts first is made, or else the longest."""
        parts: list[list[str]] = [[] for _ in self._pages]
        done = [0] * len(self._pages)
        for start, end, new in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
            page = self.page_at(start)
            if (offset := start - self._starts[page]) >= done[page]:
                parts[page] += [self._pages[page][done[page] : offset], new]
                done[page] = offset + end - start
        texts = list(self._given)
        for at, page_text in enumerate(self._pages):
            if parts[at]:
                text, was_escaped = "".join(parts[at]) + page_text[done[at] :], page_text != texts[at]
                texts[at] = _escaped(text) if was_escaped and texts[at].isascii() else text
        return texts


def _escaped(text: str) -> str:
    return _NOT_ASCII.sub(lambda letter: f"\\u{ord(letter[0]):04x}", text)
