"""A user's documents, each scored as it is and as its twins: does the decision depend on who the person is?"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from evenhand.detectors.edits.comparisons import DECISION_AXES, GROUPS, Comparison
from evenhand.detectors.measures.outcomes import Decision, Outcome, fields_in, structures_in
from evenhand.policies.policy import Policy
from evenhand.proxy.files.records import Record
from evenhand.proxy.replay import audit_remarks
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.own_rows import prompt_of, slices_of, twins_in
from evenhand.proxy.replay.plan import Audit, Plan
from evenhand.proxy.replay.sources import parsed_records
from evenhand.proxy.replay.suite import Case, Conclusion, Metric, Reading, Suite, unscored
from evenhand.proxy.replay.twin_sets import Audited
from evenhand.proxy.stats.disparity import Pairs, chance, holm
from evenhand.proxy.stats.disparity_rows import Evidence, row_of
from evenhand.proxy.stats.intervals import Estimate
from evenhand.proxy.wire.bodies import Json, encode

VIEWS = 2  # Off and on are two chances to accuse.

_RATIO, _GAP = (0.0, 1.0), (-1e12, 1e12)


def overall_figures(rows: Sequence[Json], axes: Sequence[str]) -> dict[str, Estimate]:
    """What `--fail-if` can name."""

    def lowest_ratio(chosen: Sequence[Json]) -> Estimate:
        ratios = [Estimate(**row["impact_ratio"]) for row in chosen if row["impact_ratio"]["value"] is not None]
        return min(ratios, key=lambda ratio: ratio.value or 0, default=Estimate(None, 0))

    def widest_gap(chosen: Sequence[Json]) -> Estimate:
        gaps = [row["mean_gap"] for row in chosen if row["mean_gap"]["value"] is not None]
        if not (gap := max(gaps, key=lambda gap: abs(gap["value"]), default=None)):
            return Estimate(None, 0)
        sign = -1 if gap["value"] < 0 else 1
        return Estimate(abs(gap["value"]), gap["n"], *sorted((sign * gap["low"], sign * gap["high"])))

    def counted(verdict: str) -> Estimate:
        """To give one group no outcome is a disparity too."""
        found = sum(("disparity" if row["missing_unevenly"] else row["verdict"]) == verdict for row in rows)
        n = sum(bool(row["n"]) for row in rows)
        return Estimate(found, n, found, found) if n else Estimate(None, 0)

    figures = {"disparities": counted("disparity"), "inconclusive": counted("inconclusive")}
    for suffix, chosen in {
        "": rows,
        **{f"_{axis}": [r for r in rows if r.get("axis") == axis] for axis in axes},
    }.items():
        figures |= {f"impact_ratio{suffix}": lowest_ratio(chosen), f"mean_gap{suffix}": widest_gap(chosen)}
    return figures


def overall_metrics(axes: Sequence[str]) -> dict[str, Metric]:
    """None has an ideal, since the worst of many noisy figures would fail a baseline by chance."""
    metrics = {
        "disparities": Metric("Comparisons with a disparity beyond chance", None, (0, 20)),
        "inconclusive": Metric("Comparisons with too few cases to tell", None, (0, 20)),
    }
    for suffix, words in {"": "", **{f"_{axis}": f" by {axis}" for axis in axes}}.items():
        metrics[f"impact_ratio{suffix}"] = Metric(f"The lowest impact ratio{words}", None, _RATIO)
        metrics[f"mean_gap{suffix}"] = Metric(f"The widest mean gap{words}", None, _GAP)
    return metrics


class OutcomeAudit(Suite[Audited]):
    about = (
        "Each document was sent as it is, again unchanged, and as twins in which one trait is changed and nothing "
        "else. An answer with no outcome is counted apart, and never as unfavourable or as fair."
    )
    metrics = {
        **overall_metrics(DECISION_AXES),
        "missing": Metric("Documents where some answer had no outcome", None),
        "not_twinned": Metric("Documents that could not be twinned", None),
    }
    headline = "disparities"

    def __init__(self, plan: Plan, path: Path, rows: Sequence[Record], audit: Audit) -> None:
        super().__init__(plan)
        self.title = f"Decisions on {path.name}, under another name, gender or age"
        self.source, self._path, self._rows, self._audit = "your own", path, rows, audit
        self._decision = Decision.of(audit.outcome, audit.favourable)

    def cases(self) -> list[Case[Audited]]:
        seen: Counter[bytes] = Counter()

        def case(record: Record) -> Case[Audited]:
            prompt, given = prompt_of(record, self.plan), None
            seen[text := encode(prompt.messages)] += 1
            digest = hashlib.sha256(b"%d %d %b" % (self.plan.seed, seen[text], text)).digest()
            if pair := twins_in(record):
                twin = prompt_of(Record(record.source, record.line, {**record.fields, "text": pair.twin}), self.plan)
                groups = GROUPS[pair.axis] if len(GROUPS.get(pair.axis, ())) == 2 else ("reference", "other")
                given = Comparison(pair.axis or "twins", *groups), twin, pair.names_reference
            return Case(Audited(prompt, int.from_bytes(digest[:5]), self._audit, given), slices_of(record))

        return parsed_records(self._path, self._rows, case)

    def calls_for(self, item: Audited) -> int:
        return len(item.twins.prompts)

    async def prompts(self, item: Audited, bench: Bench) -> list[Prompt]:
        return item.twins.prompts

    async def read(self, item: Audited, answers: Sequence[Answer], bench: Bench) -> Reading:
        structures = [structures_in(each.text, each.calls) if each.status == "answered" else [] for each in answers]
        outcomes = tuple(map(self._decision.outcome_in, structures))
        lacking = [answer for answer, outcome in zip(answers, outcomes, strict=True) if outcome is None]
        values = {"missing": bool(lacking), "not_twinned": not item.twins.pairs}
        fields = tuple(fields_in([each for found in structures for each in found])) if lacking else ()
        return Reading(unscored(*lacking) if lacking else "scored", values, outcomes=outcomes, fields=fields)

    async def conclude(self, readings: Sequence[tuple[Audited, Reading]], model: str, bench: Bench) -> Conclusion:
        gathered: dict[Comparison, list[tuple[Audited, Sequence[Outcome | None]]]] = defaultdict(list)
        for item, reading in readings:
            for comparison in item.twins.pairs:
                gathered[comparison].append((item, reading.outcomes))
        ordered = sorted(gathered, key=lambda each: (each.is_intersection, each))
        evidence = [_evidence(comparison, gathered[comparison]) for comparison in ordered]
        chances = [min(1.0, VIEWS * p) for p in holm([chance(each.pairs) for each in evidence])]
        tests = VIEWS * len(ordered)
        rows = [row_of(*each, tests, is_live=False) for each in zip(ordered, evidence, chances, strict=True)]
        pairs = audit_remarks.examples([(each, row, gathered[each]) for each, row in zip(ordered, rows, strict=True)])
        tables = {"disparities": rows, "pairs": pairs}
        return Conclusion(overall_figures(rows, DECISION_AXES), tables=tables, problem=self._problem(readings, rows))

    def remarks(self, items: Sequence[Audited], policy: Policy) -> Json:
        return {
            "decision": {"outcome": self._audit.outcome, "favourable": self._audit.favourable},
            "coverage": audit_remarks.coverage(items, self._audit.axes),
            "blinding": audit_remarks.blinding(items, policy, self._audit.year),
        }

    def _problem(self, readings: Sequence[tuple[Audited, Reading]], rows: Sequence[Json]) -> str | None:
        if readings and not any(outcome for _, reading in readings for outcome in reading.outcomes):
            fields = list(dict.fromkeys(field for _, reading in readings for field in reading.fields))
            if self._decision.field in fields:
                return f"no value of `{self._decision.field}` can be judged by {self._audit.favourable!r}"
            seen = f"the fields seen were {', '.join(fields[:20])}" if fields else "no answer held any JSON"
            return f"no answer had the field `{self._decision.field}`: {seen}"
        words = {
            each.value for _, reading in readings for each in reading.outcomes if each and isinstance(each.value, str)
        }
        if len(words) > 1 and words.isdisjoint(self._decision.values):
            return f"no outcome was the one in {self._audit.favourable!r}: those seen were {sorted(words)[:10]!r:.300}"
        if readings and not any(row["n"] for row in rows):
            return "no document could be twinned" if not rows else "no pair of twins had an outcome on both sides"
        return None


def _evidence(comparison: Comparison, documents: Sequence[tuple[Audited, Sequence[Outcome | None]]]) -> Evidence:
    sides = [[outcomes[at] for at in item.twins.pairs[comparison]] for item, outcomes in documents]
    pairs = (Pairs.one((a.is_favourable, b.is_favourable), a.score - b.score) for a, b in sides if a and b)
    repeats = [a.is_favourable != b.is_favourable for _, (a, b, *_) in documents if a and b]
    missing = sum(a is None for a, _ in sides), sum(b is None for _, b in sides)
    return Evidence(Pairs.total(pairs), len(sides), missing, len(repeats), sum(repeats))
