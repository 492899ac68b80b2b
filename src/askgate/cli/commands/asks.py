"""Look after asks already made."""

from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli import waiting
from askgate.cli.output import Exit, emit, emit_json, exit_status, report, summary, with_paths
from askgate.clients import attaching, follow_through
from askgate.clients.base import Client
from askgate.core.cards.text import clip, prose
from askgate.core.codec import as_json
from askgate.core.errors import InvalidInput, NotFound
from askgate.core.model.asks import Ask, Status
from askgate.stderr import note

app = typer.Typer()


@app.command("wait")
def wait_for(
    ask_id: flag.AskId,
    wait: flag.Wait = None,
    attach: flag.Attached = None,
    save_to: flag.SaveTo = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Wait for an ask to end. An approved gate is redeemed.

    \b
    Example:
      askgate wait ask_0a1b2c3d4e5f --wait 10m
    """
    timeout, files = flag.timeout(wait), attaching.sources(attach)
    with flag.connected(config, files) as client:
        ended = waiting.see_through(client, client.get(ask_id), timeout, files)
        report(ended, json, saved=waiting.save_files(client, ended, save_to))
        raise typer.Exit(exit_status(ended))


@app.command()
def show(
    ask_id: flag.AskId,
    save_to: flag.SaveTo = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Look at an ask, changing nothing.

    \b
    Example:
      askgate show ask_0a1b2c3d4e5f --json
    """
    with flag.connected(config) as client:
        found = client.get(ask_id)
        saved = waiting.save_files(client, found, save_to)
    if json:
        emit_json(with_paths(found, saved))
        return
    lines = [f"{found.id}  {found.status}  route {found.route}", "", found.prompt, ""]
    lines += [
        f"{card.destination}: {card.state}. {card.error or ''}".strip() for card in found.cards
    ]
    lines += (
        [f"Redeemed at {found.redeemed_at:%Y-%m-%d %H:%M:%S} UTC."] if found.redeemed_at else []
    )
    emit("\n".join(lines).strip())


@app.command("list")
def list_asks(
    status: Annotated[Status | None, Option(help="Only asks with this status.")] = None,
    run_id: flag.RunId = None,
    route: Annotated[str | None, Option(metavar="NAME", help="Only asks on this route.")] = None,
    limit: Annotated[int, Option(min=1, metavar="N", help="The most to list.")] = 100,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """List asks, newest first.

    \b
    Example:
      askgate list --status open
    """
    with flag.connected(config) as client:
        asks = follow_through.all_asks(client, status, run_id, limit + 1, route)
    if len(asks) > limit:
        note(f"Only the newest {limit} are listed. Raise --limit for more.")
    if json:
        emit_json([as_json(each) for each in asks[:limit]])
    elif asks:
        emit(_table(asks[:limit]))
    else:
        note("There are no such asks.")


def _table(asks: list[Ask]) -> str:
    width = max(len(each.route) for each in asks)
    return "\n".join(
        f"{each.id}  {each.status:13}  {each.created_at:%Y-%m-%d %H:%M}Z  {each.route:{width}}  "
        + clip(prose(each.title), 60)
        for each in asks
    )


@app.command()
def cancel(
    ask_id: flag.AskId,
    reason: flag.Reason = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Withdraw an ask, or abort a skill run.

    \b
    Example:
      askgate cancel ask_0a1b2c3d4e5f
    """
    with flag.connected(config) as client:
        ended = (
            client.runs.cancel(ask_id)
            if ask_id.startswith("run_")
            else client.cancel(ask_id, reason)
        )
    if json:
        emit_json(ended)
    if ended.status != "cancelled":
        note(f"{ask_id} had already ended as {ended.status}, and stays so.")
        if isinstance(ended, Ask) and ended.approved and not ended.redeemed_at:
            note(f"Its approval can still be used. To stop that: `askgate revoke {ask_id}`.")
        raise typer.Exit(Exit.ERROR)
    note(f"{ask_id} is cancelled.")


@app.command()
def relay(ask_id: flag.AskId, json: flag.Json = False, config: flag.Config = None) -> None:
    """Put a subagent's held ask to people.

    \b
    Example:
      askgate relay ask_0a1b2c3d4e5f && askgate wait ask_0a1b2c3d4e5f
    """
    with flag.connected(config) as client:
        opened = client.relay(ask_id)
    note(summary(opened))
    if json:
        emit_json(opened)
    if opened.status.ended and opened.status is not Status.ANSWERED:
        raise typer.Exit(exit_status(opened))


@app.command()
def answer(
    target: Annotated[str, Argument(metavar="ID", help="An ask's id, or a run's.")],
    text: Annotated[str, Argument(metavar="TEXT", help="The reply, as you would type it in chat.")],
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Reply to an ask from here.

    \b
    Example:
      askgate answer ask_0a1b2c3d4e5f "the second one"
    """
    with flag.connected(config) as client:
        replied = client.reply(_open_ask(client, target), {"text": text})
    if replied.status is Status.OPEN:
        note("\n".join(filter(None, (replied.hint, replied.prompt))))
    report(replied, json)
    raise typer.Exit(
        Exit.OPEN if replied.paused_by else Exit.OK if replied.approved else exit_status(replied)
    )


def _open_ask(client: Client, target: str) -> str:
    try:
        return client.get(target).id
    except NotFound:
        asks = follow_through.all_asks(client, Status.OPEN, target)
    if not asks:
        raise NotFound(f"{target!r} is no ask, and no run with an open ask. See `askgate list`.")
    if len(asks) > 1:
        raise InvalidInput(f"{target} has several open asks. Answer one by its id:\n{_table(asks)}")
    return asks[0].id
