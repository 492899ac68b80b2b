"""Put a long paste or an album together, where the platform's apps cut it into several messages.

Its first part is parked, and grows. It is applied once a short part ends it, or once nothing more
has come for a while and the platform holds nothing more.
"""

from dataclasses import replace

from sqlalchemy import select

from askgate.core.bot import Inbound
from askgate.core.engine import arrivals
from askgate.core.engine.arrivals import Parked
from askgate.core.inbound.applying import Applier
from askgate.core.inbound.matching import match
from askgate.core.store.database import Transaction
from askgate.core.store.tables import inbox

_QUIET = 3.0
_LONGEST_GAP = 5  # Between two parts, by the platform's clock, since both may have been queued.

# By the spelling of `codec.dump`. Any other parked reply is not worth loading.
_UNFINISHED = (
    select(inbox.c.key)
    .where(inbox.c.parked_at.is_not(None), inbox.c.parked.contains('"runs_on":"'))
    .order_by(inbox.c.parked_at.desc())
)


def begun(tx: Transaction, part: Inbound) -> str | None:
    """The key of the parked paste that this message goes on with."""
    if part.kind != "text" or (part.manner and not part.files):
        return None
    keys = tx.run(_UNFINISHED).scalars().all()
    return next((key for key in keys if _goes_on(arrivals.peek(tx, key), part)), None)


def _goes_on(parked: Parked | None, part: Inbound) -> bool:
    if parked is None or (so_far := parked.inbound).runs_on is None:
        return False
    return (
        (so_far.place, so_far.user) == (part.place, part.user)
        and (so_far.album, bool(so_far.files)) == (part.album, bool(part.files))
        and part.parent in (None, so_far.parent)  # A later part need not be a reply.
        and 0 <= (part.sent_at or 0) - (so_far.sent_at or 0) <= _LONGEST_GAP
    )


def gather(applier: Applier) -> bool:
    """Store a new message if it is part of a paste. An objection in it does not wait."""
    responder = applier.responder
    tx, part = responder.tx, responder.inbound
    parked = arrivals.take(tx, key) if (key := begun(tx, part)) else None
    if parked and _goes_on(parked, part):
        so_far = parked.inbound
        part = replace(part, parent=so_far.parent, ref=so_far.ref, about=so_far.about)
    elif part.runs_on is not None and part.addressed:
        parked = None
    else:
        return False
    found = match(applier.engine, tx, part, responder.sender)
    rows = [*found.rows, *found.others]
    quiet_at = 0 if part.runs_on is None else tx.now + _QUIET
    if parked:
        text = f"{so_far.text}{so_far.runs_on}{part.text}"
        whole = replace(so_far, text=text, runs_on=part.runs_on, sent_at=part.sent_at)
        whole = replace(whole, files=so_far.files + part.files, fetched=None)
        arrivals.repark(tx, replace(parked, inbound=whole, quiet_at=quiet_at))
        arrivals.remember(tx, part.key)
    elif asks := (*(row.ask_id for row in rows), *found.awaited):
        first = Parked(inbound=replace(part, pasted=True), asks=asks, at=tx.now, quiet_at=quiet_at)
        arrivals.park(tx, first, bool(found.awaited))
    else:
        return False
    replace(applier, responder=replace(responder, inbound=part)).hear_part(rows)
    return True
