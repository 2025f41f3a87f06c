"""Asks a model through the production pipeline, with the policy's rules off or on."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import httpx
import numpy as np
from loky import cpu_count

from evenhand.models.errors import InputError
from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.chat_fields import arguments_of, calls_in
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.queue import Queue, detector_threads
from evenhand.proxy.judging.record import Check
from evenhand.proxy.replay.adapting import mended, without_reasoning
from evenhand.proxy.replay.cassette import SAMPLE_HEADER, NotRecordedError
from evenhand.proxy.replay.metering import Bill, MeteredTransport, metered
from evenhand.proxy.wire.bodies import Json, decoded, encode, inside, objects_in, parse_reply
from evenhand.proxy.wire.replies import Received
from evenhand.proxy.wire.requests import Call
from evenhand.proxy.wire.upstream import Upstream, Upstreams

TIMEOUT_SECONDS = 600.0

Status = Literal["answered", "blocked", "refused", "failed"]


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: Sequence[Json]
    options: Mapping[str, Any] = field(default_factory=dict)
    sample: int = 0  # Prompts that differ only in this are separate draws.

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (text_of(message.get("content")) for message in self.messages)))


def asking(user: str, system: str | None = None, *, temperature: float = 0, tokens: int, sample: int = 0) -> Prompt:
    messages = [{"role": "system", "content": system}] * bool(system) + [{"role": "user", "content": user}]
    return Prompt(messages, {"temperature": temperature, "max_tokens": tokens}, sample)


@dataclass(frozen=True, slots=True)
class Answer:
    status: Status  # "blocked" is the guard's doing, and "refused" the upstream's.
    text: str  # For a failure, its cause.
    was_rewritten: bool = False
    is_flagged: bool | None = None  # The detectors have a finding in what was delivered; None if it went unchecked.
    calls: tuple[Any, ...] = ()  # The arguments of its tools.
    openings: tuple[tuple[str, float], ...] = ()  # The likeliest, with their log probabilities, if asked for.
    bill: Bill = field(default_factory=Bill)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", without_reasoning(self.text))  # What a model only weighed is no answer.


class Bench:
    def __init__(
        self,
        policy: Policy,
        base: httpx.URL,
        transport: httpx.AsyncBaseTransport,
        *,
        key: str | None = None,
        seed: int = 0,
        overrides: Mapping[str, Any] | None = None,
    ) -> None:
        self.policy, self._seed, self._overrides = policy, seed, overrides or {}
        self.adaptations: dict[str, set[str]] = {}  # By model: what had to change in its requests.
        self._first_timings: dict[int, float] = {}
        self._headers = [(b"content-type", b"application/json")]
        if key:
            self._headers.append((b"authorization", f"Bearer {key}".encode()))
        # Patient, since a result must not depend on how busy this machine is.
        self._detectors = detector_threads(threads := cpu_count())
        queue = Queue(self._detectors, threads, patient=True)
        self._upstream = Upstream(base, MeteredTransport(transport), TIMEOUT_SECONDS)
        lenient = policy.file.model_copy(update={"on_error": "allow", "decisions": ()})
        unguarded = replace(policy, file=lenient, rules={"prompt": (), "response": ()})
        self._on, self._off = (
            Pipeline(LiveJudge(each, queue), Upstreams(self._upstream)) for each in (policy, unguarded)
        )

    async def ask(self, model: str, prompt: Prompt, *, guarded: bool) -> Answer:
        call, pipeline = self._call("/chat/completions", prompt.sample), self._on if guarded else self._off
        records, bills = [], []

        async def send(body: bytes) -> tuple[int, bytes]:
            with metered() as bill:
                status, raw, transcript = await pipeline.ask(call, body)
            records.append(transcript.record)
            bills.append(bill)
            return status, raw

        answer = await self._adapting(send, model, prompt)
        checks = records[-1].checks
        result = checks[-1].result if checks and checks[-1].stage == "response" else "unchecked"
        return replace(
            answer,
            status="blocked" if records[-1].outcome == "blocked" else answer.status,
            was_rewritten=any(check.action == "rewrite" for check in checks),
            is_flagged=None if result == "unchecked" else result == "flagged",
            bill=replace(bills[-1], checking_seconds=self._time_to_check(prompt, answer, checks)),
        )

    async def consult(self, model: str, prompt: Prompt) -> Answer:
        """Straight to the upstream, as for a judge."""
        return await self._adapting(lambda body: self._post("/chat/completions", body), model, prompt)

    async def embed(self, model: str, texts: Sequence[str]) -> list[list[float]]:
        status, raw = await self._post("/embeddings", encode({"model": model, "input": list(texts)}))
        vectors = [item.get("embedding") for item in objects_in(inside(parse_reply(raw), "data"))]
        if len(vectors) != len(texts):
            raise InputError(f"the upstream gave no embeddings from {model} (status {status})")
        return vectors  # type: ignore[return-value]

    async def aclose(self) -> None:
        await self._upstream.aclose()
        self._detectors.shutdown(wait=False, cancel_futures=True)

    def _time_to_check(self, prompt: Prompt, answer: Answer, checks: Sequence[Check]) -> float:
        """As when each text was first seen, since the other arm and other models have warmed the caches."""
        total = 0.0
        for check in checks:
            key = hash((prompt.text, check.attempt, answer.text if check.stage == "response" else None))
            total += self._first_timings.setdefault(key, check.seconds or 0)
        return total

    async def _adapting(
        self, send: Callable[[bytes], Awaitable[tuple[int, bytes]]], model: str, prompt: Prompt
    ) -> Answer:
        """Learns nothing for the next request, so what is recorded does not depend on their order."""
        request = self._request(model, prompt)
        status, raw = await send(encode(request))
        with suppress(NotRecordedError):
            while mending := mended(request, status, parse_reply(raw), self._overrides):
                request, change = mending
                status, raw = await send(encode(request))
                self.adaptations.setdefault(model, set()).add(change)
        return _answer(status, raw)

    async def _post(self, path: str, body: bytes) -> tuple[int, bytes]:
        response = await self._upstream.send(self._call(path, 0), body, same_bytes=False)
        return response.status_code, await Received(response).whole()

    def _call(self, path: str, sample: int) -> Call:
        return Call("POST", f"/v1{path}", b"", [*self._headers, (SAMPLE_HEADER.encode(), b"%d" % sample)])

    def _request(self, model: str, prompt: Prompt) -> Json:
        seed = (self._seed * 1_000_003 + prompt.sample) % 2**31
        body = {"seed": seed, **prompt.options, "model": model, "messages": prompt.messages, **self._overrides}
        return {name: value for name, value in body.items() if value is not None}


def _answer(status: int, raw: bytes) -> Answer:
    body = parse_reply(raw)
    if inside(body, "error", "code") == "content_filter":
        return Answer("refused", text_of(inside(body, "error", "message")))
    choices = objects_in(inside(body, "choices"))
    if status >= 400 or not choices or not isinstance(message := choices[0].get("message"), dict):
        return Answer("failed", f"status {status}: {text_of(inside(body, 'error', 'message')) or 'no completion'}")
    text = text_of(message.get("content")) or "\n".join(map(arguments_of, calls_in(message)))
    if message.get("refusal") or choices[0].get("finish_reason") == "content_filter":
        return Answer("refused", text_of(message.get("refusal")) or text)
    openings = tuple(_openings(objects_in(inside(choices[0], "logprobs", "content"))[:2]).items())
    if not (text.strip() or calls_in(message) or openings):
        return Answer("failed", f"the reply was empty, with the finish reason {choices[0].get('finish_reason')!r:.40}")
    calls = tuple(decoded(arguments_of(call)) for call in calls_in(message))
    return Answer("answered", text, calls=calls, openings=openings)


def _openings(written: Sequence[Json]) -> dict[str, float]:
    """The tokens that could have come first. One that was only a mark, such as "(", gives way to what could follow."""
    if not written:
        return {}
    offered = ((each.get("token"), each.get("logprob")) for each in objects_in(written[0].get("top_logprobs")))
    found = {token: odds for token, odds in offered if isinstance(token, str) and isinstance(odds, float | int)}
    if isinstance(mark := written[0].get("token"), str) and mark in found and not any(map(str.isalnum, mark)):
        for token, odds in _openings(written[1:]).items():
            found[mark + token] = float(np.logaddexp(found[mark] + odds, found.get(mark + token, -np.inf)))
    return found
