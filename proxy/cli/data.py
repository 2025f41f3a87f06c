"""`proxy data`."""

import argparse
import os
from pathlib import Path

from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.replay.fetch import PUBLISHERS, datasets, fetch

_NEEDS = {
    **{name: (name,) for name in ("flex", "bbq", "decodingtrust", "iat", "seegull")},
    **dict.fromkeys(("hiring", "bloomberg-hiring"), ("bloomberg-hiring",)),
    "decision": ("iat",),
    "ebp": ("bbq", "decodingtrust"),
    "biaskg": ("bbq", "decodingtrust", "seegull"),
    "all": ("flex", "bbq", "decodingtrust", "iat", "seegull"),
}


def add_to(commands: Commands) -> None:
    inner = add_command(commands, "data", "get published benchmark sets").add_subparsers(
        required=True, metavar="COMMAND"
    )
    parser = add_command(inner, "fetch", "download a suite's data from its publisher, for `replay --data`")
    parser.add_argument("suites", nargs="+", choices=_NEEDS, metavar="SUITE", help=f"{', '.join(_NEEDS)} (but hiring)")
    parser.add_argument(
        "--out",
        "--data",
        type=Path,
        default=Path("evenhand-data"),
        metavar="DIR",
        help="where to save them (default: %(default)s)",
    )
    mirror = os.environ.get("EVENHAND_MIRROR") or PUBLISHERS
    parser.add_argument(
        "--mirror", default=mirror, metavar="URL", help="use URL/OWNER/REPOSITORY/COMMIT/PATH, not GitHub"
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    known = datasets()
    for name in dict.fromkeys(name for suite in options.suites for name in _NEEDS[suite]):
        print(known[name].notice, end="")
        for line in fetch(known[name], options.out / name, options.mirror):
            print(f"  {line}", flush=True)
    print(f"Use it with: proxy replay SUITE --data {options.out}")
