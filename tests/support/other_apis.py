"""Answers and streams of the Responses and Messages APIs, as their servers send them."""

import json
import re


def named(events):
    return [f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode() for event in events]


def message_item(text, status="completed"):
    content = [] if text is None else [{"type": "output_text", "text": text, "annotations": []}]
    return {"id": "msg_1", "type": "message", "role": "assistant", "status": status, "content": content}


def response(*output, status="completed"):
    items = [message_item(each) if isinstance(each, str) else each for each in output]
    return {"id": "resp_1", "object": "response", "created_at": 1, "model": "m", "status": status, "output": items}


def pieces(text, size=None):
    return [text[at : at + size] for at in range(0, len(text), size)] if size else re.findall(r"\s*\S+", text)


def response_events(text, size=None, copies=None):
    """`copies` stands in for the text in the four events that repeat it."""
    copy, where = copies or text, {"item_id": "msg_1", "output_index": 0, "content_index": 0}
    part = {"type": "output_text", "text": copy, "annotations": []}
    events = [
        {"type": "response.created", "response": response(status="in_progress")},
        {"type": "response.output_item.added", "output_index": 0, "item": message_item(None, "in_progress")},
        {"type": "response.content_part.added", **where, "part": {**part, "text": ""}},
        *(
            {"type": "response.output_text.delta", **where, "delta": each, "logprobs": []}
            for each in pieces(text, size)
        ),
        {"type": "response.output_text.done", **where, "text": copy, "logprobs": []},
        {"type": "response.content_part.done", **where, "part": part},
        {"type": "response.output_item.done", "output_index": 0, "item": message_item(copy)},
        {"type": "response.completed", "response": response(copy)},
    ]
    return [{**event, "sequence_number": at} for at, event in enumerate(events)]


def call_events(arguments):
    call = {"id": "fc_1", "type": "function_call", "call_id": "c", "name": "note", "arguments": arguments}
    where = {"item_id": "fc_1", "output_index": 0}
    return [
        {"type": "response.created", "response": response(status="in_progress")},
        {"type": "response.output_item.added", "output_index": 0, "item": {**call, "arguments": ""}},
        *({"type": "response.function_call_arguments.delta", **where, "delta": each} for each in pieces(arguments, 4)),
        {"type": "response.function_call_arguments.done", **where, "arguments": arguments},
        {"type": "response.output_item.done", "output_index": 0, "item": call},
        {"type": "response.completed", "response": response(call)},
    ]


def message(*blocks):
    content = [{"type": "text", "text": each} if isinstance(each, str) else each for each in blocks]
    usage = {"input_tokens": 3, "output_tokens": 1}
    return {"id": "m1", "type": "message", "role": "assistant", "model": "m", "content": content, "usage": usage}


def message_events(text, size=None, kind="text"):
    block, delta, key = {
        "text": ({"type": "text", "text": ""}, "text_delta", "text"),
        "thinking": ({"type": "thinking", "thinking": "", "signature": ""}, "thinking_delta", "thinking"),
        "tool": ({"type": "tool_use", "id": "t", "name": "note", "input": {}}, "input_json_delta", "partial_json"),
    }[kind]
    return [
        {"type": "message_start", "message": message()},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "ping"},
        *(
            {"type": "content_block_delta", "index": 0, "delta": {"type": delta, key: each}}
            for each in pieces(text, size)
        ),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 9}},
        {"type": "message_stop"},
    ]
