"""An engine on a real database, with no bot and no server, so that each check costs little."""

from dataclasses import replace

import pytest

from askgate.core import codec
from askgate.core.engine import asking, keys, sign_ins
from askgate.core.errors import ConfigError
from askgate.core.model.callers import Caller
from askgate.core.model.config import Config, ConsoleSettings, Route
from askgate.core.model.groups import Roster, Shift, Source
from askgate.core.model.replies import Typed
from askgate.core.parsing.requests import parse_request
from askgate.core.rules import confirming
from askgate.core.rules.replies import apply_reply
from askgate.core.store.tables import rosters
from askgate.runtime import Runtime
from tests.core.rules.desk import ON_CALL, PEOPLE, SLACK, START, YES, account, by_key

ROUTES = {
    "default": Route(),
    "anas": Route(to=(SLACK,), approvers=("ana",), responders=("ana",)),
    "bos": Route(to=(SLACK,), approvers=("bo",)),
    "dm": Route(to=(account("ana"),)),
}


class Office:
    ci = Caller(id="key:ci", label="ci")

    def __init__(self, database):
        self.now, self.is_broken = START, False
        self.config = Config(
            database=database,
            people=PEOPLE,
            routes=ROUTES,
            groups={ON_CALL: Source("slack", "S01")},
            console=ConsoleSettings(url="http://testserver/console", auditors=("cy", ON_CALL)),
        )
        self.runtime = Runtime(self._load, lambda: self.now)
        self.engine = self.runtime.engine

    def _load(self):
        if self.is_broken:
            raise ConfigError("The config is broken.")
        return self.config

    def configure(self, **sections):
        self.config = replace(self.config, **sections)

    def put_on_call(self, who, **facts):
        roster = Roster(shifts=(Shift(members=(who,)),), read_at=self.now, **facts)
        row = {"source": self.config.groups[ON_CALL].key, "due_at": 0}
        with self.engine.database.write() as tx:
            tx.run(rosters.delete())
            tx.run(rosters.insert(), document=codec.dump(roster), **row)

    def key(self, name, can="ask", **rights):
        return keys.add(self.engine, name, can.split(), **rights)

    def code(self, who):
        with self.engine.database.write() as tx:
            return sign_ins.new_code(tx, who, account(who))

    def ask(self, route="anas", caller=ci, **body):
        if "questions" not in body:
            body.setdefault("gate", {"title": "Deploy", "action": "go"})
        return asking.create(self.engine, caller, parse_request({"route": route} | body)).id

    def approve(self, ask_id):
        with self.engine.database.write() as tx, self.engine.turn(tx, ask_id) as turn:
            apply_reply(turn, by_key("ana"), None, Typed(text="yes", meaning=YES))
            if closing := turn.record.closing:
                confirming.heard(turn, "slack", closing.number)
        assert turn.record.approved
        return ask_id


@pytest.fixture
def office(database):
    opened = Office(database)
    yield opened
    opened.runtime.close()
