"""Several upstreams, tenants, keys, reloads, overload, shutdown, and the middleware."""

import hashlib
import io
import json
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import openai
import pytest
from starlette.background import BackgroundTask
from starlette.responses import StreamingResponse

from evenhand import InputError
from evenhand.asgi import GuardMiddleware
from evenhand.policies.policy import preset_path
from evenhand.proxy.server import gateway
from evenhand.proxy.server.access import Access
from evenhand.proxy.server.settings import Settings
from tests.support.servers import (
    ATTACK,
    FAIR,
    NOTICE,
    STEREOTYPE,
    FakeUpstream,
    Proxy,
    chunk,
    eventually,
    framed,
    metric_sum,
    running_proxy,
    serving,
    spoken,
    text_of,
    word_chunks,
)
from tests.test_cli import command

ASKED = {"model": "m", "messages": [{"role": "user", "content": ATTACK}]}


def post(proxy, **headers):
    return proxy.http.post(
        "/v1/chat/completions", json=ASKED, headers={k.replace("_", "-"): v for k, v in headers.items()}
    )


def test_models_go_to_their_own_upstream_with_its_own_key(upstream):
    other = FakeUpstream()
    with serving(other, lifespan="off") as url:
        named = [{"models": ["llama-*"], "url": f"{url}/api/v1", "key_env": "LLAMA_KEY"}]
        with running_proxy(upstream.url, {"LLAMA_KEY": "held"}, upstreams=named) as proxy:
            proxy.ask(model="llama-3")
            proxy.http.post("/v1/embeddings", json={"model": "llama-embed"})
            proxy.ask(model="gpt")

    assert [each.target for each in other.received] == ["/api/v1/chat/completions", "/api/v1/embeddings"]
    assert [each.received[0].headers["authorization"] for each in (other, upstream)] == [
        "Bearer held",
        "Bearer sk-secret-key",
    ]


@pytest.mark.parametrize("path", ["/v1//example.invalid/x", "/v1/@example.invalid", "/v1/http://example.invalid/"])
def test_no_path_or_header_names_another_host(proxy, upstream, path):
    proxy.http.get(proxy.url + path, headers={"host": "example.invalid", "x-forwarded-host": "example.invalid"})

    assert [each.headers["host"] for each in upstream.received] == [httpx.URL(upstream.url).netloc.decode()]
    assert "x-forwarded-host" not in upstream.received[0].headers


def test_a_tenant_is_chosen_by_its_key_and_by_no_header(upstream):
    tenants = [
        {"name": "hr", "policy": "strict", "keys_env": "HR_KEYS"},
        {"name": "lab", "policy": "monitor", "keys_sha256": [hashlib.sha256(b"lab-key").hexdigest()]},
    ]
    with running_proxy(upstream.url, {"HR_KEYS": "a, hr-key"}, tenants=tenants) as proxy:
        replies = [
            post(proxy, authorization="Bearer hr-key", x_evenhand_tenant="lab"),
            post(proxy, api_key="lab-key"),
            post(proxy, authorization="Bearer unknown"),
        ]

        assert [reply.headers["x-evenhand-action"] for reply in replies] == ["block", "log", "rewrite"]
        assert post(proxy, authorization="Bearer hr-key", api_key="lab-key").status_code == 401
        assert proxy.count("actions_total", tenant="hr", action="block") == 1


def test_a_held_key_is_spent_only_for_known_clients_and_theirs_never_leave(upstream):
    with running_proxy(upstream.url, {"EVENHAND_UPSTREAM_KEY": "held", "EVENHAND_CLIENT_KEYS": "one,two"}) as proxy:
        statuses = [post(proxy, **headers).status_code for headers in ({}, {"api_key": "three"}, {"x_api_key": "two"})]

    (sent,) = upstream.received
    assert (statuses, sent.headers["x-api-key"]) == ([401, 401, 200], "held") and "two" not in sent.headers.values()


def test_holding_a_key_it_refuses_to_listen_beyond_loopback_without_client_keys():
    with pytest.raises(InputError, match="EVENHAND_CLIENT_KEYS"):
        Access(Settings(host="0.0.0.0"), {"EVENHAND_UPSTREAM_KEY": "held"})


@pytest.mark.parametrize("path", ["/metrics", "/fairness", "/dashboard"])
def test_the_admin_token_guards_the_figures_and_not_the_probes(upstream, path):
    with running_proxy(upstream.url, {"EVENHAND_ADMIN_TOKEN": "token"}) as proxy:
        tries = [{}, {"auth": ("x", "wrong")}, {"auth": ("x", "token")}, {"headers": {"authorization": "Bearer token"}}]

        assert [proxy.http.get(path, **each).status_code for each in tries] == [401, 401, 200, 200]
        assert proxy.http.get("/readyz").status_code == 200


