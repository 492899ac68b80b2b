"""Leave work of every kind unfinished, and save it as if the server had been killed.

`record.py` runs this with a release's code. `test_stored_state.py` finishes each scene.
"""

import getpass
import socket
import sys
import tempfile
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from unittest.mock import patch

from askgate.sandbox.host import Sandbox
from askgate.sandbox.model import ScriptedModel
from tests.support.model import Stage, clarify
from tests.support.postgres import Cluster
from tests.support.server import Server, keys
from tests.support.stub import Stub
from tests.support.world import Clock, World
from tests.upgrade import saved

START = datetime(2026, 1, 5, 9, tzinfo=UTC).timestamp()
ROUTES = {
    "both": {"to": ["slack:C01", "telegram:-1001"], "approvers": "sre"},
    "pair": {"to": ["slack:C01", "telegram:-1001/42"], "approvers": "sre", "quorum": 2},
    "either": {"to": ["slack:C02", "telegram:-1001"], "approvers": "sre"},
    "dms": {"to": ["slack:U01", "telegram:1001"]},
    "hooked": {"to": "session"},
}
REGION = {"key": "region", "text": "Which region?", "options": ["EU", "US"]}
SIZE = {"key": "size", "text": "How big?", "options": ["Small", "Large"]}


def gate(route, **more):
    return {"route": route, "gate": {"title": "Deploy api", "action": "make deploy"}} | more


def question(route, **more):
    return {"route": route, "questions": [REGION]} | more


