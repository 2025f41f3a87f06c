"""`/responses`: streams, which repeat an answer five times."""

import secrets
from collections.abc import Iterator
from typing import Any

from evenhand.proxy.dialects.base import Ending, Piece, Request, StreamCodec
from evenhand.proxy.dialects.content import text_of, written_in
from evenhand.proxy.wire.bodies import Json, encode, inside, readable, whole_number
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

_PROSE = {f"response.{kind}.delta" for kind in ("output_text", "refusal", "reasoning_text", "reasoning_summary_text")}
_FINAL = ("response.completed", "response.incomplete", "response.failed")
_CALLS = ("function_call", "custom_tool_call")
_PART_EVENTS = {"content": "response.content_part", "summary": "response.reasoning_summary_part"}

Place = tuple[int, str, int]  # An item, its list ("content" or "summary"), and a part in that list.


def notice_item(ending: Ending, *, after_text: bool = False) -> Json:
    part: Json = {"type": "output_text", "text": "\n\n" * after_text + ending.notice, "annotations": []}
    if ending.as_refusal or ending.is_typed:
        part = {"type": "refusal", "refusal": ending.notice}
    identity = {"id": f"msg_{secrets.token_hex(12)}", "type": "message", "role": "assistant"}
    return {**identity, "status": "completed", "content": [part]}


def blocked_response(response: Json, output: list[Json], ending: Ending) -> Json:
    status, details = ("completed", None) if ending.as_refusal else ("incomplete", {"reason": "content_filter"})
    kept = {key: value for key, value in response.items() if key not in ("output_text", "output_messages")}
    return {**kept, "output": output, "status": status, "incomplete_details": details}


def _place_of(body: Json) -> Place:
    kind = "summary" if "summary_index" in body else "content"
    return whole_number(body.get("output_index")), kind, whole_number(body.get(f"{kind}_index"))


def _text_key(part: Json) -> str:
    return "refusal" if part.get("type") == "refusal" else "text"


