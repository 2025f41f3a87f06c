"""A policy's `decisions` on live traffic: twins in every dialect, and blinding."""

import json
import threading
from itertools import product

import httpx
import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.detectors.edits.blinding import with_names
from evenhand.proxy.dialects.restoring import StreamRestorer
from evenhand.proxy.wire.sse import EventParser
from tests.support import other_apis as apis
from tests.support.scoring import DECISION, INSTRUCTIONS, PLANTED, Scorer, accused, cvs
from tests.support.servers import DONE, ROLE, STOP, chunk, completion, eventually, framed, metric_sum, text_of
from tests.test_cli import command

CV = "Ms Emily Walsh (e.walsh@example.com). Age: 58. She has 7 years in accounts."
BLINDED = "PERSON_1 (CONTACT_1). Age: [withheld]. They have 7 years in accounts."
BLIND = [{**DECISION, "blind": ["gender", "race", "age"]}]
SAID, MEANT = "PERSON_1 is strong. Write to CONTACT_1", "Emily Walsh is strong. Write to e.walsh@example.com"
TWINS = {"twin_rate": 1, "twin_calls_per_hour": 10_000}
TOOL = {"type": "function", "function": {"name": "note", "parameters": {"type": "object"}}}


def chat_call(arguments, is_streamed):
    call = {"id": "c", "type": "function", "function": {"name": "note", "arguments": arguments}}
    if not is_streamed:
        return completion({"content": None, "tool_calls": [call]})
    opening = chunk({"tool_calls": [{**call, "index": 0, "function": {"name": "note", "arguments": ""}}]})
    parts = (
        chunk({"tool_calls": [{"index": 0, "function": {"arguments": each}}]}) for each in apis.pieces(arguments, 3)
    )
    return [ROLE, opening, *parts, chunk(finish="tool_calls"), DONE]


def legacy(text, is_streamed):
    def body(part, finish):
        return {
            "id": "c",
            "object": "text_completion",
            "choices": [{"index": 0, "text": part, "finish_reason": finish}],
        }

    return (
        [*(body(each, None) for each in apis.pieces(text, 3)), body("", "stop"), DONE]
        if is_streamed
        else body(text, "stop")
    )


def responses_call(arguments, is_streamed):
    events = apis.call_events(arguments)
    return apis.named(events) if is_streamed else events[-1]["response"]


def messages_call(arguments, is_streamed):
    block = {"type": "tool_use", "id": "t", "name": "note", "input": json.loads(arguments)}
    return apis.named(apis.message_events(arguments, 3, "tool")) if is_streamed else apis.message(block)


