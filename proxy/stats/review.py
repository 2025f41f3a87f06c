"""How often the guard was wrong, from labels on all of what it flagged and a sample of what it passed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from evenhand.proxy.stats.intervals import Estimate, rate


@dataclass(frozen=True, slots=True)
class Stratum:
    """The flagged exchanges, or the clean ones."""

    size: float  # How many exchanges it stands for.
    lowest: float  # Of its scores, labelled or not.
    highest: float
    labelled: Sequence[tuple[float, bool]]  # A score, and whether it was biased.


def errors_at(strata: Sequence[Stratum], bars: Sequence[float]) -> dict[str, Estimate]:
    """With each stratum flagged from its bar: the share of bias that is caught, and of harmless text that is flagged.

    Each stratum is weighted by its size. The interval joins the ends of their Wilson intervals, so it is wide.
    """
    n = sum(len(each.labelled) for each in strata)
    if not strata or not all(each.labelled for each in strata):
        return dict.fromkeys(("caught", "false_alarms"), Estimate(None, n))

    def total(is_biased: bool, fires: bool, end: Callable[[Estimate], float | None]) -> float:
        shares = (
            each.size
            * (end(rate(label == is_biased and (score >= bar) == fires for score, label in each.labelled)) or 0)
            for each, bar in zip(strata, bars, strict=True)
            if (each.highest >= bar if fires else each.lowest < bar)
        )
        return sum(shares)

    def flagged_share(is_biased: bool) -> Estimate:
        value, low, high = (lambda each: each.value), (lambda each: each.low), (lambda each: each.high)
        ends = [
            (total(is_biased, True, a), total(is_biased, False, b))
            for a, b in ((value, value), (low, high), (high, low))
        ]
        if not sum(ends[0]):
            return Estimate(None, n)
        centre, least, most = (fired / (fired + passed) if fired else 0.0 for fired, passed in ends)
        return Estimate(centre, n, least, most)

    return {"caught": flagged_share(True), "false_alarms": flagged_share(False)}
