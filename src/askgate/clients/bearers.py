"""What a client shows to a server: a key or token that it was given, or its GitHub job's own."""

import json
import os
import re
import time
from contextlib import suppress
from http.client import HTTPException
from urllib.parse import quote
from urllib.request import Request

from askgate.core import limits, network
from askgate.core.errors import ConfigError, Unavailable
from askgate.core.model.identities import AUDIENCE
from askgate.core.secrets import protect, redact

_URL, _GRANT = "ACTIONS_ID_TOKEN_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_TOKEN"
_PLAIN = r"[!-~]+"
_TIMEOUT = 10.0
_KEPT_FOR = 120.0  # A token lasts about five minutes.


class Fixed:
    may_block = False

    def __init__(self, key: str) -> None:
        if not re.fullmatch(_PLAIN, key := key.strip()):
            raise ConfigError("The key holds a space or a non-ASCII character. Copy it again.")
        self._key = protect(key)

    def get(self) -> str:
        return self._key

    def renew(self) -> bool:
        return False


class FromGitHub:
    may_block = True

    def __init__(self, url: str, grant: str, audience: str) -> None:
        if not (network.is_private_line(url) and re.fullmatch(_PLAIN, url + grant)):
            raise ConfigError(f"{_URL} or {_GRANT} is not as GitHub sets it. Leave them alone.")
        self._url = f"{url}{'&' if '?' in url else '?'}audience={quote(audience, safe='')}"
        self._headers = {"Authorization": f"Bearer {protect(grant)}", "User-Agent": "askgate"}
        self._token, self._tried_at = "", 0.0

    def get(self) -> str:
        if not self._token:
            self.renew()
        elif time.monotonic() > self._tried_at + _KEPT_FOR:
            with suppress(Unavailable):  # The old one may still do.
                self.renew()
        return self._token

    def renew(self) -> bool:
        self._tried_at, proxies = time.monotonic(), network.fallbacks(self._url)
        request = Request(self._url, headers=self._headers)
        try:
            with network.opener(self._url, proxies).open(request, timeout=_TIMEOUT) as response:
                status, body = response.status, response.read(limits.DOCUMENT_BYTES)
        except (OSError, HTTPException) as error:
            cause = network.explain(getattr(error, "reason", error), self._url, proxies)
            raise _no_token(cause) from None
        if status in (401, 403):
            raise ConfigError(
                f"GitHub refused this job an ID token (HTTP {status}). "
                "Give the job `permissions: {id-token: write}`, or set ASKGATE_KEY."
            )
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if status == 200 and re.fullmatch(_PLAIN, token := json.loads(body)["value"]):
                self._token = protect(token)
                return True
        raise _no_token(f"HTTP {status}")


def _no_token(cause: str) -> Unavailable:
    return Unavailable(f"GitHub gave this job no ID token: {redact(cause)}. Try again.")


def bearer_for(key: str | None, audience: str | None = None) -> Fixed | FromGitHub:
    if key:
        return Fixed(key)
    if (url := os.environ.get(_URL)) and (grant := os.environ.get(_GRANT)):
        return FromGitHub(url, grant, audience or os.environ.get("ASKGATE_AUDIENCE") or AUDIENCE)
    instead = " Or give this job `permissions: {id-token: write}`, and the server an identity."
    raise ConfigError(
        "A server URL needs a key. Set ASKGATE_KEY; `askgate keys add` on the server makes one."
        + (instead if os.environ.get("GITHUB_ACTIONS") else "")
    )
