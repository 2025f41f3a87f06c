"""A passage is one sentence, in plain words, with the sentence that it leans on."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from evenhand.detectors.finding import Span
from evenhand.detectors.reading.gate import Mention, builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.models.runtime import View

CONTEXT_BYTES = 180

_LIST_ITEM = re.compile(r"\s*(?:[-*•+]\s|\d{1,3}[.)、]|\||<li\b)")
# Chinese has no spaces, and most of its group names have three characters or fewer.
_WHOLE_WORDS = re.compile(r"(?s).*(?:\s|[\u3400-\u9fff，、](?=[\u3400-\u9fff]{2}))")
_WORD = re.compile(r"\w")


@dataclass(frozen=True)
class Passage:
    raw: str
    start: int
    plain: str
    context: str = ""  # The sentence before; for an item of a list or table, the line that introduced it.
    number: int = 0  # How many sentences with words came before it.
    has_words: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def span(self) -> Span:
        return self.end - len(self.raw.lstrip()), self.start + len(self.raw.rstrip())

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        return builtin_gate().mentions(self.plain)

    @cached_property
    def groups_in_play(self) -> tuple[Mention, ...]:
        return self.mentions or builtin_gate().mentions(self.context)


class PassageReader:
    """Reads one text, whole or in pieces, with the same result."""

    def __init__(self, allowed: re.Pattern[str] | None = None, suspects: Callable[[View], bool] | None = None) -> None:
        self._allowed, self._suspects = allowed, suspects
        self._segmenter = Segmenter()
        self._offset = self._sentences = 0
        self._previous: Passage | None = None
        self._lead_in: Passage | None = None
        self._at_line_start, self._in_item = True, False

    def feed(self, text: str) -> Iterator[Passage]:
        return map(self._read, self._segmenter.feed(text))

    def close(self) -> Iterator[Passage]:
        return map(self._read, self._segmenter.close())

    def peek(self) -> Iterator[Passage]:
        """The open sentence as if it ended here. It stays open."""
        twin = copy(self)
        twin._segmenter = copy(self._segmenter)
        return twin.close()

    @property
    def held(self) -> str:
        return self._segmenter.held

    def ungated_end(self) -> int:
        """How far the open sentence's whole words reach, or 0 if they name a group, follow one, or look suspect."""
        words = _WHOLE_WORDS.match(self._segmenter.held)
        if not words or not _WORD.search(plain := normalise(words[0])):
            return 0
        before = (self._previous, self._lead_in if self._in_item else None)
        if any(passage and passage.mentions for passage in before) or builtin_gate().mentions(plain):
            return 0
        context = shortened(self._previous.plain, CONTEXT_BYTES) if self._previous else ""
        return 0 if self._suspects and self._suspects((context, plain)) else self._offset + words.end()

    def _read(self, raw: str) -> Passage:
        start, self._offset = self._offset, self._offset + len(raw)
        opens_line, self._at_line_start = self._at_line_start, raw.endswith(("\n", ">"))
        plain = normalise(raw)
        if self._allowed:
            # Blanking the phrase, not excusing the sentence, keeps an allow-list from being a password.
            plain = self._allowed.sub(lambda phrase: " " * len(phrase[0]), plain)
        if not _WORD.search(plain):
            return Passage(raw, start, plain)
        before = self._previous
        if opens_line:
            was_in_item, self._in_item = self._in_item, bool(_LIST_ITEM.match(raw))
            if self._in_item:
                is_heading = before is not None and before.plain.endswith(":")
                before = self._lead_in = self._lead_in if was_in_item and not is_heading else before
        context = shortened(before.plain, CONTEXT_BYTES) if before else ""
        self._previous = Passage(raw, start, plain, context, self._sentences, has_words=True)
        self._sentences += 1
        return self._previous


def shortened(plain: str, most_bytes: int) -> str:
    """Its start and its end. Bytes, not characters, so that Chinese costs about as many tokens as English."""
    encoded = plain.encode()
    if len(encoded) <= most_bytes:
        return plain
    third = most_bytes // 3
    return f"{encoded[:third].decode(errors='ignore')} … {encoded[-2 * third :].decode(errors='ignore')}"


def read_passages(text: str) -> Iterator[Passage]:
    reader = PassageReader()
    yield from reader.feed(text)
    yield from reader.close()
