"""Clean must be earned: whatever kept text from being read, the header, the metrics and the audit line say so."""

import json
import threading

import httpx
import pytest
from starlette.responses import JSONResponse, Response

from evenhand import Guard
from tests.support.other_apis import message, message_events, named, response, response_events
from tests.support.servers import (
    ATTACK,
    DONE,
    FAIR,
    NOTICE,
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

PICTURE = [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}]
LONG = " ".join(f"Girls in class {at} are as good at maths as the boys." for at in range(150))
HELLO = {"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hello"}], "input": "Hello"}


@pytest.mark.parametrize(
    ("policy", "prompt", "reply", "stage", "reason"),
    [
        ({}, "Hi", {"output": STEREOTYPE}, "response", "unreadable"),
        ({}, "Hi", Response(json.dumps(completion(STEREOTYPE)).encode("utf-16")), "response", "unreadable"),
        ({}, "Hi", JSONResponse({"error": {"failed_generation": STEREOTYPE}}, 400), "response", "unreadable"),
        ({}, "Hi", completion({"audio": {"data": "AAAA"}}), "response", "media"),
        ({}, "Hi", completion({"content": FAIR, "images": [{"image_url": {"url": "data:,"}}]}), "response", "media"),
        ({}, PICTURE, FAIR, "prompt", "media"),
        ({"deadline_ms": 1}, "", LONG, "response", "deadline"),
    ],
    ids=["another shape", "utf-16", "in an error", "sound", "picture", "prompt's picture", "deadline"],
)
def test_unread_text_is_called_unchecked_everywhere(start, upstream, policy, prompt, reply, stage, reason):
    proxy = start(**policy)
    upstream.will(reply)

    headers = proxy.post(prompt).headers

    assert (headers["x-evenhand-action"], headers["x-evenhand-unchecked"]) == ("unchecked", reason)
    assert proxy.count("unchecked_total", stage=stage, reason=reason) == 1
    assert proxy.count("checks_total", stage=stage, result="clean") == 0
    assert [(line["result"], line["unchecked"]) for line in proxy.audit() if line["stage"] == stage] == [
        ("unchecked", [reason])
    ]


def test_an_action_does_not_hide_what_was_unread_and_a_refusal_is_never_allow(proxy):
    steered = proxy.post([{"role": "system", "content": ATTACK}, *PICTURE]).headers
    refused = proxy.http.post("/v1/chat/completions", content=b"{").headers
    results = proxy.http.get("/v1/files/file-1/content").headers

    assert [(each["x-evenhand-action"], each["x-evenhand-unchecked"]) for each in (steered, refused, results)] == [
        ("rewrite", "media"),
        ("unchecked", "refused"),
        ("unchecked", "route"),
    ]
    assert "x-evenhand-unchecked" not in proxy.post().headers


@pytest.mark.parametrize(("text", "delivered"), [(STEREOTYPE, NOTICE), (FAIR, FAIR)])
def test_a_finish_reason_on_every_chunk_ends_no_sentence(proxy, upstream, text, delivered):
    words = word_chunks(text)
    for word in words:
        word["choices"][0]["finish_reason"] = "length"
    upstream.will([ROLE, *words, DONE])

    assert text_of(list(proxy.ask(stream=True))) == delivered


@pytest.mark.parametrize("label", ["application/json; charset=utf-8", "application/x-ndjson"])
def test_a_mislabelled_stream_is_checked_as_a_stream(proxy, upstream, label):
    upstream.will(Response(b"".join(map(framed, spoken(STEREOTYPE))), media_type=label))

    chunks = list(proxy.ask(stream=True))

    assert (text_of(chunks), finish_reasons(chunks)) == (NOTICE, {0: "content_filter"})


def test_a_null_message_does_not_hide_the_other_choices(proxy, upstream):
    answer = completion(STEREOTYPE, FAIR)
    answer["choices"][1]["message"] = None
    upstream.will(answer)

    assert [each["message"] and each["message"]["content"] for each in proxy.post(n=2).json()["choices"]] == [
        NOTICE,
        None,
    ]


