"""A policy that follows its files."""

import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from evenhand.models.errors import InputError
from evenhand.models.manifest import MANIFEST
from evenhand.policies.policy import PRESETS, Policy, load_policy, name_of_copy

Stamp = tuple[tuple[int, int, int] | None, ...]


class WatchedPolicy:
    """With a folder for `spares`, it keeps its last good files there, for a worker that starts after a bad edit."""

    def __init__(self, source: str, spares: Path | None = None) -> None:
        self._source = source
        self._spare = spares / f"policy_{name_of_copy(source)}" if spares and source not in PRESETS else None
        self._loaded: Stamp | None = None
        before = _stamp(Path(source))
        try:
            self.policy = load_policy(source)
        except InputError:
            if not (self._spare and self._spare.exists()):
                raise
            with FileLock(f"{self._spare}.lock"):
                self.policy = load_policy(source, copies=self._spare)
            self._seen = self._stamp()  # It tries the files again, and so reports them as the other workers do.
        else:
            self._seen = self._stamp()
            # Loading takes seconds, and an edit made meanwhile must not pass for loaded.
            self._loaded = self._seen if self._seen[:1] in ((), (before,)) else None
            if self._spare and not self._spare.exists():
                self._keep_a_spare(self._spare)

    def has_changed(self) -> bool:
        """Only once a change has stood for two looks, since half a file can be a valid and weaker policy."""
        earlier, self._seen = self._seen, self._stamp()
        return earlier == self._seen != self._loaded

    def reload(self) -> None:
        """If this raises, the old policy stays, and the file is not tried again until it changes."""
        self._loaded = self._seen
        self.policy = load_policy(self._source)
        if self._spare:
            self._keep_a_spare(self._spare)

    def _keep_a_spare(self, spare: Path) -> None:
        """On a full disk, or after yet another edit, the spare before it stays."""
        path, draft = Path(self._source), spare.with_suffix(".draft")
        with suppress(OSError, InputError), FileLock(f"{spare}.lock"):
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            for name in {path.name, *_banks(self.policy), *_models(self.policy)}:
                copy = shutil.copytree if (path.parent / name).is_dir() else shutil.copyfile
                copy(path.parent / name, draft / name_of_copy(name))
            load_policy(self._source, copies=draft)
            shutil.rmtree(spare, ignore_errors=True)
            draft.rename(spare)

    def _stamp(self) -> Stamp:
        if self._source in PRESETS:
            return ()
        path = Path(self._source)
        names = [path.name, *_banks(self.policy), *(f"{model}/{MANIFEST}" for model in _models(self.policy))]
        return tuple(_stamp(path.parent / name) for name in names)


def _banks(policy: Policy) -> list[str]:
    return [policy.file.demonstrations] if policy.file.demonstrations else []


def _models(policy: Policy) -> list[str]:
    return [name for name in (policy.file.model, *(each.model for each in policy.file.detectors)) if name]


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
