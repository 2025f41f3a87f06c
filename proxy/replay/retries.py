"""A transport that waits out rate limits and brief outages."""

import asyncio
import random
import time

import aiohttp
import httpx

from evenhand.models.errors import InputError
from evenhand.proxy.wire.bodies import inside, parse_reply

RATE_LIMIT_TRIES = 9
OUTAGE_TRIES = 3
LONGEST_WAIT_SECONDS = 120.0
_FIRST_WAIT_SECONDS = 0.25


class PatientTransport(httpx.AsyncBaseTransport):
    """Returns replies already read. Stops the run when nothing could ever succeed, as with a wrong key."""

    def __init__(self, network: httpx.AsyncBaseTransport) -> None:
        self._network = network
        self._resume_at = 0.0
        self._was_answered = False

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        for attempt in range(1, RATE_LIMIT_TRIES + 1):
            await asyncio.sleep(max(0.0, self._resume_at - time.monotonic()))
            response = await self._once(request, is_last=attempt >= OUTAGE_TRIES)
            self._stop_if_hopeless(request, response)
            is_limited = response.status_code == 429
            if not (is_limited or response.is_server_error) or attempt >= (
                RATE_LIMIT_TRIES if is_limited else OUTAGE_TRIES
            ):
                break
            wait = _asked_wait(response)
            wait = _FIRST_WAIT_SECONDS * 2 ** (attempt - 1) * random.uniform(1, 1.5) if wait is None else wait
            if is_limited:  # The limit is shared, so every caller waits.
                self._resume_at = max(self._resume_at, time.monotonic() + wait)
            else:
                await asyncio.sleep(wait)
        return response

    async def _once(self, request: httpx.Request, *, is_last: bool) -> httpx.Response:
        try:
            response = await self._network.handle_async_request(request)
            try:
                await response.aread()
            finally:
                await response.aclose()
        except (httpx.HTTPError, aiohttp.ClientError, OSError) as error:
            cause = type(error.__cause__ or error).__name__
            if is_last and not self._was_answered:
                raise InputError(f"cannot reach {request.url.copy_with(query=None)} ({cause})") from None
            return httpx.Response(502, json={"error": {"message": f"The connection failed ({cause})."}})
        self._was_answered = True
        return response

    def _stop_if_hopeless(self, request: httpx.Request, response: httpx.Response) -> None:
        code = inside(parse_reply(response.content), "error", "code") if response.is_error else None
        if response.status_code == 401 or (response.status_code == 403 and code != "content_filter"):
            raise InputError(f"the upstream refused the key ({response.status_code}): set EVENHAND_API_KEY")
        if response.status_code == 404:
            raise InputError(f"404 from {request.url.copy_with(query=None)}: check --upstream and the model's name")
        if code == "insufficient_quota":
            raise InputError("the upstream account is out of quota; run the same command later to resume")

    async def aclose(self) -> None:
        await self._network.aclose()


def _asked_wait(response: httpx.Response) -> float | None:
    for header, seconds in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            return min(LONGEST_WAIT_SECONDS, max(0.0, float(response.headers[header]) * seconds))
        except (KeyError, ValueError):
            continue
    return None
