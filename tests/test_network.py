"""Proxies and certificates, on real loopback servers."""

import asyncio
import base64
import os
import select
import socket
import ssl
import threading
import traceback
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import quote

import certifi
import httpx
import pytest

from evenhand import InputError
from evenhand.proxy.wire.network import MAX_CONNECTIONS, network_transport
from tests.support.prometheus import output_of, program

PASSWORD = "s3cret/p@ss"
LOGIN = f"alice:{quote(PASSWORD, safe='')}"
TOKEN = base64.b64encode(f"alice:{PASSWORD}".encode()).decode()


class Origin(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append((self.command, self.headers["proxy-authorization"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class ForwardProxy(Origin):
    """Asks for a login, and leads only to the one server that it was given."""

    def do_GET(self):
        self.server.seen.append((self.command, self.path))
        if self.headers["proxy-authorization"] != f"Basic {TOKEN}":
            self.send_error(407)
            return
        with socket.create_connection(self.server.onward.server_address) as onward, suppress(OSError):
            if self.command == "CONNECT":
                self.send_response(200)
                self.end_headers()
            else:
                onward.sendall(b"GET / HTTP/1.0\r\n\r\n")
            other = {onward: self.connection, self.connection: onward}
            while (ready := select.select(list(other), [], [], 10)[0]) and (data := ready[0].recv(65536)):
                other[ready[0]].sendall(data)

    do_CONNECT = do_GET


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)

    def set_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))

    return set_variables


def self_signed(folder):
    """A certificate for 127.0.0.1, in a folder that will do for SSL_CERT_DIR."""
    openssl = program("openssl", "install it with the system's package manager")
    request = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN={folder.name}"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.pem"
    output_of(openssl, *request.split(), *files.split(), cwd=folder)
    digest = output_of(openssl, "x509", "-hash", "-noout", "-in", "server.pem", cwd=folder).strip()
    (folder / f"{digest}.0").write_bytes((folder / "server.pem").read_bytes())
    return folder / "server.pem"


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("ours"))


@pytest.fixture(scope="module")
def theirs(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("theirs"))


@pytest.fixture
def serve(ours):
    with ExitStack() as stack:

        def serve(scheme, onward=None):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), ForwardProxy if onward else Origin))
            server.seen, server.onward, server.address = [], onward, f"127.0.0.1:{server.server_port}"
            server.url = f"{scheme}://{server.address}/"
            if scheme == "https":
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                context.load_cert_chain(ours, ours.with_suffix(".key"))
                server.socket = context.wrap_socket(server.socket, server_side=True)
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield serve


def status_of(server):
    async def get():
        async with httpx.AsyncClient(transport=network_transport(httpx.URL(server.url))) as client:
            return (await client.get(server.url)).status_code

    return asyncio.run(get())


def assert_keeps_the_secret(error):
    told = repr(error) + "".join(traceback.format_exception(error))

    assert [secret for secret in ("s3cret", "alice", TOKEN) if secret in told] == []


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize("written", ["http://", "https://", ""])
def test_a_call_goes_through_the_proxy_and_only_the_proxy_gets_the_login(serve, environment, ours, scheme, written):
    origin = serve(scheme)
    proxy = serve(written.removesuffix("://") or "http", origin)
    environment(**{f"{scheme.upper()}_PROXY": f"{written}{LOGIN}@{proxy.address}"}, SSL_CERT_FILE=ours)

    assert status_of(origin) == 204
    assert proxy.seen == [("CONNECT", origin.address) if scheme == "https" else ("GET", origin.url)]
    assert origin.seen == [("GET", None)]


def test_no_proxy_with_a_port_exempts_that_port_alone(serve, environment):
    exempt, other = serve("http"), serve("http")
    proxy = serve("http", other)
    environment(ALL_PROXY=f"{LOGIN}@{proxy.address}", NO_PROXY=exempt.address)

    assert (status_of(exempt), status_of(other)) == (204, 204)
    assert (proxy.seen, len(exempt.seen)) == ([("GET", other.url)], 1)


