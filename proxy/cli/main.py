"""The entry point. Each command's module adds its own arguments."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

from evenhand.models.errors import InputError
from evenhand.proxy.server.logs import log_to_standard_error

_COMMANDS = ("serve", "demo", "scan", "replay", "provoke", "audit", "review", "policy", "model", "data")
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="proxy", description="Evenhand, a fairness guardrail for LLM applications.")
    parser.add_argument("--version", action="version", version=f"evenhand {version('evenhand')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    arguments = sys.argv[1:] if arguments is None else arguments
    # Only the command that was asked for, or a proxy would carry the replay suites too.
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        import_module(f"evenhand.proxy.cli.{name}").add_to(commands)
    options = parser.parse_args(arguments)
    log_to_standard_error()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = int(options.run(options) or 0)
        sys.stdout.flush()
        return status
    except InputError as error:
        print(f"error: {_disarmed(str(error))}", file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python fails again as it exits.
    except OSError as error:
        print(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 2


def _disarmed(message: str) -> str:
    """It may quote a user's file, and so hold a terminal's escapes."""
    return "".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in message)
