"""One exchange from prompt to record. Live traffic, replay and the middleware all come through here."""

import random
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass

import httpx

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision
from evenhand.proxy.dialects.base import Dialect, Request
from evenhand.proxy.dialects.routes import Route, route_of
from evenhand.proxy.guard.answer import AnswerStage, guard_answer
from evenhand.proxy.guard.prompt import check_prompt, steer
from evenhand.proxy.guard.stream import StreamGuard
from evenhand.proxy.judging.queue import Checker
from evenhand.proxy.judging.record import Exchange, Outcome
from evenhand.proxy.judging.tally import Tally
from evenhand.proxy.wire.bodies import encode, inside, parse_reply, parse_request
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.upstream import Call, Headers, Upstreams, relayed, whole_body

DEFAULT_TENANT = "default"
_CALLER_LEFT = 499
_IDS = random.Random()  # An id is no secret, and the system's source costs a switch of threads.
_UNKNOWN = Route("unguarded")


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Headers
    body: bytes | AsyncIterator[bytes]
    takes_heartbeats: bool = False


@dataclass(frozen=True, slots=True)
class Pipeline:
    policy: Policy
    checker: Checker
    upstreams: Upstreams
    observers: Sequence[Callable[[Exchange], None]]
    max_body_bytes: int = 64 << 20
    tenant: str = DEFAULT_TENANT

    def exchange(self, call: Call, content: AsyncIterable[bytes], refusal: ApiError | None = None) -> "_Run":
        """Use with `async with`. Leaving, however it happens, records the exchange and ends its upstream calls."""
        return _Run(self, call, content, refusal)


