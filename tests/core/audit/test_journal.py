"""Changes to routes and the config: when they are recorded, kept and shown."""

import json
import time

import pytest
import yaml
from standardwebhooks import Webhook

from askgate.clients.local import LocalClient
from askgate.core.engine import config_log
from askgate.core.parsing.requests import parse_request
from askgate.runtime import Runtime
from tests.support.server import Server, without_bots
from tests.support.stub import Stub
from tests.support.upkeep import askgate, faults, sql
from tests.support.world import PEOPLE

DAY = 86400
SECRET = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="


def changes(world):
    found = sql(world, "SELECT data FROM askgate_events WHERE name = 'config.changed' ORDER BY id")
    return [
        {each["key"]: (each["before"], each["after"]) for each in json.loads(data)["changes"]}
        for (data,) in found
    ]


class Host:
    """A process with its own copy of the file, whose background steps the test takes."""

    def __init__(self, world, name, serving=True):
        self.world, self.path = world, world.folder / f"{name}.yaml"
        self.serving = serving
        self.write(1)
        self.restart()

    def write(self, quorum):
        time.sleep(0.02)  # A file's time is coarse.
        routes = self.world.settings["routes"]
        routes = routes | {"deploys": routes["deploys"] | {"quorum": quorum}}
        self.path.with_suffix(".new").write_text(
            yaml.safe_dump(self.world.settings | {"routes": routes})
        )
        self.path.with_suffix(".new").replace(self.path)

    def restart(self):
        self.client = LocalClient(Runtime.open(self.path, self.world.clock))
        self.world._clients.append(self.client)
        self.client.runtime.config_log.serving = self.serving

    def look(self, times=1):
        for _ in range(times):
            self.client.runtime.config_log.step()

    def ask(self):
        self.client.create(parse_request({"route": "session", "gate": {"title": "Deploy"}}))


def quorums(world):
    return [each["routes.deploys.quorum"] for each in changes(world)]


def test_a_change_is_recorded_before_the_first_ask_under_it_and_holds_no_secret(world):
    def configure(secret, **more):
        oncall = {"ical": f"{world.box.slack.settings()['api_url']}/{secret}.ics"}
        world.configure(groups={"sre": ["ana", "bo"], "oncall": oncall}, **more)
        world.ask(route="session")

    world.ask(route="session")
    world.configure(language="de")
    world.ask(route="session")
    assert changes(world) == []
    deploys = world.settings["routes"]["deploys"] | {"hours": "Mon-Fri 09:00-17:00 UTC"}
    people = PEOPLE | {"cy": {"slack": "U09"}, "dee": {"slack": "U04"}}
    configure("hush-one", people=people, routes={"deploys": deploys, "slack": None})
    identity = {"issuer": world.box.slack.settings()["api_url"], "claims": {"ref": "main"}}
    configure("hush-two", identities={"ci": identity})
    first, second = changes(world)
    assert first["groups.sre"] == (["ana", "bo", "cy"], ["ana", "bo"])
    assert first["people.cy.accounts"] == (["slack:U03", "telegram:1003"], ["slack:U09"])
    assert first["people.dee"] == (None, {"name": "dee", "accounts": ["slack:U04"]})
    assert first["routes.deploys.hours"] == ([], ["Mon-Fri 09:00-17:00 UTC"])
    assert first["routes.slack"] == ({"to": ["slack:C01"]}, None)
    assert list(second) == ["groups.oncall", "identities.ci"]
    assert second["identities.ci"][1]["claims"] == {"ref": ["main"]}
    table = askgate(world, "audit").stdout
    assert '"groups.sre": {"removed": ["cy"]}' in table
    assert "config.changed" in table.splitlines()[-3]
    assert "hush" not in table + str(sql(world, "SELECT * FROM askgate_marks"))
    assert faults(world) == {}


@pytest.mark.both_databases
def test_servers_that_differ_for_a_while_record_each_change_once(world, clock):
    assert world.client
    one, two = Host(world, "one"), Host(world, "two")
    one.look()
    for quorum in (2, 3):
        one.write(quorum)
        one.look()
        two.look()
    for quorum in (1, 2):  # It gets the same versions, later.
        two.write(quorum)
        two.restart()
        clock.skip(DAY)
        two.look(3)
        one.look()
        two.look(config_log.DOUBTS + 1)
        two.ask()
    two.write(3)
    two.look()
    assert quorums(world) == [(1, 2), (2, 3)]
    one.write(1)
    for host in (one, two, one):
        host.look()
    assert quorums(world) == [(1, 2), (2, 3), (3, 1)]

    # Now the older copy is all that runs, so it is what is in force.
    clock.skip(config_log.ABANDONED_AFTER + 1)
    two.look(config_log.DOUBTS + 1)
    assert quorums(world)[3:] == [(1, 3)]


