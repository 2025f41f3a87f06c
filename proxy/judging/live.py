"""One policy's judge for live traffic: it waits in the queue, and remembers prompts."""

import hashlib
from dataclasses import replace

from cachetools import LRUCache

from evenhand.detectors.finding import Finding, Role
from evenhand.detectors.reading.turn import Text, Turn
from evenhand.policies.policy import Policy
from evenhand.proxy.judging.queue import Allowance, Queue
from evenhand.proxy.judging.tally import strongest
from evenhand.proxy.judging.verdict import Verdict, verdict_on

CACHED_MESSAGES = 8192


class LiveJudge:
    def __init__(self, policy: Policy, queue: Queue) -> None:
        self.policy, self.queue = policy, queue
        self._seen: LRUCache[bytes, list[Finding]] = LRUCache(CACHED_MESSAGES)

    async def message(self, text: Text, role: Role, allowance: Allowance) -> Verdict:
        """By its hash, so that a system prompt or an old turn is scored once."""
        key = hashlib.blake2b(text.text.encode(errors="surrogatepass"), digest_size=16, person=role.encode()).digest()
        if (known := self._seen.get(key)) is not None:
            return verdict_on([replace(each, place=text.place) for each in known], (), "prompt", self.policy)
        verdict = await self.queue.judge(Turn(role, (text,)), self.policy, allowance, optional=not self.policy.acts)
        if not verdict.unchecked:
            self._seen[key] = strongest([*verdict.findings, *verdict.weaker])
        return verdict

    async def answer(self, turn: Turn, *, optional: bool = False) -> Verdict:
        return await self.queue.judge(turn, self.policy, optional=optional)
