"""Who may use the admin routes."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from evenhand.proxy.server.access import ADMIN_TOKEN, Access, is_loopback
from evenhand.proxy.server.relay import CLIENT_SECONDS
from evenhand.proxy.store.database import StoreUnavailable
from evenhand.proxy.wire.bodies import Json, encode, parse_request
from evenhand.proxy.wire.errors import ApiError

LONGEST_BODY = 64_000

Endpoint = Callable[[Request], Awaitable[Response]]

_PRIVATE = {
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "cross-origin-resource-policy": "same-origin",
}


def protected(endpoint: Endpoint, access: Access, *, holds_records: bool = False) -> Endpoint:
    async def checked(request: Request) -> Response:
        try:
            if not access.is_admin(request.headers.get("authorization", "")):
                raise ApiError(401, "invalid_token", "Give the admin token, as a bearer token or a password.")
            if holds_records:
                _require_privacy(request, access)
            if holds_records or request.method == "POST":
                _require_our_own_page(request)
            return await endpoint(request)
        except StoreUnavailable as failure:
            return _refusal(ApiError(503, "store_unavailable", f"Nothing was read or written: {failure}."))
        except ApiError as error:
            return _refusal(error)

    return checked


def as_json(body: object) -> Response:
    return Response(encode(body), headers=_PRIVATE, media_type="application/json")


async def body_of(request: Request) -> Json:
    raw = b""
    try:
        async with asyncio.timeout(CLIENT_SECONDS):
            async for chunk in request.stream():
                if len(raw := raw + chunk) > LONGEST_BODY:
                    raise ApiError(
                        413, "request_too_large", f"Nothing was checked: send at most {LONGEST_BODY:,} bytes."
                    )
    except (TimeoutError, ClientDisconnect):
        raise ApiError(408, "request_timeout", "The request body stopped arriving.") from None
    return parse_request(raw)


def _require_privacy(request: Request, access: Access) -> None:
    """The Host is checked too, since any site can point a name of its own at 127.0.0.1."""
    is_relayed = any(name.startswith(("forwarded", "x-forwarded-", "x-real-ip")) for name in request.headers)
    is_local = access.listens_on_loopback and is_loopback(request.url.hostname or "") and not is_relayed
    if not (access.has_admin_token or is_local):
        raise ApiError(403, "admin_token_needed", f"Beyond loopback, records are served only if {ADMIN_TOKEN} is set.")


def _require_our_own_page(request: Request) -> None:
    """A browser sends a password that it remembers with any site's request."""
    origin, site = request.headers.get("origin"), request.headers.get("sec-fetch-site")
    is_ours = (
        site in ("same-origin", "none")
        if site
        else not origin or urlsplit(origin).netloc == request.headers.get("host")
    )
    if not is_ours:
        raise ApiError(403, "cross_site", "Another site's page may not use this route.")


def _refusal(error: ApiError) -> Response:
    challenge = {"www-authenticate": 'Basic realm="Evenhand"'} if error.status == 401 else None
    return Response(error.body, error.status, challenge, "application/json")
