"""Flags that several commands share."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from askgate.clients import attaching
from askgate.clients.base import Client, connect
from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.parsing.durations import parse_duration


def _or_global(context: typer.Context, path: Path | None) -> Path | None:
    """--config works before the command's name too."""
    given = path or context.find_root().params.get("config")
    return Path(given) if given else None


def _text(description: str, metavar: str, **more: Any) -> Any:
    return Option(help=description, metavar=metavar, **more)


Config = Annotated[
    Path | None, Option("--config", metavar="PATH", callback=_or_global, help="The config file.")
]
Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
AskId = Annotated[str, typer.Argument(metavar="ID", help="The ask's id.")]
Route = Annotated[str | None, _text("A route from the config. Default: default.", "NAME")]
Context = Annotated[str | None, _text("Background to show with it.", "TEXT")]
RunId = Annotated[str | None, _text("Groups the asks of one job or session.", "ID")]
IdempotencyKey = Annotated[str | None, _text("The same key returns the same ask.", "KEY")]
Language = Annotated[str | None, _text("The language of labels, such as pt-BR.", "TAG")]
Style = Annotated[str | None, _text("text: numbered text with no buttons.", "auto|text")]
Expires = Annotated[str | None, _text("Give up after this long, such as 30m.", "DURATION")]
Reason = Annotated[str | None, _text("Why, for the cards and the audit trail.", "TEXT")]
Role = Annotated[str | None, _text("A subagent's ask is held until relayed.", "main|subagent")]
Host = Annotated[str | None, _text("The agent host whose own chat is the session.", "NAME")]
Source = Annotated[str | None, _text("Where it comes from, such as a repository.", "TEXT")]
Url = Annotated[str | None, Option("--url", metavar="URL", help="A link to details.")]
Wait = Annotated[str | None, _text("Stop waiting after this long; it stays open.", "DURATION")]
Attach = Annotated[list[Path] | None, _text("A file to show with it. Repeat it.", "FILE")]
Attached = Annotated[
    list[Path] | None, _text("Each file that the gate covers, to check it again.", "FILE")
]
SaveTo = Annotated[Path | None, _text("A folder for the files that come with the answer.", "DIR")]
HookWait = Annotated[str | None, _text("How long a prompt waits in all. Default: 9m.", "DURATION")]
After = Annotated[str | None, _text("Go to chat only if still unanswered then.", "DURATION")]
OnTimeout = Annotated[
    str | None, _text("prompt hands over to the terminal. Default: deny.", "deny|prompt")
]
Listen = Annotated[
    str | None, _text("Default: the config's `listen`, or 127.0.0.1:8750.", "HOST:PORT")
]
Detach = Annotated[bool, Option("--detach", help="Print the id and return.")]


def given(flags: dict[str, str | None]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def timeout(wait: str | None) -> float | None:
    return None if wait is None else parse_duration(wait)


def stdin() -> bytes:
    """What `-` stands for."""
    if len(data := sys.stdin.buffer.read(limits.DOCUMENT_BYTES + 1)) > limits.DOCUMENT_BYTES:
        raise InvalidInput("The input is past the limit of 1 MB. Make it smaller.")
    return data


@contextmanager
def connected(config: Path | None, files: Sequence[attaching.Source] = ()) -> Iterator[Client]:
    """Closing waits for unsent cards, so `files` that were redeemed are checked after that."""
    try:
        with closing(connect(config, brief=True)) as client:
            yield client
    finally:
        attaching.check_again(files, lambda: connected(config))
