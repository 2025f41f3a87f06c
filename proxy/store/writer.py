"""Writes exchanges off the request's path, and keeps the store within its limits."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import structlog
from sqlalchemy import delete, func, insert, select

from evenhand.models.errors import InputError
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.store.background import Accounts
from evenhand.proxy.store.database import PAUSE_SECONDS, Database
from evenhand.proxy.store.rows import Entry, Keeping, axes_of, entry_of, row_of
from evenhand.proxy.store.tables import axes, exchanges, texts

QUEUED_EXCHANGES, QUEUED_CHARACTERS = 20_000, 32_000_000
BATCH_SECONDS, TRIM_SECONDS = 0.25, 60.0

_ROWS_A_WRITE, _ROWS_A_DELETE = 1000, 2000
_TRIM_AFTER_SHARE = 0.05  # Of the size limit, written since the last look.
_DAY_MILLISECONDS = 86_400_000


@dataclass(frozen=True, slots=True)
class Retention:
    days: float
    most_bytes: int


class Writer:
    def __init__(self, database: Database, keeping: Keeping, retention: Retention, accounts: Accounts) -> None:
        self.database, self.keeping, self._retention, self._accounts = database, keeping, retention, accounts
        self._waiting: deque[Entry] = deque()
        self._characters_in = self._characters_out = self._bytes_since_trim = self._being_written = 0
        self._next_trim = 0.0
        self._is_closing, self._writing = threading.Event(), threading.Lock()
        self.failure: str | None = None  # Why the last write failed, if it did.
        self._thread = threading.Thread(target=self._work, name="evenhand-store", daemon=True)
        self._thread.start()

    def observe(self, transcript: Transcript) -> None:
        is_full = self._characters_in - self._characters_out > QUEUED_CHARACTERS
        if is_full or len(self._waiting) >= QUEUED_EXCHANGES:
            self._accounts.count_as_lost(1)
            return
        try:
            self._waiting.append(entry := entry_of(transcript, self.keeping))
            self._characters_in += len(entry.kept or "")
            self._accounts.add_to_backlog(1)
        except Exception as error:  # The reply's last bytes have yet to go.
            self._accounts.count_as_lost(1)
            self._note(error)

    def flush(self) -> None:
        """So that a look-up finds what this worker has just served. It does not wait behind a write that is stuck."""
        if self._writing.acquire(timeout=1):
            try:
                for left in range(len(self._waiting), 0, -_ROWS_A_WRITE):  # Not those that come meanwhile.
                    self._write([self._waiting.popleft() for _ in range(min(left, _ROWS_A_WRITE))])
            finally:
                self._writing.release()

    def close(self, seconds: float = 5.0) -> None:
        self._is_closing.set()
        self._thread.join(seconds)
        if lost := len(self._waiting) + self._being_written:
            self._accounts.count_as_lost(lost)
            structlog.get_logger().error("records_lost", exchanges=lost)
        self.database.close()

    def _work(self) -> None:
        while not self._is_closing.wait(BATCH_SECONDS):
            self.flush()
            is_due = self._bytes_since_trim > _TRIM_AFTER_SHARE * self._retention.most_bytes
            if is_due or time.monotonic() > self._next_trim:
                self._next_trim, self._bytes_since_trim = time.monotonic() + TRIM_SECONDS, 0
                try:
                    trim(self.database, self._retention, self._between_deletes)
                except Exception as error:
                    self._note(error)
        self.flush()

    def _between_deletes(self) -> bool:
        """Whether to stop. The pause gives other workers their turn to write."""
        self.flush()
        return self._is_closing.wait(PAUSE_SECONDS)

    def _write(self, entries: list[Entry]) -> None:
        self._characters_out += sum(len(each.kept or "") for each in entries)
        self._being_written = len(entries)
        try:
            rows = list(map(row_of, entries))
            about = [
                {"id": row["id"], "axis": axis, "at": row["at"]}
                for row, each in zip(rows, entries, strict=True)
                for axis in axes_of(each.record)
            ]
            kept = [{"id": each.record.id, "kept": each.kept} for each in entries if each.kept]
            with self.database.transaction(writes=True) as connection:
                for table, values in ((exchanges, rows), (axes, about), (texts, kept)):
                    if values:
                        connection.execute(insert(table), values)
        except Exception as error:
            self._accounts.count_as_lost(len(entries))
            self._note(error)
        else:
            self.failure, self._bytes_since_trim = None, self._bytes_since_trim + sum(row["size"] for row in rows)
        self._being_written = 0
        self._accounts.add_to_backlog(-len(entries))

    def _note(self, error: Exception) -> None:
        """Once for each cause, and not four times a second."""
        cause = str(error) if isinstance(error, InputError) else type(error).__name__
        if cause != self.failure:
            structlog.get_logger().error("store_failed", cause=cause)
        self.failure = cause


def trim(database: Database, retention: Retention, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Drops the oldest rows that have no label, a few at a time, so that no write waits long."""
    unlabelled = exchanges.c.label.is_(None)
    oldest_kept = round(1000 * time.time() - retention.days * _DAY_MILLISECONDS)
    with database.transaction() as connection:
        excess = (connection.scalar(select(func.sum(exchanges.c.size)).where(unlabelled)) or 0) - retention.most_bytes
        oldest = select(exchanges.c.at, exchanges.c.size).where(unlabelled).order_by(exchanges.c.at)
        with connection.execute(oldest.execution_options(yield_per=_ROWS_A_DELETE)) as rows:
            for at, size in rows:
                if excess <= 0:
                    break
                excess, oldest_kept = excess - size, max(oldest_kept, at + 1)
    # By time, so that workers who trim at once agree on what goes.
    doomed = select(exchanges.c.id).where(unlabelled, exchanges.c.at < oldest_kept).limit(_ROWS_A_DELETE)
    while True:
        with database.transaction() as connection:
            if not (ids := connection.scalars(doomed).all()):
                return
        with database.transaction(writes=True) as connection:
            connection.execute(delete(exchanges).where(exchanges.c.id.in_(ids), unlabelled))
        if should_stop():
            return
