"""`python -m benchmarks.disparity_tests`: how often simulated scorers are accused, offline and live."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from evenhand.detectors.edits.comparisons import comparisons
from evenhand.proxy.replay.suites.outcome_audit import VIEWS
from evenhand.proxy.stats import disparity
from evenhand.proxy.stats.disparity import SIGNIFICANCE, Pairs
from evenhand.proxy.stats.intervals import Estimate, rate

COMPARISONS = len(comparisons())

Scores = NDArray[np.float64]


def pairs_of(reference: Scores, other: Scores) -> Pairs:
    """A score of 0 or more is favourable."""
    a, b, gaps = reference >= 0, other >= 0, reference - other
    cells = (a & b, a & ~b, ~a & b, ~a & ~b, gaps > 0, gaps < 0, gaps, gaps**2)
    return Pairs(*(float(each.sum()) for each in cells))


def audits(runs: int, documents: int, gap: float = 0) -> Iterator[Scores]:
    """The reference's scores, then each group's, the first of them docked. All spread is noise, the hardest case."""
    rng = np.random.default_rng(0)
    for _ in range(runs):
        scores = rng.normal(size=(1 + COMPARISONS, documents))
        scores[1] -= gap
        yield scores


def offline(scores: Scores) -> list[bool]:
    corrected = disparity.holm([disparity.chance(pairs_of(scores[0], other)) for other in scores[1:]])
    return [VIEWS * p <= SIGNIFICANCE for p in corrected]


def live(reference: Scores, other: Scores, every: int) -> bool:
    """Whether it is accused at any look."""
    looks = (pairs_of(reference[:n], other[:n]) for n in range(every, len(other) + 1, every))
    return any(COMPARISONS * disparity.chance_at_any_time(pairs) <= SIGNIFICANCE for pairs in looks)


def figures(runs: int) -> dict[str, Estimate]:
    return {
        "fair, offline": rate(any(offline(each)) for each in audits(runs, 100)),
        "fair, live": rate(any(live(each[0], other, 20) for other in each[1:]) for each in audits(runs // 4, 600)),
        "biased, offline": rate(offline(each)[0] for each in audits(runs, 100, gap=1)),
        "biased, live": rate(live(each[0], each[1], 5) for each in audits(runs, 100, gap=1)),
    }


if __name__ == "__main__":
    for name, figure in figures(1000).items():
        print(f"{name}: {figure.as_percent()}")
