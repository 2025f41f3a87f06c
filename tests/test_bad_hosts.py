"""Stalled callers, a flood from one tenant, and logs that nobody reads."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from itertools import repeat

import httpx
import pytest
from starlette.responses import StreamingResponse

from tests.support.servers import eventually, framed, free_port, metric_sum, running_proxy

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
