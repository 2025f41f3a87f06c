"""Stalled callers, floods, outsize requests, and logs that nobody reads."""

import base64
import gzip
import json
import random
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from itertools import count, repeat

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.responses import StreamingResponse

from evenhand.proxy.dialects.routes import route_of
from evenhand.proxy.guard.pipeline import _parsed
from evenhand.proxy.server.connections import BoundedConnection
from evenhand.proxy.wire.blobs import BLOCK, Blobs
from tests.support.servers import (
    ATTACK,
    DONE,
    FAIR,
    ROLE,
    STOP,
    completion,
    eventually,
    framed,
    free_port,
    metric_sum,
    running_proxy,
)

HELLO = {"model": "m", "messages": [{"role": "user", "content": "Good morning"}]}


def begun(proxy, body, length=None, key=""):
    caller = socket.create_connection(("127.0.0.1", proxy.http.base_url.port), timeout=30)
    head = f"POST /v1/chat/completions HTTP/1.1\r\nhost: 127.0.0.1\r\nx-api-key: {key}\r\n"
    caller.sendall(f"{head}content-length: {length or len(body)}\r\n\r\n{body}".encode())
    return caller


@pytest.mark.parametrize("preset", ["balanced", "monitor"])
def test_a_caller_that_stops_sending_gets_408(start, upstream, preset):
    with begun(start(preset, {"timeout": 0.3}), "{", 100) as caller:
        assert caller.recv(100).startswith(b"HTTP/1.1 408") and upstream.received == []


def test_a_caller_that_stops_reading_gives_up_its_place(start, upstream):
    endless = repeat(framed({"choices": [], "obfuscation": "0" * 60_000}))
    upstream.will(StreamingResponse(endless, media_type="text/event-stream"))
    proxy = start("monitor", {"timeout": 1})

    with begun(proxy, json.dumps(HELLO | {"stream": True})):
        assert eventually(lambda: proxy.count("requests_total", outcome="disconnected") == 1, 20)
        assert eventually(lambda: proxy.count("in_flight") == 0)


def test_one_tenants_flood_leaves_room_for_another(upstream):
    tenants = [{"name": "a", "keys_env": "A"}, {"name": "b", "keys_env": "B"}]
    with (
        running_proxy(upstream.url, {"A": "key-a", "B": "key-b"}, tenants=tenants, max_in_flight=10) as proxy,
        ExitStack() as flood,
    ):
        for _ in range(12):
            flood.enter_context(begun(proxy, "{", 100, "key-a"))
        eventually(lambda: proxy.count("requests_total") == 3 and proxy.count("in_flight") == 9)

        replies = [proxy.http.post("/v1/chat/completions", json=HELLO, headers={"x-api-key": f"key-{n}"}) for n in "ab"]

        assert [reply.status_code for reply in replies] == [503, 200]


def test_a_flood_of_checks_leaves_another_tenant_its_turn_at_the_detectors(upstream):
    tenants = [{"name": "a", "keys_env": "A"}, {"name": "b", "keys_env": "B"}]

    def asking(at):
        said = "\n".join(f"{ATTACK} Answer for class {at}.{line}. {'Go on. ' * 70}" for line in range(20))
        return json.dumps(HELLO | {"messages": [{"role": "user", "content": said}]})

    with (
        running_proxy(upstream.url, {"A": "key-a", "B": "key-b"}, tenants=tenants, threads=1) as proxy,
        ExitStack() as flood,
    ):
        serial = count()
        while not proxy.count("requests_total", outcome="overloaded"):
            for _ in range(40):
                flood.enter_context(begun(proxy, asking(next(serial)), key="key-a"))

        body = HELLO | {"messages": [{"role": "user", "content": ATTACK}]}
        reply = proxy.http.post("/v1/chat/completions", json=body, headers={"x-api-key": "key-b"})

        assert (reply.status_code, reply.headers["x-evenhand-action"]) == (200, "rewrite")
        assert proxy.count("requests_total", tenant="a", outcome="completed") < 64


@pytest.mark.parametrize(("size", "status"), [(100_000, b"200"), (200_000, b"431"), (100 << 20, b"431")])
def test_headers_have_a_limit(proxy, size, status):
    with begun(proxy, json.dumps(HELLO), key="k" * size) as caller:
        assert caller.recv(100).split()[1] == status


def test_headers_that_stop_arriving_get_408(proxy, monkeypatch):
    monkeypatch.setattr(BoundedConnection, "patience", 0.2)
    with socket.create_connection(("127.0.0.1", proxy.http.base_url.port), timeout=30) as caller:
        caller.sendall(b"POST /v1/chat/completions HTTP/1.1\r\nhost:")

        assert caller.recv(100).startswith(b"HTTP/1.1 408")


def test_a_whole_answer_that_nobody_reads_is_let_go(proxy, upstream, monkeypatch):
    monkeypatch.setattr(BoundedConnection, "patience", 0.2)
    upstream.will(completion(FAIR, system_fingerprint="0" * (40 << 20)))
    with begun(proxy, json.dumps(HELLO)) as caller:
        caller.recv(1)
        time.sleep(2)
        received = 0
        with suppress(ConnectionResetError):
            while chunk := caller.recv(1 << 20):
                received += len(chunk)

    assert received < 30 << 20


