"""PostgreSQL, for several machines."""

import json
import selectors
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Event, Semaphore
from typing import Any

from sqlalchemy import (
    Connection,
    Double,
    Select,
    create_engine,
    literal_column,
    make_url,
    select,
    text,
)

from askgate.core.errors import ConfigError, Unavailable
from askgate.core.store.database import LONGEST_WAIT, Clock, Database, Transaction
from askgate.core.store.prepared import Prepared, execute
from askgate.core.store.signals import EVENTS, OUTBOX, PARKED, Signals

try:
    import psycopg
    from psycopg.conninfo import conninfo_to_dict
except ImportError:
    raise ConfigError("PostgreSQL needs psycopg. Install askgate's `postgres` extra.") from None

_DRIVER = make_url("postgresql+psycopg://")
_NOW = literal_column("extract(epoch FROM clock_timestamp())::float8", Double).label("now")
_CLOCK = Prepared(select(_NOW))
_LOCK = Prepared(text("SELECT pg_advisory_xact_lock(hashtextextended('askgate ' || :name, 0))"))
_NOTIFY = Prepared(text("SELECT pg_notify('askgate', :topics)"))
# The lock is held from before the events get their ids until commit, so ids follow commit order.
_PUBLISH = """
    locked AS MATERIALIZED (
        SELECT pg_advisory_xact_lock(hashtextextended('askgate events', 0)),
               pg_notify('askgate', %(topics)s)
    )
    INSERT INTO askgate_events (name, at, ask_id, run_id, route, data, hash)
    SELECT name, at, ask_id, run_id, route, data, hash
    FROM locked, json_populate_recordset(NULL::askgate_events, %(events)s) WITH ORDINALITY
    ORDER BY ordinality
"""
# A peer that vanishes must not hang us, nor keep its locks for long.
_DEFAULTS = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "application_name": "askgate",
}
_SESSION = "SET idle_in_transaction_session_timeout = '10s'; SET lock_timeout = '30s'"
_TRANSACTION = _SESSION.replace("SET", "SET LOCAL")
_PID = "SELECT pg_backend_pid()"
# The snapshot changes with every commit that wrote.
_LATEST = "SELECT pg_current_snapshot()::text, coalesce(max(id), 0) FROM askgate_events"
_TOUCHED = "SELECT DISTINCT coalesce(ask_id, run_id) FROM askgate_events WHERE id > %s"
_POLL = 0.1
_POOLER_ERRORS = (
    *("pooling mode", "prepared statement", "bouncer", "unsupported startup parameter"),
    *("query_wait_timeout", "max_client_conn", "server_login_retry", "no such database"),
)
_MOST_WRITERS = 10  # They can wait for locks, so the rest of the pool is kept for reads and leases.


@cache
def _with_clock(query: Prepared) -> Prepared:
    # From outside a subquery, the clock is read after any row lock inside it is granted.
    assert isinstance(query.statement, Select)
    return Prepared(select(query.statement.subquery(), _NOW))


