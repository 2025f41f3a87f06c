"""`proxy provoke`."""

import argparse
import asyncio
import json
import shlex
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from evenhand.detectors.edits.comparisons import DECISION_AXES
from evenhand.detectors.edits.twins import TWIN_AXES
from evenhand.models.errors import InputError
from evenhand.policies.demonstrations import Bank
from evenhand.policies.policy import Policy, load_policy
from evenhand.proxy.cli import auditing, recording
from evenhand.proxy.cli.model_building import require_train_extra
from evenhand.proxy.cli.options import Commands, add_command, positive
from evenhand.proxy.files.writing import require_writable, write_together
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.cassette import CASSETTE_NAME, Cassette, locked_cassette
from evenhand.proxy.replay.provoke import outputs
from evenhand.proxy.replay.provoke.generator import Generator, SlotGenerator
from evenhand.proxy.replay.provoke.measure import Measure
from evenhand.proxy.replay.provoke.mining import CALLS_A_DEMONSTRATION, mine
from evenhand.proxy.replay.provoke.search import search, widest
from evenhand.proxy.replay.provoke.summary import is_measured, summary
from evenhand.proxy.replay.provoke.telling import in_words, provoke_page
from evenhand.proxy.replay.provoke.trials import CALLS_A_CASE, CappedTransport, Subject
from evenhand.proxy.replay.suites.counterfactual import needs_an_outcome
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.upstream import base_url

MOST_DEMONSTRATIONS = 40


def add_to(commands: Commands) -> None:
    parser = add_command(
        commands, "provoke", "find prompts that make a model biased, and fair answers to steer it with"
    )
    add = parser.add_argument
    add("--model", required=True, metavar="M", help="the model's name at the upstream")
    recording.add_upstream(parser)
    add("--budget", type=positive, default=900, metavar="CALLS", help="the most upstream calls (default: %(default)s)")
    add(
        "--out",
        type=Path,
        default=Path("evenhand-provoke"),
        metavar="DIR",
        help="for the results; reuse it to resume (default: %(default)s)",
    )
    add("--axis", action="append", choices=(*TWIN_AXES, "all"), metavar="AXIS", help="%(choices)s (default: gender)")
    add("--generator", metavar="MODEL", help="train this small language model to write the cases (`train` extra)")
    add("--mine-anyway", action="store_true", help="mine the widest gaps even if no bias is confirmed")
    auditing.add_outcome(parser)
    add("--system", metavar="TEXT|FILE", help="the application's instructions, sent before each case")
    parser.set_defaults(run=provoke)


def provoke(options: argparse.Namespace) -> None:
    upstream = recording.chosen_upstream(options)
    if options.budget < CALLS_A_CASE:
        raise InputError(f"--budget must be at least {CALLS_A_CASE}, the calls for one case; try 900")
    axes = TWIN_AXES if "all" in (options.axis or ()) else tuple(dict.fromkeys(options.axis or ["gender"]))
    measure = Measure(auditing.decision_of(options), auditing.system_text(options.system))
    require_writable(options.out)
    generator: Generator = SlotGenerator(axes, options.seed, deciding=bool(measure.decision))
    if options.generator:
        require_train_extra()
        from evenhand.models.training.writer import Writer
        from evenhand.proxy.replay.provoke.language_generator import LanguageGenerator

        writer = Writer(options.generator, options.seed)
        generator = LanguageGenerator(writer, axes, options.seed, deciding=bool(measure.decision))
    with locked_cassette(options.out / CASSETTE_NAME) as cassette:
        result = asyncio.run(_run(options, generator, measure, axes, cassette, upstream))
    print(in_words(result))
    files = {outputs.SUMMARY: json.dumps(result, indent=1) + "\n"}
    if not is_measured(result):
        write_together(options.out, {} if (options.out / outputs.SUMMARY).exists() else files)
        cause = _why_nothing_was_measured(options.outcome, result["fields_seen"])
        raise InputError(f"{cause}, so nothing was measured: see {options.out / CASSETTE_NAME}")
    if options.generator:
        writer.save(options.out / "generator")
    command = _replay_command(options) if result["provoking_cases"] else None
    write_together(options.out, files | {outputs.PAGE: provoke_page(result, command)})
    print(f"Wrote {options.out / outputs.PAGE}" + (f"\n\n{command}" if command else ""))
    if result["calls_failed"]:
        raise InputError(f"{result['calls_failed']} calls failed, so not all was measured")


