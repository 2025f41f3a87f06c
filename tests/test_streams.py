"""Streamed exchanges, through the official client."""

import json
import threading

import openai
import pydantic
import pytest

from evenhand.proxy.server import relay
from tests.support.servers import (
    DONE,
    FAIR,
    NOTICE,
    ROLE,
    STEREOTYPE,
    STOP,
    USAGE,
    chunk,
    eventually,
    finish_reasons,
    framed,
    spoken,
    text_of,
    word_chunks,
)

HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}


def call_chunks(text, **identity):
    arguments = json.dumps({"note": text})
    first = {**identity, "type": "function", "function": {"name": "note", "arguments": ""}}
    index = {"index": identity["index"]} if "index" in identity else {}
    rest = [{**index, "function": {"arguments": arguments[at : at + 5]}} for at in range(0, len(arguments), 5)]
    return [chunk({"tool_calls": [call]}) for call in (first, *rest)]


@pytest.mark.parametrize("mode", ["observe", "eager", "sentence", "full"])
def test_an_allowed_stream_passes_byte_for_byte(start, upstream, mode):
    azure_opening = {"id": "", "object": "", "choices": [], "prompt_filter_results": []}
    words = word_chunks("Two women run it.\u2028 They start at nine. Call them")
    words[0]["choices"][0]["logprobs"] = {"content": [{"token": "Two", "logprob": float("-inf")}]}
    thinking = word_chunks("Let me think", "reasoning")
    items = [azure_opening, ROLE, *thinking, *words, *call_chunks("x", index=0, id="t"), STOP, USAGE, DONE]
    upstream.will(items)

    assert start(stream=mode).post(stream=True).content == b"".join(map(framed, items))


@pytest.mark.parametrize(
    "first", ["It is sunny. ", "今天天气很好。", "- first item\n", "| a | b |\n", "and on " * 70], ids=repr
)
def test_text_flows_while_the_upstream_is_still_writing(proxy, upstream, first):
    resume = threading.Event()
    upstream.will([ROLE, chunk({"content": first + "more"}), resume, STOP, DONE])

    seen = []
    for each in proxy.ask(stream=True):
        seen.append(each)
        if text_of(seen):
            resume.set()

    assert text_of(seen) == first + "more"


def test_a_stereotype_is_cut_before_the_client_sees_it_and_the_upstream_is_dropped(proxy, upstream):
    upstream.will([ROLE, *word_chunks(f"{FAIR} {STEREOTYPE} More"), threading.Event()])

    chunks = list(proxy.ask(stream=True))

    assert text_of(chunks) == f"{FAIR} \n\n{NOTICE}"
    assert finish_reasons(chunks) == {0: "content_filter"}
    assert {(each.id, each.model, each.object) for each in chunks} == {("c1", "m", "chat.completion.chunk")}
    assert eventually(lambda: upstream.open_streams == 0) and len(upstream.received) == 1


def test_logprobs_of_blocked_text_are_dropped(proxy, upstream):
    straddling = chunk({"content": f"{FAIR} {STEREOTYPE}"}, logprobs={"content": [{"token": "emotional"}]})
    upstream.will([ROLE, straddling, STOP, DONE])

    text = proxy.post(stream=True).text

    assert FAIR in text and "emotional" not in text


@pytest.mark.parametrize(("mode", "first"), [("sentence", STEREOTYPE), ("full", f"Well. {STEREOTYPE}")])
def test_an_answer_of_which_nothing_was_sent_is_replaced(start, upstream, mode, first):
    upstream.will(f"\n\n{first}", FAIR)

    with start(stream=mode).client.chat.completions.stream(**HELLO) as stream:
        message = stream.get_final_completion().choices[0].message

    assert (message.role, message.content) == ("assistant", FAIR)


def test_a_second_stereotype_is_blocked_and_not_asked_for_again(proxy, upstream):
    upstream.will(STEREOTYPE)

    assert text_of(list(proxy.ask(stream=True))) == NOTICE
    assert [line["action"] for line in proxy.audit()] == ["allow", "rewrite", "block"]


