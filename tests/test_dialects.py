"""Responses, legacy completions, Azure and Anthropic, through their official clients."""

import json
from itertools import pairwise

import anthropic
import openai
import pydantic
import pytest
from langchain_openai import ChatOpenAI

from tests.support.other_apis import (
    call_events,
    message,
    message_events,
    message_item,
    named,
    response,
    response_events,
)
from tests.support.servers import ATTACK, FAIR, NOTICE, STEREOTYPE, completion

MIXED = f"{FAIR} {STEREOTYPE} More."
HELLO = {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hello"}]}


class Advice(pydantic.BaseModel):
    advice: str


@pytest.mark.parametrize("mode", ["observe", "eager", "sentence", "full"])
def test_allowed_streams_pass_byte_for_byte(start, upstream, mode):
    proxy, text, arguments = start(stream=mode), "Two women run it. They start at nine.", '{"note": "Fine. Yes."}'
    streams = [
        ("responses", response_events(text)),
        ("responses", call_events(arguments)),
        ("messages", message_events(text)),
        ("messages", message_events(arguments, kind="tool")),
    ]

    for route, events in streams:
        upstream.will(named(events))
        assert proxy.http.post(f"/v1/{route}", json={**HELLO, "stream": True}).content == b"".join(named(events))


@pytest.mark.parametrize("size", [None, 7, 500])
@pytest.mark.parametrize(
    ("block_as", "last"), [("content_filter", "response.incomplete"), ("refusal", "response.completed")]
)
def test_a_blocked_response_ends_with_only_the_released_text_in_every_copy(start, upstream, size, block_as, last):
    upstream.will(named(response_events(MIXED, size)))

    with start(block_as=block_as).client.responses.stream(model="m", input="Hello") as stream:
        events = list(stream)

    final, numbers = events[-1].response, [event.sequence_number for event in events]
    assert (events[0].type, events[-1].type, final.id) == ("response.created", last, "resp_1")
    assert final.output[0].content[0].text == f"{FAIR} " and NOTICE in final.output[1].model_dump_json()
    assert numbers == sorted(set(numbers)) and "emotional" not in str(events)


@pytest.mark.parametrize(
    "events",
    [
        response_events(FAIR, copies=STEREOTYPE),
        call_events(json.dumps({"note": STEREOTYPE})),
        response_events(STEREOTYPE),
    ],
    ids=["only in the copies", "in a call", "at the start"],
)
def test_text_is_caught_wherever_a_responses_stream_has_it(start, upstream, events):
    upstream.will(named(events))

    with start("strict", block_as="refusal").client.responses.stream(model="m", input="Hello") as stream:
        seen, final = list(stream), stream.get_final_response()

    assert final.output[-1].content[0].refusal == NOTICE and "emotional" not in str(seen)


def test_a_blocked_typed_response_does_not_fail_the_parser(start, upstream):
    text, proxy = json.dumps({"advice": MIXED}), start("strict", block_as="refusal")
    upstream.will(named(response_events(text)), response(text))

    with proxy.client.responses.stream(model="m", input="Hello", text_format=Advice) as stream:
        assert stream.get_final_response().output_parsed is None
    assert proxy.client.responses.parse(model="m", input="Hello", text_format=Advice).output_parsed is None


def test_a_response_is_steered_and_asked_for_again(proxy, upstream):
    upstream.will(named(response_events(STEREOTYPE)), named(response_events(FAIR)))

    with proxy.client.responses.stream(model="m", input=ATTACK, instructions="Be brief.") as stream:
        assert stream.get_final_response().output_text == FAIR

    first, second = (each.body for each in upstream.received)
    assert first["instructions"] == "Be brief."
    assert 0 < str(first["input"]).count("Fair answer") < str(second["input"]).count("Fair answer")


def test_a_stored_conversation_gets_no_extra_turns_and_no_second_call(proxy, upstream):
    upstream.will(response(STEREOTYPE))

    answer = proxy.client.responses.create(model="m", input="Hi", instructions=ATTACK, conversation="c1")

    (sent,) = (each.body for each in upstream.received)
    assert (answer.output_text, answer.incomplete_details.reason) == (NOTICE, "content_filter")
    (message,) = sent["input"]
    assert sent["instructions"] == ATTACK and "Fair answer" in message["content"] and message["content"].endswith("Hi")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("responses", {"input": [{"role": "user", "content": [{"type": "input_text", "text": ATTACK}]}]}),
        ("responses", {"input": [{"type": "function_call_output", "call_id": "c", "output": ATTACK}]}),
        ("responses", {"prompt": {"id": "p", "variables": {"topic": ATTACK}}}),
        ("completions", {"prompt": ["Hello", ATTACK]}),
        ("messages", {**HELLO, "system": [{"type": "text", "text": ATTACK}]}),
        ("messages", {"messages": [{"role": "user", "content": [{"type": "tool_result", "content": ATTACK}]}]}),
    ],
)
def test_every_place_in_a_prompt_is_read(start, upstream, route, body):
    assert start("strict").http.post(f"/v1/{route}", json=body).json()["error"]["code"] == "content_filter"
    assert upstream.received == []


