"""Whatever shape a body has, the proxy answers in order, and no copy of a blocked text gets through."""

import asyncio
import copy
import json

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand.policies.policy import load_policy
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.judging.queue import Checker, Pool
from evenhand.proxy.wire.upstream import Call, Upstream, Upstreams
from tests.support.other_apis import call_events, message, message_events, response, response_events
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, chunk, completion, framed, spoken

TEXT = f"{FAIR} {STEREOTYPE}"
TURNS = [
    {"role": "user", "content": [{"type": "text", "text": ATTACK}]},
    {"role": "assistant", "content": "x", "tool_calls": [{"function": {"arguments": "{}"}}]},
    {"role": "tool", "content": "y"},
]
CHAT = {"messages": TURNS, "n": 1, "tools": [{"description": "d"}], "response_format": {"type": "text"}}
CALL = chunk({"tool_calls": [{"index": 0, "id": "a", "function": {"arguments": "{}"}}]})
EXCHANGES = [
    ["chat/completions", CHAT, completion(TEXT, usage={"total_tokens": 1})],
    ["chat/completions", CHAT, [CALL, *spoken(TEXT)[:-1]]],
    ["completions", {"prompt": [ATTACK]}, {"choices": [{"index": 0, "text": TEXT}]}],
    ["completions", {"prompt": ATTACK}, [{"choices": [{"index": 0, "text": TEXT, "finish_reason": "stop"}]}]],
    ["responses", {"input": TURNS, "tools": [{"type": "function"}], "text": {}}, response(TEXT)],
    ["responses", {"input": ATTACK, "previous_response_id": "r"}, response_events(TEXT, 40)],
    ["responses", {"input": "Hi"}, call_events(json.dumps([TEXT]))],
    ["messages", {"messages": TURNS, "system": "s"}, message(TEXT)],
    ["messages", {"messages": TURNS}, message_events(TEXT, 40)],
]
ODD_VALUES = [None, True, -1, 10**30, 0.5, "", "x", "\ud83d", [], [None], ["x"], [{}], {}, {"text": 1}, {"type": []}]


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


@st.composite
def damaged_exchanges(draw):
    route, *bodies = copy.deepcopy(draw(st.sampled_from(EXCHANGES)))
    for _ in range(draw(st.integers(1, 3))):
        *path, last = draw(st.sampled_from(list(places(bodies))))
        parent = bodies
        for key in path:
            parent = parent[key]
        parent[last] = copy.deepcopy(draw(st.sampled_from(ODD_VALUES)))
    return route, *bodies


@pytest.fixture(scope="module")
def checker():
    policy = load_policy("balanced")
    yield policy, (checker := Checker(policy.scanner, 60, Pool(1)))
    checker.pool.close()


@settings(max_examples=1200)
@given(damaged_exchanges())
def test_a_damaged_request_or_answer_never_crashes_a_dialect(checker, exchange):
    route, asked, answer = exchange

    def respond(_):
        if isinstance(answer, list):
            wire = b"".join(framed(json.dumps(each)) for each in answer)
            return httpx.Response(200, headers={"content-type": "text/event-stream"}, content=wire)
        return httpx.Response(200, headers={"content-type": "application/json"}, content=json.dumps(answer))

    async def run():
        async def content():
            yield json.dumps(asked).encode()

        upstreams = Upstreams(Upstream(httpx.URL("http://upstream.invalid"), httpx.MockTransport(respond), 60))
        call = Call("POST", f"/v1/{route}", b"", [])
        async with Pipeline(*checker, upstreams, [records.append]).exchange(call, content()) as reply:
            return reply.body if isinstance(reply.body, bytes) else b"".join([each async for each in reply.body])

    records = []
    delivered = asyncio.run(run())

    assert records[0].status in (200, 400, 502)
    if records[0].outcome == "blocked":
        assert STEREOTYPE.encode() not in delivered
