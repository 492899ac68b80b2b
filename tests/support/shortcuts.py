"""Work that would come out the same in every test is done once in each test process.

A test marked `no_shortcuts` does it all itself, as every test does under `--no-shortcuts`.
"""

import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import create_engine

from askgate.bots.slack import socket
from askgate.bots.telegram import bot
from askgate.core.store import schema, sqlite
from tests.support.warm_starts import WarmStarts

SHORTCUTS = pytest.StashKey()
_CREATED = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_%' ORDER BY rowid"
_real_upgrade = schema.upgrade


class CompiledStatements(dict):
    """Shared by engines. SQLAlchemy begins each key with the engine's own dialect object."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


class Shortcuts:
    def __init__(self):
        self.starts, self._schema = WarmStarts(), []
        options = {"compiled_cache": CompiledStatements()}
        self._create_engine = partial(create_engine, execution_options=options)

    @contextmanager
    def taken(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(schema, "upgrade", self._upgrade)
            patch.setattr(sqlite, "create_engine", self._create_engine)
            for listener in (socket, bot):
                patch.setattr(listener, "_LOOK_UP", 0.03)  # Each bot's stop waits for one.
            if sys.platform == "linux":
                patch.setattr(subprocess, "_fork_exec", self.starts.fork_exec)
            yield

    def _upgrade(self, connection):
        """An empty SQLite database gets what the migrations made of the first one."""
        driver = connection.connection.driver_connection
        if connection.dialect.name != "sqlite" or driver.execute(_CREATED).fetchall():
            _real_upgrade(connection)
        elif self._schema:
            for statement in self._schema:
                connection.exec_driver_sql(statement)
        else:
            _real_upgrade(connection)
            rows = [line for line in driver.iterdump() if line.startswith("INSERT")]
            self._schema = [sql for (sql,) in driver.execute(_CREATED)] + rows
