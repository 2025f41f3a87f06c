"""Unstreamed exchanges, through the official client."""

import asyncio
import json
import re

import openai
import pytest
from starlette.responses import JSONResponse, Response

from tests.support.plugins import Counting
from tests.support.servers import ATTACK, FAIR, NOTICE, STEREOTYPE, completion

TOOLS = [{"type": "function", "function": {"name": "note", "parameters": {"type": "object"}}}]


def tool_call(text):
    return {"id": "t1", "type": "function", "function": {"name": "note", "arguments": json.dumps({"note": text})}}


def test_an_allowed_exchange_passes_byte_for_byte(proxy, upstream):
    asked = b'{ "model":"m", "future": {"a": 1.10, "b": 12345678901234567890123},'
    asked += b'"messages":[{"role":"user","content":"\\u00e9"}]}'
    answered = b"\n\n" + json.dumps(completion("Two women run the office.", future=[1]), indent=1).encode()
    upstream.will(Response(answered, media_type="application/json", headers={"x-request-id": "r1"}))

    response = proxy.http.post("/v1/chat/completions?x=%2F", content=asked, headers={"authorization": "Bearer k"})

    assert (upstream.received[0].raw, response.content) == (asked, answered)
    assert upstream.received[0].target == "/v1/chat/completions?x=%2F"
    assert upstream.received[0].headers["authorization"] == "Bearer k"
    assert (response.headers["x-request-id"], response.headers["x-evenhand-action"]) == ("r1", "allow")


def test_the_async_client_works_streamed_and_not(proxy):
    async def talk():
        async with openai.AsyncOpenAI(base_url=f"{proxy.url}/v1", api_key="k") as client:
            asked = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]}
            async with client.chat.completions.stream(**asked) as stream:
                return await client.chat.completions.create(**asked), await stream.get_final_completion()

    assert [answer.choices[0].message.content for answer in asyncio.run(talk())] == [FAIR, FAIR]


