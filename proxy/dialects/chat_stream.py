"""`/chat/completions`: streams."""

from collections.abc import Collection
from typing import Any

from evenhand.detectors.reading.sentences import joined
from evenhand.proxy.dialects import chat_fields
from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.dialects.chat_fields import REASONING_FIELDS, SPOKEN_FIELDS, arguments_of, calls_in, name_of
from evenhand.proxy.dialects.chunks import ChunkCodec
from evenhand.proxy.dialects.codec import Piece
from evenhand.proxy.wire.bodies import Json, objects_in, whole_number
from evenhand.proxy.wire.holdback import Release


class _OpenCall:
    """Some servers leave out the index, or give every call index 0: a new id starts a new call."""

    def __init__(self, place: str) -> None:
        self.place, self.id, self.may_end = place, "", True


class ChatCodec(ChunkCodec):
    """Introduces choices in order and gives each one role, or the client's stream helper fails."""

    kind = "chat.completion.chunk"

    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        super().__init__(request, ending, is_second_try=is_second_try)
        self._introduced = self._calls = 0
        self._given_a_role: set[int] = set()
        self._open_calls: dict[tuple[int, int], _OpenCall] = {}
        self._reasoning: set[int] = set()
        self._needs_reasoning_content = False

    def read(self, piece: Piece) -> Collection[str]:
        delta = _delta_of(piece)
        if len(delta) == 1 and type(text := delta.get("content")) is str and not self._reasoning:
            piece.prose = {"content": text} if text else {}
            return (text,)
        prose = chat_fields.prose_in(delta)
        read = [part for parts in prose.values() for part in parts]
        piece.prose = {name: joined(parts) for name, parts in prose.items()}
        piece.is_divisible = all(
            isinstance(delta[name], str) or len(objects_in(delta[name])) == 1 == len(parts)
            for name, parts in prose.items()
        )
        if len(delta) > len(prose) or not isinstance(delta.get("content"), str):
            read += self._read_the_rest(piece, delta)
        if not prose.keys().isdisjoint(REASONING_FIELDS):
            self._reasoning.add(piece.index)
        elif piece.index in self._reasoning and (prose or piece.is_sealed):
            self._reasoning.remove(piece.index)
            piece.pauses = REASONING_FIELDS
        return read

    def is_spoken(self, channel: str) -> bool:
        return channel in SPOKEN_FIELDS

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
        delta = {"refusal": notice} if as_refusal else {"content": "\n\n" * after_text + notice}
        if self._needs_reasoning_content:
            delta["reasoning_content"] = ""  # DeepSeek refuses history that lacks the field.
        reason = "stop" if as_refusal else "content_filter"
        return self._introduce(index) + self._own_chunk(index, delta) + self._own_chunk(index, {}, reason)

    def _read_the_rest(self, piece: Piece, delta: Json) -> list[str]:
        self._needs_reasoning_content = self._needs_reasoning_content or "reasoning_content" in delta
        calls, transcript = calls_in(delta), chat_fields.transcript_in(delta)
        for call in calls:
            self.collect(piece.index, self._place_of(piece.index, call), arguments_of(call), name_of(call))
        if delta.get("audio"):
            self.collect(piece.index, "audio", transcript, tool=None)
        if chat_fields.shows_pictures(delta):
            piece.whole = [self.turn(piece.index, unread=["media"])]
        piece.is_sealed = bool(calls or delta.get("audio"))
        return [*map(arguments_of, calls), transcript]

    def _place_of(self, index: int, call: Json) -> str:
        slot, given = (index, whole_number(call.get("index"))), str(call.get("id") or "")
        current = self._open_calls.get(slot)
        if current is None or (given and given != current.id and current.may_end):
            current = self._open_calls[slot] = _OpenCall(f"tool_calls[{self._calls}]")
            self._calls += 1
        current.id = given or current.id
        if arguments := arguments_of(call).rstrip():
            current.may_end = arguments.endswith("}")
        return current.place

    def _introduce(self, before: int) -> bytes:
        return b"".join([self._own_chunk(index, {}) for index in range(self._introduced, before)])

    def _own_chunk(self, index: int, delta: Json, finish_reason: str | None = None) -> bytes:
        self._introduced = max(self._introduced, index + 1)
        if index not in self._given_a_role:
            self._given_a_role.add(index)
            delta = {"role": "assistant", **delta}
        return self.chunk(choices=[{"index": index, "delta": delta, "finish_reason": finish_reason}])


def _delta_of(piece: Piece) -> Json:
    """A `message` beside it is not what clients add up, so it is read as a stray and left where it is."""
    delta = piece.part.get("delta")
    return delta if isinstance(delta, dict) else {}


def _like(original: Any, text: str) -> Any:
    """Text in the shape of the field that it came from: a string, or a list of one part."""
    if not (parts := objects_in(original)):
        return text
    key = next((key for key in ("summary", "refusal", "thinking", "content") if parts[0].get(key)), "text")
    return [{**parts[0], key: text if isinstance(parts[0].get(key), str) else [{"type": "text", "text": text}]}]
