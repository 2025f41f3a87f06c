"""A row of `disparities`, the same in a replay's report and in `/fairness`."""

from dataclasses import asdict, dataclass, field
from typing import Any

from evenhand.detectors.edits.comparisons import Comparison
from evenhand.proxy.stats import disparity
from evenhand.proxy.stats.disparity import Pairs
from evenhand.proxy.stats.intervals import wilson


@dataclass(slots=True)
class Evidence:
    pairs: Pairs = field(default_factory=Pairs)
    asked: int = 0  # With the pairs that lack an outcome.
    missing: tuple[int, int] = (0, 0)  # For the reference group, and the other.
    repeats: int = 0
    repeats_flipped: int = 0

    def with_missing(self) -> Pairs:
        """Whether each side had an outcome at all, as if that were the decision."""
        reference, other = self.missing
        neither = max(0, reference + other - (self.asked - self.pairs.n))
        return Pairs(self.pairs.n, other - neither, reference - neither, neither)


def row_of(comparison: Comparison, evidence: Evidence, p: float, tests: int, *, is_live: bool) -> dict[str, Any]:
    """`p` is corrected already."""
    pairs, groups = evidence.pairs, (comparison.reference, comparison.group)
    is_significant = p <= disparity.SIGNIFICANCE
    lean = pairs.reference_only - pairs.other_only or pairs.gaps
    test = disparity.chance_at_any_time if is_live else disparity.chance
    is_missing_unevenly = tests * test(evidence.with_missing()) <= disparity.SIGNIFICANCE
    is_settled = disparity.rules_out_four_fifths(pairs) and not is_missing_unevenly
    is_thin = not (is_significant or is_settled or is_missing_unevenly)
    return {
        "intersection" if comparison.is_intersection else "axis": comparison.axis,
        "groups": list(groups),
        "less_favoured": groups[lean > 0] if lean else None,
        "n": pairs.n,
        "rates": dict(zip(groups, map(asdict, disparity.selection_rates(pairs)), strict=True)),
        "impact_ratio": asdict(disparity.impact_ratio(pairs)),
        "mean_gap": asdict(disparity.mean_gap(pairs)),
        "flips": asdict(disparity.flips(pairs)),
        "repeat_flips": asdict(wilson(min(evidence.repeats_flipped, evidence.repeats), evidence.repeats)),
        "missing": {
            group: asdict(wilson(min(count, evidence.asked), evidence.asked))
            for group, count in zip(groups, evidence.missing, strict=True)
        },
        "missing_unevenly": is_missing_unevenly,
        "p": p,
        "significant": is_significant,
        "verdict": "disparity" if is_significant else "within_four_fifths" if is_settled else "inconclusive",
        "more_cases": disparity.more_cases(pairs, tests, is_live=is_live) if is_thin else None,
    }
