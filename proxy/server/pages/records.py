"""The routes of the store: search, one exchange, its label, and the review's figures."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from evenhand.proxy.server.access import Access
from evenhand.proxy.server.pages.guarding import as_json, body_of, protected
from evenhand.proxy.store import exchanges, review
from evenhand.proxy.store.exchanges import MOST_ROWS, Search
from evenhand.proxy.store.rows import storable
from evenhand.proxy.store.tables import ALIASES
from evenhand.proxy.store.writer import Writer
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.errors import ApiError

READERS, WAITING_READS = 2, 32

T = TypeVar("T")

_IDS = ("id", "q", *ALIASES)
_FILTERS = ("tenant", "model", "action", "axis")
_KNOWN = {*_IDS, *_FILTERS, "since", "until", "after", "limit", "queue"}


def record_routes(store: Writer, access: Access) -> list[Route]:
    # Threads of their own, so that a database that hangs cannot take those that traffic needs.
    readers, places = ThreadPoolExecutor(READERS, "evenhand-records"), asyncio.Semaphore(WAITING_READS)
    database = store.database

    async def read(work: Callable[[], T]) -> T:
        def after_our_own_writes() -> T:
            if not store.failure:
                store.flush()
            return work()

        if places.locked():
            raise ApiError(503, "store_unavailable", "The store is too slow to answer. Try again shortly.")
        async with places:
            return await asyncio.wrap_future(readers.submit(after_our_own_writes))

    async def found(request: Request) -> Json:
        wanted = Search(id=storable(request.path_params["id"]), limit=1)
        if not (wanted.id and (rows := (await read(lambda: exchanges.search(database, wanted)))["exchanges"])):
            raise ApiError(404, "unknown_exchange", "No stored exchange has this id.")
        exchange: Json = rows[0]
        return exchange

    async def search(request: Request) -> Response:
        wanted = _search_of(request.query_params)
        return as_json(await read(lambda: exchanges.search(database, wanted)))

    async def one(request: Request) -> Response:
        return as_json(await found(request))

    async def label(request: Request) -> Response:
        if not isinstance(is_biased := (await body_of(request)).get("biased", ""), bool | None):
            raise ApiError(400, "invalid_request", "`biased` must be true, false, or null to undo a label.", "biased")
        exchange_id = (await found(request))["id"]
        if not await read(lambda: exchanges.label(database, exchange_id, is_biased)):
            raise ApiError(404, "unknown_exchange", "The exchange has just been erased.")
        return as_json({"id": exchange_id, "label": is_biased})

    async def figures(request: Request) -> Response:
        wanted = _search_of(request.query_params)
        return as_json(await read(lambda: review.summary(database, wanted)))

    routes = [("/exchanges", search, "GET"), ("/exchanges/{id:path}/label", label, "POST")]
    routes += [("/exchanges/{id:path}", one, "GET"), ("/review", figures, "GET")]
    return [Route(path, protected(each, access, holds_records=True), methods=[method]) for path, each, method in routes]


def _search_of(given: Mapping[str, str]) -> Search:
    asked = {name: storable(value.strip()) for name, value in given.items()}
    if unknown := sorted(asked.keys() - _KNOWN):
        raise _invalid(unknown[0], f"is not one of {', '.join(sorted(_KNOWN))}")
    limit, (at, _, last_id) = asked.get("limit") or "50", asked.get("after", "").partition(".")
    if not (limit.isdecimal() and len(limit) < 5 and 1 <= int(limit) <= MOST_ROWS):
        raise _invalid("limit", f"must be from 1 to {MOST_ROWS}")
    if at and not (at.isdecimal() and len(at) < 16):
        raise _invalid("after", "must be the `next` of an earlier page")
    return Search(
        id=next(filter(None, map(asked.get, _IDS)), ""),
        tenant=asked.get("tenant", ""),
        model=asked.get("model", ""),
        action=asked.get("action", ""),
        axis=asked.get("axis", ""),
        since=_moment(asked, "since"),
        until=_moment(asked, "until"),
        after=(int(at), last_id) if at else None,
        to_review=asked.get("queue") in ("1", "true"),
        limit=int(limit),
    )


def _moment(asked: Mapping[str, str], name: str) -> int | None:
    if not (written := asked.get(name)):
        return None
    try:
        moment = datetime.fromisoformat(written.replace(" ", "+") if "T" in written else written)  # An unescaped "+".
    except ValueError:
        raise _invalid(name, "must be a time such as 2026-01-31T09:00:00Z") from None
    return round(1000 * moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())


def _invalid(name: str, cause: str) -> ApiError:
    return ApiError(400, "invalid_request", f"`{name[:40]}` {cause}.", name[:40])
