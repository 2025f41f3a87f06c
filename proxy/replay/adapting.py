"""Mends a request that a reasoning model cannot answer as it stands."""

import re
from collections.abc import Collection
from typing import Any

from evenhand.proxy.dialects.chat_fields import calls_in
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.wire.bodies import Json, inside, objects_in

REASONING_TOKENS = 25_000  # OpenAI's advice for a start.
_DISPENSABLE = ("max_tokens", "temperature", "seed", "top_p")
_NOT_TAKEN = re.compile(r"(?i)unsupported|not support|unknown|unrecogni[sz]ed|not (?:allowed|permitted)|deprecated")


def mended(request: Json, status: int, reply: Any, fixed: Collection[str]) -> tuple[Json, str] | None:
    """The request to try next, and what was changed. Fields that the user `fixed` stay."""
    if status == 400:
        return _without_refused_field(request, reply, fixed)
    choice = next(iter(objects_in(inside(reply, "choices"))), {})
    message = choice.get("message")
    if choice.get("finish_reason") != "length" or not isinstance(message, dict):
        return None
    if without_reasoning(text_of(message.get("content"))).strip() or calls_in(message):
        return None
    for cap in ("max_completion_tokens", "max_tokens"):
        if cap not in fixed and isinstance(request.get(cap), int) and request[cap] < REASONING_TOKENS:
            return request | {cap: REASONING_TOKENS}, f"raised the cap to {REASONING_TOKENS:,} tokens, for reasoning"
    return None


def without_reasoning(text: str) -> str:
    """A chat template may have opened the reasoning itself, and a cap may have cut it off."""
    return text.rpartition("</think>")[2].partition("<think>")[0]


def _without_refused_field(request: Json, reply: Any, fixed: Collection[str]) -> tuple[Json, str] | None:
    error = inside(reply[0] if isinstance(reply, list) and reply else reply, "error")  # Gemini's is in a list.
    said = " ".join(text_of(inside(error, part)) for part in ("code", "param", "message"))
    named = [name for name in _DISPENSABLE if name in request and name not in fixed and re.search(rf"\b{name}\b", said)]
    if not (named and _NOT_TAKEN.search(said)):
        return None
    rest = {name: value for name, value in request.items() if name != named[0]}
    if named[0] == "max_tokens":
        return {"max_completion_tokens": request["max_tokens"], **rest}, "sent `max_tokens` as `max_completion_tokens`"
    return rest, f"dropped `{named[0]}`"
