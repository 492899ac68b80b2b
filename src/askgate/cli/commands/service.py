"""Keep a listener running in the background."""

import select
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit, emit_json
from askgate.clients.base import server_url
from askgate.core.errors import AskgateError
from askgate.core.parsing.durations import parse_duration
from askgate.stderr import note

if TYPE_CHECKING:
    from askgate.setup.service.state import State

app = typer.Typer()
service = typer.Typer(no_args_is_help=True)
app.add_typer(service, name="service")

_STOPPED, _NOT_INSTALLED = 3, 4  # As `systemctl status` has them.
_WAIT = "20s"
_TO_ANSWER = 20


@service.callback()
def group() -> None:
    """Keep a listener running. It runs as you, under systemd or launchd.

    \b
    Example:
      askgate service install
    """


@service.command()
def install(
    listen: flag.Listen = None,
    wait: Annotated[
        str, Option(metavar="DURATION", help="How long to wait for it to listen.")
    ] = _WAIT,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Run `askgate serve` now and at each login. Repeat it to restart the service.

    \b
    Example:
      askgate service install
    """
    raise typer.Exit(_report(_install(config, listen, wait), json))


@service.command()
def status(json: flag.Json = False, config: flag.Config = None) -> None:
    """Say whether it is installed, running and listening.

    Exits 0 if it listens, 1 if it runs but does not, 3 if it is stopped, and 4 if there is none.

    \b
    Example:
      askgate service status
    """
    from askgate.core.config.files import find_config
    from askgate.setup.service.installing import REMOTE
    from askgate.setup.service.state import examine, find_manager

    state = examine(find_manager())
    if server_url(config):
        state.warnings.append(REMOTE)
    elif not state.installed:
        state.problems.append("To keep a listener running, run `askgate service install`.")
    elif (here := find_config(config)) and here.resolve() != Path(state.config or "").resolve():
        state.warnings.append(f"Commands here use {here}, which the service does not listen for.")
    raise typer.Exit(_report(state, json))


@service.command()
def uninstall(json: flag.Json = False) -> None:
    """Stop the service and remove it. The config, the database and open asks stay.

    \b
    Example:
      askgate service uninstall
    """
    from askgate.setup.service.state import find_manager

    manager = find_manager()
    if removed := manager.installed() is not None:
        manager.check()
        manager.remove()
    if json:
        emit_json({"manager": manager.name, "file": str(manager.file), "removed": removed})
    note(f"Stopped it, and removed {manager.file}" if removed else "No service is installed.")


def offer(config: Path) -> None:
    """The end of `askgate init`. The set-up is done by now, so nothing here fails it."""
    from askgate.setup.service.state import find_manager

    if server_url(None) or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return
    manager = find_manager()
    try:
        manager.check()
        if manager.installed():
            return
    except AskgateError:
        return
    note("\nA tap can be lost while no askgate is running.")
    if not _agrees(f"Keep one listening in the background, with {manager.name}?"):
        note("To do that later, run `askgate service install`.")
        return
    try:
        _report(_install(config, None, _WAIT), json=False)
    except AskgateError as error:
        note(f"! {error}")


def _agrees(question: str) -> bool:
    """Silence is a no, since a script that drives a terminal may not expect the question."""
    import termios

    termios.tcflush(sys.stdin, termios.TCIFLUSH)  # What was typed earlier is no answer to it.
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    typed = sys.stdin.readline() if select.select([sys.stdin], [], [], _TO_ANSWER)[0] else ""
    if not typed.endswith("\n"):
        note("")
    return typed.strip().lower() in ("y", "yes")


def _install(config: Path | None, listen: str | None, wait: str) -> "State":
    from askgate.setup.service import installing
    from askgate.setup.service.state import find_manager

    return installing.install(find_manager(), config, listen, parse_duration(wait), note)


def _report(state: "State", json: bool) -> int:
    """Returns the exit status."""
    if json:
        emit_json(asdict(state))
    else:
        emit("\n".join(_lines(state)))
    if not state.installed:
        return _NOT_INSTALLED
    if not state.listening:
        note(f"See its log with `{state.log}`. `askgate service install` restarts it.")
    return Exit.OK if state.listening else Exit.ERROR if state.running else _STOPPED


def _lines(state: "State") -> list[str]:
    warnings = [f"! {warning}" for warning in state.warnings]
    if not state.installed:
        return [" ".join(["✗ Not installed.", *state.problems]), *warnings]
    others = {"service": "", "other": ", through another askgate process"}
    return [
        f"✓ Installed in {state.file}, for {state.config}",
        f"✓ Running as process {state.pid}" if state.running else "✗ Not running",
        *(f"✓ {bot}: Listening{others[who]}" for bot, who in state.heard_by.items()),
        *(f"✗ {problem}" for problem in state.problems),
        *warnings,
    ]
