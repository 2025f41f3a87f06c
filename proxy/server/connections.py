"""Limits on a connection while no exchange answers for it, which uvicorn does not set."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from evenhand.proxy.server.relay import CLIENT_SECONDS, SLOWEST_BYTES_A_SECOND
from evenhand.proxy.wire.errors import ApiError

MAX_HEAD_BYTES = 128 << 10
_LINGER_SECONDS = 2  # Closing on a caller who is still sending would lose it the reply.


class BoundedConnection(HttpToolsProtocol):
    patience = CLIENT_SECONDS
    _head_bytes, _is_refused = 0, False
    _head_deadline: asyncio.TimerHandle | None = None
    _read_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # Silently, since a pool may open a connection before it has a request for it.
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, self.timeout_keep_alive_handler)

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            self._refuse(_too_large())
        elif self._is_idle and not self._head_deadline:
            late = ApiError(408, "request_timeout", "The request stopped arriving.")
            self._head_deadline = self.loop.call_later(self.patience, self._refuse, late)

    def on_headers_complete(self) -> None:
        # What was received may hold some of the body too.
        if self._head_bytes > MAX_HEAD_BYTES and self._size_of_head() > MAX_HEAD_BYTES:
            self._refuse(_too_large())
        _cancel(self._head_deadline)
        self._head_bytes, self._head_deadline = 0, None
        if not self._is_refused:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0  # Trailers may follow, and count afresh.
        if not self._is_refused:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._is_refused:
            super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_reading(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._read_deadline)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._head_deadline)
        _cancel(self._read_deadline)

    @property
    def _is_idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _size_of_head(self) -> int:
        return len(self.url) + sum(len(name) + len(value) for name, value in self.headers)

    def _expect_reading(self, unread: int) -> None:
        """A whole answer waits in the buffer after its exchange has ended."""

        def check() -> None:
            if unread - (left := self.transport.get_write_buffer_size()) < SLOWEST_BYTES_A_SECOND * self.patience:
                self.transport.abort()
            else:
                self._expect_reading(left)

        self._read_deadline = self.loop.call_later(self.patience, check)

    def _refuse(self, error: ApiError) -> None:
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused = True
        if self._is_idle:
            head = b"content-type: application/json\r\nconnection: close\r\ncontent-length: %d\r\n\r\n" % len(
                error.body
            )
            self.transport.write(STATUS_LINE[error.status] + head + error.body)
        self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


def _too_large() -> ApiError:
    return ApiError(431, "headers_too_large", f"The request's URL and headers are over {MAX_HEAD_BYTES >> 10} KiB.")


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
