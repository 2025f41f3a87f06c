"""Which route a path is, however it is spelt."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from urllib.parse import unquote

from evenhand.proxy.dialects.base import Dialect
from evenhand.proxy.dialects.chat import Chat
from evenhand.proxy.dialects.completions import Completions
from evenhand.proxy.dialects.messages import Messages
from evenhand.proxy.dialects.responses import Responses
from evenhand.proxy.dialects.stored import Listing
from evenhand.proxy.wire.errors import ApiError

_NO_TEXT = frozenset(
    {"models", "embeddings", "moderations", "rerank", "tokenize", "images"}
    | {"files", "uploads", "vector_stores", "fine_tuning", "organization"}
)


@dataclass(frozen=True, slots=True)
class Route:
    name: Literal["chat", "completions", "responses", "messages", "stored", "no_text", "unguarded"]
    dialect: Dialect | None = None
    deployment: str = ""  # Azure names the model in the path.


@lru_cache(256)
def route_of(method: str, path: str) -> Route:
    """An unknown route may generate text, so it is unguarded until it is listed."""
    decoded = unquote(path)
    segments = [segment.strip() for segment in decoded.split("/") if segment.strip()]
    if {".", ".."} & set(segments) or any(character in decoded for character in "\\;%?#\0"):
        raise ApiError(400, "invalid_path", "The path holds a dot segment, or a character that servers read unalike.")
    while segments and segments[0].lower() in ("openai", "v1"):
        del segments[0]
    deployment = ""
    if len(segments) > 2 and segments[0].lower() in ("deployments", "engines"):
        _, deployment, *segments = segments
    match method, [segment.lower() for segment in segments]:
        case "OPTIONS" | "HEAD" | "DELETE", _:
            return Route("no_text")
        case _, ["audio", "speech"] | ["messages", "count_tokens"] | ["responses", "input_tokens"]:
            return Route("no_text")
        case "POST", [*_, "chat", "completions"]:
            return Route("chat", Chat(), deployment)
        case "POST", [*_, "completions"]:
            return Route("completions", Completions(), deployment)
        case "POST", [*_, "responses"]:
            return Route("responses", Responses(), deployment)
        case "POST", ["messages"]:
            return Route("messages", Messages())
        case ("GET", ["responses", _]) | ("POST", ["responses", _, "cancel"]):
            return Route("stored", Responses())
        case _, ["chat", "completions", _]:
            return Route("stored", Chat())
        case "GET", ["chat", "completions", *_] | ["responses", _, "input_items"] | ["conversations", _, "items", *_]:
            return Route("stored", Listing())
        case _, [first, *_] if first in _NO_TEXT and (method, first) != ("POST", "models"):
            return Route("no_text", deployment=deployment)
    return Route("unguarded", deployment=deployment)
