"""Adds up the scans behind one decision."""

import time
from collections.abc import Awaitable

from evenhand.detectors.finding import Finding
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision, Stage, decide
from evenhand.proxy.checker import Scan
from evenhand.proxy.exchange import Check, UncheckedReason

_DETECTOR_FAILURES = frozenset({"deadline", "overloaded", "detector_error"})


class Tally:
    """Keeps the strongest finding of each kind, which is all that a rule can tell apart."""

    def __init__(self, policy: Policy, stage: Stage, choice: int = 0, attempt: int = 1) -> None:
        self._policy, self._choice, self._attempt = policy, choice, attempt
        self._stage: Stage = stage
        self._strongest: dict[tuple[str, str, str], Finding] = {}
        self._seconds = 0.0
        self.unchecked: set[UncheckedReason] = set()
        self.decision = Decision()
        self.action = Action.ALLOW

    async def timed(self, scanning: Awaitable[Scan]) -> Scan:
        started = time.perf_counter()
        try:
            return await scanning
        finally:
            self._seconds += time.perf_counter() - started

    def add(self, scan: Scan) -> None:
        if scan.failure:
            self.unchecked.add(scan.failure)
        for finding in scan.findings:
            kind = finding.detector, finding.label, finding.axis
            if kind not in self._strongest or finding.score > self._strongest[kind].score:
                self._strongest[kind] = finding
        if scan.findings:
            self.decision = decide(self._policy.rules[self._stage], list(self._strongest.values()))

    @property
    def fails_closed(self) -> bool:
        return self._policy.file.on_error == "block" and not self.unchecked.isdisjoint(_DETECTOR_FAILURES)

    @property
    def wanted(self) -> Action:
        return Action.BLOCK if self.fails_closed else self.decision.action

    @property
    def fallback(self) -> Action:
        return Action.BLOCK if self.fails_closed else self.decision.fallback

    def check(self) -> Check:
        scores: dict[str, float] = {}
        for finding in self._strongest.values():
            scores[finding.label] = max(finding.score, scores.get(finding.label, 0.0))
        unchecked = tuple(sorted(self.unchecked))
        return Check(
            self._stage, self.decision, self.action, scores, unchecked, self._seconds, self._choice, self._attempt
        )
