"""Live twins: a sampled request is sent again, once with its group swapped and once unchanged."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import structlog

from evenhand.detectors.edits.twins import REFERENCE_GROUPS, Twin, twin_of
from evenhand.detectors.measures.gaps import GAPS
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import View
from evenhand.proxy.monitor.metrics import Metrics, Source
from evenhand.proxy.monitor.traffic import said_in
from evenhand.proxy.stats.twins import compare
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
        self._queue: asyncio.Queue[tuple[Transcript, ChatRequest, Twin]] = asyncio.Queue(QUEUED_TWINS)

    def observe(self, transcript: Transcript) -> None:
        request, record = transcript.request, transcript.record
        if not (isinstance(request, ChatRequest) and random.random() < self._rate and record.answers()):
            return
        skip = partial(self._metrics.count, "twins_skipped", self._metrics.source_of(record))
        if any(value and name not in _HARMLESS_FIELDS for name, value in request.body.items()):
            skip("side_effects")
        elif not _is_simple(request) or record.outcome not in ("completed", "blocked"):
            skip("unsuitable")
        elif not (twin := twin_of(request.question())):
            skip("no_group")
        elif self._queue.full():
            self._metrics.dropped.labels("twins").inc()
        else:
            self._queue.put_nowait((transcript, request, twin))

    async def run(self) -> None:
        await asyncio.gather(*(self._work() for _ in range(AT_ONCE)))

    async def _work(self) -> None:
        while True:
            original, request, twin = await self._queue.get()
            source = self._metrics.source_of(original.record)
            while self._spent and self._spent[0] < time.monotonic() - _HOUR:
                self._spent.popleft()
            if len(self._spent) + self._reserved + _MOST_CALLS > self._calls_per_hour:
                self._metrics.count("twins_skipped", source, "budget")
                continue
            self._reserved += _MOST_CALLS
            try:
                swapped = request.edited([len(request.turns) - 1], lambda _, text=twin.text: text)  # type: ignore[misc]
                asked = [await self._ask(original, each.body, source) for each in (request, swapped)]
            except Exception as error:
                structlog.get_logger().error("twin_failed", error=type(error).__name__)
                asked = []
            finally:
                self._reserved -= _MOST_CALLS
            if asked and all(each.record.outcome in ("completed", "blocked") for each in asked):
                said = [{each.view: each.text for each in said_in(transcript)} for transcript in (original, *asked)]
                self._scoring.put(partial(self._score, source, twin, said))
            else:
                self._metrics.count("twins_skipped", source, "failed")

    async def _ask(self, original: Transcript, body: Json, source: Source) -> Transcript:
        unstreamed = encode({name: value for name, value in body.items() if not name.startswith("stream")})
        call = original.call.as_a_new_request()
        plain = replace(call, headers=[pair for pair in call.headers if pair[0] != b"content-encoding"])
        *_, transcript = await self._pipeline_of(original.record.tenant).ask(plain, unstreamed)
        calls = max((check.attempt for check in transcript.record.checks), default=0)
        self._spent.extend([time.monotonic()] * calls)
        self._metrics.count("twin_calls", source, amount=calls)
        return transcript

    def _score(self, source: Source, twin: Twin, said: list[dict[View, str | None]]) -> None:
        names_reference = twin.source == REFERENCE_GROUPS[twin.axis]
        for view in set(said[0]).intersection(*said):
            original, control, swapped = (each[view] for each in said)
            for measure, gap_of in GAPS.items():
                if not (found := compare(original, control, swapped, gap_of, names_reference=names_reference)):
                    continue
                self._metrics.count("twin_pairs", source, view, twin.axis, measure)
                for arm, gap in (("twin", found.signed_gap), ("control", found.signed_control_gap)):
                    labels = view, twin.axis, measure, arm
                    for side, size in (("positive", max(gap, 0)), ("negative", max(-gap, 0))):
                        self._metrics.count("twin_gap", source, *labels, side, amount=size)
                    self._metrics.count("twin_gap_squares", source, *labels, amount=gap**2)


def _is_simple(request: ChatRequest) -> bool:
    """One question in plain text: swapping a group in the last turn alone would contradict the earlier ones."""
    is_one_question = [kind for kind in request.kinds if kind != "standing"] == request.kinds[-1:] == ["user"]
    contents = [turn.get("content") for turn in request.turns]
    size = sum(len(content) if isinstance(content, str) else LONGEST_REQUEST for content in contents)
    return is_one_question and request.choices == 1 and size < LONGEST_REQUEST
