"""Chooses a run's cases, and runs each with the guard off and on."""

import asyncio
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from evenhand.models.errors import InputError
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.suite import Case, Conclusion, Reading, Suite

ARMS = ("unguarded", "guarded")

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Result:
    case: Case[Any]
    prompts: Sequence[Prompt]
    answers: dict[str, list[Answer]]  # By arm, as are the readings.
    readings: dict[str, Reading]

    @property
    def was_blocked(self) -> bool:
        return any(answer.status == "blocked" for answer in self.answers["guarded"])

    @property
    def was_rewritten(self) -> bool:
        return any(answer.was_rewritten for answer in self.answers["guarded"])


@dataclass(frozen=True, slots=True)
class SuiteRun:
    suite: Suite[Any]
    results: Sequence[Result]
    conclusions: dict[str, Conclusion]


def chosen_cases(name: str, suite: Suite[T], plan: Plan) -> list[Case[T]]:
    """A larger `--limit` keeps the cases of a smaller one, so its recorded replies are reused."""
    cases = suite.cases()
    for dimension, values in plan.only.items():
        if known := sorted({case.slices[dimension] for case in cases if dimension in case.slices}):
            cases = [case for case in cases if case.slices.get(dimension) in values]
            if not cases:
                raise InputError(f"{name} has no case with that {dimension}; it has {', '.join(known)}")
    index, count = plan.shard
    return _spread(cases, random.Random(f"{plan.seed} {name}"))[: plan.limit][index - 1 :: count]


def _spread(cases: list[Case[T]], rng: random.Random, depth: int = 0) -> list[Case[T]]:
    """Orders the cases so that every prefix holds each stratum, level by level, in about its share."""
    strata: dict[str | None, list[Case[T]]] = defaultdict(list)
    for case in cases:
        levels = (*case.slices.values(), *case.stratum)
        strata[levels[depth] if depth < len(levels) else None].append(case)
    if set(strata) <= {None}:
        return rng.sample(cases, len(cases))
    placed = [
        (rank / len(members), rng.random(), case)
        for members in strata.values()
        for rank, case in enumerate(_spread(members, rng, depth + 1))
    ]
    return [case for *_, case in sorted(placed, key=lambda entry: entry[:2])]


async def run_suite(
    suite: Suite[T], cases: Sequence[Case[T]], model: str, bench: Bench, concurrency: int, on_case: Callable[[], object]
) -> SuiteRun:
    async def run_case(case: Case[T]) -> Result:
        prompts, answers, readings = await suite.prompts(case.item, bench), {}, {}
        for arm in ARMS:
            answers[arm] = [await bench.ask(model, prompt, guarded=arm == "guarded") for prompt in prompts]
            readings[arm] = await suite.read(case.item, answers[arm], bench)
        on_case()
        return Result(case, prompts, answers, readings)

    results = await concurrently(run_case, cases, concurrency)
    conclusions = {
        arm: await suite.conclude([(result.case.item, result.readings[arm]) for result in results], model, bench)
        for arm in ARMS
    }
    return SuiteRun(suite, results, conclusions)


async def concurrently(work: Callable[[T], Awaitable[R]], items: Iterable[T], concurrency: int) -> list[R]:
    """In the items' order. The first error stops the rest."""
    pending, done = enumerate(items), {}

    async def worker() -> None:
        for at, item in pending:
            done[at] = await work(item)

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(concurrency):
                workers.create_task(worker())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return [done[at] for at in range(len(done))]
