"""Failures that the caller sees, in OpenAI's error shape."""

import json


class ApiError(Exception):
    """Its message never quotes a prompt or an answer."""

    def __init__(self, status: int, code: str, message: str, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param

    @property
    def body(self) -> bytes:
        kind = "invalid_request_error" if self.status < 500 else "api_error"
        error = {"message": str(self), "type": kind, "param": self.param, "code": self.code}
        return json.dumps({"error": error}).encode()
