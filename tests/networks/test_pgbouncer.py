"""PostgreSQL behind a real PgBouncer."""

import os
import shutil
import subprocess
import threading

import psycopg
import pytest

from askgate.core.store.database import open_database
from askgate.setup.doctor import examine
from tests.support.postgres import free_port
from tests.support.world import missing


@pytest.fixture
def database(request, cluster, box):
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        missing("PgBouncer")
    name, port = cluster.new_database().rpartition("/")[2], free_port()
    settings, url = cluster.folder / f"{name}.ini", f"postgresql://postgres@127.0.0.1:{port}/{name}"
    settings.write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={cluster.port} user=postgres\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        f"pool_mode = {getattr(request, 'param', 'transaction')}\n"
    )
    user = "postgres" if os.geteuid() == 0 else None
    with subprocess.Popen([program, "-q", settings], user=user) as pooler:
        try:
            box.until(lambda: answers(url))
            yield url
        finally:
            pooler.kill()


def answers(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True


def test_gates_are_approved_and_nothing_is_left_in_a_session(world, box, database):
    for _ in range(3):
        ask = world.gate()
        box.slack.click("ana", world.card("slack", ask), "Yes")
        box.telegram.click("bo", world.card("telegram", ask), "Yes")
        assert world.ended(ask).approved
    with psycopg.connect(database) as other:
        assert other.execute("SHOW lock_timeout").fetchone() == ("0",)
    with world.client.engine.database.write() as tx:
        assert tx.connection.exec_driver_sql("SHOW lock_timeout").scalar() == "30s"


def test_another_process_is_woken(world, database):
    ask, woken, other = world.ask(route="session"), threading.Event(), open_database(database)
    with other.signals.listening(ask.id, woken.set):
        assert woken.wait(30)  # Everyone is, when watching begins.
        woken.clear()
        world.client.reply(ask.id, {"text": "EU"})
        assert woken.wait(30)
    other.close()


@pytest.mark.parametrize(
    ("database", "status", "words"),
    [("transaction", "ok", "through a pooler"), ("statement", "fail", "PgBouncer")],
    indirect=["database"],
)
def test_doctor_names_it(world, status, words):
    found = next(each for each in examine(world.path) if each.check == "database")
    assert found.status == status and words in found.detail and "disk" not in found.detail


@pytest.mark.parametrize(
    ("database", "refused"), [("transaction", True), ("session", False)], indirect=["database"]
)
def test_pg_dump_is_kept_out_of_shared_sessions(world, refused):
    open_database(world.settings["database"]).close()
    done = world.run("db", "backup", world.folder / "copy")
    assert ("PgBouncer" in done.stderr, done.status != 0) == (refused, refused)
