"""The store, on both databases."""

import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text
from sqlalchemy.exc import IntegrityError
from sqlmodel import SQLModel

from askgate import ConfigError, Unavailable
from askgate.core.engine import feed
from askgate.core.engine.base import Engine
from askgate.core.store import schema, tables
from askgate.core.store.database import open_database
from askgate.core.store.prepared import Prepared
from tests.support.races import race

QUESTION = {"route": "session", "questions": {"text": "Which?", "options": ["EU", "US"]}}


@pytest.mark.both_databases
@pytest.mark.no_shortcuts
def test_racing_starts_migrate_to_exactly_the_declared_tables(database):
    opened = race(4, lambda _: open_database(database))
    with opened[0].read() as tx:
        options = {"version_table": schema.VERSION_TABLE}
        context = MigrationContext.configure(tx.connection, opts=options)
        assert compare_metadata(context, tables.metadata) == []
        assert context.get_current_revision() == schema.REVISIONS[-1]
    for each in opened:
        each.close()


def test_our_tables_stay_out_of_the_host_programs_metadata():
    assert not [name for name in SQLModel.metadata.tables if name.startswith("askgate")]


@pytest.mark.both_databases
def test_a_newer_schema_is_refused_untouched(world, database):
    with world.client.engine.database.write() as tx:
        tx.run(text("UPDATE askgate_version SET version_num = '9999'"))
    with pytest.raises(ConfigError, match="newer askgate"):
        open_database(database)
    with world.client.engine.database.read() as tx:
        assert tx.run(text("SELECT version_num FROM askgate_version")).scalar() == "9999"


def test_sqlite_is_durable_and_private(world):
    with world.client.engine.database.write() as tx:
        assert tx.run(text("PRAGMA journal_mode")).scalar() == "wal"
        assert tx.run(text("PRAGMA synchronous")).scalar() == 2
    world.start(**QUESTION)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in world.folder.glob("askgate.db*")}
    assert modes == {0o600}


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    path = tmp_path / "notes.db"
    path.write_text("my notes " * 100)
    with pytest.raises(Unavailable, match=r"notes\.db.*not a database"):
        open_database(f"sqlite:///{path}")
    assert path.read_text() == "my notes " * 100


def test_a_full_disk_is_an_error_and_never_an_acknowledgement(world):
    ask = world.start(route="session", questions={"text": "Why?", "allow_free_text": True})
    with world.client.engine.database.write() as tx:
        tx.run(text("PRAGMA max_page_count = 1"))
    with pytest.raises(Unavailable, match="disk is full"):
        world.client.reply(ask.id, {"text": "because " * 1200})
    assert world.get(ask).status == "open"
    assert world.open().reply(ask.id, {"text": "because"}).answer == "because"
    assert sqlite3.connect(world.folder / "askgate.db").execute(
        "PRAGMA integrity_check"
    ).fetchone() == ("ok",)


@pytest.mark.both_databases
def test_text_comes_back_as_it_was_sent(world):
    odd = "nul \x00, emoji 👩‍💻, quote ' and \\u0000"
    metadata = {"n": 2**70, "deep": [{"a": None}], "f": 1.5, "": ""}
    ask = world.start(route="session", metadata=metadata, gate={"title": odd})
    assert (world.get(ask).gate.action, world.get(ask).metadata) == (odd, metadata)


def waits_for_a_lock(database):
    with database.read() as tx:
        return tx.run(text("SELECT count(*) FROM pg_locks WHERE NOT granted")).scalar()


def test_the_servers_clock_is_read_after_the_asks_lock(world, cluster):
    url = cluster.new_database()
    world.configure(database=url)
    ask = world.start(**QUESTION)
    with closing(open_database(url)) as database, ThreadPoolExecutor() as pool:
        engine = Engine(database, world.client.engine.config)

        def time_of_turn():
            with database.write() as tx, engine.turn(tx, ask.id) as turn:
                return turn.now

        with database.write() as first, engine.turn(first, ask.id):
            second = pool.submit(time_of_turn)
            world.until(lambda: waits_for_a_lock(database))
            still_locked = database.read_clock(first.connection)
        assert second.result(30) >= still_locked


def test_an_event_gets_its_id_only_after_the_writer_before_it_commits(world, cluster):
    world.configure(database=cluster.new_database())
    database = world.client.engine.database
    with ThreadPoolExecutor() as pool:
        with database.write() as first:
            first.lock("events")
            second = pool.submit(world.start, **QUESTION)
            world.until(lambda: waits_for_a_lock(database))
            taken = first.run(text("SELECT nextval('askgate_events_id_seq')")).scalar()
        second.result(30)
    with database.read() as tx:
        stored = feed.read(tx, 0).events
    assert [event.name for event in stored] == ["ask.opened", "ask.delivered"]
    assert stored[0].id > taken


@pytest.mark.both_databases
def test_a_prepared_statement_fails_as_any_other_and_undoes_its_transaction(database):
    opened = open_database(database)
    insert, names = Prepared(tables.marks.insert()), Prepared(select(tables.marks.c.name))
    with pytest.raises(IntegrityError), opened.write() as tx:
        tx.run(insert, name="twice", value="1")
        tx.run(insert, name="twice", value="2")
    with pytest.raises(Unavailable, match="nowhere"), opened.read() as tx:
        tx.run(Prepared(text("SELECT 1 FROM nowhere")))
    with pytest.raises(Unavailable, match="forgotten"), opened.read() as tx:
        tx.run(Prepared(text("SELECT :forgotten")))
    with opened.read() as tx:
        assert "twice" not in [row.name for row in tx.run(names)]
    opened.close()


def test_a_transaction_that_waits_for_the_time_holds_up_no_other(database):
    """On PostgreSQL the time takes a round trip, which may hang."""
    asked, answer = threading.Event(), threading.Event()

    def clock():
        if not asked.is_set():
            asked.set()
            assert answer.wait(10)
        return 7.0

    def now():
        with opened.read() as tx:
            return tx.now

    with closing(open_database(database, clock)) as opened, ThreadPoolExecutor(1) as pool:
        first = pool.submit(now)
        asked.wait(10)
        assert now() == 7
        answer.set()
        assert first.result() == 7
