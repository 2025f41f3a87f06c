"""The ASGI application."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TextIO

import httpx
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import Receive, Scope, Send

from evenhand.policies.policy import load_policy
from evenhand.proxy.audit import Audit
from evenhand.proxy.checker import Checker, usable_cpus
from evenhand.proxy.errors import ApiError
from evenhand.proxy.metrics import Metrics
from evenhand.proxy.pipeline import Pipeline
from evenhand.proxy.relay import PREFIX, relay
from evenhand.proxy.settings import Settings
from evenhand.proxy.upstream import Upstream, base_url, network_transport


def create_app(
    settings: Settings, transport: httpx.AsyncBaseTransport | None = None, audit: TextIO | None = None
) -> Starlette:
    base, policy = base_url(settings.upstream), load_policy(settings.policy)
    metrics = Metrics(policy)
    threads = settings.threads or max(1, usable_cpus() // settings.workers)
    pipeline = Pipeline(
        policy,
        Checker(policy.scanner, policy.file.deadline_ms / 1000, threads),
        Upstream(base, transport or network_transport(base), settings.timeout),
        observers=(metrics.observe, Audit(audit or sys.stdout).observe),
        max_body_bytes=int(settings.max_body_mb * 2**20),
    )

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        await pipeline.upstream.aclose()
        pipeline.checker.close()

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        await relay(pipeline, scope, receive, send)

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def ready(_: Request) -> Response:
        return JSONResponse(
            {"status": "ready", "policy": policy.identity, "classifiers": policy.scanner.model_versions}
        )

    async def scrape(_: Request) -> Response:
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    routes = [Mount(PREFIX, guarded), Route("/healthz", health), Route("/readyz", ready), Route("/metrics", scrape)]
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _unknown_route})


async def _unknown_route(_: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 404
    refusal = ApiError(status, "unknown_route", f"No such route. The client's base URL must end in {PREFIX}.")
    return Response(refusal.body, status, media_type="application/json")
