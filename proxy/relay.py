"""Serves the pipeline over ASGI, and stops it when the caller leaves."""

import asyncio
from collections.abc import AsyncIterator
from urllib.parse import quote

from starlette.types import Receive, Scope, Send

from evenhand.proxy.pipeline import Pipeline, Reply
from evenhand.proxy.sse import PING
from evenhand.proxy.upstream import Call

PREFIX = "/v1"
HEARTBEAT_SECONDS = 5.0
_BUFFERED_CHUNKS = 4


async def relay(pipeline: Pipeline, scope: Scope, receive: Receive, send: Send) -> None:
    raw_path = quote(scope["raw_path"], safe="/%:@!$&'()*+,;=")
    path = raw_path.removeprefix(PREFIX) if raw_path.startswith(PREFIX) else quote(scope["path"].removeprefix(PREFIX))
    call = Call(scope["method"], path, scope["query_string"], scope["headers"])
    chunks: asyncio.Queue[bytes | None] = asyncio.Queue(_BUFFERED_CHUNKS)

    async def content() -> AsyncIterator[bytes]:
        while (chunk := await chunks.get()) is not None:
            yield chunk

    async def listen() -> None:
        while (message := await receive())["type"] != "http.disconnect":
            await chunks.put(message.get("body", b""))
            if not message.get("more_body"):
                await chunks.put(None)
        if not is_finishing:
            serving.cancel()

    async def serve() -> None:
        nonlocal is_finishing
        async with pipeline.exchange(call, content()) as reply:
            last = await _send_all_but_the_end(reply, send)
            is_finishing = True  # The server reports a finished response as a disconnection too.
        await send({"type": "http.response.body", "body": last})

    is_finishing = False
    async with asyncio.TaskGroup() as tasks:
        serving, listening = tasks.create_task(serve()), tasks.create_task(listen())
        serving.add_done_callback(lambda _: listening.cancel())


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
