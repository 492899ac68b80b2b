"""What the suite's shortcuts give is what the long way gives."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from askgate.core.store.database import open_database
from tests.support.shortcuts import SHORTCUTS

pytestmark = pytest.mark.no_shortcuts


def new_database(name):
    open_database(f"sqlite:///{name}").close()
    with closing(sqlite3.connect(name)) as connection:
        return list(connection.iterdump())


def test_a_replayed_schema_is_the_migrated_one(pytestconfig):
    migrated = new_database("migrated")
    with pytestconfig.stash[SHORTCUTS].taken():
        assert new_database("first") == new_database("replayed") == migrated


def ask(typed):
    """Whether it was forked, its output, how its prompt begins, and its status."""
    command = [sys.executable, "-m", "askgate", "ask", "--file", "ask.yaml"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        said = process.stderr.read1(1)
        forked = "fork_server" in Path(f"/proc/{process.pid}/cmdline").read_text()
        process.stdin.write(typed.encode())
        process.stdin.close()
        return forked, process.stdout.read(), said, process.wait()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere no command is forked.")
def test_a_forked_command_behaves_as_a_new_one(pytestconfig, box, monkeypatch):
    Path("ask.yaml").write_text("questions: [{text: Which?, options: [EU, US]}]")
    shortcuts = pytestconfig.stash[SHORTCUTS]
    cold = [ask("2\n"), ask("")]
    assert (cold[0][:2], cold[0][3]) == ((False, b"US\n"), 0) and cold[1][3] != 0
    box.until(shortcuts.starts.is_ready, 170)
    with shortcuts.taken():
        assert [ask("2\n"), ask("")] == [(True, *each[1:]) for each in cold]
        monkeypatch.setenv("PYTHONIOENCODING", "ascii")
        assert ask("2\n") == cold[0]
