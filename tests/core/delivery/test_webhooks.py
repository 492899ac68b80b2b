"""Outgoing webhooks and repository dispatches."""

import json
import re
import threading

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from askgate.core.delivery import webhooks
from tests.support.server import Server, without_bots
from tests.support.stub import Stub
from tests.support.world import ROOT

SECRET = "whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="


@pytest.fixture
def target(world):
    with Stub() as stub:
        without_bots(world, other={"to": "session"})
        world.configure(webhooks=[hook(stub)])
        yield stub


def hook(stub, **more):
    return {"url": stub.url, "secret": SECRET, "events": ["ask.answered"]} | more


def approve(world, route="default"):
    gate = world.gate(route=route, metadata={"sha": "abc"})
    return world.client.reply(gate.id, {"text": "yes"}).id


def heard(stub):
    return [Webhook(SECRET).verify(each.body, dict(each.headers)) for each in list(stub.requests)]


def backlog(server):
    with server.engine.database.read() as tx:
        return webhooks.backlog(tx, server.engine.config())


def test_a_new_target_starts_from_now_and_misses_nothing_afterwards(world, target):
    world.configure(webhooks=[hook(target, routes=["default"])])
    approve(world)
    with Server(world) as server:
        server.stop()
        approve(world, "other")
        while_down = approve(world)
        server.start()
        world.until(lambda: target.requests and backlog(server) == (0, 0))
    (event,) = heard(target)
    assert event["type"] == "ask.answered"
    expected = {"ask_id": while_down, "decision": "confirm", "metadata": {"sha": "abc"}}
    assert event["data"].items() >= expected.items()

    manual = (ROOT / "docs/ci.md").read_text()
    example, (request,) = {}, target.requests
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], example)
    assert example["approved_gate"](SECRET, request.body, dict(request.headers)) == while_down
    with pytest.raises(WebhookVerificationError):
        example["approved_gate"](SECRET, request.body + b" ", dict(request.headers))


def test_a_failure_is_retried_with_the_same_id_across_a_restart(world, target, clock):
    with Stub() as elsewhere, Server(world) as server:
        answers = [(500, b"", {}), (307, b"", {"location": elsewhere.url}), None, (200, b"", {})]
        target.answer = lambda request: answers[len(target.requests) - 1]
        approve(world)
        for tried, pause in enumerate((5, 300, 1800), 1):
            world.until(lambda tried=tried: len(target.requests) == tried)
            server.stop()
            clock.skip(pause)
            server.start()
        world.until(lambda: backlog(server) == (0, 0))
    assert len(heard(target)) == 4 and not elsewhere.requests
    assert len({(each.headers["webhook-id"], each.body) for each in target.requests}) == 1


def test_gone_is_not_retried(world, target):
    target.answer = lambda request: (410, b"", {})
    with Server(world) as server:
        approve(world)
        world.until(lambda: backlog(server) == (0, 1))
    assert len(target.requests) == 1


@pytest.mark.both_databases
def test_two_servers_send_each_event_once_and_a_stuck_target_delays_no_other(world, target):
    release = threading.Event()
    with Stub(lambda request: release.wait(90) and (200, b"", {})) as stuck:
        world.configure(webhooks=[hook(stuck), hook(target)])
        with Server(world) as server, Server(world):
            approved = sorted(approve(world) for _ in range(10))
            world.until(lambda: len(target.requests) >= 10)
            release.set()
            world.until(lambda: len(stuck.requests) >= 10 and backlog(server) == (0, 0))
    for stub in (target, stuck):
        assert sorted(event["data"]["ask_id"] for event in heard(stub)) == approved


def test_a_repository_hears_of_endings(world, target):
    world.configure(webhooks=[{"github_repo": "acme/api", "token": "t0ken", "api_url": target.url}])
    with Server(world):
        ask_id = approve(world)
        (request,) = world.until(lambda: target.requests)
    assert request.path == "/repos/acme/api/dispatches"
    assert request.headers["authorization"] == "Bearer t0ken"
    subject = {"ask_id": ask_id, "run_id": None, "route": "default", "metadata": {"sha": "abc"}}
    assert json.loads(request.body) == {
        "event_type": "ask.answered",
        "client_payload": subject | {"status": "answered", "decision": "confirm", "approved": True},
    }
