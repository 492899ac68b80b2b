"""Look at the database in a browser."""

import socket
import sys
from contextlib import closing
from typing import Annotated

import typer
from typer import Option

from askgate.cli import options as flag
from askgate.cli.browser import open_browser
from askgate.cli.database import existing
from askgate.cli.output import emit
from askgate.core.errors import Unavailable
from askgate.core.model.callers import local_caller
from askgate.stderr import note

app = typer.Typer()


@app.command()
def console(
    port: Annotated[int, Option(min=0, max=65535, help="Default: any that is free.")] = 0,
    config: flag.Config = None,
) -> None:
    """Open the web console on this machine, read-only, until Ctrl-C.

    \b
    Example:
      askgate console
    """
    import uvicorn

    from askgate.console.app import Console
    from askgate.console.door import OwnerDoor
    from askgate.core.overview import listings
    from askgate.runtime import Runtime

    with closing(Runtime.open(existing(config, "console").path)) as runtime:
        try:
            bound = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise Unavailable(f"Cannot use port {port}: {error.strerror}. Try another.") from None
        door = OwnerDoor(local_caller().label)
        runtime.work("listings", lambda: listings.keep_up(runtime.engine))
        url = f"http://127.0.0.1:{bound.getsockname()[1]}/console/sign-in?code={door.code}"
        note("This link works once. Press Ctrl-C to stop.")
        emit(url)
        if sys.stdout.isatty():
            open_browser(url)
        served = Console(runtime.engine, door)
        settings = uvicorn.Config(
            served, ws="none", lifespan="off", log_config=None, access_log=False
        )
        with closing(bound):
            uvicorn.Server(settings).run([bound])
