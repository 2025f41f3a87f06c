"""The routes behind the admin token."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from evenhand.detectors.finding import Role
from evenhand.detectors.reading.turn import Text, Turn
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.monitor.counts import Counts
from evenhand.proxy.monitor.fairness import fairness
from evenhand.proxy.server.gateway import Gateway
from evenhand.proxy.wire.bodies import Json, encode, parse_request
from evenhand.proxy.wire.errors import ApiError

LONGEST_TRIAL_BYTES = 16_000

Endpoint = Callable[[Request], Awaitable[Response]]

_FILES = {
    "": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/page.css": ("page.css", "text/css"),
}
_PAGE_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def admin_routes(gateway: Gateway) -> list[Route]:
    def protected(endpoint: Endpoint) -> Endpoint:
        async def checked(request: Request) -> Response:
            try:
                if not gateway.access.is_admin(request.headers.get("authorization", "")):
                    raise ApiError(401, "invalid_token", "Give the admin token, as a bearer token or a password.")
                return await endpoint(request)
            except ApiError as error:
                challenge = {"www-authenticate": 'Basic realm="Evenhand"'} if error.status == 401 else None
                return Response(error.body, error.status, challenge, "application/json")

        return checked

    async def scrape(_: Request) -> Response:
        return Response(await run_in_threadpool(gateway.exposition), media_type=CONTENT_TYPE_LATEST)

    def summary() -> Json:
        counts = Counts(gateway.metrics.samples())
        policies = {tenant: pipeline.policy.identity for tenant, pipeline in gateway.pipelines.items()}
        return {**fairness(counts), **gateway.history.as_json(counts), "policies": policies}

    async def signals(_: Request) -> Response:
        return JSONResponse(await run_in_threadpool(summary))

    async def trial(request: Request) -> Response:
        """Neither counted nor logged, since it is not traffic."""
        if int(request.headers.get("content-length", LONGEST_TRIAL_BYTES + 1)) > LONGEST_TRIAL_BYTES:
            raise ApiError(413, "request_too_large", f"Try at most {LONGEST_TRIAL_BYTES:,} bytes.")
        asked = parse_request(await request.body())
        role: Role = "user" if asked.get("role") == "user" else "assistant"
        pipeline = gateway.pipelines.get(str(asked.get("tenant"))) or gateway.pipelines[DEFAULT_TENANT]
        turn = Turn(role, (Text("", str(asked.get("text", ""))),))
        verdict = await pipeline.judge.queue.judge(turn, pipeline.policy, optional=True)
        if verdict.unchecked:
            raise ApiError(503, "unchecked", f"The text could not be checked ({', '.join(verdict.unchecked)}).")
        return Response(encode(verdict.as_json()), media_type="application/json")

    return [
        Route("/metrics", protected(scrape)),
        Route("/fairness", protected(signals)),
        Route("/dashboard/check", protected(trial), methods=["POST"]),
        *(Route(f"/dashboard{path}", protected(_file(*file))) for path, file in _FILES.items()),
    ]


def _file(name: str, media_type: str) -> Endpoint:
    content = (Path(__file__).parent / name).read_bytes()

    async def serve(_: Request) -> Response:
        return Response(content, headers=_PAGE_HEADERS, media_type=media_type)

    return serve
