"""Every text in a request that its model reads, in any dialect, and the request with other texts in their places."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.wire.bodies import Json

R = TypeVar("R", bound=Request)

_FIELDS = ("system", "instructions", "documents", "prompt", "messages", "input", "suffix", "prediction")
_TEXT_KEYS = frozenset({"content", "text", "output", "arguments", "result", "title", "context", "stdout", "refusal"})
_SIGNED = ("thinking", "redacted_thinking")


def texts_of(body: Json) -> list[str]:
    """Standing texts first."""
    texts: list[str] = []

    def noted(text: str) -> str:
        texts.append(text)
        return text

    _mapped_body(body, noted)
    return texts


def with_texts(body: Json, texts: Sequence[str]) -> Json:
    """Raises ValueError if a text that was JSON no longer is."""
    remaining = iter(texts)
    return _mapped_body(body, lambda _: next(remaining))


def reworded(request: R, texts: Sequence[str]) -> R:
    return type(request)(with_texts(request.body, texts))


def _mapped_body(body: Json, change: Callable[[str], str]) -> Json:
    return body | {field: _mapped(body[field], change) for field in _FIELDS if field in body}


def _mapped(value: Any, change: Callable[[str], str], *, is_text: bool = True) -> Any:
    if isinstance(value, str):
        return change(value) if is_text else value
    if isinstance(value, list):
        return [_mapped(each, change, is_text=is_text) for each in value]
    if not isinstance(value, dict) or value.get("type") in _SIGNED or value.get("signature"):
        return value
    mapped = {}
    for key, each in value.items():
        if key in ("input", "variables", "arguments") and isinstance(each, dict):  # Data, whose keys say what it is.
            mapped[key] = json.loads(change(json.dumps(each, ensure_ascii=False)))
        else:
            holds_text = key in _TEXT_KEYS or key == "input" or (key == "data" and value.get("type") == "text")
            mapped[key] = _mapped(each, change, is_text=holds_text or (key == "name" and value.get("role") == "user"))
    return mapped
