"""Anthropic's `/messages`: streams. What the caller has at a block must be valid as history."""

from evenhand.detectors.reading.sentences import is_seam
from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.dialects.codec import Piece, StreamCodec
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.dialects.messages import NO_ANSWER, STOPPED, THINKING, turn_of
from evenhand.proxy.dialects.strays import unechoed, without_strays
from evenhand.proxy.wire.bodies import Json, encode, inside, whole_number
from evenhand.proxy.wire.holdback import Release
from evenhand.proxy.wire.sse import Event

_PROSE_KEYS = {"text_delta": "text", "thinking_delta": "thinking"}


def _event(kind: str, **fields: object) -> bytes:
    return Event(encode({"type": kind, **fields}), kind.encode()).encode()


class MessagesCodec(StreamCodec):
    def __init__(self, request: Request, ending: Ending, *, is_second_try: bool = False) -> None:
        super().__init__(request, ending, is_second_try=is_second_try)
        self._message: Json = {}
        self._block = ""  # The type of the one that is being read.
        self._text_before: str | None = ""  # At the start of a text block, how the one before it ended.
        self._last_text = ""
        self._has_a_call = False
        # What the client has been told.
        self._has_begun = False
        self._blocks = 0
        self._open: set[int] = set()
        self._left_out: set[int] = set()
        self._blank: list[Release[Piece]] = []

    def pieces(self, body: Json, event: Event) -> list[Piece]:
        kind, piece = body.get("type"), Piece(body, event)
        if kind == "error":
            return []
        rest, read = body, [""]
        if kind == "message_start" and isinstance(body.get("message"), dict):
            self._message, rest = body["message"], {**body, "message": None}
            piece.whole = [turn_of(self._message.get("content"), self._message, self.request.question())]
        elif kind == "content_block_start" and isinstance(block := body.get("content_block"), dict):
            rest = {**body, "content_block": None}
            self._start_block(piece, block)
        elif kind == "content_block_delta" and isinstance(delta := body.get("delta"), dict):
            read = [self._read_delta(piece, delta)]
        elif kind == "message_delta" and isinstance(delta := body.get("delta"), dict):
            rest = {**body, "delta": unechoed(delta)}
        self.read_strays(piece, rest, read)
        # A call with no result is not valid history, so it waits for the end, or for its result if it runs upstream.
        stays_open = self._has_a_call or self._block == "text" or self._block.endswith("tool_use")
        piece.finishes = kind == "message_stop"
        piece.settles = piece.finishes or kind == "message_delta" or (kind == "content_block_stop" and not stays_open)
        if piece.settles:
            piece.whole = self.collected(0)
        return [piece]

    def is_spoken(self, channel: str) -> bool:
        return channel == "text"

    def released(self, release: Release[Piece]) -> bytes:
        """A text block opens only once it has words, since one that stays blank is not valid history."""
        body = release.piece.body
        words = "".join((release.texts or release.piece.prose).values()).strip()
        opens_text = inside(body, "content_block", "type") == "text"
        adds_nothing = body.get("type") in ("content_block_delta", "content_block_stop", "ping")
        if not words and (opens_text or (self._blank and adds_nothing)):
            self._blank.append(release)
            return b""
        waiting, self._blank = [*self._blank, release], []
        return b"".join(map(self._written, waiting))

    def blocked(self, index: int, *, after_text: bool) -> bytes:
        message = {**without_strays(self._message), "content": []}
        events = [] if self._has_begun else [_event("message_start", message=message)]
        events += [_event("content_block_stop", index=at) for at in sorted(self._open)]
        usage = {"output_tokens": whole_number(inside(self._message, "usage", "output_tokens"))}
        notice = self._text_block("\n\n" * bool(self._open) + self.ending.notice)
        return b"".join([*events, notice, _event("message_delta", delta=STOPPED, usage=usage), _event("message_stop")])

    def _text_block(self, text: str) -> bytes:
        at, self._blocks = self._blocks, self._blocks + 1
        return (
            _event("content_block_start", index=at, content_block={"type": "text", "text": ""})
            + _event("content_block_delta", index=at, delta={"type": "text_delta", "text": text})
            + _event("content_block_stop", index=at)
        )

    def _start_block(self, piece: Piece, block: Json) -> None:
        self._block = str(block.get("type"))
        self._has_a_call = self._has_a_call or self._block == "tool_use"
        # Thinking is valid only whole and signed.
        piece.is_sealed = self._block in THINKING or self._block.endswith("tool_use")
        if self._block == "text":
            self._text_before, piece.is_divisible = self._last_text, False
            if isinstance(block.get("text"), str):
                self._read_text(piece, block["text"])
                block = {**block, "text": ""}
        else:
            piece.pauses = ("text",)
        if self._block.endswith("tool_use"):
            self.collect(0, _place_of(piece), "", text_of(block.get("name")))
        piece.whole = [turn_of([block], {}, self.request.question())]

    def _read_delta(self, piece: Piece, delta: Json) -> str:
        key = _PROSE_KEYS.get(str(delta.get("type")))
        text = text_of(delta.get(key or "partial_json"))
        if key == "text":
            self._read_text(piece, text)
        elif key:
            piece.prose = {key: text}
        elif text:
            piece.is_sealed = True
            self.collect(0, _place_of(piece), text)
        return text

    def _read_text(self, piece: Piece, text: str) -> None:
        if text:
            piece.pauses = ("text",) if is_seam(self._text_before or "", text) else ()
            piece.prose, self._text_before, self._last_text = {"text": text}, None, text

    def _written(self, release: Release[Piece]) -> bytes:
        piece = release.piece
        kind, index = piece.body.get("type"), whole_number(piece.body.get("index"))
        self._has_begun = self._has_begun or kind == "message_start"
        # A second try's thinking is signed for a prompt that the caller will never send.
        if self.is_second_try and inside(piece.body, "content_block", "type") in THINKING:
            self._left_out.add(index)
        if "index" not in piece.body:
            is_left_empty = kind == "message_delta" and self._left_out and not self._blocks
            filler = self._text_block(NO_ANSWER[0]["text"]) if is_left_empty else b""
            return filler + (piece.event.encode() if piece.event else b"")
        if index in self._left_out:
            return b""
        at = index - sum(each < index for each in self._left_out)
        if kind == "content_block_start":
            self._blocks = max(self._blocks, at + 1)
            self._open.add(at)
        elif kind == "content_block_stop":
            self._open.discard(at)
        if release.texts:
            return _event("content_block_delta", index=at, delta={**piece.body["delta"], **release.texts})
        if piece.event and at == index:
            return piece.event.encode()
        return Event(encode({**piece.body, "index": at}), piece.event.name if piece.event else b"").encode()


def _place_of(piece: Piece) -> str:
    return f"content[{whole_number(piece.body.get('index'))}]"