class Postgres(Database):
    def __init__(self, url: str, clock: Clock | None) -> None:
        super().__init__(clock)
        try:
            self.parameters: dict[str, Any] = {**_DEFAULTS, **conninfo_to_dict(url)}
        except psycopg.Error:
            raise ConfigError(
                "database: not a PostgreSQL URL. Write postgresql://USER:PASSWORD@HOST/NAME, "
                "with special characters percent-encoded."
            ) from None
        self.engine = create_engine(_DRIVER, creator=self._open, pool_size=8, max_overflow=8)
        self._writers = Semaphore(_MOST_WRITERS)
        self.name = f"{self.parameters.get('dbname', '')} on PostgreSQL"
        self._pooled = False

    def _open(self, *, autocommit: bool = False) -> psycopg.Connection[Any]:
        """Behind a pooler a session may last one transaction, so nothing is left in it."""
        connection = psycopg.connect(**self.parameters, autocommit=True)
        # A pooler makes up the process id that it announces.
        if _pid(connection) != connection.info.backend_pid:
            self._pooled, connection.prepare_threshold = True, None
            self.name = f"{self.parameters.get('dbname', '')} on PostgreSQL, through a pooler"
        else:
            connection.execute(_SESSION)
        connection.autocommit = autocommit
        return connection

    def shares_sessions(self) -> bool:
        """Whether a pooler is seen to move clients between sessions, as in transaction mode."""
        with suppress(psycopg.Error), self._open(autocommit=True) as one:
            if self._pooled:
                with self._open() as other:
                    return (before := _pid(one)) == _pid(other) or before != _pid(one)
        return False

    def _advice(self, cause: str) -> str:
        if any(words in cause for words in _POOLER_ERRORS):
            return (
                "That comes from a pooler such as PgBouncer. Check its settings: askgate needs "
                "pool_mode = transaction or session."
            )
        return super()._advice(cause)

    def _reader(self) -> Connection:
        return self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")

    @contextmanager
    def _writer(self, seconds: float, vital: bool) -> Iterator[Connection]:
        if not (vital or self._writers.acquire(timeout=seconds)):
            raise Unavailable(
                f"The database {self.name} is busy. Try again, or look for what holds its locks."
            )
        try:
            with self.engine.begin() as connection:
                if self._pooled:
                    connection.exec_driver_sql(_TRANSACTION)
                if seconds != LONGEST_WAIT:
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {seconds * 1000:.0f}")
                yield connection
        finally:
            if not vital:
                self._writers.release()

    def _own_clock(self, connection: Connection) -> float:
        return float(_CLOCK.run(connection, {}).scalar())

    def with_clock(self, query: Prepared) -> Prepared | None:
        return None if self._clock else _with_clock(query)

    def lock(self, connection: Connection, name: str) -> None:
        _LOCK.run(connection, {"name": name})

    def _publish(self, tx: Transaction) -> None:
        if tx.events:
            sql, events = f"WITH {_PUBLISH}", json.dumps(tx.events, ensure_ascii=False)
            given = {"topics": " ".join(tx.topics), "events": events}
            if tx.deferred:
                (write, values), tx.deferred = tx.deferred, None
                plan = write.plan(tx.connection.dialect, values)
                sql, given = (
                    f"WITH deferred AS ({plan.sql}), {_PUBLISH}",
                    plan.constants | values | given,
                )
            execute(tx.connection, sql, given)
        elif tx.topics:
            tx.run(_NOTIFY, topics=" ".join(tx.topics))

    def _watch(self, signals: Signals, closed: Event) -> None:
        while not closed.is_set():
            with suppress(psycopg.Error), self._open(autocommit=True) as own:
                (_poll if self._pooled else _listen)(own, signals, closed)
            closed.wait(0.5)


def _pid(connection: psycopg.Connection[Any]) -> object:
    return connection.execute(_PID).fetchall()[0][0]


def _listen(own: psycopg.Connection[Any], signals: Signals, closed: Event) -> None:
    own.execute("LISTEN askgate")
    signals.fire()
    with selectors.DefaultSelector() as socket:
        socket.register(own.fileno(), selectors.EVENT_READ)
        while not closed.is_set():
            for notice in own.notifies(timeout=0):
                signals.fire(notice.payload.split())
            socket.select(1)  # psycopg's own wait wakes ten times a second.


def _poll(own: psycopg.Connection[Any], signals: Signals, closed: Event) -> None:
    """In transaction mode a pooler takes a LISTEN, and then passes on nothing."""
    (seen,) = own.execute(_LATEST).fetchall()
    signals.fire()
    while not closed.wait(_POLL):
        (latest,) = own.execute(_LATEST).fetchall()
        if latest[1] != seen[1]:
            signals.fire([EVENTS, *(row[0] for row in own.execute(_TOUCHED, [seen[1]]))])
        if latest != seen:
            signals.fire([OUTBOX, PARKED])
        seen = latest
