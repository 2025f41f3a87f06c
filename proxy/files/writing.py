"""Writes that leave the old files or the new ones, and never a part of either."""

import tempfile
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from evenhand.models.errors import InputError


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None


def write_together(folder: Path, texts: Mapping[str, str]) -> None:
    """No file is replaced until there has been room for all."""
    try:
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as drafts:
            for name, text in texts.items():
                Path(drafts, name).write_text(text, encoding="utf-8", errors="replace")
            for name in texts:
                Path(drafts, name).replace(folder / name)
    except OSError as error:
        raise InputError(f"cannot write {', '.join(texts)} in {folder}: {error.strerror}") from None


def write_keeping_edits(folder: Path, texts: Mapping[str, str]) -> None:
    """For files that people edit. One that differs stays beside the new one, as NAME.1, NAME.2 and so on."""
    for name, text in texts.items():
        if (folder / name).exists() and (earlier := (folder / name).read_bytes()) != text.encode(errors="replace"):
            next(path for at in count(1) if not (path := folder / f"{name}.{at}").exists()).write_bytes(earlier)
    write_together(folder, texts)
