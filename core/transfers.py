"""Move a file's bytes to or from a platform. No error quotes the address: it may hold a token."""

import time
from collections.abc import Callable
from http.client import HTTPException, HTTPResponse
from urllib.parse import urljoin
from urllib.request import Request

from askgate.core import limits, network
from askgate.core.bot import TRANSFER_TIMEOUT, DeliveryError, TooBig
from askgate.core.errors import ConfigError

_MOST_REDIRECTS = 3


def transfer(
    url: str,
    is_own: Callable[[str], bool],
    *,
    headers: dict[str, str] | None = None,
    body: bytes | None = None,
    proxies: tuple[str, ...] = ("all",),
) -> tuple[str, bytes]:
    """The response's media type and bytes. Every address on the way must pass `is_own`."""
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            if not is_own(url):
                raise DeliveryError("refused", "The file's address is not the platform's own.")
            request = Request(url, body, headers or {})
            with network.opener(url, proxies).open(request, timeout=TRANSFER_TIMEOUT) as response:
                status, location = response.status, response.headers.get("location")
                if status == 200:
                    return response.headers.get_content_type(), _read(response)
            if status not in (301, 302, 303, 307, 308) or not location:
                passes = status == 429 or status >= 500
                said = f"The file server answered HTTP {status}."
                raise DeliveryError("unsure" if passes else "refused", said)
            url = urljoin(url, location)
    except ConfigError as error:
        raise DeliveryError("busy", str(error)) from None
    except ValueError:
        raise DeliveryError("refused", "The file's address is malformed.") from None
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        named = cause if isinstance(cause, OSError) else type(error).__name__
        problem = network.explain(named, url, proxies)
        raise DeliveryError("unsure", f"Cannot reach the file server: {problem}.") from None
    raise DeliveryError("refused", "The file server redirects too often.")


def _read(response: HTTPResponse) -> bytes:
    if (response.length or 0) > limits.FILE_BYTES:
        raise TooBig
    data, deadline = bytearray(), time.monotonic() + TRANSFER_TIMEOUT
    while chunk := response.read1(1 << 16):
        data += chunk
        if len(data) > limits.FILE_BYTES:
            raise TooBig
        if time.monotonic() > deadline:
            raise TimeoutError
    if response.length:
        raise ConnectionError("the file was cut short")
    return bytes(data)