def test_an_auditors_own_config_records_nothing(world, clock):
    assert world.client
    server, auditor = Host(world, "server"), Host(world, "auditor", serving=False)
    server.look()
    clock.skip(DAY)
    auditor.write(3)
    auditor.look()
    bare = {"database": world.settings["database"], "routes": {"session": {"to": "session"}}}
    auditor.path.write_text(yaml.safe_dump(bare))
    auditor.ask()
    askgate(world, "audit", "--config", auditor.path)
    assert changes(world) == []


@pytest.fixture
def journal(world, clock):
    """Four records: two of a hundred days ago, and two of today."""
    without_bots(world)
    for days in (-100, 100):
        clock.skip(days * DAY)
        world.client.freeze("default", "incident")
        world.client.unfreeze("default")
    assert faults(world) == {}


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE askgate_events SET data = replace(data, 'incident', 'lunch') WHERE id = 3",
        "UPDATE askgate_events SET route = 'other' WHERE id = 4",
        "UPDATE askgate_events SET id = 9 WHERE id = 1",
        *(f"DELETE FROM askgate_events WHERE id {which}" for which in ("= 1", "= 2", "= 4", "> 0")),
        "DELETE FROM askgate_marks",
    ],
)
def test_verify_finds_harm_to_the_journal_and_prune_keeps_the_evidence(world, journal, harm):
    sql(world, harm)
    left = sql(world, "SELECT id FROM askgate_events")
    assert list(faults(world)) == ["journal"]
    assert askgate(world, "db", "prune", "--audit").exit_code == 1
    assert sql(world, "SELECT id FROM askgate_events") == left


@pytest.mark.both_databases
def test_pruning_takes_its_oldest_records_and_it_still_verifies(world, journal, clock):
    assert "records: 0" in askgate(world, "db", "prune").stdout
    assert "records: 2" in askgate(world, "db", "prune", "--audit").stdout
    assert faults(world) == {}
    assert "records: 2" in askgate(world, "db", "prune", "--audit", "--older-than", "0s").stdout
    assert faults(world) == {}
    world.client.freeze("default", "again")
    assert "records: 1" in askgate(world, "audit", "verify").stdout
    sql(world, "DELETE FROM askgate_events")
    assert list(faults(world)) == ["journal"]


def test_a_backup_holds_it(world, journal):
    askgate(world, "db", "prune", "--audit")
    askgate(world, "db", "backup", world.folder / "copy.db")
    world.configure(database=f"sqlite:///{world.folder / 'copy.db'}")
    assert (
        "intact. Checked asks: 0, runs: 0, records: 2" in askgate(world, "audit", "verify").stdout
    )


def test_who_hears_of_it(world):
    with Stub() as everything, Stub() as github, Stub() as named:
        signed = {"secret": SECRET, "routes": ["default"]}
        hooks = [
            {"url": everything.url, "secret": SECRET},
            {"github_repo": "acme/api", "token": "t0ken-t0ken", "api_url": github.url},
            signed | {"url": named.url, "events": ["route.frozen", "config.changed"]},
        ]
        without_bots(world, other={"to": "session"}).configure(webhooks=hooks)
        with Server(world) as server:
            world.ask()
            for route in ("other", "default"):
                world.client.freeze(route, "incident")
            world.configure(people=PEOPLE | {"dee": {"slack": "U04"}})
            world.until(lambda: changes(world))
            world.client.cancel(world.ask().id)

            def seen(**rights):
                page = server.http(**rights).get("/v1/events").json()["events"]
                own = ("route.frozen", "config.changed")
                return [(each["name"], each["route"]) for each in page if each["name"] in own]

            frozen = [("route.frozen", "other"), ("route.frozen", "default")]
            assert seen(can="audit") == [*frozen, ("config.changed", "")]
            assert seen(can="admin", routes=["other"]) == frozen[:1]
            assert seen(can="ask") == []
            for rights in ({"can": "ask"}, {"can": "audit", "routes": ["default"]}):
                assert "key.added" not in server.http(**rights).get("/v1/events").text
            assert "key.added" in server.http(can="audit").get("/v1/events").text
            world.until(lambda: github.requests and len(named.requests) == 2)
            world.until(lambda: any(b"ask.cancelled" in each.body for each in everything.requests))
    assert all(json.loads(each.body)["data"]["ask_id"] for each in everything.requests)
    assert [json.loads(each.body)["event_type"] for each in github.requests] == ["ask.cancelled"]
    heard = [Webhook(SECRET).verify(each.body, dict(each.headers)) for each in named.requests]
    assert [each["type"] for each in heard] == ["route.frozen", "config.changed"]
    assert len(changes(world)) == 1
