"""The ASGI application: its routes, and how each failure becomes a problem."""

from functools import cache, partial

from anyio import CapacityLimiter
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException
from starlette.routing import Route

from askgate.console import app as console
from askgate.console.door import TeamDoor
from askgate.core.errors import AskgateError, InvalidInput
from askgate.integrations.mcp.http import mcp_app
from askgate.runtime import Runtime
from askgate.server import api, description, files, operations, platforms
from askgate.server.access import Access
from askgate.server.exchange import LongPolls, problem, refuse
from askgate.server.logs import RequestLog
from askgate.server.mcp import GuardedMcp
from askgate.server.metrics import Metrics
from askgate.server.threads import MarkReads

_MOST_RESUMES = 40
_MOST_UPLOADS = 16  # Bodies in memory at once.


def make_app(runtime: Runtime, polls: LongPolls) -> FastAPI:
    access = Access(runtime)
    mcp, mcp_lifespan = mcp_app(access.client_for)
    app = FastAPI(
        lifespan=lambda app: mcp_lifespan(),
        docs_url=None,  # FastAPI's pages load scripts from a CDN.
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers={
            AskgateError: _refused,
            RequestValidationError: _bad_parameter,
            HTTPException: _no_such_route,
        },
    )
    app.state.runtime, app.state.access = runtime, access
    app.state.polls, app.state.metrics = polls, Metrics(runtime)
    app.state.resumes = CapacityLimiter(_MOST_RESUMES)
    app.state.transfers = CapacityLimiter(_MOST_UPLOADS)
    app.add_middleware(MarkReads)
    app.add_middleware(RequestLog)
    for routes in (api.router, files.router, platforms.router(), operations.router):
        app.router.routes.extend(routes.routes)  # `include_router` would build each one again.
    app.router.routes.append(Route("/mcp", GuardedMcp(mcp)))
    pages = console.Console(runtime.engine, TeamDoor(runtime.engine))
    app.router.routes.extend(Route(path, pages) for path in console.PATHS)
    app.openapi = cache(partial(description.describe, app))  # type: ignore[method-assign]

    @app.get("/docs", include_in_schema=False)
    def docs() -> Response:
        return HTMLResponse(description.page(app.openapi()))

    return app


async def _refused(request: Request, error: AskgateError) -> Response:
    return refuse(error)


async def _bad_parameter(request: Request, error: RequestValidationError) -> Response:
    faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
    return refuse(InvalidInput(" ".join(faults)))


async def _no_such_route(request: Request, error: HTTPException) -> Response:
    detail = f"There is no {request.method} at this path. /docs lists the routes."
    return problem(error.status_code, detail, headers=error.headers)
