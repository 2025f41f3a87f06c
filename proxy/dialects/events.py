"""A stream's bytes as arrivals: what each event is, and how the stream ended. Never awaits."""

from dataclasses import dataclass
from enum import Enum, auto

from evenhand.proxy.dialects.codec import DONE, Piece, StreamCodec
from evenhand.proxy.dialects.failures import says_more
from evenhand.proxy.dialects.usage import added, holder_of_usage
from evenhand.proxy.wire.aliases import completion_id_in
from evenhand.proxy.wire.bodies import Json, encode, parse_reply
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.sse import Event, EventParser, EventTooLarge

MAX_CHOICES = 4096


class Kind(Enum):
    PIECES = auto()
    ASIDE = auto()  # It belongs to no choice and says nothing, as with usage.
    UNREADABLE = auto()
    END = auto()
    FAILURE = auto()


@dataclass(slots=True)
class Arrival:
    kind: Kind
    event: Event | None  # None at an end that no event marks.
    pieces: list[Piece]


class EventReader:
    def __init__(self, codec: StreamCodec, earlier_usage: Json | None = None) -> None:
        self._codec, self._earlier_usage, self._parser = codec, earlier_usage, EventParser()
        self._has_finished: dict[int, bool] = {}
        self.usage: Json = {}
        self.completion_id: str | None = None
        self.is_over = self.failed = False
        self.failure_says_more = False  # Its error holds text that nobody read.

    def feed(self, chunk: bytes) -> list[Arrival]:
        """An empty chunk ends the stream."""
        arrivals: list[Arrival] = []
        try:
            for event in self._parser.feed(chunk) if chunk else self._parser.close():
                if not self.is_over:
                    arrivals.append(self._arrival(event))
        except EventTooLarge as error:
            return [*arrivals, self.fail(ApiError(502, "upstream_too_large", f"The stream was ended: {error}."))]
        except ApiError as error:
            return [*arrivals, self.fail(error)]
        if not (chunk or self.is_over):
            arrivals.append(self._end())
        return arrivals

    def fail(self, error: ApiError) -> Arrival:
        self.is_over = self.failed = True
        return Arrival(Kind.FAILURE, self._codec.failure(error), [])

    def _end(self) -> Arrival:
        if not (self._has_finished and all(self._has_finished.values())):
            # A stream that merely stops looks like success to the client.
            return self.fail(ApiError(502, "upstream_failed", "The upstream's stream ended before the answer did."))
        self.is_over = True
        return Arrival(Kind.END, None, [])

    def _arrival(self, event: Event) -> Arrival:
        if b" " in event.name.strip():
            return Arrival(Kind.UNREADABLE, event, [])
        if event.data.strip() == DONE.data:
            self.is_over = True
            return Arrival(Kind.END, event, [])
        if not isinstance(body := parse_reply(event.data), dict):
            return Arrival(Kind.UNREADABLE, event, [])
        self.completion_id = self.completion_id or completion_id_in(body)
        if holder := holder_of_usage(body):
            self.usage |= {key: value for key, value in holder["usage"].items() if value is not None}
            if self._earlier_usage:
                holder["usage"] = added(holder["usage"], self._earlier_usage)
                event = Event(encode(body), event.name)
        pieces, error = self._codec.pieces(body, event), body.get("error") or body.get("type") == "error"
        if error and (not pieces or says_more({"error": error})):
            self.is_over = self.failed = True
            self.failure_says_more = says_more(body)
            return Arrival(Kind.FAILURE, event, [])
        if not pieces:
            return Arrival(Kind.ASIDE, event, [])
        for piece in pieces:
            if not 0 <= piece.index < MAX_CHOICES:
                return Arrival(Kind.UNREADABLE, event, [])
            self._has_finished[piece.index] = piece.finishes or self._has_finished.get(piece.index, False)
            self.failed = self.failed or piece.fails
        return Arrival(Kind.PIECES, event, pieces)
