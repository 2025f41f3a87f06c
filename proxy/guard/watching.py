"""A stream that no verdict could stop: every event goes at once, and the text is judged when it has ended."""

from collections import defaultdict
from dataclasses import dataclass, field

from evenhand.detectors.reading.sentences import joined
from evenhand.detectors.reading.turn import Data, Text, Turn, Unchecked
from evenhand.proxy.dialects.codec import Piece, StreamCodec
from evenhand.proxy.dialects.events import Arrival, EventReader, Kind
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import MAX_HELD_BYTES


@dataclass(slots=True)
class _Heard:
    runs: dict[str, list[list[str]]] = field(default_factory=dict)  # By channel, the texts between its pauses.
    whole: list[Turn] = field(default_factory=list)
    unread: set[Unchecked] = field(default_factory=set)
    has_finished: bool = False


class StreamWatcher:
    def __init__(self, codec: StreamCodec) -> None:
        self._codec, self.events = codec, EventReader(codec)
        self._choices: dict[int, _Heard] = defaultdict(_Heard)
        self._size = 0

    def feed(self, chunk: bytes) -> bytes:
        return b"".join(map(self._relayed, self.events.feed(chunk)))

    def fail(self, error: ApiError) -> bytes:
        return self._relayed(self.events.fail(error))

    def turns(self) -> dict[int, Turn]:
        if self.events.failure_says_more:
            self._choices[0].unread.add("unreadable")
        if not (self._choices or self.events.is_over):
            self._choices[0].unread.add("interrupted")
        return {index: self._turn(index, heard) for index, heard in sorted(self._choices.items())}

    def _relayed(self, arrival: Arrival) -> bytes:
        if arrival.kind is Kind.UNREADABLE:
            self._choices[0].unread.add("unreadable")
        for piece in arrival.pieces:
            self._hear(piece, self._choices[piece.index])
        return arrival.event.encode() if arrival.event else b""

    def _hear(self, piece: Piece, heard: _Heard) -> None:
        heard.has_finished = heard.has_finished or piece.finishes
        self._size += len(piece.event.data) if piece.whole and piece.event else sum(map(len, piece.prose.values()))
        if self._size > MAX_HELD_BYTES:
            heard.unread.add("unreadable")
            return
        for channel in heard.runs.keys() & piece.pauses if piece.pauses else ():
            heard.runs[channel].append([])
        for channel, text in piece.prose.items():
            heard.runs.setdefault(channel, [[]])[-1].append(text)
        heard.whole += piece.whole

    def _turn(self, index: int, heard: _Heard) -> Turn:
        whole = [*heard.whole, *self._codec.collected(index)]
        texts = [
            Text(name, joined(map("".join, runs)), self._codec.is_spoken(name)) for name, runs in heard.runs.items()
        ]
        others = [each.text for turn in whole for each in turn.texts] + [each.value for t in whole for each in t.data]
        unread = heard.unread.union(*(turn.unread for turn in whole))
        if not (heard.has_finished or self.events.is_over):
            unread.add("interrupted")
        return Turn(
            "assistant",
            tuple(texts),
            tuple(Data(f"part[{at}]", each) for at, each in enumerate(others)),
            tuple(call for turn in whole for call in turn.calls),
            self._codec.request.question(index),
            tuple(unread),
        )
