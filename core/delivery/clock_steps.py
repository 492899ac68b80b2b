"""Bring back what a clock that was fast, or has since been set back, left in the future."""

from sqlalchemy import ColumnElement, Update, bindparam, select

from askgate.core.engine import arrivals
from askgate.core.store.database import Database
from askgate.core.store.prepared import Prepared
from askgate.core.store.signals import OUTBOX
from askgate.core.store.tables import messages

_LEEWAY = 1.0  # Others commit while we look.
_PAGE = 1000

_row = messages.c
_NOW = bindparam("now", type_=_row.due_at.type)


def _repair(time: str, *only: ColumnElement[bool], **also: object) -> tuple[Prepared, Update]:
    ahead = (_row.bot == bindparam("platform"), _row[time] > _NOW + _LEEWAY, *only)
    found = select(_row.seq).where(*ahead).order_by(_row[time])
    page = found.limit(_PAGE).with_for_update(skip_locked=True).correlate(None)
    fix = messages.update().where(_row.seq.in_(page)).values({time: _NOW} | also)
    return Prepared(found.limit(1)), fix


_REPAIRS = (
    _repair("due_at", _row.drawn < _row.wanted),
    # How much of a claim or a backoff has passed is unknown, so it starts again.
    _repair("deferred_at", not_before=_row.not_before - _row.deferred_at + _NOW),
    _repair("heard_since"),
)


def mend(database: Database, bot: str) -> None:
    with database.read() as tx:
        due = [fix for find, fix in _REPAIRS if tx.run(find, platform=bot, now=tx.now).first()]
        parked = arrivals.has_future(tx, tx.now + _LEEWAY)
    if due:
        with database.write() as tx:
            for fix in due:
                tx.run(fix, platform=bot, now=tx.now)
            tx.topics.add(OUTBOX)
    if parked:
        with database.write() as tx:
            arrivals.bring_back(tx)
