"""Transactions. One command is one write transaction, and its events commit with it."""

import json
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from threading import Event
from typing import Any, overload

from sqlalchemy import Connection, CursorResult, Engine, Executable, Select
from sqlalchemy.exc import DBAPIError, IntegrityError, TimeoutError

from askgate.core.errors import Unavailable, describe
from askgate.core.model.events import chain_hash
from askgate.core.secrets import redact
from askgate.core.store import schema
from askgate.core.store.prepared import Prepared, Rows
from askgate.core.store.prepared import Stored as Stored
from askgate.core.store.signals import EVENTS, Signals

Clock = Callable[[], float]
Query = Select[*tuple[Any, ...]]

_MIGRATION_TRIES = 10
LONGEST_WAIT = 30.0
_WHILE_JAMMED = 0.05
# How long a write waits for others. A server shortens it for requests that are mostly reads.
patience = ContextVar("patience", default=LONGEST_WAIT)


class Transaction:
    def __init__(self, database: "Database", connection: Connection) -> None:
        self.database, self.connection = database, connection
        self.events: list[dict[str, Any]] = []
        self.topics: set[str] = set()  # Woken after the commit.
        self.deferred: tuple[Prepared, dict[str, Any]] | None = None
        self._now: float | None = None

    @overload
    def run(self, statement: Prepared, /, **values: Any) -> Rows: ...

    @overload
    def run(self, statement: Executable, /, **values: Any) -> CursorResult[*tuple[Any, ...]]: ...

    def run(self, statement: Prepared | Executable, /, **values: Any) -> Any:
        self.flush()
        if isinstance(statement, Prepared):
            return statement.run(self.connection, values)
        return self.connection.execute(statement, values)

    def defer(self, statement: Prepared, /, **values: Any) -> None:
        """Write before the next statement, or else with the events, which saves a round trip.

        Only for a row that is new or already locked, so that it waits for nobody.
        """
        self.flush()
        self.deferred = statement, values

    def flush(self) -> None:
        if self.deferred:
            (statement, values), self.deferred = self.deferred, None
            statement.run(self.connection, values)

    def row_and_time(self, query: Prepared, /, **values: Any) -> Stored | None:
        """A query's row. Where `now` would cost a round trip, it is read in this one."""
        timed = self.database.with_clock(query) if self._now is None else None
        row = self.run(query if timed is None else timed, **values).first()
        if row is not None and timed is not None:
            self._now = row.now
        return row

    @property
    def now(self) -> float:
        """The database's clock, read on first use: after the row lock, so deadlines are exact."""
        # Not a `cached_property`: in Python 3.11 all transactions would queue for its one lock.
        if self._now is None:
            self._now = self.database.read_clock(self.connection)
        return self._now

    def lock(self, name: str) -> None:
        """Exclude others who lock this name until commit, for rows that may not exist yet."""
        self.database.lock(self.connection, name)

    def emit(
        self,
        head: str,
        name: str,
        data: dict[str, Any],
        *,
        route: str,
        ask_id: str | None = None,
        run_id: str | None = None,
    ) -> str:
        """Add an event to the chain that ends in `head`, and return the new head."""
        event: dict[str, Any] = {
            "name": name,
            "at": self.now,
            "ask_id": ask_id,
            "run_id": run_id,
            "route": route,
            "data": json.dumps(data),
        }
        event["hash"] = head = chain_hash(head, **event)
        self.events.append(event)
        self.topics |= {EVENTS, ask_id or run_id or EVENTS}
        return head


class Database(ABC):
    engine: Engine
    name: str

    def __init__(self, clock: Clock | None) -> None:
        self._clock, self._jammed = clock, False
        self.signals = Signals(self._watch)
        self._spare: list[Connection] = []  # Taking one from the pool costs more than most reads.
        # For each lease that this process saw renewed: whose it is, and until when that vouches.
        self.renewals: dict[str, tuple[str, float]] = {}

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._failing_closed():
            try:
                connection = self._spare.pop()
            except IndexError:
                connection = self._reader()
            try:
                yield Transaction(self, connection)
            except BaseException:
                connection.close()
                raise
            if self._spare or connection.invalidated:
                connection.close()
            else:
                self._spare.append(connection)

    @contextmanager
    def write(self, *, vital: bool = False) -> Iterator[Transaction]:
        """A `vital` one, such as a lease's renewal, does not queue for a connection with others."""
        with (
            self._waiting() as seconds,
            self._failing_closed(),
            self._writer(seconds, vital) as connection,
        ):
            tx = Transaction(self, connection)
            yield tx
            self._publish(tx)
            tx.flush()
        self.signals.fire(tx.topics)

    def migrate(self) -> None:
        with self.read() as tx:
            if schema.is_current(tx.connection):
                return
        for tries_left in reversed(range(_MIGRATION_TRIES)):
            try:
                with self.write() as tx:
                    tx.lock("schema")
                    if not schema.is_current(tx.connection):
                        schema.upgrade(tx.connection)
                return
            except Unavailable as error:
                # It locks whole tables, and an older process may take them in another order.
                if not tries_left or "deadlock" not in str(error):
                    raise

    def read_clock(self, connection: Connection) -> float:
        return self._clock() if self._clock else self._own_clock(connection)

    def with_clock(self, query: Prepared) -> Prepared | None:
        """The query with a `now` column, if the clock is the database server's."""
        return None

    def close(self) -> None:
        self.signals.close()
        self.disconnect()

    def disconnect(self) -> None:
        """Close the connections that nothing is using."""
        self._drop_spare()
        self.engine.dispose()

    def _drop_spare(self) -> None:
        with suppress(IndexError, DBAPIError):
            while True:
                self._spare.pop().close()

    @contextmanager
    def _waiting(self) -> Iterator[float]:
        """Once an impatient write has failed, the next hardly wait, so they cannot pile up."""
        if (seconds := patience.get()) == LONGEST_WAIT:
            yield seconds
            return
        try:
            yield _WHILE_JAMMED if self._jammed else seconds
        except Unavailable:
            self._jammed = True
            raise
        self._jammed = False

    @contextmanager
    def _failing_closed(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (DBAPIError, TimeoutError, sqlite3.Error) as error:
            self._drop_spare()
            cause = " ".join(describe(getattr(error, "orig", error)).split())
            raise Unavailable(
                f"The database {self.name} failed: {redact(cause)}. {self._advice(cause)}"
            ) from None

    def _advice(self, cause: str) -> str:
        return "Check that it is reachable and writable and that its disk has room."

    def _own_clock(self, connection: Connection) -> float:
        return time.time()

    @abstractmethod
    def lock(self, connection: Connection, name: str) -> None: ...

    @abstractmethod
    def _reader(self) -> Connection: ...

    @abstractmethod
    def _writer(self, seconds: float, vital: bool) -> AbstractContextManager[Connection]:
        """A connection in a transaction, within `seconds`. It commits unless the block raises."""

    @abstractmethod
    def _publish(self, tx: Transaction) -> None:
        """Write the events, with ids in commit order, and tell other processes of the topics."""

    @abstractmethod
    def _watch(self, signals: Signals, closed: Event) -> None: ...


def open_database(url: str, clock: Clock | None = None) -> Database:
    database: Database
    if url.startswith("sqlite:"):
        from askgate.core.store.sqlite import SQLite

        database = SQLite(url.removeprefix("sqlite:///"), clock)
    else:
        from askgate.core.store.postgres import Postgres

        database = Postgres(url, clock)
    try:
        database.migrate()
    except BaseException:
        database.close()
        raise
    return database
