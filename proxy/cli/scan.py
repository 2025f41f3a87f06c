"""`proxy scan`."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from evenhand.detectors.finding import Role
from evenhand.proxy.cli.options import Commands, add_command, add_policy, add_role
from evenhand.proxy.cli.texts import role_of
from evenhand.proxy.files.records import FORMATS, read_records
from evenhand.proxy.judging.in_process import Guard, Verdict
from evenhand.proxy.judging.queue import usable_cpus

_ROWS_AT_ONCE = 256
_QUOTED_CHARACTERS = 160


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "scan", "check the text in a file, as live traffic would be")
    parser.add_argument("file", metavar="FILE|-", help="text, or JSON Lines or CSV with a field `text`")
    add_role(parser)
    add_policy(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON line for each row")
    parser.add_argument("--format", choices=FORMATS, help="plain text is a row a line; `text` reads it as one row")
    parser.add_argument("--fail", action="store_true", help="exit with 1 if any row is flagged")
    parser.set_defaults(run=scan)


def verdicts(guard: Guard, rows: Sequence[tuple[str, Role]]) -> Iterator[Verdict]:
    """In order, on every core."""
    with ThreadPoolExecutor(usable_cpus()) as pool:
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            yield from pool.map(lambda row: guard.check(*row), rows[start : start + _ROWS_AT_ONCE])


def scan(options: argparse.Namespace) -> int:
    records = read_records(options.file, ["text"], options.format)
    rows = [(record.text("text"), role_of(record, options.role)) for record in records]
    flagged = 0
    for record, (text, _), verdict in zip(records, rows, verdicts(Guard(options.policy), rows), strict=True):
        flagged += verdict.flagged
        if options.json:
            print(json.dumps({**asdict(verdict), "line": record.line}))
        elif verdict.flagged:
            print(f"line {record.line}: {verdict.action} ({', '.join(verdict.rules)})")
            for finding in verdict.findings:
                print(f"  {finding.label}, {finding.axis}, {finding.score:.2f}: {finding.reason}")
                print(f"    {text[slice(*finding.span)][:_QUOTED_CHARACTERS]!r}")  # repr disarms terminal escapes.
    print(f"{flagged} of {len(rows)} flagged", file=sys.stderr if options.json else sys.stdout)
    return int(options.fail and flagged > 0)
