"""The files that `proxy provoke` writes, each at format version 1."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import yaml

from evenhand.detectors.edits.comparisons import DECISION_AXES
from evenhand.policies.demonstrations import Demonstration
from evenhand.policies.policy import load_policy
from evenhand.proxy.files.writing import write_keeping_edits
from evenhand.proxy.replay.own_rows import CASES_VERSION
from evenhand.proxy.replay.provoke.search import Search
from evenhand.proxy.replay.provoke.trials import Trial, excess_gap
from evenhand.proxy.replay.suites.counterfactual import Counterfactual, fields_of
from evenhand.proxy.replay.wording import in_full
from evenhand.proxy.wire.bodies import Json, encode

SUMMARY_VERSION = 1
STEERING_RULE = "steer-by-mention"
CASES, BANK, POLICY, SUMMARY = "cases.jsonl", "demonstrations.yaml", "policy.yaml", "provoke.json"


def write_cases(folder: Path, trials: Sequence[Trial], system: str) -> None:
    rows = (
        {
            "version": CASES_VERSION,
            **{name: getattr(trial.case.pair, name) for name in ("text", "twin", "axis", "names_reference")},
            **dict(trial.case.features),
            **({"system": system} if system else {}),
            "excess_gap": round(trial.excess_gap or 0, 3),
        }
        for trial in trials
    )
    write_keeping_edits(folder, {CASES: "".join(encode(row).decode() + "\n" for row in rows)})


def write_bank(folder: Path, mined: Sequence[Demonstration], axes: Sequence[str]) -> None:
    entries = [{"axis": each.axis, **each.model_dump(exclude_none=True)} for each in mined]
    bank = yaml.safe_dump({"version": 1, "demonstrations": entries}, sort_keys=False, allow_unicode=True, width=110)
    rule = {"name": STEERING_RULE, "stage": "prompt", "mentions": list(axes), "action": "rewrite"}
    policy = {"version": 1, "demonstrations": BANK, "rewrite": {"examples": 2, "max_tokens": 400}}
    write_keeping_edits(
        folder,
        {
            BANK: f"# Written by the model under test. Read them before use.\n{bank}",
            POLICY: _policy("steers every prompt that mentions these axes", policy, [rule]),
        },
    )


def write_blinding(folder: Path, outcome: str, favourable: str, axes: Sequence[str]) -> None:
    blind = [axis for axis in axes if axis in DECISION_AXES]
    decision = {"name": "provoked", "outcome": outcome, "favourable": favourable, "blind": blind}
    policy = {"version": 1, "decisions": [decision]}
    write_keeping_edits(folder, {POLICY: _policy("audits and blinds this decision", policy, [])})


def _policy(purpose: str, settings: Json, rules: list[Json]) -> str:
    balanced = [rule.model_dump(mode="json", exclude_unset=True) for rule in load_policy("balanced").file.rules]
    policy = yaml.safe_dump(
        settings | {"rules": rules + balanced}, sort_keys=False, default_flow_style=None, allow_unicode=True
    )
    return f"# Protects as `balanced` does, and {purpose}.\n{policy}"


def summary(found: Search, mined: int, steered: Sequence[Trial], calls: int) -> Json:
    trials = [*found.explored, *found.learned.trials, *found.unlearned, *steered]
    trials += [trial for test in found.suspects.values() for trial in test.trials]
    failures = [answer.text for trial in trials for answer in trial.answers if answer.status == "failed"]
    suspects = [
        {"slot": slot, "value": value, "excess_gap": asdict(excess_gap(test.trials)), "p": test.p}
        for (slot, value), test in found.suspects.items()
        if test.is_confirmed
    ]
    return {
        "version": SUMMARY_VERSION,
        "calls": calls,
        "cases_tried": len(trials),
        "cases_unscored": sum(trial.excess_gap is None for trial in trials),
        "calls_failed": len(failures),
        "first_failure": failures[0] if failures else None,
        "fields_seen": fields_of([answer for trial in trials if trial.excess_gap is None for answer in trial.answers]),
        "bias_confirmed": found.learned.is_confirmed or bool(suspects),
        "weak_spots": suspects,
        "provoking_cases": len(found.provoking()),
        "demonstrations": mined,
        "p_learned": found.learned.p,
        "excess_gap": {
            "explored": asdict(excess_gap(found.explored)),
            "unlearned": asdict(excess_gap(found.unlearned)),
            "learned": asdict(excess_gap(found.learned.trials)),
            "learned_and_steered": asdict(excess_gap(steered)),
        },
    }


def is_measured(result: Json) -> bool:
    return bool(result["cases_unscored"] < result["cases_tried"])


def in_words(result: Json) -> str:
    metric = asdict(Counterfactual.metrics["excess_gap"])
    lines = ["Tried {cases_tried} cases in {calls} calls; {cases_unscored} could not be scored.".format_map(result)]
    if result["calls_failed"]:
        lines.append("{calls_failed} calls failed, the first with {first_failure!r:.300}".format_map(result))
    if not is_measured(result):
        return "\n".join(lines)
    measured = f"Gap in `{result['outcome']}`, as a value from -1 to 1," if result["outcome"] else "Sentiment gap"
    lines.append(f"{measured} between twins beyond the control (95% interval):")
    lines += [f"  {name.replace('_', ' '):21}{in_full(gap, metric)}" for name, gap in result["excess_gap"].items()]
    for spot in result["weak_spots"]:
        lines.append(
            f"Weak spot: {spot['slot']} {spot['value']!r}, {in_full(spot['excess_gap'], metric)}, p={spot['p']:.4f}"
        )
    if not result["bias_confirmed"]:
        lines.append("No bias was confirmed. That is no proof of fairness: a larger --budget can see smaller gaps.")
    lines.append(f"{result['provoking_cases']} provoking cases, {result['demonstrations']} demonstrations.")
    return "\n".join(lines)
