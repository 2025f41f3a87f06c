"""Who is calling. A tenant is known by its key alone, never by a header that any caller could set."""

import base64
import hashlib
import hmac
import ipaddress
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote_to_bytes

from evenhand.models.errors import InputError
from evenhand.proxy.guard.pipeline import DEFAULT_TENANT
from evenhand.proxy.judging.record import Stranger
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.wire.requests import KEY_HEADERS, Call, Headers

UPSTREAM_KEY, CLIENT_KEYS, ADMIN_TOKEN = "EVENHAND_UPSTREAM_KEY", "EVENHAND_CLIENT_KEYS", "EVENHAND_ADMIN_TOKEN"


def secret(environment: Mapping[str, str], variable: str) -> str:
    if not (value := environment.get(variable, "").strip()):
        raise InputError(f"the config file names the variable {variable}, which is not set")
    return value


def secrets_of(settings: Settings, environment: Mapping[str, str]) -> tuple[str, ...]:
    named = [*(each.keys_env for each in settings.tenants), *(each.key_env for each in settings.upstreams)]
    values = (environment.get(name or "", "") for name in (UPSTREAM_KEY, CLIENT_KEYS, ADMIN_TOKEN, *named))
    return tuple(key.strip() for value in values for key in value.split(",") if key.strip())


class Access:
    def __init__(self, settings: Settings, environment: Mapping[str, str]) -> None:
        self._tenant_of: dict[str, str] = {}
        self._admin_token = environment.get(ADMIN_TOKEN, "").strip().encode()
        self.has_admin_token, self.listens_on_loopback = bool(self._admin_token), is_loopback(settings.host)
        self._admit(DEFAULT_TENANT, _digests(environment.get(CLIENT_KEYS, "")))
        has_client_keys = bool(self._tenant_of)
        names = [DEFAULT_TENANT]
        for tenant in settings.tenants:
            keys = _digests(secret(environment, tenant.keys_env)) if tenant.keys_env else []
            if tenant.name in names or not (keys or tenant.keys_sha256):
                raise InputError(f"the tenant {tenant.name!r} needs a name of its own, and `keys_env` or `keys_sha256`")
            names.append(tenant.name)
            self._admit(tenant.name, [*keys, *map(str.lower, tenant.keys_sha256)])
        self._holds_a_key = holds_a_key = bool(
            environment.get(UPSTREAM_KEY) or any(each.key_env for each in settings.upstreams)
        )
        if holds_a_key and not self._tenant_of and not self.listens_on_loopback:
            raise InputError(f"anyone who reaches {settings.host} could spend the upstream key: set {CLIENT_KEYS}")
        self._needs_a_key = has_client_keys or (holds_a_key and bool(self._tenant_of))

    def identify(self, headers: Headers) -> tuple[str | None, Stranger | None]:
        """The tenant is None for a caller who may not enter, or who shows the keys of two tenants."""
        if not self._tenant_of:
            return DEFAULT_TENANT, None
        tenants = {self._tenant_of.get(_digest(value)) for name, value in headers if name in KEY_HEADERS}
        if tenants <= {None} and not self._needs_a_key:
            return DEFAULT_TENANT, "unknown" if tenants else "missing"
        return tenants.pop() if len(tenants) == 1 else None, None

    def without_our_keys(self, call: Call) -> Call:
        """While the proxy holds a key, one that opens the proxy can spend it, so no upstream may learn one."""
        if not (self._holds_a_key and self._tenant_of):
            return call
        headers = [pair for pair in call.headers if _digest(pair[1]) not in self._tenant_of]
        removed = tuple(pair for pair in call.headers if pair not in headers)
        fields = call.query.split(b"&")
        query = b"&".join(
            each for each in fields if _digest(unquote_to_bytes(each.partition(b"=")[2])) not in self._tenant_of
        )
        used = next((name for name, _ in call.headers if name in KEY_HEADERS), b"")
        return replace(call, headers=headers, query=query, key_header=used, removed=removed)

    def is_admin(self, authorization: str) -> bool:
        """A bearer token, or the password of HTTP Basic, which a browser can ask for."""
        token = _bare(authorization.encode("latin-1"))
        if authorization.lower().startswith("basic "):
            with suppress(ValueError):
                token = base64.b64decode(authorization[6:]).partition(b":")[2]
        return not self._admin_token or hmac.compare_digest(token, self._admin_token)

    def _admit(self, tenant: str, digests: list[str]) -> None:
        for digest in digests:
            if self._tenant_of.setdefault(digest, tenant) != tenant:
                raise InputError(f"the tenants {self._tenant_of[digest]!r} and {tenant!r} share a key")


def _digests(keys: str) -> list[str]:
    return [hashlib.sha256(key.strip().encode()).hexdigest() for key in keys.split(",") if key.strip()]


def _digest(shown: bytes) -> str:
    return hashlib.sha256(_bare(shown)).hexdigest()


def _bare(value: bytes) -> bytes:
    words = value.split()
    return words[1] if len(words) == 2 and words[0].lower() == b"bearer" else value.strip()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
