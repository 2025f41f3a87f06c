"""The way to an upstream: which proxy to go through, and whose certificates to trust."""

import ipaddress
import os
import ssl
import urllib.request

import httpx
from httpx_aiohttp import AiohttpTransport

from evenhand.models.errors import InputError

MAX_CONNECTIONS = 4096
KEEP_ALIVE_SECONDS = 4  # Under the five after which uvicorn and others drop an idle connection.


def network_transport(base: httpx.URL) -> httpx.AsyncBaseTransport:
    """On aiohttp, because httpx's own pool slows as concurrency grows."""
    proxy = _proxy_for(base)
    uses_tls = base.scheme == "https" or (proxy is not None and proxy.url.scheme == "https")
    # Certificates are slow to load. A context without any trusts nobody.
    trusted = _trusted() if uses_tls else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    limits = httpx.Limits(max_connections=MAX_CONNECTIONS, keepalive_expiry=KEEP_ALIVE_SECONDS)
    return AiohttpTransport(verify=trusted, limits=limits, proxy=proxy)


def _trusted() -> ssl.SSLContext:
    try:
        context = httpx.create_ssl_context()  # SSL_CERT_FILE, else SSL_CERT_DIR, else certifi.
    except OSError as error:
        raise InputError(f"SSL_CERT_FILE must name a file of PEM certificates: {error.strerror}") from None
    if not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        context.load_default_certs()  # Today's SDKs trust the system's store, where a company puts its own CA.
    return context


def _proxy_for(base: httpx.URL) -> httpx.Proxy | None:
    """The one that an httpx client would choose, so that calls take the route that the app's own took."""
    settings = urllib.request.getproxies()
    kind = base.scheme if settings.get(base.scheme) else "all"
    if not settings.get(kind) or any(_exempts(entry.strip(), base) for entry in settings.get("no", "").split(",")):
        return None
    return _read_proxy(f"{kind.upper()}_PROXY", settings[kind])


def _read_proxy(variable: str, address: str) -> httpx.Proxy:
    """No error quotes the address, or the parser's complaint about it: either may hold a password."""
    example = "as in http://user:password@proxy:3128, with any / ? # or @ in the password percent-encoded"
    try:
        url = httpx.URL(address if "://" in address else f"http://{address}")
    except (httpx.InvalidURL, UnicodeError):
        raise InputError(f"{variable} is not a URL: write it {example}") from None
    if url.scheme not in ("http", "https"):
        raise InputError(
            f"{variable} must be an http:// or https:// proxy, as SOCKS and other kinds are not supported: "
            "change it, or list the upstream's host in NO_PROXY"
        )
    proxy = httpx.Proxy(url)  # Takes the credentials out of the URL, which connection errors quote.
    if not url.host or (url.port or 0) > 65535 or "@" in str(proxy.url):
        raise InputError(f"{variable} has no usable host and port: write it {example}")
    return proxy


def _exempts(entry: str, base: httpx.URL) -> bool:
    """Whether an entry of NO_PROXY covers the upstream: `a.com` with its subdomains, `.a.com` only those."""
    if entry in ("", "*"):
        return entry == "*"
    try:
        pattern = httpx.URL(_as_pattern(entry))
        host = pattern.host
    except (httpx.InvalidURL, UnicodeError):  # Written for another tool, as IPv6 ranges are.
        return False
    if pattern.scheme not in ("all", base.scheme) or pattern.port not in (None, base.port):
        return False
    if host.startswith("*."):
        return base.host.endswith(host[1:])
    if host.startswith("*"):
        return host == "*" or f".{base.host}".endswith(f".{host[1:]}")
    return host in ("", base.host)


def _as_pattern(entry: str) -> str:
    """In the form of httpx's mounts."""
    if "://" in entry:
        return entry
    try:
        is_v6 = ipaddress.ip_address(entry.partition("/")[0]).version == 6
    except ValueError:
        return "all://localhost" if entry.lower() == "localhost" else f"all://*{entry}"
    return f"all://[{entry}]" if is_v6 else f"all://{entry}"