@pytest.mark.parametrize(
    "variables",
    [
        {"HTTP_PROXY": "plain.test:1"},
        {"HTTPS_PROXY": "https://secure.test:2", "ALL_PROXY": "http://any.test:3"},
        {"HTTPS_PROXY": "upper.test:4", "https_proxy": "lower.test:5"},
        {"HTTPS_PROXY": "upper.test:4", "https_proxy": "", "all_proxy": "any.test:3"},
        *(
            {"ALL_PROXY": "any.test:3", "NO_PROXY": entries}
            for entries in (
                *("", "*", "b.test, *", "a.test", ".a.test", "*.a.test", "A.TEST", " b.test , api.a.test,", "test"),
                *("a.test:8443", "a.test:443", "https://a.test", "http://", "all://*.a.test"),
                *("localhost", "localhost:8000", "127.0.0.1", "127.0.0.1:8000", "127.0.0.0/8", "127.0.0.1/8", "::1"),
            )
        ),
    ],
    ids=str,
)
def test_the_proxy_is_the_one_that_httpx_would_choose(environment, monkeypatch, variables):
    """Nothing is sent: each transport only says which proxy it was built for."""
    hosts = "a.test api.a.test nota.test a.test:8443 localhost localhost:8000 a.localhost 127.0.0.1"
    hosts += " 127.0.0.1:8000 [::1]:8000"
    urls = [httpx.URL(f"{scheme}://{host}/v1") for scheme in ("http", "https") for host in hosts.split()]
    monkeypatch.setattr("httpx._client.HTTPTransport", lambda proxy=None, **_: SimpleNamespace(proxy=proxy))
    monkeypatch.setattr("httpx.create_ssl_context", lambda **_: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    environment(**variables, SSL_CERT_FILE="unread")  # Loading certificates for each URL would be slow.

    def choices(transport_for):
        return {url: str(transport_for(url).proxy) for url in urls}

    assert choices(network_transport) == choices(httpx.Client()._transport_for_url)


def test_an_entry_of_no_proxy_that_cannot_be_read_is_passed_over(serve, environment):
    origin = serve("http")
    proxy = serve("http", origin)
    environment(HTTP_PROXY=proxy.url, NO_PROXY="fd00::/8,a.test:port,127.0.0.1")

    assert (status_of(origin), proxy.seen) == (204, [])


def test_a_refused_login_is_not_quoted(serve, environment):
    origin = serve("https")
    environment(HTTPS_PROXY=f"{LOGIN}-old@{serve('http', origin).address}")

    with pytest.raises(httpx.ProxyError, match="407") as caught:
        status_of(origin)

    assert_keeps_the_secret(caught.value)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxy_that_is_not_trusted_gets_no_login_and_the_error_quotes_none(serve, environment, scheme):
    origin = serve(scheme)
    proxy = serve("https", origin)
    environment(ALL_PROXY=f"https://{LOGIN}@{proxy.address}")

    with pytest.raises(httpx.TransportError, match="CERTIFICATE_VERIFY_FAILED") as caught:
        status_of(origin)

    assert proxy.seen == []
    assert_keeps_the_secret(caught.value)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        (f"socks5://{LOGIN}@proxy.test:1080", "must be an http:// or https:// proxy"),
        (f"ftp://{LOGIN}@proxy.test", "must be an http:// or https:// proxy"),
        (f"http://alice:{PASSWORD}@proxy.test", "is not a URL"),
        ("http://alice:123/s3cret@proxy.test", "has no usable host"),
        (f"http://{LOGIN}@", "has no usable host"),
        (f"{LOGIN}@proxy.test:99999", "has no usable host"),
    ],
)
def test_a_proxy_that_cannot_be_used_is_refused_by_name_unless_it_is_not_needed(environment, address, complaint):
    environment(ALL_PROXY=address, NO_PROXY="exempt.test")

    with pytest.raises(InputError, match=f"ALL_PROXY {complaint}") as caught:
        network_transport(httpx.URL("https://a.test"))

    assert_keeps_the_secret(caught.value)
    assert network_transport(httpx.URL("http://exempt.test")).proxy is None


@pytest.mark.parametrize(
    ("holder", "variables", "is_trusted"),
    [
        ("SSL_CERT_FILE", ["SSL_CERT_FILE", "SSL_CERT_DIR"], True),
        ("SSL_CERT_DIR", ["SSL_CERT_FILE", "SSL_CERT_DIR"], False),
        ("SSL_CERT_DIR", ["SSL_CERT_DIR"], True),
        ("certifi", [], True),
        ("certifi", ["SSL_CERT_FILE"], False),
        ("certifi", ["SSL_CERT_DIR"], False),
        ("system", [], True),
        ("system", ["SSL_CERT_FILE"], False),
        ("system", ["SSL_CERT_DIR"], False),
        ("nobody", [], False),
    ],
)
def test_trust_comes_from_the_file_else_the_folder_else_certifi_and_the_system(
    serve, environment, monkeypatch, ours, theirs, holder, variables, is_trusted
):
    def held_by(place):
        return ours if place == holder else theirs

    values = {"SSL_CERT_FILE": held_by("SSL_CERT_FILE"), "SSL_CERT_DIR": held_by("SSL_CERT_DIR").parent}
    environment(**{name: values[name] for name in variables})
    monkeypatch.setattr(certifi, "where", lambda: str(held_by("certifi")))
    # A test may not write to the system's store.
    monkeypatch.setattr(
        ssl.SSLContext, "load_default_certs", lambda self: self.load_verify_locations(held_by("system"))
    )

    if is_trusted:
        assert status_of(serve("https")) == 204
    else:
        with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
            status_of(serve("https"))


@pytest.mark.parametrize("name", ["missing.pem", "empty.pem"])
def test_a_bad_certificate_file_is_refused_but_never_read_for_plain_http(serve, environment, tmp_path, name):
    (tmp_path / "empty.pem").touch()
    environment(SSL_CERT_FILE=tmp_path / name)

    assert status_of(serve("http")) == 204
    with pytest.raises(InputError, match="SSL_CERT_FILE must name a file of PEM certificates"):
        status_of(serve("https"))


def test_many_calls_can_be_open_and_idle_connections_close_before_a_server_drops_them():
    limits = network_transport(httpx.URL("http://a.test")).limits

    assert limits.max_connections == MAX_CONNECTIONS == 4096
    assert limits.keepalive_expiry < 5
