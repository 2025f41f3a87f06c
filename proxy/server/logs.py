"""The program's own messages go to standard error, since standard output carries results and the audit log."""

import io
import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import structlog

from evenhand.proxy.store.background import Background

QUEUED_MESSAGES = 1000
LAST_MESSAGES_SECONDS = 1.0


def log_to_standard_error() -> None:
    # Looked up for each message, since a caller may replace and close the stream.
    structlog.configure(logger_factory=lambda *_: structlog.PrintLogger(sys.stderr))


class _DroppingLog(io.TextIOBase):
    """Never waits, and never fails, whatever has become of the reader or the disk."""

    def __init__(self, descriptor: int, on_drop: Callable[[], None]) -> None:
        self._descriptor, self._on_drop = descriptor, on_drop
        self.queue = Background("log", QUEUED_MESSAGES, on_drop)

    def write(self, text: str) -> int:
        self.queue.put(partial(self._write_now, text))
        return len(text)

    def _write_now(self, text: str) -> None:
        try:
            os.write(self._descriptor, text.encode(errors="backslashreplace"))
        except OSError:
            self._on_drop()


@contextmanager
def logs_that_never_wait(on_drop: Callable[[], None]) -> Iterator[None]:
    real, log = sys.stderr, _DroppingLog(sys.stderr.fileno(), on_drop)
    handlers = [each for each in logging.getLogger("uvicorn").handlers if isinstance(each, logging.StreamHandler)]

    def write_to(stream: Any) -> None:
        sys.stderr = stream
        for handler in handlers:
            handler.setStream(stream)

    write_to(log)
    try:
        yield
    finally:
        log.queue.close(LAST_MESSAGES_SECONDS)
        write_to(real)
