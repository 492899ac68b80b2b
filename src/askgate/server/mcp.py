"""MCP at /mcp, behind the same key and limits as the rest."""

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from askgate.core.codec import mended_json
from askgate.core.errors import Unavailable
from askgate.server.exchange import authenticate, read_body


class GuardedMcp:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        await authenticate(request)
        if request.method != "POST":  # There is no session to listen to or to end.
            raise HTTPException(405, headers={"allow": "POST"})
        # The SDK cannot parse half an emoji. Latin-1 leaves every other byte as it is.
        body = mended_json((await read_body(request)).decode("latin-1")).encode("latin-1")
        unread: list[Message] = [{"type": "http.request", "body": body}]
        last: Message | None = None

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def noting(message: Message) -> None:
            nonlocal last
            last = message
            await send(message)

        async with request.app.state.polls.until_ended():
            await self._app(scope, replay, noting)
        # The server's stop may have cut the call short.
        if last is None:
            raise Unavailable("The server is stopping. Call again: open asks stay open.")
        if last["type"] == "http.response.start" or last.get("more_body"):
            await send({"type": "http.response.body"})
