"""One JSON line for each decision, format version 1. It holds no key, and no text unless excerpts are on."""

import json
from collections import deque
from typing import Any, Literal

import structlog
from pydantic import field_validator

from evenhand.detectors.reading.turn import Unchecked
from evenhand.proxy.judging.record import Check, Heading, Record, Sighting
from evenhand.proxy.store.appending import Append
from evenhand.proxy.store.background import Accounts, Background
from evenhand.proxy.wire.bodies import inside

AUDIT_VERSION = 1
QUEUED_EXCHANGES = 20_000
_EXCHANGES_A_WRITE = 64

_KIND_BY_NAME = {"model": "classifier", "pattern": "pattern", "cue": "cue"}


class AuditLine(Heading, Check):
    """One check under its exchange's heading, as it is read back."""

    version: Literal[1]
    # Every line has these, and one without them must not pass for clean.
    findings: tuple[Sighting, ...]
    weaker: tuple[Sighting, ...]
    unchecked: tuple[Unchecked, ...]

    @field_validator("findings", "weaker", mode="before")
    @classmethod
    def _with_kinds(cls, findings: Any) -> Any:
        """Release 0.1.0 wrote no `kind`, but its detectors' names tell."""
        if not isinstance(findings, list):
            return findings
        kinds = (_KIND_BY_NAME.get(str(inside(each, "detector")).partition(":")[0], "plugin") for each in findings)
        return [
            {"kind": kind, **each} if isinstance(each, dict) else each
            for kind, each in zip(kinds, findings, strict=True)
        ]


def lines_of(record: Record) -> str:
    heading = {"version": AUDIT_VERSION, "event": "decision", **record.model_dump(exclude_none=True)}
    checks = zip(heading.pop("checks"), record.checks, strict=True)
    lines = [{**heading, **fields, "result": check.result, "scores": check.scores} for fields, check in checks]
    return "\n".join(map(json.dumps, lines))


class Audit:
    """Writes in the background, so that a full pipe or a slow disk cannot stall traffic."""

    def __init__(self, write: Append, accounts: Accounts) -> None:
        self._write, self._accounts = write, accounts
        self._waiting: deque[Record] = deque()
        self._being_written = 0
        self._queue = Background("audit", QUEUED_EXCHANGES, lambda: None)

    def observe(self, record: Record) -> None:
        if len(self._waiting) >= QUEUED_EXCHANGES:
            self._accounts.count_as_lost(1)
        elif record.checks:
            self._accounts.add_to_backlog(1)
            self._waiting.append(record)
            if len(self._waiting) == 1:
                self._queue.put(self._write_all)

    def close(self) -> None:
        self._queue.close()
        if lost := len(self._waiting) + self._being_written:
            self._accounts.count_as_lost(lost)
            structlog.get_logger().error("audit_lines_lost", exchanges=lost)

    def _write_all(self) -> None:
        """Many at a time, since each write costs a system call, and to a file a lock too."""
        while self._waiting:
            records = [self._waiting.popleft() for _ in range(min(len(self._waiting), _EXCHANGES_A_WRITE))]
            self._being_written = len(records)
            try:
                self._write("\n".join(map(lines_of, records)))
            except Exception as error:
                self._accounts.count_as_lost(len(records))
                structlog.get_logger().error("job_failed", queue="audit", error=type(error).__name__)
            self._being_written = 0
            self._accounts.add_to_backlog(-len(records))
