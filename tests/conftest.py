import gc
import os
import signal

import pytest

from askgate.sandbox.host import Sandbox
from tests.support import postgres
from tests.support.model import stage as stage
from tests.support.shortcuts import SHORTCUTS, Shortcuts
from tests.support.world import Clock, World, missing


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test reads the developer's own config, data or proxy."""
    for name in list(os.environ):
        if name.startswith(("ASKGATE_", "SKILL_", "ACTIONS_ID_")) or name.lower().endswith(
            "_proxy"
        ):
            monkeypatch.delenv(name)
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home" / name.lower()))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def box(clock):
    with Sandbox(clock=clock) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def cluster():
    if not postgres.binaries():
        missing("PostgreSQL")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture
def database(request, tmp_path):
    """SQLite, unless the test is marked with `both_databases`."""
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path / 'askgate.db'}"


@pytest.fixture
def world(tmp_path, box, clock, database):
    team = World(tmp_path, box, clock, database)
    yield team
    team.close()


def pytest_addoption(parser):
    parser.addoption("--no-shortcuts", action="store_true", help="See tests/support/shortcuts.py.")


def pytest_configure(config):
    config.addinivalue_line("markers", "no_shortcuts: start and migrate from nothing")
    config.addinivalue_line("markers", "both_databases: run on SQLite and on PostgreSQL")
    # In the background these are ignored. Child processes inherit that, but not a handler.
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    config.stash[SHORTCUTS] = Shortcuts()
    config.add_cleanup(config.stash[SHORTCUTS].starts.close)
    # Imports leave a million objects that never die, and each full collection would visit them.
    gc.set_threshold(50_000)
    config.add_cleanup(gc.freeze)


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    if item.get_closest_marker("no_shortcuts") or item.config.getoption("no_shortcuts"):
        return (yield)
    with item.config.stash[SHORTCUTS].taken():
        return (yield)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("database", ["sqlite", "postgres"], indirect=True)