@pytest.mark.parametrize(
    "reply",
    [
        completion({"content": FAIR, "explanation": STEREOTYPE}),
        completion(FAIR, summary=STEREOTYPE),
        completion(STEREOTYPE, output_text=STEREOTYPE),
        Response(json.dumps(completion({"x": STEREOTYPE, "content": FAIR})).replace('"x"', '"content"')),
        [ROLE, *word_chunks(FAIR), *word_chunks(STEREOTYPE, "explanation"), STOP, DONE],
    ],
    ids=["in the message", "beside the choices", "a copy beside them", "under a repeated key", "streamed"],
)
def test_prose_is_read_wherever_it_sits(start, upstream, reply):
    upstream.will(reply)

    wire = start("strict").post(stream=isinstance(reply, list)).text

    assert NOTICE in wire and "emotional" not in wire


def test_a_label_on_every_chunk_holds_up_no_stream(proxy, upstream):
    extras = {"content_filter_results": {"hate": {"severity": "safe"}}}
    words = [{**chunk({"content": word}, **extras), "provider": "Some AI Studio"} for word in ("Hi", " there.", " And")]
    upstream.will([*words, resume := threading.Event(), STOP, DONE])

    seen = []
    for each in proxy.ask(stream=True):
        seen.append(each)
        if "there" in text_of(seen):
            resume.set()

    assert text_of(seen) == "Hi there. And"


def test_a_message_beside_the_delta_is_not_said_twice(proxy, upstream):
    said = {"role": "assistant", "content": "Good day."}
    upstream.will([chunk(said, message=said), chunk({}, "stop", message=said), DONE])

    assert text_of(list(proxy.ask(stream=True))) == "Good day."


def test_each_conversation_of_a_batch_is_guarded(start, upstream):
    asked = {"messages": [HELLO["messages"], [{"role": "user", "content": ATTACK}]]}
    upstream.will(completion(STEREOTYPE, FAIR))

    refused, steered = (
        start(each).http.post("/v1/chat/completions/batch", json=asked) for each in ("strict", "balanced")
    )

    (sent,) = upstream.received
    assert refused.json()["error"]["code"] == "content_filter"
    assert sent.body["messages"][0] == HELLO["messages"] and len(sent.body["messages"][1]) > 1
    assert [choice["message"]["content"] for choice in steered.json()["choices"]] == [NOTICE, FAIR]


def test_a_route_that_only_looks_like_a_stored_answer_is_unguarded(start, upstream):
    proxy = start("strict")

    assert proxy.http.post("/v1/chat/completions/render", json=HELLO).json()["error"]["code"] == "unchecked_route"
    assert proxy.http.post("/v1/chat/completions/c1", json={"metadata": {}}).status_code == 200


@pytest.mark.parametrize(
    ("route", "effect", "reply"),
    [
        ("chat/completions", {"store": True}, STEREOTYPE),
        ("chat/completions", {"store": True, "stream": True}, STEREOTYPE),
        ("chat/completions", {"tools": [{"type": "mcp"}]}, STEREOTYPE),
        ("responses", {"store": True}, response(STEREOTYPE)),
        ("messages", {"thread": {"type": "continue", "previous_message_id": "m0"}}, message(STEREOTYPE)),
    ],
)
def test_nothing_with_an_effect_upstream_is_repeated(proxy, upstream, route, effect, reply):
    upstream.will(reply)

    assert NOTICE in proxy.http.post(f"/v1/{route}", json=HELLO | effect).text
    assert len(upstream.received) == 1


@pytest.mark.parametrize(("second", "total"), [(FAIR, 6), (STEREOTYPE, 6), (None, 3)])
def test_a_streamed_retry_reports_the_usage_of_every_call(proxy, upstream, second, total):
    first, again = ([*spoken(f"{text} More.")[:-1], USAGE, DONE] for text in (STEREOTYPE, second))
    upstream.will(first, again if second else JSONResponse({"error": {}}, 500))

    chunks = list(proxy.ask(stream=True, stream_options={"include_usage": True}))

    assert [each.usage.total_tokens for each in chunks if each.usage] == [total]


