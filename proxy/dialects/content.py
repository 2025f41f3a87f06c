"""Content as every API has it: a string, or a list of parts."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from evenhand.detectors.reading.structure import flattened
from evenhand.proxy.wire.bodies import decoded, inside, objects_in

_TEXT_KEYS = ("text", "refusal", "summary", "thinking", "content")
_MEDIA = re.compile(r"image|audio|video|file$|screenshot|document|upload")


def strings_of(content: Any) -> list[str]:
    if not isinstance(content, list):
        return [content] if isinstance(content, str) else []
    values = (v for part in content for v in (map(part.get, _TEXT_KEYS) if isinstance(part, dict) else [part]))
    return [text for value in values for text in strings_of(value) if text]


def text_of(content: Any, separator: str = "\n") -> str:
    return content if isinstance(content, str) else separator.join(strings_of(content))


def result_text(value: Any) -> str:
    """A tool's result or arguments, which are often JSON inside a string, by their decoded values."""
    return flattened(decoded(value))


def is_media(part: Any) -> bool:
    """An image, a sound or a file, which no detector reads."""
    return bool(_MEDIA.search(str(inside(part, "type")))) and inside(part, "source", "type") not in ("text", "content")


def has_media(content: Any) -> bool:
    parts = [content] if isinstance(content, dict) else objects_in(content)
    return any(is_media(part) or has_media(part.get("content") or inside(part, "source", "content")) for part in parts)


def edited(content: Any, edit: Callable[[str], str]) -> Any:
    if not isinstance(content, list):
        return edit(content) if isinstance(content, str) else content
    return [{**part, "text": edit(part["text"])} if isinstance(inside(part, "text"), str) else part for part in content]


def followed_by(content: Any, text: str) -> Any:
    """At the end of its last text, since each API has its own name for a part that is text."""
    if not isinstance(content, list):
        return f"{content}\n\n{text}" if isinstance(content, str) else content
    last = max((at for at, part in enumerate(content) if isinstance(inside(part, "text"), str)), default=None)
    return [
        {**part, "text": followed_by(part["text"], text)} if at == last else part for at, part in enumerate(content)
    ]


def descriptions(value: Any) -> Iterator[str]:
    """Of tools and schemas, at any depth."""
    if isinstance(description := inside(value, "description"), str):
        yield description
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from descriptions(child)
