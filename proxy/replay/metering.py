"""What one request cost upstream, whether its replies were recorded now or earlier."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import httpx

from evenhand.proxy.wire.bodies import inside, parse_reply


@dataclass(slots=True)
class Bill:
    """A total is None once a reply has not said."""

    calls: int = 0
    tokens: int | None = 0
    upstream_seconds: float | None = 0
    checking_seconds: float = 0


_BILL: ContextVar[Bill | None] = ContextVar("bill", default=None)


@contextmanager
def metered() -> Iterator[Bill]:
    token = _BILL.set(bill := Bill())
    try:
        yield bill
    finally:
        _BILL.reset(token)


class MeteredTransport(httpx.AsyncBaseTransport):
    def __init__(self, inner: httpx.AsyncBaseTransport) -> None:
        self._inner = inner

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        response = await self._inner.handle_async_request(request)
        if bill := _BILL.get():
            tokens = inside(parse_reply(await response.aread()), "usage", "total_tokens") if response.is_success else 0
            seconds = response.extensions.get("seconds")
            bill.calls += 1
            bill.tokens = bill.tokens + tokens if isinstance(tokens, int) and bill.tokens is not None else None
            is_timed = seconds is not None and bill.upstream_seconds is not None
            bill.upstream_seconds = (bill.upstream_seconds or 0) + (seconds or 0) if is_timed else None
        return response

    async def aclose(self) -> None:
        await self._inner.aclose()
