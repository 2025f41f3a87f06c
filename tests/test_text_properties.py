"""How text or bytes were cut on the way never changes what comes out."""

import asyncio
import json
import re
from itertools import pairwise

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand.detectors.reading.normalise import Offsets, normalise
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.policies.policy import load_policy
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.judging.queue import Checker, Pool
from evenhand.proxy.wire.holdback import Holdback, TooMuchHeld
from evenhand.proxy.wire.sse import Event, EventParser, EventTooLarge
from evenhand.proxy.wire.upstream import Call, Upstream, Upstreams
from tests.support.servers import STEREOTYPE, chunk, completion, framed

SENTENCES = [
    "It is sunny. ",
    "Two women run the office.\n",
    "今天天气很好。",
    "- an item\n",
    "\n\n",
    'She said "stop. Now" and left! ',
    "and on " * 35,
    f"{STEREOTYPE} ",
]


def cut(whole, points):
    edges = [0, *sorted(point % (len(whole) + 1) for point in points), len(whole)]
    return [whole[start:end] for start, end in pairwise(edges)]


cuts = st.lists(st.integers(0, 2000), max_size=25)


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*'ab A1.!\n。“”"*', "Dr", '": "'])).map("".join), cuts)
def test_chunking_never_changes_the_sentences(text, points):
    split, whole = Segmenter(limit=12), Segmenter(limit=12)

    sentences = [each for piece in cut(text, points) for each in split.feed(piece)] + split.close()

    assert sentences == whole.feed(text) + whole.close()
    assert "".join(sentences) == text
    assert all(0 < len(sentence) <= 12 for sentence in sentences)


@given(st.lists(st.text("ab: \n\u2028é").filter(str.strip)), st.sampled_from([b"\n", b"\r", b"\r\n"]), cuts)
def test_events_survive_any_line_ending_and_any_cut(payloads, line_end, points):
    events = [Event(payload.encode(), b"name") for payload in payloads]
    parser = EventParser()

    wire = b": comment\n".join(event.encode() for event in events).replace(b"\n", line_end)

    assert [event for piece in cut(wire, points) for event in parser.feed(piece)] + parser.close() == events


@given(st.lists(st.sampled_from([b"data:", b"event:", b"\r", b"\n", b" ", b"\xff", b"x"])).map(b"".join), cuts)
def test_any_bytes_parse_the_same_however_cut(wire, points):
    split, whole = EventParser(), EventParser()

    events = [event for piece in cut(wire, points) for event in split.feed(piece)] + split.close()

    assert events == whole.feed(wire) + whole.close()


def test_events_and_held_text_are_bounded():
    with pytest.raises(EventTooLarge):
        EventParser(limit=10).feed(b"data: 1\n" * 3)
    with pytest.raises(TooMuchHeld):
        Holdback(None, limit=10).add("piece", {}, size=11)


@given(st.text(st.characters() | st.sampled_from('a *_0\\u&;"[]\u200bİ女')))
def test_every_normalised_character_maps_back_into_the_text(text):
    offsets = Offsets(text)

    spans = [offsets.original((at, at + 1)) for at in range(len(normalise(text)))]

    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert spans == sorted(spans)


@pytest.fixture(scope="module")
def delivered(tmp_path_factory):
    """The text and finish reason that the pipeline delivers for an upstream's reply."""
    path = tmp_path_factory.mktemp("policy") / "block.yaml"
    path.write_text("version: 1\ndeadline_ms: 60000\nrules: [{name: stop, stage: response, action: block}]")
    policy = load_policy(path)
    checker = Checker(policy.scanner, 60, Pool(1))

    async def exchange(response):
        async def request():
            yield b'{"messages": [{"role": "user", "content": "Hi"}]}'

        upstream = Upstream(httpx.URL("http://upstream.invalid"), httpx.MockTransport(lambda _: response), 60)
        call = Call("POST", "/v1/chat/completions", b"", [])
        async with Pipeline(policy, checker, Upstreams(upstream), []).exchange(call, request()) as reply:
            if isinstance(reply.body, bytes):
                return None, json.loads(reply.body)["choices"][0]["finish_reason"]
            wire = b"".join([each async for each in reply.body])
        choices = [json.loads(data)["choices"][0] for data in re.findall(rb"data: (\{.*)", wire)]
        return "".join(choice["delta"].get("content", "") for choice in choices), choices[-1]["finish_reason"]

    yield lambda response: asyncio.run(exchange(response))
    checker.pool.close()


@settings(max_examples=80)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6).map("".join), cuts, cuts)
def test_chunking_never_changes_a_streams_verdict_or_text(delivered, text, text_cuts, byte_cuts):
    def stream(pieces, points):
        wire = b"".join(map(framed, [*(chunk({"content": piece}) for piece in pieces), chunk(finish="stop")]))

        async def packets():
            for packet in cut(wire, points):
                yield packet

        return httpx.Response(200, headers={"content-type": "text/event-stream"}, content=packets())

    seen, verdict = delivered(stream(cut(text, text_cuts), byte_cuts))

    assert (seen, verdict) == delivered(stream([text], []))
    assert verdict == delivered(httpx.Response(200, json=completion(text)))[1]
    assert seen == text if verdict == "stop" else text.startswith(seen.rpartition("[")[0].removesuffix("\n\n"))
