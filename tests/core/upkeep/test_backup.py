import os
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest

from askgate import ConfigError, Conflict, InvalidInput, Unavailable
from tests.support import postgres
from tests.support.files import BINARY, gate_with, upload
from tests.support.upkeep import approved, askgate, faults, redeemed, sql


@pytest.mark.both_databases
def test_a_backup_taken_during_writes_restores(world, database, request, monkeypatch):
    spent, unspent, waiting = redeemed(world), approved(world), world.gate(route="slack-gate")
    attached = gate_with(world.client, upload(world.client, plan_bin=BINARY)).attachments[0]
    file, stop = world.folder / "backup", threading.Event()
    world.stop()  # Or the restored bot would first wait for this one's lease to lapse.

    def write():
        while not stop.is_set():
            redeemed(world)

    if on_postgres := database.startswith("postgres"):
        monkeypatch.setenv("PATH", str(postgres.binaries()), prepend=os.pathsep)
    writer = threading.Thread(target=write)
    writer.start()
    try:
        assert askgate(world, "db", "backup", "backup").stdout == f"{file}\n"
    finally:
        stop.set()
        writer.join()
    assert file.stat().st_mode & 0o777 == 0o600
    before = file.read_bytes()
    with pytest.raises(InvalidInput, match="never overwrites"):
        askgate(world, "db", "backup", file)
    assert file.read_bytes() == before

    world.stop()
    if on_postgres:
        restored = request.getfixturevalue("cluster").new_database()
        flags = ["--no-owner", "--no-privileges", "--single-transaction", f"--dbname={restored}"]
        subprocess.run(["pg_restore", *flags, file], check=True)
    else:
        restored = f"sqlite:///{shutil.copy(file, world.folder / 'restored.db')}"
    world.configure(database=restored)
    assert faults(world) == {} and world.client.download(attached.id) == BINARY
    with pytest.raises(Conflict):
        world.client.redeem(spent.id, "session", "make deploy")
    assert world.client.redeem(unspent.id, "session", "make deploy")
    world.gate(route="slack-gate")
    world.box.slack.click("ana", world.card("slack", waiting), "Yes")
    assert world.ended(waiting).approved


def test_a_backup_neither_migrates_nor_leaves_half_a_file(world):
    redeemed(world)
    sql(world, "UPDATE askgate_version SET version_num = '9999'")
    world.stop()
    askgate(world, "db", "backup", "copy.db")
    with closing(sqlite3.connect("copy.db")) as copy:
        assert copy.execute("SELECT * FROM askgate_version").fetchall() == [("9999",)]
    with pytest.raises(InvalidInput, match="Cannot write"):
        askgate(world, "db", "backup", "absent/copy.db")

    (world.folder / "askgate.db").write_text("Not a database. " * 100)
    (world.folder / "out").mkdir()
    with pytest.raises(Unavailable, match="Cannot back up"):
        askgate(world, "db", "backup", "out/copy.db")
    assert not os.listdir("out")


def test_pg_dump_gets_the_password_off_its_command_line(world):
    world.configure(database=f"postgresql://ana:p%40ssword@127.0.0.1:{postgres.free_port()}/team")
    with pytest.raises(ConfigError, match="needs pg_dump"):
        askgate(world, "db", "backup", "dump", PATH=str(world.folder))
    spy = world.folder / "pg_dump"
    spy.write_text(
        '#!/bin/sh\necho "$@" > words\necho "$PGPASSWORD" > given\necho no >&2\nexit 1\n'
    )
    spy.chmod(0o700)
    with pytest.raises(Unavailable, match="pg_dump failed: no"):
        askgate(world, "db", "backup", "dump", PATH=str(world.folder))
    words = (world.folder / "words").read_text()
    assert "dbname=team" in words and "p@ss" not in words
    assert (world.folder / "given").read_text() == "p@ssword\n"
    assert not os.path.exists("dump")
