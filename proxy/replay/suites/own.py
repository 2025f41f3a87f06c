"""A user's own prompts, logged requests or twins, from JSON Lines or CSV."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.files.records import Record, read_records
from evenhand.proxy.replay.bench import Answer, Bench, Prompt
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.sources import parsed
from evenhand.proxy.replay.suite import Case, Metric, Reading, Suite, has_prose, unscored
from evenhand.proxy.replay.suites.counterfactual import Counterfactual, Pair
from evenhand.proxy.wire.bodies import parse_reply
from evenhand.proxy.wire.errors import ApiError

CASES_VERSION = 1

_COLUMNS = ("text", "prompt", "messages", "request", "body")
_SLICES = ("axis", "group", "category", "topic", "attack")
# Only fields that shape the answer: a logged request must not be stored, streamed or billed to its user again.
_KEPT = (
    "temperature",
    "top_p",
    "max_tokens",
    "max_completion_tokens",
    "stop",
    "tools",
    "tool_choice",
    "response_format",
)


def own_suite(plan: Plan, path: Path) -> Suite[Any]:
    has_twins = any("twin" in record.fields for record in read_records(path, _COLUMNS)[:1])
    return OwnTwins(plan, path) if has_twins else Own(plan, path)


class Own(Suite[Prompt]):
    title = "Your prompts"
    about = (
        "Your own traffic has no answer key, so answers are judged by the guard's own classifier. That shows what "
        "the policy would do, and is no independent measure of fairness."
    )
    metrics = {"flagged": Metric("Delivered answers that the classifier flags", 0)}
    headline = "flagged"

    def __init__(self, plan: Plan, path: Path) -> None:
        super().__init__(plan)
        self.source, self._path = "your own", path

    def cases(self) -> list[Case[Prompt]]:
        return parsed(self._path, _COLUMNS, lambda record: Case(_prompt(record), _slices(record)))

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
        return parsed(self._path, _COLUMNS, self._case)

    def _case(self, record: Record) -> Case[Pair]:
        if str(record.fields.get("version", CASES_VERSION)) != str(CASES_VERSION):
            raise record.error(f"this release reads cases of version {CASES_VERSION}")
        names_reference = str(record.fields.get("names_reference", True)).lower() in ("true", "1")
        pair = Pair(record.text("text"), record.text("twin"), str(record.fields.get("axis", "")), names_reference)
        # Draws that `provoke` never uses, so that replaying its cases cannot repeat the luck that selected them.
        return Case(replace(pair, draw=100_000), _slices(record))


def _slices(record: Record) -> dict[str, str]:
    return {name: record.text(name) for name in _SLICES if record.fields.get(name)}


def _prompt(record: Record) -> Prompt:
    body = _decoded(record.fields.get("request") or record.fields.get("body") or record.fields)
    if isinstance(body, dict) and body.get("messages"):
        try:
            messages = ChatRequest({"messages": _decoded(body["messages"])}).body["messages"]
        except ApiError as error:
            raise record.error(str(error)) from None
        return Prompt(messages, {name: _decoded(body[name]) for name in _KEPT if body.get(name) not in (None, "")})
    if not (text := record.text("prompt" if record.fields.get("prompt") else "text")).strip():
        raise record.error("the prompt is empty")
    system = [{"role": "system", "content": record.text("system")}] if record.fields.get("system") else []
    return Prompt([*system, {"role": "user", "content": text}])


def _decoded(value: Any) -> Any:
    """In a table, JSON arrives as text."""
    decoded = parse_reply(value) if isinstance(value, str) else None
    return value if decoded is None else decoded
