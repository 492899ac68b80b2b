"""A team at one moment, as two files: its database as SQL, and everything around it as JSON."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from hashlib import sha256

from askgate.sandbox.values import Button, Message
from tests.support import postgres

PLATFORMS = ("slack", "telegram")
WEBHOOK_SECRET = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="
_MESSAGE_FIELDS = ("id", "chat", "from_bot", "thread", "reply_to", "text", "pings", "wire")


def connect(url):
    """A plain connection, which knows nothing of askgate. Each statement commits."""
    if url.startswith("sqlite:"):
        return closing(
            sqlite3.connect(url.removeprefix("sqlite:///"), timeout=30, isolation_level=None)
        )
    import psycopg

    return psycopg.connect(url, autocommit=True)


def by_line(entries):
    """A JSON object with a line for each entry, which keeps it short and its diffs readable."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def save(world, folder, webhook_url, notes):
    url = world.settings["database"]
    sql = dump(url)
    for placeholder, value in _local_values(world, webhook_url).items():
        assert value in sql, placeholder
        sql = sql.replace(value, placeholder)
    _path(folder, url, "sql").write_text(sql)
    messages = {
        f"message {name} {message.chat} {message.id}": _as_data(message)
        for name in PLATFORMS
        for message in getattr(world.box, name).messages()
    }
    config = {section: world.settings[section] for section in ("people", "groups", "routes")}
    around = {"time": world.clock(), "config": config} | notes | messages
    _path(folder, url, "json").write_text(by_line(around))


def restore(world, folder, webhook_url):
    """Fill a world that has not opened its database, and return what was saved beside it."""
    url = world.settings["database"]
    sql = _path(folder, url, "sql").read_text()
    for placeholder, value in _local_values(world, webhook_url).items():
        sql = sql.replace(placeholder, value)
    with connect(url) as connection:
        (connection.executescript if url.startswith("sqlite:") else connection.execute)(sql)
    around = json.loads(_path(folder, url, "json").read_text())
    for key, data in around.items():
        if key.startswith("message "):
            _put_back(world.box, key.split()[1], data)
    world.configure(routes=dict.fromkeys(world.settings["routes"]))
    world.configure(**around["config"])
    world.clock.skip(around["time"] - world.clock())
    return around


def _path(folder, url, suffix):
    return folder / f"{url.partition(':')[0]}.{suffix}"


def _local_values(world, webhook_url):
    """What differs on each run: a skill's folder, and the name of a webhook's queue."""
    target = sha256(webhook_url.encode()).hexdigest()[:24]
    return {"WORLD_FOLDER": str(world.folder), "WEBHOOK_TARGET": target}


def dump(url):
    if url.startswith("sqlite:"):
        with connect(url) as connection:
            connection.execute("BEGIN")
            return "".join(f"{statement}\n" for statement in connection.iterdump())
    command = [postgres.binaries() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    # Without comments, psql's own commands, and settings that other versions may lack.
    noise = re.compile(r"^(--.*|\\.*|SET .*|)\n", re.M)
    return noise.sub("", subprocess.check_output(command, text=True))


def _as_data(message):
    keyboard = [[button.label, button.data, button.element] for button in message.keyboard]
    return {name: getattr(message, name) for name in _MESSAGE_FIELDS} | {"keyboard": keyboard}


def _put_back(box, name, data):
    keyboard = [Button(*each) for each in data["keyboard"]]
    fields = {field: data[field] for field in _MESSAGE_FIELDS}
    getattr(box, name).keep(Message(**fields, keyboard=keyboard, past_buttons=list(keyboard)))
    if name == "telegram":
        box.telegram.chats[data["chat"]].last_id = int(data["id"])