class _Run:
    def __init__(self, pipeline: Pipeline, call: Call, content: AsyncIterable[bytes], refusal: ApiError | None) -> None:
        self._pipeline, self._policy, self._call, self._content = pipeline, pipeline.policy, call, content
        self._id = f"eh-{_IDS.getrandbits(80):020x}"
        self._route = _UNKNOWN
        self._request: Request | None = None
        self._model = ""
        self._status = _CALLER_LEFT
        self._refusal = refusal
        self._stream: StreamGuard | None = None
        self._tallies: list[Tally] = []
        self._closers: list[Callable[[], Awaitable[None]]] = []

    async def __aenter__(self) -> Reply:
        try:
            return await self._reply()
        except BaseException as error:
            await self.__aexit__(type(error))
            raise

    async def __aexit__(self, error: type[BaseException] | None, *_: object) -> None:
        try:
            if self._stream:
                self._stream.note_unfinished_checks()
            record = Exchange(
                self._id,
                self._route.name,
                self._model,
                self._pipeline.tenant,
                self._status,
                self._outcome(error),
                tuple([tally.check() for tally in self._tallies]),
                self._policy.identity,
                self._policy.scanner.model_versions,
                self._call,
                self._request,
            )
            for observe in self._pipeline.observers:
                observe(record)
        finally:
            for close in reversed(self._closers):
                await close()

    async def _reply(self) -> Reply:
        try:
            self._route = route_of(self._call.method, self._call.path)
            self._model = self._route.deployment
            if self._refusal:
                raise self._refusal
            reply = await (self._guard(self._route.dialect) if self._route.dialect else self._pass_through())
        except ApiError as error:
            self._refusal = error
            reply = Reply(error.status, error.headers, error.body)
        self._status = reply.status
        action = str(max([tally.action for tally in self._tallies], default=Action.ALLOW))
        if self._route.name == "unguarded" and not self._refusal:
            action = "unchecked"
        reply.headers.extend([(b"x-evenhand-id", self._id.encode()), (b"x-evenhand-action", action.encode())])
        return reply

    def _outcome(self, error: type[BaseException] | None) -> Outcome:
        if any(tally.action is Action.BLOCK for tally in self._tallies):
            return "blocked"
        if self._refusal and self._refusal.status < 500:
            return "rejected"
        if self._refusal and self._refusal.status == 503:
            return "overloaded"
        if error and not issubclass(error, Exception):
            return "disconnected"
        if error or self._status >= 400 or (self._stream and self._stream.failed):
            return "upstream_error"
        return "completed" if self._route.dialect else "passed_through"

    async def _pass_through(self) -> Reply:
        if self._route.name == "unguarded":
            self._refuse_if_all_must_be_checked("This route is not guarded")
            self._tallies += [Tally(self._policy, "prompt"), Tally(self._policy, "response")]
            for tally in self._tallies:
                tally.unchecked.add("route")
        headers = dict(self._call.headers)
        content: bytes | AsyncIterable[bytes] = b""
        if self._pipeline.upstreams.by_model and b"json" in headers.get(b"content-type", b""):
            content = await self._read()
            self._model = str(inside(parse_reply(content), "model") or self._model)
        elif b"content-length" in headers or b"transfer-encoding" in headers:
            content = self._content
        response = await self._send(content, same_bytes=True)
        body = response.content if response.is_closed else response.aiter_raw()
        return Reply(response.status_code, relayed(response.headers.raw, same_bytes=True), body)

    async def _guard(self, dialect: Dialect) -> Reply:
        raw, request = await self._read(), Request({})
        if self._route.name != "stored":
            request, raw = await self._guard_prompt(dialect.request(parse_request(raw)), raw)
        response = await self._send(raw)
        if 300 <= response.status_code < 400:
            # The caller would follow it, around the guard.
            raise ApiError(502, "upstream_redirect", "The upstream redirects: give the proxy its final URL.")
        headers = relayed(response.headers.raw, same_bytes=False)
        if response.status_code >= 400:
            return Reply(response.status_code, headers, await whole_body(response))

        async def ask_again(decision: Decision) -> httpx.Response | None:
            if not request.may_be_repeated:
                return None
            if decision.fallback is Action.BLOCK:
                await response.aclose()  # Nothing more of it can be used, and it may hold the upstream's only slot.
            self._call = self._call.as_a_new_request()
            try:
                second = await self._send(
                    encode(steer(request, self._policy, self._tallies[0].decision, decision).body)
                )
            except ApiError:
                return None
            return second if second.is_success else None

        stage = AnswerStage(self._policy, self._pipeline.checker, dialect, request, self._tallies, ask_again)
        media_type = dict(headers).get(b"content-type", b"").lower()
        if b"event-stream" in media_type or (request.body.get("stream") and b"json" not in media_type):
            self._stream = StreamGuard(stage)
            events = self._stream.relay(response)
            self._closers.append(events.aclose)
            headers = [pair for pair in headers if pair[0] != b"x-accel-buffering"] + [(b"x-accel-buffering", b"no")]
            return Reply(response.status_code, headers, events, takes_heartbeats=True)
        return Reply(response.status_code, headers, await guard_answer(stage, await whole_body(response)))

    async def _guard_prompt(self, received: Request, raw: bytes) -> tuple[Request, bytes]:
        """The request before any demonstrations, and the bytes to send."""
        self._request, self._model = received, self._model or received.model
        if received.has_token_ids:
            self._refuse_if_all_must_be_checked("A prompt of token ids cannot be checked")
        self._tallies.append(tally := Tally(self._policy, "prompt"))
        request = await check_prompt(received, self._policy, self._pipeline.checker, tally)
        if tally.action is Action.BLOCK:
            cause = tally.check().cause
            why = f"{cause.label}, {cause.axis}" if cause else "it could not be checked"
            raise ApiError(400, "content_filter", f"A fairness policy blocked this prompt ({why}; id {self._id}).")
        sent = steer(request, self._policy, tally.decision) if tally.action is Action.REWRITE else request
        if sent is received:
            tally.action = min(tally.action, Action.LOG)  # A rewrite that changed nothing is not reported as one.
        return request, raw if sent is received else encode(sent.body)

    def _refuse_if_all_must_be_checked(self, cause: str) -> None:
        if self._policy.file.unchecked_routes == "refuse":
            raise ApiError(403, "unchecked_route", f"{cause}, so the fairness policy refuses it.")

    async def _send(self, content: bytes | AsyncIterable[bytes], *, same_bytes: bool = False) -> httpx.Response:
        response = await self._pipeline.upstreams.of(self._model).send(self._call, content, same_bytes=same_bytes)
        self._closers.append(response.aclose)
        return response

    async def _read(self) -> bytes:
        headers, limit = dict(self._call.headers), self._pipeline.max_body_bytes
        if headers.get(b"content-encoding", b"identity").lower() != b"identity":
            raise ApiError(415, "unsupported_encoding", "A compressed request body cannot be checked: send it plain.")
        chunks, size = [], 0
        if int(headers.get(b"content-length", 0)) <= limit:
            async for chunk in self._content:
                chunks.append(chunk)
                if (size := size + len(chunk)) > limit:
                    break
            else:
                return b"".join(chunks)
        raise ApiError(413, "request_too_large", f"The request body is larger than {limit:,} bytes.")
