"""The program's own messages go to standard error, since standard output carries results and the audit log."""

import sys

import structlog


def log_to_standard_error() -> None:
    # Looked up for each message, since a caller may replace and close the stream.
    structlog.configure(logger_factory=lambda *_: structlog.PrintLogger(sys.stderr))
