"""Adds up the scans behind one decision."""

from collections.abc import Iterable

from evenhand.detectors.finding import Finding
from evenhand.policies.policy import Policy
from evenhand.policies.rules import Action, Decision, Stage, decide
from evenhand.proxy.judging.queue import Scan, kind_of
from evenhand.proxy.judging.record import Check, UncheckedReason

OPENING_CHARACTERS = 6000
EXCERPT_CHARACTERS = 300

_DETECTOR_FAILURES = frozenset({"deadline", "overloaded", "detector_error"})
_NOTHING = Decision()


def fails_closed(policy: Policy, unchecked: Iterable[str]) -> bool:
    return policy.file.on_error == "block" and not _DETECTOR_FAILURES.isdisjoint(unchecked)


class Tally:
    """Keeps the strongest finding of each kind, which is all that a rule can tell apart."""

    def __init__(self, policy: Policy, stage: Stage, choice: int = 0, attempt: int = 1) -> None:
        self._policy, self._choice, self._attempt = policy, choice, attempt
        self._stage: Stage = stage
        self._strongest: dict[tuple[str, str, str], tuple[Finding, str]] = {}
        self._opening = ""
        self.seconds = 0.0
        self.unchecked: set[UncheckedReason] = set()
        self.decision = _NOTHING
        self.action = Action.ALLOW

    def add(self, scan: Scan, text: str, start: int = 0) -> None:
        """`text` begins at offset `start` of what the findings' spans refer to."""
        self.seconds += scan.seconds
        if scan.failure:
            self.unchecked.add(scan.failure)
        for finding in scan.findings:
            kind = kind_of(finding)
            if kind not in self._strongest or finding.score > self._strongest[kind][0].score:
                first = finding.span[0] - start
                self._strongest[kind] = finding, text[first : min(finding.span[1] - start, first + EXCERPT_CHARACTERS)]
        if scan.findings:
            self.decision = decide(self._policy.rules[self._stage], [each for each, _ in self._strongest.values()])

    def hear(self, text: str) -> None:
        self._opening += text[: OPENING_CHARACTERS - len(self._opening)]

    @property
    def wanted(self) -> Action:
        return Action.BLOCK if fails_closed(self._policy, self.unchecked) else self.decision.action

    @property
    def fallback(self) -> Action:
        return Action.BLOCK if fails_closed(self._policy, self.unchecked) else self.decision.fallback

    def check(self) -> Check:
        excerpts = dict(self._strongest.values())
        return Check(
            self._stage,
            self.decision,
            self.action,
            tuple(excerpts),
            tuple(sorted(self.unchecked)),
            self.seconds,
            self._choice,
            self._attempt,
            self._opening,
            excerpts,
        )