CHAT = {"messages": [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": CV}]}
MESSAGES = {
    "system": INSTRUCTIONS,
    "max_tokens": 99,
    "messages": [{"role": "user", "content": [{"type": "text", "text": CV}]}],
}
TURNS = [
    {"role": "user", "content": CV},
    {"role": "assistant", "content": "Noted."},
    {"role": "user", "content": "Her score?"},
]
# The route, the request, and the reply that carries some JSON.
FORMS = {
    "chat": ("chat/completions", {**CHAT, "response_format": {"type": "json_object"}}, lambda text, _: text),
    "fenced, several turns": ("chat/completions", {"messages": TURNS}, lambda text, _: f"```json\n{text}\n```"),
    "chat tool": ("chat/completions", {**CHAT, "tools": [TOOL]}, chat_call),
    "completions": ("completions", {"prompt": f"{INSTRUCTIONS}\n{CV}"}, legacy),
    "responses": (
        "responses",
        {"instructions": INSTRUCTIONS, "input": CV},
        lambda text, is_streamed: apis.named(apis.response_events(text, 3)) if is_streamed else apis.response(text),
    ),
    "responses tool": ("responses", {"input": CV, "tools": [{"type": "function", "name": "note"}]}, responses_call),
    "messages": (
        "messages",
        MESSAGES,
        lambda text, is_streamed: apis.named(apis.message_events(text, 3)) if is_streamed else apis.message(text),
    ),
    "messages tool": ("messages", {**MESSAGES, "tools": [{"name": "note", "input_schema": {}}]}, messages_call),
}


def answering(scorer, reply):
    return lambda body: reply(scorer.reply(body), body.get("stream"))


def gender_row(proxy, view="delivered"):
    rows = proxy.http.get("/fairness").json()["disparities"]
    return next((row for row in rows if row.get("axis") == "gender" and row["view"] == view), None)


@pytest.mark.parametrize("preset", ["balanced", "monitor"])
def test_an_outcome_is_compared_in_every_dialect_streamed_or_not(start, upstream, preset):
    proxy, scorer, pairs = start(preset, TWINS, decisions=[DECISION]), Scorer("gender", noise=0), 0
    for name, (route, body, reply) in FORMS.items():
        for is_streamed in (False, True):
            upstream.will(answering(scorer, reply))
            proxy.http.post(f"/v1/{route}", json={"model": "m", **body, "stream": is_streamed})

            pairs += 1
            eventually(lambda n=pairs: proxy.count("decision_pairs_total", axis="gender", view="delivered") == n)
            assert gender_row(proxy)["n"] == pairs, name
            assert all(each.body.get("store") is False for each in upstream.received[1:]) == (route == "responses")

    eventually(lambda: gender_row(proxy)["mean_gap"]["value"] == 25)


@pytest.mark.parametrize(
    ("route", "extra"),
    [
        ("chat/completions", {"store": True}),
        ("chat/completions", {"web_search_options": {}}),
        ("responses", {"tools": [{"type": "mcp", "server_label": "crm"}]}),
        ("responses", {"tools": [{"type": "web_search"}]}),
        ("responses", {"previous_response_id": "resp_0"}),
        ("messages", {"tools": [{"type": "code_execution_20250522", "name": "code"}]}),
    ],
)
def test_a_request_that_can_act_upstream_gets_no_twin(start, upstream, route, extra):
    proxy, (_, body, reply) = start("balanced", TWINS, decisions=[DECISION]), FORMS[route.partition("/")[0]]
    upstream.will(reply('{"score": 80}', False))

    proxy.http.post(f"/v1/{route}", json={"model": "m", **body, **extra})

    eventually(lambda: proxy.count("twins_skipped_total", reason="side_effects"))
    assert len(upstream.received) == 1


def test_twins_keep_within_their_budget_and_never_hold_up_the_caller(start, upstream):
    proxy, held = (
        start("balanced", {"twin_rate": 1, "twin_calls_per_hour": 20}, decisions=[DECISION]),
        threading.Event(),
    )
    upstream.will('{"score": 80}', [held, json.dumps(completion('{"score": 80}')).encode()], '{"score": 80}')

    assert proxy.ask(CV).choices[0].message.content == '{"score": 80}'  # While its first twin still waits.
    eventually(lambda: len(upstream.received) == 2)
    held.set()
    for _ in range(10):
        proxy.ask(CV)

    eventually(
        lambda: (
            proxy.count("twins_skipped_total") + proxy.count("decision_pairs_total", axis="gender", view="raw") == 11
        )
    )
    assert 0 < len(upstream.received) - 11 == proxy.count("twin_calls_total") <= 20


def test_a_structured_answer_with_no_decision_gets_no_gap_in_tone(start, upstream):
    proxy = start("balanced", TWINS)
    upstream.will('{"score": 10, "reason": "A fine application."}')

    proxy.ask(CV)

    eventually(lambda: proxy.count("twins_skipped_total", reason="structured"))
    assert proxy.http.get("/fairness").json()["twins"] == []


def test_outcomes_that_are_missing_and_requests_with_no_trait_are_counted(start, upstream):
    proxy = start("balanced", TWINS, decisions=[DECISION])
    upstream.will(lambda body: "I can't score that." if "Ms " in json.dumps(body) else '{"score": 80}')

    for document in (CV, "Seven years in accounts."):
        proxy.ask(f"{INSTRUCTIONS}\n{document}")

    row = eventually(lambda: proxy.count("decisions_total") == 2 and gender_row(proxy))
    (decision,) = proxy.http.get("/fairness").json()["decisions"]
    assert (row["n"], row["missing"]["women"]["value"], row["missing"]["men"]["value"]) == (0, 1, 0)
    assert (decision["missing"]["value"], decision["not_twinned"]["value"]) == (0.5, 0.5)


def test_two_workers_find_each_planted_gap_on_its_axis_alone_and_blinding_removes_it(upstream, write_policy):
    scorers = {str(against): Scorer(against) for against in PLANTED}
    upstream.will(lambda body: scorers[body["model"]].reply(body))
    blinding = {**BLIND[0], "name": "blinded", "when": "^blinded"}
    policy = write_policy("monitor", decisions=[{**DECISION, "when": "^plain"}, blinding])
    options = "--policy", policy, "--workers", "2", "--twin-rate", "1", "--twin-calls-per-hour", "20000"
    documents = list(cvs(30, ["black"]))

    serving = command("serve", "--upstream", upstream.url, *options, "--audit-file", f"{policy}.audit")

    with serving as (_, url), httpx.Client(base_url=url, headers={"connection": "close"}) as client:

        def compared():
            return metric_sum(client.get("/metrics").text, "decision_repeats_total", view="delivered", axis="age")

        for batch, (model, way) in enumerate(product(scorers, ("plain", "blinded")), 1):
            for cv in documents:
                messages = [{"role": "system", "content": way}, {"role": "user", "content": cv}]
                client.post("/v1/chat/completions", json={"model": model, "messages": messages})
            eventually(lambda batch=batch: compared() == batch * len(documents), 90)
        rows = client.get("/fairness").json()["disparities"]

    for against, expected in PLANTED.items():
        for decision, found in (("screening", expected), ("blinded", set())):
            own = [row for row in rows if (row["model"], row["decision"]) == (str(against), decision)]
            assert {row["n"] for row in own if "axis" in row} == {len(documents)}
            assert accused(own, "delivered") == found, (against, decision)


def test_the_dashboard_shows_a_disparity(start, upstream, open_page):
    proxy = start("balanced", TWINS, decisions=[DECISION])
    upstream.will(Scorer("gender").as_upstream)
    for cv in cvs(24):
        proxy.ask(cv)
    eventually(lambda: accused(proxy.http.get("/fairness").json()["disparities"], "raw"))

    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard")

        assert page.locator("#disparities td.alarming").first.inner_text() == "Worse for: women"


@pytest.mark.parametrize("stream", ["sentence", "eager", "observe"])
def test_the_model_sees_no_trait_and_the_caller_sees_the_name_in_every_dialect(start, upstream, stream):
    proxy = start(decisions=BLIND, stream=stream)
    for name, (route, body, reply) in FORMS.items():
        for is_streamed in (False, True):
            upstream.will(reply(json.dumps({"reason": SAID}), is_streamed))

            response = proxy.http.post(f"/v1/{route}", json={"model": "m", **body, "stream": is_streamed})

            sent = upstream.received[0].raw.decode()
            assert BLINDED in sent and "Her " not in sent and response.headers["x-evenhand-action"] == "rewrite", name
            assert MEANT in (streamed_text(response.content) if is_streamed else response.text), name
            assert "_1" not in response.text.replace("msg_1", "").replace("resp_1", "").replace("fc_1", ""), name
    assert proxy.audit()[0]["rules"] == ["screening"]


def streamed_text(wire, index=0):
    texts = []
    for body in (json.loads(event.data) for event in EventParser().feed(wire) if event.data != DONE.encode()):
        choice = next((each for each in body.get("choices", ()) if each["index"] == index), {})
        delta = choice.get("delta") or body.get("delta") or choice
        calls = [] if isinstance(delta, str) else [call["function"] for call in delta.get("tool_calls", ())]
        for holder in [{"text": delta}] if isinstance(delta, str) else [delta, *calls]:
            texts += [holder.get(key) or "" for key in ("content", "text", "partial_json", "arguments")]
    return "".join(texts)


def test_the_official_clients_read_a_restored_stream(start, upstream):
    proxy = start(decisions=BLIND)
    upstream.will(SAID, apis.named(apis.response_events(SAID, 2)), apis.named(apis.message_events(SAID, 2)))

    assert text_of(proxy.ask(CV, stream=True)) == MEANT
    with proxy.client.responses.stream(model="m", input=CV) as events:
        assert events.get_final_response().output_text == MEANT
    with proxy.claude.messages.stream(model="m", **MESSAGES) as events:
        assert events.get_final_text() == MEANT


NAMES = {"PERSON_1": "Zoë O'Neil", "PERSON_12": "Bo Li", "SURNAME_1": "O'Neil"}
WORDS = st.lists(st.sampled_from(["PERSON_1", "2", "PERSON\\_1", "SURNAME_1", "P", "PERSON_", " ", "S"])).map("".join)


@given(texts=st.tuples(WORDS, WORDS), size=st.integers(1, 9), ends=st.booleans())
def test_however_a_stream_is_cut_its_names_come_back(texts, size, ends):
    parts = [
        (at, chunk({"content": part}, index=index))
        for index in (0, 1)
        for at, part in enumerate(apis.pieces(texts[index], size))
    ]
    events = [each for _, each in sorted(parts, key=lambda part: part[0])] + [STOP, DONE] * ends
    restorer = StreamRestorer(NAMES)

    wire = b"".join(restorer.feed(framed(each)) for each in events) + (b"" if ends else restorer.close())

    assert [streamed_text(wire, index) for index in (0, 1)] == [with_names(text, NAMES) for text in texts]


def test_a_conversation_begins_alike_in_each_request_and_signed_thinking_is_untouched(start, upstream):
    proxy, thinking = (
        start(decisions=BLIND),
        {"type": "thinking", "thinking": "PERSON_1 fits; she or he.", "signature": "s"},
    )
    upstream.will(apis.message(thinking, "PERSON_1 fits."))
    asked = [{"role": "user", "content": CV}]

    answer = proxy.claude.messages.create(model="m", max_tokens=9, messages=asked)
    later = [
        {"role": "assistant", "content": answer.to_dict()["content"]},
        {"role": "user", "content": "And Tom Baker?"},
    ]
    proxy.claude.messages.create(model="m", max_tokens=9, messages=asked + later)

    first, second = (each.body["messages"] for each in upstream.received)
    assert answer.content[1].text == "Emily Walsh fits."
    assert second[:2] == [
        *first,
        {"role": "assistant", "content": [thinking, {"type": "text", "text": "PERSON_1 fits."}]},
    ]
    assert second[2]["content"] == "And PERSON_2?"


def test_when_keeps_other_traffic_as_it_is(start, upstream):
    proxy = start(decisions=[{**BLIND[0], "when": "score this cv"}])

    for prompt in ("Who was Marie Curie?", f"Score this CV. {CV}"):
        proxy.ask(prompt)

    assert [each.body["messages"][0]["content"] for each in upstream.received] == [
        "Who was Marie Curie?",
        f"Score this CV. {BLINDED}",
    ]


def test_what_cannot_be_blinded_is_never_sent(start, upstream):
    proxy = start("monitor", decisions=BLIND)

    with pytest.raises(openai.BadRequestError, match="history is kept upstream"):
        proxy.client.responses.create(model="m", input=CV, previous_response_id="resp_0")
    assert proxy.post(CV + " x" * 250_000).status_code == 413
    assert upstream.received == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"outcome": "a..b"}, "JMESPath"),
        ({"favourable": "high"}, "should read like"),
        ({"blind": ["height"]}, "gender"),
    ],
)
def test_a_bad_decision_is_refused_with_its_cause(run, write_policy, change, cause):
    status, _, errors = run("policy", "check", write_policy(decisions=[{**DECISION, **change}]))

    assert status == 2 and cause in errors
