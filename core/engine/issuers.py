"""The signing keys of the issuers in the config. No request's thread ever waits for an issuer."""

import asyncio
import json
import threading
from concurrent.futures import Future
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import httpx
from jwt import PyJWK, PyJWTError

from askgate.core import limits, network
from askgate.core.errors import ConfigError, Unavailable
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.server")

ALGORITHMS = ("RS256", "ES256")
Keys = dict[str | None, PyJWK]

_TIMEOUT = 5.0
_FRESH = 300.0  # So long may a key that its issuer has withdrawn still pass.
_USABLE = 3600.0  # So long do its keys outlast an issuer that is down.
_REST = 3.0  # Between reads that tokens can force. The clients' retries outlast it.


class Reading(Unavailable):
    """Try again once `done` is."""

    def __init__(self, done: Future[None]) -> None:
        super().__init__("The keys of this token's issuer are being read. Try again.")
        self.done = done


class Issuer:
    def __init__(self, url: str) -> None:
        self._url, self._lock = url, threading.Lock()
        self._keys: Keys = {}
        self._read_at = self._forced_at = float("-inf")
        self._failed = False
        self._reading: Future[None] | None = None

    def key(self, kid: str | None, now: float, *, has_waited: bool) -> PyJWK | None:
        """None only if the issuer has just said that it has no such key."""
        with self._lock:
            age = abs(now - self._read_at)
            key = self._keys.get(kid) if age < _USABLE else None
            if key and age < _FRESH:
                return key
            if not has_waited:
                self._read_if_due(now, forced=self._failed or age < _FRESH)
                if self._reading and not (key and self._failed):
                    raise Reading(self._reading)
            if key or (has_waited and not self._failed):
                return key
            if self._failed:
                raise Unavailable(
                    f"This token cannot be checked, since the server cannot read the keys of "
                    f"{self._url}. Try again. If it lasts, run `askgate doctor` on the server."
                )
            raise Unavailable("This token's signing key is not known yet. Try again in a moment.")

    def _read_if_due(self, now: float, *, forced: bool) -> None:
        if self._reading or (forced and abs(now - self._forced_at) < _REST):
            return
        if forced:
            self._forced_at = now
        done = self._reading = Future()
        done.set_running_or_notify_cancel()  # So that no waiter can cancel it for the others.
        threading.Thread(
            target=lambda: asyncio.run(self._read(now, done)), name="askgate-issuer", daemon=True
        ).start()

    async def _read(self, now: float, done: Future[None]) -> None:
        keys = None
        try:
            keys = await read_keys(self._url)
        except (Unavailable, ConfigError) as error:
            log.warning("%s", error)
        finally:
            with self._lock:
                if keys:
                    self._keys, self._read_at = keys, now
                self._failed, self._reading = not keys, None
            done.set_result(None)


async def read_keys(issuer: str) -> Keys:
    """By OpenID discovery. It follows no redirect and leaves for no other host."""

    def failure(cause: object) -> Unavailable:
        return Unavailable(
            f"Cannot read the signing keys of {issuer}: {cause}. Check the identity's `issuer`, "
            "and that this machine can reach it."
        )

    try:
        async with network.client_for(issuer, _TIMEOUT, network.fallbacks(issuer)) as client:
            found = await _document(client, f"{issuer}/.well-known/openid-configuration")
            if (named := str(found.get("issuer"))).rstrip("/") != issuer:
                raise ValueError(f"it calls itself {named[:200]!r}")
            if urlsplit(url := str(found.get("jwks_uri")))[:2] != urlsplit(issuer)[:2]:
                raise ValueError(f"its jwks_uri, {url[:200]!r}, is not on the issuer's own host")
            listed = (await _document(client, url)).get("keys")
    except ConnectionError as error:
        raise failure(error) from None
    keys: Keys = {}
    for each in listed if isinstance(listed, list) else ():
        with suppress(PyJWTError, ValueError, TypeError, AttributeError, LookupError):
            key = PyJWK(each)
            if key.algorithm_name in ALGORITHMS and key.public_key_use in (None, "sig"):
                keys |= {} if "d" in each else {key.key_id: key}  # With `d`, anyone could sign.
    if not keys:
        raise failure(f"it lists no public key for {' or '.join(ALGORITHMS)}")
    return keys


async def _document(client: httpx.AsyncClient, url: str) -> dict[str, Any]:
    body = bytearray()
    async with client.stream("GET", url, headers={"accept-encoding": "identity"}) as response:
        if response.status_code != 200:
            raise ValueError(f"{url} gave HTTP {response.status_code}")
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > limits.DOCUMENT_BYTES:
                raise ValueError(f"{url} is past the limit of 1 MB")
    with suppress(ValueError, RecursionError):
        if isinstance(document := json.loads(body), dict):
            return document
    raise ValueError(f"{url} gave no JSON object")
