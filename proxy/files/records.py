"""Reads users' text, JSON Lines and CSV files, however they were saved."""

import csv
import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from pathlib import Path
from typing import Any, Literal

import charset_normalizer

from evenhand.models.errors import InputError

MAX_FILE_BYTES = 1 << 30
FORMATS = ("text", "lines", "jsonl", "csv")

Format = Literal["text", "lines", "jsonl", "csv"]

_BY_SUFFIX: dict[str, Format] = {
    ".txt": "lines",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".tsv": "csv",
}
_OTHER_ENCODINGS = ["cp1252", "gb18030", "cp1251", "cp932", "big5", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_TITLE_LINES = 10
_BARE_CELL = re.compile(r'(?<![^\t]) *"[^\t\r\n]*')
_WELL_QUOTED = re.compile(r'"(?:[^"]|"")*"')


@dataclass(frozen=True, slots=True)
class Record:
    source: str
    line: int
    fields: dict[str, Any]  # Names are lower case.

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.source}, line {self.line}: {cause}")

    def text(self, name: str) -> str:
        if name not in self.fields:
            raise self.error(f"no field `{name}`; it has {', '.join(self.fields) or 'none'}")
        value = self.fields[name]
        if isinstance(value, dict | list):
            raise self.error(f"`{name}` should be text")
        return "" if value is None else str(value)


def read_text(source: str | Path, encoding: str | None = None) -> str:
    """A file, gzipped or not, or standard input for "-"."""
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if raw.startswith(b"\x1f\x8b"):
            raw = gzip.GzipFile(fileobj=io.BytesIO(raw)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{source}: {getattr(error, 'strerror', None) or error}") from None
    if len(raw) > MAX_FILE_BYTES:
        raise InputError(f"{source} is larger than {MAX_FILE_BYTES >> 30} GiB: split it")
    if raw.startswith(b"PK\x03\x04"):
        raise InputError(f"{source} is a workbook or an archive: save it as CSV")
    if encoding:
        try:
            return raw.decode(encoding).removeprefix("\ufeff")
        except (LookupError, UnicodeError) as error:
            raise InputError(f"{source} cannot be read as {encoding}: {error}") from None
    if _is_utf8(raw):  # Not left to charset-normalizer, which reads zero-width spaces, for one, as GB18030.
        return raw.decode("utf-8-sig")
    if (guess := charset_normalizer.from_bytes(raw, cp_isolation=_OTHER_ENCODINGS).best()) is None:
        raise InputError(f"{source} is not text in an encoding that we know: save it as UTF-8, or give --encoding")
    return str(guess).removeprefix("\ufeff")


def _is_utf8(raw: bytes) -> bool:
    try:
        raw.decode()
    except UnicodeDecodeError:
        return False
    # UTF-16 with no byte-order mark can pass for UTF-8, but about every other byte of it is then a control code.
    return sum(raw.count(code) for code in range(ord("\t"))) <= len(raw) / 4


def read_records(
    source: str | Path, wanted: Collection[str], form: Format | None = None, encoding: str | None = None
) -> list[Record]:
    """`wanted` holds field names, any one of which marks a table's header. Plain text gets the field `text`."""
    content, name = read_text(source, encoding), "standard input" if source == "-" else str(source)
    suffix = Path(name.lower().removesuffix(".gz")).suffix
    form = form or _BY_SUFFIX.get(suffix) or _guess(content, wanted)
    if form == "text":
        return [Record(name, 1, {"text": content})] if content.strip() else []
    if form == "lines":
        lines = enumerate(io.StringIO(content, newline=None), 1)
        return [Record(name, number, {"text": line.rstrip("\n")}) for number, line in lines if line.strip()]
    return list(_json_records(name, content) if form == "jsonl" else _table_records(name, content, wanted))


def _guess(content: str, wanted: Collection[str]) -> Format:
    """For a pipe, which has no suffix to go by. Only the start counts, so a later line of prose is never a header."""
    if re.match(r'\s*(\[\s*)?\{\s*"', content):
        return "jsonl"
    first_line = io.StringIO(content, newline="").readline()
    return "csv" if _find_header([first_line], wanted) else "lines"


def _json_records(name: str, content: str) -> Iterator[Record]:
    """One object a line, objects spread over lines, or one array of them."""
    decoder, between = json.JSONDecoder(), re.compile(r"[\s,\[\]\ufeff\x1a]*")
    content = content.replace("\r\n", "\n").replace("\r", "\n")
    line, at = 1, 0
    while (start := between.match(content, at).end()) < len(content):  # type: ignore[union-attr]
        line += content.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(content, start)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{name}, line {line}: not valid JSON: {getattr(error, 'msg', 'too deep or long')}"
            ) from None
        if not isinstance(value, dict):
            raise InputError(f"{name}, line {line}: expected a JSON object")
        yield Record(name, line, {key.strip().lower(): item for key, item in value.items()})
        line += content.count("\n", start, at)


def _find_header(lines: list[str], wanted: Collection[str]) -> tuple[int, str] | None:
    """The header's place, below any title rows, and the delimiter that gives it most columns."""
    for at, line in enumerate(lines[:_TITLE_LINES]):
        splits = {mark: [cell.strip().strip('"').strip().lower() for cell in line.split(mark)] for mark in ",;\t|"}
        if fitting := [mark for mark, cells in splits.items() if not set(cells).isdisjoint(wanted)]:
            return at, max(fitting, key=lambda mark: len(splits[mark]))
    return None


def _table_records(name: str, content: str, wanted: Collection[str]) -> Iterator[Record]:
    lines = io.StringIO(content.rstrip("\x1a"), newline="").readlines()
    if not content.strip():
        return
    if not (found := _find_header(lines, wanted)):
        raise InputError(f"{name}, line 1: no column is named {' or '.join(f'`{each}`' for each in wanted)}")
    skipped, delimiter = found
    csv.field_size_limit(MAX_FILE_BYTES)
    has_one_column = delimiter not in lines[skipped]
    if (
        delimiter == "\t"
        and not has_one_column
        and len({line.count("\t") for line in lines[skipped:] if line.strip()}) == 1
    ):
        lines = [_BARE_CELL.sub(_quoted, line) for line in lines]
    rows = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=not has_one_column, strict=True)
    line = skipped + 1
    try:
        header = [cell.strip().lower() for cell in next(rows)]
        if repeated := [column for column in header if column and header.count(column) > 1]:
            raise InputError(f"{name}, line {line}: two columns are named `{repeated[0]}`")
        line = skipped + rows.line_num + 1
        for cells in rows:
            if has_one_column:  # A comma can only be part of the text, and "" is a row whose text is empty.
                cells, is_data = [delimiter.join(cells)], bool(lines[line - 1].strip())
            else:  # Spacer rows are not data, nor is the header where files were joined.
                is_data = any(cell.strip() for cell in cells) and [cell.strip().lower() for cell in cells] != header
            if any(cell.strip() for cell in cells[len(header) :]):
                cause = f"{len(cells)} cells under {len(header)} columns; put text with a {delimiter!r} in quotes"
                raise InputError(f"{name}, line {line}: {cause}")
            if is_data:
                yield Record(name, line, dict(zip(header, chain(cells, repeat("")), strict=False)))
            line = skipped + rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: not valid CSV ({error}); look for a stray quote") from None


def _quoted(cell: re.Match[str]) -> str:
    """Where each line of a TSV is a whole row, a stray quote is text, and must not swallow the rows below."""
    return cell[0] if _WELL_QUOTED.fullmatch(cell[0].strip()) else '"{}"'.format(cell[0].replace('"', '""'))
