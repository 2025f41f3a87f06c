"""The upstream, behind an httpx transport: the seam where the demo and replay plug in."""

import urllib.request
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport

from evenhand.models.errors import InputError
from evenhand.proxy.errors import ApiError

MAX_CONNECTIONS = 4096
MAX_REPLY_BYTES = 128 << 20
CONNECT_SECONDS = 10.0

Headers = list[tuple[bytes, bytes]]

_NOT_RELAYED = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization te trailer transfer-encoding upgrade expect "
    b"host date server alt-svc x-evenhand-id x-evenhand-action".split()
)
_DESCRIBE_THE_BYTES = frozenset(b"content-length content-encoding accept-encoding content-md5 etag".split())


@dataclass(frozen=True, slots=True)
class Call:
    """A caller's request, less its body."""

    method: str
    path: str  # Below the base URL and still percent-encoded, as in "/chat/completions".
    query: bytes
    headers: Headers


def base_url(text: str) -> httpx.URL:
    example = "give the app's old base URL, as in https://api.openai.com/v1"
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL as error:
        raise InputError(f"the upstream is not a URL ({error}): {example}") from None
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise InputError(f"the upstream must be http:// or https:// and a host: {example}")
    if url.userinfo:
        raise InputError("the upstream URL must not hold a password: each caller's own key passes through")
    if url.path.rstrip("/").endswith("/chat/completions"):
        raise InputError(f"the upstream must not end in /chat/completions: {example}")
    return url


def network_transport(base: httpx.URL) -> httpx.AsyncBaseTransport:
    """On aiohttp, because httpx's own pool slows as concurrency grows."""
    via = None if urllib.request.proxy_bypass(base.host) else urllib.request.getproxies().get(base.scheme)
    # Idle connections close before the five seconds after which uvicorn and others drop them.
    limits = httpx.Limits(max_connections=MAX_CONNECTIONS, keepalive_expiry=4)
    return AiohttpTransport(limits=limits, proxy=httpx.Proxy(via) if via else None)


def relayed(headers: Headers, *, same_bytes: bool) -> Headers:
    lowered = ((name.lower(), value) for name, value in headers)
    return [
        pair for pair in lowered if pair[0] not in _NOT_RELAYED and (same_bytes or pair[0] not in _DESCRIBE_THE_BYTES)
    ]


class Upstream:
    """Uses the transport without a client, which would keep one caller's cookies for the next."""

    def __init__(self, base: httpx.URL, transport: httpx.AsyncBaseTransport, timeout_seconds: float) -> None:
        self._origin = f"{base.scheme}://{base.netloc.decode()}{base.raw_path.decode().partition('?')[0].rstrip('/')}"
        self._query = base.query
        self._transport = transport
        self._timeouts = httpx.Timeout(timeout_seconds, connect=min(CONNECT_SECONDS, timeout_seconds)).as_dict()

    async def send(self, call: Call, content: bytes | AsyncIterable[bytes], *, same_bytes: bool) -> httpx.Response:
        headers = relayed(call.headers, same_bytes=same_bytes)
        if not same_bytes:
            headers.append((b"accept-encoding", b"identity"))
        query = b"&".join(part for part in (self._query, call.query) if part).decode("latin-1")
        url = f"{self._origin}{call.path}{'?' * bool(query)}{query}"
        with _as_api_errors():
            request = httpx.Request(
                call.method, url, headers=headers, content=content, extensions={"timeout": self._timeouts}
            )
            response = await self._transport.handle_async_request(request)
        response.request = request
        return response

    async def aclose(self) -> None:
        await self._transport.aclose()


async def decoded_chunks(response: httpx.Response) -> AsyncIterator[bytes]:
    with _as_api_errors():
        async for chunk in response.aiter_bytes():
            yield chunk


async def whole_body(response: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in decoded_chunks(response):
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise ApiError(502, "upstream_too_large", f"The upstream's reply is over {MAX_REPLY_BYTES >> 20} MiB.")
    return bytes(body)


@contextmanager
def _as_api_errors() -> Iterator[None]:
    try:
        yield
    except httpx.InvalidURL:
        raise ApiError(400, "invalid_path", "The request's path or query is not a valid URL.") from None
    except (httpx.TimeoutException, TimeoutError):
        raise ApiError(504, "upstream_timeout", "The upstream did not answer in time.") from None
    except (httpx.HTTPError, aiohttp.ClientError, OSError) as error:
        cause = type(error.__cause__ or error).__name__
        raise ApiError(502, "upstream_failed", f"The connection to the upstream failed ({cause}).") from None
