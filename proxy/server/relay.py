"""Serves the pipeline over ASGI, and stops it when the caller leaves."""

import asyncio
import time
from collections.abc import AsyncIterator
from urllib.parse import quote

from starlette.types import Message, Receive, Scope, Send

from evenhand.proxy.guard.pipeline import Admission, Pipeline
from evenhand.proxy.wire.errors import ApiError, as_a_shutdown
from evenhand.proxy.wire.replies import Reply
from evenhand.proxy.wire.requests import Call
from evenhand.proxy.wire.sse import PING

HEARTBEAT_SECONDS = 5.0
CLIENT_SECONDS = 45.0
SLOWEST_BYTES_A_SECOND = 1024
_LISTEN_AFTER_SECONDS = 0.1  # Too short to save a bill, and quick exchanges never need the task.


def call_of(scope: Scope) -> Call:
    raw_path = quote(scope.get("raw_path") or scope["path"], safe="/%:@!$&'()*+,;=")
    return Call(scope["method"], raw_path, scope["query_string"], scope["headers"])


class _Caller:
    """The request's body, and then a watch for the caller hanging up. No wait on the caller is endless."""

    def __init__(self, receive: Receive, send: Send, patience: float) -> None:
        self._receive, self._send = receive, send
        self._patience = self._seconds_left = patience
        self._serving = asyncio.current_task()
        self._watch: asyncio.TimerHandle | asyncio.Task[None] | None = None
        self.has_left = False

    async def content(self) -> AsyncIterator[bytes]:
        while (message := await self._next_part())["type"] != "http.disconnect":
            if not message.get("more_body"):
                self.watch()
                yield message.get("body", b"")
                return
            yield message["body"]
        self._leave()
        await asyncio.Future()  # Until the cancellation arrives: half a body must never pass for a whole one.

    async def send(self, message: Message) -> None:
        """One that has stopped reading is taken to have left."""
        stalled = asyncio.get_running_loop().call_later(self._patience, self._leave)
        try:
            await self._send(message)
        finally:
            stalled.cancel()

    async def _next_part(self) -> Message:
        """Bytes earn time, so a slow upload goes on and a drip does not."""
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._seconds_left):
                message = await self._receive()
        except TimeoutError:
            raise ApiError(408, "request_timeout", "The request body stopped arriving.") from None
        earned = len(message.get("body", b"")) / SLOWEST_BYTES_A_SECOND
        self._seconds_left = min(self._patience, self._seconds_left - (time.monotonic() - began) + earned)
        return message

    def watch(self) -> None:
        self._watch = self._watch or asyncio.get_running_loop().call_later(_LISTEN_AFTER_SECONDS, self._start_listening)

    def stop_watching(self) -> None:
        if self._watch:
            self._watch.cancel()

    def _start_listening(self) -> None:
        self._watch = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        while (await self._receive())["type"] != "http.disconnect":
            pass
        self._leave()

    def _leave(self) -> None:
        if self._serving and not self.has_left:
            self.has_left = True
            self._serving.cancel()


async def relay(
    pipeline: Pipeline, call: Call, receive: Receive, send: Send, admission: Admission, patience: float
) -> None:
    caller = _Caller(receive, send, min(patience, CLIENT_SECONDS))
    if not call.has_body and call.method != "POST":
        caller.watch()
    try:
        async with pipeline.exchange(call, caller.content(), admission) as reply:
            last = await _send_all_but_the_end(reply, caller.send)
            caller.stop_watching()  # The server reports a finished response as a disconnection too.
        await caller.send({"type": "http.response.body", "body": last})
    except asyncio.CancelledError as cancellation:
        if not (caller.has_left and (task := asyncio.current_task()) and task.uncancel() == 0):
            as_a_shutdown(cancellation)  # Too late to say so. The server cuts the connection.
    finally:
        caller.stop_watching()


async def _send_all_but_the_end(reply: Reply, send: Send) -> bytes:
    if isinstance(reply.body, bytes):
        headers = [pair for pair in reply.headers if pair[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % len(reply.body)))
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        return reply.body
    await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
    is_quiet = True

    async def beat() -> None:
        nonlocal is_quiet
        while reply.takes_heartbeats:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if is_quiet:
                await send({"type": "http.response.body", "body": PING, "more_body": True})
            is_quiet = True

    beating = asyncio.create_task(beat())
    try:
        async for chunk in reply.body:
            if chunk:
                is_quiet = False
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
    finally:
        beating.cancel()
    return b""
