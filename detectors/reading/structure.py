"""JSON as lines of text."""

from collections.abc import Iterator
from typing import Any


def is_prose(text: str) -> bool:
    """As against an id, a code or base64."""
    return " " in text or not text.isascii()


def flattened(value: Any) -> str:
    """Only its strings, in order, and any key that reads as words. It suits long data that is mostly figures."""
    strings, pending = [], [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            strings.append(item)
        elif isinstance(item, list):
            pending.extend(reversed(item))
        elif isinstance(item, dict):
            for key, each in reversed(item.items()):
                pending += [each, key] if is_prose(key) else [each]
    return "\n".join(strings)


def keyed(value: Any) -> str:
    """Each value behind its key, and an object's values on one line, so that a reason is read with its decision."""
    pieces, pending = [], [_parts(value)]
    while pending:
        part = next(pending[-1], None)
        if part is None:
            pending.pop()
        elif isinstance(part, str):
            pieces.append(part)
        else:
            pending.append(_parts(part))
    return "".join(pieces)


def _parts(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        for at, (key, each) in enumerate(value.items()):
            yield f"{', ' if at else ''}{key}: "
            yield _part(each)
    elif isinstance(value, list):
        for at, each in enumerate(value):
            is_short = not isinstance(each, dict | list) and len(str(each).split()) < 6
            yield "" if not at else ", " if is_short else "\n"
            yield _part(each)
    else:
        yield _part(value)


def _part(value: Any) -> Any:
    return value if isinstance(value, str | dict | list) else "null" if value is None else str(value).lower()
