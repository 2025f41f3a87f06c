"""An exchange that is over: its record, and what only signals and twins may see."""

from dataclasses import dataclass, field

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.judging.record import Record
from evenhand.proxy.wire.requests import Call


@dataclass(slots=True)
class Transcript:
    record: Record
    openings: tuple[str, ...] = field(repr=False)  # How the text behind each of its checks began.
    call: Call = field(repr=False)  # Holds the caller's key.
    request: Request | None = field(repr=False)
