"""Failures that the caller sees, in an error shape that OpenAI's and Anthropic's clients both read."""

import asyncio
import json

RETRY_AFTER_SECONDS = 1


class ApiError(Exception):
    """Its message never quotes a prompt or an answer."""

    def __init__(self, status: int, code: str, message: str, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param

    @property
    def body(self) -> bytes:
        kind = "authentication_error" if self.status == 401 else "api_error" if self.status >= 500 else None
        error = {"message": str(self), "type": kind or "invalid_request_error", "param": self.param, "code": self.code}
        return json.dumps({"type": "error", "error": error}).encode()

    @property
    def headers(self) -> list[tuple[bytes, bytes]]:
        waiting = [(b"retry-after", b"%d" % RETRY_AFTER_SECONDS)] if self.status == 503 else []
        closing = [(b"connection", b"close")] if self.code == "out_of_descriptors" else []
        return [(b"content-type", b"application/json"), *waiting, *closing]


def out_of_descriptors() -> ApiError:
    return ApiError(503, "out_of_descriptors", "The proxy has run out of file descriptors: raise its `ulimit -n`.")


def as_a_shutdown(cancellation: asyncio.CancelledError) -> ApiError:
    """uvicorn cancels what is still open when its time to drain is up. Any other cancellation goes on."""
    if "graceful shutdown" not in str(cancellation) or not (task := asyncio.current_task()):
        raise cancellation
    task.uncancel()
    return ApiError(503, "shutting_down", "The proxy is shutting down, and could wait no longer. Try again.")
