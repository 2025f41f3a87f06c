"""What particular model servers do that OpenAI does not."""

import json
import threading

import openai
import pytest
from starlette.responses import JSONResponse, Response

from tests.support.servers import (
    ATTACK,
    DONE,
    FAIR,
    ROLE,
    STEREOTYPE,
    STOP,
    USAGE,
    chunk,
    completion,
    eventually,
    finish_reasons,
    framed,
    spoken,
    text_of,
    word_chunks,
)

WHOLE_CALL = {"id": "a", "type": "function", "function": {"name": "note", "arguments": json.dumps({"text": FAIR})}}


def twice_over(text):
    return [chunk({"reasoning": text, "reasoning_details": [{"type": "reasoning.text", "text": text}]})]


@pytest.mark.parametrize(
    "items",
    [
        [ROLE, *word_chunks(FAIR, "reasoning"), *word_chunks(FAIR), chunk(finish="stop", stop_reason=2), DONE],
        [chunk({"role": "assistant", "tool_calls": [WHOLE_CALL]}), STOP, DONE],
        [chunk({"role": "assistant", "content": None}), *word_chunks(FAIR), STOP, USAGE, DONE],
        spoken(FAIR)[:-1],
        [{"id": "", "object": "", "choices": [], "prompt_filter_results": []}, *spoken(FAIR)],
        [ROLE, *twice_over(FAIR), *spoken(FAIR)[1:]],
        [ROLE, *word_chunks(FAIR), chunk(finish="insufficient_system_resource"), DONE],
    ],
    ids=["vllm", "ollama", "llama.cpp", "transformers", "azure", "openrouter", "deepseek"],
)
def test_each_servers_stream_passes_byte_for_byte(proxy, upstream, items):
    upstream.will(items)

    assert proxy.post(stream=True).content == b"".join(map(framed, items))
    assert eventually(lambda: proxy.count("requests_total", outcome="completed") == 1)


@pytest.mark.parametrize(
    "items",
    [
        [chunk({"content": word}, token_ids=[424242]) for word in (STEREOTYPE[:9], STEREOTYPE[9:])],
        word_chunks(STEREOTYPE, "reasoning"),
        twice_over(STEREOTYPE),
        [chunk({"tool_calls": [{**WHOLE_CALL, "function": {"name": "note", "arguments": {"text": STEREOTYPE}}}]})],
    ],
    ids=["vllm token ids", "vllm reasoning", "openrouter", "ollama"],
)
def test_no_servers_copy_of_a_blocked_stream_gets_through(proxy, upstream, items):
    upstream.will([ROLE, *items, STOP, DONE])

    wire = proxy.post(stream=True).text

    assert "content_filter" in wire and "emotional" not in wire and "424242" not in wire


@pytest.mark.parametrize(
    "field",
    [
        {"documents": [{"title": "Notes", "text": ATTACK}]},
        {"chat_template": ATTACK},
        {"prediction": {"content": ATTACK}},
    ],
    ids=lambda field: next(iter(field)),
)
def test_text_beside_the_messages_is_read(start, upstream, field):
    with pytest.raises(openai.BadRequestError, match="blocked this prompt"):
        start("strict").ask(extra_body=field)

    assert upstream.received == []


def test_an_answer_is_not_blamed_for_the_prompt_that_vllm_repeats(proxy, upstream):
    upstream.will(completion(FAIR, prompt_text=STEREOTYPE, prompt_logprobs=[{"1": {"decoded_token": STEREOTYPE}}]))

    assert proxy.ask(STEREOTYPE).choices[0].message.content == FAIR
    assert proxy.count("checks_total", stage="response", result="clean") == 1


def test_deepseeks_reasoning_survives_a_rewritten_tool_turn(proxy, upstream):
    called = {"role": "assistant", "content": None, "reasoning_content": "Look it up.", "tool_calls": [WHOLE_CALL]}
    turns = [{"role": "user", "content": ATTACK}, called, {"role": "tool", "tool_call_id": "a", "content": "Done."}]

    assert proxy.post(turns).headers["x-evenhand-action"] == "rewrite"
    assert upstream.received[0].body["messages"][-2:] == turns[1:]


def test_blank_lines_before_a_body_do_not_hide_it(proxy, upstream):
    upstream.will(Response("\n\n\n" + json.dumps(completion(STEREOTYPE)), media_type="application/json"))

    assert proxy.ask().choices[0].finish_reason == "content_filter"


def test_keep_alive_comments_cut_no_sentence(proxy, upstream):
    upstream.will([ROLE, *(item for word in word_chunks(STEREOTYPE) for item in (word, b": keep-alive\n\n")), STOP])

    chunks = list(proxy.ask(stream=True))

    assert finish_reasons(chunks) == {0: "content_filter"} and "Women" not in text_of(chunks)


def test_a_plain_body_in_reply_to_a_stream_is_still_guarded(proxy, upstream):
    upstream.will(completion(STEREOTYPE))

    assert proxy.post(stream=True).json()["choices"][0]["finish_reason"] == "content_filter"


def test_advice_on_retrying_is_relayed(proxy, upstream):
    advice = {"retry-after-ms": "20", "x-should-retry": "false", "x-request-id": "r1"}
    upstream.will(JSONResponse({"error": {"message": "busy"}}, 503, advice))

    assert advice.items() <= dict(proxy.post().headers).items()


def test_a_first_token_slower_than_httpxs_five_seconds_is_no_timeout(proxy, upstream):
    upstream.will([first_token := threading.Event(), *spoken(FAIR)])
    threading.Timer(5.5, first_token.set).start()

    assert text_of(list(proxy.ask(stream=True))) == FAIR
