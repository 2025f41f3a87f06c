"""A caller's request: what it asks for, and its body within a limit."""

import gzip
import io
import sys
import zlib
from collections.abc import AsyncIterable, AsyncIterator, Callable
from dataclasses import dataclass, replace
from functools import partial

from evenhand.proxy.wire.bodies import sparing_the_loop
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.shares import Claim

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

KEY_HEADERS = (b"authorization", b"api-key", b"x-api-key")

Headers = list[tuple[bytes, bytes]]

# Each gives at most so many bytes, so that a small body cannot fill the memory.
_DECODERS: dict[bytes, Callable[[bytes, int], bytes]] = {
    b"gzip": lambda packed, most: gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most),
    b"deflate": lambda packed, most: zlib.decompressobj().decompress(packed, most),
    b"zstd": lambda packed, most: zstd.ZstdFile(io.BytesIO(packed)).read(most),
}


@dataclass(frozen=True, slots=True)
class Call:
    """A request, less its body."""

    method: str
    path: str  # As the caller sent it, still percent-encoded, as in "/v1/chat/completions".
    query: bytes
    headers: Headers
    key_header: bytes = b""  # Where the caller's key was, if it has been taken out.
    removed: tuple[tuple[bytes, bytes], ...] = ()  # The headers that held it.

    def header(self, name: bytes) -> bytes:
        for each, value in self.headers:
            if each == name:
                return value
        return b""

    @property
    def is_preflight(self) -> bool:
        """A browser's question whether it may call. It never carries a key."""
        return self.method == "OPTIONS" and bool(self.header(b"origin"))

    @property
    def has_body(self) -> bool:
        return bool(self.header(b"content-length") or self.header(b"transfer-encoding"))

    def as_a_new_request(self) -> "Call":
        """With the caller's idempotency key, an upstream would give its first answer again."""
        return replace(self, headers=[pair for pair in self.headers if b"idempotency" not in pair[0]])


class Body:
    """It can be relayed as it came, however much of it has been read."""

    def __init__(self, call: Call, content: AsyncIterable[bytes], limit: int, claim: Claim) -> None:
        self._call, self._rest, self._limit, self._claim = call, aiter(content), limit, claim
        self._read: list[bytes] = []

    async def as_it_came(self) -> AsyncIterator[bytes]:
        for chunk in self._read:
            yield chunk
        async for chunk in self._rest:
            yield chunk

    async def decoded(self) -> bytes:
        packed, encoding = await self._whole(), self._call.header(b"content-encoding").strip().lower()
        if encoding in (b"", b"identity"):
            return packed
        if encoding not in _DECODERS:
            raise ApiError(415, "unsupported_encoding", "Send the request body plain, or as gzip, deflate or zstd.")
        try:
            plain = await sparing_the_loop(self._limit, partial(_DECODERS[encoding], packed, self._limit + 1))
        except (OSError, EOFError, zlib.error, zstd.ZstdError):
            raise ApiError(400, "invalid_encoding", f"The request body is not valid {encoding.decode()}.") from None
        self._refuse_over_the_limit(len(plain))
        self._claim.require_room(growth := max(0, len(plain) - len(packed)))
        self._claim.take(growth)
        return plain

    async def _whole(self) -> bytes:
        size = sum(map(len, self._read))
        self._refuse_over_the_limit(announced := max(size, int(self._call.header(b"content-length") or 0)))
        self._claim.require_room(announced - size)
        async for chunk in self._rest:
            self._read.append(chunk)
            self._refuse_over_the_limit(size := size + len(chunk))
            self._claim.require_room(len(chunk))
            self._claim.take(len(chunk))
        self._read = [await sparing_the_loop(size, partial(b"".join, self._read))]
        return self._read[0]

    def _refuse_over_the_limit(self, size: int) -> None:
        if size > self._limit:
            raise ApiError(413, "request_too_large", f"The request body is larger than {self._limit:,} bytes.")
