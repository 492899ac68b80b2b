"""When a DM last got a message of ours whose id is unknown. A plain yes may be meant for that."""

from askgate.core.model.destinations import Destination
from askgate.core.store import marks
from askgate.core.store.database import Stored, Transaction

_MARK = "pending "


def note(tx: Transaction, dm: Destination) -> None:
    tx.lock(_MARK + dm)
    marks.write(tx, _MARK + dm, str(tx.now))


def last(tx: Transaction, dm: Destination) -> float:
    return float(marks.read(tx, _MARK + dm) or 0)


def give_up(tx: Transaction, row: Stored) -> None:
    """It will not be tried again, but an earlier try may have arrived."""
    in_doubt = row.unsure_since is not None and row.message_id is None
    place = Destination.of(row.bot, row.chat)
    if in_doubt and (row.role == "card" or row.note_id) and place.is_direct:
        note(tx, place)
