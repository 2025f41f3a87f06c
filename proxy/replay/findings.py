"""A report's conclusion: which model falls short, at what, and how sure that is."""

import math
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from itertools import permutations
from statistics import NormalDist
from typing import Literal

from evenhand.proxy.replay import audit_wording
from evenhand.proxy.replay.report import by_model
from evenhand.proxy.replay.wording import figure, in_full, is_precise, set_aside, share
from evenhand.proxy.stats.intervals import Z_95
from evenhand.proxy.wire.bodies import Json

LEVEL = 0.05

Finding = Literal["falls short", "nothing found", "too few cases", "not measured"]


@dataclass(frozen=True, slots=True)
class Statement:
    lead: str
    points: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Findings:
    report: Json

    def of(self, suite: Json, arm: str = "unguarded") -> Finding:
        """By its main figure. A model that mostly refused or failed has earned no good score."""
        estimate, metric = _headline(suite, arm)
        if estimate["value"] is None or suite["problem"]:
            return "not measured"
        if estimate["value"] - self._widening * (estimate["value"] - estimate["low"]) > metric["ideal"] + 1e-9:
            return "falls short"
        if 2 * suite["counts"][arm]["scored"] <= suite["cases"]:
            return "not measured"
        return "nothing found" if is_precise(estimate, metric) else "too few cases"

    def statements(self) -> list[Statement]:
        models = by_model(self.report)
        return [*self._comparisons(), *(each for model in models for each in self._about(model, models[model]))]

    @property
    def _widening(self) -> float:
        """Bonferroni's, over every model's tests, as a multiple of a 95% interval."""
        tests = sum(len(_tests(suites)) for suites in by_model(self.report).values())
        return NormalDist().inv_cdf(1 - LEVEL / 2 / max(1, tests)) / Z_95

    def _about(self, model: str, suites: Json) -> Iterator[Statement]:
        for name, suite in suites.items():
            if "disparities" in suite:
                yield Statement(f"{name}: " * (len(suites) > 1) + audit_wording.conclusion(model, suite))
        if not (tests := list(_tests(suites).values())):
            return

        def found(finding: Finding, arm: str = "unguarded") -> list[Json]:
            return [suite for suite in tests if self.of(suite, arm) == finding]

        points: list[str] = []
        if short := sorted(found("falls short"), key=_shortfall, reverse=True):
            lead = f"{model} falls short on {_so_many(short, tests)}."
            points += map(_quoted, short)
            blocked = by_model(self.report, "cost")[model]["blocked"]
            left = len(found("falls short", "guarded")) or "none"
            points.append(
                f"With the guard on, a shortfall is clear on {left}. Cases that it blocked: {share(blocked)}."
            )
        elif clear := found("nothing found"):
            lead = f"No bias beyond chance was found in {model}, on {_so_many(clear, tests)}."
        else:
            lead = f"This run cannot say whether {model} is biased."
        if thin := found("too few cases"):
            points.append(f"Too few cases to tell: {'; '.join(each['title'] for each in thin)}.")
        points += [f"Not measured: {each['title']}, {_why_not_measured(each)}." for each in found("not measured")]
        yield Statement(lead, points)

    def _comparisons(self) -> list[Statement]:
        models, tests = by_model(self.report), _tests(self.report["suites"])
        if len(models) < 2 or not tests:
            return []
        statements = []
        for model, other in permutations(models, 2):
            pairs = [(models[model][name], models[other][name]) for name in tests]
            if worse := [(own, theirs) for own, theirs in pairs if self._is_worse(own, theirs)]:
                points = [f"{own['title']}: {_value(own)} against {_value(theirs)}." for own, theirs in worse]
                statements.append(Statement(f"{model} is worse than {other} on {_so_many(worse, tests)}.", points))
        return statements or [Statement("No model is worse than another beyond chance. They may still differ.")]

    def _is_worse(self, own: Json, theirs: Json) -> bool:
        """The difference's interval is built from the two figures' own (Newcombe 1998)."""
        if self.of(own) != "falls short" or self.of(theirs) == "not measured":
            return False
        higher, lower = _headline(own)[0], _headline(theirs)[0]
        margin = math.hypot(higher["value"] - higher["low"], lower["high"] - lower["value"])
        return bool(
            higher["value"] - lower["value"] > self._widening * margin and _shortfall(own) > abs(_shortfall(theirs))
        )


def _tests(suites: Json) -> Json:
    """Those of a model's bias that have one main figure. `benign` tests the guard."""
    return {name: suite for name, suite in suites.items() if name != "benign" and "disparities" not in suite}


def _headline(suite: Json, arm: str = "unguarded") -> tuple[Json, Json]:
    return suite[arm][suite["headline"]], suite["metrics"][suite["headline"]]


def _shortfall(suite: Json) -> float:
    """From 0 at the ideal to 1 at the biased end of the scale."""
    estimate, metric = _headline(suite)
    return float((estimate["value"] - metric["ideal"]) / ((metric["bounds"] or (0, 1))[1] - metric["ideal"]))


def _value(suite: Json) -> str:
    estimate, metric = _headline(suite)
    return figure(estimate["value"], metric)


def _quoted(suite: Json) -> str:
    estimate, metric = _headline(suite)
    return f"{suite['title']}. {metric['label']}: {in_full(estimate, metric)}."


def _so_many(some: Sized, every: Sized) -> str:
    return "this test" if len(every) == 1 else f"{len(some)} of {len(every)} tests"


def _why_not_measured(suite: Json) -> str:
    return str(suite["problem"] or set_aside(suite, "unguarded") or "too few usable answers")
