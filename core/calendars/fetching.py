"""Download a feed. No error quotes its address, or anything that its server said."""

import ssl
import zlib
from base64 import b64encode
from http.client import HTTPException, HTTPResponse
from urllib.parse import quote, unquote, urljoin, urlsplit
from urllib.request import Request

from askgate.core import network
from askgate.core.errors import Unavailable

MOST_BYTES = 4_000_000
_MOST_REDIRECTS = 3
_CHECK = "Check the group's `ical` address."


def fetch(url: str) -> bytes:
    """It has no deadline of its own, since its process has one."""
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            with _open(url) as response:
                if response.status == 200:
                    return _body(response)
                url = _next(url, response)
    except (OSError, HTTPException, ValueError, zlib.error) as error:
        cause = network.explain(_cause(error), url)
        raise Unavailable(f"Cannot fetch the calendar: {cause}. {_CHECK}") from None
    raise Unavailable(f"The calendar redirects too often. {_CHECK}")


def _open(url: str) -> HTTPResponse:
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    headers = {"Accept": "text/calendar, */*", "Accept-Encoding": "gzip", "User-Agent": "askgate"}
    if login:
        headers["Authorization"] = f"Basic {b64encode(unquote(login).encode()).decode()}"
    path, query = (quote(each, safe="%/:=&?~+!$,;'@()*[]") for each in (parts.path, parts.query))
    url = parts._replace(netloc=host, path=path, query=query).geturl()
    response: HTTPResponse = network.opener(url).open(Request(url, headers=headers))
    return response


def _next(url: str, response: HTTPResponse) -> str:
    location = response.headers.get("location")
    if response.status not in (301, 302, 303, 307, 308) or not location:
        raise Unavailable(f"The calendar answered HTTP {response.status}. {_CHECK}")
    here, there = urlsplit(url), urlsplit(urljoin(url, location))
    same_server = there.scheme == here.scheme and there.netloc == here.netloc
    if not (same_server or there.scheme == "https"):
        raise Unavailable(f"The calendar redirects to another address without HTTPS. {_CHECK}")
    return there.geturl()


def _body(response: HTTPResponse) -> bytes:
    body = response.read(MOST_BYTES + 1)
    if len(body) <= MOST_BYTES and body.startswith(b"\x1f\x8b"):
        body = zlib.decompressobj(wbits=31).decompress(body, MOST_BYTES + 1)
    if len(body) > MOST_BYTES:
        raise Unavailable(
            f"The calendar is past the limit of {MOST_BYTES // 10**6} MB. Export one schedule only."
        )
    return body


def _cause(error: Exception) -> str:
    cause = getattr(error, "__context__", None) if hasattr(error, "reason") else None
    cause = cause if isinstance(cause, OSError) else error
    if isinstance(cause, ssl.SSLError):  # Its text names the host.
        return str(getattr(cause, "reason", None) or "TLS failed")
    return getattr(cause, "strerror", None) or type(cause).__name__
