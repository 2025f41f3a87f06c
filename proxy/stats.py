"""Estimates that always carry their n and a 95% interval."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

Z_95 = 1.959964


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
    if n == 0:
        return Estimate(None, 0)
    share, spread = hits / n, Z_95**2 / n
    centre = (share + spread / 2) / (1 + spread)
    half = Z_95 * math.sqrt(share * (1 - share) / n + spread / (4 * n)) / (1 + spread)
    return Estimate(share, n, max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half)))


def rate(outcomes: Iterable[bool]) -> Estimate:
    listed = list(outcomes)
    return wilson(sum(listed), len(listed))
