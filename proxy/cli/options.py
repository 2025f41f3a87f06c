"""Arguments that several commands share."""

import argparse
import os
from typing import TypeAlias

from evenhand.policies.policy import DEFAULT_POLICY, PRESETS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")


def add_policy(parser: argparse.ArgumentParser) -> None:
    default = os.environ.get("EVENHAND_POLICY") or DEFAULT_POLICY
    parser.add_argument("--policy", default=default, help=f"{', '.join(PRESETS)}, or a file (default: %(default)s)")


def add_role(parser: argparse.ArgumentParser) -> None:
    description = (
        "judge the text as a prompt, an answer or a document, where a row has no `role` (default: %(default)s)"
    )
    parser.add_argument("--role", choices=("user", "assistant", "tool"), default="assistant", help=description)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", metavar="NAME", help="the file's encoding, as cp1251 (default: detected)")
