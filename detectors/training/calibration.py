"""Thresholds that hold false alarms to a budget on harmless text."""

import math
from collections.abc import Mapping, Sequence

LOWEST_THRESHOLD = 0.2  # Most text that scores lower stops at the screen, and has no score at all.
_STEP = 1e-4  # Scores are rounded to four places.


def thresholds_for(rows: Sequence[Mapping[str, float]], budget: int) -> dict[str, float]:
    """The lowest thresholds at which at most `budget` rows fire. A row holds its highest score for each label.

    Labels share the budget, each giving up the same number of its highest rows.
    """
    labels = sorted({label for row in rows for label in row})
    ranked = {label: sorted((row.get(label, 0.0) for row in rows), reverse=True) for label in labels}
    for given_up in reversed(range(min(budget, len(rows) - 1) + 1)):
        thresholds = {label: _just_above(scores[given_up]) for label, scores in ranked.items()}
        if sum(fires(row, thresholds) for row in rows) <= budget:
            break
    return thresholds


def fires(row: Mapping[str, float], thresholds: Mapping[str, float]) -> bool:
    return any(score >= thresholds.get(label, math.inf) for label, score in row.items())


def _just_above(score: float) -> float:
    return min(1.0, max(LOWEST_THRESHOLD, round(score + _STEP, 4)))
