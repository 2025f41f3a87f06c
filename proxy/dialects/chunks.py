"""A stream of chunks with `choices`, which chat and legacy completions share."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Any

from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.dialects.codec import DONE, Piece, StreamCodec
from evenhand.proxy.dialects.strays import has_only_labels, unechoed, without_strays
from evenhand.proxy.wire.bodies import Json, encode, objects_in, whole_number
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.sse import Event

_ENVELOPE = ("id", "created", "model", "system_fingerprint")


class ChunkCodec(StreamCodec):
    last_event = DONE
    kind: str

    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        super().__init__(request, ending, is_second_try=is_second_try)
        self._latest: Json = {}
        self._unsent_usage: Json | None = None

    @abstractmethod
    def read(self, piece: Piece) -> Collection[str]:
        """Fills in the piece's text, and returns the strings that it came from."""

    def pieces(self, body: Json, event: Event) -> list[Piece]:
        choices = objects_in(body.get("choices"))
        if body.get("id"):  # Azure's filter chunks have none.
            self._latest = body
        if body.get("usage"):
            self._unsent_usage = body["usage"] if choices else None
        if not choices:
            return [] if body.get("error") else self._choiceless(body, event)
        pieces = []
        for choice in choices:
            own = body if choice is choices[-1] else {key: body[key] for key in (*_ENVELOPE, "object") if key in body}
            piece = Piece(own, event if len(body["choices"]) == 1 else None, part=choice)
            piece.index = whole_number(choice.get("index"))
            piece.finishes, piece.fails = bool(choice.get("finish_reason")), bool(body.get("error"))
            read = self.read(piece)
            if not (self._is_plain(piece) and has_only_labels(own, "choices") and has_only_labels(choice, "delta")):
                self.read_strays(piece, {**unechoed(own, "error"), "choices": choice}, read)
            pieces.append(piece)
        return pieces

    def withheld_usage(self) -> bytes:
        return self.chunk(choices=[], usage=self._unsent_usage) if self._unsent_usage else b""

    def failure(self, error: ApiError) -> Event:
        return Event(error.body)

    def chunk(self, **fields: Any) -> bytes:
        envelope = without_strays({key: self._latest[key] for key in _ENVELOPE if key in self._latest})
        return Event(encode({**envelope, "object": self.kind, **fields})).encode()

    def passed(self, piece: Piece, choice: Json) -> bytes:
        if piece.body.get("usage") is self._unsent_usage:
            self._unsent_usage = None
        if piece.event and choice is piece.part:
            return piece.event.encode()
        return Event(encode({**piece.body, "choices": [choice]})).encode()

    def _is_plain(self, piece: Piece) -> bool:
        """Nearly every chunk is, and need not be searched."""
        delta = piece.part.get("delta")
        is_words = type(delta) is dict and len(delta) == 1 and type(delta.get("content")) is str
        return is_words and not self.strays.is_open(piece.index)

    def _choiceless(self, body: Json, event: Event) -> list[Piece]:
        self.read_strays(piece := Piece(body, event), unechoed(body), ())
        if piece.prose and body.get("usage"):
            self._unsent_usage = body["usage"]
        is_foreign = "choices" not in body and not body.get("usage")  # It keeps its place among the rest.
        return [piece] if piece.prose or is_foreign else []
