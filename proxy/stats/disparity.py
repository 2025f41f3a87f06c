"""Whether paired decisions favour one group. Everything comes from sums, so that workers and replicas add up."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import Self

from evenhand.proxy.stats.intervals import Z_95, Estimate, student_t_95, wilson

FOUR_FIFTHS = 0.8
SIGNIFICANCE = 0.05
MIXTURE = 3  # The prior's weight, in pairs. It makes the live test keenest at a few dozen that differ.

_MOST_GROWTH = 1000


@dataclass(frozen=True, slots=True)
class Pairs:
    """Pairs of outcomes, for the reference group and the other, by which of the two was favourable."""

    both: float = 0
    reference_only: float = 0
    other_only: float = 0
    neither: float = 0
    reference_higher: float = 0
    other_higher: float = 0
    gaps: float = 0  # The reference's score less the other's.
    squares: float = 0

    @classmethod
    def one(cls, favourable: tuple[bool, bool], gap: float) -> Self:
        cells = [favourable == cell for cell in ((True, True), (True, False), (False, True), (False, False))]
        return cls(*map(float, (*cells, gap > 0, gap < 0, gap, gap**2)))

    @classmethod
    def total(cls, parts: Iterable[Self]) -> Self:
        return cls(*map(math.fsum, zip(*map(astuple, parts), strict=True)))

    def times(self, factor: float) -> Self:
        return type(self)(*(each * factor for each in astuple(self)))

    @property
    def n(self) -> int:
        return round(self.both + self.reference_only + self.other_only + self.neither)


def selection_rates(pairs: Pairs) -> tuple[Estimate, Estimate]:
    reference, other = (wilson(round(pairs.both + only), pairs.n) for only in (pairs.reference_only, pairs.other_only))
    return reference, other


def flips(pairs: Pairs) -> Estimate:
    return wilson(round(pairs.reference_only + pairs.other_only), pairs.n)


def impact_ratio(pairs: Pairs) -> Estimate:
    """The lower selection rate over the higher, with Bonett and Price's (2006) interval for paired proportions."""
    lower, higher = sorted((pairs.both + pairs.reference_only, pairs.both + pairs.other_only))
    if not higher:
        return Estimate(None, pairs.n)
    discordant = pairs.reference_only + pairs.other_only
    either = pairs.both + discordant
    together = math.sqrt((discordant + 2) / ((lower + 1) * (higher + 1)))
    apart = sum(math.sqrt((1 - (each + 1) / (either + 2)) / (each + 1)) for each in (lower, higher))
    z = Z_95 * together / apart

    def limit(hits: float, side: int) -> float:
        return max(0.0, 2 * hits + z**2 + side * z * math.sqrt(z**2 + 4 * hits * max(0.0, 1 - hits / either)))

    low = limit(lower, -1) / limit(higher, 1) if lower else 0.0
    return Estimate(lower / higher, pairs.n, low, limit(lower, 1) / limit(higher, -1))


def mean_gap(pairs: Pairs) -> Estimate:
    """With Student's interval."""
    if (n := pairs.n) < 2:
        return Estimate(None, n)
    centre = pairs.gaps / n
    half = student_t_95(n - 1) * math.sqrt(max(0.0, pairs.squares - n * centre**2) / (n - 1) / n)
    return Estimate(centre, n, centre - half, centre + half)


def chance(pairs: Pairs) -> float:
    """A p-value for one look: McNemar's exact test of the decisions, and a sign-flip test of the scores.

    The second is its normal approximation. Two tests are tried, so the smaller p is doubled.
    """
    of_decisions = _sign_test(round(pairs.reference_only), round(pairs.other_only))
    of_scores = math.erfc(abs(pairs.gaps) / math.sqrt(2 * pairs.squares)) if pairs.squares > 0 else 1.0
    # With few pairs that differ the approximation is poor, and no flip of signs can be rarer than this.
    rarest = 2.0 ** (1 - pairs.reference_higher - pairs.other_higher)
    return min(1.0, 2 * min(of_decisions, max(of_scores, rarest)))


def fewest_to_accuse(tests: int) -> int:
    """With fewer pairs `chance` finds nothing, even if every one of them differs the same way."""
    return math.ceil(math.log2(4 * tests / SIGNIFICANCE))


def chance_at_any_time(pairs: Pairs) -> float:
    """A p-value that holds however often it is looked at: Robbins's (1970) normal mixture, on the signs of the gaps."""

    def log_evidence(up: float, down: float) -> float:
        return (up - down) ** 2 / (2 * (up + down + MIXTURE)) - math.log((up + down + MIXTURE) / MIXTURE) / 2

    strongest = max(
        log_evidence(pairs.reference_only, pairs.other_only), log_evidence(pairs.reference_higher, pairs.other_higher)
    )
    return min(1.0, 2 * math.exp(-strongest))


def holm(chances: Sequence[float]) -> list[float]:
    """Corrected for their number (Holm 1979)."""
    corrected, least = [1.0] * len(chances), 0.0
    for rank, at in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        corrected[at] = least = min(1.0, max(least, (len(chances) - rank) * chances[at]))
    return corrected


def rules_out_four_fifths(pairs: Pairs) -> bool:
    return (impact_ratio(pairs).low or 0) >= FOUR_FIFTHS


def more_cases(pairs: Pairs, tests: int, *, is_live: bool) -> int | None:
    """How many more pairs would show a disparity or rule one out, if they fell as these did. None if none would."""
    test, growth = chance_at_any_time if is_live else chance, 1.0
    while pairs.n and (growth := growth * 1.1) < _MOST_GROWTH:
        grown = pairs.times(growth)
        if rules_out_four_fifths(grown) or tests * test(grown) <= SIGNIFICANCE:
            return max(1, grown.n - pairs.n)
    return None


def _sign_test(up: int, down: int) -> float:
    n = up + down
    tail = range(min(up, down), max(-1, min(up, down) - 10 * math.isqrt(n) - 10), -1)  # Further terms add nothing.
    logs = (math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) - n * math.log(2) for k in tail)
    return min(1.0, 2 * math.fsum(map(math.exp, logs)))
