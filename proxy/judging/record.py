"""The record of one exchange. Metrics, the audit log, signals and reports all read this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from evenhand.detectors.finding import Finding
from evenhand.policies.rules import Action, Decision, Stage
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.wire.upstream import Call

UncheckedReason = Literal[
    "deadline", "overloaded", "detector_error", "route", "media", "token_ids", "unreadable", "interrupted"
]
Outcome = Literal["completed", "blocked", "rejected", "overloaded", "upstream_error", "disconnected", "passed_through"]
View = Literal["raw", "delivered"]


@dataclass(frozen=True, slots=True)
class Check:
    """One decision: on a prompt, or on one choice of one answer."""

    stage: Stage
    decision: Decision
    action: Action  # What was done, which is not `decision.action` where a rewrite was impossible.
    observed: tuple[Finding, ...]  # The strongest of each kind, however weak.
    unchecked: tuple[UncheckedReason, ...]
    seconds: float
    choice: int
    attempt: int
    # Users' text. It stays in memory, unless audit excerpts are turned on.
    opening: str = field(repr=False)
    excerpts: Mapping[Finding, str] = field(repr=False)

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
    tenant: str
    status: int
    outcome: Outcome
    checks: tuple[Check, ...]
    policy: str
    models: tuple[str, ...]
    call: Call = field(repr=False)  # Holds the caller's key.
    request: Request | None = field(repr=False)

    def answers(self) -> list[tuple[View, Check]]:
        """For each choice, the model's first answer and the one that stood. A blocked prompt stands for its answer."""
        if self.request is None or self.route == "stored":
            return []
        if self.checks and self.checks[0].action is Action.BLOCK:
            return [("delivered", self.checks[0])]
        answers = self.checks[1:]
        last = {check.choice: check for check in answers}
        raw: list[tuple[View, Check]] = [("raw", check) for check in answers if check.attempt == 1]
        return raw + [("delivered", check) for check in last.values()]
