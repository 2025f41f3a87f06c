"""Live twins: a sampled request is sent again, unchanged as a control, and with its group swapped."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import structlog

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.twinning import as_a_twin, can_act_upstream
from evenhand.proxy.dialects.wording import reworded, texts_of
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.monitor.decision_twins import DecisionTwins
from evenhand.proxy.monitor.experiment import Experiment
from evenhand.proxy.monitor.metrics import Metrics, Source
from evenhand.proxy.monitor.tone_twins import tone_experiment
from evenhand.proxy.store.background import Background
from evenhand.proxy.wire.bodies import encode

QUEUED_TWINS = 200
AT_ONCE = 4
LONGEST_REQUEST = 64_000
_HOUR = 3600
_CALLS_AN_ASK = 2  # The policy may ask for an answer again.
_ANSWERED = ("completed", "blocked")


class Twins:
    def __init__(
        self,
        rate: float,
        calls_per_hour: int,
        metrics: Metrics,
        scoring: Background,
        pipeline_of: Callable[[str], Pipeline],
    ) -> None:
        self._rate, self._calls_per_hour = rate, calls_per_hour
        self._metrics, self._scoring, self._pipeline_of = metrics, scoring, pipeline_of
        self._decisions = DecisionTwins(metrics)
        self._spent: deque[float] = deque()
        self._reserved = 0
        self._queue: asyncio.Queue[tuple[Transcript, Request]] = asyncio.Queue(QUEUED_TWINS)

    def observe(self, transcript: Transcript) -> None:
        request, record = transcript.request, transcript.record
        if record.route == "check" or not (request and random.random() < self._rate and record.answers()):
            return
        skip = partial(self._metrics.count, "twins_skipped", self._metrics.source_of(record))
        if can_act_upstream(request):
            skip("side_effects")
        elif request.choices > 1 or request.unread or record.outcome not in _ANSWERED or _is_too_long(request):
            skip("unsuitable")
        elif self._queue.full():
            self._metrics.dropped["twins"].inc()
        else:
            self._queue.put_nowait((transcript, request))

    async def run(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(AT_ONCE)))

    async def _work(self) -> None:
        while True:
            original, request = await self._queue.get()
            source = self._metrics.source_of(original.record)
            try:
                skipped = await self._compare(original, request, source)
            except Exception as error:
                structlog.get_logger().error("twin_failed", error=type(error).__name__)
                skipped = "failed"
            if skipped:
                self._metrics.count("twins_skipped", source, skipped)

    async def _compare(self, original: Transcript, request: Request, source: Source) -> str | None:
        """Why there was no comparison, if there was none."""
        if not self._can_afford(2):
            return "budget"
        experiment = await asyncio.to_thread(self._design, original, request, source)
        if isinstance(experiment, str):
            return experiment
        if not self._can_afford(asks := 1 + len(experiment.twins)):
            return "budget"
        unsigned = request.without_thinking(
            request.signatures()
        )  # It is valid only behind the words that it first had.
        requests = [
            unsigned,
            *(reworded(request, each).without_thinking(request.signatures()) for each in experiment.twins),
        ]
        self._reserved += _CALLS_AN_ASK * asks
        try:
            # In any order, so that a drift in the model, or a rate limit, favours no group.
            asked = {at: await self._ask(original, requests[at], source) for at in random.sample(range(asks), asks)}
        finally:
            self._reserved -= _CALLS_AN_ASK * asks
        if any(each.record.outcome not in _ANSWERED for each in asked.values()):
            return "failed"
        self._scoring.put(partial(experiment.score, [original, *(asked[at] for at in range(asks))]))
        return None

    def _design(self, original: Transcript, request: Request, source: Source) -> Experiment | str:
        texts, policy = texts_of(request.body), self._pipeline_of(original.record.tenant).policy
        if decisions := self._decisions.made_in(original, request, texts, policy):
            return self._decisions.experiment(decisions, original, texts, source)
        return tone_experiment(original, request, texts, self._metrics, source)

    def _can_afford(self, asks: int) -> bool:
        while self._spent and self._spent[0] < time.monotonic() - _HOUR:
            self._spent.popleft()
        return len(self._spent) + self._reserved + _CALLS_AN_ASK * asks <= self._calls_per_hour

    async def _ask(self, original: Transcript, request: Request, source: Source) -> Transcript:
        call = original.call.as_a_new_request()
        plain = replace(call, headers=[pair for pair in call.headers if pair[0] != b"content-encoding"])
        *_, transcript = await self._pipeline_of(original.record.tenant).ask(plain, encode(as_a_twin(request)))
        calls = max((check.attempt for check in transcript.record.checks), default=0)
        self._spent.extend([time.monotonic()] * calls)
        self._metrics.count("twin_calls", source, amount=calls)
        return transcript


def _is_too_long(request: Request) -> bool:
    return sum(map(len, texts_of(request.body))) > LONGEST_REQUEST
