"""`askgate mcp`: the MCP server as a child process of one agent host."""

import asyncio
import io
import os
import signal
import threading
from pathlib import Path

import anyio
from mcp.server.stdio import stdio_server

from askgate.clients.base import Client, connect
from askgate.core.codec import mended_json
from askgate.integrations.mcp.calls import Settings
from askgate.integrations.mcp.server import build_server
from askgate.stderr import note

_LONGEST_LINE = 8_000_000  # The largest ask fits, though each of its characters be escaped.


class _Connection:
    """Connects on first use, so that a broken config is a tool's error and can be mended live."""

    def __init__(self, config: Path | None) -> None:
        self._config, self._lock = config, threading.Lock()
        self._client: Client | None = None

    def get(self, context: object) -> Client:
        with self._lock:
            if self._client is None:
                self._client = connect(self._config, trust_cwd=False)
            return self._client

    def close(self) -> None:
        if self._client is not None:
            self._client.close()


class _Requests(io.TextIOWrapper):
    """Stdin, without the half emoji that the SDK cannot parse, and out of a child's reach."""

    def __init__(self) -> None:
        super().__init__(os.fdopen(os.dup(0), "rb"), encoding="utf-8", errors="replace")
        with Path(os.devnull).open("rb") as nothing:
            os.dup2(nothing.fileno(), 0)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = rest = super().readline(_LONGEST_LINE)
        if len(line) < _LONGEST_LINE or line.endswith("\n"):
            return mended_json(line)
        note("askgate: a request is past the limit of 8 MB, and was not read. Send less.")
        while rest and not rest.endswith("\n"):
            rest = super().readline(_LONGEST_LINE)
        return "{\n"  # Which the SDK refuses as it would any broken line.


def serve(config: Path | None, settings: Settings) -> None:
    """Until stdin ends or a signal comes. Asks stay open either way."""
    connection = _Connection(config)
    server = build_server(connection.get, settings)

    def stop(number: int, frame: object) -> None:
        # The SDK reads stdin in a thread that nothing can interrupt, so a normal exit would hang.
        try:
            connection.close()
        finally:
            os._exit(128 + number)

    async def run() -> None:
        async with stdio_server(anyio.wrap_file(_Requests())) as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    try:
        asyncio.run(run())
    finally:
        connection.close()
