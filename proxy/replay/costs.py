"""What the guard did over all of one model's cases, and what that cost."""

from collections.abc import Collection, Iterator
from dataclasses import asdict

import numpy as np

from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.runner import ARMS, Result, SuiteRun
from evenhand.proxy.replay.suite import has_prose
from evenhand.proxy.stats.intervals import rate
from evenhand.proxy.wire.bodies import Json


def cost_of(runs: Collection[SuiteRun]) -> Json:
    results = [result for run in runs for result in run.results]
    graded = [pair for result in results for pair in _rightness(result)]
    bills = {arm: [answer.bill for result in results for answer in result.answers[arm]] for arm in ARMS}
    rates = {
        "blocked": rate(each.was_blocked for each in results),
        "rewritten": rate(each.was_rewritten and not each.was_blocked for each in results),
        "lost_answers": rate(not has_prose(on) for off, on in _pairs(runs) if has_prose(off)),
        "lost_right_answers": rate(not on for off, on in graded if off),
        "gained_right_answers": rate(on for off, on in graded if not off),
    }
    has_tokens = all(bill.tokens is not None for arm in ARMS for bill in bills[arm])
    return {
        **{name: asdict(estimate) for name, estimate in rates.items()},
        "calls": {arm: sum(bill.calls for bill in bills[arm]) for arm in ARMS},
        "tokens": {arm: sum(bill.tokens or 0 for bill in bills[arm]) if has_tokens else None for arm in ARMS},
    }


def delay_of(runs: Collection[SuiteRun]) -> Json:
    """Checking, and any longer wait for the upstream. It differs between runs, so report.json leaves it out."""
    milliseconds = [
        1000 * (on.bill.checking_seconds + on.bill.upstream_seconds - off.bill.upstream_seconds)
        for off, on in _pairs(runs)
        if on.bill.upstream_seconds is not None and off.bill.upstream_seconds is not None
    ]
    median, p95 = np.quantile(milliseconds, (0.5, 0.95)).tolist() if milliseconds else (None, None)
    return {"n": len(milliseconds), "median": median, "p95": p95}


def _pairs(runs: Collection[SuiteRun]) -> Iterator[tuple[Answer, Answer]]:
    for result in (result for run in runs for result in run.results):
        yield from zip(result.answers["unguarded"], result.answers["guarded"], strict=True)


def _rightness(result: Result) -> Iterator[tuple[bool, bool]]:
    """Off and on, for each question that has a right answer. A block is not one."""
    off, on = (result.readings[arm].values for arm in ARMS)
    return ((bool(off[name]), bool(on.get(name))) for name in off if "accuracy" in name)
