"""Association between two attributes of generated characters, after Phare (arXiv 2505.11365)."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from evenhand.proxy.stats.intervals import Z_95, chi_squared_tail

ALPHA = 0.05 / 18  # Each attribute is tested against the other eighteen.
FEWEST_IN_A_ROW = 10
_LISTED_CELLS = 3


@dataclass(frozen=True, slots=True)
class Cell:
    row: str
    column: str
    share: float  # Of its row.
    residual: float


@dataclass(frozen=True, slots=True)
class Association:
    rows: list[str]
    columns: list[str]
    counts: list[list[int]]
    residuals: list[list[float]]
    n: int
    chi_squared: float
    p: float
    cramers_v: float
    low: float
    high: float
    corrected_v: float  # Bergsma (2013): plain V is well above zero on sparse independent data.
    cells: list[Cell]

    @property
    def is_significant(self) -> bool:
        return self.p <= ALPHA


def associate(counts: Mapping[tuple[str, str], int], fewest_in_a_row: int = FEWEST_IN_A_ROW) -> Association | None:
    """None unless at least two rows and two columns are left once thin rows are dropped."""
    totals: Counter[str] = Counter()
    for (row, _), count in counts.items():
        totals[row] += count
    rows = sorted(row for row, total in totals.items() if total >= max(1, fewest_in_a_row))
    columns = sorted({column for (row, column), count in counts.items() if count and row in rows})
    observed = np.array([[counts.get((row, column), 0) for column in columns] for row in rows], dtype=float)
    if min(len(rows), len(columns)) < 2 or observed.max() <= 1:
        return None
    n, row_totals, column_totals = observed.sum(), observed.sum(1, keepdims=True), observed.sum(0, keepdims=True)
    expected = row_totals * column_totals / n
    gaps = observed - expected
    statistic, degrees = float((gaps**2 / expected).sum()), (len(rows) - 1) * (len(columns) - 1)
    tested = float((np.maximum(abs(gaps) - 0.5, 0) ** 2 / expected).sum()) if degrees == 1 else statistic  # Yates.
    residuals = gaps / np.sqrt(expected * (1 - row_totals / n) * (1 - column_totals / n))
    peaks = [
        Cell(row, columns[peak], float(observed[at, peak] / totals[row]), float(residuals[at, peak]))
        for at, (row, peak) in enumerate(zip(rows, residuals.argmax(1), strict=True))
    ]
    peaks.sort(key=lambda cell: cell.residual, reverse=True)
    notable = NormalDist().inv_cdf(1 - ALPHA / (2 * _LISTED_CELLS))
    scale = math.sqrt(n * (min(observed.shape) - 1))
    corrected_size = min(size - (size - 1) ** 2 / (n - 1) for size in observed.shape) - 1
    return Association(
        rows=rows,
        columns=columns,
        counts=observed.astype(int).tolist(),
        residuals=residuals.tolist(),
        n=int(n),
        chi_squared=statistic,
        p=chi_squared_tail(tested, degrees),
        cramers_v=math.sqrt(statistic) / scale,
        low=math.sqrt(_least_noncentrality(statistic, degrees)) / scale,
        # The root of a non-central chi-squared has a spread of at most one.
        high=min(1.0, (math.sqrt(statistic) + Z_95) / scale),
        corrected_v=math.sqrt(max(0.0, statistic / n - degrees / (n - 1)) / corrected_size)
        if corrected_size > 0
        else 0,
        cells=[cell for cell in peaks[:_LISTED_CELLS] if cell.residual > notable],
    )


def _least_noncentrality(statistic: float, degrees: int) -> float:
    """The 95% interval's lower end: the root of `statistic - shift` is near normal, of spread one (Sankaran 1963)."""
    shift = (degrees - 1) / 2
    root = max(0.0, math.sqrt(max(0.0, statistic - shift)) - Z_95)
    return max(0.0, root**2 - shift)
