"""SQLite, for any number of processes on one machine.

Versions before 3.51.3 can lose a commit when one connection checkpoints while another writes, so
a file lock is held through every commit and every close, which are when checkpoints run.
"""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine

from askgate.core.errors import Unavailable
from askgate.core.store.database import LONGEST_WAIT, Clock, Database, Transaction
from askgate.core.store.file_lock import FileLock
from askgate.core.store.prepared import Prepared, execute
from askgate.core.store.signals import EVENTS, OUTBOX, PARKED, Signals
from askgate.core.store.tables import events

_INSERT_EVENT = Prepared(events.insert())
_POLL = 0.05
_IDLE_POLL = 0.25
_IDLE_AFTER = 5.0


class SQLite(Database):
    def __init__(self, path: str, clock: Clock | None) -> None:
        super().__init__(clock)
        self.path = Path(path).resolve()
        self.name = str(self.path)
        self._turn = threading.Lock()
        self._file_lock = FileLock(Path(f"{self.path}.lock"))
        self._connection: Connection | None = None
        self._busy_timeout = LONGEST_WAIT
        self.engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            creator=self._connect,
            max_overflow=-1,
            paramstyle="named",
        )
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._failing_closed(), self._exclusive():
                # Closing any descriptor of an open database drops this process's locks on it.
                if not self.path.exists():
                    os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
                with closing(self._connect()) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
        except OSError as error:
            raise Unavailable(
                f"Cannot open the database {self.path}: {error.strerror}. "
                "Set `database` in the config to a place you can write."
            ) from None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=LONGEST_WAIT, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA synchronous=FULL")
        return connection

    @contextmanager
    def _exclusive(self, seconds: float = LONGEST_WAIT) -> Iterator[float]:
        """Threads, processes and SQLite are waited for under one deadline. Gives what is left."""
        deadline = time.monotonic() + seconds
        if not self._turn.acquire(timeout=seconds):
            raise self._locked("earlier writes are still waiting")
        try:
            try:
                self._file_lock.acquire(deadline - time.monotonic())
            except OSError as error:
                raise self._locked(error) from None
            try:
                yield max(0, deadline - time.monotonic())
            finally:
                self._file_lock.release()
        finally:
            self._turn.release()

    def _locked(self, cause: object) -> Unavailable:
        return Unavailable(
            f"Cannot lock {self.path}: {cause}. Look for a suspended askgate process, "
            "a full disk or a folder you cannot write."
        )

    def _reader(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def _writer(self, seconds: float, vital: bool) -> Iterator[Connection]:
        with self._exclusive(seconds) as left:
            connection = self._connection = self._connection or self.engine.connect()
            with connection.begin():
                if (wait := round(left, 1)) != self._busy_timeout:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait * 1000:.0f}")
                    self._busy_timeout = wait
                execute(connection, "BEGIN IMMEDIATE", {})
                yield connection

    def lock(self, connection: Connection, name: str) -> None:
        """Writers already take turns."""

    def _publish(self, tx: Transaction) -> None:
        # Other processes watch the file, and ids rise in commit order as it is.
        for event in tx.events:
            _INSERT_EVENT.run(tx.connection, event)

    def _watch(self, signals: Signals, closed: threading.Event) -> None:
        while not closed.is_set():
            with suppress(sqlite3.Error), closing(self._connect()) as connection:
                _follow(connection, signals, closed)
            closed.wait(1)

    def close(self) -> None:
        with suppress(Unavailable), self._exclusive():
            if self._connection:
                self._connection.close()
                self._connection = None
            super().close()
            self._file_lock.close()


def _follow(connection: sqlite3.Connection, signals: Signals, closed: threading.Event) -> None:
    (cursor,) = connection.execute("SELECT coalesce(max(id), 0) FROM askgate_events").fetchone()
    seen, active = None, time.monotonic()
    signals.fire()
    while not closed.wait(_POLL if time.monotonic() < active + _IDLE_AFTER else _IDLE_POLL):
        if (version := connection.execute("PRAGMA data_version").fetchall()) == seen:
            continue
        seen = version
        rows = connection.execute(
            "SELECT id, coalesce(ask_id, run_id) FROM askgate_events WHERE id > ? ORDER BY id",
            (cursor,),
        ).fetchall()
        if rows:
            cursor, active = rows[-1][0], time.monotonic()
            signals.fire({EVENTS, *(row[1] for row in rows)})
        signals.fire([OUTBOX, PARKED])
