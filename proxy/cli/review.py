"""`proxy review`."""

import argparse
import json
import os
import sys
from contextlib import closing
from pathlib import Path

from evenhand.models.errors import InputError
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.store import exchanges
from evenhand.proxy.store.database import Database
from evenhand.proxy.store.exchanges import Search


def add_to(commands: Commands) -> None:
    inner = add_command(commands, "review", "export labels from the store, or erase from it").add_subparsers(
        required=True, metavar="COMMAND"
    )
    exporting = add_command(inner, "export", "print the labelled exchanges, for `proxy model`")
    exporting.add_argument("--tenant", default="", help="only this tenant's")
    exporting.set_defaults(run=export)
    erasing = add_command(inner, "erase", "erase an exchange or a tenant, with its text and labels")
    which = erasing.add_mutually_exclusive_group(required=True)
    which.add_argument(
        "--id", default="", help="x-evenhand-id, or a completion, request or trace id; every match is erased"
    )
    which.add_argument("--tenant", default="", help="all of this tenant's exchanges")
    erasing.set_defaults(run=erase)
    for parser in (exporting, erasing):
        parser.add_argument(
            "--store",
            default=os.environ.get("EVENHAND_STORE"),
            metavar="FILE|URL",
            help="as given to `proxy serve` (default: EVENHAND_STORE)",
        )


def _opened(place: str | None) -> Database:
    if not place:
        raise InputError("give --store, or set EVENHAND_STORE")
    if "://" not in place and not Path(place).is_file():
        raise InputError(f"{place} is not a store: there is no such file")
    return Database(place)


def export(options: argparse.Namespace) -> None:
    exported = textless = 0
    with closing(_opened(options.store)) as database:
        for each in exchanges.labelled(database, Search(tenant=options.tenant)):
            if not each.get("text", "").strip():
                textless += 1
                continue
            is_an_answer = each["checks"][each["reviewed_check"]]["stage"] == "response"
            row = {"text": each["text"], "prompt": each["prompt"] * is_an_answer, "label": int(each["label"])}
            about = {name: each[name] for name in ("id", "time", "tenant", "model", "flagged", "weight")}
            print(json.dumps({**row, "role": "assistant" if is_an_answer else "user", **about}))
            exported += 1
    left_out = f" {textless:,} more have no text, which only --keep-text keeps." * bool(textless)
    print(f"Exported {exported:,} labelled exchanges.{left_out}", file=sys.stderr)


def erase(options: argparse.Namespace) -> int:
    if not (options.id or options.tenant):
        raise InputError("--id or --tenant is empty")
    with closing(_opened(options.store)) as database:
        count = exchanges.erase(database, Search(id=options.id, tenant=options.tenant))
    print(f"Erased {count:,} exchanges.")
    return int(not count)
