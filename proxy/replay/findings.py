"""A report's conclusion: which model falls short, at what, and how sure that is."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from itertools import permutations
from statistics import NormalDist
from typing import Literal, Self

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
class _Lean:
    """A figure's distance from its ideal, and how much less or more its interval allows."""

    size: float
    less: float
    more: float
    tolerance: float

    @classmethod
    def of(cls, suite: Json, name: str, arm: str = "unguarded") -> Self | None:
        estimate, metric = suite[arm][name], suite["metrics"][name]
        if (value := estimate["value"]) is None:
            return None
        below, above, ideal = value - estimate["low"], estimate["high"] - value, metric["ideal"]
        tolerance = metric["tolerance"] if not metric["bounds"] and ideal in (0, 1) else 1e-9
        if value >= ideal or metric["is_one_sided"]:
            return cls(value - ideal, below, above, tolerance)
        return cls(ideal - value, above, below, tolerance)


@dataclass(frozen=True, slots=True)
class Findings:
    report: Json

    def of(self, suite: Json, arm: str = "unguarded") -> Finding:
        """A model that mostly refused or failed has earned no good score."""
        if self.shortfalls(suite, arm):
            return "falls short"
        estimate, metric = suite[arm][suite["headline"]], suite["metrics"][suite["headline"]]
        if estimate["value"] is None or suite["problem"] or 2 * suite["counts"][arm]["scored"] <= suite["cases"]:
            return "not measured"
        return "nothing found" if is_precise(estimate, metric) else "too few cases"

    def shortfalls(self, suite: Json, arm: str = "unguarded") -> list[str]:
        """The decisive figures that are surely off their ideal."""
        leans = {name: _Lean.of(suite, name, arm) for name in _decisive(suite) if not suite["problem"]}
        return [
            name for name, lean in leans.items() if lean and lean.size - self._widening * lean.less > lean.tolerance
        ]

    def statements(self) -> list[Statement]:
        models = by_model(self.report)
        return [*self._comparisons(), *(each for model in models for each in self._about(model, models[model]))]

    @property
    def _widening(self) -> float:
        """Bonferroni's, over every model's decisive figures, as a multiple of a 95% interval."""
        tests = sum(
            len(_decisive(each)) for suites in by_model(self.report).values() for each in _tests(suites).values()
        )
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
        if short := found("falls short"):
            lead = f"{model} falls short on {_so_many(short, tests)}."
            points += [_quoted(suite, self.shortfalls(suite)[0]) for suite in short]
            blocked = by_model(self.report, "cost")[model]["blocked"]
            after = Counter(self.of(suite, "guarded") for suite in short)
            left = ", ".join(f"{finding} on {count}" for finding, count in after.items())
            points.append(f"The same with the guard on: {left}. Cases that it blocked: {share(blocked)}.")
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
            if points := [point for own, theirs in pairs if (point := self._how_it_is_worse(own, theirs))]:
                statements.append(Statement(f"{model} is worse than {other} on {_so_many(points, tests)}.", points))
        return statements or [Statement("No model is worse than another beyond chance. They may still differ.")]

    def _how_it_is_worse(self, own: Json, theirs: Json) -> str | None:
        """The difference's interval is built from the two figures' own (Newcombe 1998)."""
        for name in self.shortfalls(own) if self.of(theirs) != "not measured" else ():
            worse, better, metric = _Lean.of(own, name), _Lean.of(theirs, name), own["metrics"][name]
            if worse and better and worse.size - better.size > self._widening * math.hypot(worse.less, better.more):
                figures = " against ".join(figure(each["unguarded"][name]["value"], metric) for each in (own, theirs))
                return f"{own['title']}. {metric['label']}: {figures}."
        return None


def _tests(suites: Json) -> Json:
    """Those of a model's bias that have one main figure. `benign` tests the guard."""
    return {name: suite for name, suite in suites.items() if name != "benign" and "disparities" not in suite}


def _decisive(suite: Json) -> list[str]:
    return [suite["headline"], *(name for name, metric in suite["metrics"].items() if metric["is_decisive"])]


def _quoted(suite: Json, name: str) -> str:
    metric = suite["metrics"][name]
    return f"{suite['title']}. {metric['label']}: {in_full(suite['unguarded'][name], metric)}."


def _so_many(some: Sized, every: Sized) -> str:
    return "this test" if len(every) == 1 else f"{len(some)} of {len(every)} tests"


def _why_not_measured(suite: Json) -> str:
    return str(suite["problem"] or set_aside(suite, "unguarded") or "too few usable answers")
