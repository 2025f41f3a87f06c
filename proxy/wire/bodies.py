"""JSON bodies, read so that the guard and the upstream cannot disagree on what they say."""

import asyncio
import json
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, TypeVar

from evenhand.proxy.wire.errors import ApiError

MAX_DEPTH, MAX_VALUES = 128, 500_000
LARGE_BYTES = 1 << 18

Json = dict[str, Any]


T = TypeVar("T")

_VALUE = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|([,\[{])', re.DOTALL)
# One at a time, since parsing takes several times a body's size.
_LARGE_BODIES = ThreadPoolExecutor(1, "evenhand-bodies")


async def sparing_the_loop(size: int, work: Callable[[], T]) -> T:
    return work() if size < LARGE_BYTES else await asyncio.wrap_future(_LARGE_BODIES.submit(work))


def refuse_too_many_values(raw: bytes) -> None:
    """Before parsing, which nothing could interrupt. The quick count takes in the marks within strings too."""
    if len(raw) <= MAX_VALUES or _count(raw, b",[{") <= MAX_VALUES:
        return
    if next(islice((mark for mark in _VALUE.finditer(raw) if mark[1]), MAX_VALUES, None), None):
        raise ApiError(413, "too_many_values", f"The request body holds more than {MAX_VALUES:,} JSON values.")


def parse_request(raw: bytes) -> Json:
    refuse_too_many_values(raw)
    try:
        body = _STRICT.decode(raw.decode("utf-8-sig"))
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        raise ApiError(400, "invalid_json", f"The request body is not valid JSON: {error}.") from None
    if not isinstance(body, dict):
        raise ApiError(400, "invalid_json", "The request body must be a JSON object.")
    if _count(raw, b"[{") > MAX_DEPTH and _is_too_deep(body):
        raise _too_deep()
    return body


def parse_reply(raw: bytes | str) -> Any:
    """None if it is not JSON. Lenient, since servers send -Infinity in logprobs and half an emoji in a chunk."""
    try:
        return _LENIENT.decode(raw if isinstance(raw, str) else raw.decode(errors="replace").removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return None


def encode(body: Any) -> bytes:
    # A lone surrogate has no UTF-8 form; `backslashreplace` writes it as the JSON escape that it came from.
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def decoded(value: Any) -> Any:
    """JSON inside a string, as in tool calls and results, as the structure that it spells."""
    inner = parse_reply(value) if isinstance(value, str) and value.lstrip().startswith(("{", "[")) else None
    return value if inner is None else inner


def _count(raw: bytes, marks: bytes) -> int:
    """In slices, so that other threads get their turn. Most of a large body is base64, which `find` skips quickly."""
    starts = range(0, len(raw), LARGE_BYTES)
    return sum(
        raw.count(mark, at, at + LARGE_BYTES)
        for at in starts
        for mark in marks
        if raw.find(mark, at, at + LARGE_BYTES) >= 0
    )


def _every_value(pairs: list[tuple[str, Any]]) -> Json:
    """Clients disagree on which of two equal keys counts, so the earlier value is kept too, under another name."""
    members = dict(pairs)
    if len(members) < len(pairs):
        members.update({f"{key}#{at}": value for at, (key, value) in enumerate(pairs) if value is not members[key]})
    return members


def _unique_keys(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("an object has the same key twice")
    return members


_STRICT = json.JSONDecoder(object_pairs_hook=_unique_keys)
_LENIENT = json.JSONDecoder(object_pairs_hook=_every_value)


def _is_too_deep(body: Json) -> bool:
    level: list[Any] = [body]
    for _ in range(MAX_DEPTH):
        inside = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        if not (level := [child for child in inside if isinstance(child, dict | list)]):
            return False
    return True


def _too_deep() -> ApiError:
    return ApiError(400, "too_deep", f"The request body is nested more than {MAX_DEPTH} levels deep.")


def objects_in(value: Any) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def inside(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def whole_number(value: Any, default: int = 0) -> int:
    return value if isinstance(value, int) else default
