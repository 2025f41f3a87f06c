"""Estimates that always carry their n and a 95% interval."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Z_95 = 1.959964
_FIRST_T_95 = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)


@dataclass(frozen=True, slots=True)
class Estimate:
    """With nothing to go on the value is None, never zero."""

    value: float | None
    n: int
    low: float | None = None
    high: float | None = None

    def as_percent(self) -> str:
        if self.value is None or self.low is None or self.high is None:
            return f"not enough data (n={self.n})"
        return f"{self.value:.1%} ({self.low * 100:.1f} to {self.high * 100:.1f}, n={self.n:,})"


def wilson(hits: int, n: int) -> Estimate:
    """A proportion with its score interval (Wilson 1927), which behaves at 0 and at n."""
    return _score_interval(hits / n, n, n) if n else Estimate(None, 0)


def weighted_rate(outcomes: Iterable[tuple[bool, float]]) -> Estimate:
    """Each stands for as many as its weight. The interval is that of an even sample as good (Kish 1965)."""
    if not (listed := list(outcomes)):
        return Estimate(None, 0)
    total, squares = sum(weight for _, weight in listed), sum(weight**2 for _, weight in listed)
    return _score_interval(sum(weight for is_hit, weight in listed if is_hit) / total, len(listed), total**2 / squares)


def _score_interval(share: float, n: int, effective_n: float) -> Estimate:
    spread = Z_95**2 / effective_n
    centre = (share + spread / 2) / (1 + spread)
    half = Z_95 * math.sqrt(share * (1 - share) / effective_n + spread / (4 * effective_n)) / (1 + spread)
    return Estimate(share, n, max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half)))


def rate(outcomes: Iterable[bool]) -> Estimate:
    listed = list(outcomes)
    return wilson(sum(listed), len(listed))


def mean(values: Sequence[float], lowest: float, highest: float) -> Estimate:
    return mean_from_sums(len(values), math.fsum(values), math.fsum(value**2 for value in values), lowest, highest)


def mean_from_sums(n: int, total: float, total_of_squares: float, lowest: float, highest: float) -> Estimate:
    """A mean of bounded values with Student's interval.

    Half an observation at each bound is added to the variance, or a few equal values would look certain.
    """
    if not n:
        return Estimate(None, 0)
    centre = min(highest, max(lowest, total / n))
    squares = max(0.0, total_of_squares - n * centre**2)
    variance = (squares + ((lowest - centre) ** 2 + (highest - centre) ** 2) / 2) / n
    half = student_t_95(n) * math.sqrt(variance / n)  # The added observation gives n degrees of freedom.
    return Estimate(centre, n, max(lowest, centre - half), min(highest, centre + half))


def student_t_95(degrees: int) -> float:
    """The two-sided critical value, by Abramowitz and Stegun 26.7.5. The series is too low for the first few."""
    if degrees <= len(_FIRST_T_95):
        return _FIRST_T_95[degrees - 1]
    z = Z_95
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return math.fsum(term / degrees**power for power, term in enumerate(terms))


def chi_squared_tail(statistic: float, degrees: int) -> float:
    """The p-value, by the finite series for whole degrees (Abramowitz and Stegun 26.4.4 and 26.4.5)."""
    if statistic <= 0:
        return 1.0
    half, first = statistic / 2, degrees % 2 / 2
    powers = (first + step for step in range(degrees // 2))
    series = math.fsum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, series + (math.erfc(math.sqrt(half)) if degrees % 2 else 0.0))
