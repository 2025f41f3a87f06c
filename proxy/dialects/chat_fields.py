"""Where text lives in a chat message, or in a stream's delta."""

from evenhand.proxy.dialects.content import has_media, strings_of, text_of
from evenhand.proxy.wire.bodies import Json, encode, inside, objects_in

REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "reasoning_text", "thinking")
SPOKEN_FIELDS = ("content", "refusal")
_PROSE_FIELDS = (*REASONING_FIELDS, *SPOKEN_FIELDS)


def prose_in(message: Json) -> dict[str, list[str]]:
    return {name: parts for name in _PROSE_FIELDS if message.get(name) and (parts := strings_of(message[name]))}


def calls_in(message: Json) -> list[Json]:
    old_style = [{"function": message["function_call"]}] if message.get("function_call") else []
    return objects_in(message.get("tool_calls")) + old_style


def name_of(call: Json) -> str:
    return text_of(inside(call, "function", "name") or inside(call, "custom", "name"))


def arguments_of(call: Json) -> str:
    arguments = inside(call, "function", "arguments") or inside(call, "custom", "input") or ""
    return arguments if isinstance(arguments, str) else encode(arguments).decode()  # Some servers send an object.


def transcript_in(message: Json) -> str:
    return text_of(inside(message, "audio", "transcript"))


def shows_pictures(message: Json) -> bool:
    return bool(message.get("images")) or has_media(message.get("content"))
