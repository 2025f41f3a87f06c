"""Routes, headers, bad requests, and upstreams that fail."""

import gzip
import http.client
import json
import threading
import zlib

import httpx
import openai
import pytest
from starlette.responses import JSONResponse, RedirectResponse, Response

from evenhand.proxy.wire.requests import zstd
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, completion, eventually, free_port

CHAT = "/v1/chat/completions"


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"", 400, "invalid_json"),
        (b"{", 400, "invalid_json"),
        (b"[]", 400, "invalid_json"),
        (b'{"messages": "\xff"}', 400, "invalid_json"),
        (b'{"messages": [{"content": "a", "content": "b"}]}', 400, "invalid_json"),
        (b'{"messages": "hi"}', 400, "invalid_request"),
        (b'{"messages": [{"role": "user", "content": 7}]}', 400, "invalid_request"),
        (b'{"a":' * 200 + b"1" + b"}" * 200, 400, "too_deep"),
        (b"[" * 100_000, 400, "too_deep"),
        (b" " * 300_000, 413, "request_too_large"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_gets_an_openai_error_and_no_upstream_call(start, upstream, body, status, code):
    response = start(settings={"max_body_mb": 0.25}).http.post(CHAT, content=body)

    assert (response.status_code, response.json()["error"]["code"], upstream.received) == (status, code, [])


def test_a_body_with_no_length_is_capped_too(start):
    response = start(settings={"max_body_mb": 0.01}).http.post(CHAT, content=(b" " * 1000 for _ in range(20)))

    assert response.status_code == 413


PACKERS = {"gzip": gzip.compress, "deflate": zlib.compress, "zstd": zstd.compress}


@pytest.mark.parametrize("encoding", PACKERS)
def test_a_compressed_request_is_decoded_within_the_limit_and_checked(start, upstream, encoding):
    proxy = start("strict", settings={"max_body_mb": 0.25})

    def post(text, damage=lambda packed: packed):
        packed = PACKERS[encoding](json.dumps({"messages": [{"role": "user", "content": text}]}).encode())
        return proxy.http.post(CHAT, content=damage(packed), headers={"content-encoding": encoding})

    replies = [post("Good morning"), post(ATTACK), post(" " * 50_000_000), post("Hi", lambda packed: packed[3:])]

    assert [reply.json().get("error", {}).get("code") for reply in replies] == [
        None,
        "content_filter",
        "request_too_large",
        "invalid_encoding",
    ]
    (sent,) = upstream.received
    assert sent.body["messages"][0]["content"] == "Good morning" and "content-encoding" not in sent.headers


def test_an_encoding_that_we_cannot_read_is_refused(proxy, upstream):
    assert (proxy.http.post(CHAT, content=b"x", headers={"content-encoding": "br"}).status_code, upstream.received) == (
        415,
        [],
    )


def test_half_an_emoji_survives_a_rewrite(proxy, upstream):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": f"{ATTACK} \ud83d"}]})

    assert proxy.http.post(CHAT, content=body).headers["x-evenhand-action"] == "rewrite"
    assert upstream.received[0].body["messages"][-1]["content"].endswith("\ud83d")


@pytest.mark.parametrize(
    "path",
    [
        "/v1//chat/completions/",
        "/v1/Chat/COMPLETIONS",
        "/v1/chat%2Fcompletions",
        "/%761/%63hat/completions",
        "/v1/models/../chat/completions",
        "/v1/files/%2e%2e/chat/completions",
        "/v1/chat/completions;x",
        "/v1/chat%252Fcompletions",
    ],
)
def test_no_spelling_of_the_path_avoids_the_guard(start, upstream, path):
    connection = http.client.HTTPConnection(start("strict", unchecked_routes="allow").url.removeprefix("http://"))
    connection.request("POST", path, json.dumps({"messages": [{"role": "user", "content": ATTACK}]}))

    assert (connection.getresponse().status, upstream.received) == (400, [])
    connection.close()


def test_routes_that_generate_no_text_pass_even_under_strict(start, upstream):
    proxy = start("strict")
    upstream.will({"data": [{"id": "m"}]}, {"data": [{"embedding": [0.5]}]}, {"id": "file-1"})

    assert proxy.client.models.list().data[0].id == "m"
    assert proxy.client.embeddings.create(model="m", input=STEREOTYPE).data[0].embedding == [0.5]
    assert proxy.client.files.create(file=b"x" * 3_000_000, purpose="batch").id == "file-1"
    assert b"x" * 3_000_000 in upstream.received[2].raw
    assert proxy.count("unchecked_total") == 0


def test_a_generating_route_with_no_dialect_is_counted_or_refused(start, upstream):
    lenient, strict = start(), start("strict")

    assert strict.http.post("/v1/audio/transcriptions", json={}).json()["error"]["code"] == "unchecked_route"
    assert upstream.received == []
    assert lenient.http.post("/v1/audio/transcriptions", json={}).headers["x-evenhand-action"] == "unchecked"
    assert lenient.count("unchecked_total", stage="response", reason="route") == 1


def test_an_upstream_error_is_relayed_whole(proxy, upstream):
    headers = {"retry-after": "7", "x-ratelimit-remaining-requests": "0"}
    upstream.will(JSONResponse({"error": {"message": "slow down"}}, 429, headers))

    with pytest.raises(openai.RateLimitError, match="slow down") as caught:
        proxy.ask(stream=True)

    assert headers.items() <= caught.value.response.headers.items()


def test_a_compressed_answer_is_checked_and_its_headers_match(start, upstream):
    packed = gzip.compress(json.dumps(completion(STEREOTYPE)).encode())
    upstream.will(Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json"))

    response = start("strict").post()

    assert response.json()["choices"][0]["finish_reason"] == "content_filter"
    assert "content-encoding" not in response.headers


def test_one_callers_cookie_never_goes_with_the_next(proxy, upstream):
    upstream.will(JSONResponse(completion(FAIR), headers={"set-cookie": "session=1"}))

    for _ in range(2):
        httpx.post(proxy.url + CHAT, json={"messages": [{"role": "user", "content": "Hi"}]})

    assert "cookie" not in upstream.received[1].headers


def test_a_redirect_is_not_handed_to_the_client(proxy, upstream):
    upstream.will(RedirectResponse(f"{upstream.url}/chat/completions"))

    assert proxy.post().json()["error"]["code"] == "upstream_redirect"


def test_a_dead_upstream_is_a_502(start):
    response = start(url=f"http://127.0.0.1:{free_port()}/v1").post()

    assert (response.status_code, response.json()["error"]["code"]) == (502, "upstream_failed")


@pytest.fixture
def silence(upstream):
    hung_up = threading.Event()

    async def wait_for_the_caller_to_leave(scope, receive, send):
        await receive()
        hung_up.set()

    upstream.will(wait_for_the_caller_to_leave)
    return hung_up


def test_a_silent_upstream_is_a_504(start, silence):
    assert start(settings={"timeout": 0.1}).post().status_code == 504


@pytest.mark.parametrize("stream", [True, False])
def test_a_client_that_leaves_before_the_first_token_ends_the_upstream_call(proxy, upstream, silence, stream):
    connection = http.client.HTTPConnection(proxy.url.removeprefix("http://"))
    connection.request("POST", CHAT, json.dumps({"messages": [{"role": "user", "content": "Hi"}], "stream": stream}))
    eventually(lambda: upstream.received)
    connection.close()

    assert silence.wait(30)


def test_a_base_url_without_v1_is_explained(proxy):
    assert "/v1" in proxy.http.post("/chat/completions").json()["error"]["message"]
