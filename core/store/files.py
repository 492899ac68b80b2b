"""Files, kept apart from the asks that use them.

Invariant: a file stays while it has a use. Whoever adds a use or removes a file locks that file.
"""

from collections.abc import Iterable

from sqlalchemy import bindparam, exists, func, select

from askgate.core import codec
from askgate.core.model.notes import NOTE
from askgate.core.model.records import Kept
from askgate.core.store.database import Transaction
from askgate.core.store.tables import file_uses, files, messages

UNUSED = ""  # In place of an ask: the hold that keeps an upload until an ask takes it.
HOLD = 86400.0

_THIS = files.c.id == bindparam("file")
_ABOUT = select(files.c.owner, files.c.document).where(_THIS)
_DATA = select(files.c.data).where(_THIS)
_ITS_USES = file_uses.c.file_id == bindparam("file")
_BY_A_NOTE = file_uses.c.ask_id.startswith(NOTE, autoescape=True)
_ASKS = select(file_uses.c.ask_id).where(_ITS_USES, file_uses.c.ask_id != UNUSED, ~_BY_A_NOTE)
_RELEASE = file_uses.delete().where(
    _ITS_USES, file_uses.c.ask_id.in_(bindparam("asks", expanding=True))
)
_IS_HOLD = file_uses.c.ask_id == UNUSED
_IS_STALE = _IS_HOLD & (file_uses.c.at < bindparam("before"))
_HELD = (
    select(func.count())
    .select_from(file_uses.join(files, files.c.id == file_uses.c.file_id))
    .where(_IS_HOLD, files.c.owner == bindparam("owner"), files.c.id != bindparam("file"))
)
_STALE = select(file_uses.c.file_id).where(_IS_STALE)
_HAS_NO_USE = ~exists().where(file_uses.c.file_id == files.c.id)


def save(tx: Transaction, owner: str, file: Kept, data: bytes, ask_id: str = UNUSED) -> None:
    """Saving the same file again only adds the use."""
    tx.lock(file.id)
    if not about(tx, file.id):
        tx.run(files.insert(), id=file.id, owner=owner, document=codec.dump(file), data=data)
    use(tx, file.id, ask_id)


def use(tx: Transaction, file_id: str, ask_id: str) -> None:
    tx.run(_RELEASE, file=file_id, asks=[UNUSED, ask_id])
    tx.run(file_uses.insert(), file_id=file_id, ask_id=ask_id, at=tx.now)


def about(tx: Transaction, file_id: str) -> tuple[str, Kept] | None:
    """Its owner and its description, without its bytes."""
    row = tx.run(_ABOUT, file=file_id).first() if file_id.isprintable() else None
    return (row.owner, codec.load(Kept, row.document)) if row else None


def data(tx: Transaction, file_id: str) -> bytes | None:
    return tx.run(_DATA, file=file_id).scalar()


def asks_with(tx: Transaction, file_id: str) -> list[str]:
    """Newest first."""
    return list(tx.run(_ASKS.order_by(file_uses.c.at.desc()), file=file_id).scalars())


def others_held(tx: Transaction, owner: str, file_id: str) -> int:
    return tx.run(_HELD, owner=owner, file=file_id).scalar() or 0


def stale(tx: Transaction) -> list[str]:
    """Uploads that no ask took in time."""
    return list(tx.run(_STALE, before=tx.now - HOLD).scalars())


def orphans(tx: Transaction) -> list[str]:
    return list(tx.run(select(files.c.id).where(_HAS_NO_USE)).scalars())


def release(tx: Transaction, ask_ids: Iterable[str]) -> None:
    tx.run(file_uses.delete().where(file_uses.c.ask_id.in_(list(ask_ids))))


def release_from_notes(tx: Transaction) -> None:
    """A note's uses end with its last message."""
    kept = exists().where(messages.c.note_id == file_uses.c.ask_id)
    tx.run(file_uses.delete().where(_BY_A_NOTE, ~kept))


def drop_if_unused(tx: Transaction, file_id: str) -> int:
    tx.lock(file_id)
    tx.run(file_uses.delete().where(_ITS_USES, _IS_STALE), file=file_id, before=tx.now - HOLD)
    return tx.run(files.delete().where(_THIS, _HAS_NO_USE), file=file_id).rowcount
