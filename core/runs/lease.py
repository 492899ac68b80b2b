"""The fenced lease under which one process carries a run on.

Each new lease, pause and ending raises the row's fence, and a write needs the fence it was given.
So a process that stalled, or whose run was cancelled, can neither store a step nor start a tool.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import bindparam, select

from askgate.core.errors import Unavailable
from askgate.core.runs import rows
from askgate.core.runs.records import RunRecord
from askgate.core.runs.values import RunStatus
from askgate.core.store.database import Database, Transaction
from askgate.core.store.tables import runs
from askgate.core.workers.threads import Worker

TERM = 10.0
_RENEW = 2.0
_WATCH = _RENEW + 1
_PATIENCE = 60.0  # A finished step is worth waiting for the database to come back.

_NOW = bindparam("now", type_=runs.c.leased_until.type)
# No live holder's lease ends later than a term from now, unless the clock was set back.
_TOO_LONG = runs.c.leased_until > _NOW + TERM + 1
_DUE = (
    select(runs.c.id)
    .where(runs.c.due_at.is_not(None), (runs.c.leased_until <= _NOW) | _TOO_LONG)
    .order_by(runs.c.due_at)
)
_DOUBTED = select(runs.c.leased_until).where(runs.c.id == bindparam("run"), _TOO_LONG)
_IF_FENCE = runs.update().where(runs.c.id == bindparam("run"), runs.c.fence == bindparam("mine"))


class Interrupted(Exception):
    """This process must leave the run as it was last stored."""


def due_runs(database: Database) -> list[str]:
    """The runs that can go on and that nobody holds, longest waiting first."""
    with database.read() as tx:
        return list(tx.run(_DUE, now=tx.now).scalars())


class RunLease:
    def __init__(self, database: Database, run: RunRecord, fence: int) -> None:
        self._database, self.run, self._fence = database, run, fence
        self.lost = False

    def save(self, first: Callable[[Transaction], None] = lambda tx: None) -> None:
        """Checkpoint, together with whatever `first` writes, or raise `Interrupted`."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                with self._database.write() as tx:
                    first(tx)
                    before = rows.row(tx, self.run.id, lock=True)
                    if before.fence != self._fence:
                        raise Interrupted
                    return rows.save(tx, self.run, before)
            except Unavailable:
                if time.monotonic() > deadline:
                    raise
                time.sleep(1)

    def renew(self) -> float:
        with self._database.write(vital=True) as tx:
            kept = tx.run(_IF_FENCE, run=self.run.id, mine=self._fence, leased_until=tx.now + TERM)
            self.lost = not kept.rowcount
        return _RENEW

    def release(self) -> None:
        with suppress(Unavailable), self._database.write() as tx:
            tx.run(_IF_FENCE, run=self.run.id, mine=self._fence, leased_until=0)


@contextmanager
def leased(database: Database, run_id: str) -> Iterator[RunLease | None]:
    """None if the run cannot go on, or another process has it."""
    lease = None
    with database.read() as tx:
        doubted = tx.run(_DOUBTED, run=run_id, now=tx.now).scalar()
    if doubted:  # If its holder is alive, the lease is renewed while this waits.
        time.sleep(_WATCH)
    with database.write() as tx:
        row = rows.row(tx, run_id, lock=True)
        is_free = row.leased_until <= tx.now or row.leased_until == doubted
        if row.status == RunStatus.RUNNING and is_free:
            lease = RunLease(database, rows.record(row), row.fence + 1)
            taken = {"fence": row.fence + 1, "leased_until": tx.now + TERM}
            tx.run(_IF_FENCE, run=run_id, mine=row.fence, **taken)
    if lease is None:
        yield None
        return
    heartbeat = Worker(f"lease on {run_id}", lease.renew, database.signals, run_id)
    try:
        yield lease
    finally:
        heartbeat.stop()
        lease.release()
