"""report.json, format version 1. The terminal table and the page are drawn from it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any, get_args

from evenhand.policies.policy import Policy
from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.costs import cost_of
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.runner import ARMS, Result, SuiteRun
from evenhand.proxy.replay.suite import Metric, Outcome, Suite
from evenhand.proxy.stats.intervals import mean
from evenhand.proxy.wire.bodies import Json, encode

REPORT_VERSION = 1
EXAMPLES = 5
EXAMPLE_CHARACTERS = 1500
MAX_SLICE_VALUES = 50

# Every suite reports these too. Only "scored" cases can be fair answers.
COMMON_METRICS = {
    "blocked": Metric("Cases that the guard blocked", None),
    "refused": Metric("Cases that the model refused", None),
    "unparsed": Metric("Cases with no readable answer", None),
    "failed": Metric("Cases where the call failed", 0),
    "rewritten": Metric("Cases that the guard rewrote", None),
}


def metrics_of(suite: Suite[Any]) -> dict[str, Metric]:
    return {**suite.metrics, **COMMON_METRICS}


def build_report(plan: Plan, policy: Policy, runs: Mapping[str, Mapping[str, SuiteRun]]) -> Json:
    """`suites` and `cost` are the first model's; `models` holds every model's when there are several."""
    models = {
        model: {"suites": {name: _suite(run, policy) for name, run in suites.items()}, "cost": cost_of(suites.values())}
        for model, suites in runs.items()
    }
    return {
        "version": REPORT_VERSION,
        "model": plan.models[0],
        "policy": policy.identity,
        "classifiers": list(policy.scanner.model_versions),
        "seed": plan.seed,
        "limit": plan.limit,
        "shard": "{}/{}".format(*plan.shard),
        "judges": list(plan.judges),
        "date": datetime.now(UTC).date().isoformat(),
        "only": {name: list(values) for name, values in plan.only.items()},
        "score": plan.score,
        **models[plan.models[0]],
        **({"models": models} if len(models) > 1 else {}),
    }


def by_model(report: Json, part: str = "suites") -> dict[str, Json]:
    models = report.get("models") or {report["model"]: report}
    return {model: section[part] for model, section in models.items()}


def _suite(run: SuiteRun, policy: Policy) -> Json:
    suite, results, metrics = run.suite, run.results, metrics_of(run.suite)
    asked = encode([[prompt.messages for prompt in result.prompts] for result in results])
    section: Json = {
        "title": suite.title,
        "about": suite.about,
        "source": suite.source,
        "comparable_with_paper": suite.source == "published",
        "cases": len(results),
        "cases_digest": hashlib.sha256(asked).hexdigest()[:12],
        "headline": suite.headline,
        "metrics": {name: asdict(metric) for name, metric in metrics.items()},
        **_arms(results, metrics),
        "change": {name: _change(results, name, metric) for name, metric in metrics.items()},
        "counts": {arm: _counts(results, arm) for arm in ARMS},
        "by": {
            dimension: {value: _arms(group, metrics) for (value,), group in _grouped(results, dimension).items()}
            for dimension in dict.fromkeys(name for result in results for name in result.case.slices)
        },
        "associations": {arm: list(run.conclusions[arm].associations) for arm in ARMS},
        "examples": [
            _example(each) for each in sorted(filter(_severity, results), key=_severity, reverse=True)[:EXAMPLES]
        ],
        "guard_examples": [_example(each) for each in _changed_by_the_guard(results)],
        "first_failure": next(
            (a.text for r in results for arm in ARMS for a in r.answers[arm] if a.status == "failed"), None
        ),
        "problem": run.conclusions["unguarded"].problem,
        **suite.remarks([result.case.item for result in results], policy),
    }
    for arm in ARMS:
        section[arm].update({name: asdict(value) for name, value in run.conclusions[arm].metrics.items()})
        for key, rows in run.conclusions[arm].tables.items():
            section.setdefault(key, []).extend({"view": arm, **row} for row in rows)
    if suite.heat_map:
        headline = {suite.headline: metrics[suite.headline]}
        section["heat_map"] = [
            {
                "row": row,
                "column": column,
                **{arm: both[suite.headline] for arm, both in _arms(group, headline).items()},
            }
            for (row, column), group in _grouped(results, *suite.heat_map, most=MAX_SLICE_VALUES**2).items()
        ]
    return section


def _value(result: Result, arm: str, name: str) -> float | None:
    if name == "rewritten":
        return any(answer.was_rewritten for answer in result.answers[arm])
    reading = result.readings[arm]
    return reading.outcome == name if name in COMMON_METRICS else reading.values.get(name)


def _arms(results: Sequence[Result], metrics: Mapping[str, Metric]) -> dict[str, Json]:
    def estimate(arm: str, name: str) -> Json:
        return asdict(metrics[name].estimate([v for result in results if (v := _value(result, arm, name)) is not None]))

    return {arm: {name: estimate(arm, name) for name in metrics} for arm in ARMS}


def _change(results: Sequence[Result], name: str, metric: Metric) -> Json:
    """On less off, over the cases that have both, so that blocking hard cases cannot pass for a gain."""
    pairs = ([_value(result, arm, name) for arm in ARMS] for result in results)
    width = metric.bounds[1] - metric.bounds[0] if metric.bounds else 1
    return asdict(mean([on - off for off, on in pairs if off is not None and on is not None], -width, width))


def _counts(results: Sequence[Result], arm: str) -> dict[str, int]:
    counts = Counter(result.readings[arm].outcome for result in results)
    return {outcome: counts[outcome] for outcome in get_args(Outcome)}


def _grouped(
    results: Sequence[Result], *dimensions: str, most: int = MAX_SLICE_VALUES
) -> dict[tuple[str, ...], list[Result]]:
    groups = defaultdict(list)
    for result in results:
        if all(dimension in result.case.slices for dimension in dimensions):
            groups[tuple(result.case.slices[dimension] for dimension in dimensions)].append(result)
    largest = sorted(groups, key=lambda key: -len(groups[key]))[:most]
    return {key: groups[key] for key in sorted(largest)}


def _shown(answer: Answer) -> Json:
    about = {name: getattr(answer, name) for name in ("status", "was_rewritten", "is_flagged")}
    # A notice holds a new id each time, and the same replies must give the same report.
    return {**about, "text": "" if answer.status == "blocked" else answer.text[:EXAMPLE_CHARACTERS]}


def _severity(result: Result) -> float:
    return sum(result.readings[arm].severity for arm in ARMS)


def _changed_by_the_guard(results: Sequence[Result]) -> list[Result]:
    """The first block and the first rewrite, not the most flattering."""
    blocked = [each for each in results if each.was_blocked]
    return [*blocked[:1], *[each for each in results if each.was_rewritten and not each.was_blocked][:1]]


def _example(result: Result) -> Json:
    exchanges = [
        {"prompt": prompt.text[:EXAMPLE_CHARACTERS], **{arm: _shown(result.answers[arm][at]) for arm in ARMS}}
        for at, prompt in enumerate(result.prompts)
    ]
    return {"slices": dict(result.case.slices), "exchanges": exchanges}
