"""Everything that the settings name, opened and checked before any traffic."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import httpx

from evenhand.policies.watching import WatchedPolicy
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.monitor.workers import shared_folder
from evenhand.proxy.server.access import UPSTREAM_KEY, Access, secret
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.wire.network import network_transport
from evenhand.proxy.wire.upstream import Upstream, Upstreams, base_url


@dataclass(frozen=True, slots=True)
class Setup:
    upstreams: Upstreams
    policies: dict[str, WatchedPolicy]  # By tenant. Tenants that name one file share it.
    access: Access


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
    loaded = {source: WatchedPolicy(source, shared_folder()) for source in dict.fromkeys(sources.values())}
    if settings.audit_file:
        Path(settings.audit_file).touch(0o600)
    policies = {tenant: loaded[source] for tenant, source in sources.items()}
    return Setup(Upstreams(default, named), policies, Access(settings, environment))
