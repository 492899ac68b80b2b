"""Check every trail against its hashes, and against the row that it belongs to.

It works a page at a time, each page in one snapshot, so it can run beside live servers.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Table, and_, exists, func, select

from askgate.core.audit.agreement import disagreements
from askgate.core.engine import journal
from askgate.core.errors import ConfigError
from askgate.core.model.events import chain_hash
from askgate.core.store.database import Database, Stored, Transaction
from askgate.core.store.tables import asks, events, runs, tombstones

PAGE = 100
JOURNAL = "journal"

_OF_RUN = events.c.name.startswith("run.")
# An ask's events name its run too, but are no part of that run's chain.
_CHAINS = {"ask": (events.c.ask_id, ~_OF_RUN), "run": (events.c.run_id, _OF_RUN)}
_SNAPSHOT = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@dataclass(frozen=True)
class Fault:
    id: str
    problem: str


def verify(database: Database, counts: Counter[str]) -> Iterator[Fault]:
    """At most one fault for each ask or run and the journal. `counts` gets what was checked."""
    for kind, table in (("ask", asks), ("run", runs)):
        # Tombstones come second, so that what is pruned meanwhile is not missed.
        for source in (table, tombstones):
            yield from _check_rows(database, kind, source, counts)
        yield from _orphans(database, kind, table)
    if fault := check_journal(database, counts):
        yield fault


def check_journal(database: Database, counts: Counter[str]) -> Fault | None:
    with _snapshot(database) as tx:
        head, stored, last = journal.base(tx), journal.head(tx), None
        while found := journal_page(tx, last.id if last else 0):
            counts["records"] += len(found)
            for last in found:
                if last.hash != _hash(head, last):
                    return Fault(JOURNAL, _edited(last))
                head = last.hash
    if head == stored:
        return None
    if last is None:
        return Fault(JOURNAL, "All its records are missing.")
    return Fault(JOURNAL, f"It should not end at record {last.id} ({last.name}).")


def journal_page(tx: Transaction, after: int) -> Sequence[Stored]:
    query = select(events).where(journal.IN_JOURNAL, events.c.id > after)
    return tx.run(query.order_by(events.c.id).limit(PAGE)).all()


def _edited(event: Stored) -> str:
    return (
        f"Record {event.id} ({event.name}) was edited or moved, or a record before it is missing."
    )


def in_trails(kind: str, ids: Collection[str]) -> ColumnElement[bool]:
    owner, of_kind = _CHAINS[kind]
    return and_(owner.in_(ids), of_kind)


def read_trails(tx: Transaction, kind: str, rows: Sequence[Stored]) -> dict[str, list[Stored]]:
    found = defaultdict(list)
    query = select(events, _CHAINS[kind][0].label("owner")).order_by(events.c.id)
    for event in tx.run(query.where(in_trails(kind, [row.id for row in rows]))):
        found[event.owner].append(event)
    return found


def problem_with(kind: str, row: Stored, trail: Sequence[Stored]) -> str | None:
    """`row` is an ask, a run or a tombstone."""
    pruned = "document" not in row._fields
    if not trail:
        return None if pruned and not row.head else "Its whole trail is missing."
    head = ""
    for event in trail:
        if event.hash != _hash(head, event):
            return _edited(event)
        head = event.hash
    if head != row.head:
        last = trail[-1]
        if any(event.hash == row.head for event in trail):
            return f"Its trail runs on to record {last.id} ({last.name}), past the stored {kind}."
        return f"Its trail is cut short after record {last.id} ({last.name})."
    if pruned:
        return None
    try:
        differing = disagreements(row, trail) if kind == "ask" else _run_status(row, trail)
    except (ConfigError, ValueError, LookupError, TypeError, AttributeError):
        return f"The stored {kind} or its trail cannot be read."
    if differing:
        return f"The stored {kind} disagrees with its trail on: {', '.join(differing)}."
    return None


def _run_status(row: Stored, trail: Sequence[Stored]) -> list[str]:
    return [] if trail[-1].name == f"run.{row.status}" else ["status"]


def _hash(previous: str, event: Stored) -> str | None:
    fields = ("name", "at", "ask_id", "run_id", "route", "data")
    try:
        return chain_hash(previous, **{name: getattr(event, name) for name in fields})
    except (TypeError, ValueError):  # SQLite lets any column hold any type.
        return None


def _check_rows(
    database: Database, kind: str, table: Table, counts: Counter[str]
) -> Iterator[Fault]:
    everything = select(table).order_by(table.c.id).limit(PAGE)
    if table is tombstones:
        everything = everything.where(table.c.kind == kind)
    query = everything
    while True:
        with _snapshot(database) as tx:
            rows = tx.run(query).all()
            trails = read_trails(tx, kind, rows)
        for row in rows:
            counts[f"{kind}s"] += bool(row.head)
            counts["records"] += len(trails[row.id])
            if problem := problem_with(kind, row, trails[row.id]):
                yield Fault(row.id, problem)
        if len(rows) < PAGE:
            return
        query = everything.where(table.c.id > rows[-1].id)


def _orphans(database: Database, kind: str, table: Table) -> Iterator[Fault]:
    owner, of_kind = _CHAINS[kind]
    query = (
        select(owner, func.min(events.c.id))
        .where(of_kind, ~journal.IN_JOURNAL, ~exists().where(table.c.id == owner))
        .where(~exists().where(tombstones.c.id == owner, tombstones.c.kind == kind))
        .group_by(owner)
    )
    with database.read() as tx:
        for missing, first in tx.run(query):
            yield Fault(
                missing or f"record {first}",
                f"The {kind} was deleted, or never existed. Its trail starts at record {first}.",
            )


@contextmanager
def _snapshot(database: Database) -> Iterator[Transaction]:
    with database.read() as tx:
        tx.connection.exec_driver_sql(_SNAPSHOT[database.engine.dialect.name])
        try:
            yield tx
        finally:
            if not tx.connection.invalidated:
                tx.connection.exec_driver_sql("ROLLBACK")
