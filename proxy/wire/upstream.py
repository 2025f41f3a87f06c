"""The upstream, behind an httpx transport: the seam where the demo and replay plug in."""

import asyncio
import errno
import re
from collections.abc import AsyncIterable, AsyncIterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache

import aiohttp
import httpx

from evenhand.models.errors import InputError
from evenhand.proxy.wire.bodies import LARGE_BYTES
from evenhand.proxy.wire.errors import ApiError, out_of_descriptors
from evenhand.proxy.wire.requests import KEY_HEADERS, Call, Headers

CONNECT_SECONDS = 10.0
CACHED_URLS = 64

_NOT_RELAYED = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization te trailer transfer-encoding upgrade expect "
    b"host date server alt-svc x-forwarded-host "
    b"x-evenhand-id x-evenhand-action x-evenhand-unchecked x-evenhand-policy "
    b"x-http-method-override x-original-url x-rewrite-url".split()
)
_DESCRIBE_THE_BYTES = frozenset(b"content-length content-encoding accept-encoding content-md5 etag".split())


_CHOOSE_AN_ACCOUNT = (b"openai-organization", b"openai-project")
FAILURES = (httpx.HTTPError, httpx.InvalidURL, aiohttp.ClientError, OSError, UnicodeError)
_VERSIONED = re.compile(r"/v\d\w*$")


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


def relayed(headers: Headers, *, same_bytes: bool) -> Headers:
    lowered = ((name.lower(), value) for name, value in headers)
    return [
        pair for pair in lowered if pair[0] not in _NOT_RELAYED and (same_bytes or pair[0] not in _DESCRIBE_THE_BYTES)
    ]


class Upstream:
    """Uses the transport without a client, which would keep one caller's cookies for the next."""

    def __init__(
        self, base: httpx.URL, transport: httpx.AsyncBaseTransport, timeout_seconds: float, key: str | None = None
    ) -> None:
        self._base, self._key = base, key.encode() if key else None
        self._transport = transport
        self._timeouts = httpx.Timeout(timeout_seconds, connect=min(CONNECT_SECONDS, timeout_seconds)).as_dict()
        self._url = lru_cache(CACHED_URLS)(self._joined)

    async def send(self, call: Call, content: bytes | AsyncIterable[bytes], *, same_bytes: bool) -> httpx.Response:
        headers = relayed(call.headers, same_bytes=same_bytes)
        if not same_bytes:
            headers.append((b"accept-encoding", b"identity"))
        if isinstance(content, bytes) and len(content) > LARGE_BYTES:
            headers.append((b"content-length", b"%d" % len(content)))
            content = in_slices(content)
        if self._key and not call.is_preflight:
            headers = _with_key(headers, self._key, call.key_header)
        try:
            is_anthropic = call.path.startswith("/v1/messages") or bool(call.header(b"anthropic-version"))
            url, extensions = self._url(call.path, call.query, is_anthropic), {"timeout": self._timeouts}
            request = httpx.Request(call.method, url, headers=headers, content=content, extensions=extensions)
            response = await self._transport.handle_async_request(request)
        except FAILURES as error:
            raise api_error(error) from None
        response.request = request
        return response

    async def aclose(self) -> None:
        await self._transport.aclose()

    def _joined(self, path: str, query: bytes, is_anthropic: bool) -> httpx.URL:
        """Only the path and the query are replaced, so nothing that a caller sends can name another host."""
        root = self._base.raw_path.decode().partition("?")[0].rstrip("/")
        if path.startswith("/openai/"):  # Azure's clients send the whole path.
            root = root.partition("/openai")[0].removesuffix("/v1")
        elif root and (_VERSIONED.search(root) or not is_anthropic):  # Anthropic's base URLs stop short of "/v1".
            path = "/" + path[1:].partition("/")[2]
        query = b"&".join(part for part in (self._base.query, query) if part)
        return self._base.copy_with(raw_path=f"{root}{path}".encode() + b"?" * bool(query) + query)


async def in_slices(body: bytes) -> AsyncIterator[bytes]:
    """aiohttp would copy all of it on the event loop."""
    for at in range(0, len(body), LARGE_BYTES):
        yield body[at : at + LARGE_BYTES]
        await asyncio.sleep(0)


def _with_key(headers: Headers, key: bytes, used: bytes) -> Headers:
    """In the header that the caller used, which is the one that its API expects."""
    name = used or next((name for name, _ in headers if name in KEY_HEADERS), b"authorization")
    kept = [pair for pair in headers if pair[0] not in KEY_HEADERS and pair[0] not in _CHOOSE_AN_ACCOUNT]
    return [*kept, (name, b"Bearer " + key if name == b"authorization" else key)]


@dataclass(frozen=True, slots=True)
class Upstreams:
    default: Upstream | None
    by_model: Sequence[tuple[Sequence[str], Upstream]] = ()  # Shell patterns. The first match wins.

    def of(self, model: str) -> Upstream:
        for patterns, upstream in self.by_model:
            if not (model or self.default) or any(fnmatchcase(model[:200], pattern) for pattern in patterns):
                return upstream
        if self.default is None and not self.by_model:
            raise ApiError(404, "no_upstream", "This proxy was started with no --upstream, so it serves only checks.")
        if self.default is None:
            raise ApiError(404, "model_not_found", "No upstream of this proxy serves that model.", "model")
        return self.default

    async def aclose(self) -> None:
        for upstream in filter(None, (self.default, *(upstream for _, upstream in self.by_model))):
            await upstream.aclose()


def api_error(error: BaseException) -> ApiError:
    if isinstance(error, httpx.InvalidURL | UnicodeError):
        return ApiError(400, "invalid_path", "The request's path, query or headers cannot be sent on.")
    if isinstance(error, httpx.TimeoutException | TimeoutError):
        return ApiError(504, "upstream_timeout", "The upstream did not answer in time.")
    if any(getattr(each, "errno", None) in (errno.EMFILE, errno.ENFILE) for each in (error, error.__cause__)):
        return out_of_descriptors()
    cause = type(error.__cause__ or error).__name__
    return ApiError(502, "upstream_failed", f"The connection to the upstream failed ({cause}).")
