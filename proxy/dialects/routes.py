"""Which route a path is, however it is spelt."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from urllib.parse import unquote

from evenhand.proxy.dialects.base import Answers, Request
from evenhand.proxy.dialects.chat import ChatAnswers, ChatRequest
from evenhand.proxy.dialects.chat_batch import BatchRequest
from evenhand.proxy.dialects.chat_stream import ChatCodec
from evenhand.proxy.dialects.codec import StreamCodec
from evenhand.proxy.dialects.completions import CompletionAnswers, CompletionCodec, CompletionRequest
from evenhand.proxy.dialects.messages import MessagesAnswers, MessagesRequest
from evenhand.proxy.dialects.messages_stream import MessagesCodec
from evenhand.proxy.dialects.responses import ResponsesAnswers, ResponsesRequest
from evenhand.proxy.dialects.responses_stream import ResponsesCodec
from evenhand.proxy.dialects.stored import Listing
from evenhand.proxy.wire.errors import ApiError

_NO_TEXT = frozenset(
    {"models", "embeddings", "moderations", "rerank", "tokenize", "images"}
    | {"files", "uploads", "vector_stores", "fine_tuning", "organization"}
)


@dataclass(frozen=True, slots=True)
class Dialect:
    request: type[Request]
    answers: Answers
    codec: type[StreamCodec]


_CHAT = Dialect(ChatRequest, ChatAnswers(), ChatCodec)
_BATCH = Dialect(BatchRequest, ChatAnswers(), ChatCodec)
_COMPLETIONS = Dialect(CompletionRequest, CompletionAnswers(), CompletionCodec)
_RESPONSES = Dialect(ResponsesRequest, ResponsesAnswers(), ResponsesCodec)
_MESSAGES = Dialect(MessagesRequest, MessagesAnswers(), MessagesCodec)
_STORED_CHAT = Dialect(Request, ChatAnswers(), ChatCodec)
_STORED_RESPONSE = Dialect(Request, ResponsesAnswers(), ResponsesCodec)
_LISTING = Dialect(Request, Listing(), ResponsesCodec)


@dataclass(frozen=True, slots=True)
class Route:
    name: Literal["chat", "completions", "responses", "messages", "stored", "no_text", "unguarded", "check"]
    dialect: Dialect | None = None
    deployment: str = ""  # Azure names the model in the path.
    may_hold_answers: bool = False  # Though it generates none, as with the file of a batch's results.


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
            return Route("chat", _CHAT, deployment)
        case "POST", [*_, "chat", "completions", "batch"]:
            return Route("chat", _BATCH, deployment)
        case "POST", [*_, "completions"]:
            return Route("completions", _COMPLETIONS, deployment)
        case "POST", [*_, "responses"]:
            return Route("responses", _RESPONSES, deployment)
        case "POST", ["messages"]:
            return Route("messages", _MESSAGES)
        case ("GET", ["responses", _]) | ("POST", ["responses", _, "cancel"]):
            return Route("stored", _STORED_RESPONSE)
        case _, ["chat", "completions", _]:
            return Route("stored", _STORED_CHAT)
        case "GET", ["chat", "completions", *_] | ["responses", _, "input_items"] | ["conversations", _, "items", *_]:
            return Route("stored", _LISTING)
        case "GET", ["files", _, "content"]:
            return Route("no_text", may_hold_answers=True)
        case _, [first, *_] if first in _NO_TEXT and (method, first) != ("POST", "models"):
            return Route("no_text", deployment=deployment)
    return Route("unguarded", deployment=deployment)
