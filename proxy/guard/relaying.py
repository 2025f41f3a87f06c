"""Drives a stream's guard or watcher: the awaiting that they never do themselves."""

import asyncio
import time
from collections.abc import AsyncGenerator
from functools import partial

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.events import EventReader
from evenhand.proxy.dialects.routes import Dialect
from evenhand.proxy.guard.answer import rule_on
from evenhand.proxy.guard.exchange import Exchange
from evenhand.proxy.guard.prompt import Prompt, second_request
from evenhand.proxy.guard.stream import Needs, StreamGuard
from evenhand.proxy.guard.watching import StreamWatcher
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.tally import Ruling
from evenhand.proxy.wire.errors import ApiError, as_a_shutdown
from evenhand.proxy.wire.replies import Received


async def guarded_stream(
    exchange: Exchange, dialect: Dialect, request: Request, prompt: Prompt, received: Received
) -> AsyncGenerator[bytes]:
    ending = exchange.ending(request)
    guards = [guard := StreamGuard(dialect.codec(request, ending), exchange.policy)]
    try:
        while guard.needs is not Needs.NOTHING:
            if guard.needs is Needs.A_VERDICT:
                started = time.monotonic()
                guard.settle(await exchange.judge.answer(guard.awaited), time.monotonic() - started)
            elif guard.needs is Needs.BYTES:
                if out := guard.take():
                    yield out
                await _feed(guard, received)
            elif second := await _second_stream(exchange, request, prompt, guard, received):
                guard.give_way()
                codec, received = dialect.codec(request, ending, is_second_try=True), second
                guards.append(guard := StreamGuard(codec, exchange.policy, guard.events.usage))
            else:
                guard.go_on()
        yield guard.take()
    except asyncio.CancelledError as cancellation:
        yield _last_words(exchange, guard.events, cancellation)
    finally:
        exchange.stream_failed = guard.events.failed
        exchange.completion_ids = [each.events.completion_id for each in guards]
        for attempt, each in enumerate(guards, 1):
            exchange.ledger.enter("response", each.rulings(), attempt)


async def watched_stream(
    exchange: Exchange, dialect: Dialect, request: Request, received: Received
) -> AsyncGenerator[bytes]:
    watcher = StreamWatcher(dialect.codec(request, exchange.ending(request)))
    try:
        while not watcher.events.is_over:
            try:
                out = watcher.feed(await received.chunk())
            except ApiError as error:
                out = watcher.fail(error)
            yield out
    except asyncio.CancelledError as cancellation:
        yield _last_words(exchange, watcher.events, cancellation)
    finally:
        exchange.stream_failed, exchange.completion_ids = watcher.events.failed, [watcher.events.completion_id]
        exchange.ledger.later("response", partial(_rulings_on, watcher, exchange.judge))


def _last_words(exchange: Exchange, events: EventReader, cancellation: asyncio.CancelledError) -> bytes:
    failure = events.fail(as_a_shutdown(cancellation)).event
    exchange.was_shut_down = True
    return failure.encode() if failure else b""


async def _feed(guard: StreamGuard, received: Received) -> None:
    try:
        chunk = await received.chunk()
    except ApiError as error:
        guard.fail(error)
    else:
        guard.feed(chunk)


async def _second_stream(
    exchange: Exchange, request: Request, prompt: Prompt, guard: StreamGuard, first: Received
) -> Received | None:
    while request.reports_usage and not guard.events.is_over:  # What the first call cost comes last.
        await _feed(guard, first)
    if guard.verdict.fallback == "block":
        await first.aclose()  # Nothing more of it can be used, and it may hold the upstream's only slot.
    second = await exchange.ask_again(second_request(prompt, guard.verdict, exchange.policy))
    try:
        if not (second and await second.is_stream(request.is_streamed)):
            return None
    except ApiError:
        return None
    await first.aclose()
    return second


async def _rulings_on(watcher: StreamWatcher, judge: LiveJudge) -> list[Ruling]:
    return [await rule_on(turn, judge, index, optional=True) for index, turn in watcher.turns().items()]
