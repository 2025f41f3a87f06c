"""Reads users' text, JSON Lines and CSV files, a row at a time."""

import csv
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, Literal

from evenhand.models.errors import InputError
from evenhand.proxy.files.text import MAX_ROW_CHARACTERS, TextFile, opened_text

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
_TITLE_LINES = 10
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]\ufeff\x1a]*")
_LINE_END = re.compile(r"\r\n?|\n")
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


def read_records(
    source: str | Path, wanted: Collection[str], form: Format | None = None, encoding: str | None = None
) -> list[Record]:
    with opened_text(source, encoding) as file:
        file.require_room()
        return list(records_in(file, wanted, form))


def records_in(file: TextFile, wanted: Collection[str], form: Format | None = None) -> Iterator[Record]:
    """`wanted` holds field names, any one of which marks a table's header. Plain text gets the field `text`."""
    form = form or _BY_SUFFIX.get(Path(file.name.lower().removesuffix(".gz")).suffix) or _form_of_a_pipe(file, wanted)
    if form == "jsonl":
        return _json_records(file)
    if form == "csv":
        return _table_records(file, wanted)
    texts = [file.whole()] if form == "text" else (line.rstrip("\r\n") for line in file.lines())
    return (Record(file.name, number, {"text": text}) for number, text in enumerate(texts, 1) if text.strip())


def _form_of_a_pipe(file: TextFile, wanted: Collection[str]) -> Format:
    """It has no suffix to go by. Prose puts a space after a comma, and a header does not."""
    start = next(file.blocks(), "")
    if re.match(r'\s*(\[\s*)?\{\s*"', start):
        return "jsonl"
    first_line = _LINE_END.split(start, maxsplit=1)[0]
    return "csv" if _find_header([first_line], wanted) and not re.search(r"[,;|] ", first_line) else "lines"


def _json_records(file: TextFile) -> Iterator[Record]:
    """One object a line, objects spread over lines, or one array of them."""
    decoder, blocks = json.JSONDecoder(), file.blocks()
    held, at, line = "", 0, 1
    while True:
        start = _BETWEEN_OBJECTS.match(held, at).end()  # type: ignore[union-attr]
        first_line = line + len(_LINE_END.findall(held, at, start))
        try:
            value, end = decoder.raw_decode(held, start)
        except (ValueError, RecursionError) as error:
            if len(held) - at <= MAX_ROW_CHARACTERS and (more := next(blocks, "")):
                held, at = held[at:] + more, 0
                continue
            if start == len(held) and len(held) - at <= MAX_ROW_CHARACTERS:
                return
            cause = getattr(error, "msg", "too deep or long")
            raise InputError(f"{file.name}, line {first_line}: not valid JSON: {cause}") from None
        if not isinstance(value, dict):
            raise InputError(f"{file.name}, line {first_line}: expected a JSON object")
        yield Record(file.name, first_line, {key.strip().lower(): item for key, item in value.items()})
        line, at = first_line + len(_LINE_END.findall(held, start, end)), end


def _find_header(lines: list[str], wanted: Collection[str]) -> tuple[int, str] | None:
    """The header's place, below any title rows, and the delimiter that gives it most columns."""
    for at, line in enumerate(lines):
        splits = {mark: [cell.strip().strip('"').strip().lower() for cell in line.split(mark)] for mark in ",;\t|"}
        if fitting := [mark for mark, cells in splits.items() if not set(cells).isdisjoint(wanted)]:
            return at, max(fitting, key=lambda mark: len(splits[mark]))
    return None


def _table_records(file: TextFile, wanted: Collection[str]) -> Iterator[Record]:
    def lines_from(first: int) -> Iterator[str]:
        return (line.rstrip("\x1a") for line in islice(file.lines(), first, None))

    name, opening = file.name, list(islice(lines_from(0), _TITLE_LINES))
    if not any(map(str.strip, lines_from(0))):
        return
    if not (found := _find_header(opening, wanted)):
        raise InputError(f"{name}, line 1: no column is named {' or '.join(f'`{each}`' for each in wanted)}")
    skipped, delimiter = found
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    has_one_column = delimiter not in opening[skipped]
    is_tabbed = delimiter == "\t" and not has_one_column
    has_a_row_a_line = is_tabbed and len({line.count("\t") for line in lines_from(skipped) if line.strip()}) == 1
    lines = (_BARE_CELL.sub(_quoted, line) if has_a_row_a_line else line for line in lines_from(skipped))
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=not has_one_column, strict=True)
    line = skipped + 1
    try:
        header = [cell.strip().lower() for cell in next(rows)]
        if repeated := [column for column in header if column and header.count(column) > 1]:
            raise InputError(f"{name}, line {line}: two columns are named `{repeated[0]}`")
        line = skipped + rows.line_num + 1
        for cells in rows:
            if has_one_column:  # A comma can only be part of the text, and "" is a row whose text is empty.
                is_data = cells == [""] or bool(delimiter.join(cells).strip())
                cells = [delimiter.join(cells)]
            else:  # Spacer rows are not data, nor is the header where files were joined.
                is_data = any(cell.strip() for cell in cells) and [cell.strip().lower() for cell in cells] != header
            if any(cell.strip() for cell in cells[len(header) :]):
                cause = f"{len(cells)} cells under {len(header)} columns; put text with a {delimiter!r} in quotes"
                raise InputError(f"{name}, line {line}: {cause}")
            if is_tabbed and any("\t" in cell and "\n" in cell for cell in cells):
                raise InputError(f"{name}, line {line}: a stray quote would swallow the rows below it")
            if is_data:
                yield Record(name, line, dict(zip(header, chain(cells, repeat("")), strict=False)))
            line = skipped + rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: not valid CSV ({error}); look for a stray quote") from None


def _quoted(cell: re.Match[str]) -> str:
    """Where each line of a TSV is a whole row, a stray quote is text, and must not swallow the rows below."""
    return cell[0] if _WELL_QUOTED.fullmatch(cell[0].strip()) else '"{}"'.format(cell[0].replace('"', '""'))
