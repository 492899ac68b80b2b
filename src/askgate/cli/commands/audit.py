"""Read and verify the audit trail."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from askgate.cli import options as flag
from askgate.cli.database import existing
from askgate.cli.output import Exit, emit, emit_json
from askgate.clients.base import server_url
from askgate.core.cards.text import visible
from askgate.core.errors import InvalidInput
from askgate.core.parsing.nodes import Node
from askgate.stderr import note

if TYPE_CHECKING:
    from askgate.clients.remote import RemoteClient
    from askgate.core.audit.search import Search
    from askgate.core.store.database import Database

app = typer.Typer()
audit = typer.Typer()
app.add_typer(audit, name="audit")

_WHEN = "DATE|DURATION"
_FILTERS = ("since", "until", "route", "person", "action")

Since = Annotated[str | None, Option(metavar=_WHEN, help="From then on, such as 2031-04-09 or 7d.")]
Until = Annotated[str | None, Option(metavar=_WHEN, help="Up to and including then.")]
Route = Annotated[str | None, Option(metavar="NAME", help="Only this route.")]
Person = Annotated[str | None, Option(metavar="WHO", help="Only what this person or account did.")]
Form = Annotated[str | None, Option("--format", metavar="table|csv|jsonl", help="Default: table.")]
JsonLines = Annotated[bool, Option("--json", help="The same as --format jsonl.")]


@audit.callback(invoke_without_command=True)
def show(
    context: typer.Context,
    since: Since = None,
    until: Until = None,
    route: Route = None,
    person: Person = None,
    form: Form = None,
    config: flag.Config = None,
    json_wanted: JsonLines = False,
) -> None:
    """Show who asked, answered, approved and redeemed what. Oldest first.

    \b
    Example:
      askgate audit --since 7d --route deploys --format csv
    """
    if context.invoked_subcommand == "verify" and (since or until or route or person or form):
        raise InvalidInput("`audit verify` checks the whole trail. Leave out the filters.")
    if context.invoked_subcommand:
        return
    from askgate.core.audit.formats import FORMATS
    from askgate.core.audit.search import find, stored
    from askgate.core.store.database import Database

    form, search = _chosen(context.params)
    with _source(config, search) as (source, search):
        read = partial(stored, source, search) if isinstance(source, Database) else source.events
        if not _print(FORMATS[form](find(read, search)), form):
            note("No records match.")


@audit.command()
def report(
    context: typer.Context,
    since: Since = None,
    until: Until = None,
    route: Route = None,
    person: Person = None,
    action: Annotated[
        str | None, Option(metavar="GLOB", help="Only actions that match, such as '*prod*'.")
    ] = None,
    form: Form = None,
    config: flag.Config = None,
    json_wanted: JsonLines = False,
) -> None:
    """One row for each gate: who approved it, why, how fast, and how it went.

    \b
    Example:
      askgate audit report --since 2031-01-01 --until 2031-03-31 --action '*prod*'
    """
    from askgate.core.audit import report as reporting
    from askgate.core.audit.report_formats import FORMATS
    from askgate.core.model.callers import local_caller
    from askgate.core.store.database import Database

    # Flags may come before the word `report` too.
    own = {name: value for name, value in context.params.items() if value not in (None, False)}
    given = (context.parent.params if context.parent else {}) | own
    form, search = _chosen(given)
    with _source(config or given["config"], search) as (source, search):
        read = (
            partial(reporting.page, source, local_caller(), search)
            if isinstance(source, Database)
            else partial(source.report, search.as_query())
        )
        if not _print(FORMATS[form](reporting.rows(read)), form):
            whole = " --action matches the whole action, as in '*prod*'." if action else ""
            note(f"No gates match.{whole}")


def _chosen(flags: dict[str, Any]) -> tuple[str, "Search"]:
    from askgate.core.audit.formats import FORMATS
    from askgate.core.audit.search import parse_search

    if flags["json_wanted"] and flags["form"] not in (None, "jsonl"):
        raise InvalidInput("Give either --json or --format.")
    default = "jsonl" if flags["json_wanted"] else "table"
    form = Node(flags["form"], path="--format").choice(tuple(FORMATS), default)
    filters = {name: flags.get(name) for name in _FILTERS}
    return form, parse_search(datetime.now(UTC), "--", **filters)


def _print(lines: Iterable[str], form: str) -> bool:
    """Whether there was more than a header."""
    count = 0
    for line in lines:
        print(line)
        count += 1
    return count > (form == "csv")


@contextmanager
def _source(
    config: Path | None, search: "Search"
) -> Iterator[tuple["RemoteClient | Database", "Search"]]:
    """Where the trail is, and the search with its person's other names, if they are known."""
    if server_url(config):
        from askgate.clients.remote import RemoteClient

        with flag.connected(None) as client:
            assert isinstance(client, RemoteClient)
            yield client, search
        return
    from askgate.core.store.database import open_database

    settings = existing(config, "audit")
    with closing(open_database(settings.database)) as database:
        # Not errors, since the trail outlives routes and people.
        if search.route and search.route not in settings.routes:
            note(f"The config has no route {search.route!r}.")
        for handle in search.handles:
            if not settings.person(handle):
                note(f"The config has no person {handle!r}.")
        yield database, search.among(settings)


@audit.command()
def verify(
    context: typer.Context, config: flag.Config = None, json_wanted: flag.Json = False
) -> None:
    """Look for edited, moved or missing records. Exits 1 if it finds any.

    \b
    Example:
      askgate audit verify
    """
    from askgate.core.audit import verify as verifying
    from askgate.core.store.database import open_database

    earlier = context.parent.params if context.parent else {}
    json_wanted = json_wanted or earlier["json_wanted"]
    settings = existing(config or earlier["config"], "audit verify")
    counts, faults = Counter(asks=0, runs=0, records=0), []
    with closing(open_database(settings.database)) as database:
        for fault in verifying.verify(database, counts):
            faults.append(vars(fault))
            if not json_wanted:
                emit(visible(f"{fault.id}: {fault.problem}"))
    checked = ", ".join(f"{name}: {count}" for name, count in counts.items())
    if json_wanted:
        emit_json({"intact": not faults, **counts, "faults": faults})
    elif faults:
        note(f"The audit trail in {database.name} has faults: {len(faults)}. Checked {checked}.")
    else:
        emit(f"The audit trail in {database.name} is intact. Checked {checked}.")
    raise typer.Exit(Exit.ERROR if faults else Exit.OK)
