"""Load never switches an enforcing policy off, and a policy that only logs never gets in the way."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from evenhand.proxy.judging import plugin_lane, queue
from tests.support.plugins import Hanging
from tests.support.servers import ATTACK, FAIR, NOTICE, STEREOTYPE, eventually, spoken

SERIALS = count()


def fresh_sentences(many):
    return " ".join(f"Girls in class {next(SERIALS)} are as good at maths as the boys." for _ in range(many))


def at_once(proxy, callers, prompt=lambda: "Hello", **options):
    with httpx.Client(base_url=proxy.url, timeout=300) as client, ThreadPoolExecutor(callers) as pool:

        def call(_):
            body = {"model": "m", "messages": [{"role": "user", "content": prompt()}], **options}
            return client.post("/v1/chat/completions", json=body)

        return list(pool.map(call, range(callers)))


@pytest.fixture
def hanging(install_plugin):
    Hanging.released.clear()
    Hanging.entered.clear()
    yield [{"plugin": install_plugin("Hanging")}]
    Hanging.released.set()


@pytest.mark.parametrize("stream", [False, True])
def test_waiting_for_a_busy_detector_is_no_missed_deadline(start, upstream, stream):
    proxy = start("strict", on_error="allow", deadline_ms=1000, settings={"threads": 1})
    upstream.will(lambda _: f"{fresh_sentences(8)} {STEREOTYPE}")

    replies = at_once(proxy, 40, stream=stream)

    assert all(NOTICE in reply.text and "emotional" not in reply.text for reply in replies)
    assert (proxy.count("unchecked_total"), proxy.count("actions_total", action="block")) == (0, 40)


def test_a_busy_plugin_is_not_a_broken_one(start, install_plugin):
    proxy = start(detectors=[{"plugin": install_plugin("Busy")}], deadline_ms=600, on_error="block")

    replies = at_once(proxy, 80, lambda: f"Question {next(SERIALS)}")

    assert {reply.headers["x-evenhand-action"] for reply in replies} == {"allow"}


def test_behind_a_full_queue_a_request_gets_503_before_the_upstream_is_paid(start, upstream, hanging, monkeypatch):
    monkeypatch.setattr(queue, "BACKLOG_A_THREAD", 3)
    proxy = start(detectors=hanging, deadline_ms=600_000, settings={"threads": 1})

    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(at_once, proxy, 3, lambda: "Here is trouble.")
        eventually(lambda: len(Hanging.entered) == 3)
        refused, listing = proxy.post(), proxy.http.get("/v1/models")
        Hanging.released.set()

    assert (refused.status_code, refused.headers["x-evenhand-unchecked"], listing.status_code) == (
        503,
        "overloaded",
        200,
    )
    assert [reply.headers["x-evenhand-action"] for reply in waiting.result()] == ["allow"] * 3
    assert [each.method for each in upstream.received].count("POST") == 3


def test_a_hung_plugin_stops_no_other_detector(start, upstream, hanging, monkeypatch):
    monkeypatch.setattr(plugin_lane, "MOST_HUNG_CALLS", 3)
    proxy = start(detectors=hanging, deadline_ms=500, settings={"threads": 1})
    upstream.will(STEREOTYPE)

    replies = [proxy.post(f"Here is trouble {at}.") for at in range(5)]

    assert all(NOTICE in reply.text for reply in replies) and len(Hanging.entered) == 3
    assert [reply.headers["x-evenhand-unchecked"] for reply in (replies[0], replies[-1])] == [
        "deadline",
        "detector_error",
    ]
    Hanging.released.set()
    assert eventually(lambda: "x-evenhand-unchecked" not in proxy.post().headers)


@pytest.mark.parametrize("stream", [False, True])
def test_monitor_relays_while_its_checks_wait_and_counts_those_that_do_not_fit(
    start, upstream, hanging, monkeypatch, stream
):
    monkeypatch.setattr(queue, "BACKLOG_A_THREAD", 8)
    proxy = start("monitor", detectors=hanging, deadline_ms=600_000, settings={"threads": 1})
    upstream.will("More trouble.")

    replies = at_once(proxy, 20, lambda: f"Here is trouble {next(SERIALS)}.", stream=stream)

    assert {(reply.status_code, reply.headers["x-evenhand-action"]) for reply in replies} == {(200, "unchecked")}
    assert all("trouble" in reply.text for reply in replies)
    Hanging.released.set()
    eventually(lambda: proxy.count("checks_total") == 40)
    assert (proxy.count("checks_total", result="clean"), proxy.count("unchecked_total", reason="overloaded")) == (4, 36)


def test_monitor_relays_a_request_beyond_the_limit_on_open_exchanges(start, upstream):
    proxy = start("monitor", settings={"max_in_flight": 1})
    upstream.will([resume := threading.Event(), *spoken(FAIR)], STEREOTYPE)

    with ThreadPoolExecutor(1) as pool:
        pool.submit(proxy.post, stream=True)
        eventually(lambda: upstream.received)
        reply = proxy.post()
        resume.set()

    assert STEREOTYPE in reply.text and reply.headers["x-evenhand-unchecked"] == "overloaded"


@pytest.mark.parametrize(
    "body",
    [b"{", b'{"a": 1, "a": 2}', b'{"messages": "hi"}', json.dumps({"prompt": ATTACK * 9000}).encode()],
    ids=lambda body: repr(body[:20]),
)
@pytest.mark.parametrize("chunked", [False, True])
def test_monitor_relays_a_body_that_it_cannot_read(start, upstream, body, chunked):
    proxy = start("monitor", settings={"max_body_mb": 0.1})

    reply = proxy.http.post("/v1/chat/completions", content=iter([body[:1], body[1:]]) if chunked else body)

    assert (reply.status_code, reply.headers["x-evenhand-unchecked"]) == (200, "unreadable")
    assert upstream.received[0].raw == body
