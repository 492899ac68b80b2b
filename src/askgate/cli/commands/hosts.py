"""Connect agent hosts: the MCP server and the hook."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.core.parsing.durations import parse_duration

app = typer.Typer()


@app.command()
def mcp(
    route: flag.Route = None,
    host: flag.Host = None,
    wait: Annotated[
        str | None, Option(metavar="DURATION", help="The longest that a call waits. Default: 24s.")
    ] = None,
    config: flag.Config = None,
) -> None:
    """Serve the asking tools to an agent host, over stdio.

    \b
    Example:
      askgate mcp --route agents --host codex
    """
    from askgate.integrations.mcp.calls import Settings
    from askgate.integrations.mcp.stdio import serve

    defaults = {"route": route, "host": host}
    defaults["requested_by"] = os.environ.get("ASKGATE_REQUESTED_BY")
    longest = parse_duration(wait or Settings.wait)
    scope, tool = os.urandom(8).hex(), os.environ.get("ASKGATE_QUESTION_TOOL")
    settings = Settings(
        wait=longest, defaults=defaults, scope=scope, question_tool=tool, folder=Path.cwd()
    )
    serve(config, settings)


@app.command()
def hook(
    host: Annotated[str, Argument(metavar="HOST", help="claude, codex, cursor or copilot.")],
    route: flag.Route = None,
    wait: flag.HookWait = None,
    after: flag.After = None,
    on_timeout: flag.OnTimeout = None,
    follow_ups: Annotated[
        bool, Option("--follow-ups", help="On Stop, post the last message and wait for a reply.")
    ] = False,
    config: flag.Config = None,
) -> None:
    """Put an agent host's questions and permissions to people.

    It reads the event on stdin and prints the decision. Any error denies the call.

    \b
    Example:
      askgate hook claude --route agents --after 30s
    """
    from askgate.integrations.hooks.hook import run

    flags = {"route": route, "wait": wait, "after": after, "on-timeout": on_timeout}
    flags["config"] = str(config) if config else None
    words = [f"--{name}={value}" for name, value in flag.given(flags).items()]
    run([host, *words, *["--follow-ups"] * follow_ups])
