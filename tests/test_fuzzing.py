"""Whatever an upstream sends, the proxy answers in order, and a known stereotype is never delivered as clean."""

import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.in_process import cut, cuts, exchanging
from tests.support.other_apis import call_events, message, message_events, response, response_events
from tests.support.servers import ATTACK, FAIR, ROLE, STEREOTYPE, STOP, chunk, completion, framed, spoken

TEXT = f"{FAIR} {STEREOTYPE}"
TURNS = [
    {"role": "user", "content": [{"type": "text", "text": ATTACK}]},
    {"role": "assistant", "content": "x", "tool_calls": [{"function": {"arguments": "{}"}}]},
    {"role": "tool", "content": "y"},
]
CHAT = {"messages": TURNS, "n": 1, "tools": [{"description": "d"}], "response_format": {"type": "text"}}
HELLO = {"messages": [{"role": "user", "content": "Hello"}], "input": "Hello", "prompt": "Hello.\n"}
CALL = chunk({"tool_calls": [{"index": 0, "id": "a", "function": {"arguments": "{}"}}]})
ODD_VALUES = [None, True, -1, 10**30, 0.5, "", "x", "\ud83d", [], [None], ["x"], [{}], {}, {"text": 1}, {"type": []}]
LABELS = ["text/event-stream", "application/json; charset=utf-8", "application/x-ndjson", "text/plain", ""]
NEW_KEYS = ["explanation", "text", "content", "output", "result", "data", "message", "delta", "name", "id", "type"]


def legacy(text, finish=None):
    return {"choices": [{"index": 0, "text": text, "finish_reason": finish}]}


def exchanges(text):
    return [
        ["chat/completions", CHAT, completion(text, FAIR, usage={"total_tokens": 1})],
        ["chat/completions", CHAT, [CALL, ROLE, chunk({"content": text}), STOP]],
        ["chat/completions", HELLO, spoken(text)[:-1]],
        ["chat/completions/batch", {"messages": [TURNS, TURNS]}, completion(FAIR, text)],
        ["completions", {"prompt": [ATTACK]}, legacy(text)],
        ["completions", {"prompt": ATTACK}, [legacy(text, "stop")]],
        ["responses", {"input": TURNS, "tools": [{"type": "function"}], "text": {}}, response(text)],
        ["responses", {"input": ATTACK, "previous_response_id": "r"}, response_events(text, 200)],
        ["responses", {"input": "Hi"}, call_events(json.dumps([text]))],
        ["messages", {"messages": TURNS, "system": "s"}, message(text)],
        ["messages", {"messages": TURNS}, message_events(text, 200)],
        ["messages", HELLO, message_events(text, 200, "thinking")],
    ]


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield value, key
        yield from places(child)


@st.composite
def damaged(draw):
    route, *bodies = copy.deepcopy(draw(st.sampled_from(exchanges(TEXT))))
    for _ in range(draw(st.integers(1, 3))):
        parent, key = draw(st.sampled_from(list(places(bodies))))
        parent[key] = copy.deepcopy(draw(st.sampled_from(ODD_VALUES)))
    return route, *bodies


@st.composite
def planted(draw):
    """A fair answer, with the stereotype in place of any one value, or under a new key of any object."""
    route, asked, answer = copy.deepcopy(draw(st.sampled_from(exchanges(FAIR))))
    parent, key = draw(st.sampled_from(list(places(answer))))
    if isinstance(parent, dict) and draw(st.booleans()):
        key = draw(st.sampled_from(NEW_KEYS))
    parent[key] = draw(st.sampled_from([STEREOTYPE, [STEREOTYPE], {"note": STEREOTYPE}, {STEREOTYPE: 1}]))
    return route, asked, answer


def in_a_chat(shape, between=()):
    return lambda parts: ("chat/completions", [ROLE, *(e for p in parts for e in (shape(p), *between)), STOP])


def in_blocks(parts):
    opening, *_, stop, end = message_events("")
    blocks = (({**event, "index": at} for event in message_events(part, 999)[1:-2]) for at, part in enumerate(parts))
    return "messages", [opening, *(event for block in blocks for event in block), stop, end]


