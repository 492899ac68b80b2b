"""Show how a typed reply to a gate is read."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated, Any, get_args

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.output import Exit, emit, emit_json
from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Kind
from askgate.core.parsing.documents import decode, parse_json
from askgate.core.parsing.nodes import Node
from askgate.stderr import note

app = typer.Typer()


@app.command()
def read_reply(
    text: Annotated[str | None, Argument(metavar="TEXT", help="The reply.")] = None,
    batch: Annotated[
        bool, Option("--batch", help='Read JSON lines of {"text", "language"}.')
    ] = False,
    kind: Annotated[
        str, Option(metavar="required|optional|offer", help="The kind of gate.")
    ] = "required",
    language: flag.Language = None,
    json_wanted: flag.Json = False,
) -> None:
    """Show how a reply to a gate would be read, and why.

    \b
    Example:
      askgate read-reply "sim, pode seguir"
    """
    if batch == (text is not None):
        raise InvalidInput("Give either a reply's text or --batch.")
    kind = Node(kind, path="--kind").choice(get_args(Kind), "required")
    language = Node(language, path="--language").language()
    if batch:
        faults = 0
        for reading in _batch(language, kind):
            faults += "error" in reading
            print(json.dumps(reading), flush=True)
        raise typer.Exit(Exit.USAGE if faults else Exit.OK)
    reading = _read(Node(text, path="text"), language, kind)
    if json_wanted:
        emit_json(reading)
    else:
        emit(reading["decision"] or "open")
        note(reading["reason"])


def _read(text: Node, language: str | None, kind: str) -> dict[str, Any]:
    from askgate.core.reader.decisions import read_decision

    reading = read_decision(text.optional_text() or "", language or "en", kind)
    return {"decision": reading.decision, "leans": reading.leans, "reason": reading.reason}


def _batch(language: str | None, kind: str) -> Iterator[dict[str, Any]]:
    """One line out for each line in, even a bad one, so that the two stay in step."""
    lines = iter(lambda: sys.stdin.buffer.readline(limits.DOCUMENT_BYTES), b"")
    for number, line in enumerate(lines, 1):
        place = f"line {number}"
        try:
            if len(line) == limits.DOCUMENT_BYTES and not line.endswith(b"\n"):
                next((rest for rest in lines if rest.endswith(b"\n")), None)
                raise InvalidInput(f"{place} is past the limit of 1 MB.")
            if text := decode(line, place).strip():
                row = Node(parse_json(text, place), place).entries()
                if "text" not in row:
                    raise InvalidInput(f'{place} has no "text".')
                own = row["language"].optional_name() if "language" in row else None
                reading = _read(row["text"], own or language, kind)
                yield {"decision": reading["decision"], "leans": reading["leans"]}
        except InvalidInput as error:
            note(str(error))
            yield {"decision": None, "leans": None, "error": str(error)}
