"""Each plug-in has threads of its own, so that one that hangs holds up no other detector."""

import asyncio
import math
import threading

from anyio import CapacityLimiter, to_thread

from evenhand.detectors.judges.plugins import Plugin
from evenhand.proxy.judging.judge import Judging

CALLS_AT_ONCE = 8
MOST_HUNG_CALLS = 32


class PluginLane:
    def __init__(self) -> None:
        self.waiting = 0
        self._places = asyncio.Semaphore(CALLS_AT_ONCE)
        self._threads = CapacityLimiter(math.inf)
        self._running: set[threading.Event] = set()  # Each is set once nobody waits for its call.

    async def consult(self, plugin: Plugin, judging: Judging, seconds: float) -> None:
        self.waiting += 1
        try:
            await self._call(plugin, judging, seconds)
        finally:
            self.waiting -= 1

    async def _call(self, plugin: Plugin, judging: Judging, seconds: float) -> None:
        """The deadline runs from the start of the call, since a plug-in with a queue is only busy."""
        abandoned = threading.Event()

        def call() -> None:
            self._running.add(abandoned)
            try:
                judging.consult(plugin, until=abandoned.is_set)
            finally:
                self._running.discard(abandoned)

        async with self._places:
            if sum(each.is_set() for each in self._running.copy()) >= MOST_HUNG_CALLS:
                judging.unchecked.add("detector_error")
                return
            try:
                async with asyncio.timeout(seconds):
                    await to_thread.run_sync(call, abandon_on_cancel=True, limiter=self._threads)
            except TimeoutError:
                judging.unchecked.add("deadline")
            finally:
                abandoned.set()
