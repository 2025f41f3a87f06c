"""A policy that follows its files."""

from pathlib import Path

from evenhand.models.manifest import MANIFEST
from evenhand.policies.policy import PRESETS, load_policy

Stamp = tuple[tuple[int, int, int] | None, ...]


class WatchedPolicy:
    def __init__(self, source: str) -> None:
        self._source = source
        self.policy = load_policy(source)
        self._loaded = self._seen = self._stamp()

    def has_changed(self) -> bool:
        """Only once a change has stood for two looks, since half a file can be a valid and weaker policy."""
        earlier, self._seen = self._seen, self._stamp()
        return earlier == self._seen != self._loaded

    def reload(self) -> None:
        """If this raises, the old policy stays, and the file is not tried again until it changes."""
        self._loaded = self._seen
        self.policy = load_policy(self._source)

    def _stamp(self) -> Stamp:
        if self._source in PRESETS:
            return ()
        path, file = Path(self._source), self.policy.file
        named = [
            file.demonstrations,
            *(model and f"{model}/{MANIFEST}" for model in (file.model, *(d.model for d in file.detectors))),
        ]
        return tuple(map(_stamp, [path, *(path.parent / name for name in named if name)]))


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
