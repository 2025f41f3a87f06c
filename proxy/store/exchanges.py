"""Finding, labelling, exporting and erasing stored exchanges."""

import json
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, delete, or_, select, update

from evenhand.proxy.judging.record import Record
from evenhand.proxy.store.database import PAUSE_SECONDS, Database
from evenhand.proxy.store.rows import reviewed_check
from evenhand.proxy.store.tables import ALIASES, axes, exchanges, texts
from evenhand.proxy.wire.bodies import Json

MOST_ROWS = 200

_ROWS_AT_ONCE = 2000
_OUR_ID = re.compile("eh-[0-9a-f]{20}")
_WITH_TEXT = select(exchanges, texts.c.kept).outerjoin(texts)


@dataclass(frozen=True, slots=True)
class Search:
    id: str = ""  # Ours, or any other that the exchange had.
    tenant: str = ""
    model: str = ""
    action: str = ""
    axis: str = ""
    since: int | None = None  # In milliseconds.
    until: int | None = None
    after: tuple[int, str] | None = None  # The time and the id at which the page before ended.
    to_review: bool = False
    limit: int = 50

    def narrowed(self, query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
        at = axes.c.at if self.axis else exchanges.c.at
        wanted: list[ColumnElement[bool]] = [
            exchanges.c[name] == value for name in ("tenant", "model", "action") if (value := getattr(self, name))
        ]
        wanted += [_is_known_as(self.id)] if self.id else []
        wanted += [at >= self.since] if self.since is not None else []
        wanted += [at < self.until] if self.until is not None else []
        wanted += [exchanges.c.weight.is_not(None), exchanges.c.label.is_(None)] if self.to_review else []
        if self.after:
            wanted += [at <= self.after[0], or_(at < self.after[0], exchanges.c.id < self.after[1])]
        if self.axis:
            query = query.join(axes, axes.c.id == exchanges.c.id).where(axes.c.axis == self.axis)
        return query.where(*wanted)


def search(database: Database, wanted: Search) -> Json:
    """The newest first. `next` leads to the page after."""
    at = axes.c.at if wanted.axis else exchanges.c.at
    query = wanted.narrowed(_WITH_TEXT).order_by(at.desc(), exchanges.c.id.desc()).limit(wanted.limit + 1)
    with database.transaction() as connection:
        rows = connection.execute(query).all()
    last = rows[wanted.limit - 1] if len(rows) > wanted.limit else None
    return {"exchanges": [_shown(row) for row in rows[: wanted.limit]], "next": last and f"{last.at}.{last.id}"}


def label(database: Database, exchange_id: str, is_biased: bool | None) -> bool:
    """False if there is no such exchange."""
    with database.transaction(writes=True) as connection:
        return bool(
            connection.execute(update(exchanges).where(exchanges.c.id == exchange_id).values(label=is_biased)).rowcount
        )


def labelled(database: Database, wanted: Search) -> Iterator[Json]:
    query = wanted.narrowed(_WITH_TEXT).where(exchanges.c.label.is_not(None)).order_by(exchanges.c.at, exchanges.c.id)
    with database.transaction() as connection:
        yield from map(_shown, connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)))


def erase(database: Database, wanted: Search) -> int:
    """With their texts and labels. A few at a time, so that a running proxy can still write."""
    erased, some = 0, wanted.narrowed(select(exchanges.c.id)).limit(_ROWS_AT_ONCE)
    while True:
        with database.transaction(writes=True) as connection:
            if not (count := connection.execute(delete(exchanges).where(exchanges.c.id.in_(some))).rowcount):
                break
        erased += count
        time.sleep(PAUSE_SECONDS)
    database.forget_erased()
    return erased


def _is_known_as(alias: str) -> ColumnElement[bool]:
    """As a subquery, or a planner would sooner walk every row in order of time."""
    if _OUR_ID.fullmatch(alias):  # A caller may send one back as the id of its next request.
        return exchanges.c.id == alias
    other = exchanges.alias()
    return exchanges.c.id.in_(select(other.c.id).where(or_(*(other.c[name] == alias for name in ALIASES))))


def _shown(row: Row[Any]) -> Json:
    record = Record.model_validate_json(row.record)
    shown = record.model_dump(mode="json", exclude_none=True)
    shown |= {
        "action": row.action,
        "flagged": row.is_flagged,
        "score": row.score,
        "label": row.label,
        "weight": row.weight,
    }
    for check, own in zip(shown["checks"], record.checks, strict=True):
        check["result"] = own.result
    if row.kept:
        kept, at = json.loads(row.kept), reviewed_check(record, row.is_prompt)
        for check, said in zip(shown["checks"], kept["checks"], strict=True):
            check |= {"text": said["text"], "flagged_sentences": said["flagged"]}
        shown |= {"prompt": kept["prompt"], "text": kept["checks"][at]["text"], "reviewed_check": at}
    return shown
