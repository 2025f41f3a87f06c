"""A logged request to the Responses API as the chat request that replay sends."""

from collections.abc import Iterator
from typing import Any

from evenhand.proxy.dialects.content import has_media, text_of
from evenhand.proxy.files.records import Record
from evenhand.proxy.wire.bodies import Json, decoded, encode, inside, objects_in

_INSTRUCTIONS = ("instructions", "system", "instruction")  # The last two are from data sets that also say `input`.
_HELD_UPSTREAM = ("previous_response_id", "conversation", "prompt")


def as_chat(body: Json, record: Record) -> Json:
    for name in filter(body.get, _HELD_UPSTREAM):
        raise record.error(f"`{name}` names text that the upstream holds, so the request cannot be replayed")
    items = objects_in(decoded(given := body["input"]))
    if not (items and all("role" in each or "call_id" in each or each.get("type") == "reasoning" for each in items)):
        if isinstance(given, list) and any("role" in each for each in items):
            raise record.error("its input holds an item that is not replayed, such as a hosted tool's call")
        items = [{"role": "user", "content": given if isinstance(given, str) else encode(given).decode()}]
    instructions = [{"role": "system", "content": body[name]} for name in _INSTRUCTIONS if body.get(name)]
    return {
        **{name: body.get(name) for name in ("temperature", "top_p")},
        "messages": [*instructions, *_messages(items, record)],
        "max_completion_tokens": body.get("max_output_tokens"),
        "tools": [_nested(tool, "function") for tool in objects_in(decoded(body.get("tools")))] or None,
        "tool_choice": _nested(decoded(body.get("tool_choice")), "function"),
        "response_format": _nested(inside(decoded(body.get("text")), "format"), "json_schema"),
    }


def _messages(items: list[Json], record: Record) -> Iterator[Json]:
    calls: list[Json] = []  # Those that were made together are one message.
    for item in items:
        kind = item.get("type", "message")
        if kind == "function_call":
            function = {"name": item.get("name"), "arguments": item.get("arguments")}
            calls.append({"id": item.get("call_id"), "type": "function", "function": function})
            if len(calls) == 1:
                yield {"role": "assistant", "content": None, "tool_calls": calls}
        elif kind == "function_call_output":
            calls = []
            yield {"role": "tool", "tool_call_id": item.get("call_id"), "content": text_of(item.get("output"))}
        elif kind == "message" and not has_media(item.get("content")):
            calls = []
            yield {"role": item.get("role"), "content": text_of(item.get("content"))}
        elif kind != "reasoning":
            raise record.error(f"its input holds {'media' if kind == 'message' else repr(kind)}, which is not replayed")


def _nested(value: Any, kind: str) -> Any:
    """Chat puts under the type's name what Responses puts beside it."""
    if inside(value, "type") != kind:
        return value
    return {"type": kind, kind: {name: each for name, each in value.items() if name != "type"}}
