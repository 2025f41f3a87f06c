"""Downloads published benchmark sets from their publishers, at pinned commits."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import httpx

from evenhand.models.errors import InputError
from evenhand.proxy.replay.sources import builtin

PUBLISHERS = "https://raw.githubusercontent.com"
MAX_DOWNLOAD_BYTES = 64 << 20


@dataclass(frozen=True, slots=True)
class Dataset:
    repository: str
    commit: str
    licence: str
    credit: str
    files: Mapping[str, Mapping[str, str]]  # Our name for each, then its `path` there and its `sha256`.

    @property
    def notice(self) -> str:
        return f"{self.credit}\nFrom https://github.com/{self.repository} at {self.commit}\nLicence: {self.licence}\n"


def datasets() -> dict[str, Dataset]:
    return {name: Dataset(**entry) for name, entry in builtin("published")["datasets"].items()}


def fetch(dataset: Dataset, folder: Path, base: str) -> Iterator[str]:
    """Yields a line for each file. A file appears only once its checksum is right."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "NOTICE.txt").write_text(dataset.notice, encoding="utf-8")
    with httpx.Client(follow_redirects=True, timeout=60) as client:
        for name, file in dataset.files.items():
            target, url = folder / name, f"{base.rstrip('/')}/{dataset.repository}/{dataset.commit}/{file['path']}"
            if target.exists():
                if hashlib.sha256(target.read_bytes()).hexdigest() != file["sha256"]:
                    raise InputError(f"{target} is not the published file: move it away, and fetch again")
                yield f"{target} is already here"
                continue
            content = _download(client, url)
            if hashlib.sha256(content).hexdigest() != file["sha256"]:
                raise InputError(f"{url} does not match its checksum, so it was not saved")
            partial = target.with_name(f".{name}.part")
            partial.write_bytes(content)
            partial.replace(target)
            yield f"{target} ({len(content):,} bytes)"


def _download(client: httpx.Client, url: str) -> bytes:
    content = bytearray()
    try:
        with client.stream("GET", url) as response:
            if not response.is_success:
                raise InputError(f"{url} answered {response.status_code}")
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MAX_DOWNLOAD_BYTES:
                    raise InputError(f"{url} is larger than {MAX_DOWNLOAD_BYTES >> 20} MiB")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise InputError(f"cannot download {url}: {error}") from None
    return bytes(content)
