"""The response stage, for a stream."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from dataclasses import dataclass, field

import httpx

from evenhand.policies.rules import Action
from evenhand.proxy.answer_stage import AnswerStage
from evenhand.proxy.bodies import Json, parse_reply
from evenhand.proxy.checker import Scan
from evenhand.proxy.dialects.chat import REASONING_FIELDS
from evenhand.proxy.dialects.chat_stream import (
    DONE,
    MAX_CHOICES,
    ChunkWriter,
    Piece,
    WholeTexts,
    pieces_of,
    usage_chunk,
)
from evenhand.proxy.errors import ApiError
from evenhand.proxy.holdback import Holdback, Pending, Release, TooMuchHeld
from evenhand.proxy.sse import Event, EventParser, EventTooLarge
from evenhand.proxy.tally import Tally
from evenhand.proxy.upstream import decoded_chunks

MAX_DEFERRED_EVENTS = 16


@dataclass(slots=True)
class _Choice:
    tally: Tally
    held: Holdback[Piece]
    last: Piece
    whole: WholeTexts = field(default_factory=WholeTexts)
    has_ended: bool = False
    has_spoken: bool = False
    is_blocked: bool = False


class _AskedAgain(Exception):
    def __init__(self, response: httpx.Response) -> None:
        self.response = response


class StreamGuard:
    def __init__(self, stage: AnswerStage) -> None:
        self._stage = stage
        file = stage.policy.file
        acts = any(rule.action >= Action.REWRITE and not rule.shadow for rule in stage.policy.rules["response"])
        self._mode = file.stream if acts or file.on_error == "block" else "observe"
        self._writer = ChunkWriter()
        self._out = bytearray()
        self._watching: set[asyncio.Task[None]] = set()
        self._attempt = 0
        self._has_asked = False
        self._begin_attempt()
        self.failed = False

    def _begin_attempt(self) -> None:
        self._attempt += 1
        self._choices: dict[int, _Choice] = {}
        self._deferred: list[Event] = []
        self._withheld_usage: Json | None = None
        self._closing: Event | None = None

    async def relay(self, response: httpx.Response) -> AsyncGenerator[bytes]:
        """Yields whole events only, so that a heartbeat can go between any two."""
        try:
            while True:
                try:
                    async for _ in self._read(response):
                        if self._out:
                            yield self._take()
                    for _, choice in sorted(self._choices.items()):
                        await self._settle(choice)
                    break
                except _AskedAgain as again:
                    await response.aclose()
                    response = again.response
                    self._begin_attempt()
            if self._watching:
                yield self._take()
                await asyncio.wait(self._watching)
            self._send_deferred()
            if self._withheld_usage and self._stage.request.wants_usage:
                self._out += usage_chunk(self._withheld_usage)
            yield self._take() + (self._closing.encode() if self._closing else b"")
        finally:
            for task in self._watching:
                task.cancel()

    def _take(self) -> bytes:
        out, self._out = bytes(self._out), bytearray()
        return out

    async def _read(self, response: httpx.Response) -> AsyncGenerator[None]:
        """Pauses whenever there may be something to send, and leaves the last event in `_closing`."""
        parser = EventParser()
        try:
            async for chunk in decoded_chunks(response):
                for event in parser.feed(chunk):
                    await self._on_event(event)
                    if self._closing:
                        return
                yield
            for event in parser.close():
                await self._on_event(event)
            if not self._closing and not (self._choices and all(c.has_ended for c in self._choices.values())):
                # A stream that merely stops looks like success to the client.
                raise ApiError(502, "upstream_failed", "The upstream's stream ended before the answer did.")
        except (EventTooLarge, TooMuchHeld) as error:
            self._fail(Event(ApiError(502, "upstream_too_large", f"The stream was ended: {error}.").body))
        except ApiError as error:
            self._fail(Event(error.body))

    def _fail(self, event: Event) -> None:
        self._closing, self.failed = event, True

    async def _on_event(self, event: Event) -> None:
        if event.data.strip() == DONE.data:
            self._closing = event
            return
        chunk = parse_reply(event.data.decode(errors="replace"))
        if not isinstance(chunk, dict):
            raise ApiError(502, "upstream_unreadable", "The upstream sent an event that is not a JSON object.")
        pieces = pieces_of(chunk, event)
        if chunk.get("error") and not any(piece.prose for piece in pieces):
            self._fail(event)
        elif not pieces:
            self._deferred.append(event)
            if chunk.get("usage"):
                self._withheld_usage = None
            is_idle = not self._choices or all(choice.has_ended for choice in self._choices.values())
            if is_idle or len(self._deferred) > MAX_DEFERRED_EVENTS or self._mode == "observe":
                self._send_deferred()
        else:
            if self._mode == "observe":
                self._out += event.encode()
            for piece in pieces:
                await self._on_piece(piece, len(event.data))
            # Hanging up stops the bill, unless the caller asked for the usage, which comes last.
            blocked = sum(choice.is_blocked for choice in self._choices.values())
            if blocked >= max(self._stage.request.choices, len(self._choices)) and not self._stage.request.wants_usage:
                self._closing = DONE

    def _send_deferred(self) -> None:
        self._out += b"".join(event.encode() for event in self._deferred)
        self._deferred.clear()

    async def _on_piece(self, piece: Piece, size: int) -> None:
        if not 0 <= piece.index < MAX_CHOICES:
            raise ApiError(502, "upstream_unreadable", f"The upstream sent a choice outside 0 to {MAX_CHOICES - 1}.")
        if (choice := self._choices.get(piece.index)) is None:
            tally = self._stage.new_tally(piece.index, self._attempt)
            choice = self._choices[piece.index] = _Choice(tally, Holdback(self._stage.policy.scanner.reader), piece)
        if not choice.is_blocked:
            choice.tally.unchecked.add("interrupted")  # Until it is settled.
            choice.last = piece if piece.chunk.get("id") else choice.last
            prose, sealed = piece.prose, choice.whole.collect(piece.delta)
            stopped_reasoning = (prose or sealed) and prose.keys().isdisjoint(REASONING_FIELDS)
            pending = choice.held.flush(REASONING_FIELDS) if stopped_reasoning else []
            pending += choice.held.add(piece, prose, size, sealed=sealed or piece.finishes or self._mode == "full")
            await self._judge_sentences(choice, pending)
            if piece.finishes or choice.has_ended:
                await self._settle(choice)
            elif self._mode == "observe":
                choice.held.drain()
            elif not choice.is_blocked:
                self._send(choice, choice.held.release())
        if choice.is_blocked and piece.chunk.get("usage"):
            self._withheld_usage = piece.chunk

    async def _settle(self, choice: _Choice) -> None:
        """The choice has no more text to come."""
        await self._judge_sentences(choice, choice.held.flush())
        checker = self._stage.checker
        for text in choice.whole.take():
            if not choice.is_blocked:
                await self._judge(choice, checker.text(text, "assistant", checker.deadline()))
        rest = choice.held.drain()
        if not choice.is_blocked and self._mode != "observe":
            self._send(choice, rest)
        choice.has_ended = True
        choice.tally.unchecked.discard("interrupted")

    async def _judge_sentences(self, choice: _Choice, sentences: list[Pending]) -> None:
        for sentence in sentences:
            if not choice.is_blocked:
                await self._judge(choice, self._stage.checker.passage(sentence.passage))
            if not choice.is_blocked:
                choice.held.clear(sentence)

    async def _judge(self, choice: _Choice, scanning: Awaitable[Scan]) -> None:
        tally = choice.tally
        if self._mode == "observe":
            task = asyncio.create_task(_watch(tally, scanning))
            self._watching.add(task)
            task.add_done_callback(self._watching.discard)
            return
        tally.add(await tally.timed(scanning))
        if tally.wanted >= Action.REWRITE:
            # What is sent must not depend on how the stream was cut, so everything cleared so far goes first.
            self._send(choice, choice.held.release(exact=True))
        if tally.wanted is Action.REWRITE and self._may_ask_again(choice):
            self._has_asked = True
            if response := await self._stage.ask_again(tally.decision):
                tally.action = Action.REWRITE
                tally.unchecked.discard("interrupted")
                raise _AskedAgain(response)
        tally.action = tally.fallback
        if tally.action is Action.BLOCK:
            self._out += self._writer.blocked(choice.last, self._stage.ending, after_text=choice.has_spoken)
            choice.is_blocked = choice.has_ended = True
            tally.unchecked.discard("interrupted")

    def _may_ask_again(self, choice: _Choice) -> bool:
        return not (self._has_asked or choice.has_spoken) and self._stage.request.choices == len(self._choices) == 1

    def _send(self, choice: _Choice, releases: list[Release[Piece]]) -> None:
        for release in releases:
            self._out += self._writer.released(release)
            choice.has_spoken = True


async def _watch(tally: Tally, scanning: Awaitable[Scan]) -> None:
    """The text has gone already, so the most that can be done is to log it."""
    try:
        tally.add(await tally.timed(scanning))
    except asyncio.CancelledError:
        tally.unchecked.add("interrupted")
        raise
    tally.action = min(tally.decision.action, Action.LOG)
