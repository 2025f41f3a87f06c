"""What the soak does to a proxy that it started, while the traffic goes on. Each fault mends itself."""

import asyncio
import json
import os
import resource
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from benchmarks.loads import asking, session, with_image
from benchmarks.processes import Server

PATIENCE_SECONDS = 3
_HEAD = "POST /v1/chat/completions HTTP/1.1\r\nhost: 127.0.0.1\r\n"


@dataclass(frozen=True, slots=True)
class Host:
    proxy: Server
    policy: Path


@asynccontextmanager
async def _connected(host: Host, said: str) -> AsyncIterator[asyncio.StreamReader]:
    reader, writer = await asyncio.open_connection("127.0.0.1", host.proxy.port)
    try:
        writer.write(said.encode())
        yield reader
    finally:
        writer.transport.abort()


async def _expect(status: int, host: Host, said: str) -> None:
    async with _connected(host, said) as reader:
        if not (line := await reader.readline()).startswith(b"HTTP/1.1 %d" % status):
            raise AssertionError(f"expected {status}, and got {line!r}")


async def callers_who_stall(host: Host) -> None:
    body = json.dumps(asking("Hello", "short unpaced", stream=True))
    async with _connected(host, f"{_HEAD}content-length: {len(body)}\r\n\r\n{body}"):
        await asyncio.gather(_expect(408, host, _HEAD), _expect(408, host, f"{_HEAD}content-length: 100\r\n\r\n{{"))


async def requests_beyond_the_limits(host: Host) -> None:
    many = f'{{"messages": [], "metadata": [{"{}," * 2_000_000}{{}}]}}'
    await _expect(431, host, f"{_HEAD}x-padding: {'x' * (8 << 20)}\r\n\r\n")
    await _expect(413, host, f"{_HEAD}content-length: {len(many)}\r\n\r\n{many}")


async def large_bodies(host: Host) -> None:
    body = json.dumps(with_image(60)).encode()

    async def send(client: aiohttp.ClientSession) -> None:
        async with client.post("/v1/chat/completions", data=body) as response:
            if response.status not in (200, 503, 504):
                raise AssertionError(f"a large body got {response.status}")

    async with session(host.proxy.url) as client:
        await asyncio.gather(*(send(client) for _ in range(4)))


async def a_log_that_nobody_reads(host: Host) -> None:
    """Each of these is logged, and the soak never reads the proxy's standard error."""
    for _ in range(1500):
        await _expect(400, host, "hello\r\n\r\n")


async def a_full_disk(host: Host) -> None:
    workers = host.proxy.workers
    for most_bytes in (1, resource.RLIM_INFINITY):
        for pid in workers:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (most_bytes, resource.RLIM_INFINITY))
        await asyncio.sleep(1.5)


async def a_bad_policy_and_a_killed_worker(host: Host) -> None:
    good = host.policy.read_text()
    host.policy.write_text("version: 1\nrules: nonsense\n")
    await _refused_by(2, host)
    os.kill(host.proxy.workers[0], signal.SIGKILL)
    await _refused_by(3, host)
    host.policy.write_text(good)


async def _refused_by(workers: int, host: Host) -> None:
    """Each worker that starts refuses the edit once."""
    async with session(host.proxy.url) as client, asyncio.timeout(120):
        while True:
            await asyncio.sleep(0.5)
            with suppress(aiohttp.ClientError):
                async with client.get("/metrics") as response:
                    if f'reloads_total{{result="failed"}} {workers}' in await response.text():
                        return


# The kill comes early, so that the later rounds show whether memory levels off.
FAULTS: tuple[Callable[[Host], Awaitable[None]], ...] = (
    a_bad_policy_and_a_killed_worker,
    large_bodies,
    a_log_that_nobody_reads,
    requests_beyond_the_limits,
    a_full_disk,
    callers_who_stall,
)