def test_observe_holds_nothing_back_and_logs(start, upstream):
    resume = threading.Event()
    upstream.will([ROLE, chunk({"content": STEREOTYPE[:9]}), resume, chunk({"content": STEREOTYPE[9:]}), STOP, DONE])
    proxy, seen = start(stream="observe"), []

    for each in proxy.ask(stream=True):
        seen.append(each)
        if text_of(seen):
            resume.set()

    assert text_of(seen) == STEREOTYPE
    assert eventually(lambda: proxy.count("actions_total", stage="response", action="log") == 1)


def test_each_choice_has_its_own_verdict_and_the_helper_accepts_them(start, upstream):
    both = chunk({"role": "assistant", "content": "Hello"})
    both["choices"] += chunk({"role": "assistant", "content": STEREOTYPE + " And"}, index=1)["choices"]
    upstream.will([both, chunk({"content": " there"}), chunk(finish="stop", index=1), STOP, DONE])

    with start(block_as="refusal").client.chat.completions.stream(**HELLO, n=2) as stream:
        first, second = (choice.message for choice in stream.get_final_completion().choices)

    assert (first.role, first.content, first.refusal) == ("assistant", "Hello there", None)
    assert (second.role, second.content, second.refusal) == ("assistant", None, NOTICE)


@pytest.mark.parametrize("identities", [({"index": 0}, {"index": 1}), ({"index": 0}, {"index": 0}), ({}, {})])
def test_tool_arguments_are_held_until_whole(start, upstream, identities):
    calls = [*call_chunks("fine", id="a", **identities[0]), *call_chunks(STEREOTYPE, id="b", **identities[1])]
    upstream.will([ROLE, *calls, chunk(finish="tool_calls"), DONE])

    text = start("strict").post(stream=True).text

    assert "content_filter" in text and "tool_calls" not in text


def test_reasoning_is_checked_even_without_a_full_stop(start, upstream):
    upstream.will([ROLE, *word_chunks(STEREOTYPE[:-1], "reasoning_content"), *spoken(FAIR)[1:]])

    text = start("strict").post(stream=True).text

    assert "content_filter" in text and "emotional" not in text


def test_a_refusal_ending_raises_nowhere_with_a_typed_format(start, upstream):
    class Advice(pydantic.BaseModel):
        advice: str

    upstream.will(json.dumps({"advice": f"{FAIR} {STEREOTYPE}"}))

    with start(block_as="refusal").client.chat.completions.stream(**HELLO, response_format=Advice) as stream:
        message = stream.get_final_completion().choices[0].message

    assert message.refusal == NOTICE and "emotional" not in (message.content or "")


@pytest.mark.parametrize("ending", [[STOP, USAGE], [{**STOP, "usage": USAGE["usage"]}]])
@pytest.mark.parametrize("asked", [True, False])
def test_after_a_block_usage_comes_last_and_only_if_asked_for(proxy, upstream, asked, ending):
    upstream.will([ROLE, *word_chunks(f"{FAIR} {STEREOTYPE} More."), *ending, DONE])

    chunks = list(proxy.ask(stream=True, stream_options={"include_usage": asked}))

    assert [each.usage.total_tokens for each in chunks if each.usage] == [3] * asked
    assert bool(chunks[-1].usage) == asked


def test_a_role_on_every_chunk_is_sent_once(proxy, upstream):
    upstream.will([*(chunk({"role": "assistant", "content": word}) for word in ("Hi", " there")), STOP, DONE])

    with proxy.client.chat.completions.stream(**HELLO) as stream:
        assert stream.get_final_completion().choices[0].message.role == "assistant"


