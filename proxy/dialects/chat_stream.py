"""`/chat/completions`: reading a stream's chunks, and writing ones that the official client accepts."""

from dataclasses import dataclass
from typing import Any

from evenhand.proxy.bodies import Json, encode, readable
from evenhand.proxy.dialects.chat import (
    Ending,
    arguments_of,
    calls_in,
    inside,
    objects_in,
    prose_in,
    text_of,
    titles_in,
)
from evenhand.proxy.holdback import Release
from evenhand.proxy.sse import Event

DONE = Event(b"[DONE]")
MAX_CHOICES = 128

_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint")


@dataclass(frozen=True, slots=True)
class Piece:
    """One choice's share of a chunk."""

    chunk: Json
    choice: Json
    event: Event | None  # The bytes as they came, if the chunk holds no other choice.

    @property
    def index(self) -> int:
        index = self.choice.get("index")
        return index if isinstance(index, int) else 0

    @property
    def delta(self) -> Json:
        delta = self.choice.get("delta") or self.choice.get("message")
        return delta if isinstance(delta, dict) else {}

    @property
    def finishes(self) -> bool:
        return bool(self.choice.get("finish_reason"))

    @property
    def prose(self) -> dict[str, str]:
        return prose_in(self.delta, separator="")


def pieces_of(chunk: Json, event: Event) -> list[Piece]:
    choices = objects_in(chunk.get("choices"))
    if len(choices) == 1:
        return [Piece(chunk, choices[0], event)]
    without_usage = {key: value for key, value in chunk.items() if key != "usage"}
    return [Piece(chunk if choice is choices[-1] else without_usage, choice, None) for choice in choices]


class WholeTexts:
    """Collects what can only be judged complete: tool arguments, speech and citations."""

    def __init__(self) -> None:
        self._texts: dict[tuple[str, str], list[str]] = {}
        self._open_calls: dict[str, str] = {}

    def collect(self, delta: Json) -> bool:
        """Whether the delta must wait for the end of its choice."""
        calls = calls_in(delta)
        for call in calls:
            # Some servers leave out the index, or give every call index 0: a new id starts a new call.
            index = str(call.get("index") or 0)
            self._open_calls[index] = str(call.get("id") or self._open_calls.get(index, ""))
            self._texts.setdefault((index, self._open_calls[index]), []).append(arguments_of(call))
        if delta.get("audio"):
            self._texts.setdefault(("audio", ""), []).append(text_of(inside(delta, "audio", "transcript")))
        if titles := titles_in(delta):
            self._texts.setdefault(("titles", ""), []).extend(f"{title}\n" for title in titles)
        return bool(calls or titles or delta.get("audio"))

    def take(self) -> list[str]:
        texts, self._texts = self._texts, {}
        return [readable("".join(parts)) for parts in texts.values()]


class ChunkWriter:
    """Introduces choices in order and gives each one role, or the client's stream helper fails."""

    def __init__(self) -> None:
        self._introduced = 0
        self._given_a_role: set[int] = set()

    def released(self, release: Release[Piece]) -> bytes:
        piece, texts = release.piece, release.texts
        introductions, delta = self._introduce(piece, piece.index), piece.delta
        if not release.is_last:
            parts = {field: _like(delta[field], text) for field, text in (texts or {}).items() if text}
            return introductions + self._own_chunk(piece, piece.index, parts)
        self._introduced = max(self._introduced, piece.index + 1)
        repeats_role = "role" in delta and piece.index in self._given_a_role
        if delta.get("role"):
            self._given_a_role.add(piece.index)
        if piece.event and texts is None and not repeats_role:
            return introductions + piece.event.encode()
        choice = piece.choice
        if texts is not None or repeats_role:
            delta = {**delta, **{field: _like(delta[field], text) for field, text in (texts or {}).items()}}
            choice = {**choice, "delta": {key: v for key, v in delta.items() if not (key == "role" and repeats_role)}}
        return introductions + Event(encode({**piece.chunk, "choices": [choice]})).encode()

    def blocked(self, piece: Piece, ending: Ending, *, after_text: bool) -> bytes:
        notice = {"refusal": ending.notice} if ending.as_refusal else {"content": "\n\n" * after_text + ending.notice}
        return (
            self._introduce(piece, piece.index)
            + self._own_chunk(piece, piece.index, notice)
            + self._own_chunk(piece, piece.index, {}, "stop" if ending.as_refusal else "content_filter")
        )

    def _introduce(self, like: Piece, before: int) -> bytes:
        return b"".join(self._own_chunk(like, index, {}) for index in range(self._introduced, before))

    def _own_chunk(self, like: Piece, index: int, delta: Json, finish_reason: str | None = None) -> bytes:
        self._introduced = max(self._introduced, index + 1)
        if index not in self._given_a_role:
            self._given_a_role.add(index)
            delta = {"role": "assistant", **delta}
        return _chunk_like(like.chunk, choices=[{"index": index, "delta": delta, "finish_reason": finish_reason}])


def usage_chunk(chunk: Json) -> bytes:
    return _chunk_like(chunk, choices=[], usage=chunk["usage"])


def _chunk_like(chunk: Json, **fields: Any) -> bytes:
    envelope = {key: chunk[key] for key in _ENVELOPE if key in chunk}
    return Event(encode({**envelope, "object": "chat.completion.chunk", **fields})).encode()


def _like(original: Any, text: str) -> Any:
    """Text in the shape of the field that it came from: a string, or a list of one part."""
    if not (parts := objects_in(original)):
        return text
    key = next((key for key in ("summary", "refusal", "thinking") if parts[0].get(key)), "text")
    return [{**parts[0], key: text if isinstance(parts[0].get(key), str) else [{"type": "text", "text": text}]}]
