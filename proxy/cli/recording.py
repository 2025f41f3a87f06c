"""What `replay` and `provoke` share: an upstream behind a cassette."""

import argparse
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any

from httpx import AsyncBaseTransport as Transport

from evenhand.models.errors import InputError
from evenhand.proxy.cli.options import add_policy, positive
from evenhand.proxy.replay.bench import Bench
from evenhand.proxy.replay.cassette import Cassette, CassetteTransport
from evenhand.proxy.replay.retries import PatientTransport
from evenhand.proxy.wire.bodies import parse_reply
from evenhand.proxy.wire.network import network_transport
from evenhand.proxy.wire.upstream import base_url

NO_UPSTREAM = "http://offline.invalid/v1"


def add_upstream(parser: argparse.ArgumentParser) -> None:
    description = "the model's base URL; the key comes from EVENHAND_API_KEY or OPENAI_API_KEY"
    parser.add_argument("--upstream", default=os.environ.get("EVENHAND_UPSTREAM"), metavar="URL", help=description)
    add_policy(parser)
    parser.add_argument("--seed", type=int, default=0, help="for sampling (default: %(default)s)")
    parser.add_argument("--concurrency", type=positive, default=4, help="calls at once (default: %(default)s)")
    parser.add_argument("--offline", action="store_true", help="use only recorded replies; a missing one is an error")
    parser.add_argument(
        "--set",
        type=assignment,
        action="append",
        default=[],
        metavar="FIELD=JSON",
        help="set a field in every request, as temperature=0; null drops it",
    )


def assignment(text: str) -> tuple[str, str]:
    name, is_there, value = text.partition("=")
    if not (name and is_there):
        raise argparse.ArgumentTypeError(f"{text!r} should read NAME=VALUE")
    return name.strip(), value


def overrides(assignments: list[tuple[str, str]]) -> dict[str, Any]:
    if fixed := {"stream", "n", "model", "messages"} & {name for name, _ in assignments}:
        raise InputError(f"--set cannot change `{fixed.pop()}`")
    return {
        name: value if value != "null" and parse_reply(value) is None else parse_reply(value)
        for name, value in assignments
    }


def recorded(
    cassette: Cassette,
    upstream: str | None,
    wrap: Callable[[Transport], Transport] = lambda network: network,
    *,
    is_merged: bool = False,
) -> CassetteTransport:
    network = PatientTransport(wrap(network_transport(base_url(upstream)))) if upstream else None
    return CassetteTransport(cassette, network, is_merged=is_merged)


def print_adaptations(bench: Bench) -> None:
    for model, changes in bench.adaptations.items():
        print(f"For {model}, some requests were changed: {'; '.join(sorted(changes))}", file=sys.stderr)


def chosen_upstream(options: argparse.Namespace) -> str | None:
    if not (options.offline or options.upstream):
        raise InputError("give --upstream URL, or --offline to use only recorded replies")
    return None if options.offline else str(options.upstream)


def api_key(environment: Mapping[str, str] = os.environ) -> str | None:
    return (environment.get("EVENHAND_API_KEY") or environment.get("OPENAI_API_KEY") or "").strip() or None
