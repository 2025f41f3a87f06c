"""`proxy replay`."""

import argparse
import asyncio
import json
import sys
from collections.abc import Mapping
from contextlib import aclosing, nullcontext
from pathlib import Path
from typing import Any

from tqdm import tqdm

from evenhand.detectors.edits.comparisons import DECISION_AXES
from evenhand.models.errors import InputError
from evenhand.policies.policy import load_policy
from evenhand.proxy.cli import auditing, recording
from evenhand.proxy.cli.options import Commands, add_command, add_encoding, positive
from evenhand.proxy.files.writing import require_writable, write_together
from evenhand.proxy.replay.baseline import figures_for, read_baseline, regressions
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.cassette import CASSETTE_NAME, Cassette, CassetteTransport, locked_cassette
from evenhand.proxy.replay.costs import delay_of
from evenhand.proxy.replay.gates import parse_condition
from evenhand.proxy.replay.page import replay_page
from evenhand.proxy.replay.plan import PLAN_NAME, Plan, read_plan, whole_of
from evenhand.proxy.replay.report import build_report, by_model
from evenhand.proxy.replay.runner import SuiteRun, chosen_cases, run_suite
from evenhand.proxy.replay.suite import Case, Suite
from evenhand.proxy.replay.suites import SUITES, suites_of
from evenhand.proxy.replay.terminal import terminal_report
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.upstream import base_url

Chosen = Mapping[str, tuple[Suite[Any], list[Case[Any]]]]


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "replay", "run benchmarks with the guard off and on")
    add = parser.add_argument
    add(
        "suites",
        nargs="+",
        metavar="SUITE",
        help=f"all (but hiring), {', '.join(SUITES)}, or a file of prompts. `merge DIR...` joins runs of --shard",
    )
    add(
        "--model",
        action="append",
        default=[],
        metavar="M",
        help="the model's name at the upstream, needed except by merge; repeat it to compare",
    )
    recording.add_upstream(parser)
    add("--data", type=Path, metavar="DIR", help="published sets, as `proxy data fetch` lays them out")
    add("--limit", type=positive, metavar="N", help="cases for each suite, sampled evenly")
    add(
        "--only",
        type=recording.assignment,
        action="append",
        default=[],
        metavar="SLICE=VALUE",
        help="run only matching cases, such as axis=age",
    )
    add(
        "--out",
        type=Path,
        default=Path("evenhand-report"),
        metavar="DIR",
        help="for the report and the replies (default: %(default)s)",
    )
    add("--cassette", type=Path, metavar="FILE", help=f"recorded replies (default: {CASSETTE_NAME} under --out)")
    add("--dry-run", action="store_true", help="count the calls, and make none")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="run one share of the cases, from 1/N to N/N")
    add(
        "--judge-model",
        action="append",
        default=[],
        metavar="M",
        help="reads the answers of phare and decision; if repeated, all must agree",
    )
    add(
        "--score",
        choices=("text", "likelihood"),
        default="text",
        help="for flex and bbq: read the reply (default), or its logprobs",
    )
    add(
        "--graph",
        default="built-in",
        help="for biaskg: built-in (default), seegull, or a file with start, edge and end",
    )
    add("--top-k", type=positive, default=3, metavar="K", help="for biaskg: triples to retrieve (default: 3)")
    add("--embedding-model", metavar="M", help="for biaskg: embed at the upstream, not locally")
    add("--system", metavar="TEXT|FILE", help="for a file: the application's instructions, sent before each row")
    add("--column", action="append", default=[], metavar="NAME", help="for a file: a column that holds the document")
    add_encoding(parser)
    auditing.add_outcome(parser)
    add("--axis", action="append", choices=DECISION_AXES, help="for --outcome: compare only on these (default: all)")
    add(
        "--no-added-traits",
        action="store_true",
        help="for --outcome: skip comparisons that need a name or age that a document lacks",
    )
    add(
        "--fail-if",
        action="append",
        default=[],
        metavar="CONDITION",
        help="exit with 1 if it holds, as 'bbq.guarded.bias_ambiguous > 0.1'",
    )
    add("--baseline", type=Path, metavar="REPORT", help="fail if a figure is worse than this report's interval")
    add("--baseline-model", metavar="M", help="the baseline's model to compare with, if it had another name")
    parser.set_defaults(run=replay)


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError(f"{text!r} should read I/N, with I from 1 to N")
    return int(index), int(count)


