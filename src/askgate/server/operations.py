"""Probes and metrics. The probes take no key, so they name no path, host or database."""

import asyncio

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from askgate.core.engine import feed
from askgate.core.errors import ConfigError, Unavailable
from askgate.core.overview.health import bot_problem
from askgate.core.secrets import safe_logger
from askgate.runtime import Runtime
from askgate.server.exchange import Caller, respond
from askgate.server.threads import among

log = safe_logger("askgate.server")
router = APIRouter(generate_unique_id_function=lambda route: route.name)

_LONGEST_PROBE = 3


@router.get("/healthz", openapi_extra={"security": []})
async def health() -> Response:
    """The process is up."""
    return respond({"status": "ok"})


@router.get("/readyz", openapi_extra={"security": []})
async def readiness(request: Request) -> Response:
    """The database responds, the config is valid, and each bot is sending and being heard."""
    try:
        async with asyncio.timeout(_LONGEST_PROBE):
            problems = await _problems(request.app.state.runtime)
    except TimeoutError:
        problems = [f"database: It did not respond within {_LONGEST_PROBE} s."]
    if problems:
        raise Unavailable(" ".join(problems))
    return respond({"status": "ok"})


@among("probes")
def _problems(runtime: Runtime) -> list[str]:
    engine = runtime.engine
    try:
        engine.config(strict=True)
        with engine.database.read() as tx:
            feed.latest(tx)
            found = {bot: bot_problem(tx, bot) for bot in list(runtime.stations)}
    except (ConfigError, Unavailable) as error:
        log.warning("Not ready: %s", error)
        part = "config" if isinstance(error, ConfigError) else "database"
        return [f"{part}: It cannot be read. See the server's log."]
    return [f"{bot}: {problem}" for bot, problem in found.items() if problem]


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(client: Caller, request: Request) -> Response:
    """For Prometheus. Any key will do: these are totals, which name no route or person."""
    return Response(request.app.state.metrics.render(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
