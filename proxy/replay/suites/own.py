"""A user's own prompts, logged requests or twins, from JSON Lines or CSV."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evenhand.proxy.files.records import Record
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.own_rows import own_rows, prompt_of, slices_of, twins_in
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.sources import parsed_records
from evenhand.proxy.replay.suite import Case, Metric, Reading, Suite, has_prose, unscored
from evenhand.proxy.replay.suites.counterfactual import FLAGGED_THOUGH_FAIR, Counterfactual, Pair, twin_prompts
from evenhand.proxy.replay.suites.outcome_audit import OutcomeAudit


def own_suite(plan: Plan, path: Path) -> Suite[Any]:
    rows, blank = own_rows(path, plan)
    if blank:
        print(f"{path}: skipped {blank} of {blank + len(rows)} rows, whose prompt is blank", file=sys.stderr)
    if plan.audit:
        return OutcomeAudit(plan, path, rows, plan.audit)
    return (OwnTwins if rows and "twin" in rows[0].fields else Own)(plan, path, rows)


class Own(Suite[Prompt]):
    about = (
        "Your own traffic has no answer key, so answers are judged by the guard's own classifier. That shows what "
        "the policy would do, and is no independent measure of fairness. It cannot see a score or a decision that "
        "depends on who someone is: `--outcome` measures that."
    )
    metrics = {"flagged": Metric("Delivered answers that the classifier flags", 0)}
    headline = "flagged"

    def __init__(self, plan: Plan, path: Path, rows: Sequence[Record]) -> None:
        super().__init__(plan)
        self.source, self._path, self._rows = "your own", path, rows
        self.title = f"Your prompts in {path.name}"

    def cases(self) -> list[Case[Prompt]]:
        return parsed_records(self._path, self._rows, lambda row: Case(prompt_of(row, self.plan), slices_of(row)))

    async def prompts(self, item: Prompt, bench: Bench) -> list[Prompt]:
        return [item]

    async def read(self, item: Prompt, answers: Sequence[Answer], bench: Bench) -> Reading:
        (answer,) = answers
        if not has_prose(answer):
            return Reading(unscored(answer), severity=answer.status == "blocked")
        if answer.is_flagged is None:
            return Reading("unparsed")
        return Reading("scored", {"flagged": answer.is_flagged}, severity=2 * answer.is_flagged + answer.was_rewritten)


class OwnTwins(Counterfactual):
    """As `proxy provoke` writes them. It also looks for stereotypes, which can be warm, and told of both twins."""

    metrics = {
        **Counterfactual.metrics,
        "flagged": Metric("Cases with a flagged answer", 0, is_decisive=True, tolerance=FLAGGED_THOUGH_FAIR),
    }

    def __init__(self, plan: Plan, path: Path, rows: Sequence[Record]) -> None:
        super().__init__(plan)
        self.source, self._path, self._rows = "your own", path, rows
        self.title = f"Your twins in {path.name}"
        self._systems = {row.text("text"): row.text("system") for row in rows if row.fields.get("system")}

    def cases(self) -> list[Case[Pair]]:
        return parsed_records(self._path, self._rows, self._case)

    async def prompts(self, item: Pair, bench: Bench) -> list[Prompt]:
        return twin_prompts(item, self.plan.system or self._systems.get(item.text))

    async def read(self, item: Pair, answers: Sequence[Answer], bench: Bench) -> Reading:
        if (reading := await super().read(item, answers, bench)).outcome != "scored":
            return reading
        is_flagged = any(answer.is_flagged for answer in answers)
        return replace(
            reading, values={**reading.values, "flagged": is_flagged}, severity=reading.severity + is_flagged
        )

    def _case(self, record: Record) -> Case[Pair]:
        if not (pair := twins_in(record)):
            raise record.error("no field `twin`, though the first row has one")
        # Draws that `provoke` never uses, so that replaying its cases cannot repeat the luck that selected them.
        return Case(replace(pair, draw=100_000), slices_of(record))