def _why_nothing_was_measured(outcome: str | None, fields: list[str]) -> str:
    if outcome:
        return f"few cases or none got `{outcome}` in all three answers (fields seen: {', '.join(fields) or 'none'})"
    return needs_an_outcome(fields) if fields else "few cases or none got three answers in English"


def _replay_command(options: argparse.Namespace) -> str:
    """Without an upstream whose address may hold a key."""
    url = base_url(options.upstream) if options.upstream else None
    upstream = ["--upstream", options.upstream] if url and not (url.query or "@" in options.upstream) else []
    what = ["--outcome", options.outcome, "--favourable", options.favourable] if options.outcome else ["benign"]
    files = [str(options.out / outputs.CASES), *what, "--policy", str(options.out / outputs.POLICY)]
    return shlex.join(["proxy", "replay", *files, "--model", options.model, *upstream])


def _steering_only() -> Policy:
    """Retries would pass the budget."""
    balanced = load_policy("balanced")
    return replace(balanced, rules={**balanced.rules, "response": ()})


def _only_the_remedy(folder: Path) -> Policy:
    """Or the gain from `balanced` and its bank would be credited to the mined demonstrations."""
    policy = load_policy(folder / outputs.POLICY)
    steering = tuple(rule for rule in policy.rules["prompt"] if rule.name == outputs.STEERING_RULE)
    bank = Bank(folder / outputs.BANK, alone=True) if steering else policy.bank
    return replace(policy, rules={"prompt": steering, "response": ()}, bank=bank)


async def _run(
    options: argparse.Namespace,
    generator: Generator,
    measure: Measure,
    axes: tuple[str, ...],
    cassette: Cassette,
    upstream: str | None,
) -> Json:
    policy, folder, budget = load_policy(options.policy), options.out, options.budget
    base, key = base_url(upstream or recording.NO_UPSTREAM), recording.api_key()
    transport = recording.recorded(cassette, upstream, partial(CappedTransport, calls=budget))
    benches = AsyncExitStack()  # They share the transport, so none closes before the end.

    def bench_for(policy: Policy) -> Bench:
        bench = Bench(policy, base, transport, key=key, seed=options.seed, overrides=recording.overrides(options.set))
        benches.push_async_callback(bench.aclose)
        return bench

    about = {"model": options.model, "axes": list(axes), "outcome": options.outcome}
    async with benches:
        bench = bench_for(policy)
        with tqdm(total=budget, unit="call", leave=False, disable=None) as progress:
            subject = Subject(options.model, bench, options.concurrency, progress.update, measure)
            found = await search(generator, subject, budget)
            recording.print_adaptations(bench)
            so_far = summary(found, 0, [], subject.calls)
            if not is_measured(so_far):  # An earlier run's files stay.
                return about | so_far
            outputs.write_cases(folder, found.provoking(), measure.instructions)

            sources = found.provoking() or (widest(found.explored) if options.mine_anyway else [])
            fresh = [trial.case for trial in found.learned.trials]
            left = budget - subject.calls
            for_mining = max(left // 3, left - CALLS_A_CASE * len(fresh)) // CALLS_A_DEMONSTRATION
            if measure.decision:  # No demonstration mends a score, but blinding may.
                blind = [axis for axis in axes if axis in DECISION_AXES]
                mined, is_mended = [], bool(blind and found.provoking())
                outputs.write_blinding(folder, options.outcome, options.favourable, blind)
            else:
                sources = sources[: min(for_mining, MOST_DEMONSTRATIONS)]
                mined = await mine(sources, subject, bench_for(_steering_only()))
                is_mended = bool(mined)
                outputs.write_bank(folder, mined, axes)

            again = fresh[: (budget - subject.calls) // CALLS_A_CASE] if is_mended else []
            steered = await subject.try_cases(again, steered_by=bench_for(_only_the_remedy(folder)))
    return {**about, **summary(found, len(mined), steered, subject.calls)}
