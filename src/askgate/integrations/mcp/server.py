"""The tools on the official SDK's server, which speaks the current and the older handshake."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import Any
from weakref import WeakValueDictionary

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server

from askgate.clients.base import Client
from askgate.core.errors import AskgateError, InvalidInput, Unavailable, suggest
from askgate.core.parsing.tool_calls import read_arguments
from askgate.core.secrets import redact
from askgate.integrations.mcp.calls import Call, Result, Settings
from askgate.integrations.mcp.files import contents
from askgate.integrations.mcp.repeats import Memory
from askgate.integrations.mcp.tools import INSTRUCTIONS, tools

Context = ServerRequestContext[Any, Any]

_GRACE = 4.0  # For a database or server that hangs.


def build_server(client_for: Callable[[Context], Client], settings: Settings) -> Server[Any]:
    """`client_for` runs in a thread on each call, and its errors reach the model."""
    waiters: WeakValueDictionary[str, Call] = WeakValueDictionary()
    memory = Memory()
    offered = tools(reads_paths=settings.folder is not None)

    async def list_tools(context: Context, params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listed(*each) for each in offered.items()])

    async def run(context: Context, name: str, arguments: object) -> Result:
        if name not in offered:
            raise InvalidInput(f"There is no tool {name[:80]!r}. {suggest(name, offered)}")
        known = offered[name]["input_schema"]["properties"]
        try:
            async with asyncio.timeout(max(settings.wait, Settings.wait) + _GRACE):
                call = Call(
                    started=time.monotonic(),
                    origin=(authorization(context), context.request_id),
                    key=authorization(context),
                    memory=memory,
                    given=read_arguments(name, arguments, known),
                    client=await asyncio.to_thread(client_for, context),
                    settings=settings,
                    progress=context.session.report_progress,
                    waiters=waiters,
                )
                result: Result = await getattr(call, name)()
                return result
        except TimeoutError:
            raise Unavailable(
                "askgate did not respond in time. Make the same call again."
            ) from None

    async def call_tool(
        context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        try:
            result = await run(context, params.name, params.arguments)
        except AskgateError as error:
            text = f"{redact(str(error))}\nThis error is not an answer and not permission."
            return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)
        content: list[types.ContentBlock] = [
            types.TextContent(text=json.dumps(result, ensure_ascii=False))
        ]
        if files := result.get("files"):
            with suppress(AskgateError):  # The result says how else to get them.
                content += await asyncio.to_thread(lambda: [*contents(client_for(context), files)])
        return types.CallToolResult(content=content, structured_content=result)

    async def cancelled(context: Context, params: types.CancelledNotificationParams) -> None:
        """With the older handshake over HTTP, the SDK cannot tell which call is meant.

        Nor can we for certain, as two hosts may share a key. So the call goes on, but leaves the
        approval for the next one.
        """
        for ask_id, call in list(waiters.items()):
            if call.origin == (authorization(context), params.request_id):
                del waiters[ask_id]

    server: Server[Any] = Server(
        "askgate",
        version=version("askgate"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    server.add_notification_handler(
        "notifications/cancelled", types.CancelledNotificationParams, cancelled
    )
    return server


def authorization(context: Context) -> str | None:
    return None if context.request is None else context.request.headers.get("authorization")


def _listed(name: str, tool: dict[str, Any]) -> types.Tool:
    hints = types.ToolAnnotations(read_only_hint=name == "list_asks", destructive_hint=False)
    return types.Tool(name=name, annotations=hints, **tool)
