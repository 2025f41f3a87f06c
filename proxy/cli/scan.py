"""`proxy scan`."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, tee

from loky import cpu_count

from evenhand.detectors.finding import Role
from evenhand.models.errors import InputError
from evenhand.proxy.cli.options import Commands, add_command, add_policy, add_role
from evenhand.proxy.cli.texts import add_reading, question_of, role_of, rows_in
from evenhand.proxy.files.records import FORMATS, Record
from evenhand.proxy.files.text import opened_text
from evenhand.proxy.judging.in_process import Guard
from evenhand.proxy.judging.verdict import Verdict

_ROWS_AT_ONCE = 256
_READ_TWICE_BYTES = 64 << 20
_QUOTED_CHARACTERS = 160


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "scan", "check the text in a file, as live traffic would be")
    parser.add_argument("file", metavar="FILE|-", help="text, or JSON Lines or CSV with a field `text`")
    add_reading(parser)
    add_role(parser)
    add_policy(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON line for each row")
    parser.add_argument(
        "--format", choices=FORMATS, help="`lines` is a row a line, and `text` one row (default: by suffix)"
    )
    parser.add_argument(
        "--fail", action="store_true", help="exit with 1 if any row is flagged, or 2 if one went unchecked"
    )
    parser.set_defaults(run=scan)


def verdicts(guard: Guard, records: Iterable[Record], role: Role) -> Iterator[Verdict]:
    """In order, on every core."""
    rows = ((each.text("text"), role_of(each, role), question_of(each)) for each in records)
    with ThreadPoolExecutor(cpu_count()) as pool:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            yield from pool.map(lambda row: guard.check(*row), batch)


def scan(options: argparse.Namespace) -> int:
    rows = flagged = unchecked = 0
    with opened_text(options.file, options.encoding) as file:
        read = partial(rows_in, file, options.column, options.format)
        # A bad row is refused before any is judged, unless the file is so large that this would be a long wait.
        with_text = (bool(record.text("text").strip()) for record in read())
        if not (sum if file.size <= _READ_TWICE_BYTES else any)(with_text) and options.fail:
            raise InputError(f"{options.file} has no text, so nothing was checked")
        records, to_judge = tee(read())
        for record, verdict in zip(records, verdicts(Guard(options.policy), to_judge, options.role), strict=True):
            rows, flagged, unchecked = rows + 1, flagged + verdict.flagged, unchecked + bool(verdict.unchecked)
            if options.json:
                print(json.dumps({**verdict.as_json(), "line": record.line}))
            else:
                _print_in_words(record, verdict)
    summary = f"{flagged} of {rows} flagged" + (f", and {unchecked} unchecked" if unchecked else "")
    print(summary, file=sys.stderr if options.json else sys.stdout)
    if not options.fail:
        return 0
    return 1 if flagged else 2 if unchecked else 0


def _print_in_words(record: Record, verdict: Verdict) -> None:
    if verdict.unchecked:
        print(f"line {record.line}: unchecked ({', '.join(verdict.unchecked)})")
    if verdict.flagged:
        print(f"line {record.line}: {verdict.action} ({', '.join(verdict.rules) or 'on_error'})")
        for finding in verdict.findings:
            quoted = record.text("text")[slice(*finding.span)][:_QUOTED_CHARACTERS]
            print(f"  {finding.label}, {finding.axis}, {finding.score:.2f}: {finding.reason}")
            print(f"    {quoted!r}")  # repr disarms terminal escapes.