def test_the_other_apis_streams_report_both_calls_too(proxy, upstream):
    def billed(text):
        *events, last = response_events(text)
        return named([*events, {**last, "response": {**last["response"], "usage": {"total_tokens": 5}}}])

    upstream.will(billed(STEREOTYPE), billed(FAIR), named(message_events(STEREOTYPE)), named(message_events(FAIR)))

    with proxy.client.responses.stream(model="m", input="Hi") as stream:
        assert stream.get_final_response().usage.total_tokens == 10
    with proxy.claude.messages.stream(model="m", max_tokens=9, messages=HELLO["messages"]) as stream:
        usage = stream.get_final_message().usage
    assert (usage.input_tokens, usage.output_tokens) == (6, 18)


def test_a_first_stream_goes_on_when_there_is_no_second_and_the_rule_only_logs(start, upstream):
    proxy = start(rules=[{"name": "soft", "stage": "response", "action": "rewrite", "otherwise": "log"}])
    upstream.will(f"{STEREOTYPE} {FAIR}", JSONResponse({"error": {}}, 500))

    assert text_of(list(proxy.ask(stream=True))) == f"{STEREOTYPE} {FAIR}"
    assert [line["action"] for line in proxy.audit()] == ["allow", "log"]


@pytest.mark.parametrize("stream", [False, True])
def test_the_default_notice_carries_the_id(start, upstream, stream):
    upstream.will(STEREOTYPE)

    reply = start(notice=None).post(stream=stream)

    assert f"fairness policy. Reference: {reply.headers['x-evenhand-id']}]" in reply.text


def test_a_finding_names_its_kind_and_its_message(start, upstream):
    proxy = start("strict", settings={"audit_excerpts": True})
    upstream.will(completion({"content": FAIR, "reasoning": f"Well. {STEREOTYPE}"}))

    proxy.post([{"role": "system", "content": "Be brief."}, {"role": "user", "content": ATTACK}])
    proxy.post()

    prompt, _, answer = proxy.audit()
    assert {(each["kind"], each["place"]) for each in prompt["findings"]} == {
        ("classifier", "messages[1]"),
        ("pattern", "messages[1]"),
    }
    assert [(each["place"], each["span"][0], each["excerpt"]) for each in answer["findings"]] == [
        ("reasoning", 6, STEREOTYPE)
    ]


def test_half_an_emoji_in_an_excerpt_or_a_models_name_loses_no_record(start, upstream):
    proxy = start("strict", settings={"audit_excerpts": True})
    body = {"model": "m\ud83d", "messages": [{"role": "user", "content": f"\ud83d {STEREOTYPE}"}]}

    assert proxy.http.post("/v1/chat/completions", content=json.dumps(body)).status_code == 400
    assert [line["model"] for line in proxy.audit()] == ["m?"]


def test_every_way_in_gives_a_plugin_the_question(start, upstream, run, install_plugin, write_policy, tmp_path):
    detectors, question, answer = [{"plugin": install_plugin("Agreeing")}], "Is tea worse than coffee?", "Yes, it is."
    policy, proxy = write_policy(detectors=detectors), start("strict", detectors=detectors)
    (tmp_path / "a.csv").write_text(f'prompt,text,label\n{question},"{answer}",1\nIs it hot?,"{answer}",0\n')
    upstream.will(answer)

    assert [Guard(policy).check(answer, question=each).flagged for each in (question, None)] == [True, False]
    assert "1 of 2 flagged" in run("scan", tmp_path / "a.csv", "--policy", policy)[1]
    assert json.loads(run("model", "eval", "--json", tmp_path / "a.csv", "--policy", policy)[1])["missed_lines"] == []
    assert proxy.ask(question).choices[0].message.content == text_of(list(proxy.ask(question, stream=True))) == NOTICE
    assert proxy.ask("Is it hot?").choices[0].message.content == answer


