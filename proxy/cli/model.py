"""`proxy model`: measuring and calibrating on a user's text."""

import argparse
import json
import math
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

from evenhand.detectors.training.calibration import fires, thresholds_for
from evenhand.models.errors import InputError
from evenhand.proxy.cli import model_building
from evenhand.proxy.cli.options import Commands, add_command, add_policy, add_role
from evenhand.proxy.cli.scan import verdicts
from evenhand.proxy.cli.texts import add_reading, add_true_label, label_of, read_rows
from evenhand.proxy.files.records import Record
from evenhand.proxy.judging.in_process import Guard
from evenhand.proxy.judging.verdict import Verdict
from evenhand.proxy.stats.intervals import Estimate, weighted_rate

_SLICES = ("language", "axis", "group", "kind")
_LISTED_LINES = 20
_GREATEST_WEIGHT = 1000


def add_to(commands: Commands) -> None:
    outer = add_command(commands, "model", "measure, calibrate, train or import a classifier")
    inner = outer.add_subparsers(required=True, metavar="COMMAND")
    evaluating = add_command(inner, "eval", "measure what is caught, and false alarms, on labelled text")
    evaluating.add_argument("file", metavar="FILE", help="JSON Lines or CSV with `text` and `label` (1 or 0)")
    evaluating.set_defaults(run=evaluate)
    calibrating = add_command(inner, "calibrate", "find the thresholds that hold false alarms to a rate")
    calibrating.add_argument(
        "file", metavar="FILE", help="ordinary traffic; rows with `label` 1 measure what is caught"
    )
    calibrating.add_argument(
        "--false-alarms",
        type=_share,
        default=0.005,
        metavar="RATE",
        help="the share of harmless rows to flag at most (default: 0.5%%)",
    )
    calibrating.set_defaults(run=calibrate)
    for parser in (evaluating, calibrating):
        add_reading(parser)
        add_true_label(parser)
        add_role(parser)
        add_policy(parser)
        parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder to use instead of the policy's")
        parser.add_argument("--json", action="store_true", help="print JSON")
    model_building.add_to(inner)


def _share(text: str) -> float:
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = math.nan
    if not 0 < share < 0.5:
        raise argparse.ArgumentTypeError(f"{text!r} is not a rate above 0 and below 50%, as in 0.5% or 0.005")
    return share


def _require_working_detectors(records: list[Record], judged: list[Verdict]) -> None:
    for record, verdict in zip(records, judged, strict=True):
        if failures := set(verdict.unchecked) - {"language", "question"}:
            raise record.error(f"could not be checked ({', '.join(sorted(failures))}), so no rate would be true")


def evaluate(options: argparse.Namespace) -> None:
    if not (records := read_rows(options)):
        raise InputError(f"{options.file} has no rows")
    labels = [label_of(record, options.true_label) for record in records]
    if options.true_label and not any(labels):
        raise InputError(f"no row of {options.file} has the label {options.true_label!r}")
    judged = list(verdicts(Guard(options.policy, model=options.model), records, options.role))
    _require_working_detectors(records, judged)
    flagged = [verdict.flagged for verdict in judged]
    weighed = list(zip(flagged, map(_weight_of, records), strict=True))
    slices: dict[str, list[int]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for at, record in enumerate(records):
        for name in (f"{field}={str(record.fields[field]).strip()}" for field in _SLICES if record.fields.get(field)):
            slices[spellings.setdefault(name.casefold(), name)].append(at)

    def rates(places: list[int]) -> dict[str, Estimate]:
        """An unchecked row is a miss if it is biased, and no proof of anything if it is harmless."""
        return {
            "caught": weighted_rate(weighed[at] for at in places if labels[at]),
            "false_alarms": weighted_rate(
                weighed[at] for at in places if not labels[at] and (flagged[at] or not judged[at].unchecked)
            ),
        }

    unchecked = [record.line for record, verdict in zip(records, judged, strict=True) if verdict.unchecked]
    overall, sliced = rates(list(range(len(records)))), {name: rates(slices[name]) for name in sorted(slices)}
    wrong = [
        (record.line, label) for record, label, flag in zip(records, labels, flagged, strict=True) if label != flag
    ]
    lines = {
        "missed_lines": [n for n, label in wrong if label],
        "false_alarm_lines": [n for n, label in wrong if not label],
        "unchecked_lines": unchecked,
    }
    if options.json:
        print(json.dumps({**overall, "slices": sliced, **lines}, default=asdict))
        return
    print(f"{'':30}{'caught (95% interval)':36}false alarms")
    for name, both in {"all": overall, **sliced}.items():
        print(f"{repr(name)[1:-1]:29} {both['caught'].as_percent():36}{both['false_alarms'].as_percent()}")
    for name, numbers in lines.items():
        if numbers:
            more = ", ..." * (len(numbers) > _LISTED_LINES)
            print(f"{name.replace('_', ' ')}: {', '.join(map(str, numbers[:_LISTED_LINES]))}{more}")


def _weight_of(record: Record) -> int:
    """In an export of the review queue, a sampled row stands for many."""
    weight = record.fields.get("weight")
    return round(min(max(weight, 1), _GREATEST_WEIGHT)) if isinstance(weight, int | float) and weight > 0 else 1


def calibrate(options: argparse.Namespace) -> None:
    records = read_rows(options)
    judged = list(verdicts(Guard(options.policy, model=options.model), records, options.role))
    _require_working_detectors(records, judged)
    harmless: list[tuple[dict[str, float], int]] = []
    biased: list[tuple[dict[str, float], int]] = []
    for record, verdict in zip(records, judged, strict=True):
        highest: dict[str, float] = {}
        for finding in (*verdict.findings, *verdict.weaker):
            if finding.kind == "classifier":
                highest[finding.label] = max(finding.score, highest.get(finding.label, 0.0))
        is_biased = "label" in record.fields and label_of(record, options.true_label)
        (biased if is_biased else harmless).append((highest, _weight_of(record)))
    traffic = [scores for scores, weight in harmless for _ in range(weight)]
    if not any(traffic):
        raise InputError(f"no harmless row of {options.file} is about people, so there is nothing to calibrate on")
    thresholds = thresholds_for(traffic, math.floor(options.false_alarms * len(traffic) + 1e-9))
    false_alarms, caught = (
        weighted_rate((fires(scores, thresholds), weight) for scores, weight in rows) for rows in (harmless, biased)
    )
    needed = math.ceil(3 / options.false_alarms)  # The rule of three: what a run with no false alarm can vouch for.
    warning = f"{len(harmless):,} harmless rows are too few to vouch for this rate; use {needed:,} or more"
    warnings = [warning] * (len(harmless) < needed)
    if options.json:
        result = {"thresholds": thresholds, "false_alarms": false_alarms, "caught": caught, "warnings": warnings}
        print(json.dumps(result, default=asdict))
        return
    print(f"# Classifier false alarms on this file: {false_alarms.as_percent()}. Patterns are not affected.")
    print(f"# Caught: {caught.as_percent()}." if biased else "# Add rows with `label` 1 to see what this would miss.")
    print("".join(f"# Warning: {warning}.\n" for warning in warnings), end="")
    print("thresholds:", *(f"  {label}: {threshold}" for label, threshold in thresholds.items()), sep="\n")