class Scenes:
    def __init__(self, stage, server, hook):
        self.stage, self.server, self.hook = stage, server, hook
        self.world = stage.world
        self.slack, self.telegram = self.world.box.slack, self.world.box.telegram
        self.keys = {
            "ci": server.key("ci"),
            "auditor": server.key("auditor", "audit"),
            "cy-phone": server.key("cy-phone", "answer", "cy"),
            "confined": server.key("confined", routes=["session"]),
            "revoked": server.key("revoked"),
        }
        keys.revoke(server.engine, "revoked")
        self.http = server.http(self.keys["ci"])
        self.asks, self.requests = {}, {}

    def post(self, path, body, **headers):
        return self.http.post(f"/v1/{path}", json=body, headers=headers).raise_for_status().json()

    def start(self, name, body):
        self.requests[name] = body
        self.asks[name] = self.post("asks", body, **{"Idempotency-Key": name})["id"]
        return self.world.client.get(self.asks[name])

    def ask(self, name, body):
        return self.world.settled(self.start(name, body))

    def click(self, platform, person, ask, label):
        card = self.world.card(platform, ask)
        assert getattr(self.world.box, platform).click(person, card, label).ok
        return self.world.settled(ask)

    def waiting(self):
        for platform in saved.PLATFORMS:
            self.ask(f"open question in {platform}", question(platform))
            self.ask(f"open gate in {platform}", gate(f"{platform}-gate"))
        self.ask("typed", question("default", context="Für die Kasse ✓", metadata={"n": [1]}))
        self.ask("expiring", gate("both", expires="1h"))
        self.ask("held", question("slack", role="subagent", run_id="job-7"))
        self.click("slack", "ana", self.ask("half-voted", gate("pair")), "Yes")
        adjusting = self.ask("adjusting", gate("telegram-gate"))
        self.click("telegram", "bo", adjusting, "Adjust")
        self.click("telegram", "ana", adjusting, "Yes")
        draft = self.ask("draft", question("telegram", questions=[REGION, SIZE]))
        self.click("telegram", "ana", draft, "US")

    def decided(self):
        assert self.click("slack", "ana", self.ask("approved", gate("slack-gate")), "Yes").approved
        spent = self.click("telegram", "bo", self.ask("spent", gate("telegram-gate")), "Yes")
        redemption = {"route": "telegram-gate", "action": "make deploy", "attempt": "first"}
        self.post(f"asks/{spent.id}/redeem", redemption)
        self.asks["local"] = self.world.gate(route="session").id
        assert self.world.client.reply(self.asks["local"], {"text": "yes"}).approved

    def pending_webhook(self):
        ask = self.ask("hooked", question("hooked", metadata={"sha": "abc"}))
        self.post(f"asks/{ask.id}/replies", {"text": "EU"})
        self.world.until(lambda: self.rows("askgate_webhook_sends WHERE error IS NOT NULL"))

    def paused_run(self):
        self.stage.skill(clarify())
        self.requests["run"] = {"skill": "job", "route": "slack"}
        self.run = self.post("runs", self.requests["run"], **{"Idempotency-Key": "run"})["id"]
        self.asks["run"] = self.world.until(lambda: self.stage.runs.get(self.run).ask_id)
        self.world.settled(self.world.client.get(self.asks["run"]))

    def parked_replies(self):
        """Slack has the card, but askgate cannot find that out. A tap queues behind the reply."""
        self.slack.fail("chat.postMessage", "lost", None, "C02")
        self.slack.fail("conversations.history", 503, None, "C02")
        self.park("parked", "deploys", "yes")
        self.park("vetoed", "either", "no")

    def park(self, name, route, text):
        parked = "askgate_inbox WHERE parked IS NOT NULL"
        ask, before = self.start(name, gate(route)), self.rows(parked)
        self.slack.say("ana", "C02", text, reply_to=self.world.card("slack", ask))
        self.world.until(lambda: self.rows(parked) == before + 1)
        self.telegram.click("bo", self.world.card("telegram", ask), "Yes")
        self.world.until(lambda: self.rows(parked) == before + 2)

    def unsent_messages(self):
        stale = self.ask("undrawn", question("default"))
        faults = [
            self.slack.fail("chat.update", 503, None),
            self.telegram.fail("editMessageText", 503, None),
            self.slack.fail("chat.postMessage", 503, None),
            self.telegram.fail("sendMessage", 503, None),
        ]
        self.slack.click("ana", self.world.card("slack", stale), "EU")
        self.start("unsent", question("dms"))
        self.world.until(lambda: all(fault.hits > 1 for fault in faults))

    def rows(self, source):
        with saved.connect(self.world.settings["database"]) as connection:
            return connection.execute(f"SELECT count(*) FROM {source}").fetchone()[0]

    def notes(self):
        """What the release itself says of the state that it leaves."""
        auditor = self.server.http(self.keys["auditor"])
        notes = {"keys": self.keys, "requests": self.requests}
        notes["run"] = auditor.get(f"/v1/runs/{self.run}").json()
        notes["webhook-id"] = self.hook.requests[0].headers["webhook-id"]
        for name, ask_id in self.asks.items():
            notes[f"ask {name}"] = auditor.get(f"/v1/asks/{ask_id}").json()
        events = auditor.get("/v1/events").json()["events"]
        assert len(events) == self.rows("askgate_events")
        return notes | {"events": events}


def play(database, folder, target):
    clock = Clock()
    clock.skip(START - clock())
    with Sandbox(clock) as box, ScriptedModel() as model, Stub(lambda _: (500, b"", {})) as hook:
        # Ids that the sandbox of a later test will not give out again.
        box.slack.serial, box.telegram.delivery._ids = count(900_001), count(1)
        world = World(folder, box, clock, database)
        webhook = {"url": hook.url, "secret": saved.WEBHOOK_SECRET, "routes": ["hooked"]}
        world.configure(routes=ROUTES, webhooks=[webhook | {"events": ["ask.answered"]}])
        stage = Stage(world, model)
        with Server(world) as server:
            scenes = Scenes(stage, server.ready(), hook)
            scenes.waiting()
            scenes.decided()
            scenes.paused_run()
            scenes.parked_replies()
            scenes.unsent_messages()
            scenes.pending_webhook()
            saved.save(world, target, hook.url, scenes.notes())
            world.close()


def main(target):
    with (
        Cluster() as cluster,
        patch.object(getpass, "getuser", lambda: "someone"),
        patch.object(socket, "gethostname", lambda: "somewhere"),
    ):
        for url in (None, cluster.new_database()):
            with tempfile.TemporaryDirectory() as folder:
                play(url or f"sqlite:///{folder}/askgate.db", Path(folder).resolve(), target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
