"""A user's file as text, however it was encoded or compressed, and however large it is."""

import codecs
import gzip
import io
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

import charset_normalizer

from evenhand.models.errors import InputError

MAX_HELD_BYTES = 1 << 30
MAX_ROW_CHARACTERS = 64 << 20
BLOCK = 1 << 20

# Where a short text fits several equally well, the first wins.
_ENCODINGS = [
    "cp1252",
    "cp1251",
    "mac_roman",
    "gb18030",
    "cp932",
    "big5",
    "cp949",
    "cp1250",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
]
_SAMPLE_BYTES = 1 << 16


@dataclass(frozen=True, slots=True)
class TextFile:
    """Each reading starts from the beginning."""

    name: str
    size: int  # In bytes, once unpacked.
    _text: io.TextIOWrapper

    def blocks(self) -> Iterator[str]:
        return iter(partial(self._rewound().read, BLOCK), "")

    def lines(self) -> Iterator[str]:
        """With their ends, as they were saved."""
        for number, line in enumerate(iter(partial(self._rewound().readline, MAX_ROW_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_ROW_CHARACTERS:
                raise InputError(f"{self.name}, line {number}: longer than {MAX_ROW_CHARACTERS:,} characters")
            yield line

    def whole(self) -> str:
        self.require_room()
        return self._rewound().read()

    def require_room(self) -> None:
        if self.size > MAX_HELD_BYTES:
            raise InputError(f"{self.name} is larger than {MAX_HELD_BYTES >> 30} GiB: split it")

    def _rewound(self) -> io.TextIOWrapper:
        self._text.seek(0)
        if self._text.read(1) != "\ufeff":
            self._text.seek(0)
        return self._text


@contextmanager
def opened_text(source: str | Path, encoding: str | None = None) -> Iterator[TextFile]:
    """A file, gzipped or not, or standard input for "-"."""
    name = "standard input" if source == "-" else str(source)
    with ExitStack() as stack:
        try:
            raw = _rereadable(
                sys.stdin.buffer if source == "-" else stack.enter_context(Path(source).open("rb")), stack
            )
            if raw.read(4) == b"PK\x03\x04":
                raise InputError(f"{name} is a workbook or an archive: save it as CSV")
            encoding = encoding or _encoding_of(raw, name)
            file = TextFile(name, raw.seek(0, io.SEEK_END), io.TextIOWrapper(raw, encoding, newline=""))
            for _ in file.blocks():  # So that no result comes before the error.
                pass
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from None
        except (LookupError, UnicodeError) as error:
            raise InputError(f"{name} cannot be read as {encoding} ({error}): give another --encoding") from None
        yield file


def read_text(source: str | Path, encoding: str | None = None) -> str:
    with opened_text(source, encoding) as file:
        return file.whole()


def _rereadable(raw: Any, stack: ExitStack) -> Any:
    if not raw.seekable() or raw.tell():
        shutil.copyfileobj(raw, raw := stack.enter_context(SpooledTemporaryFile(64 * BLOCK)))  # noqa: SIM115
        raw.seek(0)
    is_gzipped = raw.read(2) == b"\x1f\x8b"
    raw.seek(0)
    return gzip.GzipFile(fileobj=raw, mode="rb") if is_gzipped else raw


def _encoding_of(raw: Any, name: str) -> str:
    if (sample := _where_not_utf8(raw)) is None:  # charset-normalizer reads zero-width spaces, for one, as GB18030.
        return "utf-8"
    if not (fits := list(charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS))):
        raise InputError(f"{name} is not text in an encoding that we know: save it as UTF-8, or give --encoding")
    ranked = (
        (round(fit.chaos, 2), -round(fit.coherence, 1), _ENCODINGS.index(each), each)
        for fit in fits
        for each in fit.could_be_from_charset
    )
    if not (encoding := min(ranked)[-1]).startswith("utf"):
        print(f"{name} is read as {encoding}: give --encoding if that is wrong", file=sys.stderr)
    return encoding


def _where_not_utf8(raw: Any) -> bytes | None:
    """Whole lines from there, since a file may begin with any amount of ASCII."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    raw.seek(0)
    while block := raw.read(_SAMPLE_BYTES):
        # UTF-16 can pass for UTF-8, but about every other byte of it is then a control code.
        if raw.tell() == len(block) and sum(map(block.count, range(ord("\t")))) > len(block) / 4:
            return bytes(block)
        try:
            decoder.decode(block, final=len(block) < _SAMPLE_BYTES)
        except UnicodeDecodeError as error:
            is_wide = block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            return bytes(block if is_wide else error.object + raw.readline(BLOCK))
    return None
