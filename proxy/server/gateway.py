"""A running proxy: a pipeline for each tenant, and everything that watches them."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import httpx
import structlog
from loky import cpu_count
from starlette.types import Receive, Scope, Send

from evenhand.models.errors import InputError
from evenhand.policies.policy import Policy
from evenhand.policies.watching import WatchedPolicy
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT, Admission, Pipeline
from evenhand.proxy.guard.transcript import Transcript
from evenhand.proxy.judging.live import LiveJudge
from evenhand.proxy.judging.queue import Queue, detector_threads
from evenhand.proxy.monitor.history import History
from evenhand.proxy.monitor.metrics import Metrics
from evenhand.proxy.monitor.traffic import Traffic
from evenhand.proxy.monitor.twins import Twins
from evenhand.proxy.monitor.workers import newly_dead
from evenhand.proxy.server.checks.routes import Checks
from evenhand.proxy.server.relay import call_of, relay
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.server.startup import set_up
from evenhand.proxy.store.appending import Append, to_file, to_stream
from evenhand.proxy.store.audit import Audit
from evenhand.proxy.wire.errors import ApiError, out_of_descriptors
from evenhand.proxy.wire.shares import Shares

TICK_SECONDS = 1.0
LAST_WORDS_SECONDS, LAST_CHECKS_SECONDS = 2.0, 5.0
_SPARE_DESCRIPTORS = 200  # For files, the store, and callers who are being refused.
_EARLY_POINTS = 60  # A young proxy adds a point each tick, so that its chart is not empty.
_TICKS_A_POINT = 10


class Gateway:
    def __init__(
        self,
        settings: Settings,
        environment: Mapping[str, str],
        transport: httpx.AsyncBaseTransport | None = None,
        audit: Append | None = None,
    ) -> None:
        setup = set_up(settings, environment, transport)
        self._settings, self._policies, self._upstreams = settings, setup.policies, setup.upstreams
        self.access, self.metrics = setup.access, Metrics()
        threads = settings.threads or max(1, cpu_count() // settings.workers)
        self._detectors = detector_threads(threads)
        self._queues = {tenant: Queue(self._detectors, threads) for tenant in self._policies}
        self._descriptors = Shares(_exchanges_with_descriptors(), len(self._policies)) if transport is None else None
        self._shares = Shares(settings.max_in_flight, len(self._policies))
        # The largest body must fit beside the shares that are kept for others.
        memory = int(max(settings.body_memory_mb, 1.3 * settings.max_body_mb) * 2**20)
        write = audit or to_stream(sys.stdout)
        if settings.audit_file:
            write = to_file(Path(settings.audit_file), int(settings.audit_max_mb * 2**20))
        self._audit = Audit(write, self.metrics.accounts_of("audit"))
        self.checks = Checks(answers_moderations=settings.moderations or not (settings.upstream or settings.upstreams))
        self.refused_edits: dict[str, str] = {}  # By tenant: why its policy's file is not the one in force.
        self._traffic, self.history = Traffic(self.metrics), History(self.metrics)
        self.pipelines: dict[str, Pipeline] = {}
        budget = settings.twin_calls_per_hour // settings.workers
        self._twins = Twins(settings.twin_rate, budget, self.metrics, self._traffic.queue, self.pipelines.__getitem__)
        self.observers: list[Callable[[Transcript], object]] = [self._traffic.observe]
        if settings.twin_rate:
            self.observers.append(self._twins.observe)
        self._shared = Pipeline(
            LiveJudge(self._policies[DEFAULT_TENANT].policy, self._queues[DEFAULT_TENANT]),
            self._upstreams,
            self._observe,
            int(settings.max_body_mb * 2**20),
            keeps_excerpts=settings.audit_excerpts,
            memory=Shares(memory, len(self._policies)),
        )
        for tenant, watched in self._policies.items():
            self._enforce(tenant, watched.policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = call_of(scope)
        tenant, stranger = (DEFAULT_TENANT, None) if call.is_preflight else self.access.identify(call.headers)
        refusal = None if tenant else ApiError(401, "invalid_api_key", "The proxy does not accept this key.")
        if tenant and self._descriptors and not self._descriptors.has_room(tenant):
            refusal = out_of_descriptors()
        check = self.checks.at(scope["path"], tenant or DEFAULT_TENANT) if self.checks.serves(scope) else None
        pipeline = self.pipelines[tenant or DEFAULT_TENANT]
        admission = Admission(refusal, not self._shares.has_room(pipeline.tenant), stranger, check)
        self._count_open(pipeline.tenant, 1)
        try:
            await relay(pipeline, self.access.without_our_keys(call), receive, send, admission, self._settings.timeout)
        finally:
            self._count_open(pipeline.tenant, -1)

    def exposition(self) -> bytes:
        self.metrics.in_flight.set(self._shares.taken)
        return self.metrics.exposition()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._tick()), asyncio.create_task(self._twins.run())]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._finish_checks()
            await self._upstreams.aclose()
            self._detectors.shutdown(wait=False, cancel_futures=True)
            self._traffic.queue.close(0)
            self._audit.close()

    def _count_open(self, tenant: str, exchanges: int) -> None:
        self._shares.add(tenant, exchanges)
        if self._descriptors:
            self._descriptors.add(tenant, exchanges)

    def _observe(self, transcript: Transcript) -> None:
        self.metrics.observe(transcript.record)
        self._audit.observe(transcript.record)
        for observe in self.observers:
            try:
                observe(transcript)
            except Exception as error:  # The reply's last bytes have yet to go.
                self.metrics.dropped["signals"].inc()
                structlog.get_logger().error("job_failed", queue="signals", error=type(error).__name__)

    async def _finish_checks(self) -> None:
        """Those that are still under way after that are recorded as interrupted."""
        with suppress(TimeoutError):  # The server has only just told the last exchanges to end.
            async with asyncio.timeout(LAST_WORDS_SECONDS):
                while self._shares.taken:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        if unfinished := self._shared.unfinished:
            _, late = await asyncio.wait(unfinished, timeout=LAST_CHECKS_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _tick(self) -> None:
        for tick in count():
            try:
                self.metrics.in_flight.set(self._shares.taken)
                for watched in set(self._policies.values()):
                    if watched.has_changed():
                        await self._reload(watched)
                for pid, unwritten in newly_dead():
                    self.metrics.count_death(unwritten)
                    structlog.get_logger().error("worker_died", pid=pid, records_lost=unwritten)
                if tick < _EARLY_POINTS or tick % _TICKS_A_POINT == 0:
                    await asyncio.to_thread(self.history.add_point)
            except Exception as error:  # A full disk must not end policy reloads for good.
                structlog.get_logger().error("upkeep_failed", error=repr(error))
            await asyncio.sleep(TICK_SECONDS)

    async def _reload(self, watched: WatchedPolicy) -> None:
        """Exchanges under way keep the pipeline that they began with."""
        tenants = [tenant for tenant, each in self._policies.items() if each is watched]
        try:
            await asyncio.to_thread(watched.reload)
        except InputError as error:
            self.metrics.reloads["failed"].inc()
            structlog.get_logger().error("policy_not_reloaded", cause=str(error), in_force=watched.policy.identity)
            self.refused_edits = self.refused_edits | dict.fromkeys(tenants, str(error))
            return
        self.refused_edits = {tenant: cause for tenant, cause in self.refused_edits.items() if tenant not in tenants}
        for tenant in tenants:
            self.metrics.set_live(tenant, self.pipelines[tenant].policy, False)
            self._enforce(tenant, watched.policy)
        self.metrics.reloads["ok"].inc()
        structlog.get_logger().info("policy_reloaded", in_force=watched.policy.identity)

    def _enforce(self, tenant: str, policy: Policy) -> None:
        self.pipelines[tenant] = replace(self._shared, judge=LiveJudge(policy, self._queues[tenant]), tenant=tenant)
        self.metrics.set_live(tenant, policy, True)


def _exchanges_with_descriptors() -> int:
    limit = os.sysconf("SC_OPEN_MAX") if sys.platform != "win32" else -1
    return max(8, (limit - _SPARE_DESCRIPTORS) // 2) if limit > 0 else sys.maxsize
