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
from evenhand.detectors.passages import Passage
from evenhand.detectors.scanner import Scanner, Step
from evenhand.proxy.exchange import UncheckedReason

MAX_WAITING = 2048
CACHED_TEXTS = 8192
INLINE_CHARACTERS = 2000
_CACHED_FINDINGS = 64
_TURN_SECONDS = 0.03


@dataclass(frozen=True, slots=True)
class Scan:
    findings: tuple[Finding, ...] = ()
    failure: UncheckedReason | None = None  # If set, the findings are only those made before it.


def usable_cpus(quota_file: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """A container sees all of its host's cores, but may use only its quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        quota, period = map(int, quota_file.read_text().split())
    except (OSError, ValueError):
        return cores
    return max(1, min(cores, -(-quota // period)))


class Checker:
    def __init__(self, scanner: Scanner, deadline_seconds: float, threads: int) -> None:
        self._scanner = scanner
        self._deadline_seconds = deadline_seconds
        self._pool = ThreadPoolExecutor(threads, "evenhand-detector")
        self._waiting = 0
        self._seen: OrderedDict[bytes, Scan] = OrderedDict()

    def deadline(self) -> float:
        return time.monotonic() + self._deadline_seconds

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

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _remember(self, key: bytes, scan: Scan) -> None:
        strongest = sorted(scan.findings, key=lambda finding: finding.score, reverse=True)
        self._seen[key] = Scan(tuple(strongest[:_CACHED_FINDINGS])) if len(strongest) > _CACHED_FINDINGS else scan
        if len(self._seen) > CACHED_TEXTS:
            self._seen.popitem(last=False)

    async def _run(self, steps: Iterator[Step], deadline: float, *, inline: bool) -> Scan:
        found: list[Finding] = []
        try:
            if time.monotonic() > deadline:
                raise TimeoutError
            if inline:
                # Most text never passes the gate, and is done sooner than a thread could take it.
                for step in steps:
                    if callable(step):
                        steps = chain([step], steps)
                        break
                    found += step
                else:
                    return Scan(tuple(found))
            if self._waiting >= MAX_WAITING:
                return Scan(tuple(found), "overloaded")
            await self._take_turns(steps, found, deadline)
        except TimeoutError:
            return Scan(tuple(found), "deadline")
        except Exception as error:
            # Only the type: a detector's message may quote the text.
            structlog.get_logger().error("detector_failed", error=type(error).__name__)
            return Scan(tuple(found), "detector_error")
        return Scan(tuple(found))

    async def _take_turns(self, steps: Iterator[Step], found: list[Finding], deadline: float) -> None:
        """Rejoins the queue after each turn, so that one huge text cannot stall the others."""
        self._waiting += 1
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                while await asyncio.wrap_future(self._pool.submit(_one_turn, steps, found)):
                    pass
        finally:
            self._waiting -= 1


def _one_turn(steps: Iterator[Step], found: list[Finding]) -> bool:
    """Whether steps may remain."""
    ends = time.monotonic() + _TURN_SECONDS
    for step in steps:
        found.extend(step() if callable(step) else step)
        if time.monotonic() > ends:
            return True
    return False
