"""Fire expiries, reminders and escalations. A timer is a column of its ask's row."""

from sqlalchemy import bindparam, func, select

from askgate.core.engine.base import Engine
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import asks

_NEXT = Prepared(select(func.min(asks.c.due_at)).where(asks.c.due_at.is_not(None)))
_TAKE = (
    select(asks.c.id)
    .where(asks.c.due_at <= bindparam("now"))
    .order_by(asks.c.due_at)
    .limit(1)
    .with_for_update(skip_locked=True)
)
_LONGEST_SLEEP = 1.0


def fire_next(engine: Engine) -> float:
    """Fire one ask's due timers. Returns how long until it is worth looking again."""
    with engine.database.read() as tx:
        due = tx.run(_NEXT).scalar()
        if due is None or due > tx.now:
            return _LONGEST_SLEEP if due is None else float(min(due - tx.now, _LONGEST_SLEEP))
    with engine.database.write() as tx:
        if (ask_id := tx.run(_TAKE, now=tx.now).scalar()) is None:
            return 0.05
        with engine.turn(tx, ask_id):
            return 0
