"""Set askgate up, and check the set-up."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli import waiting
from askgate.cli.commands import service
from askgate.cli.output import Exit, emit, emit_json, exit_status, summary
from askgate.core.codec import as_json
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask, Status
from askgate.core.parsing.durations import parse_duration
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.requests import parse_request
from askgate.core.platform import PLATFORMS
from askgate.stderr import note

app = typer.Typer()

_MARKS = {"ok": "✓", "warn": "!", "fail": "✗"}
_MANIFESTS = ", ".join(platform.manifest.title for platform in PLATFORMS.values())
_TEST_QUESTION = {
    "questions": {"text": "This is a test from askgate init. Can you see it?", "options": "Yes"},
    "expires": "1h",
}


def _titles(names: Iterable[str] = PLATFORMS) -> str:
    return " or ".join(PLATFORMS[name].title for name in names)


def _variables(option: str) -> dict[str, str]:
    """For each platform that takes this token option, the variable that can stand for it."""
    return {
        name: token.variable
        for name, platform in PLATFORMS.items()
        for token in platform.tokens.values()
        if token.flag == option
    }


def _token_help(option: str) -> str:
    variables = _variables(option)
    only = f"{_titles(variables)} only. " if len(variables) < len(PLATFORMS) else ""
    return f"{only}Or set {' or '.join(variables.values())}."


def _taking_url() -> list[str]:
    return [name for name, platform in PLATFORMS.items() if platform.manifest.http_variant]


@app.command(
    help=f"""Connect {_titles()}. Writes a config or adds to it, and sends a test question.

    \b
    Example:
      askgate init {list(PLATFORMS)[-1]}
    """
)
def init(
    platform: Annotated[
        str | None, Argument(metavar="|".join(PLATFORMS), help="Where questions should go.")
    ] = None,
    bot_token: Annotated[
        str | None, Option(metavar="TOKEN", help=_token_help("--bot-token"))
    ] = None,
    app_token: Annotated[
        str | None, Option(metavar="TOKEN", help=_token_help("--app-token"))
    ] = None,
    to: Annotated[
        str | None, Option(metavar="DESTINATION", help="Skip pairing, and ask here.")
    ] = None,
    api_url: Annotated[
        str | None, Option(metavar="URL", help="The platform's API, if not the usual one.")
    ] = None,
    wait: Annotated[
        str, Option(metavar="DURATION", help="How long to wait for the code, and for the answer.")
    ] = "10m",
    no_test: Annotated[bool, Option("--no-test", help="Send no test question.")] = False,
    force: Annotated[
        bool, Option("--force", help="Replace this platform's set-up, or a broken config.")
    ] = False,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    from askgate.core.config.routes import Members, read_route
    from askgate.setup.init import Plan, set_up

    seconds = parse_duration(wait)
    platform = Node(platform, path="platform").choice(tuple(PLATFORMS))
    place = None
    if to:
        (place,) = read_route(Node({"to": to}), Members(), PLATFORMS).to
        if place.platform not in ([platform] if platform else PLATFORMS):
            raise InvalidInput(f"--to {place} is not a chat on {platform or _titles()}.")
        platform = place.platform
    platform = platform or _choose_platform()
    if app_token and platform not in (takers := _variables("--app-token")):
        raise InvalidInput(f"Only {_titles(takers)} has an --app-token. Leave it out.")
    plan = Plan(
        platform=PLATFORMS[platform],
        config=config,
        token_flags={"--bot-token": bot_token, "--app-token": app_token},
        api_url=Node(api_url, path="--api-url").url(),
        to=place,
        seconds=seconds,
        force=force,
    )
    written = set_up(plan)
    ask = None if no_test else _test(written.config, written.route, seconds)
    if json:
        tested = None if ask is None else as_json(ask)
        paths = {"config": str(written.config), "env": str(written.env)}
        emit_json(paths | {"destination": written.destination, "ask": tested})
    # Any button shows that answers get through, Cancel too.
    if ask is not None and ask.status not in (Status.ANSWERED, Status.CANCELLED):
        note(summary(ask))
        raise typer.Exit(exit_status(ask))
    route = "" if written.route == "default" else f" --route {written.route}"
    note(f'Ready. Try: askgate ask "Which region?" -o EU -o US{route}')
    if not json:
        service.offer(written.config)


def _choose_platform() -> str:
    if not sys.stdin.isatty():
        commands = " or ".join(f"`askgate init {name}`" for name in PLATFORMS)
        raise InvalidInput(f"Name a platform: {commands}.")
    menu = "  ".join(f"{number}. {each.title}" for number, each in enumerate(PLATFORMS.values(), 1))
    while True:
        typed = typer.prompt(f"Where should questions go? {menu}", err=True)
        for number, platform in enumerate(PLATFORMS, 1):
            if typed.strip().lower() in (str(number), platform, platform[0]):
                return platform


def _test(config: Path, route: str, seconds: float) -> Ask:
    note("\nSending a test question. Press Yes on it.")
    with flag.connected(config) as client:
        request = parse_request(_TEST_QUESTION | {"route": route})
        ask = waiting.wait(client, client.create(request), seconds)
    if ask.answered_by:
        note(f"✓ Answered by {', '.join(ask.answered_by)}")
    return ask


@app.command()
def doctor(
    offline: Annotated[
        bool, Option("--offline", help="Check only the files: no network, database or secrets.")
    ] = False,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Check the set-up. Covers the bots, chats, people, groups, database, model and skills.

    It posts nothing.

    \b
    Example:
      askgate doctor
    """
    from askgate.setup.doctor import examine, examine_offline

    findings = []
    for finding in (examine_offline if offline else examine)(config):
        findings.append(finding)
        if not json:
            emit(f"{_MARKS[finding.status]} {finding.check}: {finding.detail}")
    failures = sum(finding.status == "fail" for finding in findings)
    if json:
        emit_json({"ok": not failures, "checks": [as_json(finding) for finding in findings]})
    note(f"{failures} of {len(findings)} checks failed." if failures else "No check failed.")
    raise typer.Exit(Exit.ERROR if failures else Exit.OK)


@app.command(
    help=f"""Print a file that the set-up needs.

    That is {_MANIFESTS}, an example config or its JSON Schema.

    \b
    Example:
      askgate manifest {_taking_url()[0]} --url https://askgate.example.com
    """
)
def manifest(
    name: Annotated[
        str, Argument(metavar="|".join([*PLATFORMS, "config", "schema"]), help="Which one.")
    ],
    url: Annotated[
        str | None,
        Option(
            "--url",
            metavar="URL",
            help=f"For {_titles(_taking_url())} over HTTP: the server's public URL.",
        ),
    ] = None,
    json: flag.Json = False,
) -> None:
    from askgate.setup import manifests

    name = Node(name, path="manifest").choice(tuple(manifests.NAMES)) or Node(name).name()
    if (url := Node(url, path="--url").url()) and name not in _taking_url():
        commands = " or ".join(f"`askgate manifest {each}`" for each in _taking_url())
        raise InvalidInput(f"--url is only for {commands}.")
    if json:
        emit_json(manifests.data(name, url))
    else:
        emit(manifests.text(name, url).rstrip("\n"))
