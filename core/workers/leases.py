"""Let one process at a time do a job, and another take over when it ends or dies.

The database's clock can be wrong or be stepped, so it never ends a lease by itself. A rival takes
over once it has watched the lease go unrenewed, timed as its holder times it: by seconds elapsed.
"""

import math
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import bindparam, select

from askgate.core.errors import Unavailable
from askgate.core.store import schema
from askgate.core.store.database import Database, Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import leases
from askgate.core.workers.listener_health import ListenerHealth
from askgate.core.workers.threads import Worker

# Short enough that a command, which waits ten seconds to send, outlasts a dead holder.
TERM = 6.0
_RENEW = 2.0
_RETRY = 0.25
_LEAST_WATCH = _RENEW + 1  # Of a lease that looks lapsed at first sight.

_ROW = Prepared(select(leases).where(leases.c.name == bindparam("lease")))
_NAMED = leases.c.name == bindparam("lease")
_CLEAR = Prepared(leases.delete().where(_NAMED))
_RELEASE = leases.delete().where(_NAMED, leases.c.process == bindparam("me"))
_INSERT = Prepared(leases.insert())
_REVISION = Prepared(select(schema.REVISION))


def _elapsed() -> float:
    """Unlike `time.monotonic`, this runs on while the machine sleeps."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


def holder(tx: Transaction, name: str) -> Stored | None:
    """The lease, if its time is one that a live holder would have written, or we saw it renewed."""
    if (row := tx.run(_ROW, lease=name).first()) is None:
        return None
    process, until = tx.database.renewals.get(name, (None, 0))
    seen = process == row.process and _elapsed() < until
    return row if seen or 0 < row.until - tx.now < TERM + 1 else None


def listener(tx: Transaction, bot: str) -> Stored | None:
    """The lease of the process that holds this bot's connection."""
    return holder(tx, f"{bot} listen")


def listening_problem(lease: Stored | None) -> str | None:
    """Why the bot with this `listener` cannot be heard, if it cannot."""
    return lease.problem if lease else "No process is listening."


class Lease:
    def __init__(
        self,
        database: Database,
        name: str,
        changed: Callable[[bool], None] = lambda ours: None,
        health: ListenerHealth | None = None,
        renewing: Callable[[Transaction, bool, float], None] = lambda tx, healthy, age: None,
    ) -> None:
        """Competes from now on. A listener's `health` is published with each renewal.

        `renewing` joins each one, and learns how long ago the one before was, if that was healthy.
        """
        self._database, self._name, self._changed, self._health = database, name, changed, health
        self._me = f"{os.getpid()}-{os.urandom(6).hex()}"
        self._until = 0.0
        self._had = False
        self._renewing, self._healthy_at = renewing, -math.inf
        self._rival: tuple[str, float] | None = None  # Its row, as last seen.
        self._free_at: float | None = None
        self._worker = Worker(f"lease {name}", self._compete, database.signals)

    def is_ours(self) -> bool:
        return _elapsed() < self._until

    def publish(self) -> None:
        """Renew now, so that a changed `health` is seen at once."""
        self._worker.wake()

    def release(self) -> None:
        self._worker.stop()
        self._until = 0
        if self._had:
            self._note()
            with suppress(Unavailable), self._database.write() as tx:
                if tx.run(_RELEASE, lease=self._name, me=self._me).rowcount:
                    self._renewing(tx, False, _elapsed() - self._healthy_at)

    def _compete(self) -> float:
        started = _elapsed()
        try:
            self._until = started + TERM if self._take() else 0
        finally:
            self._note()
        return _RENEW if self._had else _RETRY

    def _note(self) -> None:
        if (ours := self.is_ours()) != self._had:
            self._had = ours
            self._changed(ours)

    def _take(self) -> bool:
        if not self._had:
            with self._database.read() as tx:
                if self._taken(tx):
                    return False
        with self._database.write(vital=True) as tx:
            tx.lock(f"lease {self._name}")
            if self._taken(tx):
                return False
            tx.run(_CLEAR, lease=self._name)
            row: dict[str, object] = {"process": self._me, "until": tx.now + TERM}
            if self._health:
                row["problem"] = self._health.problem
            tx.run(_INSERT, name=self._name, **row)
            healthy = row.get("problem") is None
            self._renewing(tx, healthy, _elapsed() - self._healthy_at)
        self._healthy_at = _elapsed() if healthy else -math.inf
        self._database.renewals[self._name] = self._me, _elapsed() + TERM
        return True

    def _taken(self, tx: Transaction) -> bool:
        # An outdated process must leave the bots to one that can read what is stored.
        schema.refuse_newer(tx.run(_REVISION).scalar())
        row = tx.run(_ROW, lease=self._name).first()
        if row is None or row.process == self._me:
            self._rival, self._free_at = None, 0
            return False
        if self._free_at is None:
            self._free_at = _elapsed() + min(max(row.until - tx.now, _LEAST_WATCH), TERM)
        elif (row.process, row.until) != self._rival:
            self._free_at = _elapsed() + TERM
            self._database.renewals[self._name] = row.process, self._free_at
        self._rival = row.process, row.until
        return _elapsed() < self._free_at
