"""The trail of changes to keys, routes and the config, which belong to no ask or run."""

from typing import Any

from sqlalchemy import and_

from askgate.core.store import marks
from askgate.core.store.database import Transaction
from askgate.core.store.tables import events

_HEAD = "journal head"
_BASE = "journal base"

IN_JOURNAL = and_(
    events.c.ask_id.is_(None),
    events.c.run_id.is_(None),
    ~events.c.name.startswith("ask."),
    ~events.c.name.startswith("run."),
)


def head(tx: Transaction) -> str:
    return marks.read(tx, _HEAD)


def base(tx: Transaction) -> str:
    """The hash that its oldest record follows on from."""
    return marks.read(tx, _BASE)


def record(tx: Transaction, name: str, data: dict[str, Any], route: str = "") -> None:
    """Its events form one hash chain."""
    tx.lock(_HEAD)
    marks.write(tx, _HEAD, tx.emit(head(tx), name, data, route=route))


def drop_oldest(tx: Transaction, ids: list[int], old_base: str, new_base: str) -> int:
    """Remove the records from one hash to the other, unless another process just did."""
    tx.lock(_BASE)
    if base(tx) != old_base:
        return 0
    marks.write(tx, _BASE, new_base)
    return tx.run(events.delete().where(events.c.id.in_(ids))).rowcount
