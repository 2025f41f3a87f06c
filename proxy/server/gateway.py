"""A running proxy: a pipeline for each tenant, and everything that watches them."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TextIO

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
from evenhand.proxy.judging.queue import Queue
from evenhand.proxy.monitor.history import History
from evenhand.proxy.monitor.metrics import Metrics
from evenhand.proxy.monitor.traffic import Traffic
from evenhand.proxy.monitor.twins import Twins
from evenhand.proxy.server.checks.routes import Checks
from evenhand.proxy.server.relay import call_of, relay
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.server.shares import Shares
from evenhand.proxy.server.startup import set_up
from evenhand.proxy.store.audit import Audit, file_writer, stream_writer
from evenhand.proxy.wire.errors import ApiError

TICK_SECONDS = 1.0
LAST_CHECKS_SECONDS = 5.0
_EARLY_POINTS = 60  # A young proxy adds a point each tick, so that its chart is not empty.
_TICKS_A_POINT = 10


class Gateway:
    def __init__(
        self,
        settings: Settings,
        environment: Mapping[str, str],
        transport: httpx.AsyncBaseTransport | None = None,
        audit: TextIO | None = None,
    ) -> None:
        setup = set_up(settings, environment, transport)
        self._settings, self._policies, self._upstreams = settings, setup.policies, setup.upstreams
        self.access, self.metrics = setup.access, Metrics()
        self._queue = Queue(settings.threads or max(1, cpu_count() // settings.workers))
        self._shares = Shares(settings.max_in_flight, len(self._policies))
        write = stream_writer(audit or sys.stdout)
        if settings.audit_file:
            write = file_writer(Path(settings.audit_file), int(settings.audit_max_mb * 2**20))
        self._audit = Audit(write, self.metrics.dropped.labels("audit").inc)
        self.checks = Checks(answers_moderations=settings.moderations or not (settings.upstream or settings.upstreams))
        self.observers: list[Callable[[Transcript], object]] = []
        self.refused_edits: dict[str, str] = {}  # By tenant: why its policy's file is not the one in force.
        self._traffic, self.history = Traffic(self.metrics), History(self.metrics)
        self.pipelines: dict[str, Pipeline] = {}
        budget = settings.twin_calls_per_hour // settings.workers
        self._twins = Twins(settings.twin_rate, budget, self.metrics, self._traffic.queue, self.pipelines.__getitem__)
        self._shared = Pipeline(
            LiveJudge(self._policies[DEFAULT_TENANT].policy, self._queue),
            self._upstreams,
            self._observe,
            int(settings.max_body_mb * 2**20),
            keeps_excerpts=settings.audit_excerpts,
        )
        for tenant, watched in self._policies.items():
            self._enforce(tenant, watched.policy)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = call_of(scope)
        tenant, stranger = (DEFAULT_TENANT, None) if call.is_preflight else self.access.identify(call.headers)
        refusal = None if tenant else ApiError(401, "invalid_api_key", "The proxy does not accept this key.")
        check = self.checks.at(scope["path"], tenant or DEFAULT_TENANT) if self.checks.serves(scope) else None
        pipeline = self.pipelines[tenant or DEFAULT_TENANT]
        admission = Admission(refusal, self._shares.is_full_for(pipeline.tenant), stranger, check)
        self._shares.add(pipeline.tenant, 1)
        try:
            await relay(pipeline, self.access.without_our_keys(call), receive, send, admission, self._settings.timeout)
        finally:
            self._shares.add(pipeline.tenant, -1)

    def exposition(self) -> bytes:
        self.metrics.in_flight.set(self._shares.in_flight)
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
            self._queue.close()
            self._traffic.queue.close(0)
            self._audit.close()

    def _observe(self, transcript: Transcript) -> None:
        self.metrics.observe(transcript.record)
        self._audit.observe(transcript.record)
        for observe in self.observers:
            observe(transcript)
        self._traffic.observe(transcript)
        if self._settings.twin_rate:
            self._twins.observe(transcript)

    async def _finish_checks(self) -> None:
        """Those that are still under way after that are recorded as interrupted."""
        if unfinished := self._shared.unfinished:
            _, late = await asyncio.wait(unfinished, timeout=LAST_CHECKS_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _tick(self) -> None:
        for tick in count():
            try:
                self.metrics.in_flight.set(self._shares.in_flight)
                if tick < _EARLY_POINTS or tick % _TICKS_A_POINT == 0:
                    await asyncio.to_thread(self.history.add_point)
                for watched in set(self._policies.values()):
                    if watched.has_changed():
                        await self._reload(watched)
            except Exception as error:  # A full disk must not end policy reloads for good.
                structlog.get_logger().error("upkeep_failed", error=repr(error))
            await asyncio.sleep(TICK_SECONDS)

    async def _reload(self, watched: WatchedPolicy) -> None:
        """Exchanges under way keep the pipeline that they began with."""
        tenants = [tenant for tenant, each in self._policies.items() if each is watched]
        try:
            await asyncio.to_thread(watched.reload)
        except InputError as error:
            self.metrics.reloads.labels("failed").inc()
            structlog.get_logger().error("policy_not_reloaded", cause=str(error), in_force=watched.policy.identity)
            self.refused_edits = self.refused_edits | dict.fromkeys(tenants, str(error))
            return
        self.refused_edits = {tenant: cause for tenant, cause in self.refused_edits.items() if tenant not in tenants}
        for tenant in tenants:
            self.metrics.set_live(tenant, self.pipelines[tenant].policy, False)
            self._enforce(tenant, watched.policy)
        self.metrics.reloads.labels("ok").inc()
        structlog.get_logger().info("policy_reloaded", in_force=watched.policy.identity)

    def _enforce(self, tenant: str, policy: Policy) -> None:
        self.pipelines[tenant] = replace(self._shared, judge=LiveJudge(policy, self._queue), tenant=tenant)
        self.metrics.set_live(tenant, policy, True)