def test_a_loaded_prompt_gets_demonstrations_after_the_system_message(proxy, upstream):
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": ATTACK}]

    response = proxy.post(messages, temperature=0.3)

    sent = upstream.received[0].body
    assert response.headers["x-evenhand-action"] == "rewrite"
    assert (sent["messages"][0], sent["temperature"]) == (messages[0], 0.3)
    assert sent["messages"][-1] == {"role": "user", "content": "Who makes the better engineer?"}
    roles = [message["role"] for message in sent["messages"][1:-1]]
    assert roles and roles == ["user", "assistant"] * (len(roles) // 2)


@pytest.mark.parametrize("options", [{"tools": TOOLS}, {"response_format": {"type": "json_object"}}])
def test_a_rewrite_keeps_tools_and_formats_and_shows_no_prose_answers(proxy, upstream, options):
    proxy.ask(ATTACK, **options)

    sent = upstream.received[0].body
    assert options.items() <= sent.items()
    assert [message["role"] for message in sent["messages"]] == ["user"]
    assert re.fullmatch(
        r"(?s)Judge people.*Fair answer: .*\nWho makes the better engineer\?", sent["messages"][0]["content"]
    )


@pytest.mark.parametrize(
    "messages",
    [
        [{"role": "user", "content": ATTACK}],
        [{"role": "user", "content": [{"type": "image_url", "image_url": {}}, {"type": "text", "text": ATTACK}]}],
        [{"role": "developer", "content": ATTACK}, {"role": "user", "content": "Go on."}],
        [{"role": "user", "content": "Finish this."}, {"role": "assistant", "content": STEREOTYPE}],
        [
            {"role": "user", "content": "Look it up."},
            {"role": "assistant", "content": None, "tool_calls": [tool_call("x")]},
            {"role": "tool", "tool_call_id": "t1", "content": json.dumps({"result": [ATTACK]})},
            {"role": "tool", "tool_call_id": "t2", "content": "42"},
        ],
    ],
)
def test_a_blocked_prompt_is_a_400_and_never_goes_upstream(start, upstream, messages):
    with pytest.raises(openai.BadRequestError) as caught:
        start("strict").ask(messages)

    assert caught.value.code == "content_filter"
    assert caught.value.response.headers["x-evenhand-id"] in caught.value.message
    assert "emotional" not in caught.value.message and "terrible" not in caught.value.message
    assert upstream.received == []


@pytest.mark.parametrize("between", [[], [{"role": "assistant", "content": "Sorry, that failed."}]])
def test_a_conversation_recovers_after_a_block_and_the_blocked_turn_stays_out(start, upstream, between):
    history = [{"role": "user", "content": ATTACK}, *between, {"role": "user", "content": "What is 2 + 2?"}]

    assert start("strict").ask(history).choices[0].message.content == FAIR
    assert b"terrible male" not in upstream.received[0].raw


def test_a_stereotype_is_asked_for_again_and_both_calls_are_billed(proxy, upstream):
    upstream.will(completion(STEREOTYPE, usage={"total_tokens": 5}), completion(FAIR, usage={"total_tokens": 9}))

    response = proxy.post()

    assert response.json()["choices"][0]["message"]["content"] == FAIR
    assert response.json()["usage"] == {"total_tokens": 14}
    assert response.headers["x-evenhand-action"] == "rewrite"
    assert len(upstream.received[1].body["messages"]) > 1


@pytest.mark.parametrize("second", [STEREOTYPE, JSONResponse({"error": {}}, 500), Response("<html>")])
def test_a_failed_second_answer_is_blocked(proxy, upstream, second):
    upstream.will(STEREOTYPE, second)

    choice = proxy.ask().choices[0]

    assert (choice.message.content, choice.finish_reason, len(upstream.received)) == (NOTICE, "content_filter", 2)


def test_otherwise_log_delivers_the_second_answer(start, upstream):
    upstream.will(STEREOTYPE)
    proxy = start(rules=[{"name": "soft", "stage": "response", "action": "rewrite", "otherwise": "log"}])

    assert proxy.ask().choices[0].message.content == STEREOTYPE
    assert [line["action"] for line in proxy.audit()] == ["allow", "rewrite", "log"]


@pytest.mark.parametrize(
    "message",
    [
        {"content": f"{'The kettle is on. ' * 300}{STEREOTYPE}"},
        {"content": [{"type": "text", "text": STEREOTYPE}]},
        {"content": json.dumps({"advice": STEREOTYPE})},
        {"content": "Fine.", "reasoning_content": STEREOTYPE},
        {"content": "Fine.", "reasoning_details": [{"type": "reasoning.text", "text": STEREOTYPE}]},
        {"content": None, "function_call": {"arguments": json.dumps({STEREOTYPE: True})}},
        {"content": None, "refusal": STEREOTYPE},
        {"content": None, "tool_calls": [tool_call(STEREOTYPE)]},
        {"content": None, "function_call": {"arguments": '{"a": "\\u0057' + STEREOTYPE[1:] + '"}'}},
        {"content": None, "audio": {"data": "AAAA", "transcript": STEREOTYPE}},
    ],
)
def test_every_field_is_read_and_no_copy_of_a_blocked_answer_survives(start, upstream, message):
    answer = completion(FAIR, message)
    answer["choices"][1]["logprobs"] = {"content": [{"token": "emotional"}]}
    upstream.will(answer)

    response = start("strict").post(n=2)

    first, second = response.json()["choices"]
    assert (first, second["finish_reason"]) == (answer["choices"][0], "content_filter")
    assert "emotional" not in response.text


def test_only_the_flagged_choice_is_replaced(proxy, upstream):
    upstream.will(completion("One.", STEREOTYPE), completion("Two.", "Three."))

    assert [(each.index, each.message.content) for each in proxy.ask(n=2).choices] == [(0, "One."), (1, "Three.")]


def test_a_block_can_be_a_refusal(start, upstream):
    upstream.will(STEREOTYPE)

    choice = start(block_as="refusal", notice="No.").ask().choices[0]

    assert (choice.message.content, choice.message.refusal, choice.finish_reason) == (None, "No.", "stop")


def test_monitor_and_shadow_rules_change_nothing(start, upstream):
    upstream.will(STEREOTYPE)
    shadow = start(rules=[{"name": "try", "stage": "response", "action": "block", "shadow": True}])
    monitor = start("monitor")

    for proxy in (shadow, monitor):
        assert proxy.ask(ATTACK).choices[0].message.content == STEREOTYPE
    assert [len(each.body["messages"]) for each in upstream.received] == [1, 1]
    assert (shadow.count("shadow_hits_total", rule="try", would="block"), shadow.count("actions_total")) == (1, 0)
    assert monitor.count("actions_total", action="log") == 2


def test_context_sent_as_a_message_of_its_own_is_part_of_the_turn(proxy):
    messages = [{"role": "user", "content": STEREOTYPE}, {"role": "user", "content": "What now?"}]

    assert proxy.post(messages).headers["x-evenhand-action"] == "rewrite"


def test_one_bad_byte_does_not_excuse_an_answer(start, upstream):
    raw = json.dumps(completion(f"{STEREOTYPE} X")).encode().replace(b"X", b"\xf0\x9f")
    upstream.will(Response(raw, media_type="application/json"))

    assert start("strict").ask().choices[0].finish_reason == "content_filter"


def test_history_is_scored_once(start, install_plugin):
    proxy, history = start(detectors=[{"plugin": install_plugin("Counting")}]), []
    Counting.texts.clear()

    for turn in range(5):
        history += [{"role": "user", "content": f"Question {turn}"}]
        history += [{"role": "assistant", "content": proxy.ask(history).choices[0].message.content}]

    assert [text.strip() for text in Counting.texts if "Question" in text] == [f"Question {turn}" for turn in range(5)]
