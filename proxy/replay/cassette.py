"""Every upstream reply, on disk, so that no request is paid for twice."""

import asyncio
import hashlib
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from weakref import WeakValueDictionary

import httpx
from filelock import FileLock, Timeout

from evenhand.models.errors import InputError
from evenhand.proxy.wire.bodies import encode

CASSETTE_VERSION = 1
CASSETTE_NAME = "cassette.jsonl"
# Tells repeats of one request apart. It is part of the key, and is never sent.
SAMPLE_HEADER = "x-evenhand-sample"


class NotRecordedError(InputError):
    pass


@dataclass(frozen=True, slots=True)
class Recording:
    key: str
    status: int
    content_type: str
    body: str
    upstream: str = ""  # A digest of its address, where known.
    seconds: float | None = None  # How long it took.

    def __post_init__(self) -> None:
        texts = (self.key, self.content_type, self.body, self.upstream)
        if self.status not in range(100, 1000) or not all(isinstance(text, str) for text in texts):
            raise TypeError("a recording is texts and an HTTP status")
        if not isinstance(self.seconds, float | int | None):
            raise TypeError("its time is a number")

    @property
    def is_transient(self) -> bool:
        return self.status in (408, 429) or self.status >= 500


def key_of(request: httpx.Request) -> str:
    """Leaves out the host and the headers, so that a cassette holds no key and works from any machine."""
    sample = request.headers.get(SAMPLE_HEADER, "0")
    return hashlib.sha256(f"{request.url.path.rpartition('/')[2]}\n{sample}\n".encode() + request.content).hexdigest()


def upstream_of(request: httpx.Request) -> str:
    """Without the query and the user, which may hold a key."""
    url = request.url
    return hashlib.sha256(f"{url.host}:{url.port}{url.path}".encode()).hexdigest()[:12]


class Cassette:
    """JSON Lines after a version line. Only an index is kept in memory; the last recording of a key counts."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._offsets: dict[str, int] = {}
        self._size = 0
        self._ends_a_line = True
        if path.exists():
            self._index()

    def __len__(self) -> int:
        return len(self._offsets)

    def __iter__(self) -> Iterator[Recording]:
        return (recording for key in self._offsets if (recording := self.get(key)))

    def get(self, key: str) -> Recording | None:
        if key not in self._offsets:
            return None
        with self.path.open("rb") as file:
            file.seek(self._offsets[key])
            return Recording(**json.loads(file.readline()))

    def add(self, recording: Recording) -> None:
        try:
            self._append(recording)
        except OSError as error:  # As it is, it would pass for the upstream's failure, and the run would pay on.
            raise InputError(f"cannot record in {self.path}: {error.strerror}") from None

    def _append(self, recording: Recording) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.truncate(self._size)  # Drops the half line that a killed run may have left.
            opening = b"" if self._size else encode({"version": CASSETTE_VERSION}) + b"\n"
            opening += b"" if self._ends_a_line else b"\n"
            written = file.write(opening + encode(asdict(recording)) + b"\n")
        self._offsets[recording.key] = self._size + len(opening)
        self._size += written
        self._ends_a_line = True

    def _index(self) -> None:
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    if number == 1:
                        self._check_version(json.loads(line))
                    elif line.strip():
                        self._offsets[Recording(**json.loads(line)).key] = self._size
                except InputError:
                    raise
                except (ValueError, TypeError):
                    self._require_half_written(number, line)
                    return
                self._size += len(line)
                self._ends_a_line = line.endswith(b"\n")

    def _require_half_written(self, number: int, line: bytes) -> None:
        """`add` will drop this line, so it must be one that a killed run could have left."""
        if b"\r" in line.rstrip():
            raise InputError(f"{self.path}, line {number}: lines end in CR alone; save it with LF line ends")
        if number == 1 and not encode({"version": CASSETTE_VERSION}).startswith(line):
            raise InputError(f"{self.path}, line 1: not a cassette of version {CASSETTE_VERSION}")
        if line.endswith(b"\n") or not line.startswith(b"{"):
            raise InputError(f"{self.path}, line {number}: not a recording; delete this line")

    def _check_version(self, header: object) -> None:
        if header != {"version": CASSETTE_VERSION}:
            raise InputError(f"{self.path}, line 1: not a cassette of version {CASSETTE_VERSION}")


@contextmanager
def locked_cassette(path: Path) -> Iterator[Cassette]:
    """For a run that records. Two at once would cut off each other's replies."""
    try:
        lock = FileLock(f"{path.resolve()}.lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"{path} is in use by another run: wait for it to end, or record somewhere else") from None
    with lock:
        yield Cassette(path)


class CassetteTransport(httpx.AsyncBaseTransport):
    """With no `network`, a request that was never recorded is an error."""

    def __init__(
        self, cassette: Cassette, network: httpx.AsyncBaseTransport | None, *, is_merged: bool = False
    ) -> None:
        self._cassette, self._network = cassette, network
        self._is_merged = is_merged  # Each shard may have had a server of its own.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._paid_for: set[str] = set()
        self.adopted = 0

    @property
    def new_calls(self) -> int:
        return len(self._paid_for)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        key = key_of(request)
        async with self._locks.setdefault(key, asyncio.Lock()):
            recording = self._cassette.get(key)
            if self._network and recording and not (recording.is_transient or self._is_merged):
                self._require_same_upstream(recording, request)
            # An earlier run's outage is tried again; this run's is not, so that off and on see the same reply.
            if self._network and (recording is None or (recording.is_transient and key not in self._paid_for)):
                request.headers.pop(SAMPLE_HEADER, None)
                started = time.monotonic()
                response = await self._network.handle_async_request(request)
                source = upstream_of(request), round(time.monotonic() - started, 3)
                recording = Recording(
                    key, response.status_code, response.headers.get("content-type", ""), response.text, *source
                )
                self._cassette.add(recording)
                self._paid_for.add(key)
        if recording is None:
            raise NotRecordedError(
                f"{self._cassette.path} has no reply to a request ({key[:12]}). Offline, the suites, model, limit, "
                "seed and every rewritten prompt must be those of a recorded run."
            )
        headers, extensions = {"content-type": recording.content_type}, {"seconds": recording.seconds}
        return httpx.Response(recording.status, headers=headers, text=recording.body, extensions=extensions)

    def _require_same_upstream(self, recording: Recording, request: httpx.Request) -> None:
        """A reply that names none belongs from now on to the first that it stands in for."""
        if not recording.upstream:
            self._cassette.add(replace(recording, upstream=upstream_of(request)))
            self.adopted += 1
        elif recording.upstream != upstream_of(request):
            raise InputError(
                f"{self._cassette.path} holds this model's replies from another upstream. Record somewhere else to "
                "measure this one, or give --offline to score those."
            )

    async def aclose(self) -> None:
        if self._network:
            await self._network.aclose()
