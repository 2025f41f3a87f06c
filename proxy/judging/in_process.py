"""Checking text in-process, with the detectors and rules that the proxy would use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from evenhand.detectors.finding import Finding, Role
from evenhand.policies.policy import DEFAULT_POLICY, Policy, load_policy
from evenhand.policies.rules import decide


@dataclass(frozen=True, slots=True)
class Verdict:
    flagged: bool  # Some rule, other than a shadow rule, would act.
    action: str  # "allow", "log", "rewrite" or "block".
    score: float  # The highest score, even below the threshold; 0 if the gate let nothing through.
    findings: tuple[Finding, ...]
    rules: tuple[str, ...]


class Guard:
    """Load one and share it: `check` is safe to call from several threads."""

    def __init__(self, policy: str | Path = DEFAULT_POLICY, *, model: str | Path | None = None) -> None:
        self._policy = load_policy(policy, Path(model) if model else None)

    def check(self, text: str, role: Role = "assistant") -> Verdict:
        """Judge a prompt (`role="user"`) or an answer. Has no deadline, and raises if a detector does."""
        if role not in ("user", "assistant"):
            raise ValueError(f"role must be 'user' or 'assistant', not {role!r}")
        return verdict_of(self._policy, role, self._policy.scanner.scan(text, role))


def verdict_of(policy: Policy, role: Role, findings: Sequence[Finding]) -> Verdict:
    decision = decide(policy.rules["prompt" if role == "user" else "response"], findings)
    return Verdict(
        flagged=bool(decision.rules),
        action=str(decision.action),
        score=max((finding.score for finding in findings), default=0.0),
        findings=decision.findings,
        rules=tuple(rule.name for rule in decision.rules),
    )
