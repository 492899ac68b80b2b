"""Ask a question, or whatever a file holds."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli import waiting
from askgate.clients import attaching, saving
from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import parse_document, read_bytes
from askgate.core.parsing.requests import mend_questions, parse_request

app = typer.Typer()


@app.command()
def ask(
    text: Annotated[str | None, Argument(metavar="TEXT", help="The question.")] = None,
    option: Annotated[
        list[str] | None, Option("--option", "-o", metavar="TEXT", help="An option. Repeat it.")
    ] = None,
    multi_select: Annotated[bool, Option("--multi-select", help="Allow several options.")] = False,
    free_text: Annotated[bool, Option("--free-text", help="Allow other answers too.")] = False,
    kind: Annotated[
        str | None,
        Option("--type", metavar="text|integer|number|date", help="What the answer must be."),
    ] = None,
    least: Annotated[str | None, Option("--min", metavar="VALUE", help="The least answer.")] = None,
    most: Annotated[str | None, Option("--max", metavar="VALUE", help="The greatest.")] = None,
    allow_files: Annotated[
        bool, Option("--allow-files", help="Take pictures, documents and voice notes too.")
    ] = False,
    save_to: flag.SaveTo = None,
    file: Annotated[
        Path | None, Option(metavar="PATH", help="A whole ask in JSON or YAML; - is stdin.")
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
    """Ask a question and print the answer.

    \b
    Example:
      askgate ask "Which region?" -o EU -o US
    """
    question = {"text": text, "options": option, "multi_select": multi_select}
    question |= {"type": kind, "min": least, "max": most, "allow_files": allow_files}
    if (file is None) == (text is None) or (file and (free_text or any(question.values()))):
        raise InvalidInput("Give either a question with its options, or --file.")
    body: dict[str, Any] = (
        _read(file)
        if file
        else {"questions": question | {"allow_free_text": free_text or not option}}
    )
    flags = {"context": context, "route": route, "run_id": run_id, "language": language}
    flags |= {"style": style, "expires": expires, "role": role, "host": host}
    body |= flag.given(flags | {"source": source, "url": url})
    if "gate" in body:
        body.setdefault("requested_by", os.environ.get("ASKGATE_REQUESTED_BY"))
        body.setdefault("notify", detach)
    request, timeout = parse_request(mend_questions(body), str(file or "")), flag.timeout(wait)
    files = attaching.sources(attach)
    if save_to:
        if detach or not any(each.allow_files for each in request.questions):
            raise InvalidInput(
                "--save-to needs --allow-files. With --detach, give it to `askgate wait` instead."
            )
        saving.prepare(save_to)
    with flag.connected(config, files) as client:
        created = client.create(attaching.attach(client, request, files), idempotency_key)
        raise typer.Exit(
            waiting.conclude(client, created, timeout, detach, json, files=files, save_to=save_to)
        )


def _read(file: Path) -> dict[str, Any]:
    data = flag.stdin() if str(file) == "-" else read_bytes(file)
    if not isinstance(body := parse_document(data, str(file)), dict):
        raise InvalidInput(f"{file}: expected a mapping with `questions` or a `gate`.")
    return body
