"""The report's rows, a page at a time. They come from the trail, which outlives a pruned ask."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from sqlalchemy import BindParameter, bindparam, select

from askgate.core.audit.rows import gate_row
from askgate.core.audit.search import OPENINGS, Search, unreadable
from askgate.core.engine import feed
from askgate.core.engine.queries import PAGE
from askgate.core.model.callers import Caller
from askgate.core.model.events import Event
from askgate.core.model.report import GateRow, ReportPage
from askgate.core.rules.lifecycle import references
from askgate.core.rules.policy import matches
from askgate.core.store.database import Database, Transaction
from askgate.core.store.records import load_record
from askgate.core.store.tables import asks, events

_MOST_SCANNED = 50_000  # Records for one page, so that a narrow search cannot time out.
_IDS: BindParameter[Sequence[str]] = bindparam("ids", expanding=True)
_TRAILS = select(events).where(events.c.ask_id.in_(_IDS)).order_by(events.c.id)
_DOCUMENTS = select(asks.c.id, asks.c.document).where(asks.c.id.in_(_IDS))
_GATES = (
    select(events.c.id, events.c.ask_id)
    .where(events.c.name.in_(OPENINGS), events.c.data.contains('"digest": '))
    .order_by(events.c.id)
    .limit(PAGE)
)


def rows(read: Callable[[int], ReportPage]) -> Iterator[GateRow]:
    cursor: int | None = 0
    while cursor is not None:
        found = read(cursor)
        yield from found.gates
        cursor = found.cursor


def page(database: Database, caller: Caller, search: Search, after: int) -> ReportPage:
    """Oldest first. The search's dates bound when a gate was asked, and its row is always whole."""
    caller.require("audit", search.route)
    only = search.conditions()
    if caller.routes:
        only.append(events.c.route.in_(caller.routes))
    try:
        with database.read() as tx:
            latest, end = feed.latest(tx), after + _MOST_SCANNED
            query = _GATES.where(events.c.id > after, events.c.id <= end, *only)
            openings = {row.id: row.ask_id for row in tx.run(query)}
            trails = _trails(tx, list(openings.values()))
            # A gate that was held has two openings, and belongs to the page of the first.
            wanted = [t for t in trails if t[0].id in openings and _is_wanted(t, search)]
            gates = _with_references(tx, wanted)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
        raise unreadable(after) from None
    cursor = max(openings) if len(openings) == PAGE else end
    return ReportPage(gates=gates, cursor=cursor if cursor < latest else None)


def _trails(tx: Transaction, ask_ids: list[str]) -> list[list[Event]]:
    found = defaultdict(list)
    for row in tx.run(_TRAILS, ids=ask_ids):
        found[row.ask_id].append(feed.event(row))
    return list(found.values())


def _is_wanted(trail: Sequence[Event], search: Search) -> bool:
    action = trail[0].data.get("action")
    return (
        action is not None
        and search.covers(trail[0])
        and any(map(search.involves, trail))
        and (search.action is None or matches(search.action, action))
    )


def _with_references(tx: Transaction, trails: Sequence[Sequence[Event]]) -> list[GateRow]:
    """The first release kept `url`, `source` and `metadata` only in the ask."""
    older = [trail[0].ask_id for trail in trails if "url" not in trail[0].data]
    stored = tx.run(_DOCUMENTS, ids=older).all() if older else ()
    kept = {row.id: references(load_record(row.document).request) for row in stored}
    return [
        replace(row, **kept[row.id]) if row.id in kept else row for row in map(gate_row, trails)
    ]
