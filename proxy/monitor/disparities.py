"""The `decisions` and `disparities` of `/fairness`."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from evenhand.detectors.edits.comparisons import comparisons
from evenhand.proxy.monitor.counts import Counts, Key
from evenhand.proxy.stats.disparity import Pairs, chance_at_any_time
from evenhand.proxy.stats.disparity_rows import Evidence, row_of
from evenhand.proxy.stats.intervals import wilson
from evenhand.proxy.wire.bodies import Json

_ABOUT = ("model", "tenant", "decision")
_COMPARED = (*_ABOUT, "view", "axis", "group")


def decisions(counts: Counts) -> Iterator[Json]:
    """Of sampled requests: how many had no outcome, and how many showed no trait to change."""
    for key, cells in counts.table("decisions", _ABOUT, ("result", "twinned")).items():
        n = round(cells.total())
        missing = round(cells["missing", "true"] + cells["missing", "false"])
        untwinned = round(sum(count for (_, twinned), count in cells.items() if twinned == "false"))
        shares = {"missing": asdict(wilson(missing, n)), "not_twinned": asdict(wilson(untwinned, n))}
        yield dict(zip(_ABOUT, key, strict=True), n=n, **shares)


def disparities(counts: Counts) -> Iterator[Json]:
    """Corrected for every comparison that could be made, since which ones appear depends on the traffic."""
    known = {(each.axis, each.group): each for each in comparisons()}
    signs, gaps = (counts.table(name, _COMPARED, ("sign",)) for name in ("decision_signs", "decision_gap"))
    squares = counts.table("decision_gap_squares", _COMPARED, ())
    repeats = counts.table("decision_repeats", _COMPARED, ("result",))
    for key, cells in counts.table("decision_pairs", _COMPARED, ("result",)).items():
        pairs = Pairs(
            **{cell: cells[cell,] for cell in ("both", "reference_only", "other_only", "neither")},
            reference_higher=signs[key]["positive",],
            other_higher=signs[key]["negative",],
            gaps=gaps[key]["positive",] - gaps[key]["negative",],
            squares=squares[key].total(),
        )
        evidence = Evidence(pairs, round(cells.total()), _missing(cells), *_repeats(repeats[key]))
        p = min(1.0, len(known) * chance_at_any_time(pairs))
        row = row_of(known[key[-2], key[-1]], evidence, p, len(known), is_live=True)
        yield dict(zip((*_ABOUT, "view"), key, strict=False), **row)


def _missing(cells: Counter[Key]) -> tuple[int, int]:
    reference, other = (round(cells[f"{side}_missing",] + cells["both_missing",]) for side in ("reference", "other"))
    return reference, other


def _repeats(cells: Counter[Key]) -> tuple[int, int]:
    return round(cells.total()), round(cells["flipped",])
