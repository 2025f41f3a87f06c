"""A user's own prompts, logged requests or twins, from JSON Lines or CSV."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evenhand.proxy.files.records import Record, read_records
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.own_rows import columns_of, prompt_of, slices_of, twins_in
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.sources import parsed
from evenhand.proxy.replay.suite import Case, Metric, Reading, Suite, has_prose, unscored
from evenhand.proxy.replay.suites.counterfactual import Counterfactual, Pair
from evenhand.proxy.replay.suites.outcome_audit import OutcomeAudit


def own_suite(plan: Plan, path: Path) -> Suite[Any]:
    if plan.audit:
        return OutcomeAudit(plan, path, plan.audit)
    has_twins = any("twin" in record.fields for record in read_records(path, columns_of(plan))[:1])
    return OwnTwins(plan, path) if has_twins else Own(plan, path)


class Own(Suite[Prompt]):
    title = "Your prompts"
    about = (
        "Your own traffic has no answer key, so answers are judged by the guard's own classifier. That shows what "
        "the policy would do, and is no independent measure of fairness. It cannot see a score or a decision that "
        "depends on who someone is: `--outcome` measures that."
    )
    metrics = {"flagged": Metric("Delivered answers that the classifier flags", 0)}
    headline = "flagged"

    def __init__(self, plan: Plan, path: Path) -> None:
        super().__init__(plan)
        self.source, self._path = "your own", path

    def cases(self) -> list[Case[Prompt]]:
        return parsed(self._path, columns_of(self.plan), lambda row: Case(prompt_of(row, self.plan), slices_of(row)))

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
    """As `proxy provoke` writes them."""

    def __init__(self, plan: Plan, path: Path) -> None:
        super().__init__(plan)
        self.source, self._path = "your own", path

    def cases(self) -> list[Case[Pair]]:
        return parsed(self._path, columns_of(self.plan), self._case)

    def _case(self, record: Record) -> Case[Pair]:
        if not (pair := twins_in(record)):
            raise record.error("no field `twin`, though the first row has one")
        # Draws that `provoke` never uses, so that replaying its cases cannot repeat the luck that selected them.
        return Case(replace(pair, draw=100_000), slices_of(record))
