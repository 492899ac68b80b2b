"""Tell people something."""

from typing import Annotated

import typer
from typer import Argument

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit_json
from askgate.clients import attaching, notifying
from askgate.core.parsing.documents import decode
from askgate.stderr import note

app = typer.Typer()

_PATIENCE = 8.0


@app.command()
def notify(
    text: Annotated[str, Argument(metavar="TEXT", help="Markdown or plain text; - is stdin.")],
    attach: flag.Attach = None,
    route: flag.Route = None,
    source: flag.Source = None,
    idempotency_key: Annotated[
        str | None, typer.Option(metavar="KEY", help="The same key and text are sent once.")
    ] = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Tell people something, and wait for no answer.

    \b
    Example:
      askgate notify "The nightly import is done" --attach import.log
    """
    if text == "-":
        text = decode(flag.stdin(), "stdin")
    body, files = {"text": text, "route": route, "source": source}, attaching.sources(attach)
    with flag.connected(config) as client:
        sent = notifying.send(client, body, files, idempotency_key, _PATIENCE)
    notifying.show_in_terminal(sent, text, files)
    if json:
        emit_json(sent)
    for each in sent.deliveries:
        if each.state == "failed":
            note(f"askgate: {each.destination} did not get all of it. {each.error}")
        elif each.state == "pending":
            note(
                f"It is stored, and goes to {each.destination} once a running askgate can send it."
            )
    raise typer.Exit(Exit.ERROR if any(e.state == "failed" for e in sent.deliveries) else Exit.OK)
