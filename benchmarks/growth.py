"""`make growth`: time and memory for a large request, and for one ten times its size."""

import statistics
import tempfile
from collections.abc import Callable

import uvloop
from tabulate import tabulate

from benchmarks.loads import asking, seconds_for_each, with_image
from benchmarks.processes import evenhand, uvicorn, varied
from benchmarks.texts import LONG, kinds, texts

REPEATS = 3


def main() -> None:
    prose, short = texts(kinds()[1], "prompt"), texts("short", "prompt")

    def message(text: str) -> dict[str, str]:
        return {"role": "user", "content": text}

    bodies: dict[str, tuple[int, Callable[[int], dict[str, object]]]] = {
        "kB of prose": (20, lambda size: asking(" ".join(next(prose) for _ in range(size * 1000 // LONG)), "short")),
        "kB with no people": (400, lambda size: asking(" ".join(next(short) for _ in range(size * 28)), "short")),
        "messages": (500, lambda size: asking("", "short", messages=[message(next(short)) for _ in range(size)])),
        "MB of image": (2, with_image),
    }
    rows = []
    with uvicorn("benchmarks.loopback:app") as upstream, tempfile.TemporaryDirectory() as scratch:
        # No deadline, which would cut the larger request short and flatter it.
        patient = varied(scratch, deadline_ms=600_000)
        for unit, (usual, body_of) in bodies.items():
            with evenhand(upstream, patient) as proxy:
                _, idle = proxy.peak_megabytes, proxy.megabytes
                for size in (usual, 10 * usual):
                    times = uvloop.run(seconds_for_each(proxy.url, (body_of(size) for _ in range(REPEATS))))
                    added = proxy.peak_megabytes - idle
                    rows.append([f"{size:,} {unit}", f"{1000 * statistics.median(times):,.0f}", f"{added:.0f}"])
    print(tabulate(rows, ["Request", "ms", "Peak MB added"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
