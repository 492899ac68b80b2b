"""Connect agent hosts: the MCP server, the Claude Code hook, and setting either up."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit, emit_json
from askgate.clients.base import server_url
from askgate.core.model.destinations import SESSION
from askgate.core.parsing.durations import parse_duration
from askgate.core.parsing.nodes import Node
from askgate.stderr import note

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
    host: Annotated[str, Argument(metavar="claude", help="The agent host.")],
    route: flag.Route = None,
    wait: Annotated[
        str | None,
        Option(metavar="DURATION", help="Keep it a minute under the host's timeout. Default: 9m."),
    ] = None,
    on_timeout: Annotated[
        str | None,
        Option(metavar="deny|prompt", help="prompt hands over to the terminal. Default: deny."),
    ] = None,
    config: flag.Config = None,
) -> None:
    """Put Claude Code's questions and permissions to people.

    It reads the event on stdin and prints the decision. Any error denies the call.

    \b
    Example:
      askgate hook claude --route agents --on-timeout prompt
    """
    from askgate.integrations.claude.hook import run

    flags = {"route": route, "wait": wait, "on-timeout": on_timeout}
    flags["config"] = str(config) if config else None
    run([host, *(f"--{name}={value}" for name, value in flag.given(flags).items())])


@app.command()
def install(
    host: Annotated[
        str, Argument(metavar="HOST", help="claude, codex, cursor, copilot, opencode or hermes.")
    ],
    route: flag.Route = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Make the change without asking.")] = False,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Add askgate to an agent host's settings. Shows the change first.

    \b
    Example:
      askgate install claude
    """
    from askgate.core.config.files import find_config
    from askgate.integrations.install.hosts import INSTALLERS, Setup

    host = Node(host, path="HOST").choice(INSTALLERS) or Node(host, path="HOST").name()
    remote = bool(server_url(config))
    setup = Setup(config=None if remote else find_config(config), route=route, remote=remote)
    warning = None if remote else _check_route(setup.config, route or "default", host)
    changes = [change for change in INSTALLERS[host](setup) if change.after != change.before]
    for change in changes:
        (note if json else emit)(change.diff())
    if warning:
        note(warning)
    agreed = not changes or yes or _agrees()
    for change in changes if agreed else ():
        change.write()
    if json:
        files = [{"path": str(change.path), "diff": change.diff()} for change in changes]
        emit_json({"host": host, "installed": agreed, "changes": files})
    if not agreed:
        note("Nothing was changed. To go ahead without being asked, add --yes.")
        raise typer.Exit(Exit.CANCELLED)
    note(f"Done. Restart {host} to load it." if changes else f"{host} is already set up.")
    if remote:
        note(f"No key was written. Start {host} with ASKGATE_URL and ASKGATE_KEY set.")


def _check_route(path: Path | None, name: str, host: str) -> str | None:
    """Found out now, rather than on the agent's first question."""
    from askgate.core.config.files import load_config

    route = load_config(path).route(name)
    if host == "claude" and (SESSION in route.to or not route.takes_gates):
        return (
            f"Warning: the hook will deny every permission prompt until route {name!r} goes to a "
            "chat with `approvers` or to one person's DM. Run `askgate init`, or give --route."
        )
    return None


def _agrees() -> bool:
    print("Make this change? [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        note("")
    return answer.strip().lower() in ("y", "yes")
