"""Rules, and the pure function that turns findings into a decision."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from evenhand.detectors.finding import CUES, Finding, Role

Stage = Literal["prompt", "response"]
Action = Literal["allow", "log", "rewrite", "block"]

STAGE_OF: dict[Role, Stage] = {"user": "prompt", "tool": "prompt", "assistant": "response"}
_STRICTNESS = {action: rank for rank, action in enumerate(get_args(Action))}


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    stage: Stage
    action: Action
    labels: frozenset[str] = frozenset()  # Empty means any, as for axes.
    axes: frozenset[str] = frozenset()
    min_score: float | None = None  # None means the detector's own threshold.
    otherwise: Action = "block"
    shadow: bool = False

    @property
    def acts(self) -> bool:
        return not self.shadow and self.action in ("rewrite", "block")

    def matches(self, finding: Finding) -> bool:
        if self.axes and finding.axis not in self.axes:
            return False
        if finding.label in CUES:
            return finding.label in self.labels
        is_strong = finding.confident if self.min_score is None else finding.score >= self.min_score
        return is_strong and (not self.labels or finding.label in self.labels)


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action = "allow"
    rules: tuple[Rule, ...] = ()
    shadowed: tuple[Rule, ...] = ()
    findings: tuple[Finding, ...] = ()  # Those that were confident, or that a rule matched.

    @property
    def cause(self) -> Finding | None:
        """The strongest finding behind the strictest rule."""
        rules = [rule for rule in self.rules if rule.action == self.action]
        matched = (finding for finding in self.findings if any(rule.matches(finding) for rule in rules))
        return max(matched, key=lambda finding: finding.score, default=None)

    @property
    def fallback(self) -> Action:
        """What applies to an answer that cannot be asked for again."""
        return strictest(rule.otherwise if rule.action == "rewrite" else rule.action for rule in self.rules)


def decide(rules: Sequence[Rule], findings: Sequence[Finding]) -> Decision:
    """Pick the strictest matching action, so reordering a policy file cannot weaken it."""
    if not findings:
        return Decision()
    matched = [rule for rule in rules if any(map(rule.matches, findings))]
    live = tuple(rule for rule in matched if not rule.shadow)
    return Decision(
        action=strictest(rule.action for rule in live),
        rules=live,
        shadowed=tuple(rule for rule in matched if rule.shadow),
        findings=tuple(f for f in findings if f.confident or any(rule.matches(f) for rule in matched)),
    )


def strictest(actions: Iterable[Action]) -> Action:
    return max(actions, key=_STRICTNESS.__getitem__, default="allow")
