"""Which platform deliveries have been seen, and the replies among them that are parked.

A reply is parked while the message it may answer is posted but not yet recorded. Later replies to
the same ask park behind it, unless they would stop a gate.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.bot import Inbound
from askgate.core.model.records import Record
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.signals import PARKED
from askgate.core.store.tables import inbox, messages
from askgate.core.store.tables import parked as links

# How long a reply keeps its place in line. Crashes, backoffs and a wrong clock can delay a card by
# minutes, so the short limit is only for one that its platform has failed this many times.
LONGEST_PARK, SHORT_PARK, STUCK_AFTER = 600.0, 60.0, 7

_SEEN = Prepared(select(inbox.c.parked_at).where(inbox.c.key == bindparam("delivery")))
_INSERT = Prepared(inbox.insert())
_UPDATE = inbox.update().where(inbox.c.key == bindparam("delivery"))
_PARKED = select(inbox.c.parked).where(inbox.c.key == bindparam("delivery"))
_LINK = links.insert()
_UNLINK = links.delete().where(links.c.key == bindparam("delivery"))
_QUEUE = Prepared(select(links).order_by(links.c.at, links.c.key))
_BETWEEN = Prepared(
    select(links.c.key)
    .where(links.c.ask_id == bindparam("ask"))
    .where(links.c.at > bindparam("after"), links.c.at < bindparam("before"))
    .limit(1)
)
_AFTER = Prepared(select(links.c.key).where(links.c.at > bindparam("after")).limit(1))
_ASKS = bindparam("asks", expanding=True, type_=links.c.ask_id.type)
_HOLDING = select(links.c.key).where(links.c.ask_id.in_(_ASKS))
_HELD_WITH = select(links.c.ask_id).where(links.c.key.in_(_HOLDING))
_STUCK = select(messages.c.seq).where(
    messages.c.ask_id.in_(_ASKS),
    messages.c.unsure_since.is_not(None),
    messages.c.message_id.is_(None),
    messages.c.attempts >= STUCK_AFTER,
)
_NEVER = 1e18


@dataclass(frozen=True, kw_only=True)
class Parked:
    """A stored format."""

    inbound: Inbound
    asks: tuple[str, ...]  # Those that it may belong to.
    at: float
    quiet_at: float = 0  # When the rest of a paste has had its time to come.
    awaits_files: bool = False  # They are to be fetched for its first ask.


def is_new(tx: Transaction, key: str) -> bool:
    tx.lock(key)
    return tx.run(_SEEN, delivery=key).first() is None


def take(tx: Transaction, key: str) -> Parked | None:
    """Lock a reply that was parked. None if another process has applied it since."""
    tx.lock(key)
    return peek(tx, key)


def peek(tx: Transaction, key: str) -> Parked | None:
    document = tx.run(_PARKED, delivery=key).scalar()
    return codec.load(Parked, document) if document else None


def remember(tx: Transaction, key: str) -> None:
    tx.run(_INSERT, key=key, at=tx.now)


def park(tx: Transaction, parked: Parked, awaits_card: bool) -> None:
    key = parked.inbound.key
    tx.run(_INSERT, key=key, at=parked.at, parked_at=parked.at, parked=codec.dump(parked))
    _link(tx, parked, awaits_card)
    tx.topics.add(PARKED)


def relink(tx: Transaction, parked: Parked, awaits_card: bool) -> None:
    """Free the asks that it has turned out not to be for."""
    tx.run(_UNLINK, delivery=parked.inbound.key)
    _link(tx, parked, awaits_card)
    repark(tx, parked)


def _link(tx: Transaction, parked: Parked, awaits_card: bool) -> None:
    row = {"bot": parked.inbound.bot, "at": parked.at, "awaits_card": awaits_card}
    for ask_id in set(parked.asks):
        tx.run(_LINK, key=parked.inbound.key, ask_id=ask_id, **row)


def repark(tx: Transaction, parked: Parked) -> None:
    tx.run(_UPDATE, delivery=parked.inbound.key, parked=codec.dump(parked))
    tx.topics.add(PARKED)


def unpark(tx: Transaction, key: str) -> None:
    tx.run(_UPDATE, delivery=key, parked=None, parked_at=None)
    tx.run(_UNLINK, delivery=key)
    tx.topics.add(PARKED)


def has_future(tx: Transaction, now: float) -> bool:
    return tx.run(_AFTER, after=now).first() is not None


def bring_back(tx: Transaction) -> None:
    """Date replies that a fast clock parked before any that came since, keeping their order."""
    ahead = list(dict.fromkeys(row.key for row in queue(tx) if row.at > tx.now))
    for place, key in enumerate(ahead):
        if parked := take(tx, key):
            at = tx.now - SHORT_PARK / 2 + place / 1000
            tx.run(_UPDATE, delivery=key, parked_at=at, parked=codec.dump(replace(parked, at=at)))
            tx.run(links.update().where(links.c.key == key), at=at)
    tx.topics.add(PARKED)


def queue(tx: Transaction) -> Sequence[Stored]:
    """A row for each parked reply and each of its asks, oldest first. Nearly always empty."""
    return tx.run(_QUEUE).all()


def has_parked(tx: Transaction, ask_id: str, after: float = 0, before: float = _NEVER) -> bool:
    return tx.run(_BETWEEN, ask=ask_id, after=after, before=before).first() is not None


def patience(tx: Transaction, ask_ids: Sequence[str]) -> float:
    """Short if a stuck message is of these asks, or is what a reply that holds them waits for."""
    involved = {*ask_ids, *tx.run(_HELD_WITH, asks=list(ask_ids)).scalars()}
    return SHORT_PARK if tx.run(_STUCK, asks=list(involved)).first() else LONGEST_PARK


def came_in_time(tx: Transaction, ask: Record) -> bool:
    """Whether a reply that beat the ask's deadline is parked, and may still be applied."""
    return has_parked(tx, ask.id, tx.now - 2 * patience(tx, [ask.id]), ask.expires_at or 0)
