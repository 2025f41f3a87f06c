"""Signed thinking is valid only behind the prompt that it first had, and a new policy may steer that otherwise."""

from cachetools import LRUCache

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.failures import is_about_thinking
from evenhand.proxy.wire.replies import Received

REMEMBERED_BLOCKS = 65_536


class StaleThinking:
    """Blocks that an upstream refused stay out of their conversation, so that those signed since stay valid."""

    def __init__(self) -> None:
        self._refused: LRUCache[int, bool] = LRUCache(REMEMBERED_BLOCKS)

    def kept_out_of(self, request: Request) -> Request:
        stale = {each for each in request.signatures() if self._refused.get(hash(each))} if self._refused else ()
        return request.without_thinking(stale) if stale else request

    async def is_refused(self, request: Request, received: Received) -> bool:
        return bool(request.signatures()) and is_about_thinking(await received.whole())

    def remember(self, request: Request, answer_without_it: Received) -> None:
        if answer_without_it.status < 300:
            self._refused.update(dict.fromkeys(map(hash, request.signatures()), True))