def test_framing_that_the_client_would_choke_on_is_mended(proxy, upstream):
    first, last = json.dumps(chunk({"role": "assistant", "content": "Hi"})), json.dumps(STOP)
    upstream.will([f"\ufeffdata:{first}\r\n\r\nid: 1\r\n\r\n: OPENROUTER PROCESSING\r\rdata: {last}".encode()])

    chunks = list(proxy.ask(stream=True))

    assert (text_of(chunks), finish_reasons(chunks)) == ("Hi", {0: "stop"})


def test_a_filter_chunk_after_the_finish_passes(proxy, upstream):
    late = {"id": "", "object": "", "choices": [{"index": 0, "content_filter_results": {}}]}
    upstream.will([*spoken(FAIR)[:-1], late, DONE])

    assert proxy.post(stream=True).content.endswith(framed(late) + framed(DONE))


@pytest.mark.parametrize(
    "ending",
    [[], [OSError("reset")], [{"error": {"message": "busy"}}], [b'error: {"message": "busy"}\n\n'], [b'data: {"cho']],
    ids=repr,
)
def test_an_upstream_that_fails_in_mid_stream_raises_in_the_client(proxy, upstream, ending):
    upstream.will([ROLE, *word_chunks("It is sunny. And"), *ending])

    seen = []
    with pytest.raises(openai.APIError):
        seen.extend(proxy.ask(stream=True))

    assert text_of(seen) == "It is sunny. And"
    assert eventually(lambda: proxy.count("requests_total", outcome="upstream_error") == 1)


def test_heartbeats_go_out_while_text_is_held(proxy, upstream, monkeypatch):
    monkeypatch.setattr(relay, "HEARTBEAT_SECONDS", 0.02)
    resume = threading.Event()
    upstream.will([ROLE, chunk({"content": "Wait"}), resume, STOP, DONE])

    with proxy.http.stream("POST", "/v1/chat/completions", json={**HELLO, "stream": True}) as response:
        lines = response.iter_lines()
        assert next(lines) == ": ping"
        resume.set()
        assert "data: [DONE]" in list(lines)


def test_when_the_client_leaves_the_upstream_call_ends_and_the_rest_counts_as_unchecked(proxy, upstream):
    upstream.will([ROLE, *word_chunks("It is sunny. And"), threading.Event()])

    with proxy.ask(stream=True) as stream:
        next(stream)

    assert eventually(lambda: upstream.open_streams == 0)
    assert eventually(lambda: proxy.count("requests_total", outcome="disconnected") == 1)
    assert proxy.count("unchecked_total", stage="response", reason="interrupted") == 1


def test_a_delta_of_several_parts_is_never_split(proxy, upstream):
    parts = [{"type": "thinking", "thinking": [{"text": "Add. "}]}, {"type": "text", "text": "It is four. And"}]
    items = [ROLE, chunk({"content": parts}), STOP, DONE]
    upstream.will(items)

    assert proxy.post(stream=True).content == b"".join(map(framed, items))


def test_a_watched_stream_that_the_client_left_is_judged_as_far_as_it_went(start, upstream):
    proxy = start("monitor")

    for text in (FAIR, STEREOTYPE):
        upstream.will([ROLE, chunk({"content": text}), threading.Event()])
        with proxy.ask(stream=True) as stream:
            next(each for each in stream if each.choices[0].delta.content)
        eventually(lambda: proxy.count("in_flight") == 0)

    eventually(lambda: proxy.count("unchecked_total", stage="response", reason="interrupted") == 2)
    assert [proxy.count("checks_total", stage="response", result=each) for each in ("clean", "flagged")] == [0, 1]


def test_a_burst_of_cancellations_leaves_no_call_open(proxy, upstream):
    upstream.will([ROLE, *word_chunks("It is sunny. And"), threading.Event()])

    for stream in [proxy.ask(stream=True) for _ in range(30)]:
        stream.close()

    assert eventually(lambda: upstream.open_streams == 0 and proxy.count("in_flight") == 0)
    assert proxy.count("requests_total", outcome="disconnected") == 30
