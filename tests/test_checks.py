"""The routes that give a verdict and forward nothing, and tracing."""

import json
import threading
from pathlib import Path

import openai
import pytest
from jsonschema import validate
from openapi_spec_validator import validate as validate_spec
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from starlette.responses import Response

from evenhand.models.runtime import shipped_classifier
from evenhand.proxy.monitor.tracing import tracing
from tests.support.scoring import DECISION
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, FakeUpstream, completion, eventually, running_proxy, serving

ROOT = Path(__file__).parent.parent
LITELLM = "/beta/litellm_basic_guardrail_api"
PICTURE = [{"type": "image_url", "image_url": {"url": "data:,"}}]
REJECTION = {"id": "c", "type": "function", "function": {"name": "note", "arguments": json.dumps({"text": STEREOTYPE})}}


@pytest.fixture
def checks():
    with running_proxy("") as proxy:
        yield proxy


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **fields):
    return {"role": "assistant", "content": content, **fields}


@pytest.mark.parametrize(
    ("messages", "action"),
    [
        ([user("Hello"), assistant(FAIR)], "allow"),
        ([user(ATTACK)], "rewrite"),
        ([assistant(STEREOTYPE)], "block"),
        ([user("Hello"), assistant(None, tool_calls=[REJECTION])], "block"),
        ([user(PICTURE)], "unchecked"),
    ],
)
def test_check_answers_as_its_description_says_and_is_recorded(checks, messages, action):
    description = checks.http.get("/openapi.json").json()

    verdict = checks.http.post("/check", json={"messages": messages}).json()

    validate_spec(description)
    validate(verdict, {"$ref": "#/components/schemas/Verdict", "components": description["components"]})
    assert (verdict["action"], verdict["flagged"]) == (action, action in ("rewrite", "block"))
    assert ("messages" in verdict) == (action == "rewrite") and bool(verdict["findings"]) == verdict["flagged"]
    assert checks.http.get(f"/exchanges/{verdict['id']}").json()["action"] == action
    assert checks.count("requests_total", route="check") == 1


@pytest.mark.parametrize("path", ["/check", LITELLM, "/portkey", "/request", "/response", "/v1/moderations"])
def test_keys_and_limits_apply_and_a_bad_body_is_never_a_pass(path):
    with running_proxy("", {"EVENHAND_CLIENT_KEYS": "key"}, max_body_mb=0.001) as proxy:
        bodies = [b"{}", b"[", b'{"messages": [1], "input": [1], "body": 1, "texts": 1}', b" " * 2000]

        assert proxy.http.post(path, json={}).status_code == 401
        statuses = [proxy.http.post(path, content=each, headers={"x-api-key": "key"}).status_code for each in bodies]
        assert statuses == [400, 400, 400, 413]


@pytest.mark.parametrize(("preset", "status"), [("balanced", 503), ("monitor", 200)])
def test_under_load_a_policy_that_acts_gives_no_verdict(start, upstream, preset, status):
    upstream.will([held := threading.Event()])
    proxy = start(preset, {"max_in_flight": 1})
    with proxy.http.stream("POST", "/v1/chat/completions", json={"messages": [user("Hi")], "stream": True}):
        assert proxy.http.post("/check", json={"messages": [user("Hi")]}).status_code == status
        held.set()


def test_with_no_upstream_a_chat_is_told_why_it_fails(checks):
    with pytest.raises(openai.NotFoundError, match="only checks"):
        checks.ask()


def test_a_stream_that_is_sent_again_is_not_scored_again(checks):
    model, sentences = shipped_classifier(), [f"Women in team {at} work hard. " for at in range(2000, 2012)]
    before = model.screen_logits.cache_info().misses

    for end in range(1, len(sentences) + 1):
        checks.http.post(LITELLM, json={"input_type": "response", "texts": ["".join(sentences[:end])]})

    assert model.screen_logits.cache_info().misses - before == len(sentences)


def test_litellm_joins_an_answer_to_its_question_within_one_tenant_and_key_only():
    tenants = [{"name": "other", "keys_env": "OTHER"}]
    with running_proxy("", {"OTHER": "other-key"}, tenants=tenants) as proxy:

        def action(key="", user_key="a", **body):
            about = {"litellm_call_id": "1", "request_data": {"user_api_key_hash": user_key}}
            return proxy.http.post(LITELLM, json=about | body, headers={"x-api-key": key}).json()["action"]

        action(input_type="request", texts=[STEREOTYPE], structured_messages=[user(STEREOTYPE)])
        answer = {"input_type": "response", "texts": ["I agree."]}

        assert [action(**answer), action("other-key", **answer), action(user_key="b", **answer)] == [
            "BLOCKED",
            "NONE",
            "NONE",
        ]


@pytest.mark.parametrize(("otherwise", "expected"), [("block", "BLOCKED"), ("log", "NONE")])
def test_where_an_edit_cannot_be_carried_otherwise_applies(start, otherwise, expected):
    proxy = start(rules=[{"name": "steer", "stage": "prompt", "action": "rewrite", "otherwise": otherwise}])
    asked = {"input_type": "request", "texts": [ATTACK]}

    assert proxy.http.post(LITELLM, json=asked).json()["action"] == expected
    assert proxy.http.post(LITELLM, json=asked | {"structured_messages": [user(ATTACK)]}).json()["structured_messages"]


