"""Back up and prune the database."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from askgate.cli import options as flag
from askgate.cli.database import existing
from askgate.cli.output import Exit, emit, emit_json
from askgate.core.errors import InvalidInput
from askgate.core.parsing.durations import parse_duration
from askgate.stderr import note

app = typer.Typer()
db = typer.Typer(no_args_is_help=True)
app.add_typer(db, name="db")

_COUNTED = ("asks", "runs", "messages", "deliveries", "records", "files")


@db.callback()
def group() -> None:
    """Back up or prune the database.

    A backup is restored without askgate: see "Restoring" in docs/operations.md.

    \b
    Example:
      askgate db backup askgate-monday.db
    """


@db.command()
def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A file that does not exist yet.")],
    config: flag.Config = None,
    json_wanted: flag.Json = False,
) -> None:
    """Copy the database to a new file, while servers keep running.

    \b
    Example:
      askgate db backup askgate-monday.db
    """
    from askgate.core.upkeep.backup import back_up

    target = file.absolute()
    back_up(existing(config, "db backup").database, target)
    if json_wanted:
        emit_json({"path": str(target), "bytes": target.stat().st_size})
    else:
        emit(str(target))


@db.command()
def prune(
    older_than: Annotated[
        str, Option(metavar="DURATION", help="Keep whatever ended more recently.")
    ] = "90d",
    audit: Annotated[bool, Option("--audit", help="Remove their audit trails too.")] = False,
    config: flag.Config = None,
    json_wanted: flag.Json = False,
) -> None:
    """Remove asks and runs that ended long ago. Their audit trails stay.

    \b
    Example:
      askgate db prune --older-than 30d
    """
    from askgate.core.store.database import open_database
    from askgate.core.upkeep import prune as pruning

    age = parse_duration(older_than)
    if age and older_than.strip()[-1].isdecimal():
        raise InvalidInput(f"--older-than: give a unit, such as {older_than.strip()}d.")
    settings = existing(config, "db prune")
    with closing(open_database(settings.database)) as database:
        done = pruning.prune(database, settings, age, audit=audit)
    for fault in done.faults.values():
        note(f"Kept {fault.id}, which does not verify. {fault.problem}")
    counts = {name: done.counts[name] for name in _COUNTED}
    if json_wanted:
        emit_json(counts | {"faults": [vars(fault) for fault in done.faults.values()]})
    else:
        emit(f"Removed {', '.join(f'{name}: {count}' for name, count in counts.items())}.")
    raise typer.Exit(Exit.ERROR if done.faults else Exit.OK)
