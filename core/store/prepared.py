"""The statements that run for every ask, or every second: compiled once and handed to the driver.

SQLAlchemy's own execution costs several times what the database takes for one of these. They get
no type conversion, so SQLite's booleans come back as 0 and 1, and no `expanding` parameters.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect, Row, result_tuple
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler

Stored = Row[*tuple[Any, ...]]


class Rows:
    """The part of SQLAlchemy's result that is needed."""

    def __init__(self, rows: list[Stored], rowcount: int, lastrowid: int | None) -> None:
        self._rows, self.rowcount, self._lastrowid = rows, rowcount, lastrowid

    def __iter__(self) -> Iterator[Stored]:
        return iter(self._rows)

    def all(self) -> list[Stored]:
        return self._rows

    def first(self) -> Stored | None:
        return self._rows[0] if self._rows else None

    def scalar(self) -> Any:
        return self._rows[0][0] if self._rows else None

    @property
    def serial(self) -> int:
        """The key that an insert gave its row."""
        return int(self.scalar() or self._lastrowid or 0)


class _Plan(NamedTuple):
    sql: str
    constants: dict[str, Any]


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self.statement = statement
        self._plans: dict[tuple[str, ...], _Plan] = {}
        self._row: Callable[[Any], Stored] | None = None

    def plan(self, dialect: Dialect, values: dict[str, Any]) -> _Plan:
        """An insert or an update sets the columns that `values` names."""
        if (plan := self._plans.get(key := (dialect.name, *values))) is None:
            compiled = self.statement.compile(dialect=dialect, column_keys=list(values))
            assert isinstance(compiled, SQLCompiler) and not compiled.post_compile_params
            given = {name: b.value for b, name in compiled.bind_names.items() if not b.required}
            plan = self._plans[key] = _Plan(compiled.string, given)
        return plan

    def run(self, connection: Connection, values: dict[str, Any]) -> Rows:
        sql, constants = self.plan(connection.dialect, values)
        cursor, rows = execute(connection, sql, constants | values)
        if rows and self._row is None:
            self._row = result_tuple([column[0] for column in cursor.description])
        shaped = list(map(self._row, rows)) if self._row else []
        return Rows(shaped, cursor.rowcount, getattr(cursor, "lastrowid", None))


def execute(connection: Connection, sql: str, values: dict[str, Any]) -> tuple[Any, list[Any]]:
    """The driver's cursor, and the rows. It fails as SQLAlchemy would."""
    driver: Any = connection.connection.dbapi_connection
    try:
        cursor = driver.execute(sql, values)
        return cursor, cursor.fetchall() if getattr(cursor, "rownumber", 0) is not None else []
    except driver.Error as error:
        # If the server has gone, this lets SQLAlchemy see so, and drop its other connections too.
        with suppress(DBAPIError):
            connection.exec_driver_sql("SELECT 1")
        raise DBAPIError.instance(sql, None, error, driver.Error) from error
