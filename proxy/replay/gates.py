"""`--fail-if`: a run fails if a figure passes a limit."""

import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from evenhand.models.errors import InputError
from evenhand.policies.strict_yaml import did_you_mean
from evenhand.proxy.replay.report import by_model, metrics_of
from evenhand.proxy.replay.suite import Suite
from evenhand.proxy.replay.wording import in_full
from evenhand.proxy.stats.disparity import fewest_to_accuse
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

    def require_evidence(self, report: Json) -> None:
        """Or one readable reply would pass the gate for the rest, or an audit that could not fail would."""
        for model, suites in by_model(report).items():
            unread, cases = suites[self.suite]["counts"][self.arm]["unparsed"], suites[self.suite]["cases"]
            if 2 * unread > cases:
                raise InputError(
                    f"{unread} of {cases} cases of {self.suite} were unreadable for {model}, so no gate passes"
                )
            if self.metric == "disparities":
                rows = suites[self.suite]["disparities"]
                if (pairs := max(row["n"] for row in rows)) < (needed := fewest_to_accuse(len(rows))):
                    raise InputError(
                        f"{pairs} pairs of {self.suite} could show no disparity: it takes {needed} or more"
                    )
                if all(row["impact_ratio"]["value"] is None for row in rows):
                    raise InputError(
                        f"{model} favoured nobody in {self.suite}, so no gate passes: check --favourable and the prompt"
                    )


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
