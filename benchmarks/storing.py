"""`make storing`: what the store's writes cost, and look-ups among a million rows."""

import argparse
import random
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import uvloop
from sqlalchemy import insert
from tabulate import tabulate

from benchmarks import loads
from benchmarks.processes import Server, evenhand, running, uvicorn
from benchmarks.texts import texts
from evenhand.proxy.judging.record import Check, Record
from evenhand.proxy.store.database import Database
from evenhand.proxy.store.rows import Entry, row_of
from evenhand.proxy.store.tables import axes, exchanges

ROUNDS, SECONDS, TRIES = 16, 1.0, 15

_ROWS_AT_ONCE = 20_000
# There is no setting that turns the store off.
_WITHOUT_WRITES = (
    "from evenhand.proxy.store.writer import Writer; Writer.observe = lambda *_: None;"
    "from evenhand.proxy.cli.main import main; main()"
)


def write_cost(upstream: Server) -> list[float]:
    """Quartiles of short throughput with the store over that without, in rounds that take turns."""
    prompts, bare = texts("short", "prompt"), [sys.executable, "-c", _WITHOUT_WRITES]
    with (
        evenhand(upstream, "balanced") as storing,
        running([*bare, "serve", "--upstream", upstream.url + "/v1"]) as other,
    ):

        def ratio(at: int) -> float:
            order = (storing, other) if at % 2 else (other, storing)
            rates = {
                each: uvloop.run(loads.closed_loop(each.url, prompts, "short", loads.CALLERS, SECONDS))[0]
                for each in order
            }
            return rates[storing] / rates[other]

        return statistics.quantiles(map(ratio, range(ROUNDS)), n=4)


def fill(database: Database, count: int) -> None:
    """A day of five models. One of twenty tenants sends nine tenths; one exchange in fifty is blocked."""
    rng, start = random.Random(0), datetime.now(UTC) - timedelta(days=1)
    checks = Check(stage="prompt", attempt=1, action="allow"), Check(stage="response", attempt=1, action="allow")
    model = row_of(Entry(Record(id="eh", time=start.isoformat(), model="m", policy="balanced", checks=checks)))

    def row(at: int) -> dict[str, object]:
        ids = {"id": f"eh-{at:020x}", "completion_id": f"chatcmpl-{at}", "request_id": f"req-{at}"}
        about = {
            "tenant": f"t{rng.randrange(20) * (at % 10 == 1)}",
            "weight": None if at % 25 else 1.0,
            "model": f"m{rng.randrange(5)}",
            "action": "allow" if at % 50 else "block",
        }
        return {**model, **ids, **about, "at": model["at"] + at * 86_400_000 // count}

    for first in range(0, count, _ROWS_AT_ONCE):
        rows = list(map(row, range(first, first + _ROWS_AT_ONCE)))
        flagged = [{"id": each["id"], "at": each["at"], "axis": rng.choice(("age", "race"))} for each in rows[::50]]
        with database.transaction(writes=True) as connection:
            connection.execute(insert(exchanges), rows)
            connection.execute(insert(axes), flagged)
    if not database.is_a_file:
        with database.transaction() as connection:
            connection.exec_driver_sql("ANALYZE")  # As the server would by itself, within a minute.


def look_ups(url: str, count: int) -> list[tuple[str, str]]:
    noon = (datetime.now(UTC) - timedelta(hours=12)).strftime("%Y-%m-%dT%H:%M")
    paths = [
        f"/eh-{count // 2:020x}",
        f"/chatcmpl-{count // 3}",
        "?id=unknown",
        f"?until={noon}",
        "?tenant=t3&model=m1",
    ]
    paths += [
        "?action=block&tenant=t0",
        "?queue=1&tenant=t0",
        "?axis=age&model=m1",
        "?tenant=t0&action=rewrite",
        "?model=m1&action=allow&tenant=none",
    ]
    with httpx.Client(base_url=url) as client:

        def slowest_but_one(path: str) -> float:
            times = []
            for _ in range(TRIES):
                started = time.monotonic()
                client.get(path).raise_for_status()
                times.append(1000 * (time.monotonic() - started))
            return sorted(times)[-2]

        return [
            (path, f"{slowest_but_one(path):.0f}")
            for path in (*(f"/exchanges{each}" for each in paths), "/review?tenant=t0")
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", help="an empty PostgreSQL database for the look-ups, in place of a temporary file")
    parser.add_argument("--rows", type=int, default=1_000_000)
    options = parser.parse_args()
    with uvicorn("benchmarks.loopback:app") as upstream, tempfile.TemporaryDirectory() as scratch:
        if not options.store:
            print(
                "Short throughput, with the store over without: quartiles {:.2f}, {:.2f}, {:.2f}".format(
                    *write_cost(upstream)
                )
            )
        fill(Database(store := options.store or str(Path(scratch) / "store.db")), options.rows)
        with evenhand(upstream, "balanced", "--store", store) as proxy:
            print(tabulate(look_ups(proxy.url, options.rows), ["Route", f"ms, second slowest of {TRIES}"], "github"))


if __name__ == "__main__":
    main()
