"""What every route needs: its caller, its body, and a way to answer."""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from askgate.clients.problems import MEDIA_TYPE, PROBLEMS, RateLimited, TooLarge, Unauthorized
from askgate.core import codec, limits
from askgate.core.engine.issuers import Reading
from askgate.core.errors import AskgateError, InvalidInput, suggest
from askgate.core.parsing.documents import decode, parse_json
from askgate.core.secrets import redact
from askgate.server.access import KeyClient


class LongPolls:
    """The waits in progress, so that a server that is stopping can answer them first."""

    def __init__(self) -> None:
        self.ended = False
        self._waits: set[asyncio.Timeout] = set()

    @asynccontextmanager
    async def until_ended(self) -> AsyncIterator[None]:
        with suppress(TimeoutError):
            async with asyncio.timeout(0 if self.ended else None) as wait:
                self._waits.add(wait)
                try:
                    yield
                finally:
                    self._waits.discard(wait)

    def end(self) -> None:
        self.ended = True
        for wait in self._waits:
            wait.reschedule(0)


async def authenticate(request: Request) -> KeyClient:
    identify = partial(request.app.state.access.client_for, request.headers.get("authorization"))
    try:
        client: KeyClient = await run_in_threadpool(identify, has_waited=False)
    except Reading as reading:
        await asyncio.wrap_future(reading.done)  # Holding no thread, however slow the issuer is.
        client = await run_in_threadpool(identify, has_waited=True)
    request.state.key = client.caller.label
    return client


async def read_body(request: Request, most: int = limits.DOCUMENT_BYTES) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise TooLarge
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise TooLarge
    return bytes(body)


async def _read_json(request: Request) -> Any:
    return parse_json(decode(await read_body(request), "The body"), "The body")


async def _read_any_json(request: Request) -> Any:
    """For routes that stop something, which must work whatever came with them."""
    try:
        return await _read_json(request)
    except InvalidInput:
        return None


async def _idempotency_key(request: Request) -> str | None:
    if (header := request.headers.get("idempotency-key")) is None:
        return None
    try:
        key = header.encode("latin-1").decode()
    except UnicodeDecodeError:
        raise InvalidInput("Idempotency-Key is not UTF-8. Use plain text.") from None
    return key[1:-1] if len(key) > 1 and key[0] == key[-1] == '"' else key


# A route names its Caller first, so that no body is read for someone without a key.
Caller = Annotated[KeyClient, Depends(authenticate)]
Body = Annotated[Any, Depends(_read_json)]
OptionalBody = Annotated[Any, Depends(_read_any_json)]
IdempotencyKey = Annotated[str | None, Depends(_idempotency_key)]


async def _known_filters(_: Caller, request: Request) -> None:
    """A filter that was ignored would pass for one that everything matched."""
    known = [each.alias for each in request.scope["route"].dependant.query_params]
    for name in request.query_params:
        if name not in known:
            raise InvalidInput(f"Unknown query parameter {name[:40]!r}. {suggest(name, known)}")
        if len(request.query_params.getlist(name)) > 1:
            raise InvalidInput(f"{name}: is given more than once. Give one value.")


LISTING = [Depends(_known_filters)]


def respond(value: object, status: int = 200, **headers: str) -> Response:
    return Response(
        codec.dump(value), status, headers | {"cache-control": "no-store"}, "application/json"
    )


def problem(
    status: int, detail: str, kind: str = "about:blank", headers: Mapping[str, str] | None = None
) -> Response:
    title = HTTPStatus(status).phrase
    body = {"type": kind, "title": title, "status": status, "detail": redact(detail)}
    return Response(json.dumps(body), status, headers, MEDIA_TYPE)


def refuse(error: AskgateError) -> Response:
    known = (found for each, found in PROBLEMS.items() if isinstance(error, each))
    status, kind = next(known, (500, "about:blank"))
    headers = {"www-authenticate": "Bearer"} if isinstance(error, Unauthorized) else {}
    if isinstance(error, RateLimited):
        headers["retry-after"] = str(error.retry_after)
    return problem(status, str(error), kind, headers)
