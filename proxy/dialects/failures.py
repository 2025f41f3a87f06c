"""An upstream's errors, which are relayed as they are."""

from typing import Any

from evenhand.detectors.reading.structure import is_prose
from evenhand.proxy.dialects.strays import written_in
from evenhand.proxy.wire.errors import ApiError

_EXPLANATIONS = (".error", ".message", ".detail", ".msg")


def says_more(error: Any) -> bool:
    """Whether it holds prose beside its explanation. Some servers put the answer that they rejected there."""
    return any(is_prose(text) and not path.endswith(_EXPLANATIONS) for path, text in written_in(error))


def is_about_thinking(error: bytes) -> bool:
    return b"thinking" in error and b"budget_tokens" not in error


def withheld_error(status: int) -> ApiError:
    return ApiError(status, "upstream_unreadable", "The upstream failed, with an error whose text cannot be checked.")
