"""The way out for every client: one reading of the proxy variables, and one set of trusted roots.

Each library reads the environment in its own way, so none is left to. Hooks load this on every
tool call, so whatever urllib does not need is imported on use.
"""

import os
import ssl
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache, partial
from http.client import HTTPConnection, HTTPResponse
from ipaddress import ip_address, ip_network
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib import request
from urllib.parse import SplitResult, quote, unquote, urlsplit

from askgate.core.errors import ConfigError, describe

if TYPE_CHECKING:
    import httpx

# Names are left to a SOCKS proxy to resolve: where a service is blocked, so is its DNS.
_SCHEMES = {"http": "http", "https": "https"} | dict.fromkeys(
    ("socks", "socks5", "socks5h"), "socks5h"
)
_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443, "socks5h": 1080}
_KINDS = {"ws": ("ws", "http"), "wss": ("wss", "https")}


class Proxy(NamedTuple):
    source: str  # The variable that names it.
    scheme: str
    host: str
    port: int
    login: tuple[str, str] | None

    @property
    def url(self) -> str:
        login = ":".join(quote(part, safe="") for part in self.login) + "@" if self.login else ""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{login}{host}:{self.port}"


def proxy_for(url: str, otherwise: tuple[str, ...] = ("all",)) -> Proxy | None:
    """`otherwise` are the kinds of proxy to use if the URL's own scheme has none."""
    target, found = urlsplit(url), request.getproxies()
    kinds = (*_KINDS.get(target.scheme, (target.scheme,)), *otherwise)
    kind = next((each for each in kinds if found.get(each, "").strip()), None)
    if kind is None or any(
        _exempts(entry, target) for entry in found.get("no", "").lower().replace(",", " ").split()
    ):
        return None
    names = [name for name in (f"{kind}_proxy", f"{kind.upper()}_PROXY") if os.environ.get(name)]
    if not names and request.proxy_bypass(target.hostname or ""):  # macOS's or Windows's own list.
        return None
    return _parsed(found[kind].strip(), names[0] if names else "the system's proxy setting")


def _is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def fallbacks(url: str) -> tuple[str, ...]:
    """A catch-all proxy would take a secret, and the trust, to another machine's loopback."""
    return () if _is_loopback(url) else ("all",)


def is_private_line(url: str) -> bool:
    """Whether it is well formed, and either https or on this machine."""
    with suppress(ValueError):
        parts = urlsplit(url)
        secure = parts.scheme == "https" or (parts.scheme == "http" and _is_loopback(url))
        return secure and bool(parts.hostname) and parts.port != 0
    return False


def _exempts(entry: str, target: SplitResult) -> bool:
    """Whether this entry of NO_PROXY covers the target. One that makes no sense covers nothing."""
    host = (target.hostname or "").rstrip(".")
    with suppress(ValueError):
        addresses = entry.removeprefix("[").removesuffix("]").replace("]/", "/")
        return ip_address(host) in ip_network(addresses, strict=False)
    with suppress(ValueError):
        given = urlsplit(entry if "://" in entry else f"//{entry}")
        name = (given.hostname or "").lstrip("*.").rstrip(".")
        if name and given.port in (None, target.port or _PORTS.get(target.scheme)):
            return host == name or host.endswith(f".{name}")
    return entry == "*"


def _parsed(value: str, source: str) -> Proxy:
    with suppress(ValueError, KeyError):
        parts = urlsplit(value if "://" in value else f"http://{value}")
        scheme, host = _SCHEMES[parts.scheme], (parts.hostname or ".").encode("idna").decode()
        plain = all(char.isalnum() or char in "-._:" for char in host)
        if plain and parts.path in ("", "/") and not (parts.query or parts.fragment):
            login = unquote(parts.username or ""), unquote(parts.password or "")
            port = parts.port or _PORTS[scheme]
            return Proxy(source, scheme, host, port, login if login[0] else None)
    raise ConfigError(  # Without the value, which may hold a password.
        f"The proxy in {source} cannot be used. Write it as http://HOST:PORT, https://HOST:PORT or "
        "socks5://HOST:PORT, with any USER:PASSWORD@ percent-encoded, or unset it."
    )