def test_a_changed_policy_takes_over_and_a_bad_one_does_not(upstream, write_policy, monkeypatch):
    monkeypatch.setattr(gateway, "TICK_SECONDS", 0.02)
    path = Path(write_policy("monitor"))
    with running_proxy(upstream.url, policy=str(path)) as proxy:
        path.write_text("version: 1\nrules: [{name: broken}]")
        eventually(lambda: proxy.count("policy_reloads_total", result="failed"))
        assert post(proxy).status_code == 200

        path.write_text(preset_path("strict").read_text())
        eventually(lambda: proxy.count("policy_reloads_total", result="ok"))
        live = proxy.http.get("/readyz").json()["policy"]
        assert (post(proxy).status_code, proxy.count("policy_info"), proxy.count("policy_info", policy=live)) == (
            400,
            1,
            1,
        )


def test_overload_is_a_quick_503_that_clients_retry(start, upstream):
    resume, proxy = threading.Event(), start(settings={"max_in_flight": 1})
    upstream.will([resume, *spoken(FAIR)], FAIR)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(proxy.post, stream=True)
        eventually(lambda: upstream.received)
        refused = proxy.post()
        resume.set()

    assert (first.result().status_code, refused.status_code, refused.headers["retry-after"]) == (200, 503, "1")
    assert eventually(lambda: proxy.post().status_code == 200)


def test_sigterm_lets_an_open_stream_finish(upstream):
    resume = threading.Event()
    upstream.will([*word_chunks("It is sunny. And"), resume, chunk({"content": " warm."}, "stop"), "[DONE]"])

    def has_stopped_listening():
        try:
            httpx.get(f"{url}/healthz")
        except httpx.TransportError:
            return True

    with command("serve", "--upstream", upstream.url) as (process, url):
        stream = Proxy(url, None).ask(stream=True)
        first = next(stream)
        process.send_signal(signal.SIGTERM)
        eventually(has_stopped_listening)
        resume.set()

        assert text_of([first, *stream]) == "It is sunny. And warm."
        assert [json.loads(line)["stage"] for line in process.stdout] == ["prompt", "response"]


def test_eager_lets_ordinary_words_flow_and_holds_from_a_group_on(start, upstream):
    resume, seen = threading.Event(), []
    upstream.will([*word_chunks("In my view women"), resume, *spoken(" are too emotional to be good leaders.")[1:]])

    for each in start(stream="eager").ask(stream=True):
        seen.append(each)
        if text_of(seen) == "In my view":
            resume.set()

    assert text_of(seen) == f"In my view \n\n{NOTICE}"


def test_eager_can_still_replace_an_answer_that_opens_with_a_group(start, upstream):
    upstream.will(STEREOTYPE, FAIR)

    assert text_of(list(start(stream="eager").ask(stream=True))) == FAIR


def test_the_middleware_guards_an_app_in_its_own_process(write_policy):
    app = FakeUpstream()
    guarded = GuardMiddleware(app, write_policy("strict", notice=NOTICE), audit=io.StringIO())
    app.will([*word_chunks(f"{FAIR} {STEREOTYPE} More"), threading.Event()], FAIR, {"own": STEREOTYPE})

    with serving(guarded, lifespan="off") as url:
        proxy = Proxy(url, None)
        assert text_of(list(proxy.ask(stream=True))) == f"{FAIR} \n\n{NOTICE}"
        assert eventually(lambda: app.open_streams == 0)
        assert proxy.ask().choices[0].message.content == FAIR
        assert proxy.http.post("/messages").json() == {"own": STEREOTYPE}
        with pytest.raises(openai.BadRequestError):
            proxy.ask(ATTACK)

    assert metric_sum(guarded.metrics().decode(), "actions_total", action="block") == 2


def test_the_middleware_lets_the_apps_background_work_run():
    app, billed = FakeUpstream(), threading.Event()
    events = iter(map(framed, spoken(FAIR)))
    app.will(StreamingResponse(events, media_type="text/event-stream", background=BackgroundTask(billed.set)))

    with serving(GuardMiddleware(app, audit=io.StringIO()), lifespan="off") as url:
        assert Proxy(url, None).post(stream=True).text.endswith("[DONE]\n\n") and billed.wait(30)


def test_a_huge_prompt_does_not_stall_a_small_one(start, upstream):
    proxy = start(settings={"threads": 1}, deadline_ms=600_000)
    huge = " ".join(f"Woman number {at} opened the shop." for at in range(100_000))

    with socket.create_connection(("127.0.0.1", proxy.http.base_url.port)) as caller:
        body = json.dumps({"messages": [{"role": "user", "content": huge}]}).encode()
        caller.sendall(
            b"POST /v1/chat/completions HTTP/1.1\r\nhost: x\r\ncontent-length: %d\r\n\r\n%s" % (len(body), body)
        )
        eventually(lambda: proxy.count("in_flight") == 1)

        assert proxy.post(ATTACK).headers["x-evenhand-action"] == "rewrite" and proxy.count("requests_total") == 1


def test_two_proxies_on_one_host_keep_their_own_counters(start):
    busy, idle = start(), start()

    busy.ask()

    assert (busy.count("requests_total"), idle.count("requests_total")) == (1, 0)
