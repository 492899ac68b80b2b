"""Word lists and skill folders are read while no other writer has to wait."""

import sys
import threading
from pathlib import Path

import pytest
from sqlalchemy.event import listen

from askgate.core.reader import labels, lexicon, packs

_watchers = []
sys.addaudithook(lambda event, arguments: [watch(event, arguments) for watch in _watchers])


@pytest.fixture
def reads(world):
    """Each word list or skill that is opened, with whether its thread was in a write."""
    found, database, writing = [], world.client.engine.database, set()
    listen(database.engine, "begin", lambda connection: note(connection, writing.add))
    for end in ("commit", "rollback"):
        listen(database.engine, end, lambda connection: note(connection, writing.discard))

    def note(connection, change):
        if connection is database._connection:
            change(threading.get_ident())

    def watch(event, arguments):
        path = Path(str(arguments[0])) if event == "open" else None
        if path and (path.parent == packs.FOLDER or path.name == "SKILL.md"):
            found.append((path.name, threading.get_ident() in writing))

    for module in (packs, lexicon, labels):
        for cached in vars(module).values():
            getattr(cached, "cache_clear", lambda: None)()
    _watchers.append(watch)
    yield found
    _watchers.remove(watch)


def test_an_unusual_reply_in_chat(world, reads):
    ask = world.gate(route="slack-dm")
    world.box.slack.say("ana", "U01", "нет", reply_to=world.card("slack", ask))
    assert world.ended(ask).decision == "cancel"
    assert ("ru.yaml", False) in reads and not any(locked for _, locked in reads)


def test_an_unusual_reply_by_a_caller(world, reads):
    ask = world.ask(route="session")
    assert world.client.reply(ask.id, {"text": "не знаю"}).declined
    assert ("ru.yaml", False) in reads and not any(locked for _, locked in reads)


@pytest.mark.parametrize("command", ["skills", "run summarise-topic topic=tides"])
def test_a_chat_command_about_skills(world, reads, command):
    world.configure(routes={"slack": {"to": "slack:C01", "skills": ["summarise-topic"]}})
    world.listen(["slack"])
    world.box.slack.command("ana", "C01", command)
    assert ("SKILL.md", False) in reads and not any(locked for _, locked in reads)
