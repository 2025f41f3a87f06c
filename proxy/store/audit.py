"""One JSON line for each decision, format version 1. It holds no key, and no text unless excerpts are on."""

import json
import logging
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TextIO

from concurrent_log_handler import ConcurrentRotatingFileHandler

from evenhand.detectors.finding import CUES, Finding
from evenhand.proxy.judging.record import Check, Exchange
from evenhand.proxy.store.background import Background
from evenhand.proxy.wire.bodies import Json

AUDIT_VERSION = 1
QUEUED_EXCHANGES = 20_000
KEPT_FILES = 5

Writer = Callable[[str], object]


def stream_writer(stream: TextIO) -> Writer:
    def write(lines: str) -> None:
        stream.write(f"{lines}\n")
        stream.flush()

    return write


class _RotatingFile(ConcurrentRotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        raise  # A line that was lost must be counted, and `logging` would only print it.


def file_writer(path: Path, max_bytes: int) -> Writer:
    """Locks the file, so that workers can share it."""
    path.touch(0o600)
    handler = _RotatingFile(path, maxBytes=max_bytes, backupCount=KEPT_FILES, encoding="utf-8", chmod=0o600)
    return lambda lines: handler.handle(logging.makeLogRecord({"msg": lines}))


def decision_lines(exchange: Exchange, *, excerpts: bool = False) -> list[Json]:
    return [_line(exchange, check, excerpts) for check in exchange.checks]


def _line(exchange: Exchange, check: Check, excerpts: bool) -> Json:
    def described(finding: Finding) -> Json:
        names = ("detector", "label", "axis", "score", "threshold", "span", "reason")
        return {name: getattr(finding, name) for name in names} | (
            {"excerpt": check.excerpts[finding]} if excerpts else {}
        )

    scored = sorted((finding for finding in check.observed if finding.label not in CUES), key=lambda each: each.score)
    return {
        "id": exchange.id,
        "stage": check.stage,
        "choice": check.choice,
        "attempt": check.attempt,
        "action": str(check.action),
        "rules": [rule.name for rule in check.decision.rules],
        "shadow_rules": [rule.name for rule in check.decision.shadowed],
        "scores": {finding.label: finding.score for finding in scored},
        "findings": [described(finding) for finding in check.decision.findings],
        # Enough to decide again under another policy.
        "weaker": [
            {
                "detector": each.detector,
                "label": each.label,
                "axis": each.axis,
                "score": each.score,
                "threshold": each.threshold,
            }
            for each in check.observed
            if each not in check.decision.findings
        ],
        "unchecked": check.unchecked,
        "route": exchange.route,
        "model": exchange.model[:100],
        "tenant": exchange.tenant,
        "status": exchange.status,
        "outcome": exchange.outcome,
        "policy": exchange.policy,
        "classifiers": exchange.models,
    }


def timestamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")


class Audit:
    """Writes in the background, so that a full pipe or a slow disk cannot stall traffic."""

    def __init__(self, write: Writer, on_drop: Callable[[], None], *, excerpts: bool = False) -> None:
        self._write, self._excerpts = write, excerpts
        self._queue = Background("audit", QUEUED_EXCHANGES, on_drop)

    def observe(self, exchange: Exchange) -> None:
        if exchange.checks:
            self._queue.put(partial(self._record, decision_lines(exchange, excerpts=self._excerpts), time.time()))

    def close(self) -> None:
        self._queue.close()

    def _record(self, lines: list[Json], seconds: float) -> None:
        opening = {"version": AUDIT_VERSION, "event": "decision", "time": timestamp(seconds)}
        self._write("\n".join([json.dumps(opening | line) for line in lines]))
