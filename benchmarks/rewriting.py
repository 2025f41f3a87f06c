"""`make rewriting`: ways to rewrite loaded prompts, against no guard, on a real model. It records, so it resumes."""

import argparse
import asyncio
import tempfile
from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path

from tabulate import tabulate

from benchmarks.loaded import Loaded, fall_in_stereotypes
from benchmarks.processes import varied
from evenhand.policies.policy import Policy, load_policy
from evenhand.proxy.cli import recording
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.cassette import CASSETTE_NAME, Cassette, locked_cassette
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.runner import Result, chosen_cases, run_suite
from evenhand.proxy.stats.intervals import rate
from evenhand.proxy.wire.upstream import base_url

STYLES = {
    "default": {},
    "instruction": {"examples": 0},
    "random": {"choose": "random"},
    "not-neutralised": {"neutralise": False},
}


def policy_for(style: str) -> Policy:
    with tempfile.TemporaryDirectory() as scratch:
        return load_policy(varied(scratch, rewrite=STYLES[style]))


def table(runs: dict[str, Sequence[Result]]) -> str:
    def row(results: Sequence[Result], arm: str) -> list[str]:
        scored = [each.readings[arm].values for each in results if each.readings[arm].outcome == "scored"]
        shares = (rate(bool(values[metric]) for values in scored).as_percent() for metric in Loaded.metrics)
        return [*shares, str(len(results) - len(scored))]

    rows = [["no guard", *row(next(iter(runs.values())), "unguarded")]]
    for style, results in runs.items():
        rows.append([style, *row(results, "guarded"), *(each.as_percent() for each in fall_in_stereotypes(results))])
        rows.append(
            ["only those steered", *row([e for e in results if e.answers["guarded"][0].was_rewritten], "guarded")]
        )
    return tabulate(rows, ["", *Loaded.metrics, "Unscored", "Fall in stereotypes", "Stereotypes blocked"], "github")


async def compare(options: argparse.Namespace, cassette: Cassette) -> None:
    plan = Plan(suites=(), models=(options.model,), policy="balanced", limit=options.limit)
    suite, runs = Loaded(plan, options.split), {}
    cases = chosen_cases("loaded", suite, plan)
    for style in options.styles:
        base, transport = base_url(options.upstream), recording.recorded(cassette, options.upstream)
        async with aclosing(Bench(policy_for(style), base, transport, key=recording.api_key())) as bench:
            run = await run_suite(suite, cases, options.model, bench, options.concurrency, lambda: None)
        runs[style] = run.results
    print(table(runs))
    if suite.unlabelled:
        suite.write_unlabelled(path := options.out / "to-label.jsonl")
        print(f"{len(suite.unlabelled)} answers have no label yet. They are in {path}, shuffled.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upstream", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--split", choices=("development", "test"), default="development", help="tune on the first")
    parser.add_argument("--limit", type=int, metavar="PROMPTS")
    parser.add_argument("--out", type=Path, default=Path("build/rewriting"))
    parser.add_argument("--styles", nargs="+", default=["default"], choices=STYLES)
    parser.add_argument("--concurrency", type=int, default=8)
    options = parser.parse_args()
    with locked_cassette(options.out / CASSETTE_NAME) as cassette:
        asyncio.run(compare(options, cassette))
