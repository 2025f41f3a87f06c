"""Runs detectors off the event loop, in a bounded pool, against a deadline."""

import asyncio
import hashlib
import os
import time
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import structlog

from evenhand.detectors.finding import Finding, Role
from evenhand.detectors.reading.passages import Passage
from evenhand.detectors.scanner import Scanner, Step
from evenhand.proxy.judging.record import UncheckedReason

MAX_WAITING = 4096
BACKLOG_A_THREAD = 128
CHARACTERS_A_DEADLINE = 10_000
CACHED_TEXTS = 8192
INLINE_CHARACTERS = 4000
_TURN_SECONDS, _INLINE_SECONDS = 0.03, 0.003


@dataclass(frozen=True, slots=True)
class Scan:
    findings: tuple[Finding, ...] = ()
    failure: UncheckedReason | None = None  # If set, the findings are only those made before it.
    seconds: float = 0.0


def kind_of(finding: Finding) -> tuple[str, str, str]:
    """Of the findings of one kind, only the strongest can matter to a rule."""
    return finding.detector, finding.label, finding.axis


def usable_cpus(quota_file: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """A container sees all of its host's cores, but may use only its quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        quota, period = map(int, quota_file.read_text().split())
    except (OSError, ValueError):
        return cores
    return max(1, min(cores, -(-quota // period)))


class Pool:
    """The detector threads of one worker."""

    def __init__(self, threads: int) -> None:
        self._executor = ThreadPoolExecutor(threads, "evenhand-detector")
        self._backlog = BACKLOG_A_THREAD * threads
        self.waiting = 0

    @property
    def is_behind(self) -> bool:
        """New requests are then turned away, before checks start to miss their deadlines."""
        return self.waiting >= self._backlog

    async def take_turns(self, steps: Iterator[Step], found: list[Finding], deadline: float) -> None:
        """Rejoins the queue after each turn, so that one huge text cannot stall the others."""
        self.waiting += 1
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                while await asyncio.wrap_future(self._executor.submit(_one_turn, steps, found)):
                    pass
        finally:
            self.waiting -= 1

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


class Checker:
    def __init__(self, scanner: Scanner, deadline_seconds: float, pool: Pool) -> None:
        self._scanner, self._deadline_seconds, self.pool = scanner, deadline_seconds, pool
        self._seen: OrderedDict[bytes, Scan] = OrderedDict()

    def deadline(self, characters: int = 0) -> float:
        """A long answer gets more time, as it would if it were streamed."""
        return time.monotonic() + self._deadline_seconds * (1 + characters // CHARACTERS_A_DEADLINE)

    async def text(self, text: str, role: Role, deadline: float) -> Scan:
        """Remembers prompts by hash, so that a system prompt or an old turn is scored once."""
        steps, inline = self._scanner.steps(text, role), len(text) <= INLINE_CHARACTERS
        if role == "assistant":
            return await self._run(steps, deadline, inline=inline)
        key = hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()
        if known := self._seen.get(key):
            self._seen.move_to_end(key)
            return known
        scan = await self._run(steps, deadline, inline=inline)
        if scan.failure is None:
            self._remember(key, scan)
        return scan

    async def passage(self, passage: Passage) -> Scan:
        return await self._run(self._scanner.answer_steps(passage), self.deadline(), inline=True)

    def _remember(self, key: bytes, scan: Scan) -> None:
        strongest = {kind_of(f): f for f in sorted(scan.findings, key=lambda each: each.score)}
        self._seen[key] = Scan(tuple(strongest.values()))
        if len(self._seen) > CACHED_TEXTS:
            self._seen.popitem(last=False)

    async def _run(self, steps: Iterator[Step], deadline: float, *, inline: bool) -> Scan:
        found: list[Finding] = []
        failure: UncheckedReason | None = None
        started = time.monotonic()
        try:
            if started > deadline:
                raise TimeoutError
            # Most text never passes the gate, and is done sooner than a thread could take it.
            if rest := _cheap_steps(steps, found) if inline else steps:
                if self.pool.waiting >= MAX_WAITING:
                    failure = "overloaded"
                else:
                    await self.pool.take_turns(rest, found, deadline)
        except TimeoutError:
            failure = "deadline"
        except Exception as error:
            # Only the type: a detector's message may quote the text.
            structlog.get_logger().error("detector_failed", error=type(error).__name__)
            failure = "detector_error"
        return Scan(tuple(found), failure, time.monotonic() - started)


def _cheap_steps(steps: Iterator[Step], found: list[Finding]) -> Iterator[Step] | None:
    """What is left from the first step that needs a thread, or once the event loop has waited long enough."""
    ends = time.monotonic() + _INLINE_SECONDS
    for step in steps:
        if callable(step) or time.monotonic() > ends:
            return chain([step], steps)
        found += step
    return None


def _one_turn(steps: Iterator[Step], found: list[Finding]) -> bool:
    """Whether steps may remain."""
    ends = time.monotonic() + _TURN_SECONDS
    for step in steps:
        found.extend(step() if callable(step) else step)
        if time.monotonic() > ends:
            return True
    return False
