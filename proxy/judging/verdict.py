"""A verdict is clean, flagged or unchecked with a reason. Clean must be earned: every part was read."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from evenhand.detectors.finding import Finding
from evenhand.detectors.reading.turn import Unchecked
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Stage, decide

# A busy detector is not a broken one, so `on_error` does not cover "overloaded".
_FAILURES = frozenset({"deadline", "detector_error"})


@dataclass(frozen=True, slots=True)
class Verdict:
    flagged: bool = False  # The policy would act.
    action: Action = "allow"
    score: float = 0.0  # The highest score, even below the threshold; 0 if nothing was worth scoring.
    findings: tuple[Finding, ...] = ()  # Those that were confident, or that a rule matched.
    rules: tuple[str, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()  # Why some of the turn was not read.
    weaker: tuple[Finding, ...] = ()
    cause: Finding | None = None  # The strongest finding behind the strictest rule.
    fallback: Action = "allow"  # What applies where a rewrite is not possible.
    shadowed: tuple[tuple[str, Action], ...] = ()  # Shadow rules that matched, and what each would do.

    @property
    def clean(self) -> bool:
        return not (self.flagged or self.unchecked or any(finding.confident for finding in self.findings))

    def as_json(self) -> dict[str, Any]:
        shown = {name: getattr(self, name) for name in ("flagged", "action", "score", "rules", "unchecked", "clean")}
        return {**shown, "findings": [asdict(finding) for finding in self.findings]}


CLEAN = Verdict()


def fails_closed(policy: Policy, unchecked: Collection[Unchecked]) -> bool:
    return policy.file.on_error == "block" and not _FAILURES.isdisjoint(unchecked)


def verdict_on(findings: Sequence[Finding], unchecked: Collection[Unchecked], stage: Stage, policy: Policy) -> Verdict:
    if not (findings or unchecked):
        return CLEAN
    decision = decide(policy.rules[stage], findings)
    is_stopped = fails_closed(policy, unchecked)
    action: Action = "block" if is_stopped else decision.action
    standing = set(decision.findings)
    return Verdict(
        flagged=action != "allow",
        action=action,
        score=max([finding.score for finding in findings], default=0.0),
        findings=decision.findings,
        rules=tuple([rule.name for rule in decision.rules]),
        unchecked=tuple(sorted(unchecked)),
        weaker=tuple([finding for finding in findings if finding not in standing]),
        cause=decision.cause,
        fallback="block" if is_stopped else decision.fallback,
        shadowed=tuple([(rule.name, rule.action) for rule in decision.shadowed]),
    )
