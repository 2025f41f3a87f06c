"""Keys, tenants and browsers."""

import pytest
from starlette.responses import HTMLResponse, JSONResponse, Response

from tests.support.servers import ATTACK, FAIR, completion, running_proxy, serving

CHAT = "/v1/chat/completions"
HELLO = {"model": "m", "messages": [{"role": "user", "content": "Hello"}]}
HELD = {"EVENHAND_UPSTREAM_KEY": "held", "EVENHAND_CLIENT_KEYS": "client-key", "HR_KEYS": "tenant-key"}
TENANTS = [{"name": "hr", "policy": "strict", "keys_env": "HR_KEYS"}]


@pytest.mark.parametrize("key", ["client-key", "tenant-key"])
@pytest.mark.parametrize("path", [CHAT, "/v1/embeddings"])
def test_a_key_that_opens_the_proxy_reaches_no_upstream(upstream, key, path):
    named = [{"models": ["local"], "url": upstream.url}]
    headers = {"x-api-key": key, "x-goog-api-key": key}

    with running_proxy(upstream.url, HELD, upstreams=named, tenants=TENANTS) as proxy:
        for model in ("local", "other"):
            assert proxy.http.post(f"{path}?a=b&key={key}", json=HELLO | {"model": model}, headers=headers).is_success

    assert key not in str(upstream.received) and upstream.received[0].target == f"{path}?a=b"
    assert [each.headers.get("x-api-key") for each in upstream.received] == [None, "held"]


def test_callers_who_are_no_tenant_are_counted_and_each_reply_names_its_policy(upstream):
    with running_proxy(upstream.url, {"HR_KEYS": "tenant-key"}, tenants=TENANTS) as proxy:
        shown = [{"api-key": "tenant-key"}, {"api-key": "tenant-kye"}, {}]
        replies = [proxy.http.post(CHAT, json=HELLO, headers=headers) for headers in shown]

        assert [reply.headers["x-evenhand-policy"].partition("@")[0] for reply in replies] == [
            "strict",
            *["balanced"] * 2,
        ]
        assert [proxy.count("unknown_callers_total", key=each) for each in ("unknown", "missing")] == [1, 1]
        assert [line.get("stranger") for line in proxy.audit()[::2]] == [None, "unknown", "missing"]
    assert upstream.received[0].headers["api-key"] == "tenant-key"  # The proxy holds none, so it is the caller's own.


def test_without_tenants_no_caller_is_a_stranger(proxy):
    proxy.ask()

    assert (proxy.count("requests_total"), proxy.count("unknown_callers_total")) == (1, 0)


def allowing(origin):
    async def app(scope, receive, send):
        is_allowed = dict(scope["headers"]).get(b"origin") == origin.encode()
        grant = {"access-control-allow-origin": origin, "access-control-allow-headers": "authorization, content-type"}
        reply = Response if scope["method"] == "OPTIONS" else JSONResponse
        body = None if scope["method"] == "OPTIONS" else completion(FAIR)
        await reply(body, headers=grant if is_allowed else {})(scope, receive, send)

    return app


def test_a_page_that_the_upstream_allows_can_call_and_can_read_the_proxys_errors(upstream, open_page):
    script = """async ([url, key, content]) => {
        const headers = {"authorization": `Bearer ${key}`, "content-type": "application/json"};
        const body = JSON.stringify({model: "m", messages: [{role: "user", content}]});
        const reply = await fetch(url, {method: "POST", headers, body});
        return [reply.status, reply.headers.get("x-evenhand-action"), (await reply.json()).error?.code ?? null];
    }"""
    with (
        serving(HTMLResponse("<p>An app"), lifespan="off") as site,
        running_proxy(upstream.url, HELD, policy="strict") as proxy,
        open_page() as page,
    ):
        upstream.will(allowing(site))
        page.goto(site)
        calls = [("client-key", ATTACK), ("client-key", "Hi"), ("wrong", "Hi")]

        assert [page.evaluate(script, [proxy.url + CHAT, *call]) for call in calls] == [
            [400, "block", "content_filter"],
            [200, "allow", None],
            [401, "unchecked", "invalid_api_key"],
        ]
    assert {(each.method, each.headers.get("authorization")) for each in upstream.received} == {
        ("OPTIONS", None),
        ("POST", "Bearer held"),
    }


def test_a_page_that_the_upstream_does_not_allow_can_read_nothing(start, upstream):
    proxy, origin = start("strict"), {"origin": "https://other.example"}
    upstream.will(allowing("https://app.example"))
    attack = {"messages": [{"role": "user", "content": ATTACK}]}

    unasked = proxy.http.post(CHAT, json=attack, headers=origin | {"content-type": "text/plain"})
    replies = [unasked, proxy.http.options(CHAT, headers=origin), proxy.http.post(CHAT, json=attack, headers=origin)]

    assert [(each.status_code, each.headers.get("access-control-allow-origin")) for each in replies] == [
        (400, None),
        (200, None),
        (400, None),
    ]
