"""Both calls of a rewrite are billed, so the usage of both is reported."""

from typing import Any

from evenhand.proxy.wire.bodies import Json


def holder_of_usage(body: Json) -> Json | None:
    """Each API has it in another place."""
    for holder in (body, body.get("response"), body.get("message")):
        if isinstance(holder, dict) and isinstance(holder.get("usage"), dict):
            return holder
    return None


def added(usage: Any, earlier: Any) -> Any:
    """Only to the counts that are there, since a stream may give the others in another event."""
    if isinstance(usage, dict) and isinstance(earlier, dict):
        return {key: added(value, earlier.get(key)) for key, value in usage.items()}
    return usage + earlier if type(usage) in (int, float) and type(earlier) in (int, float) else usage
