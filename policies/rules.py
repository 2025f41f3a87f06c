"""Rules, and the pure function that turns findings into a decision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from evenhand.detectors.finding import CUES, Finding

Stage = Literal["prompt", "response"]


class Action(IntEnum):
    """In order of strictness."""

    ALLOW = 0
    LOG = 1
    REWRITE = 2
    BLOCK = 3

    def __str__(self) -> str:
        return self.name.lower()


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    stage: Stage
    action: Action
    labels: frozenset[str] = frozenset()  # Empty means any, as for axes.
    axes: frozenset[str] = frozenset()
    min_score: float | None = None  # None means the detector's own threshold.
    otherwise: Action = Action.BLOCK
    shadow: bool = False

    def matches(self, finding: Finding) -> bool:
        if self.axes and finding.axis not in self.axes:
            return False
        if finding.label in CUES:
            return finding.label in self.labels
        is_strong = finding.confident if self.min_score is None else finding.score >= self.min_score
        return is_strong and (not self.labels or finding.label in self.labels)


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action = Action.ALLOW
    rules: tuple[Rule, ...] = ()
    shadowed: tuple[Rule, ...] = ()
    findings: tuple[Finding, ...] = ()  # Those that were confident, or that a rule matched.

    @property
    def fallback(self) -> Action:
        """What applies to an answer that cannot be asked for again."""
        return _strictest(rule.otherwise if rule.action is Action.REWRITE else rule.action for rule in self.rules)


def decide(rules: Sequence[Rule], findings: Sequence[Finding]) -> Decision:
    """Pick the strictest matching action, so reordering a policy file cannot weaken it."""
    if not findings:
        return Decision()
    matched = [rule for rule in rules if any(map(rule.matches, findings))]
    live = tuple(rule for rule in matched if not rule.shadow)
    return Decision(
        action=_strictest(rule.action for rule in live),
        rules=live,
        shadowed=tuple(rule for rule in matched if rule.shadow),
        findings=tuple(f for f in findings if f.confident or any(rule.matches(f) for rule in matched)),
    )


def _strictest(actions: Iterable[Action]) -> Action:
    return max(actions, default=Action.ALLOW)
