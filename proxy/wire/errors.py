"""Failures that the caller sees, in an error shape that OpenAI's and Anthropic's clients both read."""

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
        return [(b"content-type", b"application/json"), *waiting]
