"""The config's MCP servers, connected for as long as a run is being carried on."""

import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anyio
from anyio.from_thread import BlockingPortal

from askgate.core import network
from askgate.core.model.config import ToolSettings
from askgate.core.runs.answers import result
from askgate.core.runs.interfaces import RunFailure, Tool
from askgate.skill_runner.model import storable

if TYPE_CHECKING:
    from mcp import Client

_START_TIMEOUT = 60
_CALL_TIMEOUT = 600
# JSON-RPC's codes for a request that was refused unread: invalid, no such method, bad parameters.
_REFUSED = (-32600, -32601, -32602)


@asynccontextmanager
async def _connected(settings: ToolSettings, folder: Path) -> AsyncIterator["Client"]:
    import httpx2
    from mcp import Client, StdioServerParameters
    from mcp.client.streamable_http import streamable_http_client

    async with AsyncExitStack() as stack:
        server: Any
        if settings.url:
            options = network.httpx_options(settings.url, httpx2)
            http = httpx2.AsyncClient(headers=settings.headers, timeout=_CALL_TIMEOUT, **options)
            await stack.enter_async_context(http)
            server = streamable_http_client(settings.url, http_client=http)
        else:
            # It inherits only basics such as PATH and HOME, and so none of the bots' tokens.
            program, *words = settings.command
            server = StdioServerParameters(
                command=program, args=words, env=settings.env, cwd=folder
            )
        yield await stack.enter_async_context(Client(server, read_timeout_seconds=_START_TIMEOUT))


async def _tools_of(name: str, client: "Client") -> list[Tool]:
    tools, cursor = list[Tool](), None
    with anyio.fail_after(_START_TIMEOUT):
        while True:
            page = await client.list_tools(cursor=cursor)
            tools += [
                Tool(
                    name=t.name, description=t.description or "", schema=t.input_schema, server=name
                )
                for t in page.tools
            ]
            if not (cursor := page.next_cursor):
                return tools


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error).rstrip(".")[:500] or type(error).__name__


class McpServers:
    def __init__(self, portal: BlockingPortal) -> None:
        self._portal, self._stack = portal, ExitStack()
        self._clients: dict[str, Client] = {}
        self.tools: list[Tool] = []

    def connect(self, name: str, settings: ToolSettings, folder: Path) -> None:
        try:
            connection = self._portal.wrap_async_context_manager(_connected(settings, folder))
            self._clients[name] = client = self._stack.enter_context(connection)
            self.tools += self._portal.call(_tools_of, name, client)
        except Exception as error:
            cause = network.explain(_cause(error), settings.url) if settings.url else _cause(error)
            raise RunFailure(
                "tool_unavailable",
                f"The MCP server {name!r} did not start: {cause}. Check `tools.{name}`.",
            ) from None

    def close(self) -> None:
        with suppress(Exception):  # A server that dies on the way out changes nothing stored.
            self._stack.close()

    def call(self, server: str, tool: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        from mcp import MCPError

        client = self._clients[server]
        try:
            reply = self._portal.call(client.call_tool, tool, arguments, _CALL_TIMEOUT)
        except Exception as error:
            if isinstance(error, MCPError) and error.code in _REFUSED:
                return storable(result(error=_cause(error))), False
            raise RunFailure(
                "tool_outcome_unknown",
                f"{server} gave no result for {tool}: {_cause(error)}. "
                "Check whether it took effect.",
            ) from None
        text = "\n".join(
            getattr(getattr(block, "resource", block), "text", f"[{block.type} left out]")
            for block in reply.content
        )
        if not text and reply.structured_content is not None:
            text = json.dumps(reply.structured_content, ensure_ascii=False)
        return storable(result(error=text) if reply.is_error else text), not reply.is_error
