"""The clock that askgate goes by, which can be set wrong. The ledger keeps the true one.

On SQLite it is each process's own, and on PostgreSQL the server's.
"""

import mmap
import struct
import time
from unittest.mock import patch

from sqlalchemy import text

from askgate.core.store.database import Database

_SHADOW = """
    CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz LANGUAGE sql
    AS 'SELECT pg_catalog.clock_timestamp() + make_interval(secs => {})'
"""


def _shared(folder):
    with (folder / "clock").open("a+b") as file:
        file.truncate(8)
        return mmap.mmap(file.fileno(), 8)


def follow(folder):
    """For the rest of this process."""
    shared = _shared(folder)

    def now(database, connection):
        return time.time() + struct.unpack("d", shared)[0]

    patch.object(Database, "_own_clock", now).start()


def let_postgres_be_stepped(url):
    """Later sessions look for `clock_timestamp` among the user's functions first."""
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        name = connection.info.dbname
        connection.execute(f"ALTER DATABASE {name} SET search_path = public, pg_catalog")
        connection.execute(_SHADOW.format(0))


class Clock:
    def __init__(self, folder):
        self._shared, self.offset = _shared(folder), 0.0
        self._steps = []  # When each began and was done, and the offsets on either side.

    def now(self):
        return time.time() + self.offset

    def set_off(self, database, seconds):
        self._steps.append(step := [time.time(), float("inf"), self.offset, seconds])
        if database.engine.dialect.name == "postgresql":
            with database.write() as tx:
                tx.run(text(_SHADOW.format(seconds)))
        self._shared[:], self.offset = struct.pack("d", seconds), seconds
        step[1] = time.time()

    def offsets(self, since):
        """Every one that was in force at some time from then until now."""
        steps = (step for step in self._steps if step[1] >= since)
        return {self.offset, *(offset for step in steps for offset in step[2:])}
