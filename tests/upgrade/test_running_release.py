"""A release's processes are still running when today's code migrates their database."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
import yaml

from askgate import Askgate
from tests.support.model import question
from tests.support.postgres import free_port
from tests.support.server import Server
from tests.support.upkeep import askgate
from tests.upgrade import saved
from tests.upgrade.releases import FIXTURES

ACTION = "make deploy"


class Released:
    """A waiting `gate -- COMMAND` that has the Slack bot, and a `serve` that has Telegram's."""

    def __init__(self, world, env):
        self.world, self.ran = world, world.folder / "ran"
        command = (sys.executable, "-c", f"open({str(self.ran)!r}, 'w')")
        self.gate = world.spawn("gate", "Deploy", "--route", "slack-gate", "--", *command, env=env)

        routes = {name: world.settings["routes"][name] for name in ("session", "telegram-gate")}
        settings = {name: value for name, value in world.settings.items() if name != "slack"}
        config, address = world.folder / "serve.yaml", f"127.0.0.1:{free_port()}"
        config.write_text(yaml.safe_dump(settings | {"routes": routes}))
        self.serve = world.spawn("serve", "--config", config, "--listen", address, env=env)
        key = world.run("keys", "add", "ci", "--can", "ask,audit", env=env).stdout.strip()
        self.key, headers = key, {"authorization": f"Bearer {key}"}
        self.http = httpx.Client(base_url=f"http://{address}", headers=headers, timeout=90)

    def is_ready(self):
        assert self.serve.popen.poll() is None, self.serve.stderr
        with suppress(httpx.ConnectError):
            return self.http.get("/readyz").is_success and self.world.box.slack.connected
        return False

    def make(self, path, **body):
        return self.http.post(f"/v1/{path}", json=body).raise_for_status().json()["id"]

    def make_gate(self, route):
        return self.make("asks", route=route, gate={"title": "Deploy", "action": ACTION})

    def delivered(self):
        asks = self.http.get("/v1/asks").json()["asks"]
        cards = [card for ask in asks for card in ask["cards"]]
        return {card["destination"] for card in cards if card["state"] == "delivered"}


@pytest.fixture
def old(release, world, stage):
    stage.skill(clarifying_questions=[question()])
    running = Released(world, release.env)
    with running.http:
        world.until(running.is_ready, 90)
        yield running


def redeem(http, ask_id, route):
    body = {"route": route, "action": ACTION}
    return http.post(f"/v1/asks/{ask_id}/redeem", json=body).status_code


@pytest.mark.both_databases
def test_it_acts_on_nothing_and_todays_process_takes_over(release, world, box, database, old):
    posted, undecided = old.make_gate("telegram-gate"), old.make_gate("session")
    approved = old.make_gate("session")
    old.make(f"asks/{approved}/replies", decision="confirm")
    run = old.make("runs", skill="job", route="session")
    world.until(lambda: old.delivered() >= {"slack:C01", "telegram:-1001"})
    slack_card, telegram_card = world.card("slack"), world.card("telegram")

    Askgate(world.path).close()  # Migrates, and starts nothing.
    migrated = sorted(saved.dump(database).splitlines())

    # Slack never repeats a tap, but its threads can be read again. Telegram keeps its queue.
    typed = box.slack.say("ana", slack_card.chat, "yes", reply_to=slack_card)
    acknowledgements = [
        typed.ack,
        box.slack.click("bo", slack_card, "Yes", wait=False),
        box.telegram.click("bo", telegram_card, "Yes", wait=False),
    ]
    latecomer = world.spawn("list", env=release.env)
    for path, body in {
        "asks": {"route": "session", "gate": {"title": "New"}},
        f"asks/{undecided}/replies": {"decision": "confirm"},
        f"asks/{undecided}/cancel": None,
        f"asks/{approved}/redeem": {"route": "session", "action": ACTION},
        "runs": {"skill": "job", "route": "session"},
        f"runs/{run}/resume": None,
        f"runs/{run}/cancel": None,
    }.items():
        assert old.http.post(f"/v1/{path}", json=body).status_code == 503, path
    assert old.http.get("/readyz").status_code == 503
    assert latecomer.status == 2 and "newer askgate" in latecomer.stderr

    world.until(lambda: not box.slack.connected and not box.telegram.connected)
    assert [each.ok for each in acknowledgements] == [False] * 3
    assert len(box.telegram.delivery.waiting()) == 1
    assert sorted(saved.dump(database).splitlines()) == migrated

    with Server(world) as server:
        (waited,) = (ask for ask in world.client.page().asks if ask.route == "slack-gate")
        today = server.http(old.key)
        for ask_id in (waited.id, posted):
            world.until(lambda at=f"/v1/asks/{ask_id}": today.get(at).json()["approved"])
        assert today.get(f"/v1/asks/{waited.id}").json()["answered_by"] == ["ana"]
        time.sleep(1)  # The waiting command looks twice a second. Give it its chance.
        assert redeem(old.http, posted, "telegram-gate") == 503

        for process in (old.gate, old.serve):
            process.popen.terminate()
        assert old.gate.status == 143 and not old.ran.exists()
        assert old.serve.status is not None
        assert world.client.redeem(waited.id, "slack-gate", waited.gate.action)
        assert redeem(today, posted, "telegram-gate") == redeem(today, approved, "session") == 200
        assert today.get(f"/v1/asks/{undecided}").json()["status"] == "open"
        world.until(lambda: "Yes" not in slack_card.buttons + telegram_card.buttons)
    assert askgate(world, "audit", "verify").exit_code == 0


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_the_migration_survives_a_reply_that_is_being_handled(world, database):
    """The first release reads a reply's message and then its ask, in one transaction."""
    from psycopg.errors import DeadlockDetected

    saved.restore(world, FIXTURES / "0.1.0", "unused")
    blocked = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor() as pool, saved.connect(database) as old:
        with suppress(DeadlockDetected), old.transaction():  # The platform would send it again.
            old.execute("SELECT seq FROM askgate_messages")
            opening = pool.submit(Askgate, world.path)
            with suppress(TimeoutError):  # A migration need not queue for its locks.
                world.until(lambda: old.execute(blocked).fetchone()[0], 5)
            old.execute("SELECT id FROM askgate_asks")
        with opening.result() as team:
            assert team.list(status="held")
