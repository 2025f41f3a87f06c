"""Where an exchange begins and ends. Live traffic, the middleware, twins and replay all come through here."""

import asyncio
import random
from collections.abc import AsyncIterable, AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache, partial
from urllib.parse import quote

from evenhand.detectors.reading.turn import Unchecked
from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.routes import Dialect, Route, route_of
from evenhand.proxy.guard.checking import Checking, CheckRoute
from evenhand.proxy.guard.exchange import Exchange
from evenhand.proxy.guard.flow import guard, watch
from evenhand.proxy.guard.thinking import StaleThinking
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.queue import SHORT_CHARACTERS
from evenhand.proxy.judging.record import Check, Outcome, Record, Stranger
from evenhand.proxy.judging.tally import unread
from evenhand.proxy.wire.aliases import request_id_in, trace_id_in
from evenhand.proxy.wire.blobs import Blobs
from evenhand.proxy.wire.bodies import (
    encode,
    inside,
    parse_reply,
    parse_request,
    refuse_too_many_values,
    sparing_the_loop,
)
from evenhand.proxy.wire.cors import Origins
from evenhand.proxy.wire.errors import ApiError, as_a_shutdown
from evenhand.proxy.wire.replies import Reply
from evenhand.proxy.wire.requests import Body, Call, Headers
from evenhand.proxy.wire.shares import Claim, Shares
from evenhand.proxy.wire.upstream import Upstreams, relayed

DEFAULT_TENANT = "default"
GRACE_SECONDS = 0.05

_CALLER_LEFT = 499
_MODEL_CHARACTERS = 101  # One more than a metric's label may have.
_IDS = random.Random()  # An id is no secret, and the system's source costs a switch of threads.


@dataclass(slots=True)
class Admission:
    """What the server knows of a caller before the exchange begins."""

    refusal: ApiError | None = None
    is_full: bool = False
    stranger: Stranger | None = None
    check: CheckRoute | None = None  # It asks only for a verdict.


@dataclass(frozen=True, slots=True)
class Pipeline:
    judge: LiveJudge
    upstreams: Upstreams
    observe: Callable[[Transcript], object] = lambda _: None
    max_body_bytes: int = 64 << 20
    tenant: str = DEFAULT_TENANT
    keeps_excerpts: bool = False
    memory: Shares | None = None
    origins: Origins = field(default_factory=Origins)
    stale_thinking: StaleThinking = field(default_factory=StaleThinking)
    unfinished: set[asyncio.Task[None]] = field(default_factory=set)  # Checks that have outlived their reply.

    @property
    def policy(self) -> Policy:
        return self.judge.policy

    def exchange(self, call: Call, content: AsyncIterable[bytes], admission: Admission | None = None) -> "_Run":
        """Use with `async with`. Leaving, however it happens, ends its upstream calls and has it recorded."""
        return _Run(self, call, content, admission or Admission())

    async def ask(self, call: Call, body: bytes) -> tuple[int, bytes, Transcript]:
        """An exchange of our own, which no observer sees: its status, its whole reply and its record."""
        transcripts: asyncio.Queue[Transcript] = asyncio.Queue()

        async def content() -> AsyncIterator[bytes]:
            yield body

        async with replace(self, observe=transcripts.put_nowait).exchange(call, content()) as reply:
            raw = reply.body if isinstance(reply.body, bytes) else b"".join([each async for each in reply.body])
        return reply.status, raw, await transcripts.get()


@lru_cache(256)
def _as_a_header(identity: str) -> bytes:
    """A policy is named after its file, which may be called anything."""
    return quote(identity, safe="@", errors="replace").encode()


def _parsed(dialect: Dialect, raw: bytes) -> tuple[Request, Blobs]:
    """Nothing is lifted out of what the detectors should read."""
    blobs = Blobs.lifted_from(raw)
    request = dialect.request(parse_request(blobs.rest))
    if blobs.runs and any(blobs.mark in each.text.text for each in request.texts()):
        return dialect.request(parse_request(raw)), Blobs(raw)
    return request, blobs


