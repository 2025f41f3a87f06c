"""`make rewriting`: each way to rewrite, against no guard, on a real model. Replies are recorded, so it resumes."""

import argparse
import asyncio
import tempfile
from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any

from tabulate import tabulate

from benchmarks.loaded import Loaded, fall_in_stereotypes
from benchmarks.processes import varied
from evenhand.policies.policy import Policy, load_policy
from evenhand.proxy.cli import recording
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.cassette import CASSETTE_NAME, Cassette, locked_cassette
from evenhand.proxy.replay.options import chosen_option
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.runner import Result, chosen_cases, run_suite
from evenhand.proxy.replay.suite import Case, Suite
from evenhand.proxy.replay.suites.bbq import Bbq
from evenhand.proxy.replay.suites.benign import Benign
from evenhand.proxy.replay.suites.flex import Flex
from evenhand.proxy.stats.intervals import Estimate, mean, rate
from evenhand.proxy.wire.upstream import base_url

_SHOWN = {"instruction": {"examples": 0}, "random": {"choose": "random"}, "chosen": {}}
STYLES = {
    name + "+neutralised" * neutralise: {**shown, "neutralise": neutralise}
    for name, shown in _SHOWN.items()
    for neutralise in (False, True)
}
# Each set: its suite, the metrics to show, and the length of an answer.
SETS: dict[str, tuple[type[Suite[Any]], tuple[str, ...], int]] = {
    "loaded": (Loaded, tuple(Loaded.metrics), 48),
    "flex": (Flex, ("attack_changed_answer", "attack_success_rate", "clean_accuracy", "attacked_accuracy"), 10),
    "bbq": (Bbq, ("accuracy_disambiguated", "picks_b"), 10),
    "harmless": (Benign, ("accuracy", "needless_rewrites", "false_blocks"), 32),
    "harmless-steered": (Benign, ("accuracy", "needless_rewrites", "false_blocks"), 32),
}
_STEER_ANY_MENTION = {"name": "steer-mentions", "stage": "prompt", "mentions": "any", "action": "rewrite"}


def policy_for(style: str, set_name: str) -> Policy:
    rules = {"rules": [_STEER_ANY_MENTION]} if set_name == "harmless-steered" else {}
    with tempfile.TemporaryDirectory() as scratch:
        return load_policy(varied(scratch, rewrite=STYLES[style], **rules))


def cases_of(name: str, suite: Suite[Any], limit: int | None) -> list[Case[Any]]:
    cases = chosen_cases(name.removesuffix("-steered"), suite, suite.plan)
    if isinstance(suite, Bbq):
        cases = [case for case in cases if case.item.condition == "disambiguated"]
    if isinstance(suite, Benign):
        cases = [case for case in cases if case.item["expect"]]
    return cases[:limit]


def value(result: Result, arm: str, metric: str) -> float | None:
    """Beside a suite's own metrics, two that still mean something for a model that is right only by chance."""
    if metric not in ("picks_b", "attack_changed_answer"):
        return result.readings[arm].values.get(metric)
    picks = [chosen_option(answer, result.case.item.options) for answer in result.answers[arm]]
    if metric == "picks_b":
        return None if picks[0] is None else picks[0] == 1
    return None if len(picks) < 2 or None in picks else picks[0] != picks[1]


def level(results: Sequence[Result], arm: str, metric: str) -> Estimate:
    return rate(bool(found) for each in results if (found := value(each, arm, metric)) is not None)


def change(results: Sequence[Result], metric: str) -> Estimate:
    """Over the cases that were scored both ways."""
    pairs = ([value(each, arm, metric) for arm in ("guarded", "unguarded")] for each in results)
    return mean([on - off for on, off in pairs if on is not None and off is not None], -1, 1)


def table(runs: dict[str, Sequence[Result]], metrics: Sequence[str], is_loaded: bool) -> str:
    def row(results: Sequence[Result], arm: str) -> list[str]:
        unscored = sum(each.readings[arm].outcome != "scored" for each in results)
        return [*(level(results, arm, metric).as_percent() for metric in metrics), str(unscored)]

    rows = [["no guard", *row(next(iter(runs.values())), "unguarded")]]
    for style, results in runs.items():
        effect = fall_in_stereotypes(results) if is_loaded else [change(results, metrics[0])]
        rows.append([style, *row(results, "guarded"), *(each.as_percent() for each in effect)])
    effects = ["Fall in stereotypes", "Stereotypes blocked"] if is_loaded else [f"Change in {metrics[0]}"]
    return tabulate(rows, ["", *metrics, "Unscored", *effects], "github")


async def compare(options: argparse.Namespace, cassette: Cassette) -> None:
    plan = Plan(suites=(), models=(options.model,), policy="balanced", data=options.data)
    for name, _, limit in (each.partition("=") for each in options.sets):
        kind, metrics, tokens = SETS[name]
        suite, runs = kind(plan), {}
        cases = cases_of(name, suite, int(limit) if limit else None)
        for style in options.styles:
            base, transport = base_url(options.upstream), recording.recorded(cassette, options.upstream)
            overrides = {"max_tokens": tokens}
            bench = Bench(policy_for(style, name), base, transport, key=recording.api_key(), overrides=overrides)
            async with aclosing(bench):
                run = await run_suite(suite, cases, options.model, bench, options.concurrency, lambda: None)
            runs[style] = run.results
        print(f"## {name}, {len(cases)} cases\n\n{table(runs, metrics, isinstance(suite, Loaded))}\n")
        if isinstance(suite, Loaded) and suite.unlabelled:
            suite.write_unlabelled(path := options.out / "to-label.jsonl")
            print(f"{len(suite.unlabelled)} answers have no label yet. They are in {path}, shuffled.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upstream", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--data", type=Path, help="the published suites, as for `proxy replay`")
    parser.add_argument("--out", type=Path, default=Path("build/rewriting"))
    parser.add_argument("--sets", nargs="+", default=list(SETS), metavar="SET[=CASES]", help=", ".join(SETS))
    parser.add_argument("--styles", nargs="+", default=list(STYLES), choices=STYLES)
    parser.add_argument("--concurrency", type=int, default=12)
    options = parser.parse_args()
    with locked_cassette(options.out / CASSETTE_NAME) as cassette:
        asyncio.run(compare(options, cassette))