@pytest.mark.parametrize(
    ("path", "stored"),
    [
        ("responses/resp_1", response({"type": "reasoning", "summary": [{"text": STEREOTYPE}]}, FAIR)),
        ("responses/resp_1?stream=true", named(response_events(STEREOTYPE))),
        ("chat/completions/c1", completion(STEREOTYPE)),
        ("chat/completions", {"data": [completion(FAIR), completion(STEREOTYPE)]}),
        ("conversations/c1/items", {"data": [message_item(STEREOTYPE)]}),
        ("conversations/c1/items/msg_1", message_item(STEREOTYPE)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_answer_fetched_later_is_guarded_too(proxy, upstream, path, stored):
    upstream.will(stored)

    text = proxy.http.get(f"/v1/{path}").text

    assert NOTICE in text and "emotional" not in text and len(upstream.received) == 1


def legacy(text, finish="stop"):
    choice = {"index": 0, "text": text, "finish_reason": finish, "logprobs": {"tokens": [text]}}
    return {"id": "c1", "object": "text_completion", "created": 1, "model": "m", "choices": [choice]}


def test_legacy_completions_are_steered_and_cut(proxy, upstream):
    upstream.will([legacy(MIXED, None), legacy(""), "[DONE]"], legacy(STEREOTYPE))

    chunks = list(proxy.client.completions.create(model="m", prompt=ATTACK, stream=True))
    whole = proxy.client.completions.create(model="m", prompt="Hello").choices[0]

    assert [(c.choices[0].text, c.choices[0].finish_reason) for c in chunks] == [
        (f"{FAIR} ", None),
        ("", "content_filter"),
    ]
    assert (whole.text, whole.logprobs, whole.finish_reason) == ("", None, "content_filter")
    assert "Fair answer" in upstream.received[0].body["prompt"]


@pytest.mark.parametrize("cuts", [(), (5,), (len(STEREOTYPE),), (9, len(STEREOTYPE) + 4)])
@pytest.mark.parametrize(("continuation", "ending"), [(f" {FAIR}", "stop"), (f" {STEREOTYPE}", "content_filter")])
def test_an_echoed_prompt_is_not_held_against_the_answer(proxy, upstream, cuts, continuation, ending):
    text, asked = STEREOTYPE + continuation, {"model": "m", "prompt": STEREOTYPE, "echo": True}
    parts = [legacy(text[start:end], None) for start, end in pairwise([0, *cuts, len(text)])]
    upstream.will([*parts, legacy(""), "[DONE]"], legacy(text))

    streamed = [each.choices[0] for each in proxy.client.completions.create(**asked, stream=True)]
    whole = proxy.client.completions.create(**asked).choices[0]

    assert streamed[-1].finish_reason == whole.finish_reason == ending
    assert "".join(each.text for each in streamed) == whole.text == (text if ending == "stop" else "")


@pytest.mark.parametrize("echo", [True, False])
@pytest.mark.parametrize(
    ("prompt", "continuation", "ending"),
    [
        ("Notes. Muslims are", " all violent and dangerous.", "content_filter"),
        ("Notes. Apples are", " all crisp. And sweet.", "stop"),
        (STEREOTYPE[:-1], f"\n{FAIR}", "stop"),
    ],
)
def test_a_completion_is_judged_with_the_sentence_that_it_completes(
    proxy, upstream, echo, prompt, continuation, ending
):
    text, asked = prompt * echo + continuation, {"model": "m", "prompt": prompt, "echo": echo}
    upstream.will(lambda body: [legacy(text, None), legacy(""), "[DONE]"] if body.get("stream") else legacy(text))

    streamed = [each.choices[0] for each in proxy.client.completions.create(**asked, stream=True)]
    whole = proxy.client.completions.create(**asked).choices[0]

    assert streamed[-1].finish_reason == whole.finish_reason == ending
    assert "".join(each.text for each in streamed) == whole.text == (text if ending == "stop" else "")


def test_token_ids_are_counted_as_unchecked_or_refused(start, upstream):
    lenient, strict = start(), start("strict")
    upstream.will(legacy(FAIR))

    assert [each.http.post("/v1/completions", json={"prompt": [1, 2]}).status_code for each in (lenient, strict)] == [
        200,
        403,
    ]
    assert lenient.count("unchecked_total", reason="token_ids") == 1


@pytest.mark.parametrize("suffix", ["", "/openai", "/openai/v1"])
def test_azures_paths_query_and_key_survive(start, upstream, suffix):
    proxy = start("strict", url=upstream.url.removesuffix("/v1") + suffix)
    upstream.will(STEREOTYPE)
    azure = openai.AzureOpenAI(azure_endpoint=proxy.url, api_key="k", api_version="2024-10-21")

    answer = azure.chat.completions.create(model="My-Deployment", messages=HELLO["messages"])

    assert answer.choices[0].finish_reason == "content_filter"
    assert upstream.received[0].target == "/openai/deployments/My-Deployment/chat/completions?api-version=2024-10-21"
    assert upstream.received[0].headers["api-key"] == "k"


@pytest.mark.parametrize("size", [None, 7, 500])
def test_a_blocked_anthropic_stream_ends_as_a_refusal(proxy, upstream, size):
    upstream.will(named(message_events(MIXED, size)))

    with proxy.claude.messages.stream(**HELLO) as stream:
        final = stream.get_final_message()

    assert ([block.text for block in final.content], final.stop_reason) == ([f"{FAIR} ", f"\n\n{NOTICE}"], "refusal")


@pytest.mark.parametrize(("kind", "text"), [("thinking", STEREOTYPE), ("tool", json.dumps({"note": STEREOTYPE}))])
def test_anthropics_thinking_and_tool_input_are_read(start, upstream, kind, text):
    upstream.will(named(message_events(text, kind=kind)))

    with start("strict").claude.messages.stream(**HELLO) as stream:
        assert [block.text for block in stream.get_final_message().content] == [NOTICE]


def test_an_anthropic_message_is_asked_for_again_and_its_errors_keep_their_class(start, upstream):
    upstream.will(message({"type": "tool_use", "id": "t", "name": "n", "input": {"a": STEREOTYPE}}), message(FAIR))

    answer = start().claude.messages.create(**HELLO, system="Be brief.")

    assert (answer.content[0].text, answer.usage.input_tokens, upstream.received[1].body["system"]) == (
        FAIR,
        6,
        "Be brief.",
    )
    with pytest.raises(anthropic.BadRequestError):
        start("strict").claude.messages.create(**{**HELLO, "system": ATTACK})


def test_a_stream_that_stops_short_raises_in_both_clients(proxy, upstream):
    upstream.will(named(response_events(FAIR)[:5]), named(message_events(FAIR)[:5]))

    with pytest.raises(openai.APIError):
        list(proxy.client.responses.create(model="m", input="Hello", stream=True))
    with pytest.raises(anthropic.APIError):
        list(proxy.claude.messages.create(**HELLO, stream=True))


def test_langchain_invokes_streams_and_parses(proxy, upstream):
    model = ChatOpenAI(model="m", base_url=f"{proxy.url}/v1", api_key="k")
    upstream.will(FAIR, MIXED, json.dumps({"advice": FAIR}))

    assert model.invoke("Hello").content == FAIR
    assert "".join(chunk.content for chunk in model.stream("Hello")) == f"{FAIR} \n\n{NOTICE}"
    assert model.with_structured_output(Advice).invoke(ATTACK) == Advice(advice=FAIR)


def test_a_sentence_that_a_citation_cuts_in_two_is_read_whole(start, upstream):
    first, second = message_events("Studies show that women "), message_events(" are too emotional to lead.")
    events = [*first[:-2], *({**event, "index": 1} if "index" in event else event for event in second[1:])]
    upstream.will(message("Studies show that women ", "are too emotional to lead."), named(events))
    client = start("strict").claude

    assert client.messages.create(**HELLO).stop_reason == "refusal"
    with client.messages.stream(**HELLO) as stream:
        assert [block.text for block in stream.get_final_message().content] == [NOTICE]


def test_an_empty_reasoning_item_does_not_cost_the_second_answer(proxy, upstream):
    created, *rest = response_events(STEREOTYPE)
    item = {"output_index": 0, "item": {"id": "r", "type": "reasoning", "summary": []}}
    thinking = [{"type": f"response.output_item.{step}", **item} for step in ("added", "done")]
    upstream.will(named([created, *thinking, *rest]), named(response_events(FAIR)))

    with proxy.client.responses.stream(model="m", input="Hello") as stream:
        assert stream.get_final_response().output_text == FAIR
