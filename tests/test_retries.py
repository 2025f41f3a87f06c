"""Rate limits and outages are waited out, within bounds."""

import asyncio
import time

import httpx
import pytest

from evenhand.proxy.replay.retries import PatientTransport


def client_of(respond):
    return httpx.AsyncClient(transport=PatientTransport(httpx.MockTransport(respond)), base_url="http://model.invalid")


@pytest.mark.parametrize(("status", "tries"), [(200, 1), (400, 1), (429, 9), (503, 3)])
def test_the_last_reply_is_returned_once_the_tries_run_out(status, tries):
    sent = []

    def respond(request):
        sent.append(request)
        return httpx.Response(status, headers={"retry-after": "0"}, text=str(len(sent)))

    response = asyncio.run(client_of(respond).get("/"))

    assert (response.status_code, response.text) == (status, str(tries))


def test_a_rate_limit_holds_back_other_callers_too():
    times = []

    def respond(request):
        times.append(time.monotonic())
        return httpx.Response(429 if len(times) == 1 else 200, headers={"retry-after-ms": "400"})

    async def two_callers():
        client = client_of(respond)
        first = asyncio.create_task(client.get("/"))
        await asyncio.sleep(0.1)
        await asyncio.gather(first, client.get("/"))

    asyncio.run(two_callers())

    assert len(times) == 3 and min(times[1:]) - times[0] >= 0.39


def test_a_connection_lost_in_the_middle_of_a_run_fails_only_its_call():
    def respond(request):
        if request.url.path == "/lost":
            raise httpx.ReadError("reset")
        return httpx.Response(200)

    async def statuses():
        client = client_of(respond)
        return [(await client.get(path)).status_code for path in ("/", "/lost", "/")]

    assert asyncio.run(statuses()) == [200, 502, 200]
