"""Requests to a server. Anything but a well-formed answer from askgate itself is an error.

Blocking calls use urllib, which loads several times faster than httpx: a hook starts on every tool
call. No redirect is followed, since it could lead the key, or the trust, somewhere else.
"""

import asyncio
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPException
from typing import Any, TypeVar, cast
from urllib.parse import urlencode, urlsplit
from urllib.request import Request

from askgate.clients.bearers import bearer_for
from askgate.clients.problems import PROBLEMS, TooLarge, Unauthorized
from askgate.core import codec, limits, network
from askgate.core.errors import ConfigError, InvalidInput, NotFound, Unavailable
from askgate.core.parsing.nodes import Node
from askgate.core.secrets import redact

T = TypeVar("T")

_TIMEOUT = 15.0
_PAUSES = (0.1, 0.4, 1.0, 2.5)
_LAST_TRY = 20.0
_SMALL = 1 << 16
_SLOWEST = 50_000  # Bytes a second. One timeout covers the sending of a whole body.
_ERRORS = {kind: error for error, (_, kind) in PROBLEMS.items()}


class _NoSuchRoute(Unavailable):
    """Trying again would only keep the caller waiting."""


class Transport:
    def __init__(self, url: str, key: str | None, audience: str | None = None) -> None:
        self._bearer, self._url = bearer_for(key, audience), _checked(url.strip())
        self._proxies = network.fallbacks(self._url)
        self._opener = network.opener(self._url, self._proxies)

    def get(self, kind: type[T], path: str, **query: str | None) -> T:
        given = {name: value for name, value in query.items() if value is not None}
        path += f"?{urlencode(given, errors='replace')}" if given else ""
        return self._send(kind, Request(self._url + path), _PAUSES)

    def post(
        self,
        kind: type[T],
        path: str,
        body: Mapping[str, Any] | None = None,
        *,
        repeatable: bool,
        idempotency_key: str | None = None,
    ) -> T:
        """Only a `repeatable` request is sent again when its outcome is unknown."""
        headers = {"Content-Type": "application/json"}
        if idempotency_key is not None:
            key = Node(idempotency_key, path="idempotency key").name()
            headers["Idempotency-Key"] = f'"{key}"'.encode().decode("latin-1")
        request = Request(self._url + path, _encode(body or {}), headers)
        return self._send(kind, request, _PAUSES if repeatable else ())

    def upload(self, kind: type[T], path: str, data: bytes, **query: str) -> T:
        headers = {"Content-Type": "application/octet-stream"}
        # A server that refuses a key does not read the body, which would show as a broken pipe.
        if len(data) > _SMALL:
            with suppress(NotFound):
                self.get(bytes, f"{path}/none")
        return self._send(
            kind, Request(f"{self._url}{path}?{urlencode(query)}", data, headers), _PAUSES
        )

    def poll(self, kind: type[T], path: str, seconds: float) -> T:
        request = Request(f"{self._url}{path}?wait={seconds:.3f}")
        return self._once(kind, request, seconds + _TIMEOUT, again=Request(self._url + path))

    async def poll_async(self, kind: type[T], path: str, seconds: float) -> T:
        try:
            return await self._poll_async(kind, path, seconds)
        except Unauthorized:
            if not await asyncio.to_thread(self._bearer.renew):
                raise
        return await self._poll_async(kind, path, 0)

    async def _poll_async(self, kind: type[T], path: str, seconds: float) -> T:
        headers = (
            await asyncio.to_thread(self._headers) if self._bearer.may_block else self._headers()
        )
        try:
            async with network.client_for(self._url, seconds + _TIMEOUT, self._proxies) as client:
                url = f"{self._url}{path}?wait={seconds:.3f}"
                response = await client.get(url, headers=headers)
        except ConnectionError as error:
            raise self._no_answer(str(error)) from None
        return self._read(kind, response.status_code, response.content)

    def _send(self, kind: type[T], request: Request, pauses: tuple[float, ...]) -> T:
        last_try = time.monotonic() + _LAST_TRY
        for pause in pauses:
            try:
                return self._once(kind, request, _TIMEOUT)
            except Unavailable as error:
                if time.monotonic() > last_try or isinstance(error, _NoSuchRoute):
                    raise
            time.sleep(pause)
        return self._once(kind, request, _TIMEOUT)

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._bearer.get()}", "User-Agent": "askgate"}

    def _once(
        self, kind: type[T], request: Request, timeout: float, again: Request | None = None
    ) -> T:
        """A 401 changed nothing, so any request may be repeated with a new token.

        A poll is repeated as `again`, which does not wait: its time may be used up.
        """
        try:
            return self._exchange(kind, request, timeout)
        except Unauthorized:
            if not self._bearer.renew():
                raise
        return self._exchange(kind, again or request, timeout)

    def _exchange(self, kind: type[T], request: Request, timeout: float) -> T:
        # A copy, since urllib rewrites a request that goes through a proxy.
        copy = Request(request.full_url, request.data, dict(request.headers) | self._headers())
        sending = len(request.data) / _SLOWEST if isinstance(request.data, bytes) else 0
        try:
            with self._opener.open(copy, timeout=timeout + sending) as response:
                status, body = response.status, response.read()
        except (OSError, HTTPException) as error:
            cause = network.explain(getattr(error, "reason", error), self._url, self._proxies)
            raise self._no_answer(cause) from None
        return self._read(kind, status, body)

    def _read(self, kind: type[T], status: int, body: bytes) -> T:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if status in (200, 201):
                return cast(T, body) if kind is bytes else codec.load(kind, body)
            problem = json.loads(body)
            if (status, problem["type"]) == (404, "about:blank"):
                raise _NoSuchRoute(
                    f"{self._url} has no such route (HTTP 404). Check ASKGATE_URL, or upgrade the "
                    "server if it is older than this askgate."
                )
            raise _ERRORS[problem["type"]](str(problem["detail"]))
        older = ", as from a server that is older than this client" if status == 404 else ""
        raise self.not_askgate(f"HTTP {status}{older}")

    def not_askgate(self, what: str) -> Unavailable:
        return Unavailable(
            f"{self._url} did not answer as askgate does ({what}). "
            "Check ASKGATE_URL, any proxy in between, and the server's log."
        )

    def _no_answer(self, cause: str) -> Unavailable:
        return Unavailable(
            f"No answer from {self._url}: {redact(cause)}. "
            "Check ASKGATE_URL, and that `askgate serve` is running."
        )


def _checked(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        plain = re.fullmatch(r"[!-~]+", url) and not set("?#@") & set(url)
        if plain and parts.scheme in ("http", "https") and parts.port != 0:
            (parts.hostname or ".").encode("idna")
            return parts.geturl().rstrip("/")
    raise ConfigError(
        "The server's URL (ASKGATE_URL) is malformed. Write it like https://askgate.example.com: "
        "with http:// or https://, and no login or query."
    )


def _encode(body: Mapping[str, Any]) -> bytes:
    try:
        text = json.dumps(body, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InvalidInput(f"This cannot be sent as JSON: {error}.") from None
    # A lone surrogate becomes a JSON escape, which the server refuses in its own words.
    data = text.encode(errors="backslashreplace")
    if len(data) > limits.DOCUMENT_BYTES:
        raise TooLarge
    return data
