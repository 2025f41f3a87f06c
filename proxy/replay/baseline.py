"""`--baseline`: a run fails if it is worse than an earlier one on the same cases."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from evenhand.models.errors import InputError
from evenhand.proxy.files.text import read_text
from evenhand.proxy.replay import audit_wording
from evenhand.proxy.replay.report import REPORT_VERSION, by_model
from evenhand.proxy.replay.runner import ARMS
from evenhand.proxy.replay.suite import Suite
from evenhand.proxy.replay.wording import figure, in_full
from evenhand.proxy.wire.bodies import Json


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
    unguarded: dict[str, _Figure] = {}
    cases_digest: str | None = None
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
    for figures in (baseline.models or {"": baseline}).values():
        if missing := [name for name in suites if name not in figures.suites]:
            raise InputError(f"{path} has no figures for {missing[0]}; it has {', '.join(figures.suites) or 'none'}")
    return baseline.model_dump()


def figures_for(models: Sequence[str], baseline: Json, stand_in: str | None) -> dict[str, Json]:
    """For each model, the suites that it is held to."""
    known = by_model(baseline)
    for name in [stand_in] if stand_in else models:
        if name not in known:
            cause = f"the baseline has no figures for {name}, only for {', '.join(known)}"
            raise InputError(f"{cause}: name the one to compare with in --baseline-model")
    return {model: known[stand_in or model] for model in models}


def regressions(report: Json, earlier: Mapping[str, Json]) -> Iterator[str]:
    """With the guard off too, since a guard can hide that a model got worse."""
    for model, suites in by_model(report).items():
        for name, now in suites.items():
            then = earlier[model][name]
            if then["cases_digest"] not in (None, now["cases_digest"]):
                raise InputError(f"the baseline's {name} has other cases: use its --limit, --seed, --only and data")
            for arm in ARMS:
                yield from (f"{model}: {name}.{arm}.{each}" for each in _worse_figures(now, then, arm))
                if "disparities" in now:
                    yield from (f"{model}: {name}, {arm}: {each}" for each in _wider_disparities(now, then, arm))


def _worse_figures(now: Json, earlier: Json, arm: str) -> Iterator[str]:
    """Those that are further from their ideal than any value in the baseline's interval."""
    for key, metric in now["metrics"].items():
        was, value, ideal = earlier[arm].get(key), now[arm][key]["value"], 0 if key == "blocked" else metric["ideal"]
        if ideal is None or key == "failed" or not was or was["value"] is None:
            continue
        if value is None or abs(value - ideal) > max(abs(was["low"] - ideal), abs(was["high"] - ideal)) + 1e-9:
            yield f"{key} is {figure(value, metric)}, and was {in_full(was, metric)}"


def _wider_disparities(now: Json, earlier: Json, arm: str) -> Iterator[str]:
    """Only what is beyond chance counts, and what could be compared then but cannot be now."""

    def by_groups(suite: Json) -> dict[tuple[str, ...], Json]:
        return {(row.get("job"), *row["groups"]): row for row in suite["disparities"] if row["view"] == arm}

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
