"""What the built-in dashboard remembers: totals over time, and the latest decisions. Neither holds traffic text."""

import json
import os
import time
from collections import deque
from pathlib import Path

from evenhand.proxy.judging.record import Record
from evenhand.proxy.monitor.counts import Counts
from evenhand.proxy.monitor.metrics import SHARED_FOLDER, Metrics
from evenhand.proxy.wire.bodies import Json

POINTS = 360
DECISIONS = 30


class History:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._points: deque[Json] = deque(maxlen=POINTS)
        self._decisions: deque[Json] = deque(maxlen=DECISIONS)
        self._folder = Path(os.environ[SHARED_FOLDER]) if SHARED_FOLDER in os.environ else None
        self._has_news = False

    def observe(self, record: Record) -> None:
        for check in record.checks:
            if check.action != "allow" or check.shadow_rules:
                cause = check.cause or next(iter(check.findings), None)
                self._has_news = True
                self._decisions.append(
                    {
                        "time": record.time,
                        "id": record.id,
                        **dict(zip(("model", "tenant"), self._metrics.source_of(record), strict=True)),
                        "stage": check.stage,
                        "action": check.action,
                        "rules": [*check.rules, *check.shadow_rules],
                        "reason": cause.reason if cause else "could not be checked" if check.unchecked else "blinded",
                        "score": cause.score if cause else None,
                    }
                )

    def add_point(self) -> None:
        self._points.append(_point(Counts(self._metrics.samples())))

    def share(self) -> None:
        """Leaves this worker's decisions where the others can read them."""
        if self._folder and self._has_news:
            self._has_news = False
            draft = self._folder / f"{os.getpid()}.draft"
            draft.write_text(json.dumps(list(self._decisions)), encoding="utf-8")
            draft.replace(draft.with_suffix(".decisions"))

    def as_json(self, counts: Counts) -> Json:
        decisions = list(self._decisions)
        for path in self._folder.glob("*.decisions") if self._folder else ():
            if path.stem != str(os.getpid()):
                decisions += json.loads(path.read_bytes())
        decisions.sort(key=lambda decision: decision["time"])
        decisions.reverse()  # So that the last decision of an exchange comes first too.
        return {"history": [*self._points, _point(counts)], "recent": decisions[:DECISIONS]}


def _point(counts: Counts) -> Json:
    """Running totals of answers, over every model and tenant."""
    answers = counts.table("answers", ("view",), ("result",))
    return {
        "time": time.time(),
        **{view: {k[0]: round(n) for k, n in answers[view,].items()} for view in ("raw", "delivered")},
    }
