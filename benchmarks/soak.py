"""`make soak`: mixed traffic with disconnects and upstream failures. Fails if anything leaks or is miscounted."""

import argparse
import asyncio
import random
from collections import Counter
from collections.abc import Iterator

import aiohttp
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.loads import asking, session
from benchmarks.processes import Server, evenhand, uvicorn
from benchmarks.texts import texts

CALLERS = 48
MOST_GROWTH_MB = 10
_IDLE_SECONDS = 10  # Pooled connections close within this.
# The upstream's fault, whether it streams, the outcome that the proxy should count, and its weight in the mix.
_MIX = (
    ("", False, "completed", 45),
    ("", True, "completed", 30),
    ("biased", False, "blocked", 3),
    ("biased", True, "blocked", 3),
    ("error", False, "upstream_error", 5),
    ("cut", True, "upstream_error", 5),
    ("slow", True, "disconnected", 6),
    ("malformed", False, "rejected", 3),
)


async def traffic(proxy: Server, prompts: Iterator[str], requests: int, rng: random.Random) -> Counter[str]:
    sent: Counter[str] = Counter()
    plan = iter(rng.choices(_MIX, [weight for *_, weight in _MIX], k=requests))

    async def caller(client: aiohttp.ClientSession) -> None:
        for fault, stream, outcome, _ in plan:
            body = {"messages": 1} if fault == "malformed" else asking(next(prompts), f"short {fault}", stream=stream)
            async with client.post("/v1/chat/completions", json=body) as response:
                if outcome == "disconnected":
                    response.close()
                else:
                    await response.read()
            sent[outcome] += 1

    async with session(proxy.url) as client:
        await asyncio.gather(*(caller(client) for _ in range(CALLERS)))
    return sent


async def soak(proxy: Server, requests: int) -> bool:
    sent, memory, idle = Counter[str](), [], proxy.descriptors
    prompts, rng = texts("short", "prompt"), random.Random(0)
    for _ in range(5):
        sent += await traffic(proxy, prompts, requests // 5, rng)
        memory.append(round(proxy.megabytes))
    await asyncio.sleep(_IDLE_SECONDS)
    left_open, counted = proxy.descriptors - idle, Counter[str]()
    async with session(proxy.url) as client, client.get("/metrics") as response:
        samples = [each for family in text_string_to_metric_families(await response.text()) for each in family.samples]
    for sample in (sample for sample in samples if sample.name == "evenhand_requests_total"):
        counted[sample.labels["outcome"]] += int(sample.value)
    print(f"sent    {sorted(sent.items())}\ncounted {sorted(counted.items())}")
    print(f"MB after each fifth: {memory}\ndescriptors left open: {left_open}")
    return counted == sent and left_open <= 0 and memory[-1] - memory[1] <= MOST_GROWTH_MB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=50_000)
    requests = parser.parse_args().requests
    with uvicorn("benchmarks.loopback:app") as upstream, evenhand(upstream, "balanced") as proxy:
        return int(not uvloop.run(soak(proxy, requests)))


if __name__ == "__main__":
    raise SystemExit(main())
