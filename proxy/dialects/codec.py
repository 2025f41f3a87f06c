"""What the guard needs from an API's streams."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from evenhand.detectors.reading.turn import Data, ToolCall, Turn, Unchecked
from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.dialects.strays import RunningStrays
from evenhand.proxy.wire.bodies import Json, decoded
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

DONE = Event(b"[DONE]")


@dataclass(slots=True)
class Piece:
    """One choice's share of a stream's event."""

    body: Json
    event: Event | None  # The bytes as they came, if the event holds no other choice.
    index: int = 0
    part: Json = field(default_factory=dict)  # Within `body`.
    prose: dict[str, str] = field(default_factory=dict)  # Running text, by channel.
    pauses: Collection[str] = ()  # Channels that seem to have stopped, though their last sentence has no end.
    whole: Sequence[Turn] = ()  # What arrives complete, or is complete now.
    is_sealed: bool = False  # Part of something that can only go out complete.
    is_divisible: bool = True
    settles: bool = False  # All that came before is complete.
    finishes: bool = False  # The stream may end here without fault. Some servers say so on every chunk.
    fails: bool = False


class StreamCodec(ABC):
    """Reads one upstream stream, and writes what the official client accepts."""

    last_event: Event | None = None  # What ends a stream that the guard cut short.

    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        self.request, self.ending, self.is_second_try = request, ending, is_second_try
        self._collected: dict[tuple[int, str], list[str]] = {}
        self._grown: dict[int, dict[str, str | None]] = {}
        self.strays = RunningStrays()

    @abstractmethod
    def pieces(self, body: Json, event: Event) -> list[Piece]:
        """Empty for an event that belongs to no choice, and says nothing."""

    @abstractmethod
    def released(self, release: Release[Piece]) -> bytes: ...

    @abstractmethod
    def blocked(self, index: int, *, after_text: bool) -> bytes: ...

    @abstractmethod
    def is_spoken(self, channel: str) -> bool:
        """Whether the user would read this channel, as against reasoning."""

    def withheld_usage(self) -> bytes:
        return b""

    def failure(self, error: ApiError) -> Event:
        return Event(error.body, b"error")

    def turn(
        self, index: int, data: Iterable[Data] = (), calls: Iterable[ToolCall] = (), unread: Iterable[Unchecked] = ()
    ) -> Turn:
        return Turn("assistant", (), tuple(data), tuple(calls), self.request.question(index), tuple(unread))

    def collect(self, index: int, place: str, text: str, tool: str | None = "") -> None:
        """Part of a tool's arguments; or with no `tool`, of the transcript of a sound."""
        self._collected.setdefault((index, place), []).append(text)
        grown = self._grown.setdefault(index, {})
        grown[place] = grown.get(place) or tool

    def collected(self, index: int) -> list[Turn]:
        """Whatever has grown since the last call, from its start."""
        turns = []
        for place, tool in self._grown.pop(index, {}).items():
            text = "".join(self._collected[index, place])
            if tool is not None:
                turns.append(self.turn(index, calls=[ToolCall(place, tool, decoded(text))]))
            else:
                turns.append(self.turn(index, [Data(place, text)]) if text else self.turn(index, unread=["media"]))
        return turns

    def read_strays(self, piece: Piece, value: Mapping[str, object], read: Collection[str]) -> None:
        """Prose in a field that we do not know is held like any other, until the answer goes on without it."""
        strays, stopped = self.strays.added(piece.index, value, read, goes_on=bool(piece.prose))
        if strays:
            piece.prose, piece.is_divisible = piece.prose | strays, False
        if stopped:
            piece.pauses = (*piece.pauses, *stopped)
