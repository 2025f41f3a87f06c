"""How uvicorn runs a worker, and what a worker sets up for itself."""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp

from evenhand.proxy.monitor.workers import sign_in
from evenhand.proxy.server.connections import BoundedConnection
from evenhand.proxy.server.logs import log_to_standard_error
from evenhand.proxy.server.relay import CLIENT_SECONDS
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.store.appending import ToDescriptor

WORKER_SETTINGS = "_EVENHAND_WORKER_SETTINGS"
WORKER_APP = f"{__name__}:worker_app"
ALLOCATIONS_A_COLLECTION = 20_000
_SWITCH_SECONDS = 0.001  # A request crosses the event loop a dozen times, and may wait for a busy thread each time.


def server_options(settings: Settings) -> dict[str, Any]:
    return {
        "http": BoundedConnection,
        "access_log": False,  # Query strings can hold keys.
        "log_level": "warning",
        "server_header": False,
        "ws": "none",
        "proxy_headers": False,
        "timeout_keep_alive": 75,
        "timeout_graceful_shutdown": settings.drain_seconds,
        "timeout_worker_healthcheck": 30,
    }


def worker_app() -> ASGIApp:
    sign_in()  # First, since loading is when memory runs out.
    # Imported late, because prometheus_client picks its storage as it is imported.
    from evenhand.proxy.server.app import create_app

    log_to_standard_error()
    settings = Settings.model_validate_json(os.environ[WORKER_SETTINGS])
    BoundedConnection.patience = min(settings.timeout, CLIENT_SECONDS)
    threading.Thread(target=_stop_with_the_parent, name="evenhand-parent", daemon=True).start()
    app = create_app(settings, audit=ToDescriptor(sys.stdout.fileno()), owns_standard_error=True)
    gc.freeze()  # The word lists live for good, and walking them would pause every stream.
    gc.set_threshold(ALLOCATIONS_A_COLLECTION)
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # Or glibc keeps the 20 MB that it took to parse the graph.
    return app


def allow_every_descriptor() -> None:
    """An exchange takes two, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        is_endless = most == resource.RLIM_INFINITY  # macOS says so, and then refuses more than this.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (10_240 if is_endless else most, most))


def _stop_with_the_parent() -> None:
    """Or a killed parent's workers would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
