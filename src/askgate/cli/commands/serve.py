"""Run the server."""

import signal
from contextlib import closing

import typer

from askgate.cli import options as flag
from askgate.core.parsing.nodes import Node

app = typer.Typer()


@app.command()
def serve(listen: flag.Listen = None, config: flag.Config = None) -> None:
    """Run the server. It hosts the bots, timers, skill runs, webhooks, HTTP API and MCP.

    \b
    Example:
      askgate serve --listen 127.0.0.1:8750
    """
    from askgate.core.config.files import find_config
    from askgate.core.config.sections import read_listen
    from askgate.runtime import Runtime
    from askgate.server import logs
    from askgate.server.service import Service

    address = None if listen is None else read_listen(Node(listen, path="--listen"))
    logs.configure()
    with closing(Runtime.open(find_config(config))) as runtime:
        service = Service(runtime, *(address or runtime.engine.config().listen))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: service.stop())
        service.serve_until_stopped()
