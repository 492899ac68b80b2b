"""A team with a config, a database and both bots, all pointed at the sandbox."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from sqlalchemy import select

from askgate.clients.local import LocalClient
from askgate.core.delivery.courier import has_unsent
from askgate.core.engine import arrivals
from askgate.core.engine.queries import get
from askgate.core.parsing.requests import parse_request
from askgate.core.platform import PLATFORMS
from askgate.core.station import inbound_problem
from askgate.core.store.tables import events
from askgate.runtime import Runtime

ROOT = Path(__file__).parents[2]
PEOPLE = {
    name: {"slack": f"U0{number}", "telegram": 1000 + number, "aliases": [f"github:{name}-s"]}
    for number, name in enumerate(["ana", "bo", "cy"], 1)
}  # dee is in every chat, but not in the config.
ROUTES = {
    "default": {"to": ["slack:C01", "telegram:-1001"]},
    "session": {"to": "session"},
    "slack": {"to": "slack:C01"},
    "telegram": {"to": "telegram:-1001"},
    "slack-dm": {"to": "slack:U01"},
    "telegram-dm": {"to": "telegram:1001"},
    "slack-gate": {"to": "slack:C01", "approvers": "sre"},
    "telegram-gate": {"to": "telegram:-1001", "approvers": "sre"},
    "deploys": {"to": ["slack:C02", "telegram:-1001/42"], "approvers": "sre", "quorum": 2},
}


def missing(what):
    """A missing service skips its tests, except in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed.")


def lose(box, say):
    """Have something typed in Slack whose event never arrives, though the socket stays up."""
    sockets = dict(box.slack.delivery.sockets)
    box.slack.delivery.sockets.clear()
    said = say()
    assert not (box.slack.connected or said.ack.ok)  # So no delivery was even begun.
    box.slack.delivery.sockets.update(sockets)


class Clock:
    """Real time, plus whatever a test has skipped."""

    def __init__(self):
        self.skipped, self._stopped_at = 0.0, None

    def __call__(self):
        if self._stopped_at:
            self._stopped_at += 1e-6  # No two readings are the same.
        return (self._stopped_at or time.time()) + self.skipped

    def stop(self):
        """From now on, only what is skipped passes."""
        self._stopped_at = time.time()

    def skip(self, seconds):
        self.skipped += seconds


class Process:
    """An `askgate` command in a process of its own."""

    def __init__(self, arguments, stdin="", env=None, cwd=None):
        self._out, self._err, given = (tempfile.TemporaryFile() for _ in range(3))  # noqa: SIM115
        with given:
            given.write(stdin.encode())
            given.seek(0)
            self.popen = subprocess.Popen(
                [sys.executable, "-m", "askgate", *map(str, arguments)],
                stdin=given,
                stdout=self._out,
                stderr=self._err,
                env=os.environ | (env or {}),
                cwd=cwd,
            )

    @property
    def stdout(self):
        return os.pread(self._out.fileno(), 10**7, 0).decode()

    @property
    def stderr(self):
        return os.pread(self._err.fileno(), 10**7, 0).decode()

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def status(self):
        """Waits for the exit."""
        return self.popen.wait(90)

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def close(self):
        self.kill()
        self._out.close()
        self._err.close()


