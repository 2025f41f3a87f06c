"""Servers on loopback ports, for the length of a `with` block. Linux only, since they are watched through /proc."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from evenhand.policies.policy import preset_path

_START_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    pid: int
    ready_seconds: float

    @property
    def megabytes(self) -> float:
        return megabytes_of(self.pid)

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])

    @property
    def workers(self) -> list[int]:
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return [int(each) for each in children if b"spawn_main" in Path(f"/proc/{each}/cmdline").read_bytes()]

    @property
    def peak_megabytes(self) -> float:
        """Since this was last asked."""
        kilobytes = Path(f"/proc/{self.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")
        return int(kilobytes) * 1024 / 1e6


def megabytes_of(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def running(command: Sequence[str], errors: int | None = None, /, **environment: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    started, arguments = time.monotonic(), [*command, "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(arguments, env=os.environ | environment, stdout=subprocess.DEVNULL, stderr=errors) as process:
        try:
            while not _accepts(port):
                if process.poll() is not None or time.monotonic() > started + _START_SECONDS:
                    raise RuntimeError(f"{command[0]} did not start")
                time.sleep(0.02)
            yield Server(f"http://127.0.0.1:{port}", process.pid, time.monotonic() - started)
        finally:
            process.terminate()
            process.wait()


def uvicorn(app: str, *options: str, **environment: str) -> AbstractContextManager[Server]:
    quiet = ["--log-level", "error", "--no-access-log", "--lifespan", "off", "--timeout-keep-alive", "75"]
    return running([sys.executable, "-m", "uvicorn", app, *quiet, *options], None, **environment)


def evenhand(upstream: Server, policy: str, *options: str, errors: int | None = None) -> AbstractContextManager[Server]:
    serving = [sys.executable, "-m", "evenhand", "serve", "--upstream", f"{upstream.url}/v1"]
    return running([*serving, "--policy", policy, *options], errors)


def varied(folder: str, **changes: object) -> str:
    """A policy file: `balanced` with these keys changed."""
    path = Path(folder) / "varied.yaml"
    path.write_text(yaml.safe_dump(yaml.safe_load(preset_path("balanced").read_text()) | changes))
    return str(path)


def _accepts(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