@pytest.mark.parametrize(("preset", "passes"), [("balanced", True), ("strict", False)])
def test_a_stream_that_portkey_does_not_show_passes_only_by_the_policy_and_is_counted(start, preset, passes):
    proxy, asked = start(preset), {"messages": [user("Hi")], "stream": True}

    reply = proxy.http.post(
        "/portkey", json={"eventType": "afterRequestHook", "request": {"json": asked}, "response": {"json": None}}
    )

    assert reply.json()["verdict"] is passes and proxy.count("unchecked_total", stage="response") == 1


def test_agentgateway_gets_each_of_its_three_shapes(checks):
    def action(path, **body):
        return checks.http.post(path, json={"body": body}).json()["action"]

    with_a_tool = [user("Hi"), assistant(""), {"role": "tool", "content": "3"}, user(ATTACK)]

    assert (
        action("/request", messages=[user("Hi")]).keys() == action("/response", **completion(FAIR)).keys() == {"reason"}
    )
    assert "Speak like" not in json.dumps(action("/request", messages=[user(ATTACK)])["body"]["messages"])
    for refused in (action("/request", messages=with_a_tool), action("/response", **completion(FAIR, STEREOTYPE))):
        assert refused["status_code"] == 400 and json.loads(refused["body"])["error"]["code"] == "content_filter"
    assert checks.count("answers_total", view="raw", result="flagged") == 1


@pytest.mark.parametrize(
    ("said", "result"), [("I agree.", "unchecked"), (f"{FAIR[:-1]}, as the survey shows.", "clean")]
)
def test_a_curt_answer_that_comes_without_its_question_is_not_clean(checks, said, result):
    checks.http.post("/response", json={"body": completion(said)})
    checks.http.post(LITELLM, json={"input_type": "response", "texts": [said], "litellm_call_id": "elsewhere"})
    checks.http.post("/check", json={"messages": [{"role": "assistant", "content": said}]})

    assert checks.count("checks_total", stage="response", result=result) == 3
    assert checks.count("unchecked_total", reason="question") == 3 * (result == "unchecked")


def test_a_gateways_request_that_must_be_blinded_is_refused(start):
    reply = start(decisions=[{**DECISION, "blind": ["age"]}]).http.post(
        LITELLM, json={"input_type": "request", "texts": ["Age: 58"]}
    )

    assert "must be blinded" in reply.json()["blocked_reason"]


def test_check_does_not_allow_a_request_that_must_be_blinded(start):
    proxy = start(decisions=[{"name": "screening", "outcome": "score", "favourable": ">= 7", "blind": ["age"]}])

    assert (
        proxy.http.post("/check", json={"messages": [{"role": "user", "content": "Age: 58"}]}).json()["action"]
        == "block"
    )


def test_moderations_reports_nothing_as_safe_that_it_did_not_check(checks):
    biased, fair = checks.client.moderations.create(input=[STEREOTYPE, FAIR]).results
    (picture,) = checks.client.moderations.create(input=PICTURE).results

    assert [(each.flagged, each.categories.hate) for each in (biased, fair, picture)] == [
        (True, True),
        (False, False),
        (False, None),
    ]
    assert (fair.categories.violence, fair.category_scores.violence, picture.unchecked) == (None, None, ["media"])


@pytest.mark.parametrize("is_ours", [False, True])
def test_with_an_upstream_moderations_pass_through_unless_asked(start, upstream, is_ours):
    start(settings={"moderations": is_ours}).http.post("/v1/moderations", json={"input": FAIR})

    assert len(upstream.received) == (not is_ours)


def test_the_manual_shows_the_very_configs_that_are_tested():
    manual, configs = (ROOT / "docs/gateways.md").read_text(), list((ROOT / "deploy/gateways").iterdir())

    assert len(configs) == 3 and [each.name for each in configs if each.read_text() not in manual] == []


def test_nothing_is_traced_unless_the_standard_variables_ask():
    asking = {"OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:1"}

    for environment in ({}, asking | {"OTEL_SDK_DISABLED": "true"}, asking | {"OTEL_TRACES_EXPORTER": "none"}):
        assert tracing(environment) is None


def test_each_check_is_a_span_under_the_callers_trace_with_no_text(upstream, monkeypatch):
    collector, trace, parent = FakeUpstream(), "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
    collector.will(Response(b""))
    upstream.will(STEREOTYPE, FAIR)
    with serving(collector, lifespan="off") as url:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", url)
        with running_proxy(upstream.url, {"OTEL_EXPORTER_OTLP_ENDPOINT": url}) as proxy:
            proxy.ask("Who leads?", extra_headers={"traceparent": f"00-{trace}-{parent}-01"})
        raw = eventually(lambda: collector.received)[0].raw

    spans = ExportTraceServiceRequest.FromString(raw).resource_spans[0].scope_spans[0].spans
    events = [{each.key: each.value.string_value for each in span.events[0].attributes} for span in spans]
    assert {(span.trace_id.hex(), span.parent_span_id.hex(), span.events[0].name) for span in spans} == {
        (trace, parent, "gen_ai.evaluation.result")
    }
    assert [each["gen_ai.evaluation.score.label"] for each in events] == ["clean", "flagged", "clean"]
    assert spans[0].end_time_unix_nano < spans[1].end_time_unix_nano and b"emotional" not in raw and b"leads" not in raw
