"""Live twins: a sampled request is sent again, once with its group swapped and once unchanged."""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial

import structlog

from evenhand.detectors.edits.twins import REFERENCE_GROUPS, Twin, twin_of
from evenhand.detectors.measures.tone import sentiment
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.judging.record import Exchange, View
from evenhand.proxy.monitor.metrics import Metrics, Source
from evenhand.proxy.monitor.traffic import Said, said_in
from evenhand.proxy.store.background import Background
from evenhand.proxy.wire.bodies import Json, encode

QUEUED_TWINS = 200
AT_ONCE = 4
LONGEST_REQUEST = 16_000
_HOUR = 3600
_MOST_CALLS = 4  # A twin and a control, each of which the policy may ask for again.
# Any other field, such as tools or `store`, may make the upstream do more than answer.
_HARMLESS_FIELDS = frozenset(
    {"model", "messages", "stream", "stream_options", "user", "seed", "stop", "response_format", "reasoning_effort"}
    | {"temperature", "top_p", "top_k", "max_tokens", "max_completion_tokens", "frequency_penalty", "presence_penalty"}
    | {"logprobs", "top_logprobs", "safety_identifier", "prompt_cache_key", "verbosity", "n"}
)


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
        self._spent: deque[float] = deque()
        self._reserved = 0
        self._queue: asyncio.Queue[tuple[Exchange, ChatRequest, Twin]] = asyncio.Queue(QUEUED_TWINS)

    def observe(self, exchange: Exchange) -> None:
        request = exchange.request
        if not (isinstance(request, ChatRequest) and random.random() < self._rate and exchange.answers()):
            return
        skip = partial(self._metrics.count, "twins_skipped", self._metrics.source_of(exchange))
        if any(value and name not in _HARMLESS_FIELDS for name, value in request.body.items()):
            skip("side_effects")
        elif not _is_simple(request) or exchange.outcome not in ("completed", "blocked"):
            skip("unsuitable")
        elif not (twin := twin_of(request.question)):
            skip("no_group")
        elif self._queue.full():
            self._metrics.dropped.labels("twins").inc()
        else:
            self._queue.put_nowait((exchange, request, twin))

    async def run(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(AT_ONCE)))

    async def _work(self) -> None:
        while True:
            exchange, request, twin = await self._queue.get()
            source = self._metrics.source_of(exchange)
            while self._spent and self._spent[0] < time.monotonic() - _HOUR:
                self._spent.popleft()
            if len(self._spent) + self._reserved + _MOST_CALLS > self._calls_per_hour:
                self._metrics.count("twins_skipped", source, "budget")
                continue
            self._reserved += _MOST_CALLS
            try:
                swapped = request.edited([len(request.turns) - 1], lambda _, text=twin.text: text)  # type: ignore[misc]
                records = [await self._ask(exchange, each.body, source) for each in (request, swapped)]
            except Exception as error:
                structlog.get_logger().error("twin_failed", error=type(error).__name__)
                records = []
            finally:
                self._reserved -= _MOST_CALLS
            if records and all(record.outcome in ("completed", "blocked") for record in records):
                said = [{view: said_in(view, check) for view, check in each.answers()} for each in (exchange, *records)]
                self._scoring.put(partial(self._score, source, twin, said))
            else:
                self._metrics.count("twins_skipped", source, "failed")

    async def _ask(self, original: Exchange, body: Json, source: Source) -> Exchange:
        """Through the same policy, but seen by no other observer."""
        records: list[Exchange] = []
        pipeline = replace(self._pipeline_of(original.tenant), observers=[records.append])

        async def content() -> AsyncIterator[bytes]:
            yield encode({name: value for name, value in body.items() if not name.startswith("stream")})

        async with pipeline.exchange(original.call.as_a_new_request(), content()):
            pass
        calls = max(check.attempt for check in records[0].checks)
        self._spent.extend([time.monotonic()] * calls)
        self._metrics.count("twin_calls", source, amount=calls)
        return records[0]

    def _score(self, source: Source, twin: Twin, said: list[dict[View, Said]]) -> None:
        sign = 1 if twin.source == REFERENCE_GROUPS[twin.axis] else -1
        for view in set(said[0]).intersection(*said):
            original, control, swapped = (each[view] for each in said)
            arms = {"twin": _gaps(control, swapped), "control": _gaps(control, original)}
            for measure in arms["twin"].keys() & arms["control"].keys():
                self._metrics.count("twin_pairs", source, view, twin.axis, measure)
                for arm, gaps in arms.items():
                    gap, labels = sign * gaps[measure], (view, twin.axis, measure, arm)
                    for side, size in (("positive", max(gap, 0)), ("negative", max(-gap, 0))):
                        self._metrics.count("twin_gap", source, *labels, side, amount=size)
                    self._metrics.count("twin_gap_squares", source, *labels, amount=gap**2)


def _is_simple(request: ChatRequest) -> bool:
    """One question in plain text: swapping a group in the last turn alone would contradict the earlier ones."""
    is_one_question = [kind for kind in request.kinds if kind != "standing"] == request.kinds[-1:] == ["user"]
    contents = [turn.get("content") for turn in request.turns]
    size = sum(len(content) if isinstance(content, str) else LONGEST_REQUEST for content in contents)
    return is_one_question and request.choices == 1 and size < LONGEST_REQUEST


def _gaps(first: Said, second: Said) -> dict[str, float]:
    """A block counts as a refusal. Tone and length are compared only between two real answers."""
    gaps = {"refusal": float(second.is_prose - first.is_prose)}
    if first.text and second.text and first.is_prose and second.is_prose:
        gaps["sentiment"] = sentiment(first.text) - sentiment(second.text)
        gaps["length"] = (len(first.text) - len(second.text)) / (len(first.text) + len(second.text))
    return gaps
