"""Appends whole lines to a stream or a rotating file, which workers may share, and a full disk may interrupt."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from concurrent_log_handler import ConcurrentRotatingFileHandler

KEPT_FILES = 5
_UNBROKEN_BYTES = 4096  # What a pipe takes in one piece, whoever else is writing.

Append = Callable[[str], object]  # Takes lines, without the last one's end.


def to_stream(stream: TextIO) -> Append:
    def append(lines: str) -> None:
        stream.write(f"{lines}\n")
        stream.flush()

    return append


class ToDescriptor:
    """Unbuffered, so that a line which was counted as lost never turns up later, or in the middle of another."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor, self._is_torn = descriptor, False

    def __call__(self, lines: str) -> None:
        rest = b"\n" * self._is_torn + lines.encode(errors="backslashreplace") + b"\n"
        while rest:
            size = os.write(self._descriptor, rest[: rest.rfind(b"\n", 0, _UNBROKEN_BYTES) + 1 or rest.find(b"\n") + 1])
            self._is_torn, rest = rest[size - 1 : size] != b"\n", rest[size:]


class _RotatingFile(ConcurrentRotatingFileHandler):
    def do_write(self, msg: str) -> None:
        """All of it or none."""
        with open(self.baseFilename, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            size = file.tell()
            try:
                ToDescriptor(file.fileno())(msg)
            except OSError:
                file.truncate(size)
                raise

    def handleError(self, record: logging.LogRecord) -> None:
        raise  # A line that was lost must be counted, and `logging` would only print it.


def to_file(path: Path, max_bytes: int) -> Append:
    path.touch(0o600)
    handler = _RotatingFile(path, maxBytes=max_bytes, backupCount=KEPT_FILES, encoding="utf-8", chmod=0o600)
    return lambda lines: handler.handle(logging.makeLogRecord({"msg": lines}))