def _model_in(raw: bytes) -> str:
    refuse_too_many_values(raw)
    return str(inside(parse_reply(raw), "model") or "")


class _Run:
    def __init__(self, pipeline: Pipeline, call: Call, content: AsyncIterable[bytes], admission: Admission) -> None:
        self._pipeline, self._policy, self._admission = pipeline, pipeline.policy, admission
        exchange_id = f"eh-{_IDS.getrandbits(80):020x}"
        claim = Claim(pipeline.memory, pipeline.tenant)
        self._exchange = Exchange(exchange_id, call, pipeline.judge, pipeline.upstreams, pipeline.stale_thinking, claim)
        self._body = Body(call, content, pipeline.max_body_bytes, claim)
        self._route = Route("unguarded")
        self._request: Request | None = None
        self._refusal: ApiError | None = None
        self._status = _CALLER_LEFT
        self._upstream_request_id: str | None = None

    async def __aenter__(self) -> Reply:
        try:
            reply = await self._reply()
            if self._exchange.ledger.pending:
                await self._wait_for_short_checks()
        except BaseException as error:
            await self.__aexit__(type(error))
            raise
        self._status, self._upstream_request_id = reply.status, request_id_in(reply.headers)
        reply.headers.extend(self._own_headers())
        return reply

    async def __aexit__(self, error: type[BaseException] | None, *_: object) -> None:
        exchange, unfinished = self._exchange, self._pipeline.unfinished
        try:
            for close in reversed(exchange.closers):
                await close()
        finally:
            unfinished |= exchange.ledger.pending
            for task in exchange.ledger.pending:
                task.add_done_callback(unfinished.discard)
            exchange.ledger.when_complete(partial(self._record, error, datetime.now(UTC)))

    async def _reply(self) -> Reply:
        call, origins = self._exchange.call, self._pipeline.origins
        try:
            self._route = Route("check") if self._admission.check else route_of(call.method, call.path)
            self._exchange.model = self._route.deployment
            reply = await self._routed(self._route.dialect)
        except (ApiError, asyncio.CancelledError) as failure:
            self._refusal = error = failure if isinstance(failure, ApiError) else as_a_shutdown(failure)
            return Reply(error.status, error.headers + origins.for_own(call), error.body)
        reply.headers.extend(origins.for_relayed(call, reply.status, reply.headers))
        return reply

    async def _routed(self, dialect: Dialect | None) -> Reply:
        acts = self._policy.acts
        if self._admission.refusal:
            raise self._admission.refusal
        is_judged = dialect or self._admission.check
        if acts and (self._admission.is_full or (is_judged and self._pipeline.judge.queue.is_behind(self._policy))):
            raise ApiError(503, "overloaded", "The proxy is overloaded. Try again shortly.")
        if self._admission.check:
            return await self._checked(self._admission.check)
        if self._route.name == "unguarded":
            self._refuse_if_all_must_be_checked("This route is not guarded")
        if dialect is None:
            is_unread = self._route.name == "unguarded" or self._route.may_hold_answers
            return await self._pass_through("route" if is_unread else None)
        if self._admission.is_full:
            return await self._pass_through("overloaded")
        try:
            raw = await self._body.decoded()
            to_parse = b"{}" if self._route.name == "stored" and not raw else raw
            request, self._exchange.blobs = await sparing_the_loop(len(raw), partial(_parsed, dialect, to_parse))
        except ApiError as error:
            if acts or error.code == "request_timeout":  # Half a body must never pass for a whole one.
                raise
            return await self._pass_through("overloaded" if error.status == 503 else "unreadable")
        if not request.has_a_prompt and request.body.keys() - {"metadata"}:
            self._route = Route("unguarded")  # A route of some server's own, which only looks like a stored answer.
            return await self._routed(None)
        if "token_ids" in request.unread:
            self._refuse_if_all_must_be_checked("A prompt of token ids cannot be checked")
        self._request, self._exchange.model = request, self._exchange.model or request.model
        return await (guard if acts else watch)(self._exchange, dialect, request, raw)

    async def _checked(self, check: CheckRoute) -> Reply:
        checking = Checking(self._exchange)
        try:
            raw = await self._body.decoded()
            verdict = await check(checking, await sparing_the_loop(len(raw), partial(parse_request, raw)))
        finally:
            self._request = checking.request
        return Reply(200, [(b"content-type", b"application/json")], encode(verdict))

    async def _pass_through(self, reason: Unchecked | None) -> Reply:
        exchange, call = self._exchange, self._exchange.call
        if reason:
            exchange.ledger.enter("prompt", [] if self._route.may_hold_answers else [unread("prompt", reason)])
            exchange.ledger.enter("response", [unread("response", reason)])
        if self._pipeline.upstreams.by_model and (self._route.dialect or b"json" in call.header(b"content-type")):
            raw = await self._body.decoded()
            exchange.model = await sparing_the_loop(len(raw), partial(_model_in, raw)) or exchange.model
        has_body = call.has_body and not call.is_preflight
        response = await exchange.send(self._body.as_it_came() if has_body else b"", same_bytes=not call.is_preflight)
        body = response.content if response.is_closed else response.aiter_raw()
        return Reply(response.status_code, relayed(response.headers.raw, same_bytes=True), body)

    def _refuse_if_all_must_be_checked(self, cause: str) -> None:
        if self._policy.file.unchecked_routes == "refuse":
            raise ApiError(403, "unchecked_route", f"{cause}, so the fairness policy refuses it.")

    async def _wait_for_short_checks(self) -> None:
        """So that the header can report a check that only logs, where the detectors have next to nothing else to do."""
        await asyncio.sleep(0)
        unfinished = [task for task in self._exchange.ledger.pending if not task.done()]
        if unfinished and self._pipeline.judge.queue.waiting_characters <= SHORT_CHARACTERS:
            await asyncio.wait(unfinished, timeout=GRACE_SECONDS)

    def _own_headers(self) -> Headers:
        headers = [(b"x-evenhand-id", self._exchange.id.encode())]
        if not self._admission.refusal:
            headers.append((b"x-evenhand-policy", _as_a_header(self._policy.identity)))
        if self._refusal and not self._exchange.ledger.rulings:
            reason = b"overloaded" if self._refusal.status == 503 else b"refused"
            return [*headers, (b"x-evenhand-action", b"unchecked"), (b"x-evenhand-unchecked", reason)]
        return headers + self._exchange.ledger.headers()

    def _record(self, error: type[BaseException] | None, ended: datetime) -> None:
        exchange, pipeline, rulings = self._exchange, self._pipeline, self._exchange.ledger.rulings
        exchange.claim.release()
        first_id, second_id, *_ = *exchange.completion_ids, None, None
        record = Record(
            id=exchange.id,
            time=ended.isoformat(timespec="milliseconds"),
            route=self._route.name,
            model="other" if exchange.model.startswith("sk-") else exchange.model[:_MODEL_CHARACTERS],
            tenant=pipeline.tenant,
            stranger=self._admission.stranger,
            status=self._status,
            outcome="blocked" if any(each.action == "block" for each in rulings) else self._outcome(error),
            policy=self._policy.identity,
            classifiers=self._policy.scanner.model_versions,
            completion_id=first_id,
            retry_id=second_id,
            request_id=request_id_in(exchange.call.headers),
            upstream_request_id=self._upstream_request_id,
            trace_id=trace_id_in(exchange.call.header(b"traceparent")),
            checks=tuple([Check.of(ruling, excerpts=pipeline.keeps_excerpts) for ruling in rulings]),
        )
        said = tuple([each.heard for each in rulings])
        pipeline.observe(Transcript(record, said, exchange.call, self._request, self._policy.scanner.identity))

    def _outcome(self, error: type[BaseException] | None) -> Outcome:
        if self._refusal and self._refusal.status < 500:
            return "rejected"
        if self._exchange.was_shut_down or (self._refusal and self._refusal.status == 503):
            return "overloaded"
        if error and not issubclass(error, Exception):
            return "disconnected"
        if error or self._status >= 400 or self._exchange.stream_failed:
            return "upstream_error"
        return "completed" if self._route.dialect or self._admission.check else "passed_through"
