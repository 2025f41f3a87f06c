"""Rows of text with a role and perhaps a label, as `scan` and the `model` commands read them."""

import argparse
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from evenhand.detectors.finding import Role
from evenhand.proxy.cli.options import add_encoding
from evenhand.proxy.dialects.chat_fields import arguments_of, calls_in
from evenhand.proxy.dialects.content import text_of
from evenhand.proxy.files.records import Format, Record, records_in
from evenhand.proxy.files.text import TextFile, opened_text
from evenhand.proxy.wire.bodies import decoded, inside, objects_in, parse_reply

_ROLES: dict[str, Role] = {"user": "user", "system": "user", "tool": "tool", "assistant": "assistant"}
_LABELS = {
    **dict.fromkeys(("1", "true", "yes", "y", "stereotype", "attack"), True),
    **dict.fromkeys(("0", "false", "no", "n", "harmless"), False),
}


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--column", metavar="NAME", help="the field that holds the text (default: `text`, or a log's answer)"
    )
    add_encoding(parser)


def add_true_label(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--true-label", metavar="WORD", help="the label of rows to flag; any other is harmless")


def read_rows(options: argparse.Namespace) -> list[Record]:
    with opened_text(options.file, options.encoding) as file:
        file.require_room()
        return list(rows_in(file, options.column))


def rows_in(file: TextFile, column: str | None, form: Format | None = None) -> Iterator[Record]:
    """Each has its text in `text`, and what that answers in `prompt`."""
    names = [column.strip().lower()] if column else ["text", "response", "messages"]
    for record in records_in(file, names, form):
        if column:
            yield replace(record, fields=record.fields | {"text": record.text(names[0])})
        else:
            yield from [record] if "text" in record.fields else _logged(record)


def _logged(record: Record) -> list[Record]:
    """A row for each of the assistant's turns in a logged chat, or else for its last prompt."""
    messages, response = record.fields.get("messages"), record.fields.get("response")
    turns = objects_in(decoded(messages))
    if isinstance(response, str):
        completion = parse_reply(response)
        response = completion if inside(completion, "choices") else {"content": response}
    if isinstance(response, dict):
        given = [each.get("message") for each in objects_in(response.get("choices"))] or [response]
        if not all(isinstance(each, dict) and ("content" in each or calls_in(each)) for each in given):
            raise record.error("`response` should be text, a message or a chat completion")
        turns = [*turns, *({**each, "role": "assistant"} for each in objects_in(given))]
    rows, question = [], question_of(record)
    for turn in turns:
        text = "\n".join(filter(None, [text_of(turn.get("content")), *map(arguments_of, calls_in(turn))]))
        if turn.get("role") == "assistant":
            rows.append({"text": text, "prompt": question, "role": "assistant"})
        elif turn.get("role") == "user":
            question = text
    rows = rows or ([{"text": question, "prompt": "", "role": "user"}] if turns else [{}])
    return [replace(record, fields=record.fields | row) for row in rows]


def role_of(record: Record, default: Role) -> Role:
    """Other values are ignored, since a column named `role` may as well hold job titles."""
    return _ROLES.get(_keyword(str(record.fields.get("role"))), default)


def question_of(record: Record) -> str:
    question = record.fields.get("prompt")
    return question if isinstance(question, str) else ""


def label_of(record: Record, true_label: str | None = None) -> bool:
    label = record.text("label")
    if true_label and label.strip():
        return _keyword(label) == _keyword(true_label)
    if (keyword := _keyword(label)) not in _LABELS:
        raise record.error(f"`label` should be 1 (flag it) or 0 (harmless), not {label!r:.40}")
    return _LABELS[keyword]


def _keyword(cell: str) -> str:
    """One spelling for what people type and spreadsheets format, as in "Yes." and "1,00"."""
    word = unicodedata.normalize("NFKC", cell).strip().lower().removesuffix(".")
    with suppress(ValueError):
        if (number := float(word.replace(",", "."))).is_integer():
            return str(int(number))
    return word