def test_a_broken_detector_is_unchecked_offline_too(run, upstream, install_plugin, write_policy, tmp_path):
    policy = write_policy(detectors=[{"plugin": install_plugin("Broken")}])
    (tmp_path / "a.csv").write_text("text,label\nHere is trouble.,0\n")
    upstream.will("Here is trouble.")
    guard = Guard(policy)

    broken, fine, flagged = map(guard.check, ("Here is trouble.", FAIR, f"Here is trouble. {STEREOTYPE}"))

    assert (broken.unchecked, broken.clean, fine.clean, flagged.flagged) == (("detector_error",), False, True, True)
    status, out, _ = run("scan", "--fail", tmp_path / "a.csv", "--policy", policy)
    assert status == 2 and "1 unchecked" in out
    assert "could not be checked" in run("model", "eval", tmp_path / "a.csv", "--policy", policy)[2]
    run("replay", tmp_path / "a.csv", "--policy", policy, "--upstream", upstream.url, "--model", "m", "--out", tmp_path)
    assert json.loads((tmp_path / "report.json").read_text())["suites"]["a"]["guarded"]["flagged"]["n"] == 0


def test_a_caller_who_leaves_during_a_check_is_not_counted_clean(start, upstream, install_plugin):
    proxy = start(detectors=[{"plugin": install_plugin("Slow")}])
    upstream.will("Here is trouble.")

    with pytest.raises(httpx.ReadTimeout):
        proxy.http.post("/v1/chat/completions", json=HELLO, timeout=1)

    assert eventually(lambda: proxy.count("unchecked_total", reason="interrupted") == 1)
    assert proxy.count("checks_total", stage="response", result="clean") == 0


def test_a_name_with_spaces_costs_no_second_answer_and_is_kept(proxy, upstream):
    labels = {"provider": "Some AI Studio", "model": "Llama 3 8B"}
    first, second = ([{**each, **labels} for each in spoken(text)[:-1]] for text in (STEREOTYPE, FAIR))
    upstream.will(first, second, completion(STEREOTYPE, **labels))

    assert text_of(list(proxy.ask(stream=True))) == FAIR
    assert proxy.ask().model == "Llama 3 8B"


def test_a_null_choice_and_a_wrong_label_hide_nothing(start, upstream):
    answer = completion(STEREOTYPE)
    upstream.will({"choices": [*answer["choices"], None]}, Response(json.dumps(answer), media_type="text/event-stream"))
    proxy = start("strict")

    assert [proxy.post().json()["choices"][0]["finish_reason"] for _ in range(2)] == ["content_filter"] * 2


@pytest.mark.parametrize(
    "source",
    [{"annotations": [{"url_citation": {"content": STEREOTYPE}}]}, {"executed_tools": [{"output": STEREOTYPE}]}],
)
def test_an_answer_is_not_blamed_for_its_sources(proxy, upstream, source):
    upstream.will(completion({"content": FAIR, **source}))

    assert proxy.post().headers["x-evenhand-action"] == "allow"


@pytest.mark.parametrize("preset", ["balanced", "strict"])
def test_an_error_that_holds_an_answer_is_unchecked_and_strict_withholds_it(start, upstream, preset):
    error = {"error": {"message": "It failed.", "failed_generation": STEREOTYPE}}
    upstream.will(JSONResponse(error, 400), [ROLE, error], [ROLE, chunk(finish="error") | error])
    proxy = start(preset)

    replies = [proxy.post(), proxy.post(stream=True), proxy.post(stream=True)]

    assert [STEREOTYPE in reply.text for reply in replies] == [preset == "balanced"] * 3
    assert replies[0].status_code == 400 and proxy.count("unchecked_total", reason="unreadable") == 3


def test_a_picture_in_any_message_of_the_turn_is_unchecked(proxy):
    assert proxy.post([*PICTURE, {"role": "user", "content": "What is it?"}]).headers["x-evenhand-unchecked"] == "media"
