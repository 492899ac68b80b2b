"""Named values that all processes share."""

from sqlalchemy import bindparam, select

from askgate.core.store.database import Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import marks

_NAMED = marks.c.name == bindparam("mark")
_READ = Prepared(select(marks.c.value).where(_NAMED))


def read(tx: Transaction, name: str) -> str:
    return tx.run(_READ, mark=name).scalar() or ""


def write(tx: Transaction, name: str, value: str) -> None:
    """Under a lock of the caller's."""
    tx.run(marks.delete().where(_NAMED), mark=name)
    tx.run(marks.insert(), name=name, value=value)
