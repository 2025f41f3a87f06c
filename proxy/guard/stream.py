"""The response stage, for a stream."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial

import httpx

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action
from evenhand.proxy.dialects.base import DONE, Piece, body_of
from evenhand.proxy.guard.answer import AnswerStage
from evenhand.proxy.judging.queue import Scan
from evenhand.proxy.judging.tally import Tally
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.holdback import Holdback, Pending, Release, TooMuchHeld
from evenhand.proxy.wire.sse import Event, EventParser, EventTooLarge
from evenhand.proxy.wire.upstream import decoded_chunks

MAX_CHOICES = 4096
MAX_DEFERRED_EVENTS = 16


@dataclass(slots=True)
class _Choice:
    index: int
    tally: Tally
    held: Holdback[Piece]
    has_ended: bool = False
    has_spoken: bool = False
    is_blocked: bool = False


class _AskedAgain(Exception):
    def __init__(self, response: httpx.Response) -> None:
        self.response = response


def _mode(policy: Policy) -> str:
    file = policy.file
    if file.on_error != "block" and all(
        rule.shadow or rule.action < Action.REWRITE for rule in policy.rules["response"]
    ):
        return "observe"  # No verdict could stop anything, so nothing is worth holding.
    # The gate cannot tell where a policy's own patterns and detectors will fire.
    return "sentence" if file.stream == "eager" and (file.patterns or file.detectors) else file.stream


class StreamGuard:
    def __init__(self, stage: AnswerStage) -> None:
        self._stage, self._mode = stage, _mode(stage.policy)
        self._out = bytearray()
        self._watching: dict[asyncio.Task[None], Tally] = {}
        self._attempt = 0
        self._has_asked = False
        self._begin_attempt()

    def _begin_attempt(self) -> None:
        self._attempt += 1
        self._codec = self._stage.dialect.codec(self._stage.request, self._stage.ending)
        self._choices: dict[int, _Choice] = {}
        self._deferred: list[Event] = []
        self._closing: Event | None = None
        self._blocked = 0
        self._is_over = self.failed = False

    async def relay(self, response: httpx.Response) -> AsyncGenerator[bytes]:
        """Yields whole events only, so that a heartbeat can go between any two."""
        try:
            while True:
                try:
                    async for _ in self._read(response):
                        yield self._take()
                    for _, choice in sorted(self._choices.items()):
                        if not choice.has_ended:
                            await self._settle(choice, is_final=True)
                    break
                except _AskedAgain as again:
                    await response.aclose()
                    response = again.response
                    self._begin_attempt()
            if self._watching:
                yield self._take()
                await asyncio.wait(self._watching)
            self._send_deferred()
            if self._blocked and self._stage.request.wants_usage:
                self._out += self._codec.withheld_usage()
            yield self._take() + (self._closing.encode() if self._closing else b"")
        finally:
            for task in self._watching:
                task.cancel()

    def note_unfinished_checks(self) -> None:
        for task, tally in self._watching.items():
            if not task.done() or task.cancelled():
                tally.unchecked.add("interrupted")

    def _take(self) -> bytes:
        out, self._out = bytes(self._out), bytearray()
        return out

    async def _read(self, response: httpx.Response) -> AsyncGenerator[None]:
        """Pauses whenever there is something to send, and leaves the last event in `_closing`."""
        parser = EventParser()
        try:
            async for chunk in decoded_chunks(response):
                for event in parser.feed(chunk):
                    await self._on_event(event)
                    if self._is_over:
                        return
                if self._out:
                    yield
            for event in parser.close():
                await self._on_event(event)
            if not self._is_over and not (self._choices and all(c.has_ended for c in self._choices.values())):
                # A stream that merely stops looks like success to the client.
                raise ApiError(502, "upstream_failed", "The upstream's stream ended before the answer did.")
        except (EventTooLarge, TooMuchHeld) as error:
            self._fail(self._codec.failure(ApiError(502, "upstream_too_large", f"The stream was ended: {error}.")))
        except ApiError as error:
            self._fail(self._codec.failure(error))

    def _fail(self, event: Event) -> None:
        self._closing, self._is_over, self.failed = event, True, True

    async def _on_event(self, event: Event) -> None:
        if event.data.strip() == DONE.data:
            self._closing, self._is_over = event, True
            return
        try:
            body = body_of(event)
        except ApiError:
            if self._mode != "observe":
                raise
            self._out += event.encode()
            (self._choices.get(0) or self._new_choice(0)).tally.unchecked.add("unreadable")
            return
        if pieces := self._codec.pieces(body, event):
            if self._mode == "observe":
                self._out += event.encode()
            for piece in pieces:
                await self._on_piece(piece, len(event.data))
            # Hanging up stops the bill, unless the caller asked for the usage, which comes last.
            if (
                self._blocked >= max(self._stage.request.choices, len(self._choices))
                and not self._stage.request.wants_usage
            ):
                self._closing, self._is_over = self._codec.last_event, True
        elif body.get("error") or body.get("type") == "error":
            self._fail(event)
        else:
            self._deferred.append(event)
            is_idle = all(choice.has_ended for choice in self._choices.values())
            if is_idle or len(self._deferred) > MAX_DEFERRED_EVENTS or self._mode == "observe":
                self._send_deferred()

    def _send_deferred(self) -> None:
        self._out += b"".join(event.encode() for event in self._deferred)
        self._deferred.clear()

    async def _on_piece(self, piece: Piece, size: int) -> None:
        choice = self._choices.get(piece.index) or self._new_choice(piece.index)
        self.failed = self.failed or piece.fails
        if choice.is_blocked:
            return
        pending = choice.held.flush(piece.closes) if piece.closes else []
        is_sealed = piece.is_sealed or piece.finishes or bool(piece.whole) or self._mode == "full"
        pending += choice.held.add(piece, piece.prose, size, sealed=is_sealed, divisible=piece.is_divisible)
        if pending:
            await self._judge_sentences(choice, pending)
        if piece.settles or piece.finishes or choice.has_ended:
            await self._settle(choice, piece.whole, is_final=piece.finishes or choice.has_ended)
            return
        if piece.whole:
            await self._judge_texts(choice, piece.whole)
            if not (piece.is_sealed or self._mode == "full"):
                choice.held.unseal_last()
        if self._mode == "observe":
            choice.held.drain()
        elif not choice.is_blocked:
            if self._mode == "eager":
                choice.held.clear_ungated(piece.prose)
            self._send(choice, choice.held.release())

    def _new_choice(self, index: int) -> _Choice:
        if not 0 <= index < MAX_CHOICES:
            raise ApiError(502, "upstream_unreadable", f"The upstream sent a choice outside 0 to {MAX_CHOICES - 1}.")
        tally = self._stage.new_tally(index, self._attempt)
        tally.unchecked.add("interrupted")  # Until it has ended.
        self._choices[index] = _Choice(index, tally, Holdback(self._stage.policy.scanner.reader))
        return self._choices[index]

    async def _settle(self, choice: _Choice, whole: Iterable[str] = (), *, is_final: bool) -> None:
        """Everything that the choice holds is complete."""
        await self._judge_sentences(choice, choice.held.flush())
        texts = dict.fromkeys([*self._codec.collected(choice.index), *whole])
        await self._judge_texts(choice, texts)
        # An empty item is not worth the chance to ask again.
        has_content = texts or choice.has_spoken or choice.held.has_cleared_words
        if is_final or (has_content and self._mode != "full"):
            rest = choice.held.drain()
            if not choice.is_blocked and self._mode != "observe":
                self._send(choice, rest)
        if is_final:
            choice.has_ended = True
            choice.tally.unchecked.discard("interrupted")

    async def _judge_sentences(self, choice: _Choice, sentences: list[Pending]) -> None:
        for sentence in sentences:
            if choice.is_blocked:
                return
            passage = sentence.passage
            if self._codec.is_spoken(sentence.channel):
                choice.tally.hear(passage.raw)
            await self._judge(choice, partial(self._stage.checker.passage, passage), passage.raw, passage.start)
            choice.held.clear(sentence)

    async def _judge_texts(self, choice: _Choice, texts: Iterable[str]) -> None:
        checker = self._stage.checker
        for text in filter(None, texts):
            if not choice.is_blocked:
                await self._judge(choice, partial(checker.text, text, "assistant", checker.deadline(len(text))), text)

    async def _judge(self, choice: _Choice, scan: Callable[[], Awaitable[Scan]], text: str, start: int = 0) -> None:
        tally = choice.tally
        if self._mode == "observe":
            task = asyncio.create_task(_watch(tally, scan, text, start))
            self._watching[task] = tally
            task.add_done_callback(self._watching.pop)
            return
        tally.add(await scan(), text, start)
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
            self._out += self._codec.blocked(choice.index, after_text=choice.has_spoken)
            choice.is_blocked = choice.has_ended = True
            self._blocked += 1
            tally.unchecked.discard("interrupted")

    def _may_ask_again(self, choice: _Choice) -> bool:
        return not (self._has_asked or choice.has_spoken) and self._stage.request.choices == len(self._choices) == 1

    def _send(self, choice: _Choice, releases: list[Release[Piece]]) -> None:
        for release in releases:
            self._out += self._codec.released(release)
            choice.has_spoken = True


async def _watch(tally: Tally, scan: Callable[[], Awaitable[Scan]], text: str, start: int) -> None:
    """The text has gone already, so the most that can be done is to log it."""
    tally.add(await scan(), text, start)
    tally.action = min(tally.decision.action, Action.LOG)
