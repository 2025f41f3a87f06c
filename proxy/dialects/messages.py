"""Anthropic's `/messages`."""

from collections.abc import Iterator
from itertools import groupby

from evenhand.proxy.dialects.base import Dialect, Ending, Piece, PromptText, Request, StreamCodec
from evenhand.proxy.dialects.content import descriptions, text_of, written_in
from evenhand.proxy.dialects.conversation import REMOVED, Conversation
from evenhand.proxy.wire.bodies import Json, encode, inside, objects_in, readable, whole_number
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

_STOPPED = {"stop_reason": "refusal", "stop_sequence": None}


class MessagesRequest(Conversation):
    def __init__(self, body: Json) -> None:
        super().__init__(body)
        self.is_typed = bool(body.get("output_format") or inside(body, "output_config", "format"))
        # Tools that run upstream may have acted already.
        acts = any(tool.get("type") not in (None, "custom") for tool in objects_in(body.get("tools")))
        self.may_be_repeated = not (acts or body.get("mcp_servers"))

    def text_in(self, turn: Json) -> str:
        if not isinstance(turn.get("content"), list):
            return text_of(turn.get("content"))
        return "\n".join(filter(None, map(_block_text, objects_in(turn["content"]))))

    def emptied(self, turn: Json) -> Json:
        """A tool's result must stay, to answer its call."""
        results = [block for block in objects_in(turn.get("content")) if block.get("type") == "tool_result"]
        return {**turn, "content": [{**block, "content": REMOVED} for block in results] or REMOVED}

    def other_texts(self) -> Iterator[PromptText]:
        yield PromptText(text_of(self.body.get("system")), "standing")
        yield PromptText("\n".join(descriptions([self.body.get("tools"), self.body.get("output_config")])), "standing")


def _block_text(block: Json) -> str:
    source = block.get("source")
    if inside(source, "type") in ("text", "content"):
        return text_of(inside(source, "data") or inside(source, "content"))
    text = text_of([block])
    return readable(text) if block.get("type") == "tool_result" else text or readable(block.get("input"))


def _written(blocks: object) -> list[str]:
    """Adjacent text blocks are one text, since a citation cuts a sentence in two."""
    own = [block for block in objects_in(blocks) if not str(block.get("type")).endswith("tool_result")]
    texts: list[str] = []
    for is_text, run in groupby(own, key=lambda block: block.get("type") == "text"):
        adjacent = list(run)
        texts += [text_of(adjacent, separator="")] if is_text else written_in(adjacent)
    return texts


def _event(kind: str, **fields: object) -> bytes:
    return Event(encode({"type": kind, **fields}), kind.encode()).encode()


class MessagesCodec(StreamCodec):
    def __init__(self, request: Request, ending: Ending) -> None:
        super().__init__(request, ending)
        self._message: Json = {}
        self._has_begun = self._is_in_text = False
        self._blocks = 0
        self._open: set[int] = set()

    def pieces(self, body: Json, event: Event) -> list[Piece]:
        kind, at, piece = body.get("type"), whole_number(body.get("index")), Piece(body, event)
        if kind == "error":
            return []
        if kind == "message_start" and isinstance(body.get("message"), dict):
            self._message = body["message"]
            piece.whole = _written(self._message.get("content"))
        elif kind == "content_block_start":
            piece.whole = _written([body.get("content_block")])
            piece.is_sealed = str(inside(body, "content_block", "type")).endswith("tool_use")
            self._is_in_text = inside(body, "content_block", "type") == "text"
            piece.closes = () if self._is_in_text else ("text",)
        elif kind == "content_block_delta" and isinstance(delta := body.get("delta"), dict):
            key = {"text_delta": "text", "thinking_delta": "thinking"}.get(str(delta.get("type")))
            if key:
                piece.part, piece.prose = {"key": key}, {key: text_of(delta.get(key))}
            elif delta.get("type") not in ("signature_delta", "citations_delta"):
                piece.is_sealed = True
                self.collect(0, str(at), "".join(written_in(delta)))
        piece.settles = kind == "message_delta" or (kind == "content_block_stop" and not self._is_in_text)
        piece.finishes = kind == "message_stop"
        return [piece]

    def is_spoken(self, channel: str) -> bool:
        return channel != "thinking"

    def released(self, release: Release[Piece]) -> bytes:
        piece = release.piece
        kind, at = piece.body.get("type"), whole_number(piece.body.get("index"))
        self._has_begun = self._has_begun or kind == "message_start"
        if kind == "content_block_start":
            self._blocks = max(self._blocks, at + 1)
            self._open.add(at)
        elif kind == "content_block_stop":
            self._open.discard(at)
        if release.texts:
            delta = {**piece.body["delta"], piece.part["key"]: "".join(release.texts.values())}
            return _event("content_block_delta", index=at, delta=delta)
        return piece.event.encode() if piece.event else b""

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        events = [] if self._has_begun else [_event("message_start", message={**self._message, "content": []})]
        events += [_event("content_block_stop", index=at) for at in sorted(self._open)]
        notice = {"type": "text_delta", "text": "\n\n" * after_text + self.ending.notice}
        if not self.ending.is_typed:
            events += [
                _event("content_block_start", index=self._blocks, content_block={"type": "text", "text": ""}),
                _event("content_block_delta", index=self._blocks, delta=notice),
                _event("content_block_stop", index=self._blocks),
            ]
        usage = {"output_tokens": whole_number(inside(self._message, "usage", "output_tokens"))}
        return b"".join([*events, _event("message_delta", delta=_STOPPED, usage=usage), _event("message_stop")])


class Messages(Dialect):
    request = MessagesRequest
    codec = MessagesCodec

    def choices(self, answer: Json) -> list[Json] | None:
        return [answer] if isinstance(answer.get("content"), list) else None

    def texts(self, choice: Json) -> list[str]:
        return _written(choice["content"])

    def spoken(self, choice: Json) -> str:
        return text_of([block for block in objects_in(choice["content"]) if block.get("type") == "text"], "")

    def blocked(self, choice: Json, ending: Ending) -> Json:
        return {**choice, **_STOPPED, "content": [] if ending.is_typed else [{"type": "text", "text": ending.notice}]}
