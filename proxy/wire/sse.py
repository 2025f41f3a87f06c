"""Server-sent events without a socket: bytes in, events out."""

import re
from dataclasses import dataclass

MAX_EVENT_BYTES = 16 << 20
PING = b": ping\n\n"

_LINE_END = re.compile(rb"\r\n|\r|\n")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class EventTooLarge(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Event:
    data: bytes
    name: bytes = b""

    def encode(self) -> bytes:
        head = b"event: " + self.name + b"\n" if self.name else b""
        return head + b"data: " + self.data.replace(b"\n", b"\ndata: ") + b"\n\n"


class EventParser:
    """Drops comments, ids and empty events, which the official client can choke on. Never decodes."""

    def __init__(self, limit: int = MAX_EVENT_BYTES) -> None:
        self._limit = limit
        self._line = bytearray()
        self._data: list[bytes] = []
        self._name = b""
        self._size = 0
        self._after_carriage_return = False

    def feed(self, chunk: bytes) -> list[Event]:
        if not chunk:
            return []
        if self._after_carriage_return:
            chunk = chunk.removeprefix(b"\n")
        self._after_carriage_return = chunk.endswith(b"\r")
        *ended, rest = _LINE_END.split(chunk)
        events = []
        for piece in ended:
            self._hold(piece)
            line, self._line = bytes(self._line), bytearray()
            if event := self._read(line):
                events.append(event)
        self._hold(rest)
        return events

    def close(self) -> list[Event]:
        """A last event counts even without its blank line."""
        return self.feed(b"\n\n\n")

    def _hold(self, piece: bytes) -> None:
        if self._size + len(self._line) + len(piece) > self._limit:
            raise EventTooLarge(f"an event is larger than {self._limit} bytes")
        self._line += piece

    def _read(self, line: bytes) -> Event | None:
        if not line:
            event = Event(b"\n".join(self._data), self._name)
            self._data, self._name, self._size = [], b"", 0
            return event if event.data.strip() else None
        field, _, value = line.removeprefix(_BYTE_ORDER_MARK).partition(b":")
        value = value.removeprefix(b" ")
        if field == b"event":
            self._name = value
        elif field in (b"data", b"error"):
            # Older llama.cpp reports failures on an `error:` line, which clients ignore.
            self._data.append(value if field == b"data" else b'{"error":' + value + b"}")
            self._size += len(line)
        return None
