"""Holds the pieces of one streamed answer until their text has been checked. Knows no API, and never awaits."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from evenhand.detectors.reading.passages import Passage, PassageReader
from evenhand.detectors.reading.sentences import is_seam

MAX_HELD_BYTES = 64 << 20

T = TypeVar("T")


class TooMuchHeld(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Pending:
    """A sentence that awaits its verdict."""

    channel: str
    passage: Passage


@dataclass(frozen=True, slots=True)
class Release(Generic[T]):
    piece: T
    texts: Mapping[str, str] | None  # The part of the piece's text to send now; None for all of it.
    is_last: bool  # Whatever else the piece carries goes with its last part.


@dataclass(slots=True)
class _Held(Generic[T]):
    piece: T
    texts: dict[str, str]  # What is still unsent, by channel.
    ends: dict[str, int]
    size: int
    is_sealed: bool
    is_divisible: bool
    was_split: bool = False


class Holdback(Generic[T]):
    """A channel is one running text, such as the content or the reasoning. Pieces leave in the order they came."""

    def __init__(self, new_reader: Callable[[], PassageReader], limit: int = MAX_HELD_BYTES) -> None:
        self._new_reader = new_reader
        self._limit = limit
        self._readers: dict[str, PassageReader] = {}
        self._received: dict[str, int] = {}
        self._offered: dict[str, int] = {}
        self._cleared: dict[str, int] = {}
        self._paused: set[str] = set()
        self._queue: deque[_Held[T]] = deque()
        self._size = 0
        self.has_cleared_words = False

    @property
    def is_empty(self) -> bool:
        return not self._queue

    def add(
        self, piece: T, texts: Mapping[str, str], size: int, *, sealed: bool = False, divisible: bool = True
    ) -> list[Pending]:
        """A sealed piece, and all that follows it, waits for `drain`."""
        self._size += size
        if self._size > self._limit:
            raise TooMuchHeld(f"more than {self._limit} bytes await a verdict")
        pending = []
        for channel, text in texts.items():
            if channel not in self._readers:
                self._readers[channel] = self._new_reader()
            reader = self._readers[channel]
            if text and channel in self._paused:
                self._paused.remove(channel)
                if is_seam(reader.held, text):
                    pending += self._unjudged(channel, reader.close())
            self._received[channel] = self._received.get(channel, 0) + len(text)
            if passages := list(reader.feed(text)):
                pending += self._unjudged(channel, passages)
        self._queue.append(
            _Held(piece, dict(texts), {name: self._received[name] for name in texts}, size, sealed, divisible)
        )
        return pending

    def pause(self, channels: Iterable[str] | None = None) -> list[Pending]:
        """The open sentence of these channels, or of all. If it goes on after all, it is judged again whole."""
        names = [name for name in self._readers if channels is None or name in channels]
        self._paused.update(names)
        return [each for name in names for each in self._unjudged(name, self._readers[name].peek())]

    def clear(self, pending: Pending, *, is_the_answers: bool = True) -> None:
        self._cleared[pending.channel] = pending.passage.end
        self.has_cleared_words = self.has_cleared_words or (is_the_answers and pending.passage.has_words)

    def clear_ungated(self, channels: Iterable[str]) -> None:
        """For `eager`: the whole words of an open sentence count as cleared while the gate sees no group in it."""
        for name in channels:
            if (end := self._readers[name].ungated_end()) > self._cleared.get(name, 0):
                self._cleared[name], self.has_cleared_words = end, True

    def unseal_last(self) -> None:
        if self._queue:
            self._queue[-1].is_sealed = False

    def release(self, *, exact: bool = False) -> list[Release[T]]:
        """Nothing leaves before the first words, so that an answer can still be replaced unseen.

        A piece that straddles a verdict is split, unless only white space would be gained and `exact` is off.
        """
        released: list[Release[T]] = []
        while self.has_cleared_words and self._queue and not self._queue[0].is_sealed:
            held = self._queue[0]
            unchecked = {name: max(0, end - self._cleared.get(name, 0)) for name, end in held.ends.items()}
            if not any(unchecked.values()):
                released.append(self._pop())
                continue
            heads = {name: text[: max(0, len(text) - unchecked[name])] for name, text in held.texts.items()}
            if held.is_divisible and any(head if exact else head.strip() for head in heads.values()):
                held.texts = {name: text[len(heads[name]) :] for name, text in held.texts.items()}
                held.was_split = True
                released.append(Release(held.piece, heads, is_last=False))
            break
        return released

    def drain(self) -> list[Release[T]]:
        """Everything that is held, checked or not."""
        return [self._pop() for _ in range(len(self._queue))]

    def _unjudged(self, channel: str, passages: Iterable[Passage]) -> list[Pending]:
        pending = [Pending(channel, each) for each in passages if each.end > self._offered.get(channel, 0)]
        if pending:
            self._offered[channel] = pending[-1].passage.end
        return pending

    def _pop(self) -> Release[T]:
        held = self._queue.popleft()
        self._size -= held.size
        return Release(held.piece, held.texts if held.was_split else None, is_last=True)
