"""Ask for approval, redeem it, run the command that it covers, and say how that went."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer import Argument, Option
from typer.core import TyperCommand

from askgate.cli import options as flag
from askgate.cli import waiting
from askgate.cli.output import Exit, emit_json, report, summary
from askgate.clients import attaching
from askgate.core.cards.text import uncoloured
from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import decode, read_bytes
from askgate.core.parsing.requests import parse_request
from askgate.stderr import note

app = typer.Typer()

Action = Annotated[str | None, Option(metavar="TEXT", help="The exact action.")]
ActionFile = Annotated[Path | None, Option(metavar="PATH", help="A file whose text is the action.")]


class TakesCommand(TyperCommand):
    """Only words after `--` are a command, so a title with a missing quote cannot become one."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--" in args:
            at = args.index("--")
            args, ctx.meta["command"] = args[:at], args[at + 1 :]
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            if "command" not in ctx.meta and error.message.startswith(("No such", "Got unex")):
                error.message += ". A command to run goes after `--`"
            raise

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "[-- COMMAND...]"]


@app.command(cls=TakesCommand)
def gate(
    ctx: typer.Context,
    title: Annotated[str, Argument(metavar="TITLE", help="What people are asked to approve.")],
    action: Action = None,
    action_file: ActionFile = None,
    kind: Annotated[
        str | None, Option(metavar="required|optional|offer", help="Which refusals it takes.")
    ] = None,
    supersedes: Annotated[
        str | None, Option(metavar="ID", help="The gate that this one replaces.")
    ] = None,
    standing: Annotated[
        str | None, Option(metavar="RULE", help="A rule that people may allow for your session.")
    ] = None,
    requested_by: Annotated[
        str | None,
        Option(metavar="WHO", envvar="ASKGATE_REQUESTED_BY", help="A person's name or alias."),
    ] = None,
    context: flag.Context = None,
    attach: flag.Attach = None,
    route: flag.Route = None,
    run_id: flag.RunId = None,
    idempotency_key: flag.IdempotencyKey = None,
    language: flag.Language = None,
    style: flag.Style = None,
    expires: flag.Expires = None,
    role: flag.Role = None,
    host: flag.Host = None,
    source: flag.Source = None,
    url: flag.Url = None,
    wait: flag.Wait = None,
    detach: flag.Detach = False,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Ask for approval, and run COMMAND once it is given. Exit 0 means go.

    \b
    Example:
      askgate gate "Deploy api 1.4" --route deploys -- ./deploy.sh 1.4
    """
    command = ctx.meta.get("command")
    exact = _action(action, action_file, command, runs_now=not detach)
    flags = {"context": context, "route": route, "run_id": run_id, "language": language}
    flags |= {"style": style, "expires": expires, "role": role, "host": host}
    body = flag.given(flags | {"source": source, "url": url, "requested_by": requested_by})
    body["gate"] = {"title": title, "action": exact, "kind": kind, "supersedes": supersedes}
    body["gate"] |= {"standing": standing}
    request, timeout = parse_request(body | {"notify": detach}), flag.timeout(wait)
    files = attaching.sources(attach)
    if exact and uncoloured(exact) != exact:
        note(
            "The action has colour codes, which its card spells out. To show a program's output, "
            "pass it with --attach, where they are left out."
        )
    with flag.connected(config, files) as client:
        created = client.create(attaching.attach(client, request, files), idempotency_key)
        status = waiting.conclude(client, created, timeout, detach, json, bool(command), files)
    if status is Exit.OK and command:
        _run(command, created.id, config)
    raise typer.Exit(status)


@app.command(cls=TakesCommand)
def redeem(
    ctx: typer.Context,
    ask_id: flag.AskId,
    route: Annotated[
        str, Option(metavar="NAME", help="The route that it must have been asked on.")
    ],
    action: Action = None,
    action_file: ActionFile = None,
    attach: flag.Attached = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Spend an approval, once, and run COMMAND if there is one.

    \b
    Example:
      askgate redeem ask_0a1b2c3d4e5f --route deploys -- ./deploy.sh 1.4
    """
    command = ctx.meta.get("command")
    exact, files = _action(action, action_file, command, runs_now=True), attaching.sources(attach)
    with flag.connected(config, files) as client:
        if exact is None:
            # A gate asked with no action has its title as one. Any other must be named.
            asked = client.get(ask_id)
            if asked.gate and asked.gate.action != asked.gate.title:
                raise InvalidInput("Name the action, with --action, --action-file or -- COMMAND.")
            exact = asked.title
        redeemed = attaching.redeem(client, ask_id, route, exact, None, files)
        report(redeemed, json, quiet=bool(command))
    if command:
        _run(command, ask_id, config)


@app.command()
def result(
    ask_id: flag.AskId,
    status: Annotated[str, Argument(metavar="STATUS", help="running, succeeded or failed.")],
    detail: Annotated[
        str | None, Option(metavar="TEXT", help="A line for the cards and the audit trail.")
    ] = None,
    url: flag.Url = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Show on a redeemed gate's cards how its action went.

    \b
    Example:
      askgate result ask_0a1b2c3d4e5f failed --detail "2 of 5 hosts are unhealthy"
    """
    with flag.connected(config) as client:
        reported = client.result(ask_id, status, detail, url)
    note(summary(reported))
    if json:
        emit_json(reported)


@app.command()
def revoke(
    ask_id: flag.AskId,
    reason: flag.Reason = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Void an approval that is not used yet, or cancel an open gate.

    \b
    Example:
      askgate revoke ask_0a1b2c3d4e5f --reason "wrong version"
    """
    with flag.connected(config) as client:
        stopped = client.revoke(ask_id, reason)
    note(summary(stopped))
    if json:
        emit_json(stopped)


def _action(
    text: str | None, file: Path | None, command: list[str] | None, *, runs_now: bool
) -> str | None:
    if sum(each is not None for each in (text, file, command)) > 1:
        raise InvalidInput("Give only one of --action, --action-file and -- COMMAND.")
    if command is None:
        return decode(read_bytes(file), str(file)) if file else text
    if not command:
        raise InvalidInput("Nothing follows `--`. Put the command there.")
    if runs_now and not shutil.which(command[0]):
        # Found out now, rather than after people have approved and the approval is spent.
        raise InvalidInput(f"{command[0]!r} is not an executable. Check its path and its mode.")
    return shlex.join(command)


def _run(command: list[str], ask_id: str, config: Path | None) -> NoReturn:
    from askgate.cli import running

    running.run(command, ask_id, config)
