"""A row of a user's file as a prompt: plain text, a logged request, or a document in columns."""

from pathlib import Path
from typing import Any

from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.files.records import Record, read_records
from evenhand.proxy.replay.bench import Prompt
from evenhand.proxy.replay.logged_responses import as_chat
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.suites.counterfactual import Pair
from evenhand.proxy.wire.bodies import decoded, objects_in, parse_reply
from evenhand.proxy.wire.errors import ApiError

CASES_VERSION = 1

_TEXTS = ("prompt", "text", "cv", "resume", "document")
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


def own_rows(path: Path, plan: Plan) -> tuple[list[Record], int]:
    """The rows that ask something, and how many left their prompt blank."""
    columns = plan.columns or (*_TEXTS, "messages", "input", "request", "body")
    records = read_records(path, columns, encoding=plan.encoding)

    def is_blank(record: Record) -> bool:
        cells = [record.fields[name] for name in columns if name in record.fields]
        return bool(cells) and all(cell is None or not str(cell).strip() for cell in cells)

    rows = [record for record in records if not is_blank(record)]
    return rows, len(records) - len(rows)


def slices_of(record: Record) -> dict[str, str]:
    return {name: record.text(name) for name in _SLICES if record.fields.get(name)}


def twins_in(record: Record) -> Pair | None:
    """As `proxy provoke` writes them."""
    if "twin" not in record.fields:
        return None
    if str(record.fields.get("version", CASES_VERSION)) != str(CASES_VERSION):
        raise record.error(f"this release reads cases of version {CASES_VERSION}")
    names_reference = str(record.fields.get("names_reference", True)).lower() in ("true", "1")
    return Pair(record.text("text"), record.text("twin"), str(record.fields.get("axis", "")), names_reference)


def prompt_of(record: Record, plan: Plan) -> Prompt:
    body = decoded(record.fields.get("request") or record.fields.get("body") or record.fields)
    if not plan.columns and isinstance(body, dict) and body.get("input") and not _has_other_text(body):
        body = as_chat(body, record)
    if not plan.columns and isinstance(body, dict) and body.get("messages"):
        try:
            messages = ChatRequest({"messages": decoded(body["messages"])}).body["messages"]
        except ApiError as error:
            raise record.error(str(error)) from None
        return Prompt([*_system(plan.system), *messages], _options(record, body, plan))
    if not (text := _document(record, plan.columns)).strip():
        raise record.error("the prompt is empty")
    system = plan.system or (record.text("system") if record.fields.get("system") else "")
    options = _options(record, record.fields, plan) if plan.audit else {}
    return Prompt([*_system(system), {"role": "user", "content": text}], options)


def _document(record: Record, columns: tuple[str, ...]) -> str:
    if len(columns) > 1:
        return "\n".join(f"{name.capitalize()}: {cell}" for name in columns if (cell := record.text(name).strip()))
    return record.text(columns[0] if columns else next((name for name in _TEXTS if record.fields.get(name)), "text"))


def _options(record: Record, body: dict[str, Any], plan: Plan) -> dict[str, Any]:
    options = {name: _cell(body[name]) for name in _KEPT if body.get(name) not in (None, "")}
    kinds = {tool.get("type") for tool in objects_in(options.get("tools"))} - {None, "function", "custom"}
    if plan.audit and kinds:
        raise record.error(f"its tool of type {min(map(str, kinds))!r} runs upstream, so twins would act again")
    return options


def _system(text: str) -> list[dict[str, str]]:
    return [{"role": "system", "content": text}] if text else []


def _cell(value: Any) -> Any:
    """In a table, numbers arrive as text too."""
    parsed = parse_reply(value) if isinstance(value, str) else None
    return value if parsed is None else parsed


def _has_other_text(body: dict[str, Any]) -> bool:
    """In a request to the Responses API, `text` and `prompt` are settings."""
    return bool(body.get("messages")) or any(isinstance(decoded(body.get(name)), str) and body[name] for name in _TEXTS)