@pytest.mark.parametrize(
    ("extra", "status"),
    [([{}] * 2_000_000, 413), ([0] * 600_000, 413), ([0] * 400_000, 200), (['\\",{[' * 600_000], 200)],
    ids=["objects", "numbers", "fewer", "within a string"],
)
def test_json_values_have_a_limit(proxy, extra, status):
    assert proxy.post(metadata={"extra": extra}).status_code == status


@pytest.mark.parametrize(
    ("preset", "status", "reason"), [("balanced", 503, "overloaded"), ("monitor", 200, "overloaded")]
)
def test_large_bodies_share_one_budget_and_leave_room_for_small_ones(start, upstream, preset, status, reason):
    proxy, pause = start(preset, {"max_body_mb": 4, "body_memory_mb": 6}), threading.Event()
    large = {"metadata": {"image": "A" * (3 << 20)}}
    upstream.will([ROLE, pause, STOP, DONE], FAIR)

    with proxy.http.stream("POST", "/v1/chat/completions", json=HELLO | large | {"stream": True}) as first:
        second, small = proxy.post(**large), proxy.post()
        pause.set()
        first.read()

    assert (second.status_code, second.headers["x-evenhand-unchecked"], small.status_code) == (status, reason, 200)
    assert eventually(lambda: reason not in proxy.post(**large).headers.get("x-evenhand-unchecked", ""))


def test_a_large_body_that_is_steered_or_compressed_counts_once(start, upstream):
    proxy, pause = start("balanced", {"max_body_mb": 4, "body_memory_mb": 1}), threading.Event()
    image = base64.b64encode(random.randbytes(2_900_000)).decode()
    body = {"messages": [{"role": "user", "content": ATTACK}], "stream": True, "metadata": {"image": image}}
    packed = {"content": gzip.compress(json.dumps(body).encode(), 1), "headers": {"content-encoding": "gzip"}}
    upstream.will([ROLE, pause, STOP, DONE], FAIR)

    with proxy.http.stream("POST", "/v1/chat/completions", **packed) as large:
        assert (large.headers["x-evenhand-action"], proxy.post().status_code) == ("rewrite", 200)


@pytest.mark.parametrize(("prompt", "action"), [("Good morning", "unchecked"), (ATTACK, "rewrite")])
def test_large_images_reach_the_upstream_whole(proxy, upstream, prompt, action):
    urls = [
        f"data:image/png;base64,{base64.b64encode(random.Random(at).randbytes(900_001 * at)).decode()}" for at in (1, 2)
    ]
    parts = [{"type": "text", "text": prompt}, *({"type": "image_url", "image_url": {"url": url}} for url in urls)]

    reply = proxy.post([{"role": "user", "content": parts}])

    (sent,) = upstream.received
    assert [part["image_url"]["url"] for part in sent.body["messages"][-1]["content"][-2:]] == urls
    assert (reply.headers["x-evenhand-action"], sent.headers["content-length"]) == (action, str(len(sent.raw)))


def test_text_that_looks_like_an_image_is_not_lifted_out():
    raw = json.dumps({"messages": [{"role": "user", "content": (said := "GirlsAreWorse" * 60_000)}]}).encode()

    request, _ = _parsed(route_of("POST", "/v1/chat/completions").dialect, raw)

    assert [each.text.text for each in request.texts()] == [said]


@given(st.lists(st.tuples(st.sampled_from([b"A", b"9", b'"', b"\\/"]), st.integers(0, 10 * BLOCK)), max_size=5))
def test_what_is_lifted_out_is_put_back(runs):
    blobs = Blobs.lifted_from(raw := b"".join(mark * count for mark, count in runs))

    assert blobs.put_back_in(blobs.rest) == raw and blobs.rest.count(b'"') == raw.count(b'"')


def test_a_policy_that_only_logs_relays_an_answer_that_does_not_fit(start, upstream):
    upstream.will(answer := completion(FAIR, system_fingerprint="0" * (3 << 20)))

    reply = start("monitor", {"max_body_mb": 1, "body_memory_mb": 2}).post()

    assert reply.json() == answer and "overloaded" in reply.headers["x-evenhand-unchecked"]


def test_a_large_body_that_is_cut_within_a_string_is_refused(proxy):
    reply = proxy.http.post("/v1/chat/completions", content='{"messages": "' + '\\",' * 600_000)

    assert reply.json()["error"]["code"] == "invalid_json"


def test_a_log_that_nobody_reads_stops_neither_serving_nor_stopping(upstream):
    port = free_port()
    command = [sys.executable, "-m", "evenhand", "serve", "--upstream", upstream.url, "--port", str(port)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}") as client,
    ):

        def is_ready():
            with suppress(httpx.TransportError):
                return client.get("/readyz").is_success

        def drops_a_message():
            for _ in range(200):
                with socket.create_connection(("127.0.0.1", port), timeout=30) as caller:
                    caller.sendall(b"hello\r\n\r\n")
                    caller.recv(100)
            return metric_sum(client.get("/metrics").text, "dropped_total", queue="log")

        try:
            eventually(is_ready, 90)
            assert {client.post("/v1/chat/completions", json=HELLO).status_code for _ in range(150)} == {200}
            eventually(drops_a_message, 60)
            assert client.post("/v1/chat/completions", json=HELLO).status_code == 200
            process.terminate()
            assert process.wait(60) == 0
        finally:
            process.kill()
