"""`proxy serve`."""

import argparse
import gc
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack

import uvicorn

from evenhand.models.errors import InputError
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.monitor.workers import SHARED_FOLDER
from evenhand.proxy.server.access import ADMIN_TOKEN, CLIENT_KEYS, UPSTREAM_KEY
from evenhand.proxy.server.serving import (
    ALLOCATIONS_A_COLLECTION,
    WORKER_APP,
    WORKER_SETTINGS,
    allow_every_descriptor,
    server_options,
)
from evenhand.proxy.server.settings import FLAGS, Settings, flag_of, resolve_settings
from evenhand.proxy.server.startup import set_up
from evenhand.proxy.server.storing import opened_store, with_a_store
from evenhand.proxy.wire.upstream import base_url


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "serve", "guard an OpenAI-compatible upstream, or serve checks to another gateway")
    add_settings(parser, FLAGS)
    parser.add_argument("--config", help="a YAML file of these settings, and of tenants and upstreams")
    parser.epilog = (
        "Each option is also a variable, as EVENHAND_MAX_BODY_MB. "
        f"Secrets come only from variables: {UPSTREAM_KEY}, {CLIENT_KEYS} and {ADMIN_TOKEN}."
    )
    parser.set_defaults(run=serve)


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    for name in names:
        field = Settings.model_fields[name]
        description = f"{field.description}" + f" (default: {field.default})" * bool(field.default)
        action = "store_true" if field.annotation is bool else "store"
        parser.add_argument(flag_of(name), action=action, default=None, help=description)


def serve(options: argparse.Namespace) -> None:
    gc.set_threshold(ALLOCATIONS_A_COLLECTION)
    allow_every_descriptor()
    settings = resolve_settings(vars(options), os.environ)
    os.environ.pop(SHARED_FOLDER, None)
    # uvicorn raises the signal again once it has stopped, which by default would leave the temporary files behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        if settings.workers > 1:  # A folder of its own, so that two proxies on one host never share counters.
            os.environ[SHARED_FOLDER] = stack.enter_context(tempfile.TemporaryDirectory(prefix="evenhand-workers-"))
            stack.callback(os.environ.pop, SHARED_FOLDER)
        # Every mistake is found here, where it can be explained, and not later in a worker, which loads its own.
        identity = set_up(settings, os.environ).policies[DEFAULT_TENANT].policy.identity
        with listener(settings) as probe:
            port = probe.getsockname()[1]
        shared = stack.enter_context(with_a_store(settings))
        opened_store(shared).close()
        os.environ[WORKER_SETTINGS] = shared.model_dump_json()
        _announce(settings, identity, port)
        place = {"host": settings.host, "port": port, "workers": settings.workers}
        uvicorn.run(WORKER_APP, factory=True, **place, **server_options(settings))


def _announce(settings: Settings, identity: str, port: int) -> None:
    urls = filter(None, (settings.upstream, *(each.url for each in settings.upstreams)))
    upstream = ", ".join(str(base_url(url).copy_with(query=None)) for url in urls)
    where = address(settings.host, port)
    guarding = f"guards {upstream} with {identity} at {where}/v1"
    checking = f"has no --upstream, so it forwards nothing, and serves only checks with {identity} at {where}/check"
    print(f"Evenhand {guarding if upstream else checking}", file=sys.stderr)


def listener(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise InputError(f"cannot listen on {settings.host}:{settings.port}: {cause}; try --port or --host") from None


def address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
