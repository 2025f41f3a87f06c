"""The folder through which workers share their counters, and notice each other's deaths."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
BACKLOG = "evenhand_backlog"

_FIRST_FILE_BYTES, _SERIES_BYTES = 1 << 16, 8192


def shared_folder() -> Path | None:
    """None where there is one worker."""
    return Path(os.environ[SHARED_FOLDER]) if SHARED_FOLDER in os.environ else None


def sign_in() -> None:
    """Leaves a mark that only a death would leave behind."""
    if folder := shared_folder():
        (folder / f"worker_{os.getpid()}").touch()


def sign_out() -> None:
    if folder := shared_folder():
        with suppress(OSError):
            _take_gauges(folder, os.getpid())
            (folder / f"worker_{os.getpid()}").unlink()


def newly_dead() -> Iterator[tuple[int, dict[str, int]]]:
    """Each death is reported to one worker, with the records that each queue had yet to write."""
    if not (folder := shared_folder()) or sys.platform == "win32":  # There, signal 0 ends the process.
        return
    for mark in folder.glob("worker_*"):
        try:
            os.kill(pid := int(mark.name.removeprefix("worker_")), 0)
        except OSError:
            with suppress(FileNotFoundError):  # Another worker was quicker.
                mark.unlink()
                yield pid, _take_gauges(folder, pid)


def _take_gauges(folder: Path, pid: int) -> dict[str, int]:
    """Removes them, or they would stand for good. Returns the backlogs."""
    # Imported late, because prometheus_client picks its storage as it is imported.
    from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

    families = MultiProcessCollector.merge(map(str, folder.glob(f"gauge_livesum_{pid}.db")))  # type: ignore[no-untyped-call]
    mark_process_dead(pid)  # type: ignore[no-untyped-call]
    backlogs = (sample for family in families for sample in family.samples if sample.name == BACKLOG)
    return {each.labels["queue"]: max(0, round(each.value)) for each in backlogs}


def reserve_room_for_a_series() -> None:
    """prometheus_client maps sparse files, so a full disk would end the process with SIGBUS. This raises OSError."""
    if (folder := shared_folder()) and hasattr(os, "posix_fallocate"):
        for path in folder.glob(f"*_{os.getpid()}.db"):
            with path.open("r+b") as file:
                needed = int.from_bytes(file.read(4), sys.byteorder) + _SERIES_BYTES  # It opens with the size in use.
                os.posix_fallocate(file.fileno(), 0, max(_FIRST_FILE_BYTES, 1 << needed.bit_length()))
