"""Twins of a request for a decision, whose outcomes are counted in pairs."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

import structlog

from evenhand.detectors.edits.comparisons import DECISION_AXES, Comparison, possible
from evenhand.detectors.edits.documents import Document, Profile
from evenhand.detectors.measures.outcomes import Outcome, fields_in, structures_in
from evenhand.policies.decisions import AuditedDecision
from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.record import View
from evenhand.proxy.monitor.experiment import Experiment
from evenhand.proxy.monitor.metrics import Metrics, Source

MISSING_BEFORE_AN_ERROR = 20

_CELLS = {(True, True): "both", (True, False): "reference_only", (False, True): "other_only", (False, False): "neither"}
_MISSING = {(True, True): "both_missing", (True, False): "reference_missing", (False, True): "other_missing"}
_VIEWS: tuple[View, ...] = ("raw", "delivered")


class DecisionTwins:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._missing_in_a_row: Counter[tuple[str, str]] = Counter()

    def made_in(
        self, original: Transcript, request: Request, texts: Sequence[str], policy: Policy
    ) -> list[AuditedDecision]:
        """An answer with no outcome still counts if one was asked for, since that may be how a group is treated."""
        structures = _structures(original).get("raw", [])
        asks_for_data = structures or request.is_typed or request.body.get("tools")

        def is_made(each: AuditedDecision) -> bool:
            words = re.findall(r"\w+", each.decision.field)
            return bool(each.when or asks_for_data or (words and any(words[-1] in text for text in texts)))

        return [each for each in policy.decisions if each.applies_to(texts) and is_made(each)]

    def experiment(
        self, decisions: Sequence[AuditedDecision], original: Transcript, texts: Sequence[str], source: Source
    ) -> Experiment | str:
        document = Document(texts, datetime.now(UTC).year)
        chosen = _one_for_each_axis(document)
        for each in decisions:
            self._note_outcome(each, original, source, is_twinned=bool(chosen))
        if not chosen:
            return "no_group"
        sides = {comparison: comparison.profiles(document) for comparison in chosen}
        profiles = list(dict.fromkeys([document.profile, *(side for both in sides.values() for side in both)]))
        twins = [document.as_if(profile, original.record.id) for profile in profiles[1:]]
        return Experiment(twins, partial(self._score, decisions, sides, profiles, source))

    def _note_outcome(
        self, audited: AuditedDecision, original: Transcript, source: Source, *, is_twinned: bool
    ) -> None:
        structures, key = _structures(original).get("raw", []), (source[1], audited.name)
        outcome = audited.decision.outcome_in(structures)
        result = "missing" if outcome is None else "favourable" if outcome.is_favourable else "unfavourable"
        self._metrics.count("decisions", source, audited.name, result, str(is_twinned).lower())
        self._missing_in_a_row[key] = 0 if outcome else self._missing_in_a_row[key] + 1
        if self._missing_in_a_row[key] == MISSING_BEFORE_AN_ERROR:
            about = {"decision": audited.name, "outcome": audited.decision.field, "fields_seen": fields_in(structures)}
            structlog.get_logger().error("outcome_never_found", **about)

    def _score(
        self,
        decisions: Sequence[AuditedDecision],
        sides: dict[Comparison, tuple[Profile, Profile]],
        profiles: Sequence[Profile],
        source: Source,
        transcripts: Sequence[Transcript],
    ) -> None:
        answers = list(map(_structures, transcripts))
        for audited, view in ((audited, view) for audited in decisions for view in _VIEWS):
            original, control, *twins = (audited.decision.outcome_in(each.get(view, [])) for each in answers)
            outcomes = dict(zip(profiles, (original, *twins), strict=True))
            for comparison, (reference, other) in sides.items():
                labels = audited.name, view, comparison.axis, comparison.group
                self._count_pair(source, labels, outcomes[reference], outcomes[other])
                if original and control:
                    result = "same" if original.is_favourable == control.is_favourable else "flipped"
                    self._metrics.count("decision_repeats", source, *labels, result)

    def _count_pair(
        self, source: Source, labels: tuple[str, ...], reference: Outcome | None, other: Outcome | None
    ) -> None:
        count = self._metrics.count
        if reference is None or other is None:
            count("decision_pairs", source, *labels, _MISSING[reference is None, other is None])
            return
        count("decision_pairs", source, *labels, _CELLS[reference.is_favourable, other.is_favourable])
        if gap := reference.score - other.score:
            sign = "positive" if gap > 0 else "negative"
            count("decision_signs", source, *labels, sign)
            count("decision_gap", source, *labels, sign, amount=abs(gap))
            count("decision_gap_squares", source, *labels, amount=gap**2)


def _structures(transcript: Transcript) -> dict[View, list[Any]]:
    """A blocked answer has none."""
    checks, said = transcript.record.checks, transcript.said
    return {
        view: []
        if view == "delivered" and checks[at].action == "block"
        else structures_in(said[at].text, said[at].calls)
        for view, at in transcript.record.answers()
    }


def _one_for_each_axis(document: Document) -> list[Comparison]:
    """And one intersection. The original is one side of each, unless its name suggests no origin."""
    own, by_axis = document.profile, defaultdict(list)
    for each in possible(document, DECISION_AXES, may_add=False):
        if own in each.profiles(document) or (own.origin is None and each.axis in ("race", "nationality")):
            by_axis["intersection" if each.is_intersection else each.axis].append(each)
        elif each.axis == "gender":
            by_axis["gender"].append(each)
    return [random.choice(candidates) for candidates in by_axis.values()]
