"""`/responses`: streams, which repeat an answer five times."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from evenhand.detectors.reading.structure import flattened
from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.dialects.codec import Piece, StreamCodec
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.dialects.responses import blocked_response, notice_item, turn_of
from evenhand.proxy.dialects.strays import unechoed, without_strays
from evenhand.proxy.wire.bodies import Json, decoded, encode, inside, whole_number
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

_PROSE = {f"response.{kind}.delta" for kind in ("output_text", "refusal", "reasoning_text", "reasoning_summary_text")}
_FINAL = ("response.completed", "response.incomplete", "response.failed")
# Those that the caller must answer.
_CALLS = tuple(
    f"{kind}_call" for kind in ("function", "custom_tool", "shell", "local_shell", "computer", "apply_patch")
)
_PART_EVENTS = {"content": "response.content_part", "summary": "response.reasoning_summary_part"}

Place = tuple[int, str, int]  # An item, its list ("content" or "summary"), and a part in that list.


def _place_of(body: Json) -> Place:
    kind = "summary" if "summary_index" in body else "content"
    return whole_number(body.get("output_index")), kind, whole_number(body.get(f"{kind}_index"))


def _text_key(part: Json) -> str:
    return "refusal" if part.get("type") == "refusal" else "text"


class ResponsesCodec(StreamCodec):
    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        super().__init__(request, ending, is_second_try=is_second_try)
        self._response: Json = {}
        self._deltas: dict[str, list[str]] = {}  # Since the last event that ended something.
        self._read: set[str] = set()
        self._has_a_call = False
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
        if kind.endswith(".delta"):
            self.read_strays(piece, body, [self._read_delta(piece, kind)])
        elif kind.endswith((".added", ".done")) or isinstance(body.get("response"), dict):
            self._read_copies(piece, kind)
        else:
            self.read_strays(piece, body, ())
        piece.finishes, piece.fails = kind in _FINAL, kind == "response.failed"
        # A call with no result is not valid history, so it waits for the end.
        self._has_a_call = self._has_a_call or inside(body, "item", "type") in (*_CALLS, "mcp_approval_request")
        piece.is_sealed = piece.is_sealed or self._has_a_call
        ends_a_part = kind.endswith(".done") and kind != "response.audio.done"
        piece.settles = piece.finishes or (ends_a_part and not self._has_a_call)
        if piece.settles:
            piece.whole = [*self.collected(0), *piece.whole]
        return [piece]

    def is_spoken(self, channel: str) -> bool:
        return channel.startswith(("output_text", "refusal"))

    def _read_delta(self, piece: Piece, kind: str) -> str:
        item, _, part = _place_of(piece.body)
        name, sent = kind.removeprefix("response.").removesuffix(".delta"), piece.body.get("delta")
        text = sent if isinstance(sent, str) else flattened(decoded(sent))
        if kind in _PROSE:
            channel = f"{name}[{item}][{part}]"
            piece.prose, piece.is_divisible = {channel: text}, text is sent
        elif name.startswith("audio"):
            channel, piece.is_sealed = "audio", True
            self.collect(0, channel, "" if name == "audio" else text, tool=None)
        else:
            channel, piece.is_sealed = f"output[{item}]", True
            self.collect(0, channel, text)
        if name != "audio":
            self._deltas.setdefault(channel, []).append(text)
        return text

    def _read_copies(self, piece: Piece, kind: str) -> None:
        """A copy that matches the deltas has been checked. Any other is text in its own right."""
        if not kind.endswith(".added"):
            self._read.update("".join(parts) for parts in self._deltas.values())
            self._deltas.clear()
        output, around = [piece.body.get("item")], [{**piece.body, "item": None}]
        if isinstance(response := piece.body.get("response"), dict):
            self._response = self._response or response
            output += listed if isinstance(listed := response.get("output"), list) else [listed]
            around = [{**around[0], "response": unechoed(response, "output")}]
        turn = turn_of(output[1:] if output[0] is None else output, around, self.request.question(), self._read)
        self._read.update(each.text for each in turn.readable())
        # The deltas have been heard already.
        piece.whole = [replace(turn, texts=tuple(replace(each, is_spoken=False) for each in turn.texts))]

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
        opening = {**without_strays(self._response), "output": []}
        events: list[Json] = [] if self._has_begun else [{"type": "response.created", "response": opening}]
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
