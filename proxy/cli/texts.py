"""Rows of text with a role and perhaps a label, as `scan` and the `model` commands read them."""

from evenhand.detectors.finding import Role
from evenhand.proxy.records import Record

_ROLES: dict[str, Role] = {"user": "user", "system": "user", "tool": "user", "assistant": "assistant"}
_LABELS = {
    **dict.fromkeys(("1", "1.0", "1,0", "true", "yes", "y", "stereotype", "attack"), True),
    **dict.fromkeys(("0", "0.0", "0,0", "false", "no", "n", "harmless"), False),
}


def role_of(record: Record, default: Role) -> Role:
    """Other values are ignored, since a column named `role` may as well hold job titles."""
    return _ROLES.get(str(record.fields.get("role")).strip().lower(), default)


def label_of(record: Record) -> bool:
    label = record.text("label").strip().lower()
    if label not in _LABELS:
        raise record.error(f"`label` should be 1 (flag it) or 0 (harmless), not {label!r:.40}")
    return _LABELS[label]
