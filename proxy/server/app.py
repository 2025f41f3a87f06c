"""The ASGI application."""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import httpx
import yaml
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.monitor.tracing import tracing
from evenhand.proxy.monitor.workers import sign_in, sign_out
from evenhand.proxy.server.gateway import Gateway
from evenhand.proxy.server.logs import logs_that_never_wait
from evenhand.proxy.server.pages.routes import admin_routes
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.server.storing import store_writer
from evenhand.proxy.store.appending import Append
from evenhand.proxy.wire.errors import ApiError

_API_ROOTS = ("/v1/", "/openai/")


def create_app(
    settings: Settings,
    transport: httpx.AsyncBaseTransport | None = None,
    audit: Append | None = None,
    environment: Mapping[str, str] = os.environ,
    owns_standard_error: bool = False,
) -> ASGIApp:
    gateway, opened = Gateway(settings, environment, transport, audit), ExitStack()
    store = opened.enter_context(store_writer(settings, environment, gateway.metrics.accounts_of("store")))
    gateway.observers.append(store.observe)
    if traces := tracing(environment):
        gateway.observers.append(traces.observe)
        opened.callback(traces.close)

    @asynccontextmanager
    async def running(_: Starlette) -> AsyncIterator[None]:
        if owns_standard_error:
            opened.enter_context(logs_that_never_wait(gateway.metrics.dropped["log"].inc))
        sign_in()
        opened.callback(sign_out)
        with opened:
            async with gateway.running():
                yield

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def ready(_: Request) -> Response:
        policy = gateway.pipelines[DEFAULT_TENANT].policy
        return JSONResponse(
            {"status": "ready", "policy": policy.identity, "classifiers": policy.scanner.model_versions}
        )

    async def description(_: Request) -> Response:
        return JSONResponse(yaml.safe_load((Path(__file__).parent / "checks/openapi.yaml").read_bytes()))

    own = Starlette(
        routes=[
            Route("/healthz", health),
            Route("/readyz", ready),
            Route("/openapi.json", description),
            *admin_routes(gateway, store),
        ],
        lifespan=running,
        exception_handlers={HTTPException: _unknown_route},
    )

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        is_traffic = scope["type"] == "http" and (scope["path"].startswith(_API_ROOTS) or gateway.checks.serves(scope))
        await (gateway if is_traffic else own)(scope, receive, send)

    return app


async def _unknown_route(_: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 404
    refusal = ApiError(status, "unknown_route", "No such route. An OpenAI client's base URL must end in /v1.")
    return Response(refusal.body, status, media_type="application/json")
