"""Which kind of route a path is, however it is spelt."""

from typing import Literal
from urllib.parse import unquote

from evenhand.proxy.errors import ApiError

Route = Literal["chat", "no_text", "unguarded"]

_NO_TEXT = frozenset(
    {"models", "embeddings", "moderations", "rerank", "tokenize", "images"}
    | {"files", "uploads", "vector_stores", "fine_tuning", "organization"}
)


def route_of(method: str, path: str) -> Route:
    """An unknown route may generate text, so it is unguarded until it is listed."""
    decoded = unquote(path).lower()
    segments = [segment.strip() for segment in decoded.split("/") if segment.strip()]
    if {".", ".."} & set(segments) or any(character in decoded for character in "\\;%?#\0"):
        raise ApiError(
            400, "invalid_path", "The path holds a dot segment or a character that servers read differently."
        )
    if method == "POST" and segments[-2:] == ["chat", "completions"]:
        return "chat"
    if method in ("OPTIONS", "HEAD", "DELETE") or segments == ["audio", "speech"]:
        return "no_text"
    # "models/NAME:generate" and the like do generate.
    generates = method == "POST" and segments[:1] == ["models"]
    return "no_text" if segments and segments[0] in _NO_TEXT and not generates else "unguarded"
