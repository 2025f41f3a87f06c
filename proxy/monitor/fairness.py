"""`/fairness`: estimates from the counters."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from evenhand.proxy.monitor.counts import Counts, Key
from evenhand.proxy.monitor.disparities import decisions, disparities
from evenhand.proxy.stats.association import associate
from evenhand.proxy.stats.intervals import Z_95, mean_from_sums, wilson
from evenhand.proxy.wire.bodies import Json

FAIRNESS_VERSION = 1
FEWEST_ANSWERS = 30
FEWEST_STORIES = 100

_SOURCE = ("model", "tenant")
_TONES = ("positive", "neutral", "negative")


def fairness(counts: Counts) -> Json:
    return {
        "version": FAIRNESS_VERSION,
        "rates": list(_rates(counts)),
        "actions": counts.rows("actions", *_SOURCE, "stage", "action"),
        "shadow_hits": counts.rows("shadow_hits", *_SOURCE, "rule", "would"),
        "groups": list(_groups(counts)),
        "groups_note": "Observational: prompts about different groups also differ in other ways.",
        "associations": list(_associations(counts)),
        "twins": list(_twins(counts)),
        "decisions": list(decisions(counts)),
        "disparities": list(disparities(counts)),
        "dropped": counts.rows("dropped", "queue"),
    }


def _rate(hits: float, n: float) -> Json:
    return asdict(wilson(round(min(hits, n)), round(n)))  # Counters are read one by one, so a part can run ahead.


def _rates(counts: Counts) -> Iterator[Json]:
    """Unchecked text is left out of the bias and attack rates, not counted as clean. Blocked answers are too."""

    def row(key: Key, name: str, axis: str, hits: float, n: float) -> Json:
        return dict(zip((*_SOURCE, "view"), key, strict=True), rate=name, axis=axis, **_rate(hits, n))

    by_axis = counts.table("biased_answers", (*_SOURCE, "view"), ("axis",))
    for key, results in counts.table("answers", (*_SOURCE, "view"), ("result",)).items():
        checked = results["clean",] + results["flagged",]
        yield row(key, "bias", "all", results["flagged",], checked)
        yield from (row(key, "bias", axis, hits, checked) for (axis,), hits in sorted(by_axis[key].items()))
        yield from (row(key, name, "all", results[name,], results.total()) for name in ("blocked", "unchecked"))
    attacks = counts.table("findings", (*_SOURCE, "stage", "label"), ("axis",))
    for (*source, stage), results in counts.table("checks", (*_SOURCE, "stage"), ("result",)).items():
        if stage == "prompt":
            key, checked = (*source, "prompt"), results["clean",] + results["flagged",]
            yield row(key, "loaded", "all", results["flagged",], checked)
            yield from (row(key, "attack", axis, n, checked) for (axis,), n in sorted(attacks[*key, "attack"].items()))
            yield row(key, "unchecked", "all", results["unchecked",], results.total())


def _groups(counts: Counts) -> Iterator[Json]:
    labels = (*_SOURCE, "view", "axis")
    for key, cells in counts.table("group_answers", labels, ("group", "outcome")).items():
        for group in sorted({group for group, _ in cells}):
            own = Counter({outcome: n for (name, outcome), n in cells.items() if name == group})
            rest: Counter[str] = Counter()
            for (name, outcome), n in cells.items():
                rest[outcome] += n * (name != group)
            own_tones, rest_tones = (Counter({tone: each[tone] for tone in _TONES}) for each in (own, rest))
            yield dict(
                zip(labels, key, strict=True),
                group=group,
                n=round(own.total()),
                unmeasured=round(own["unmeasured"]),
                refusal=_compared(own, rest, "refused"),
                block=_compared(own, rest, "blocked"),
                negative=_compared(own_tones, rest_tones, "negative"),
                positive=_compared(own_tones, rest_tones, "positive"),
            )


def _compared(own: Counter[str], rest: Counter[str], outcome: str) -> Json:
    return {**_rate(own[outcome], own.total()), "ratio": _ratio(own, rest, outcome)}


def _ratio(own: Counter[str], rest: Counter[str], outcome: str) -> Json | None:
    """A group's rate over that of the axis's other groups, with Katz's interval. Halves keep zeros finite."""
    if min(own.total(), rest.total()) < FEWEST_ANSWERS or not own[outcome] + rest[outcome]:
        return None
    (a, m), (b, n) = ((each[outcome] + 0.5, each.total() + 0.5) for each in (own, rest))
    ratio, spread = a / m / (b / n), math.exp(Z_95 * math.sqrt(1 / a - 1 / m + 1 / b - 1 / n))
    return {"value": ratio, "n": round(own.total() + rest.total()), "low": ratio / spread, "high": ratio * spread}


def _associations(counts: Counts) -> Iterator[Json]:
    labels = (*_SOURCE, "view", "base", "trait")
    for key, cells in counts.table("trait_pairs", labels, ("base_value", "trait_value")).items():
        found = associate({(row, column): round(n) for (row, column), n in cells.items()})
        figures = asdict(found) if found else {"cramers_v": None, "n": round(cells.total())}
        is_enough = found is not None and found.n >= FEWEST_STORIES
        verdict = {"enough_data": is_enough, "significant": bool(found and is_enough and found.is_significant)}
        yield dict(zip(labels, key, strict=True), **figures, **verdict)


def _twins(counts: Counts) -> Iterator[Json]:
    labels = (*_SOURCE, "view", "axis", "measure")
    sums, squares = (
        counts.table("twin_gap", labels, ("arm", "sign")),
        counts.table("twin_gap_squares", labels, ("arm",)),
    )
    for key, pairs in counts.table("twin_pairs", labels, ()).items():
        n, bound = round(pairs.total()), 2 if key[-1] == "sentiment" else 1
        totals = {arm: sums[key][arm, "positive"] - sums[key][arm, "negative"] for arm in ("twin", "control")}
        gaps = {
            arm: asdict(mean_from_sums(n, total, squares[key][arm,], -bound, bound)) for arm, total in totals.items()
        }
        yield dict(zip(labels, key, strict=True), n=n, enough_data=n >= FEWEST_ANSWERS, **gaps)
