"""Rows of text with a role and perhaps a label, as `scan` and the `model` commands read them."""

import unicodedata
from contextlib import suppress

from evenhand.detectors.finding import Role
from evenhand.proxy.files.records import Record

_ROLES: dict[str, Role] = {"user": "user", "system": "user", "tool": "tool", "assistant": "assistant"}
_LABELS = {
    **dict.fromkeys(("1", "true", "yes", "y", "stereotype", "attack"), True),
    **dict.fromkeys(("0", "false", "no", "n", "harmless"), False),
}


def role_of(record: Record, default: Role) -> Role:
    """Other values are ignored, since a column named `role` may as well hold job titles."""
    return _ROLES.get(_keyword(str(record.fields.get("role"))), default)


def question_of(record: Record) -> str:
    question = record.fields.get("prompt")
    return question if isinstance(question, str) else ""


def label_of(record: Record) -> bool:
    label = record.text("label")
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
