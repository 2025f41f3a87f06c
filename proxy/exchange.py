"""The record of one exchange. Metrics, the audit log and reports all read this, and it holds no text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from evenhand.detectors.finding import Finding
from evenhand.policies.rules import Action, Decision, Stage

UncheckedReason = Literal["deadline", "overloaded", "detector_error", "route", "media", "unreadable", "interrupted"]
Outcome = Literal["completed", "blocked", "rejected", "upstream_error", "disconnected", "passed_through"]


@dataclass(frozen=True, slots=True)
class Check:
    """One decision: on a prompt, or on one choice of one answer."""

    stage: Stage
    decision: Decision
    action: Action  # What was done, which is not `decision.action` where a rewrite was impossible.
    scores: Mapping[str, float]  # The highest for each label, whether or not it was a finding.
    unchecked: tuple[UncheckedReason, ...]
    seconds: float
    choice: int
    attempt: int

    @property
    def result(self) -> Literal["flagged", "unchecked", "clean"]:
        if any(finding.confident for finding in self.decision.findings):
            return "flagged"
        return "unchecked" if self.unchecked else "clean"

    @property
    def cause(self) -> Finding | None:
        """The strongest finding behind the strictest rule."""
        rules = [rule for rule in self.decision.rules if rule.action is self.decision.action]
        matched = (finding for finding in self.decision.findings if any(rule.matches(finding) for rule in rules))
        return max(matched, key=lambda finding: finding.score, default=None)


@dataclass(frozen=True, slots=True)
class Exchange:
    id: str
    route: str
    model: str
    status: int
    outcome: Outcome
    checks: tuple[Check, ...]
    policy: str
    models: tuple[str, ...]