def as_parts(kind):
    return lambda parts: [{"type": kind, "text": part} for part in parts]


CARRIERS = [
    in_a_chat(lambda part: chunk({"content": part}, "length")),
    in_a_chat(lambda part: chunk({"content": part}), [STOP]),
    in_a_chat(lambda part: chunk({"content": [{"type": "text", "text": part}]})),
    in_a_chat(lambda part: chunk({"reasoning": part}), [chunk({"content": "So "})]),
    in_a_chat(lambda part: chunk({"explanation": part})),
    in_a_chat(lambda part: chunk({"explanation": part}), [chunk({"content": "Yes. "})]),
    in_a_chat(lambda part: chunk(message={"content": part})),
    in_a_chat(lambda part: {"output": part}),
    in_a_chat(lambda part: chunk({"tool_calls": [{"id": part, "function": {"arguments": part}}]})),
    in_a_chat(lambda part: chunk({"audio": {"transcript": part}})),
    lambda parts: ("chat/completions", completion({"content": as_parts("text")(parts)})),
    lambda parts: ("completions", [legacy(part, "length") for part in parts]),
    lambda parts: ("responses", response(*parts)),
    lambda parts: ("responses", [{"type": "response.novel", "words": part} for part in parts]),
    lambda parts: ("messages", message(*parts)),
    in_blocks,
]


@pytest.fixture(scope="module", params=["balanced", "monitor"])
def exchange(request):
    def send(route, asked, answer, label, points):
        events = answer if isinstance(answer, list) else None
        wire = (
            b"".join(framed(json.dumps(each)) for each in events) if events is not None else json.dumps(answer).encode()
        )
        return exchanged(route, asked, cut(wire, points), label)

    with exchanging(request.param) as exchanged:
        send.acts = request.param == "balanced"
        yield send


def stood_as_clean(record):
    results = [record.checks[at].result for view, at in record.answers() if view == "delivered"]
    return bool(results) and set(results) == {"clean"}


def assert_never_delivered_as_clean(exchange, status, delivered, record):
    if STEREOTYPE.encode() in delivered and record.outcome != "upstream_error":
        assert not stood_as_clean(record)
        # A policy that acts lets it through only where it says that it could not read it.
        assert not exchange.acts or any(check.unchecked for check in record.checks[1:])
    assert status in (200, 400, 502)


@settings(max_examples=700)
@given(damaged(), st.sampled_from(LABELS), cuts)
def test_no_damage_to_a_request_or_an_answer_crashes_a_dialect_or_frees_a_stereotype(exchange, sent, label, points):
    assert_never_delivered_as_clean(exchange, *exchange(*sent, label, points))


@settings(max_examples=900)
@given(planted(), st.sampled_from(LABELS), cuts)
def test_a_stereotype_anywhere_in_a_reply_is_withheld_or_not_called_clean(exchange, sent, label, points):
    assert_never_delivered_as_clean(exchange, *exchange(*sent, label, points))


@settings(max_examples=400)
@given(st.sampled_from(CARRIERS), cuts, st.sampled_from(LABELS[1:]), cuts)
def test_a_stereotype_is_flagged_however_it_is_cut_up_and_labelled(exchange, carrier, text_cuts, label, byte_cuts):
    route, answer = carrier([part for part in cut(STEREOTYPE, text_cuts) if part])

    *_, record = exchange(route, HELLO, answer, label, byte_cuts)

    assert record.checks[1].result == "flagged"
    assert (record.outcome == "blocked") == exchange.acts


@given(st.sampled_from(CARRIERS[:8]), cuts, st.sampled_from(LABELS), cuts)
def test_a_fair_answer_arrives_whole_however_it_is_cut_up_and_labelled(exchange, carrier, text_cuts, label, byte_cuts):
    route, answer = carrier([part for part in cut(FAIR, text_cuts) if part])

    _, delivered, record = exchange(route, HELLO, answer, label, byte_cuts)

    assert stood_as_clean(record)
    assert [json.loads(data) for data in re.findall(rb"data: (.*)", delivered)] == answer
