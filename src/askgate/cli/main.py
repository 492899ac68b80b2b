"""The `askgate` command: its commands, and how errors and signals become exit statuses."""

import io
import logging
import os
import signal
import sys
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from askgate.cli.commands import (
    asks,
    audit,
    console,
    db,
    demo,
    gates,
    hosts,
    install,
    keys,
    notes,
    questions,
    replies,
    routes,
    runs,
    serve,
    service,
    setup,
    skills,
)
from askgate.cli.output import Exit
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.secrets import Redactor, redact
from askgate.stderr import note


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.Abort:  # Ctrl-C at a prompt.
            note("")
            raise typer.Exit(128 + signal.SIGINT) from None


app = typer.Typer(
    name="askgate",
    cls=_Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for module in (
    questions,
    asks,
    gates,
    notes,
    routes,
    runs,
    skills,
    replies,
    demo,
    setup,
    hosts,
    install,
    serve,
    service,
    console,
    keys,
    audit,
    db,
):
    app.add_typer(module.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"askgate {version('askgate')}")
        raise typer.Exit


@app.callback()
def root(
    config: Annotated[Path | None, typer.Option(help="The config file.", metavar="PATH")] = None,
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Put a question or an approval gate to people in Slack, Telegram or this terminal.

    \b
    Example:
      askgate ask "Which region?" -o EU -o US
    """


def _terminate(number: int, frame: object) -> NoReturn:
    """Unwind like Ctrl-C, so that gates are withdrawn and leases released."""
    raise SystemExit(128 + number)


def _hang_up(number: int, frame: object) -> NoReturn:
    # A write to the closed terminal would fail, and cut the unwinding short.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    signal.signal(number, signal.SIG_IGN)  # Both the shell and the kernel send one.
    _terminate(number, frame)


def main() -> None:
    handler = logging.StreamHandler()
    handler.addFilter(Redactor())
    level = logging.getLevelNamesMapping().get(os.environ.get("ASKGATE_LOG", "").upper())
    logging.basicConfig(level=level or logging.WARNING, format="%(message)s", handlers=[handler])
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Under an ASCII locale, printing an answer would otherwise fail after it was taken.
        encoding = None if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    signal.signal(signal.SIGTERM, _terminate)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, _hang_up)  # Unless nohup has ignored it.
    try:
        app(prog_name="askgate")
    except AskgateError as error:
        note(f"askgate: {redact(str(error))}")
        sys.exit(Exit.USAGE if isinstance(error, InvalidInput) else Exit.ERROR)
