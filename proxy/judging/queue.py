"""The queue before the detectors. Waiting in it never counts against a deadline, so load cannot switch a guard off."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.reading.turn import Turn
from evenhand.policies.policy import Policy
from evenhand.proxy.judging.judge import Judging
from evenhand.proxy.judging.plugin_lane import PluginLane
from evenhand.proxy.judging.verdict import Verdict

BACKLOG_A_THREAD = 128
OPTIONAL_CHARACTERS = 8_000_000
CHARACTERS_A_DEADLINE = 10_000
INLINE_CHARACTERS, SHORT_CHARACTERS = 4000, 400
_TURN_SECONDS, _INLINE_SECONDS = 0.03, 0.003


@dataclass(slots=True)
class Allowance:
    """The detectors' working time that is left. The messages of a prompt share one."""

    seconds: float


def detector_threads(count: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(count, "evenhand-detector")


class Queue:
    """One tenant's way to a worker's detector threads. A `patient` one turns nothing away, and has no deadline."""

    def __init__(self, executor: ThreadPoolExecutor, threads: int, *, patient: bool = False) -> None:
        self._executor = executor
        # Enough to keep every thread busy, and so few that tenants take turns.
        self._places = asyncio.Semaphore(threads + 1)
        self._is_patient, self._backlog = patient, BACKLOG_A_THREAD * threads
        self._lanes: WeakKeyDictionary[Plugin, PluginLane] = WeakKeyDictionary()
        self._waiting = self.waiting_characters = 0

    def is_behind(self, policy: Policy) -> bool:
        """New requests are then turned away, before the upstream is paid."""
        return self._backlog_of(policy) >= self._backlog and not self._is_patient

    def allowance(self, policy: Policy, characters: int = 0) -> Allowance:
        """A long answer gets more time, as it would if it were streamed."""
        deadline = 86_400 if self._is_patient else policy.file.deadline_ms / 1000
        return Allowance(deadline * (1 + characters // CHARACTERS_A_DEADLINE))

    async def judge(
        self, turn: Turn, policy: Policy, allowance: Allowance | None = None, *, optional: bool = False
    ) -> Verdict:
        """An `optional` verdict could stop nothing, so it is given up if the queue is half full."""
        judging = Judging(turn, policy)
        allowance = allowance or self.allowance(policy, judging.characters)
        if judging.characters <= (SHORT_CHARACTERS if optional else INLINE_CHARACTERS):
            # Most text is plainly ordinary, and is done sooner than a thread could take it.
            started = time.monotonic()
            ends = started + min(_INLINE_SECONDS, allowance.seconds)
            judging.advance(lambda: time.monotonic() > ends, cheap_only=True)
            allowance.seconds -= min(_INLINE_SECONDS, time.monotonic() - started)
        if judging.is_read and not policy.scanner.plugins:
            return judging.verdict()
        if optional and not self._has_room(policy):
            judging.unchecked.add("overloaded")
            return judging.verdict()
        self.waiting_characters += judging.characters
        try:
            await self._read(judging, allowance)
            for plugin in policy.scanner.plugins:
                await self._lane_of(plugin).consult(plugin, judging, self.allowance(policy, judging.characters).seconds)
        finally:
            self.waiting_characters -= judging.characters
        return judging.verdict()

    def _has_room(self, policy: Policy) -> bool:
        is_half_empty = 2 * self._backlog_of(policy) < self._backlog
        return self._is_patient or (is_half_empty and self.waiting_characters < OPTIONAL_CHARACTERS)

    def _backlog_of(self, policy: Policy) -> int:
        """A plug-in's queue holds up only the policies that use it."""
        return self._waiting + sum(self._lane_of(plugin).waiting for plugin in policy.scanner.plugins)

    def _lane_of(self, plugin: Plugin) -> PluginLane:
        return self._lanes.get(plugin) or self._lanes.setdefault(plugin, PluginLane())

    async def _read(self, judging: Judging, allowance: Allowance) -> None:
        """Rejoins the queue after each turn, so that one huge text cannot stall the others."""
        self._waiting += 1
        try:
            while not judging.is_read and allowance.seconds > 0:
                async with self._places:
                    turn = self._executor.submit(_one_turn, judging, min(_TURN_SECONDS, allowance.seconds))
                    allowance.seconds -= await asyncio.wrap_future(turn)
        finally:
            self._waiting -= 1
        if not judging.is_read:
            judging.unchecked.add("deadline")


def _one_turn(judging: Judging, seconds: float) -> float:
    """The processor time that it took, which a busy machine does not stretch."""
    started, ends = time.thread_time(), time.monotonic() + seconds
    judging.advance(lambda: time.monotonic() > ends)
    return time.thread_time() - started