def tls() -> ssl.SSLContext:
    """The system's roots, as SSL_CERT_FILE and SSL_CERT_DIR amend them."""
    return _tls(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _tls(file: str | None, folders: str | None) -> ssl.SSLContext:
    if sys.platform in ("darwin", "win32") and not (file or folders):
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context, paths = ssl.create_default_context(), ssl.get_default_verify_paths()
    # OpenSSL passes over what it cannot read, which would show only as an untrusted server.
    if file and not context.cert_store_stats()["x509"]:
        raise ConfigError(
            "No certificate can be read from SSL_CERT_FILE. Point it at a PEM file, or unset it."
        )
    if folders and not any(map(os.path.isdir, folders.split(os.pathsep))):
        raise ConfigError("SSL_CERT_DIR names no folder that exists. Mend it, or unset it.")
    if not (paths.cafile or folders or (paths.capath and os.listdir(paths.capath))):
        import certifi  # The system has no store, as in a slim container.

        context.load_verify_locations(certifi.where())
    return context


def explain(error: object, url: str, otherwise: tuple[str, ...] = ("all",)) -> str:
    """Why a request failed, with the proxy or the certificate named if either may be the cause."""
    cause, proxy = describe(error).rstrip("."), None
    if "CERTIFICATE_VERIFY_FAILED" in cause:
        cause += ". To trust a company CA, add it to the system's store or set SSL_CERT_FILE"
    with suppress(ConfigError, ValueError):
        proxy = proxy_for(url, otherwise)
    if proxy:
        cause += f". It was sent through the proxy in {proxy.source}: check that, or use NO_PROXY"
    return cause


def httpx_options(url: str, library: Any, otherwise: tuple[str, ...] = ("all",)) -> dict[str, Any]:
    """The arguments for a client of `library`, httpx or httpx2, that talks to `url`."""
    options = {"verify": tls(), "trust_env": False, "proxy": None}
    if proxy := proxy_for(url, otherwise):
        context = tls() if proxy.scheme == "https" else None
        options["proxy"] = library.Proxy(proxy.url, ssl_context=context)
    return options


@asynccontextmanager
async def client_for(
    url: str, seconds: float, otherwise: tuple[str, ...] = ("all",)
) -> AsyncIterator["httpx.AsyncClient"]:
    """Under one deadline, since httpx gives a SOCKS handshake none. Raises `ConnectionError`."""
    import asyncio

    import httpx
    from socksio import SOCKSError

    try:
        options = httpx_options(url, httpx, otherwise)
        async with asyncio.timeout(seconds), httpx.AsyncClient(timeout=None, **options) as client:
            yield client
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, OSError, ValueError) as error:
        raise ConnectionError(explain(error, url, otherwise)) from None


def opener(url: str, otherwise: tuple[str, ...] = ("all",)) -> request.OpenerDirector:
    """With no handler for errors or redirects, every response comes back as it is."""
    built, proxy = request.OpenerDirector(), proxy_for(url, otherwise)
    if proxy and proxy.scheme != "http":
        built.add_handler(_Tunnelled(proxy))
        return built
    if proxy:
        built.add_handler(request.ProxyHandler({"http": proxy.url, "https": proxy.url}))
    secure = urlsplit(url).scheme == "https"
    built.add_handler(request.HTTPSHandler(context=tls()) if secure else request.HTTPHandler())
    return built


class _Tunnelled(request.HTTPHandler):
    """Through SOCKS, or a proxy that itself speaks TLS. urllib knows neither."""

    def __init__(self, proxy: Proxy) -> None:
        super().__init__()
        self._proxy = proxy

    def http_open(self, req: request.Request) -> HTTPResponse:
        return self.do_open(partial(_Tunnel, self._proxy, req.type), req)

    https_open, https_request = http_open, request.HTTPHandler.http_request


class _Tunnel(HTTPConnection):
    def __init__(self, proxy: Proxy, scheme: str, host: str, **options: Any) -> None:
        self._proxy, self._secure, self.default_port = proxy, scheme == "https", _PORTS[scheme]
        super().__init__(host, **options)

    def connect(self) -> None:
        from python_socks import ProxyConnectionError, ProxyError, ProxyType
        from python_socks.sync import v2

        proxy, socks = self._proxy, self._proxy.scheme == "socks5h"
        user, password = proxy.login or (None, None)
        kind, context = (ProxyType.SOCKS5, None) if socks else (ProxyType.HTTP, tls())
        way = v2.Proxy(kind, proxy.host, proxy.port, user, password, True, context)
        try:
            stream = way.connect(
                self.host, self.port, tls() if self._secure else None, self.timeout
            )
        except ProxyConnectionError as error:  # Its text has the address, and probes show this.
            raise error.__cause__ or error from None
        except ProxyError as error:
            raise ConnectionError(describe(error)) from None
        self.sock = stream.socket
