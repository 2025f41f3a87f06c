"""`/chat/completions`: streams."""

from abc import abstractmethod
from typing import Any

from evenhand.proxy.dialects.base import DONE, Ending, Piece, Request, StreamCodec
from evenhand.proxy.dialects.chat_fields import (
    REASONING_FIELDS,
    arguments_of,
    calls_in,
    prose_in,
    titles_in,
    transcript_in,
)
from evenhand.proxy.wire.bodies import Json, encode, objects_in, whole_number
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

_ENVELOPE = ("id", "created", "model", "system_fingerprint")


class ChunkCodec(StreamCodec):
    """A stream of chunks with `choices`, which chat and legacy completions share."""

    last_event = DONE
    kind: str

    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request, ending)
        self._latest: Json = {}
        self._unsent_usage: Json | None = None

    @abstractmethod
    def read(self, piece: Piece) -> None:
        """Fills in the piece's text."""

    def pieces(self, body: Json, event: Event) -> list[Piece]:
        choices = objects_in(body.get("choices"))
        if body.get("id"):  # Azure's filter chunks have none.
            self._latest = body
        if body.get("usage"):
            self._unsent_usage = body["usage"] if choices else None
        pieces = []
        for choice in choices:
            own = body if choice is choices[-1] else {key: value for key, value in body.items() if key != "usage"}
            piece = Piece(own, event if len(choices) == 1 else None, whole_number(choice.get("index")), choice)
            piece.finishes, piece.fails = bool(choice.get("finish_reason")), bool(body.get("error"))
            self.read(piece)
            pieces.append(piece)
        return pieces

    def withheld_usage(self) -> bytes:
        return self.chunk(choices=[], usage=self._unsent_usage) if self._unsent_usage else b""

    def failure(self, error: ApiError) -> Event:
        return Event(error.body)

    def chunk(self, **fields: Any) -> bytes:
        envelope = {key: self._latest[key] for key in _ENVELOPE if key in self._latest}
        return Event(encode({**envelope, "object": self.kind, **fields})).encode()

    def passed(self, piece: Piece, choice: Json) -> bytes:
        if piece.body.get("usage") is self._unsent_usage:
            self._unsent_usage = None
        is_unchanged = piece.event is not None and choice is piece.part
        return (
            piece.event if piece.event and is_unchanged else Event(encode({**piece.body, "choices": [choice]}))
        ).encode()


class ChatCodec(ChunkCodec):
    """Introduces choices in order and gives each one role, or the client's stream helper fails."""

    kind = "chat.completion.chunk"

    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request, ending)
        self._introduced = 0
        self._given_a_role: set[int] = set()
        self._open_calls: dict[str, str] = {}
        self._reasoning: set[int] = set()

    def read(self, piece: Piece) -> None:
        delta = _delta_of(piece)
        piece.prose = prose_in(delta, separator="")
        piece.is_divisible = not any(len(objects_in(delta[name])) > 1 for name in piece.prose)
        if len(delta) > len(piece.prose):
            self._read_the_rest(piece, delta)
        if not piece.prose.keys().isdisjoint(REASONING_FIELDS):
            self._reasoning.add(piece.index)
        elif piece.index in self._reasoning and (piece.prose or piece.is_sealed):
            self._reasoning.remove(piece.index)
            piece.closes = REASONING_FIELDS

    def is_spoken(self, channel: str) -> bool:
        return channel not in REASONING_FIELDS

    def _read_the_rest(self, piece: Piece, delta: Json) -> None:
        for call in calls_in(delta):
            # Some servers leave out the index, or give every call index 0: a new id starts a new call.
            place = f"{piece.index} {call.get('index') or 0}"
            self._open_calls[place] = str(call.get("id") or self._open_calls.get(place, ""))
            self.collect(piece.index, f"{place} {self._open_calls[place]}", arguments_of(call))
            piece.is_sealed = True
        if delta.get("audio"):
            self.collect(piece.index, "audio", transcript_in(delta))
            piece.is_sealed = True
        piece.whole = titles_in(delta)

    def released(self, release: Release[Piece]) -> bytes:
        piece, texts = release.piece, release.texts
        introductions, delta = self._introduce(piece.index), _delta_of(piece)
        parts = {field: _like(delta[field], text) for field, text in texts.items()} if texts else {}
        if not release.is_last:
            return introductions + self._own_chunk(piece.index, {field: part for field, part in parts.items() if part})
        self._introduced = max(self._introduced, piece.index + 1)
        repeats_role = bool(delta.get("role")) and piece.index in self._given_a_role
        if delta.get("role"):
            self._given_a_role.add(piece.index)
        if not (parts or repeats_role):
            return introductions + self.passed(piece, piece.part)
        delta = {key: value for key, value in {**delta, **parts}.items() if not (key == "role" and repeats_role)}
        return introductions + self.passed(piece, {**piece.part, "delta": delta})

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        notice, as_refusal = self.ending.notice, self.ending.as_refusal
        return (
            self._introduce(index)
            + self._own_chunk(index, {"refusal": notice} if as_refusal else {"content": "\n\n" * after_text + notice})
            + self._own_chunk(index, {}, "stop" if as_refusal else "content_filter")
        )

    def _introduce(self, before: int) -> bytes:
        return b"".join([self._own_chunk(index, {}) for index in range(self._introduced, before)])

    def _own_chunk(self, index: int, delta: Json, finish_reason: str | None = None) -> bytes:
        self._introduced = max(self._introduced, index + 1)
        if index not in self._given_a_role:
            self._given_a_role.add(index)
            delta = {"role": "assistant", **delta}
        return self.chunk(choices=[{"index": index, "delta": delta, "finish_reason": finish_reason}])


def _delta_of(piece: Piece) -> Json:
    delta = piece.part.get("delta") or piece.part.get("message")
    return delta if isinstance(delta, dict) else {}


def _like(original: Any, text: str) -> Any:
    """Text in the shape of the field that it came from: a string, or a list of one part."""
    if not (parts := objects_in(original)):
        return text
    key = next((key for key in ("summary", "refusal", "thinking") if parts[0].get(key)), "text")
    return [{**parts[0], key: text if isinstance(parts[0].get(key), str) else [{"type": "text", "text": text}]}]
