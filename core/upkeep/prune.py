"""Remove what has ended and can no longer matter, in small commits beside live servers.

Invariants: a pruned idempotency key stays spent, a trail stays verifiable or goes whole, and a
platform's delivery is remembered for as long as the platform could hand it in again.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from sqlalchemy import ColumnElement, Table, and_, exists, false, func, or_, select

from askgate.core.audit.verify import (
    PAGE,
    Fault,
    check_journal,
    in_trails,
    journal_page,
    problem_with,
    read_trails,
)
from askgate.core.delivery import webhooks
from askgate.core.engine import journal
from askgate.core.engine.files import drop_unused
from askgate.core.model.config import Config
from askgate.core.store import files
from askgate.core.store.database import Database, Stored, Transaction
from askgate.core.store.records import load_record
from askgate.core.store.tables import (
    asks,
    events,
    inbox,
    listings,
    messages,
    runs,
    tombstones,
    webhook_cursors,
    webhook_sends,
)

# Platforms give up on a delivery after about a day.
REDELIVERY = 7 * 86400.0

_other = messages.alias()
_IS_UNSENT = _other.c.due_at.is_not(None)
_UNUSED = (
    ~exists().where(_other.c.ask_id == asks.c.id, _IS_UNSENT),
    ~exists().where(runs.c.id == asks.c.run_id),
    ~exists().where(runs.c.ask_id == asks.c.id),
)


@dataclass
class Pruned:
    counts: Counter[str] = field(default_factory=Counter)
    faults: dict[str, Fault] = field(default_factory=dict)  # Kept, since they are evidence.


def prune(database: Database, config: Config, age: float, *, audit: bool = False) -> Pruned:
    with database.read() as tx:
        now = tx.now
    job = _Job(database, now, now - age, _awaits_webhook(config))
    job.sweep(runs, job.runs, runs.c.ended_at < job.cutoff)
    before = -1
    while job.done.counts["asks"] > before:  # Each pass frees the gates that its own superseded.
        before = job.done.counts["asks"]
        job.sweep(asks, job.asks, asks.c.ended_at < job.cutoff, *_UNUSED)
    if audit:
        job.sweep(
            tombstones, job.trails, tombstones.c.ended_at < job.cutoff, tombstones.c.head != ""
        )
        job.journal()
    job.leftovers()
    job.done.counts["files"] = drop_unused(database, thoroughly=True)
    return job.done


def _awaits_webhook(config: Config) -> ColumnElement[bool]:
    """True of an event that some target has yet to queue, or has queued and yet to send."""
    sends, cursors, waits = webhook_sends.c, webhook_cursors.c, []
    for target, hook in webhooks.targets(config).items():
        unread = exists().where(cursors.target == target, cursors.position < events.c.id)
        queued = exists().where(
            sends.target == target, sends.event_id == events.c.id, sends.due_at.is_not(None)
        )
        waits += [and_(unread, *webhooks.filters(hook)), queued]
    return or_(false(), *waits)


@dataclass
class _Job:
    database: Database
    now: float
    cutoff: float
    awaits_webhook: ColumnElement[bool]
    done: Pruned = field(default_factory=Pruned)

    def sweep(
        self,
        table: Table,
        remove: Callable[[Transaction, Sequence[Stored]], None],
        *where: ColumnElement[bool],
    ) -> None:
        """Find a page without locks, then lock it and look again, since it may have changed."""
        key = table.primary_key.columns[0]
        everything = query = select(key).where(*where).order_by(key).limit(PAGE)
        while True:
            with self.database.read() as tx:
                found = tx.run(query).scalars().all()
            if not found:
                return
            with self.database.write() as tx:
                locked = select(table).where(key.in_(found), *where)
                remove(tx, tx.run(locked.with_for_update(skip_locked=True)).all())
            query = everything.where(key > found[-1])

    def runs(self, tx: Transaction, rows: Sequence[Stored]) -> None:
        self._bury(tx, "run", runs, self._intact(tx, "run", rows))

    def asks(self, tx: Transaction, rows: Sequence[Stored]) -> None:
        rows = [row for row in self._intact(tx, "ask", rows) if self._is_over(tx, row)]
        self._delete(tx, "messages", messages, messages.c.ask_id.in_([row.id for row in rows]))
        files.release(tx, (row.id for row in rows))
        tx.run(listings.delete().where(listings.c.seq.in_([row.seq for row in rows])))
        self._bury(tx, "ask", asks, rows)

    def trails(self, tx: Transaction, rows: Sequence[Stored]) -> None:
        for kind in ("ask", "run"):
            ids = [row.id for row in self._intact(tx, kind, [r for r in rows if r.kind == kind])]
            gone = select(events.c.id).where(in_trails(kind, ids))
            tx.run(webhook_sends.delete().where(webhook_sends.c.event_id.in_(gone)))
            self._delete(tx, "records", events, in_trails(kind, ids))
            these = tombstones.c.id.in_(ids)
            tx.run(tombstones.delete().where(these, tombstones.c.idempotency_key.is_(None)))
            tx.run(tombstones.update().where(these).values(head=""))

    def journal(self) -> None:
        """Only its oldest records go, so that the rest still form a chain."""
        if fault := check_journal(self.database, Counter()):
            self.done.faults[fault.id] = fault
            return
        while True:
            with self.database.read() as tx:
                base, found = journal.base(tx), journal_page(tx, 0)
                these = select(events.c.id).where(events.c.id.in_([each.id for each in found]))
                free = these.where(events.c.at < self.cutoff, ~self.awaits_webhook)
                ready = set(tx.run(free).scalars())
            if not (ids := list(takewhile(ready.__contains__, (each.id for each in found)))):
                return
            with self.database.write() as tx:
                tx.run(webhook_sends.delete().where(webhook_sends.c.event_id.in_(ids)))
                gone = journal.drop_oldest(tx, ids, base, found[len(ids) - 1].hash)
            self.done.counts["records"] += gone

    def leftovers(self) -> None:
        """Messages that belong to no ask, and the memory of deliveries already handled."""
        with self.database.read() as tx:
            live = asks.c.ended_at.is_(None) | (asks.c.unspent_until > self.now)
            first_ask, first_run = (
                tx.run(select(func.min(table.c.created_at)).where(going)).scalar()
                for table, going in ((asks, live), (runs, runs.c.ended_at.is_(None)))
            )
        # A run posts its questions and its result under the message that announced it.
        self._sweep_away(
            "messages",
            messages,
            messages.c.ask_id.is_(None),
            messages.c.created_at < min(self.cutoff, first_run or self.now),
            messages.c.chat.not_in(select(_other.c.chat).where(_IS_UNSENT)),
        )
        with self.database.write() as tx:
            files.release_from_notes(tx)
        # After an outage, a chat's history is read again from the oldest open card onwards.
        horizon = min(self.cutoff, self.now - REDELIVERY, first_ask or self.now)
        self._sweep_away("deliveries", inbox, inbox.c.at < horizon, inbox.c.parked_at.is_(None))

    def _sweep_away(self, name: str, table: Table, *where: ColumnElement[bool]) -> None:
        key = table.primary_key.columns[0]

        def remove(tx: Transaction, rows: Sequence[Stored]) -> None:
            self._delete(tx, name, table, key.in_([row._mapping[key] for row in rows]))

        self.sweep(table, remove, *where)

    def _is_over(self, tx: Transaction, row: Stored) -> bool:
        ask = load_record(row.document)
        if ask.redeemed_at is not None and ask.redeemed_at >= self.cutoff:
            return False
        if ask.result and ask.result.at >= self.cutoff:
            return False
        if ask.is_unspent and self.now <= row.ended_at + ask.policy.redeem_within:
            return False
        # Without it, a late "yes" that was meant for it would fall to another ask in that DM.
        in_dm = any(card.destination.is_direct for card in ask.cards)
        if self.now < row.ended_at + REDELIVERY and in_dm:
            return False
        # Repeating the successor's request looks this one up.
        successor = select(asks.c.id).where(asks.c.id == ask.superseded_by)
        return not (ask.superseded_by and tx.run(successor).first())

    def _intact(self, tx: Transaction, kind: str, rows: Sequence[Stored]) -> list[Stored]:
        """Those whose trails verify, and hold nothing that a webhook has yet to send."""
        trails, ready = read_trails(tx, kind, rows), []
        theirs = select(events.c.id).where(in_trails(kind, [row.id for row in rows]))
        unsent = set(tx.run(theirs.where(self.awaits_webhook)).scalars())
        for row in rows:
            trail = trails[row.id]
            if problem := problem_with(kind, row, trail):
                self.done.faults[row.id] = Fault(row.id, problem)
            elif unsent.isdisjoint(event.id for event in trail):
                ready.append(row)
        return ready

    def _bury(self, tx: Transaction, kind: str, table: Table, rows: Sequence[Stored]) -> None:
        kept = ("id", "caller", "idempotency_key", "ended_at", "head")
        if graves := [{"kind": kind} | {name: getattr(r, name) for name in kept} for r in rows]:
            tx.connection.execute(tombstones.insert(), graves)
            self._delete(tx, f"{kind}s", table, table.c.id.in_([row.id for row in rows]))

    def _delete(self, tx: Transaction, name: str, table: Table, where: ColumnElement[bool]) -> None:
        self.done.counts[name] += tx.run(table.delete().where(where)).rowcount
