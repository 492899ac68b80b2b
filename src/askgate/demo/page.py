"""The tour's web page. It is served on loopback, and only to itself."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from askgate.console.app import PATHS, Console
from askgate.console.door import TeamDoor
from askgate.console.visit import cookie_name
from askgate.core import limits
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.parsing.documents import decode, parse_json
from askgate.core.parsing.nodes import Node
from askgate.demo.files import download
from askgate.demo.stage import Stage
from askgate.demo.visit import Visit
from askgate.sandbox.loopback import Loopback

_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`, which on Windows may call a script plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    # Trusted Types make the browser itself refuse any text that is assigned as HTML.
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
}


@contextmanager
def serve(stage: Stage, pause: float = 1.6) -> Iterator[str]:
    """Gives the page's URL. A step that plays by itself waits `pause` seconds before each move."""
    with closing(Visit(stage, pause)) as visit:
        server = Loopback()
        stage.turn_on_console(server.url)
        server.start(_own_origin_only(Router(_routes(stage, visit)), server.url))
        try:
            yield f"{server.url}/"
        finally:
            server.stop()


def _own_origin_only(app: ASGIApp, url: str) -> ASGIApp:
    """Other sites can reach loopback from a browser, directly or by pointing a name at it."""
    port = url.rpartition(":")[2]

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host")
        own = host in (f"127.0.0.1:{port}", f"localhost:{port}")
        origin = headers.get("origin", f"http://{host}" if scope.get("method") == "GET" else None)
        refusal = PlainTextResponse(f"This page answers only itself. Open {url}/", 403)
        await (app if own and origin == f"http://{host}" else refusal)(scope, receive, send)

    return guarded


def _routes(stage: Stage, visit: Visit) -> list[Route]:
    door = TeamDoor(stage.client.engine)
    console = Console(stage.client.engine, door)
    files = {f"/{each.name}": each for each in _STATIC.iterdir() if each.suffix in _TYPES}
    files["/"] = files.pop("/index.html")

    async def file(request: Request) -> Response:
        path = files[request.scope["path"]]
        return FileResponse(path, headers=_HEADERS, media_type=_TYPES[path.suffix])

    async def api(request: Request) -> Response:
        try:
            if request.method == "POST":
                action = request.scope["path"].removeprefix("/")
                # People wait for the bot's acknowledgement, which must not hold up the page.
                await run_in_threadpool(visit.act, action, await _body(request))
                return Response(status_code=204)
            if request.scope["path"] == "/file":
                return download(visit.file(Node(dict(request.query_params))))
            person = Node(request.query_params.get("person"), path="person")
            response = JSONResponse(state := visit.state(person), headers=_HEADERS)
            secret = await run_in_threadpool(stage.signed_in, state["person"])
            response.set_cookie(cookie_name(door.address()), secret, path="/console", httponly=True)
            return response
        except AskgateError as error:
            return PlainTextResponse(str(error), 400, _HEADERS)

    return [
        *(Route(path, file) for path in files),
        Route("/state", api),
        Route("/file", api),
        *(Route(path, console) for path in PATHS),
        *(Route(f"/{name}", api, methods=["POST"]) for name in visit.actions),
    ]


async def _body(request: Request) -> Node:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > limits.DOCUMENT_BYTES:
            raise InvalidInput("The request is past the limit of 1 MB.")
    return Node(parse_json(decode(data, "The request"), "The request"))
