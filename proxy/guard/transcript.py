"""An exchange that is over: its record, and what only signals and twins may see."""

from dataclasses import dataclass, field

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.judging.record import Record
from evenhand.proxy.judging.tally import Heard
from evenhand.proxy.wire.requests import Call


@dataclass(slots=True)
class Transcript:
    record: Record
    said: tuple[Heard, ...] = field(repr=False)  # What was behind each of its checks.
    call: Call = field(repr=False)  # Holds the caller's key.
    request: Request | None = field(repr=False)
    scanner: str  # The classifiers that judged it, with their thresholds.