class World:
    def __init__(self, folder, box, clock, database):
        self.folder, self.box, self.clock = folder, box, clock
        self.path = folder / "team.yaml"
        self.settings = {
            "database": database,
            "slack": box.slack.settings() | {"pacing": False},
            "telegram": box.telegram.settings() | {"pacing": False},
            "people": PEOPLE,
            "groups": {"sre": ["ana", "bo", "cy"]},
            "routes": ROUTES,
        }
        self._clients, self._processes = [], []
        self.configure()

    def configure(self, routes=None, **sections):
        """Rewrite the config. `routes` are added to those there; None removes one."""
        merged = self.settings["routes"] | (routes or {})
        self.settings |= sections | {"routes": {k: v for k, v in merged.items() if v}}
        draft = self.path.with_suffix(".new")
        draft.write_text(yaml.safe_dump({k: v for k, v in self.settings.items() if v}))
        draft.replace(self.path)

    def open(self, **options):
        """One more client in this process, with workers of its own."""
        self._clients.append(LocalClient(Runtime.open(self.path, self.clock), **options))
        return self._clients[-1]

    @property
    def client(self):
        return self._clients[0] if self._clients else self.open()

    def stop(self):
        while self._clients:
            self._clients.pop().close()

    def create(self, **body):
        """Ask once the bots are listening, and return once its cards are out."""
        route = self.client.engine.config().route(body.get("route", "default"))
        self.listen({destination.platform for destination in route.to} - {"session"})
        return self.settled(self.start(**body))

    def start(self, **body):
        """Ask, without waiting for anything."""
        return self.client.create(parse_request(body))

    def listen(self, platforms=PLATFORMS):
        runtime = self.client.runtime
        if platforms:
            runtime.start(platforms, listen=True)
        for name, station in list(runtime.stations.items()):
            if name in platforms and not station.bot.needs_server:
                self.until(lambda name=name: not inbound_problem(runtime.engine, name))

    def events(self, ask):
        query = select(events.c.name).where(events.c.ask_id == ask.id).order_by(events.c.id)
        with self.client.engine.database.read() as tx:
            return list(tx.run(query).scalars())

    def last_event(self, ask, name):
        query = select(events.c.data).where(
            events.c.ask_id == ask.id, events.c.name == f"ask.{name}"
        )
        with self.client.engine.database.read() as tx:
            return json.loads(tx.run(query.order_by(events.c.id.desc())).scalars().first())

    def ask(self, text="Which region?", options=("EU", "US"), route="default", **more):
        own = ("multi_select", "allow_free_text", "required", "header")
        question = {"text": text, "options": options} | {k: more.pop(k) for k in own if k in more}
        return self.create(route=route, questions=[question], **more)

    def gate(self, title="Deploy api", action="make deploy", route="deploys", kind=None, **more):
        return self.create(
            route=route, gate={"title": title, "action": action, "kind": kind}, **more
        )

    def get(self, ask):
        return get(self.client.engine, self.client.caller, ask.id)

    def settled(self, ask):
        """The ask, once its stored replies are applied and all that is queued has been sent."""

        def idle():
            with self.client.engine.database.read() as tx:
                closing = self.client.engine.peek(tx, ask.id).record.closing
                unheard = (closing and closing.unheard) or {}
                busy = arrivals.has_parked(tx, ask.id) or None in unheard.values()
            return not busy and not has_unsent(self.client.engine, [ask.id], 5)

        self.until(idle)
        return self.get(ask)

    def ended(self, ask):
        self.until(lambda: self.get(ask).status.ended)
        return self.settled(ask)

    def until(self, predicate, timeout=30):
        return self.box.until(predicate, timeout)

    def card(self, platform, ask=None):
        """The newest card of this ask, or of any ask, once there is one."""
        mark = getattr(ask, "id", ask) or "ask_"

        def cards():
            sent = (m for m in getattr(self.box, platform).messages() if m.from_bot)
            return [m for m in sent if m.text.split("\n")[-1].startswith(mark)]

        return self.until(cards)[-1]

    def spawn(self, *arguments, stdin="", env=None):
        """Start `askgate ...` with this world's config. It runs on the real clock."""
        variables = {"ASKGATE_CONFIG": str(self.path)} | (env or {})
        self._processes.append(Process(arguments, stdin, variables, self.folder))
        return self._processes[-1]

    def run(self, *arguments, **options):
        process = self.spawn(*arguments, **options)
        assert process.status is not None
        assert "Traceback" not in process.stderr, process.stderr
        return process

    def close(self):
        for process in self._processes:
            process.close()
        self.box.slack.heal()
        self.box.telegram.heal()
        with patch("askgate.runtime.LAST_SENDS", 2):  # Time for what is due, not for a backlog.
            self.stop()
