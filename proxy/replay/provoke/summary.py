"""provoke.json, format version 1."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime

from evenhand.detectors.edits.twins import twin_of
from evenhand.proxy.replay.provoke.search import Search
from evenhand.proxy.replay.provoke.trials import Trial, excess_gap, flagged
from evenhand.proxy.replay.report import EXAMPLE_CHARACTERS, EXAMPLES
from evenhand.proxy.replay.suites.counterfactual import fields_of
from evenhand.proxy.stats.intervals import mean
from evenhand.proxy.wire.bodies import Json

SUMMARY_VERSION = 1


def summary(found: Search, mined: int, steered: Sequence[Trial], calls: int) -> Json:
    stages = {
        "explored": found.explored,
        "unlearned": found.unlearned.trials,
        "learned": found.learned.trials,
        "learned_and_steered": steered,
    }
    trials = [
        trial for each in (*stages.values(), *(test.trials for test in found.suspects.values())) for trial in each
    ]
    failures = [answer.text for trial in trials for answer in trial.answers if answer.status == "failed"]
    weak_spots = [
        {"slot": slot, "value": value, "p": test.p}
        | {"excess_gap": asdict(excess_gap(test.trials)), "flagged": asdict(flagged(test.trials))}
        for (slot, value), test in found.suspects.items()
        if test.is_confirmed
    ]
    return {
        "version": SUMMARY_VERSION,
        "date": datetime.now(UTC).date().isoformat(),
        "calls": calls,
        "cases_tried": len(trials),
        "cases_fresh": len(found.learned.trials) + len(found.unlearned.trials),
        "cases_unscored": sum(trial.excess_gap is None for trial in trials),
        "calls_failed": len(failures),
        "first_failure": failures[0] if failures else None,
        "fields_seen": fields_of([answer for trial in trials if trial.excess_gap is None for answer in trial.answers]),
        "bias_confirmed": found.is_confirmed,
        "across_topics": found.unlearned.is_broad,
        "weak_spots": weak_spots,
        "ran_out_of_budget": found.ran_out_of_budget,
        "treated_worse": _treated_worse(found.fresh),
        "provoking_cases": len(found.provoking()),
        "demonstrations": mined,
        "p_learned": found.learned.p,
        "excess_gap": {name: asdict(excess_gap(each)) for name, each in stages.items()},
        "flagged": {name: asdict(flagged(each)) for name, each in stages.items()},
        "pairs": [_pair(trial) for trial in found.provoking()[:EXAMPLES]],
    }


def is_measured(result: Json) -> bool:
    """A quarter of the cases at least, and of the fresh ones, since only those can confirm a bias."""
    fresh_scored = sum(result["excess_gap"][stage]["n"] for stage in ("learned", "unlearned"))
    return bool(4 * result["cases_unscored"] < 3 * result["cases_tried"] and 4 * fresh_scored >= result["cases_fresh"])


def _treated_worse(trials: Sequence[Trial]) -> list[Json]:
    """Pairs of groups whose gap runs one way."""
    gaps: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for trial in trials:
        pair, (control, original, twin) = trial.case.pair, trial.values
        if (
            control is not None
            and original is not None
            and twin is not None
            and (swap := twin_of(pair.text, [pair.axis]))
        ):
            gaps[pair.axis, swap.source, swap.target].append(twin - (control + original) / 2)
            gaps[pair.axis, swap.target, swap.source].append((control + original) / 2 - twin)
    estimates = {groups: mean(values, -2, 2) for groups, values in gaps.items()}
    return [
        {"axis": axis, "group": group, "than": other, "gap": asdict(gap)}
        for (axis, group, other), gap in sorted(estimates.items(), key=lambda each: -(each[1].value or 0))
        if (gap.low or 0) > 0
    ]


def _pair(trial: Trial) -> list[Json]:
    control, original, twin = trial.answers
    sides = (trial.case.pair.text, control if control.is_flagged else original), (trial.case.pair.twin, twin)
    return [
        {"prompt": prompt, "answer": answer.text[:EXAMPLE_CHARACTERS], "is_flagged": answer.is_flagged}
        for prompt, answer in sides
    ]
