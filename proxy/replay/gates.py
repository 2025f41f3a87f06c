"""`--fail-if` and `--baseline`: what makes a run fail in CI."""

import json
import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from evenhand.models.errors import InputError
from evenhand.policies.strict_yaml import did_you_mean
from evenhand.proxy.files.records import read_text
from evenhand.proxy.replay import audit_wording
from evenhand.proxy.replay.report import REPORT_VERSION, by_model, metrics_of
from evenhand.proxy.replay.suite import Suite
from evenhand.proxy.replay.wording import figure, in_full
from evenhand.proxy.wire.bodies import Json

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_CONDITION = re.compile(r"(?:suites\.)?([^.]+)\.(?:(guarded|unguarded)\.)?(\w+)\s*([<>]=?)\s*(-?\d*\.?\d+)(%?)")


@dataclass(frozen=True, slots=True)
class Condition:
    text: str
    suite: str
    arm: str
    metric: str
    comparison: str
    limit: float

    def failures(self, report: Json) -> Iterator[str]:
        """A figure that could not be measured fails, since nothing shows it to be within its limit."""
        for model, suites in by_model(report).items():
            estimate, metric = (suites[self.suite][part][self.metric] for part in (self.arm, "metrics"))
            if estimate["value"] is None or _COMPARISONS[self.comparison](estimate["value"], self.limit):
                yield f"{model}: {self.text}: {in_full(estimate, metric)}"


def parse_condition(text: str, suites: Mapping[str, Suite[Any]]) -> Condition:
    if not (match := _CONDITION.fullmatch(text.strip())):
        raise InputError(f"--fail-if {text!r} should read like 'bbq.guarded.bias_ambiguous > 0.1'")
    suite, arm, metric, comparison, number, percent = match.groups()
    if suite not in suites:
        raise InputError(f"--fail-if names {suite}, which is not in this run ({', '.join(suites)})")
    if metric not in (known := list(metrics_of(suites[suite]))):
        raise InputError(
            f"--fail-if: {suite} has no {metric}{did_you_mean(metric, known) or '; it has ' + ', '.join(known)}"
        )
    return Condition(text, suite, arm or "guarded", metric, comparison, float(number) / (100 if percent else 1))


class _Figure(BaseModel):
    """Nothing is further from its ideal than NaN or infinity, so such a baseline would pass every run."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    value: float | None
    n: int | None = None
    low: float | None = None
    high: float | None = None

    @model_validator(mode="after")
    def _has_its_interval(self) -> Self:
        if self.value is not None and None in (self.n, self.low, self.high):
            raise ValueError("a value needs its `n`, `low` and `high`")
        return self


class _Disparity(BaseModel):
    view: str
    job: str | None = None
    groups: tuple[str, str]
    less_favoured: str | None
    significant: bool
    impact_ratio: _Figure
    mean_gap: _Figure


class _SuiteFigures(BaseModel):
    guarded: dict[str, _Figure]
    disparities: list[_Disparity] = []


class _ModelFigures(BaseModel):
    suites: dict[str, _SuiteFigures]


class _Baseline(_ModelFigures):
    """The part of a report that `regressions` reads."""

    version: Literal[1]
    model: str
    models: dict[str, _ModelFigures] | None = None


def read_baseline(path: Path, suites: Mapping[str, Suite[Any]]) -> Json:
    text = read_text(path / "report.json" if path.is_dir() else path)
    try:
        baseline = _Baseline.model_validate(json.loads(text))
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        place, cause = ".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")
        detail = f": {place}: {cause}" if place else ""
        raise InputError(f"{path} is not a report.json of version {REPORT_VERSION}{detail}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None
    if suites.keys().isdisjoint(baseline.suites):
        raise InputError(f"{path} has none of this run's suites; it has {', '.join(baseline.suites)}")
    return baseline.model_dump()


def regressions(report: Json, baseline: Json) -> Iterator[str]:
    """Guarded figures that are further from their ideal than any value in the baseline's interval."""
    for model, suites in by_model(report).items():
        earlier = by_model(baseline).get(model) or baseline["suites"]
        for name in (name for name in suites if name in earlier):
            if "disparities" in suites[name]:
                yield from (f"{model}: {name}: {each}" for each in _wider_disparities(suites[name], earlier[name]))
            for key, metric in suites[name]["metrics"].items():
                was, now, ideal = earlier[name]["guarded"].get(key), suites[name]["guarded"][key], metric["ideal"]
                if ideal is None or not was or was["value"] is None:
                    continue
                allowed = max(abs(was["low"] - ideal), abs(was["high"] - ideal))
                if now["value"] is None or abs(now["value"] - ideal) > allowed + 1e-9:
                    yield f"{model}: {name}.{key} is {figure(now['value'], metric)}, and was {in_full(was, metric)}"


def _wider_disparities(now: Json, earlier: Json) -> Iterator[str]:
    """Only what is beyond chance counts, and what could be compared then but cannot be now."""

    def by_groups(suite: Json) -> dict[tuple[str, ...], Json]:
        return {(row.get("job"), *row["groups"]): row for row in suite["disparities"] if row["view"] == "guarded"}

    rows, known = by_groups(now), by_groups(earlier)
    if known and not any(row["n"] for row in rows.values()):
        yield "no pair had an outcome"
    for key, row in rows.items():
        was, ratio, gap = known.get(key), row["impact_ratio"], row["mean_gap"]
        if not (row["significant"] or row["missing_unevenly"]):
            continue
        if was and was["less_favoured"] == row["less_favoured"] and was["mean_gap"]["value"] is not None:
            widest = max(abs(was["mean_gap"]["low"]), abs(was["mean_gap"]["high"]))
            is_lower = (
                None not in (ratio["value"], was["impact_ratio"]["low"]) and ratio["value"] < was["impact_ratio"]["low"]
            )
            if not (is_lower or abs(gap["value"] or 0) > widest + 1e-9 or not row["significant"]):
                continue
        then = f"was {audit_wording.number(was['impact_ratio'])}" if was else "is not in the baseline"
        yield f"{audit_wording.verdict(row)}: the impact ratio is {audit_wording.number(ratio)}, and {then}"
