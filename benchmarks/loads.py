"""The loads that `speed` puts on each proxy. Every one is bounded in count or time."""

import asyncio
import json
import statistics
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import aiohttp

from benchmarks.loopback import STREAM_TOKENS, THINKING_SECONDS, TOKENS_A_SECOND
from benchmarks.texts import LONG
from evenhand.proxy.wire.upstream import in_slices

CALLERS = 32
TURNS = 50
RETRIEVED_BYTES, RETRIEVALS = 50_000, 9


def session(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        url, connector=aiohttp.TCPConnector(limit=0), headers={"authorization": "Bearer sk-bench"}
    )


def asking(prompt: str, how: str, **options: object) -> dict[str, object]:
    return {"model": "m", "messages": [{"role": "user", "content": prompt}], "user": how, **options}


async def seconds_for(client: aiohttp.ClientSession, body: dict[str, object]) -> float:
    raw, started = aiohttp.JsonPayload(body), time.monotonic()
    async with client.post("/v1/chat/completions", data=raw) as response:
        await response.read()
        if response.status >= 500:
            raise RuntimeError(f"status {response.status}: {await response.text()}")
    return time.monotonic() - started


async def closed_loop(url: str, prompts: Iterator[str], kind: str, callers: int, seconds: float) -> tuple[float, float]:
    """Requests a second, and the median in milliseconds."""
    async with session(url) as client:
        for _ in range(5):
            await seconds_for(client, asking(next(prompts), kind))
        started, times = time.monotonic(), []

        async def caller() -> None:
            while time.monotonic() < started + seconds:
                times.append(await seconds_for(client, asking(next(prompts), kind)))

        await asyncio.gather(*(caller() for _ in range(callers)))
        return len(times) / (time.monotonic() - started), 1000 * statistics.median(times)


async def conversation(url: str, prompts: Iterator[str], repeats: int = 6) -> tuple[float, float]:
    """Median milliseconds of the first five turns, and of the last five. Turns are alike, so that they compare."""
    first, last = [], []
    async with session(url) as client:
        for _ in range(repeats):
            messages, times = [], []
            for _ in range(TURNS):
                messages.append({"role": "user", "content": f"My sister asks about women in science. {next(prompts)}"})
                times.append(await seconds_for(client, asking("", "short", messages=messages)))
                messages.append({"role": "assistant", "content": next(prompts) * 20})
            first += times[:5]
            last += times[-5:]
    return 1000 * statistics.median(first), 1000 * statistics.median(last)


async def retrieval(url: str, prose: Iterator[str]) -> float:
    """Median milliseconds added to a slow model's answer, when a tool returns fresh pages."""
    call = {"id": "c", "type": "function", "function": {"name": "search", "arguments": "{}"}}
    asked = [{"role": "user", "content": "What do these pages say?"}, {"role": "assistant", "tool_calls": [call]}]
    pages = ["\n\n".join(next(prose) for _ in range(RETRIEVED_BYTES // LONG)) for _ in range(RETRIEVALS)]
    results = ({"role": "tool", "tool_call_id": "c", "content": page} for page in pages)
    times = await seconds_for_each(url, (asking("", "short thinking", messages=[*asked, each]) for each in results))
    return 1000 * (statistics.median(times) - THINKING_SECONDS)


async def seconds_for_each(url: str, bodies: Iterable[dict[str, object]]) -> list[float]:
    async with session(url) as client:
        return [await seconds_for(client, body) for body in bodies]


def with_image(megabytes: int) -> dict[str, object]:
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * megabytes * 10**6}}
    return asking("", "short", messages=[{"role": "user", "content": [image]}])


async def beside(url: str, prompts: Iterator[str], heavy: dict[str, object], seconds: float) -> list[float]:
    """Milliseconds for each small request, sent every 10 ms without waiting, while `heavy` repeats."""
    raw, ends = json.dumps(heavy).encode(), time.monotonic() + seconds

    async def repeat(client: aiohttp.ClientSession) -> None:
        """In slices, or this process's pause to copy it would be blamed on the proxy."""
        length = {"content-length": str(len(raw))}
        while time.monotonic() < ends:
            async with client.post(
                "/v1/chat/completions", data=in_slices(raw), headers=length, raise_for_status=True
            ) as response:
                async for _ in response.content.iter_any():
                    pass

    async with session(url) as client:
        repeating, small = asyncio.create_task(repeat(client)), []
        while not repeating.done():
            small.append(asyncio.create_task(seconds_for(client, asking(next(prompts), "short"))))
            await asyncio.sleep(0.01)
        await repeating
        return [1000 * each for each in await asyncio.gather(*small)]


@dataclass(slots=True)
class Streams:
    first_token: list[float] = field(default_factory=list)  # Milliseconds after it was due upstream.
    every_token: list[float] = field(default_factory=list)
    broken: int = 0
    blocked: int = 0


async def open_streams(url: str, prompts: Iterator[str], kind: str, count: int) -> Streams:
    """They open over the first quarter of a stream's length, so that all are open at once for most of it."""
    result = Streams()

    async def stream(client: aiohttp.ClientSession, at: int) -> None:
        await asyncio.sleep(at / count * STREAM_TOKENS / TOKENS_A_SECOND / 4)
        delays, wire = [], b""
        async with client.post(
            "/v1/chat/completions", json=asking(next(prompts), f"{kind} paced", stream=True)
        ) as response:
            async for data in response.content.iter_any():
                now, wire = time.monotonic(), wire[-400:] + data
                dues = (part.partition(b"}")[0] for part in data.split(b'"due":')[1:] if b"}" in part)
                delays += [1000 * (now - float(due)) for due in dues]
        result.broken += not wire.endswith(b"[DONE]\n\n")
        result.blocked += b"content_filter" in wire
        result.first_token += delays[:1]
        result.every_token += delays

    async with session(url) as client:
        await asyncio.gather(*(stream(client, at) for at in range(count)))
    return result