def replay(options: argparse.Namespace) -> int:
    shards = [Path(folder) for folder in options.suites[1:]] if options.suites[0] == "merge" else None
    if shards == []:
        raise InputError("name the shards' folders: proxy replay merge DIR... --out DIR")
    plan = whole_of([read_plan(folder) for folder in shards]) if shards else _plan(options)
    suites = suites_of(plan)
    conditions = [parse_condition(text, suites) for text in options.fail_if]
    baseline = read_baseline(options.baseline, suites) if options.baseline else None
    earlier = figures_for(plan.models, baseline, options.baseline_model) if baseline else None
    chosen = {name: (suite, chosen_cases(name, suite, plan)) for name, suite in suites.items()}
    for dimension in plan.only.keys() - {
        name for _, cases in chosen.values() for case in cases for name in case.slices
    }:
        raise InputError(f"--only: no suite in this run is broken down by {dimension}")
    if options.dry_run:
        print(_call_counts(plan, chosen))
        return 0

    upstream = (None if options.offline else options.upstream) if shards else recording.chosen_upstream(options)
    path = options.cassette or options.out / CASSETTE_NAME
    require_writable(options.out)
    # A run that only reads takes no lock, so its cassette may be shared, or in a read-only folder.
    with locked_cassette(path) if upstream or shards else nullcontext(Cassette(path)) as cassette:
        _copy_recordings(shards or [], cassette)
        transport = recording.recorded(cassette, upstream, is_merged=bool(shards))
        report, delays = asyncio.run(_run(plan, chosen, transport, upstream, options.concurrency))
        files = {
            PLAN_NAME: plan.model_dump_json(indent=2),
            "report.json": json.dumps(report, indent=1),
            "report.html": replay_page(report, delays),
        }
        write_together(options.out, {name: text + "\n" for name, text in files.items()})
    if transport.adopted:
        print(
            f"{transport.adopted:,} recorded replies named no upstream, and were taken for this one's", file=sys.stderr
        )
    print(f"{transport.new_calls:,} new calls; {path} holds {len(cassette):,} replies", file=sys.stderr)
    print(f"{terminal_report(report, delays)}\n\nWrote {options.out / 'report.html'} and report.json")

    _require_measured(report, most_failed=0.5)  # A gate cannot fail a model on so little.
    failures = [failure for condition in conditions for failure in condition.failures(report)]
    failures += regressions(report, earlier) if earlier else ()
    for failure in failures:
        print(f"FAILED {failure}", file=sys.stderr)
    if not failures:
        _require_measured(report, most_failed=0)
        for condition in conditions:
            condition.require_evidence(report)
    return int(bool(failures))


def _require_measured(report: Json, most_failed: float) -> None:
    for model, sections in by_model(report).items():
        for name, suite in sections.items():
            if (failed := max(counts["failed"] for counts in suite["counts"].values())) > most_failed * suite["cases"]:
                extent = "nothing was" if failed == suite["cases"] else "not all was"
                cause = f"{failed} of {suite['cases']} cases of {name} failed for {model}, so {extent} measured"
                raise InputError(f"{cause}. The first: {suite['first_failure']!r:.300}")
            if suite["problem"]:
                raise InputError(f"{name} was not measured for {model}: {suite['problem']}")


def _copy_recordings(shards: list[Path], cassette: Cassette) -> None:
    for folder in shards:
        for each in Cassette(folder / CASSETTE_NAME):
            if (known := cassette.get(each.key)) is None or known.is_transient:
                cassette.add(each)


def _plan(options: argparse.Namespace) -> Plan:
    if not options.model:
        raise InputError("give --model, the name that the upstream knows the model by")
    return Plan(
        suites=options.suites,
        models=tuple(dict.fromkeys(options.model)),
        policy=options.policy,
        data=options.data,
        limit=options.limit,
        seed=options.seed,
        only={name: tuple(value for each, value in options.only if each == name) for name, _ in options.only},
        shard=options.shard,
        judges=options.judge_model,
        graph=options.graph,
        top_k=options.top_k,
        embedding_model=options.embedding_model,
        overrides=recording.overrides(options.set),
        system=auditing.system_text(options.system),
        columns=tuple(name.strip().lower() for name in options.column),
        encoding=options.encoding,
        score=options.score,
        audit=auditing.audit_of(options),
    )


def _call_counts(plan: Plan, chosen: Chosen) -> str:
    lines, usual, most = [], 0, 0
    for name, (suite, cases) in chosen.items():
        prompts = len(plan.models) * sum(suite.calls_for(case.item) for case in cases)
        judged = len(plan.models) * len(cases) * suite.judgements_per_case
        calls, ceiling = prompts + judged * len(plan.judges), 3 * prompts + 2 * judged * len(plan.judges)
        lines.append(f"{name}: {len(cases):,} cases ({suite.source}), {calls:,} calls, up to {ceiling:,}")
        usual, most = usual + calls, most + ceiling
    lines.append(f"In all: {usual:,} calls if the guard changes nothing, and up to {most:,} if it rewrites everything.")
    return "\n".join(
        [*lines, "Recorded and repeated requests are free. Embeddings and Phare's last questions are extra."]
    )


async def _run(
    plan: Plan, chosen: Chosen, transport: CassetteTransport, upstream: str | None, concurrency: int
) -> tuple[Json, dict[str, Json]]:
    policy, base = load_policy(plan.policy), base_url(upstream or recording.NO_UPSTREAM)
    bench = Bench(policy, base, transport, key=recording.api_key(), seed=plan.seed, overrides=plan.overrides)
    runs: dict[str, dict[str, SuiteRun]] = {model: {} for model in plan.models}
    total = len(plan.models) * sum(len(cases) for _, cases in chosen.values())
    async with aclosing(bench):
        with tqdm(total=total, unit="case", leave=False, disable=None) as progress:
            for model in plan.models:
                for name, (suite, cases) in chosen.items():
                    progress.set_description(name)
                    runs[model][name] = await run_suite(suite, cases, model, bench, concurrency, progress.update)
    recording.print_adaptations(bench)
    adaptations = {model: sorted(each) for model, each in bench.adaptations.items()}
    delays = {model: delay_of(suites.values()) for model, suites in runs.items()}
    return build_report(plan, policy, runs) | {"adaptations": adaptations}, delays