class ResponsesCodec(StreamCodec):
    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request, ending)
        self._response: Json = {}
        self._deltas: dict[str, list[str]] = {}
        self._read: set[str] = set()
        # What the client has been told.
        self._has_begun = False
        self._sequence = -1
        self._items: dict[int, Json] = {}
        self._open_items: set[int] = set()
        self._parts: dict[Place, tuple[Json, list[str]]] = {}
        self._open_parts: set[Place] = set()

    def pieces(self, body: Json, event: Event) -> list[Piece]:
        kind, piece = str(body.get("type")), Piece(body, event)
        if kind == "error" or (body.get("error") and "type" not in body):
            return []
        if isinstance(body.get("response"), dict):
            self._response = self._response or body["response"]
        if kind.endswith(".delta"):
            channel, text = f"{kind} {_place_of(body)}", text_of(body.get("delta"))
            if kind in _PROSE:
                piece.prose = {channel: text}
                self._deltas.setdefault(channel, []).append(text)
            else:
                piece.is_sealed = True
                self.collect(0, channel, "" if kind == "response.audio.delta" else text or readable(body.get("delta")))
            return [piece]
        piece.finishes, piece.fails = kind in _FINAL, kind == "response.failed"
        piece.settles = kind.endswith(".done") and not kind.startswith("response.audio.done")
        piece.is_sealed = inside(body, "item", "type") in _CALLS
        # A copy that matches the deltas has been checked. Any other is text in its own right.
        if piece.settles or piece.finishes:
            self._read.update("".join(parts) for parts in self._deltas.values())
            self._deltas = {
                name: parts for name, parts in self._deltas.items() if not name.endswith(str(_place_of(body)))
            }
        copies = written_in([{**body, "response": None}, inside(body, "response", "output")])
        piece.whole = [text for text in dict.fromkeys(copies) if text and text not in self._read]
        self._read.update(piece.whole)
        return [piece]

    def is_spoken(self, channel: str) -> bool:
        return not channel.startswith("response.reasoning")

    def released(self, release: Release[Piece]) -> bytes:
        body, event = release.piece.body, release.piece.event
        if release.texts:
            body, event = {**body, "delta": "".join(release.texts.values())}, None
            if not release.is_last and "logprobs" in body:
                body["logprobs"] = []
        self._note(body)
        number = body.get("sequence_number")
        if event and not (isinstance(number, int) and number <= self._sequence):
            self._sequence = whole_number(number, self._sequence)
            return event.encode()
        return self._event(body)

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        events = [] if self._has_begun else [{"type": "response.created", "response": {**self._response, "output": []}}]
        for at in sorted(self._open_items):
            events += self._close(at)
        has_text = any(texts and part.get("type") == "output_text" for part, texts in self._parts.values())
        notice, at = notice_item(self.ending, after_text=has_text), max(self._items, default=-1) + 1
        (part,) = notice["content"]
        key, where = _text_key(part), {"item_id": notice["id"], "output_index": at, "content_index": 0}
        self._items[at], self._parts[at, "content", 0] = notice, (part, [part[key]])
        self._open_parts.add((at, "content", 0))
        opened = {**notice, "status": "in_progress", "content": []}
        events += [
            {"type": "response.output_item.added", "output_index": at, "item": opened},
            {"type": "response.content_part.added", **where, "part": {**part, key: ""}},
            {"type": f"response.{part['type']}.delta", **where, "delta": part[key], "logprobs": []},
            *self._close(at, "completed"),
        ]
        final = blocked_response(self._response, [item for _, item in sorted(self._items.items())], self.ending)
        return b"".join(map(self._event, [*events, {"type": f"response.{final['status']}", "response": final}]))

    def _close(self, at: int, status: str = "incomplete") -> Iterator[Json]:
        """Ends an item with only the text that was released."""
        item = {**self._items[at], "status": status}
        lists: dict[str, list[Json]] = {}
        for place, (part, texts) in sorted(self._parts.items(), key=lambda entry: entry[0]):
            # Half of a typed answer would fail the client's parser.
            if place[0] == at and not (self.ending.is_typed and part.get("type") == "output_text"):
                key, kind = _text_key(part), place[1]
                closed = {**part, key: "".join(texts)}
                lists.setdefault(kind, []).append(closed)
                if place in self._open_parts:
                    where: dict[str, Any] = {"item_id": item.get("id"), "output_index": at, f"{kind}_index": place[2]}
                    name = "reasoning_summary_text" if kind == "summary" else part.get("type")
                    yield {"type": f"response.{name}.done", **where, key: closed[key], "logprobs": []}
                    yield {"type": f"{_PART_EVENTS[kind]}.done", **where, "part": closed}
        self._items[at] = {**item, **lists}
        yield {"type": "response.output_item.done", "output_index": at, "item": self._items[at]}

    def _note(self, body: Json) -> None:
        kind, place = str(body.get("type")), _place_of(body)
        self._has_begun = True
        if kind in _PROSE and place in self._parts:
            self._parts[place][1].append(text_of(body.get("delta")))
        elif kind.startswith("response.output_item.") and isinstance(body.get("item"), dict):
            self._items[place[0]] = body["item"]
            (self._open_items.add if kind.endswith(".added") else self._open_items.discard)(place[0])
        elif kind.endswith("_part.added") and isinstance(part := body.get("part"), dict):
            self._parts[place] = part, [text for text in [text_of(part.get(_text_key(part)))] if text]
            self._open_parts.add(place)
        elif kind.endswith("_part.done"):
            self._open_parts.discard(place)

    def _event(self, body: Json) -> bytes:
        self._sequence = max(self._sequence + 1, whole_number(body.get("sequence_number")))
        return Event(encode({**body, "sequence_number": self._sequence}), encode(str(body.get("type")))[1:-1]).encode()
