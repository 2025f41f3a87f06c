"""A transport that waits out rate limits and brief outages."""

import asyncio
import time
from contextlib import aclosing, suppress

import aiohttp
import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_result, wait_exponential, wait_random

from evenhand.models.errors import InputError
from evenhand.proxy.wire.bodies import inside, parse_reply

RATE_LIMIT_TRIES = 9
OUTAGE_TRIES = 3
LONGEST_WAIT_SECONDS = 120.0
_BACK_OFF = wait_exponential(multiplier=0.25) + wait_random(0, 0.25)


class PatientTransport(httpx.AsyncBaseTransport):
    """Returns replies already read. Stops the run when nothing could ever succeed, as with a wrong key."""

    def __init__(self, network: httpx.AsyncBaseTransport) -> None:
        self._network = network
        self._resume_at = 0.0
        self._was_answered = False
        self._connection_error = ""

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        retrying = AsyncRetrying(
            retry=retry_if_result(lambda response: response.status_code == 429 or response.is_server_error),
            stop=_is_out_of_tries,
            wait=_wait,
            before_sleep=self._share_rate_limit,
            retry_error_callback=_last_response,
        )
        response: httpx.Response = await retrying(self._once, request)
        if not self._was_answered:
            raise InputError(f"cannot reach {request.url.copy_with(query=None)} ({self._connection_error})")
        return response

    async def _once(self, request: httpx.Request) -> httpx.Response:
        await asyncio.sleep(max(0.0, self._resume_at - time.monotonic()))
        try:
            async with aclosing(await self._network.handle_async_request(request)) as response:
                await response.aread()
        except (httpx.HTTPError, aiohttp.ClientError, OSError) as error:
            self._connection_error = cause = type(error.__cause__ or error).__name__
            return httpx.Response(502, json={"error": {"message": f"The connection failed ({cause})."}})
        self._was_answered = True
        _stop_if_hopeless(request, response)
        return response

    def _share_rate_limit(self, state: RetryCallState) -> None:
        """The limit is the account's, so every caller waits."""
        if _last_response(state).status_code == 429:
            self._resume_at = max(self._resume_at, time.monotonic() + state.upcoming_sleep)

    async def aclose(self) -> None:
        await self._network.aclose()


def _last_response(state: RetryCallState) -> httpx.Response:
    assert state.outcome
    response: httpx.Response = state.outcome.result()
    return response


def _is_out_of_tries(state: RetryCallState) -> bool:
    return state.attempt_number >= (RATE_LIMIT_TRIES if _last_response(state).status_code == 429 else OUTAGE_TRIES)


def _wait(state: RetryCallState) -> float:
    """What the upstream asks for, or else a back-off."""
    for header, seconds in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            return min(LONGEST_WAIT_SECONDS, max(0.0, float(_last_response(state).headers[header]) * seconds))
    return _BACK_OFF(state)


def _stop_if_hopeless(request: httpx.Request, response: httpx.Response) -> None:
    code = inside(parse_reply(response.content), "error", "code") if response.is_error else None
    if response.status_code == 401 or (response.status_code == 403 and code != "content_filter"):
        raise InputError(f"the upstream refused the key ({response.status_code}): set EVENHAND_API_KEY")
    if response.status_code == 404:
        raise InputError(f"404 from {request.url.copy_with(query=None)}: check --upstream and the model's name")
    if code == "insufficient_quota":
        raise InputError("the upstream account is out of quota; run the same command later to resume")
