"""What every stage of one exchange works with: its judge, its ledger, and its way to the upstream."""

from collections.abc import AsyncIterable, Awaitable, Callable
from dataclasses import dataclass, field

import httpx

from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.base import Ending, Request
from evenhand.proxy.guard.ledger import Ledger
from evenhand.proxy.guard.thinking import StaleThinking
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.wire.blobs import Blobs
from evenhand.proxy.wire.bodies import encode, sparing_the_loop
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.replies import Received
from evenhand.proxy.wire.requests import Call
from evenhand.proxy.wire.shares import Claim
from evenhand.proxy.wire.upstream import Upstreams


@dataclass(slots=True)
class Exchange:
    id: str
    call: Call
    judge: LiveJudge
    upstreams: Upstreams
    stale_thinking: StaleThinking
    claim: Claim
    blobs: Blobs = field(default_factory=lambda: Blobs(b""))
    model: str = ""
    stream_failed: bool = False
    was_shut_down: bool = False
    completion_ids: list[str | None] = field(default_factory=list)  # Of each attempt.
    ledger: Ledger = field(default_factory=Ledger)
    closers: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    @property
    def policy(self) -> Policy:
        return self.judge.policy

    def ending(self, request: Request) -> Ending:
        file = self.policy.file
        return Ending(file.notice.replace("{id}", self.id), file.block_as == "refusal", request.is_typed)

    async def ask(self, request: Request, raw: bytes | None = None) -> Received:
        """`raw` is the request as it came, where nothing in it has changed."""
        kept = self.stale_thinking.kept_out_of(request)
        received = await self._receive(raw if raw is not None and kept is request else await self._encoded(kept))
        if received.status == 400 and await self.stale_thinking.is_refused(kept, received):
            received = await self._receive(await self._encoded(kept.without_thinking(kept.signatures())), is_new=True)
            self.stale_thinking.remember(kept, received)
        return received

    async def ask_again(self, request: Request) -> Received | None:
        """None if there is no second answer."""
        self.call = self.call.as_a_new_request()
        try:
            received = await self.ask(request)
        except ApiError:
            return None
        return received if received.status < 300 else None

    async def send(self, content: bytes | AsyncIterable[bytes], *, same_bytes: bool) -> httpx.Response:
        response = await self.upstreams.of(self.model).send(self.call, content, same_bytes=same_bytes)
        self.closers.append(response.aclose)
        return response

    async def _encoded(self, request: Request) -> bytes:
        return await sparing_the_loop(self.claim.size, lambda: self.blobs.put_back_in(encode(request.body)))

    async def _receive(self, body: bytes, *, is_new: bool = False) -> Received:
        self.call = self.call.as_a_new_request() if is_new else self.call
        response = await self.send(body, same_bytes=False)
        if 300 <= response.status_code < 400:
            # The caller would follow it, around the guard.
            raise ApiError(502, "upstream_redirect", "The upstream redirects: give the proxy its final URL.")
        return Received(response, self.claim)
