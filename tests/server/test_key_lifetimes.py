"""Rotating a key, its expiry, and what the trail keeps of both."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from askgate.core.codec import digest
from askgate.core.engine import keys
from askgate.core.errors import Conflict, Forbidden, InvalidInput, NotFound
from askgate.core.parsing.requests import parse_request
from tests.support.server import Server, without_bots

GATE = {"gate": {"title": "Deploy", "action": "deploy"}}


@pytest.mark.both_databases
def test_rotating_keeps_the_caller_and_ends_the_old_secret(world):
    with Server(without_bots(world)) as server, ThreadPoolExecutor() as threads:
        old = server.client(first := server.key("ci"))
        ask = old.create(parse_request(GATE), "once")
        waiting = threads.submit(old.wait, ask.id, 30)
        world.until(server.waiting)
        new = server.client(second := keys.rotate(server.engine, "ci"))
        with pytest.raises(Forbidden, match="rotated"):
            old.get(ask.id)
        assert new.create(parse_request(GATE), "once").id == ask.id
        new.reply(ask.id, {"decision": "confirm"})
        with pytest.raises(Forbidden, match=f"askgate wait {ask.id}"):
            waiting.result()
        assert new.redeem(ask.id, "default", "deploy")

        for _ in range(2):
            keys.revoke(server.engine, "ci")
        with pytest.raises(Conflict, match="revoked"):
            keys.rotate(server.engine, "ci")
        with pytest.raises(NotFound, match="Did you mean 'ci'"):
            keys.rotate(server.engine, "CI")
        trail = server.http(can="audit").get("/v1/events")
        own = [each for each in trail.json()["events"] if each["data"].get("key") == "ci"]
        assert [each["name"] for each in own] == ["key.added", "key.rotated", "key.revoked"]
        assert not any(s in trail.text or digest(s) in trail.text for s in (first, second))


def test_expiry_locks_the_holder_out_but_its_gates_and_votes_stand(world):
    world.configure(routes={"deploys": {"to": "slack:C01", "approvers": "sre", "quorum": 2}})
    with Server(world) as server:
        engine = server.engine
        ci = server.client(keys.add(engine, "ci", expires="1h"))
        ana = server.client(keys.add(engine, "ana", ["answer"], "ana", expires="1h"))
        ask = ci.create(parse_request(GATE | {"route": "deploys"}))
        world.card("slack", ask)
        ana.reply(ask.id, {"decision": "confirm"})
        ci = server.client(keys.rotate(engine, "ci"))
        world.clock.skip(3601)
        for client in (ci, ana):
            with pytest.raises(Forbidden, match=r"expired.*keys rotate"):
                client.get(ask.id)
        with pytest.raises(InvalidInput, match="Add --expires"):
            keys.rotate(engine, "ci")
        server.ready().client(can="answer", person="bo").reply(ask.id, {"decision": "confirm"})
        ci = server.client(keys.rotate(engine, "ci", "never"))
        assert ci.wait(ask.id, 30).approved and ci.redeem(ask.id, "deploys", "deploy")


@pytest.mark.parametrize("expires", ["", "90", "0s", "-1d", "soon"])
def test_a_bad_expiry_changes_nothing(world, expires):
    engine = world.client.engine
    secret = keys.add(engine, "ci")
    with pytest.raises(InvalidInput, match="--expires"):
        keys.add(engine, "new", expires=expires)
    with pytest.raises(InvalidInput, match="--expires"):
        keys.rotate(engine, "ci", expires)
    assert keys.caller_for(engine, secret) and len(keys.list_keys(engine)) == 1


def test_the_commands(world):
    engine = world.client.engine
    first = world.run("keys", "add", "ci", "--expires", "1h").stdout.strip()
    (before,) = keys.list_keys(engine)
    second = json.loads(world.run("keys", "rotate", "ci", "--expires", "90d", "--json").stdout)
    assert keys.caller_for(engine, second["key"]) and not keys.caller_for(engine, first)
    (key,) = keys.list_keys(engine)
    assert (key.expires_at - before.expires_at).days == 89
    assert f"active until {key.expires_at:%Y-%m-%d}" in world.run("keys", "list").stdout
