"""How text or bytes were cut on the way never changes what comes out."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand.detectors.reading.normalise import Offsets, normalise
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.proxy.wire.holdback import Holdback, TooMuchHeld
from evenhand.proxy.wire.sse import Event, EventParser, EventTooLarge
from tests.support.in_process import cut, cuts, exchanging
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
    path.write_text("version: 1\nnotice: '[Stopped.]'\nrules: [{name: stop, stage: response, action: block}]")

    def deliver(packets, label):
        _, wire, _ = exchange("chat/completions", {"messages": [{"role": "user", "content": "Hi"}]}, packets, label)
        if "json" in label:
            return None, json.loads(wire)["choices"][0]["finish_reason"]
        choices = [json.loads(data)["choices"][0] for data in re.findall(rb"data: (\{.*)", wire)]
        return "".join(choice["delta"].get("content", "") for choice in choices), choices[-1]["finish_reason"]

    with exchanging(path) as exchange:
        yield deliver


@settings(max_examples=80)
@given(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6).map("".join), cuts, cuts)
def test_chunking_never_changes_a_streams_verdict_or_text(delivered, text, text_cuts, byte_cuts):
    def stream(pieces, points):
        wire = b"".join(map(framed, [*(chunk({"content": piece}) for piece in pieces), chunk(finish="stop")]))
        return delivered(cut(wire, points), "text/event-stream")

    seen, verdict = stream(cut(text, text_cuts), byte_cuts)

    assert (seen, verdict) == stream([text], [])
    assert verdict == delivered([json.dumps(completion(text)).encode()], "application/json")[1]
    assert seen == text if verdict == "stop" else text.startswith(seen.rpartition("[")[0].removesuffix("\n\n"))


@settings(max_examples=600)
@given(
    st.lists(
        st.sampled_from(["We", "a", "I", "it's", "is", "1", "30", "2024", "x", "st", " ", " ", " ", ", ", ".", "?"])
    )
)
def test_the_short_cut_for_plain_text_changes_nothing(pieces):
    text = "".join(pieces)

    assert normalise(text) == normalise(f"\u200b{text}")
