"""The other ids by which support may know an exchange."""

import re
from typing import Any

from evenhand.proxy.wire.bodies import inside
from evenhand.proxy.wire.requests import Headers

_ID = re.compile(r"(?!sk-)[!-~]{1,200}")
_REQUEST_IDS = (b"x-request-id", b"request-id")
_TRACE = re.compile(rb"[0-9a-f]{2}-([0-9a-f]{32})-")


def completion_id_in(body: Any) -> str | None:
    """Of an answer, or of an event in its stream."""
    return _checked(inside(body, "id") or inside(body, "response", "id") or inside(body, "message", "id"))


def request_id_in(headers: Headers) -> str | None:
    for name, value in headers:
        if name in _REQUEST_IDS:
            return _checked(value.decode("latin-1"))
    return None


def trace_id_in(traceparent: bytes) -> str | None:
    return found[1].decode() if traceparent and (found := _TRACE.match(traceparent)) else None


def _checked(value: Any) -> str | None:
    return value if isinstance(value, str) and _ID.fullmatch(value) else None
