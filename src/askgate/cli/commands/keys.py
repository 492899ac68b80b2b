"""Make, list, rotate and revoke the keys that callers of the server use."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.output import emit, emit_json
from askgate.core.codec import as_json
from askgate.core.errors import ConfigError
from askgate.stderr import note

if TYPE_CHECKING:
    from askgate.core.engine.base import Engine
    from askgate.core.engine.keys import Key

app = typer.Typer()
group = typer.Typer(no_args_is_help=True)
app.add_typer(group, name="keys")

Name = Annotated[str, Argument(metavar="NAME", help="What cards and the audit trail call it.")]
Expires = Annotated[
    str | None, Option(metavar="DURATION", help="It stops working after this: 90d, or never.")
]


@group.callback()
def about() -> None:
    """Manage the server's keys. Run this where its config is.

    \b
    Example:
      askgate keys add ci --route deploys
    """


@group.command()
def add(
    name: Name,
    person: Annotated[
        str | None, Option(metavar="NAME", help="The person whom it asks and answers as.")
    ] = None,
    can: Annotated[
        list[str] | None,
        Option(metavar="ask,answer,audit,admin", help="What it may do. Default: ask."),
    ] = None,
    route: Annotated[
        list[str] | None, Option(metavar="NAME", help="Only this route. Repeat for several.")
    ] = None,
    expires: Expires = None,
    json: flag.Json = False,
    config: flag.Config = None,
) -> None:
    """Make a key and print it, this once.

    \b
    Example:
      export ASKGATE_KEY=$(askgate keys add ci --route deploys)
    """
    from askgate.core.engine import keys

    with _engine(config) as engine:
        abilities = ",".join(can or ["ask"]).split(",")
        secret = keys.add(engine, name, abilities, person, route or (), expires)
    note(f"Made the key {name}. Only its hash is stored, so it cannot be shown again.")
    _show(name, secret, json)


@group.command()
def rotate(
    name: Name, expires: Expires = None, json: flag.Json = False, config: flag.Config = None
) -> None:
    """Give a key a new secret and print it. The old one stops at once; open gates stay.

    \b
    Example:
      export ASKGATE_KEY=$(askgate keys rotate ci --expires 90d)
    """
    from askgate.core.engine import keys

    with _engine(config) as engine:
        secret = keys.rotate(engine, name, expires)
    note(f"The key {name} has a new secret, and keeps its gates. The old secret no longer works.")
    _show(name, secret, json)


def _show(name: str, secret: str, json: bool) -> None:
    if json:
        emit_json({"name": name, "key": secret})
    else:
        emit(secret)


@group.command("list")
def list_keys(json: flag.Json = False, config: flag.Config = None) -> None:
    """List the keys and what each may do.

    \b
    Example:
      askgate keys list
    """
    from askgate.core.engine import keys

    with _engine(config) as engine:
        found = keys.list_keys(engine)
    if json:
        emit_json([as_json(key) for key in found])
    elif not found:
        note("There are no keys. `askgate keys add NAME` makes one.")
    else:
        width = max(len(key.name) for key in found)
        room = max(18, *(len(_state(key)) for key in found))
        for key in found:
            rights = f"can {','.join(key.can)}" + (f" as {key.person}" if key.person else "")
            rights += f" on {', '.join(key.routes) or 'every route'}"
            emit(f"{key.name:{width}}  {_state(key):{room}}  {rights}")


def _state(key: "Key") -> str:
    if key.revoked_at:
        return f"revoked {key.revoked_at:%Y-%m-%d}"
    if key.expires_at:
        return f"{'expired' if key.expired else 'active until'} {key.expires_at:%Y-%m-%d %H:%M} UTC"
    return "active"


@group.command()
def revoke(name: Name, json: flag.Json = False, config: flag.Config = None) -> None:
    """Stop a key from working, at once and for good.

    \b
    Example:
      askgate keys revoke ci
    """
    from askgate.core.engine import keys

    with _engine(config) as engine:
        key = keys.revoke(engine, name)
    note(f"The key {name} is revoked. Nobody can redeem its gates.")
    if json:
        emit_json(key)


@contextmanager
def _engine(config: Path | None) -> Iterator["Engine"]:
    from askgate.core.config.files import find_config
    from askgate.runtime import Runtime

    if (path := find_config(config)) is None and os.environ.get("ASKGATE_URL"):
        raise ConfigError(
            "Keys are kept in the server's database, which ASKGATE_URL does not open. "
            "Run this on the server, or give its config with --config."
        )
    with closing(Runtime.open(path)) as runtime:
        yield runtime.engine
