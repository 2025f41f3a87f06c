"""The guard as ASGI middleware, around an OpenAI-compatible app in the same process."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TextIO

import httpx
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from evenhand.policies.policy import DEFAULT_POLICY
from evenhand.proxy.dialects.routes import route_of
from evenhand.proxy.server.gateway import Gateway
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.store.appending import to_stream
from evenhand.proxy.wire.errors import ApiError

_BUFFERED_MESSAGES = 16
_GRACE_SECONDS = 0.1
_SCOPE: ContextVar[Scope] = ContextVar("scope")


class GuardMiddleware:
    """Guards the routes that have a dialect. Every other request goes to the app untouched."""

    def __init__(self, app: ASGIApp, policy: str | Path = DEFAULT_POLICY, *, audit: TextIO | None = None) -> None:
        self._app = app
        settings = Settings(upstream="http://app.invalid", policy=os.fspath(policy))
        self._gateway = Gateway(settings, {}, _AppTransport(app), to_stream(audit) if audit else None)

    def metrics(self) -> bytes:
        """What `/metrics` would serve, for the app to expose where it likes."""
        return self._gateway.exposition()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            async with self._gateway.running():
                await self._app(scope, receive, send)
        elif scope["type"] == "http" and (path := _guarded_path(scope)):
            _SCOPE.set(scope)
            await self._gateway({**scope, "path": path, "raw_path": None}, receive, send)
        else:
            await self._app(scope, receive, send)


def _guarded_path(scope: Scope) -> str | None:
    """From "/v1/" on, wherever the app mounts it. Without one, "/messages" is more likely the app's own route."""
    path: str = scope["path"]
    at = path.lower().rfind("/v1/")
    if at < 0 and not path.lower().rstrip("/").endswith("/chat/completions"):
        return None
    try:
        return path[max(at, 0) :] if route_of(scope["method"], path[max(at, 0) :]).dialect else None
    except ApiError:
        return path


class _AppTransport(httpx.AsyncBaseTransport):
    """Unlike httpx's own ASGI transport, it streams, and the app sees the caller's scope."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        headers = [(name.lower(), value) for name, value in request.headers.raw if name.lower() != b"host"]
        scope = {**_SCOPE.get(), "headers": headers + [pair for pair in _SCOPE.get()["headers"] if pair[0] == b"host"]}
        answer = _AppAnswer(self._app, scope, await request.aread())
        try:
            start = await answer.next_message()
        except BaseException:
            await answer.aclose()
            raise
        return httpx.Response(start["status"], headers=start.get("headers", []), stream=answer)


class _AppAnswer(httpx.AsyncByteStream):
    def __init__(self, app: ASGIApp, scope: Scope, body: bytes) -> None:
        self._unread: list[Message] = [{"type": "http.request", "body": body}]
        self._messages: asyncio.Queue[Message | Exception] = asyncio.Queue(_BUFFERED_MESSAGES)
        self._is_closed, self._is_complete = asyncio.Event(), False
        self._task = asyncio.create_task(self._run(app, scope))

    async def _run(self, app: ASGIApp, scope: Scope) -> None:
        try:
            await app(scope, self._receive, self._messages.put)
            await self._messages.put(httpx.ReadError("the app stopped before its response did"))
        except Exception as error:
            await self._messages.put(error)

    async def _receive(self) -> Message:
        if self._unread:
            return self._unread.pop()
        await self._is_closed.wait()
        return {"type": "http.disconnect"}

    async def next_message(self) -> Message:
        if isinstance(message := await self._messages.get(), Exception):
            raise message
        return message

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while not self._is_complete:
            message = await self.next_message()
            self._is_complete = not message.get("more_body")
            yield message.get("body", b"")

    async def aclose(self) -> None:
        # The guard stops at [DONE], a moment before the app ends its response.
        with suppress(Exception):
            async with asyncio.timeout(_GRACE_SECONDS):
                async for _ in self:
                    pass
        self._is_closed.set()
        if not self._is_complete:  # A finished app may still have background work of its own.
            self._task.cancel()
