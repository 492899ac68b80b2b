"""Where platforms push replies. Each bot checks its own signature or secret."""

from functools import partial

from fastapi import APIRouter, Request, Response

from askgate.core.platform import PLATFORMS
from askgate.core.workers.threads import log_failure
from askgate.server.exchange import problem, read_body
from askgate.server.threads import among


def router() -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    for platform in PLATFORMS.values():
        if platform.http_path:
            routes.add_route(
                platform.http_path,
                partial(_hand_over, platform.name),
                ["POST"],
                include_in_schema=False,
            )
    return routes


async def _hand_over(platform: str, request: Request) -> Response:
    """A 2xx tells the platform to forget the reply, so nothing that failed may get one."""
    if (station := request.app.state.runtime.stations.get(platform)) is None:
        return problem(404, f"The server's config has no `{platform}` section.")
    body, headers = await read_body(request), dict(request.headers)
    try:
        status, answer = await among("pushes")(station.bot.handle_http)(
            station.inbox, body, headers
        )
    except Exception as error:
        log_failure(f"A delivery from {platform}", error)
        return problem(503, "This was not stored. Send it again.")
    return Response(answer, status, media_type="application/json" if answer else None)
