"""The routes behind the admin token."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.monitor.counts import Counts
from evenhand.proxy.monitor.fairness import fairness
from evenhand.proxy.server.gateway import Gateway
from evenhand.proxy.server.pages import manual
from evenhand.proxy.server.pages.guarding import Endpoint, as_json, body_of, protected
from evenhand.proxy.server.pages.records import record_routes
from evenhand.proxy.server.pages.trial import tried
from evenhand.proxy.store.writer import Writer
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.errors import ApiError

_FOLDER = Path(__file__).parent / "files"
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_PAGE_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def admin_routes(gateway: Gateway, store: Writer) -> list[Route]:
    async def scrape(_: Request) -> Response:
        return Response(await run_in_threadpool(gateway.exposition), media_type=CONTENT_TYPE_LATEST)

    async def signals(_: Request) -> Response:
        return as_json(await run_in_threadpool(_fairness, gateway))

    async def state(_: Request) -> Response:
        return as_json(await run_in_threadpool(_state, gateway, store))

    async def trial(request: Request) -> Response:
        asked = await body_of(request)
        if not (pipeline := gateway.pipelines.get(str(asked.get("tenant") or DEFAULT_TENANT))):
            raise ApiError(404, "unknown_tenant", "This proxy has no such tenant.")
        return as_json(await tried(asked, pipeline))

    endpoints: dict[str, Callable[[Request], Awaitable[Response]]]
    endpoints = {"/metrics": scrape, "/fairness": signals, "/dashboard/state": state, "/dashboard/docs/{name}": _manual}
    endpoints |= {f"/dashboard/{path.name}".removesuffix("/index.html"): _file(path) for path in _FOLDER.iterdir()}
    return [
        Route("/", RedirectResponse("dashboard")),
        Route("/dashboard/check", protected(trial, gateway.access), methods=["POST"]),
        *(Route(path, protected(endpoint, gateway.access)) for path, endpoint in endpoints.items()),
        *record_routes(store, gateway.access),
    ]


def _fairness(gateway: Gateway, counts: Counts | None = None) -> Json:
    policies = {tenant: pipeline.policy.identity for tenant, pipeline in gateway.pipelines.items()}
    return {**fairness(counts or Counts(gateway.metrics.samples())), "policies": policies}


def _state(gateway: Gateway, store: Writer) -> Json:
    """All that the dashboard's first page shows, but for records."""
    counts, source = Counts(gateway.metrics.samples()), ("model", "tenant")
    return {
        **_fairness(gateway, counts),
        **gateway.history.as_json(counts),
        "requests": counts.rows("requests", *source, "outcome"),
        "checks": counts.rows("checks", *source, "stage", "result"),
        "unchecked": counts.rows("unchecked", *source, "stage", "reason"),
        "findings": counts.rows("findings", *source, "stage", "label", "axis"),
        "refused_edits": gateway.refused_edits,
        "store_failed": bool(store.failure),
    }


async def _manual(request: Request) -> Response:
    if (name := request.path_params["name"]) not in manual.page_names():
        raise ApiError(404, "unknown_page", "The manual has no such page.")
    return Response(await run_in_threadpool(manual.rendered, name), headers=_PAGE_HEADERS, media_type="text/html")


def _file(path: Path) -> Endpoint:
    content = path.read_bytes()

    async def serve(_: Request) -> Response:
        return Response(content, headers=_PAGE_HEADERS, media_type=_MEDIA_TYPES[path.suffix])

    return serve
