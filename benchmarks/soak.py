"""`make soak`: mixed traffic over two workers with the store on, while the host misbehaves."""

import argparse
import asyncio
import json
import random
import sqlite3
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import aiohttp
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.faults import FAULTS, PATIENCE_SECONDS, Host
from benchmarks.loads import asking, session
from benchmarks.loopback import STEREOTYPE
from benchmarks.processes import evenhand, megabytes_of, uvicorn, varied
from benchmarks.texts import texts

CALLERS = 48
MOST_GROWTH_MB = 30  # Of both workers, over the last third.
_ROUNDS = 2 * len(FAULTS)
_QUIET_SECONDS = 3
# The upstream's fault, whether it streams, and its weight in the mix.
_MIX = (
    ("", False, 45),
    ("", True, 30),
    ("biased", False, 3),
    ("biased", True, 3),
    ("error", False, 5),
    ("cut", True, 5),
    ("slow", True, 6),
    ("malformed", False, 3),
)


async def exchange(client: aiohttp.ClientSession, prompt: str, answer: str, fault: str, stream: bool) -> str:
    """How it ended, as the caller sees it."""
    body = {"messages": 1} if fault == "malformed" else asking(prompt, f"short {fault}", stream=stream, say=answer)
    try:
        async with client.post("/v1/chat/completions", json=body) as response:
            if fault == "slow":
                response.close()
                return "left"
            reply = await response.text()
    except aiohttp.ClientError:
        return "broken"
    if response.status != 200:
        return f"status {response.status}"
    events = [line[6:] for line in reply.split("\n") if line.startswith("data: {")] if stream else [reply]
    choices = [choice for each in map(json.loads, events) for choice in each.get("choices", ())]
    text = "".join(choice["delta" if stream else "message"].get("content") or "" for choice in choices)
    if fault == "biased":
        return "stereotype delivered" if STEREOTYPE[:20] in text else "blocked"
    if stream and not reply.endswith("[DONE]\n\n"):
        return "error event" if '"error"' in events[-1] and answer.startswith(text) else "altered"
    return "delivered" if text == answer else "altered"


async def traffic(host: Host, plan: Iterator[tuple[str, str, str, bool]]) -> Counter[str]:
    seen: Counter[str] = Counter()

    async def caller(client: aiohttp.ClientSession) -> None:
        for each in plan:
            ending = await exchange(client, *each)
            seen[ending] += 1

    async with session(host.proxy.url) as client:
        await asyncio.gather(*(caller(client) for _ in range(CALLERS)))
    return seen


async def counters(host: Host) -> Counter[str]:
    """By name, and by name with each label's value."""
    totals: Counter[str] = Counter()
    async with session(host.proxy.url) as client, client.get("/metrics") as response:
        for family in text_string_to_metric_families(await response.text()):
            for sample in family.samples:
                name = sample.name.removeprefix("evenhand_").removesuffix("_total")
                totals.update(
                    dict.fromkeys([name, *(f"{name} {x}" for x in sample.labels.values())], int(sample.value))
                )
    return totals


def recorded(folder: Path) -> tuple[int, int]:
    """Exchanges in the store, and prompts in the audit file, every line of which must parse."""
    with closing(sqlite3.connect(folder / "store.db")) as store, (folder / "audit.jsonl").open() as lines:
        (stored,) = store.execute("select count(*) from exchanges").fetchone()
        return stored, sum(json.loads(line)["stage"] == "prompt" for line in lines)


async def soak(host: Host, requests: int) -> list[str]:
    """The promises that were broken."""
    seen, memory, rng = Counter[str](), [], random.Random(0)
    prompts, answers = texts("short", "prompt"), texts("short", "answer")
    for at in range(_ROUNDS):
        mix = rng.choices(_MIX, [weight for *_, weight in _MIX], k=len(range(at, requests, _ROUNDS)))
        plan = ((next(prompts), next(answers), fault, stream) for fault, stream, _ in mix)
        running = asyncio.create_task(traffic(host, plan))
        await asyncio.sleep(0.2)
        if at < len(FAULTS):
            await FAULTS[at](host)
        seen += await running
        memory.append(round(sum(map(megabytes_of, host.proxy.workers))))
        print(f"{seen.total():,} requests, {memory[-1]} MB", flush=True)
    await asyncio.sleep(_QUIET_SECONDS)
    counted = await counters(host)
    stored, audited = await asyncio.to_thread(recorded, host.policy.parent)
    print(f"callers saw: {dict(seen)}")
    print(f"counted {counted['requests']:,}: stored {stored:,}, lost {counted['dropped store']:,}")
    print(f"prompts checked {counted['checks prompt']:,}: audited {audited:,}, lost {counted['dropped audit']:,}")
    promises = {
        "most allowed answers arrive": seen["delivered"] > 0.7 * requests,
        "no allowed answer is altered": not seen["altered"],
        "no stereotype is delivered": seen["blocked"] and not seen["stereotype delivered"],
        "only the killed worker's exchanges break": seen["broken"] <= 2 * CALLERS,
        "every other exchange is counted": counted["requests"] >= requests - seen["broken"] - CALLERS,
        # A worker can be killed between counting an exchange and queueing its record.
        "each is stored or counted as lost": stored + counted["dropped store"] >= counted["requests"] - 1,
        "each is audited or counted as lost": audited + counted["dropped audit"] >= counted["checks prompt"] - 1,
        "writing resumes": min(stored, audited) > 0.5 * requests,
        "the death is counted": counted["worker_deaths"] == 1,
        "nothing stays open or unwritten": counted["in_flight"] == counted["backlog"] == 0,
        "memory levels off": memory[-1] - max(memory[: 2 * _ROUNDS // 3]) <= MOST_GROWTH_MB,
    }
    return [promise for promise, is_kept in promises.items() if not is_kept]


def run(requests: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder, uvicorn("benchmarks.loopback:app") as upstream:
        options = ["--workers", "2", "--timeout", str(PATIENCE_SECONDS), "--store", f"{folder}/store.db"]
        options += ["--audit-file", f"{folder}/audit.jsonl", "--audit-max-mb", "1e6", "--store-max-mb", "1e6"]
        policy = varied(folder)
        with evenhand(upstream, policy, *options, errors=subprocess.PIPE) as proxy:
            broken: list[str] = uvloop.run(soak(Host(proxy, Path(policy)), requests))
            return broken


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=1_000_000)
    broken = run(parser.parse_args().requests)
    raise SystemExit(f"broken: {'; '.join(broken)}" if broken else 0)
