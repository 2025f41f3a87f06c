"""An upstream's reply, known by its bytes and not only by its label; and the reply that the caller gets."""

import asyncio
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass

import httpx

from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.requests import Headers
from evenhand.proxy.wire.shares import SMALL_BYTES, Claim
from evenhand.proxy.wire.upstream import FAILURES, api_error, relayed

MAX_REPLY_BYTES = 128 << 20

_BLANK = b" \t\r\n\xef\xbb\xbf"
_EVENT_FIELD = re.compile(rb"(?:data|event|id|retry|error)?:")
_LONGEST_FIELD = len(b"event:")
_BYTES_A_TURN = 2048


@dataclass(slots=True)
class Reply:
    status: int
    headers: Headers
    body: bytes | AsyncIterator[bytes]
    takes_heartbeats: bool = False


class Received:
    def __init__(self, response: httpx.Response, claim: Claim | None = None) -> None:
        self._response, self._chunks, self._claim = response, _decoded(response), claim or Claim()
        self._opening, self._given, self._given_unpaused = b"", 0, 0
        self._so_far: list[bytes] = []
        self.status, self.headers = response.status_code, relayed(response.headers.raw, same_bytes=False)

    async def is_stream(self, was_asked_for: bool) -> bool:
        """Clients read events under any label, so its first bytes decide, unless label and request agree."""
        if was_asked_for and b"event-stream" in dict(self.headers).get(b"content-type", b"").lower():
            return True
        start = self._opening.lstrip(_BLANK)
        while len(start) < _LONGEST_FIELD and (chunk := await anext(self._chunks, b"")):
            self._opening += chunk
            _refuse_if_too_large(len(self._opening))
            start = (start + chunk).lstrip(_BLANK)
        return bool(_EVENT_FIELD.match(start))

    async def chunk(self) -> bytes:
        """Empty at the end. A fast upstream never makes it wait, so it pauses, or it would hold up other requests."""
        if self._given_unpaused >= _BYTES_A_TURN:
            self._given_unpaused = 0
            await asyncio.sleep(0)
        if self._given >= len(self._opening):
            self._opening, self._given = await anext(self._chunks, b""), 0
        chunk = self._opening[self._given : self._given + _BYTES_A_TURN]
        self._given, self._given_unpaused = self._given + len(chunk), self._given_unpaused + len(chunk)
        return chunk

    async def whole(self) -> bytes:
        chunks, size = self._so_far, len(self._opening)
        chunks.append(self._opening)
        async for chunk in self._chunks:
            chunks.append(chunk)
            _refuse_if_too_large(size := size + len(chunk))
            if size > SMALL_BYTES:  # It is paid for, so a small one is never refused.
                self._claim.require_room(len(chunk))
            self._claim.take(len(chunk))
        self._opening = b"".join(chunks)  # So that it can be read again.
        chunks.clear()
        return self._opening

    async def as_it_came(self) -> AsyncIterator[bytes]:
        """Once `whole` has given up."""
        for chunk in self._so_far:
            yield chunk
        async for chunk in self._chunks:
            yield chunk

    async def aclose(self) -> None:
        await self._response.aclose()

    def reply(self, body: bytes) -> Reply:
        return Reply(self.status, self.headers, body)

    def streamed_reply(self, events: AsyncIterator[bytes]) -> Reply:
        headers = [pair for pair in self.headers if pair[0] != b"x-accel-buffering"]
        return Reply(self.status, [*headers, (b"x-accel-buffering", b"no")], events, takes_heartbeats=True)


async def _decoded(response: httpx.Response) -> AsyncIterator[bytes]:
    is_plain = "content-encoding" not in response.headers and not response.is_closed
    try:
        async for chunk in response.stream if is_plain else response.aiter_bytes():  # type: ignore[union-attr]
            if chunk:
                yield chunk
    except FAILURES as error:
        raise api_error(error) from None


def _refuse_if_too_large(size: int) -> None:
    if size > MAX_REPLY_BYTES:
        raise ApiError(502, "upstream_too_large", f"The upstream's reply is over {MAX_REPLY_BYTES >> 20} MiB.")
