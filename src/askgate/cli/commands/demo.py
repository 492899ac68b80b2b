"""Show what askgate does, with no account, config or network."""

import os
import sys
import time
from contextlib import suppress
from typing import Annotated

import typer

from askgate.cli.browser import open_browser
from askgate.cli.output import emit
from askgate.stderr import note

app = typer.Typer()


@app.command()
def demo(
    scripted: Annotated[
        bool, typer.Option("--scripted", help="Play the tour here, as text, and exit.")
    ] = False,
) -> None:
    """Take a short tour, on local stand-ins for Slack and Telegram.

    It opens in your browser. With no terminal attached, it plays as text.

    \b
    Example:
      askgate demo
    """
    note("Starting the bots…")
    from askgate.demo import page, tour, transcript
    from askgate.demo.stage import open_stage

    _ignore_own_settings()
    with open_stage() as stage:
        if scripted or not (os.isatty(0) and sys.stdout.isatty()):
            transcript.play(stage, tour.STEPS, emit)
            return
        with page.serve(stage) as url, suppress(KeyboardInterrupt):
            emit(f"The tour is at {url}")
            note("Ctrl-C ends it. With no browser at hand, run `askgate demo --scripted`.")
            open_browser(url)
            while True:  # An endless wait can sleep through a Ctrl-C that lands as it begins.
                time.sleep(0.2)


def _ignore_own_settings() -> None:
    for name in list(os.environ):
        if name.startswith(("ASKGATE_", "SKILL_CLARIFICATION_")):
            del os.environ[name]
    # A proxy could not reach the stand-ins.
    direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    os.environ["no_proxy"] = ",".join(filter(None, (direct, "127.0.0.1")))
