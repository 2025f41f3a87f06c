"""Where text lives in a chat message, or in a stream's delta."""

from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.wire.bodies import Json, inside, objects_in, strings_in

REASONING_FIELDS = ("reasoning", "reasoning_content", "reasoning_details", "reasoning_text", "thinking")
_PROSE_FIELDS = (*REASONING_FIELDS, "content", "refusal")


def prose_in(message: Json, separator: str = "\n") -> dict[str, str]:
    return {name: text for name in _PROSE_FIELDS if name in message and (text := text_of(message[name], separator))}


def calls_in(message: Json) -> list[Json]:
    old_style = [{"function": message["function_call"]}] if message.get("function_call") else []
    return objects_in(message.get("tool_calls")) + old_style


def arguments_of(call: Json) -> str:
    arguments = inside(call, "function", "arguments") or inside(call, "custom", "input")
    return "\n".join(strings_in(arguments))  # Some servers send an object where a string belongs.


def titles_in(message: Json) -> list[str]:
    return [text_of(inside(note, "url_citation", "title")) for note in objects_in(message.get("annotations"))]


def transcript_in(message: Json) -> str:
    return text_of(inside(message, "audio", "transcript"))
