"""Run a skill, or carry a run on."""

import json
import time
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli import waiting
from askgate.cli.output import Exit, emit, emit_json
from askgate.clients.base import Client
from askgate.core.errors import NotFound
from askgate.core.runs.requests import parse_pairs, parse_run_request
from askgate.core.runs.values import TIMEOUTS, Run, RunStatus
from askgate.stderr import note

app = typer.Typer()

Wait = Annotated[
    str | None, Option(metavar="DURATION", help="Stop waiting for people after this long.")
]
_LOOK_AGAIN = 2.0  # At a run that another process has, in case that process dies.


@app.command()
def run(
    skill: Annotated[str, Argument(metavar="SKILL", help="Its slug in `askgate skills list`.")],
    inputs: Annotated[
        list[str] | None, Option("--input", "-i", metavar="NAME=VALUE", help="An input. Repeat it.")
    ] = None,
    route: flag.Route = None,
    language: flag.Language = None,
    autopilot: Annotated[
        bool, Option("--autopilot", help="Let it ask questions that wait for days.")
    ] = False,
    wait: Wait = None,
    detach: flag.Detach = False,
    json_wanted: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Run a skill, pausing whenever it needs an answer.

    \b
    Example:
      askgate run summarise-topic -i topic="tidal power"
    """
    body = {"skill": skill, "route": route, "language": language, "autopilot": autopilot}
    request = parse_run_request(body | {"inputs": parse_pairs(inputs or ()), "notify": detach})
    timeout = flag.timeout(wait)
    with flag.connected(config) as client:
        started = client.runs.start(request)
        if detach:
            emit_json(started) if json_wanted else emit(started.id)
            note(f"`askgate serve` or `askgate resume {started.id}` carries it on.")
            return
        note(f"Started {started.id}.")
        status = _report(_see_through(client, started, timeout), json_wanted)
    raise typer.Exit(status)


@app.command()
def resume(
    run_id: Annotated[str, Argument(metavar="RUN_ID", help="The run's id.")],
    wait: Wait = None,
    json_wanted: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Carry a run on from its checkpoint. If it has ended, prints its result.

    \b
    Example:
      askgate resume run_0a1b2c3d4e5f
    """
    timeout = flag.timeout(wait)
    with flag.connected(config) as client:
        status = _report(_see_through(client, client.runs.get(run_id), timeout), json_wanted)
    raise typer.Exit(status)


def _see_through(client: Client, run: Run, timeout: float | None) -> Run:
    """The run once it has ended, or once nobody has answered for `timeout` in all."""
    while not run.status.ended:
        if run.ask_id is None:
            run = client.runs.resume(run.id)
            if run.status is RunStatus.RUNNING:
                run = client.runs.wait(run.id, _LOOK_AGAIN)
            continue
        ask_id, started = run.ask_id, time.monotonic()
        try:
            waiting.wait(client, client.get(ask_id), timeout)
        except NotFound:  # A tool's gate, on a route that this key cannot see.
            note(f"Waiting for {ask_id}")
            client.runs.wait(run.id, timeout)
        timeout = timeout and max(0, timeout - (time.monotonic() - started))
        if (run := client.runs.get(run.id)).ask_id == ask_id:
            break
    return run


def _report(run: Run, json_wanted: bool) -> Exit:
    if json_wanted:
        emit_json(run)
    if run.status is RunStatus.COMPLETED:
        values = list(run.outputs.values())
        if not json_wanted:
            alone = len(values) == 1 and isinstance(values[0], str)
            emit(values[0] if alone else json.dumps(run.outputs, ensure_ascii=False))
        return Exit.OK
    if run.status is RunStatus.CANCELLED:
        note(f"{run.id} was cancelled.")
        return Exit.CANCELLED
    if run.status is RunStatus.FAILED:
        note(f"{run.id} failed with {run.error}. {run.detail}")
        return Exit.EXPIRED if run.error in TIMEOUTS else Exit.ERROR
    note(f"{run.id} is {run.status}, on {run.ask_id}. Carry on with `askgate resume {run.id}`.")
    return Exit.OPEN
