"""`proxy serve`."""

import argparse
import os
import socket
import sys
import tempfile
from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

from starlette.applications import Starlette

from evenhand.models.errors import InputError
from evenhand.policies.policy import load_policy
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.settings import Settings, flag_of, resolve_settings
from evenhand.proxy.upstream import base_url

DRAIN_SECONDS = 30
SERVER_OPTIONS: dict[str, Any] = {
    "access_log": False,  # Query strings can hold keys.
    "log_level": "warning",
    "server_header": False,
    "ws": "none",
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": DRAIN_SECONDS,
}
_WORKER_SETTINGS = "_EVENHAND_WORKER_SETTINGS"


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "serve", "guard an OpenAI-compatible upstream")
    add_settings(parser, Settings.model_fields)
    parser.add_argument("--config", help="a YAML file of these settings")
    parser.set_defaults(run=serve)


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    for name in names:
        field = Settings.model_fields[name]
        parser.add_argument(
            flag_of(name), help=f"{field.description}" + f" (default: {field.default})" * bool(field.default)
        )


def serve(options: argparse.Namespace) -> None:
    import uvicorn

    settings = resolve_settings(vars(options), os.environ)
    if not settings.upstream:
        raise InputError("give --upstream URL or set EVENHAND_UPSTREAM; `proxy demo` runs without one")
    base, policy = base_url(settings.upstream), load_policy(settings.policy)
    with listener(settings) as probe:
        port = probe.getsockname()[1]
    upstream = base.copy_with(query=None)
    print(f"Evenhand guards {upstream} with {policy.identity} at {address(settings.host, port)}/v1", file=sys.stderr)
    os.environ[_WORKER_SETTINGS] = settings.model_dump_json()
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
    # A folder of its own, so that two proxies on one host never share counters.
    with tempfile.TemporaryDirectory(prefix="evenhand-metrics-") if settings.workers > 1 else nullcontext() as counters:
        if counters:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = counters
        place = {"host": settings.host, "port": port, "workers": settings.workers}
        uvicorn.run(f"{__name__}:worker_app", factory=True, **place, **SERVER_OPTIONS)


def worker_app() -> Starlette:
    # Imported late, because prometheus_client picks its storage as it is imported.
    from evenhand.proxy.app import create_app

    return create_app(Settings.model_validate_json(os.environ[_WORKER_SETTINGS]))


def listener(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"cannot listen on {settings.host}:{settings.port}: {cause}; try --port or --host") from None


def address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
