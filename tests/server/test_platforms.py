"""Replies that the platforms push over HTTP."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from askgate.core.parsing.requests import parse_request
from askgate.sandbox.slack.delivery import SIGNING_SECRET
from tests.support import postgres
from tests.support.server import Server
from tests.support.stub import Stub

PATHS = {"slack": "/slack/events", "telegram": "/telegram/webhook"}


class Pushed:
    """An open gate on a platform that pushes replies, with each push held for the test to send."""

    def __init__(self, world, server, relay, name):
        self.world, self.name, self._relay = world, name, relay
        self.client, self._http = server.client(), server.http("")
        body = {"route": f"{name}-gate", "gate": {"title": "Deploy"}}
        self.id = self.client.create(parse_request(body)).id
        self.card = world.card(name, self.id)
        world.until(lambda: self.client.get(self.id).cards[0].state == "delivered")

    def tap(self):
        getattr(self.world.box, self.name).click("ana", self.card, "Yes", wait=False)
        taps = (b"block_actions", b"callback_query")  # Slack also echoes the bot's own card.
        (request,) = self.world.until(
            lambda: [each for each in self._relay.requests if any(t in each.body for t in taps)]
        )
        own = ("x-", "content-type")
        return request.body, {k: v for k, v in request.headers.items() if k.startswith(own)}

    def send(self, body, headers):
        return self._http.post(PATHS[self.name], content=body, headers=headers).status_code

    @property
    def approved(self):
        """Waits for the catch-up, if a vote has been stored."""
        return bool(self.client.get(self.id).votes) and self.client.wait(self.id, 30).approved


def push_to(world, urls):
    world.box.slack.request_url = urls["slack"]
    webhook = {"webhook_url": urls["telegram"], "webhook_secret": "webhook-secret"}
    world.configure(
        slack=world.settings["slack"] | {"app_token": None, "signing_secret": SIGNING_SECRET},
        telegram=world.settings["telegram"] | webhook,
    )


@pytest.fixture(params=PATHS)
def pushed(request, world):
    with Stub() as relay:
        push_to(world, dict.fromkeys(PATHS, relay.url))
        with Server(world) as server:
            yield Pushed(world, server.ready(), relay, request.param)


@contextmanager
def refusing_writes(world):
    """An integer overflow fails a write with the same class of error as a full disk."""
    with closing(sqlite3.connect(world.folder / "askgate.db", timeout=30)) as database:
        database.execute(
            "CREATE TRIGGER full_disk BEFORE INSERT ON askgate_events "
            "BEGIN INSERT INTO askgate_inbox(key, at) VALUES ('x', abs(-9223372036854775808)); END"
        )
        yield
        database.execute("DROP TRIGGER full_disk")


def test_the_round_trip_over_http(world):
    port = postgres.free_port()
    push_to(world, {name: f"http://127.0.0.1:{port}{path}" for name, path in PATHS.items()})
    with Server(world, port) as server:
        client = server.ready().client()
        gate = client.create(parse_request({"route": "deploys", "gate": {"title": "Deploy"}}))
        cards = {name: world.card(name, gate) for name in PATHS}
        world.until(lambda: all(card.state == "delivered" for card in client.get(gate.id).cards))
        world.box.slack.say("ana", "C02", "yes", reply_to=cards["slack"])
        world.box.telegram.click("bo", cards["telegram"], "Yes")
        assert sorted(client.wait(gate.id, 60).answered_by) == ["ana", "bo"]
        world.until(lambda: all(card.buttons == ["Revoke"] for card in cards.values()))


def test_a_push_without_the_right_proof_approves_nothing(pushed):
    body, headers = pushed.tap()
    proof = {"slack": "x-slack-signature", "telegram": "x-telegram-bot-api-secret-token"}[
        pushed.name
    ]
    for wrong in ({}, {proof: ""}, {proof: headers[proof][:-1] + "z"}, {proof: b"\xe9"}):
        others = {name: value for name, value in headers.items() if name != proof}
        assert pushed.send(body, others | wrong) in (400, 401)
    if pushed.name == "slack":
        assert pushed.send(body.replace(b"U01", b"U02"), headers) == 401
        assert pushed.send(body, headers | {"x-slack-request-timestamp": "1"}) == 401
    assert pushed.send(b" " * 1_000_001, headers) == 413
    assert not pushed.approved
    assert pushed.send(body, headers) == 200 and pushed.approved


def test_a_push_that_was_not_stored_is_not_acknowledged(pushed, world):
    push = pushed.tap()
    with refusing_writes(world):
        assert pushed.send(*push) >= 500 and not pushed.approved
    assert pushed.send(*push) == 200 and pushed.approved
