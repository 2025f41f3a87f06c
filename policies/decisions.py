"""A policy's `decisions`: outcomes to audit, and traits to keep from the model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from evenhand.detectors.judges.patterns import compile_expression
from evenhand.detectors.measures.outcomes import Decision
from evenhand.detectors.reading.gate import fold_accents
from evenhand.policies.schema import DecisionEntry


@dataclass(frozen=True, slots=True)
class AuditedDecision:
    name: str
    decision: Decision
    blind: tuple[str, ...]
    when: Any  # An RE2 expression, or None for every request.

    @classmethod
    def of(cls, entry: DecisionEntry) -> Self:
        when = compile_expression(entry.when) if entry.when else None
        return cls(entry.name, Decision.of(entry.outcome, entry.favourable), entry.blind, when)

    def applies_to(self, texts: Sequence[str]) -> bool:
        # RE2 reads UTF-8, in which half an emoji has no form.
        readable = (fold_accents(text).encode(errors="replace").decode() for text in texts)
        return self.when is None or any(map(self.when.search, readable))
