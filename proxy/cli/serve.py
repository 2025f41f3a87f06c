"""`proxy serve`."""

import argparse
import ctypes
import gc
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from typing import Any

from starlette.types import ASGIApp

from evenhand.models.errors import InputError
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.server.logs import log_to_standard_error
from evenhand.proxy.server.settings import FLAGS, Settings, flag_of, resolve_settings
from evenhand.proxy.server.startup import set_up
from evenhand.proxy.server.storing import opened_store, with_a_store
from evenhand.proxy.wire.upstream import base_url

DRAIN_SECONDS = 30
SERVER_OPTIONS: dict[str, Any] = {
    "access_log": False,  # Query strings can hold keys.
    "log_level": "warning",
    "server_header": False,
    "ws": "none",
    "proxy_headers": False,
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": DRAIN_SECONDS,
}
_ALLOCATIONS_A_COLLECTION = 20_000
_WORKER_SETTINGS = "_EVENHAND_WORKER_SETTINGS"


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "serve", "guard an OpenAI-compatible upstream, or serve checks to another gateway")
    add_settings(parser, FLAGS)
    parser.add_argument("--config", help="a YAML file of these settings")
    parser.set_defaults(run=serve)


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    for name in names:
        field = Settings.model_fields[name]
        description = f"{field.description}" + f" (default: {field.default})" * bool(field.default)
        action = "store_true" if field.annotation is bool else "store"
        parser.add_argument(flag_of(name), action=action, default=None, help=description)


def serve(options: argparse.Namespace) -> None:
    import uvicorn

    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    _allow_every_descriptor()
    settings = resolve_settings(vars(options), os.environ)
    # Every mistake is found here, where it can be explained, and not later in a worker, which loads its own.
    identity = set_up(settings, os.environ).policies[DEFAULT_TENANT].policy.identity
    with listener(settings) as probe:
        port = probe.getsockname()[1]
    urls = filter(None, (settings.upstream, *(each.url for each in settings.upstreams)))
    upstream = ", ".join(str(base_url(url).copy_with(query=None)) for url in urls)
    where = address(settings.host, port)
    guarding = f"guards {upstream} with {identity} at {where}/v1"
    checking = f"has no --upstream, so it forwards nothing, and serves only checks with {identity} at {where}/check"
    print(f"Evenhand {guarding if upstream else checking}", file=sys.stderr)
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)
    # uvicorn raises the signal again once it has stopped, which by default would leave the temporary files behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with with_a_store(settings) as shared, ExitStack() as stack:
        opened_store(shared).close()
        os.environ[_WORKER_SETTINGS] = shared.model_dump_json()
        if settings.workers > 1:  # A folder of its own, so that two proxies on one host never share counters.
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(
                tempfile.TemporaryDirectory(prefix="evenhand-metrics-")
            )
        place = {"host": settings.host, "port": port, "workers": settings.workers}
        uvicorn.run(f"{__name__}:worker_app", factory=True, **place, **SERVER_OPTIONS)


def worker_app() -> ASGIApp:
    # Imported late, because prometheus_client picks its storage as it is imported.
    from evenhand.proxy.server.app import create_app

    log_to_standard_error()
    settings = Settings.model_validate_json(os.environ[_WORKER_SETTINGS])
    # Not sys.stdout, which Python waits for at exit, even if nobody reads it.
    audit = os.fdopen(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False)
    app = create_app(settings, audit=audit, owns_standard_error=True)
    gc.freeze()  # The word lists live for good, and walking them would pause every stream.
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # Or glibc keeps the 20 MB that it took to parse the graph.
    return app


def _allow_every_descriptor() -> None:
    """An exchange takes two, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS refuses its own "unlimited".
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def listener(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"cannot listen on {settings.host}:{settings.port}: {cause}; try --port or --host") from None


def address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
