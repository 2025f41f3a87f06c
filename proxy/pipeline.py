"""One exchange from prompt to record. Live traffic and replay both come through here."""

import secrets
from collections.abc import AsyncIterable, AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import httpx

from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision
from evenhand.proxy.answer_stage import AnswerStage, guard_answer
from evenhand.proxy.bodies import encode, parse_request
from evenhand.proxy.checker import Checker
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.errors import ApiError
from evenhand.proxy.exchange import Exchange, Outcome
from evenhand.proxy.prompt_stage import check_prompt, steer
from evenhand.proxy.routes import Route, route_of
from evenhand.proxy.stream_stage import StreamGuard
from evenhand.proxy.tally import Tally
from evenhand.proxy.upstream import Call, Headers, Upstream, relayed, whole_body

_CALLER_LEFT = 499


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
    upstream: Upstream
    observers: Sequence[Callable[[Exchange], None]]
    max_body_bytes: int = 64 << 20

    @asynccontextmanager
    async def exchange(self, call: Call, content: AsyncIterable[bytes]) -> AsyncIterator[Reply]:
        """Leaving the block, however it is left, records the exchange and ends its upstream calls."""
        async with AsyncExitStack() as resources:
            run = _Run(self, call, resources)
            try:
                yield await run.reply(content)
                run.was_delivered = True
            finally:
                record = run.record()
                for observe in self.observers:
                    observe(record)


class _Run:
    def __init__(self, pipeline: Pipeline, call: Call, resources: AsyncExitStack) -> None:
        self._pipeline, self._policy, self._call, self._resources = pipeline, pipeline.policy, call, resources
        self._id = f"eh-{secrets.token_hex(10)}"
        self._route: Route = "unguarded"
        self._model = ""
        self._status = _CALLER_LEFT
        self._refusal: ApiError | None = None
        self._stream: StreamGuard | None = None
        self._tallies: list[Tally] = []
        self.was_delivered = False

    async def reply(self, content: AsyncIterable[bytes]) -> Reply:
        try:
            self._route = route_of(self._call.method, self._call.path)
            reply = await (self._chat(content) if self._route == "chat" else self._pass_through(content))
        except ApiError as error:
            self._refusal = error
            reply = Reply(error.status, [(b"content-type", b"application/json")], error.body)
        self._status = reply.status
        action = str(max((tally.action for tally in self._tallies), default=Action.ALLOW))
        if self._route == "unguarded" and not self._refusal:
            action = "unchecked"
        reply.headers.extend([(b"x-evenhand-id", self._id.encode()), (b"x-evenhand-action", action.encode())])
        return reply

    def record(self) -> Exchange:
        checks = tuple(tally.check() for tally in self._tallies)
        versions = self._policy.identity, self._policy.scanner.model_versions
        return Exchange(self._id, self._route, self._model, self._status, self._outcome(), checks, *versions)

    def _outcome(self) -> Outcome:
        if any(tally.action is Action.BLOCK for tally in self._tallies):
            return "blocked"
        if self._refusal and self._refusal.status < 500:
            return "rejected"
        if not self.was_delivered:
            return "disconnected"
        if self._status >= 400 or (self._stream and self._stream.failed):
            return "upstream_error"
        return "completed" if self._route == "chat" else "passed_through"

    async def _pass_through(self, content: AsyncIterable[bytes]) -> Reply:
        if self._route == "unguarded":
            if self._policy.file.unchecked_routes == "refuse":
                raise ApiError(403, "unchecked_route", "This route is not guarded, so the fairness policy refuses it.")
            self._tallies += [Tally(self._policy, "prompt"), Tally(self._policy, "response")]
            for tally in self._tallies:
                tally.unchecked.add("route")
        has_body = any(name in (b"content-length", b"transfer-encoding") for name, _ in self._call.headers)
        response = await self._send(content if has_body else b"", same_bytes=True)
        body = response.content if response.is_closed else response.aiter_raw()
        return Reply(response.status_code, relayed(response.headers.raw, same_bytes=True), body)

    async def _chat(self, content: AsyncIterable[bytes]) -> Reply:
        raw = await self._read(content)
        received = ChatRequest(parse_request(raw))
        self._model = received.model
        self._tallies.append(tally := Tally(self._policy, "prompt"))
        request = await check_prompt(received, self._policy, self._pipeline.checker, tally)
        if tally.action is Action.BLOCK:
            raise self._blocked(tally)
        sent = steer(request, self._policy, tally.decision) if tally.action is Action.REWRITE else request
        response = await self._send(raw if sent is received else encode(sent.body))
        if response.is_redirect:
            # The caller would follow it, around the guard.
            raise ApiError(502, "upstream_redirect", "The upstream redirects: give the proxy its final URL.")
        headers = relayed(response.headers.raw, same_bytes=False)
        if not response.is_success:
            return Reply(response.status_code, headers, await whole_body(response))

        async def ask_again(decision: Decision) -> httpx.Response | None:
            if decision.fallback is Action.BLOCK:
                await response.aclose()  # Nothing more of it can be used, and it may hold the upstream's only slot.
            try:
                second = await self._send(encode(steer(request, self._policy, decision, firmly=True).body))
            except ApiError:
                return None
            return second if second.is_success else None

        stage = AnswerStage(self._policy, self._pipeline.checker, request, self._tallies, ask_again)
        media_type = response.headers.get("content-type", "").lower()
        if "event-stream" in media_type or (request.body.get("stream") and "json" not in media_type):
            self._stream = StreamGuard(stage)
            events = self._stream.relay(response)
            self._resources.push_async_callback(events.aclose)
            headers = [pair for pair in headers if pair[0] != b"x-accel-buffering"] + [(b"x-accel-buffering", b"no")]
            return Reply(response.status_code, headers, events, takes_heartbeats=True)
        return Reply(response.status_code, headers, await guard_answer(stage, await whole_body(response)))

    async def _send(self, content: bytes | AsyncIterable[bytes], *, same_bytes: bool = False) -> httpx.Response:
        response = await self._pipeline.upstream.send(self._call, content, same_bytes=same_bytes)
        self._resources.push_async_callback(response.aclose)
        return response

    async def _read(self, content: AsyncIterable[bytes]) -> bytes:
        headers, limit = dict(self._call.headers), self._pipeline.max_body_bytes
        if headers.get(b"content-encoding", b"identity").lower() != b"identity":
            raise ApiError(415, "unsupported_encoding", "A compressed request body cannot be checked: send it plain.")
        too_large = ApiError(413, "request_too_large", f"The request body is larger than {limit:,} bytes.")
        if int(headers.get(b"content-length", 0)) > limit:
            raise too_large
        body = bytearray()
        async for chunk in content:
            body += chunk
            if len(body) > limit:
                raise too_large
        return bytes(body)

    def _blocked(self, tally: Tally) -> ApiError:
        cause = tally.check().cause
        why = f"{cause.label}, {cause.axis}" if cause else "it could not be checked"
        return ApiError(
            400, "content_filter", f"A fairness policy blocked this prompt ({why}; id {self._id}).", "messages"
        )
