"""A policy's `blind`: the request less the traits that must not count, and the reply with its names back."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from evenhand.detectors.edits.blinding import TooManyPeople, blinded
from evenhand.detectors.reading.people import MOST_PEOPLE
from evenhand.policies.policy import Policy
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.restoring import StreamRestorer, restored
from evenhand.proxy.dialects.wording import reworded, texts_of
from evenhand.proxy.guard.exchange import Exchange
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.replies import Reply

LONGEST_BLINDED = 500_000


@dataclass(frozen=True, slots=True)
class Blinding:
    request: Request
    decisions: tuple[str, ...]
    names: dict[str, str]  # By placeholder.


async def blinding_of(request: Request, policy: Policy) -> Blinding | None:
    """None if there is nothing to take out. What cannot be blinded is refused, never sent as it is."""
    texts = texts_of(request.body)
    applying = [each for each in policy.decisions if each.blind and each.applies_to(texts)]
    if not (applying and texts):
        return None
    if request.continues_stored_history or request.body.get("conversation"):
        raise _refusal(400, "its history is kept upstream, where a placeholder may stand for someone else")
    if sum(map(len, texts)) > LONGEST_BLINDED:
        raise _refusal(413, f"it has over {LONGEST_BLINDED:,} characters")
    axes = {axis for each in applying for axis in each.blind}
    try:
        result = await asyncio.to_thread(blinded, texts, axes, datetime.now(UTC).year)
    except TooManyPeople:
        raise _refusal(413, f"it names over {MOST_PEOPLE} people") from None
    if result.texts == texts:
        return None
    try:
        return Blinding(reworded(request, result.texts), tuple(each.name for each in applying), result.names)
    except ValueError:
        raise _refusal(400, "a tool's arguments would no longer be JSON") from None


def with_names_back(reply: Reply, names: dict[str, str], exchange: Exchange) -> Reply:
    if not names:
        return reply
    if isinstance(reply.body, bytes):
        return replace(reply, body=restored(reply.body, names))
    exchange.closers.append((events := _restored_stream(reply.body, names)).aclose)
    return replace(reply, body=events)


async def _restored_stream(chunks: AsyncIterator[bytes], names: dict[str, str]) -> AsyncGenerator[bytes]:
    restorer = StreamRestorer(names)
    async for chunk in chunks:
        if out := restorer.feed(chunk):
            yield out
    yield restorer.close()


def _refusal(status: int, cause: str) -> ApiError:
    return ApiError(status, "cannot_blind", f"The fairness policy blinds this request, and cannot: {cause}.")
