"""Everything that the settings name, opened and checked before any traffic."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import structlog

from evenhand.policies.watching import WatchedPolicy
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.server.access import UPSTREAM_KEY, Access, secret
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.store.database import Database, StoreUnavailable
from evenhand.proxy.wire.network import network_transport
from evenhand.proxy.wire.upstream import Upstream, Upstreams, base_url

TEMPORARY_STORE_MB = 64


@dataclass(frozen=True, slots=True)
class Setup:
    upstreams: Upstreams
    policies: dict[str, WatchedPolicy]  # By tenant. Tenants that name one file share it.
    access: Access


@contextmanager
def with_a_store(settings: Settings) -> Iterator[Settings]:
    """Where none is named, a small one that is deleted afterwards. A temporary folder is often memory."""
    if settings.store:
        yield settings
        return
    with tempfile.TemporaryDirectory(prefix="evenhand-store-", ignore_cleanup_errors=True) as folder:
        limit = min(settings.store_max_mb, TEMPORARY_STORE_MB)
        yield settings.model_copy(update={"store": str(Path(folder) / "store.db"), "store_max_mb": limit})


def opened_store(settings: Settings) -> Database:
    """A server that is away may come back, so it does not keep the proxy down. A bad file is a mistake."""
    database = Database(settings.store)
    try:
        with database.transaction():
            pass
    except StoreUnavailable as error:
        if database.is_a_file:
            raise
        structlog.get_logger().error("store_failed", cause=str(error))
    return database


def set_up(
    settings: Settings, environment: Mapping[str, str], transport: httpx.AsyncBaseTransport | None = None
) -> Setup:
    def upstream(url: str, key: str | None) -> Upstream:
        return Upstream(base := base_url(url), transport or network_transport(base), settings.timeout, key)

    default = upstream(settings.upstream, environment.get(UPSTREAM_KEY, "").strip()) if settings.upstream else None
    named = [
        (each.models, upstream(each.url, each.key_env and secret(environment, each.key_env)))
        for each in settings.upstreams
    ]
    sources = {DEFAULT_TENANT: settings.policy}
    sources |= {tenant.name: tenant.policy or settings.policy for tenant in settings.tenants}
    loaded = {source: WatchedPolicy(source) for source in dict.fromkeys(sources.values())}
    if settings.audit_file:
        Path(settings.audit_file).touch(0o600)
    policies = {tenant: loaded[source] for tenant, source in sources.items()}
    return Setup(Upstreams(default, named), policies, Access(settings, environment))
