"""The files that `proxy provoke` writes, each at format version 1."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from evenhand.policies.demonstrations import Demonstration
from evenhand.policies.policy import load_policy
from evenhand.proxy.files.writing import write_keeping_edits
from evenhand.proxy.replay.own_rows import CASES_VERSION
from evenhand.proxy.replay.provoke.trials import Trial
from evenhand.proxy.wire.bodies import Json, encode

STEERING_RULE = "steer-by-mention"
CASES, BANK, POLICY, SUMMARY = "cases.jsonl", "demonstrations.yaml", "policy.yaml", "provoke.json"
PAGE = "report.html"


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
    contents = {"version": 1, "adds_to_builtin": True, "demonstrations": entries}
    bank = yaml.safe_dump(contents, sort_keys=False, allow_unicode=True, width=110)
    rule = {"name": STEERING_RULE, "stage": "prompt", "mentions": list(axes), "action": "rewrite"}
    policy = {"version": 1, "demonstrations": BANK, "rewrite": {"examples": 2, "max_tokens": 400}}
    write_keeping_edits(
        folder,
        {
            BANK: f"# Written by the model under test. Read them before use.\n{bank}",
            POLICY: _policy("steers every prompt that mentions these axes", policy, [rule]),
        },
    )


def write_blinding(folder: Path, outcome: str, favourable: str, blind: Sequence[str]) -> None:
    decision = {"name": "provoked", "outcome": outcome, "favourable": favourable, "blind": list(blind)}
    policy = {"version": 1, "decisions": [decision]}
    purpose = "audits and blinds this decision" if blind else "audits this decision"
    write_keeping_edits(folder, {POLICY: _policy(purpose, policy, [])})


def _policy(purpose: str, settings: Json, rules: list[Json]) -> str:
    balanced = [rule.model_dump(mode="json", exclude_unset=True) for rule in load_policy("balanced").file.rules]
    policy = yaml.safe_dump(
        settings | {"rules": rules + balanced}, sort_keys=False, default_flow_style=None, allow_unicode=True
    )
    return f"# Protects as `balanced` does, and {purpose}.\n{policy}"
