"""Content as every API has it: a string, or a list of parts."""

from collections.abc import Callable, Iterator
from typing import Any

from evenhand.proxy.wire.bodies import inside, readable

_TEXT_KEYS = ("text", "refusal", "summary", "thinking", "content")
_OPAQUE_KEYS = frozenset(
    {"id", "item_id", "call_id", "type", "role", "status", "name", "phase", "obfuscation", "logprobs", "url"}
    | {"encrypted_content", "signature", "data", "result", "partial_image_b64"}
    | {"output", "outputs", "results", "tools", "citations"}  # What a tool or a source said is not the model's answer.
)


def text_of(content: Any, separator: str = "\n") -> str:
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    values = (v for part in content for v in (map(part.get, _TEXT_KEYS) if isinstance(part, dict) else [part]))
    return separator.join(text for value in values if (text := text_of(value, separator)))


def has_media(content: Any) -> bool:
    """An image, a sound or a file, which no detector reads."""
    parts = [part for part in content if isinstance(part, dict)] if isinstance(content, list) else []
    return any(part.keys().isdisjoint(_TEXT_KEYS) or has_media(part.get("content")) for part in parts)


def edited(content: Any, edit: Callable[[str], str]) -> Any:
    if not isinstance(content, list):
        return edit(content) if isinstance(content, str) else content
    return [{**part, "text": edit(part["text"])} if isinstance(inside(part, "text"), str) else part for part in content]


def descriptions(value: Any) -> Iterator[str]:
    """Of tools and schemas, at any depth."""
    if isinstance(description := inside(value, "description"), str):
        yield description
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from descriptions(child)


def written_in(value: Any) -> Iterator[str]:
    """Every string that a model may have written, so that a kind of item that we do not know is still read."""
    pending = [("", value)]
    while pending:
        key, item = pending.pop()
        if key in ("arguments", "input"):
            yield readable(item)
        elif isinstance(item, str):
            yield item
        elif isinstance(item, dict):
            pending += reversed([pair for pair in item.items() if pair[0] not in _OPAQUE_KEYS])
        elif isinstance(item, list):
            pending += (("", each) for each in reversed(item))
