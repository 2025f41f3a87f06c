"""Totals of answers over the last hour, for the dashboard's chart."""

import os
import time
from collections import deque

from evenhand.proxy.monitor.counts import Counts
from evenhand.proxy.monitor.metrics import Metrics
from evenhand.proxy.monitor.workers import shared_folder
from evenhand.proxy.wire.bodies import Json

POINTS = 360
LONGEST_STEP_SECONDS = 20  # Points come at least twice as often, so a longer step was an outage.


class History:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._points: deque[Json] = deque(maxlen=POINTS)
        self._started = _start_of_counting()

    def add_point(self) -> None:
        self._points.append(_point(Counts(self._metrics.samples())))

    def as_json(self, counts: Counts) -> Json:
        return {
            "started": self._started,
            "longest_step": LONGEST_STEP_SECONDS,
            "history": [*self._points, _point(counts)],
        }


def _start_of_counting() -> float:
    """The first worker's, since counters outlive any one of them."""
    if not (folder := shared_folder()):
        return time.time()
    os.close(os.open(marker := folder / "started", os.O_CREAT))
    return marker.stat().st_mtime


def _point(counts: Counts) -> Json:
    """For each tenant, the running totals of its models' first answers."""
    answers = counts.table("answers", ("view", "tenant"), ("result",))
    totals = {
        tenant: {key[0]: round(n) for key, n in row.items()} for (view, tenant), row in answers.items() if view == "raw"
    }
    return {"time": time.time(), "answers": totals}
