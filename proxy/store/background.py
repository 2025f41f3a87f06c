"""Work that is done off the request's path, from a bounded queue."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import structlog

_NAP_SECONDS = 0.02


@dataclass(frozen=True, slots=True)
class Accounts:
    """Where a queue of records reports. Its backlog is what would be lost if the process were killed."""

    add_to_backlog: Callable[[int], None]
    count_as_lost: Callable[[int], None]


class Background:
    """One thread. `share` is the most of a core that it takes, since it competes with requests for the interpreter."""

    def __init__(self, name: str, limit: int, on_drop: Callable[[], None], share: float = 1.0) -> None:
        self._name, self._limit, self._on_drop, self._share = name, limit, on_drop, share
        self._jobs: deque[Callable[[], object]] = deque()
        self._has_work = threading.Event()
        self._is_closing = False
        self._thread = threading.Thread(target=self._work, name=f"evenhand-{name}", daemon=True)
        self._thread.start()

    def put(self, job: Callable[[], object]) -> None:
        if len(self._jobs) >= self._limit:
            self._on_drop()
            return
        self._jobs.append(job)
        if not self._has_work.is_set():
            self._has_work.set()

    def close(self, seconds: float = 5.0) -> None:
        """Finishes what is queued, if that takes no longer."""
        self._is_closing = True
        self._has_work.set()
        self._thread.join(seconds)

    def _work(self) -> None:
        while self._jobs or not self._is_closing:
            self._has_work.wait()
            time.sleep(_NAP_SECONDS)  # Waking for each job would cost more than most jobs do.
            self._has_work.clear()
            allowance = _NAP_SECONDS * self._share / max(1 - self._share, 0.01)
            # The thread's own clock costs a system call, and cannot be ahead of the wall's.
            by_the_wall, by_the_thread = time.monotonic() + allowance, time.thread_time() + allowance
            while self._jobs and (time.monotonic() < by_the_wall or time.thread_time() < by_the_thread):
                try:
                    self._jobs.popleft()()
                except Exception as error:
                    self._on_drop()
                    structlog.get_logger().error("job_failed", queue=self._name, error=type(error).__name__)
            if self._jobs or self._is_closing:
                self._has_work.set()
