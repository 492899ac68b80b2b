"""Events by cursor. Ids follow commit order, so a reader that keeps its cursor misses none."""

from sqlalchemy import ColumnElement, exists, func, select

from askgate.core import codec
from askgate.core.engine.base import Engine
from askgate.core.engine.queries import PAGE
from askgate.core.model.callers import Caller
from askgate.core.model.events import Event, EventPage, moment
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.tables import asks, events, runs

_LATEST = select(func.coalesce(func.max(events.c.id), 0))


def latest(tx: Transaction) -> int:
    return int(tx.run(_LATEST).scalar_one())


def event(row: Stored) -> Event:
    return Event(
        id=row.id,
        name=row.name,
        at=moment(row.at),
        ask_id=row.ask_id,
        run_id=row.run_id,
        route=row.route,
        data=codec.parse(row.data),
    )


def read(tx: Transaction, after: int, *only: ColumnElement[bool]) -> EventPage:
    """Oldest first."""
    end = latest(tx)
    query = select(events).where(events.c.id > after, events.c.id <= end, *only)
    found = list(map(event, tx.run(query.order_by(events.c.id).limit(PAGE))))
    return EventPage(events=found, cursor=found[-1].id if len(found) == PAGE else max(end, after))


def list_events(engine: Engine, caller: Caller, after: int) -> EventPage:
    """An auditor's are all those of its routes; an asker's, those of its own asks and runs.

    Changes to keys and the config have no route, so only an auditor of every route gets them.
    """
    only: list[ColumnElement[bool]] = [events.c.route.in_(caller.routes)] if caller.routes else []
    if not caller.can("audit"):
        caller.require("ask")
        own_ask = exists().where(asks.c.id == events.c.ask_id, asks.c.caller == caller.id)
        # An ask's `run_id` is any text its caller chose, so it proves nothing about ownership.
        own_run = exists().where(runs.c.id == events.c.run_id, runs.c.caller == caller.id)
        only.append(own_ask | (events.c.ask_id.is_(None) & own_run))
    with engine.database.read() as tx:
        return read(tx, after, *only)
