"""Revoking, reasons and keys, as callers meet them."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pytest
from sqlalchemy import select

from askgate import Askgate, Conflict, Forbidden, InvalidInput, NotFound
from askgate.core.engine import keys
from askgate.core.parsing.requests import parse_request
from askgate.core.store.tables import asks
from tests.support.server import Server

GATE = {"route": "deploys", "gate": {"title": "Deploy"}}
YES = {"decision": "confirm"}


@pytest.fixture
def server(world):
    with Server(world) as running:
        yield running.ready()


def approve(server, ask):
    for person in ("ana", "bo"):
        replied = server.client(can="answer", person=person).reply(ask.id, YES)
    assert replied.approved


@pytest.mark.parametrize("remote", [False, True])
def test_the_command_line_revokes_and_a_waiting_command_exits_10(world, server, remote):
    env = server.env() if remote else {}
    ask = world.run("gate", "Deploy", "--route", "deploys", "--detach", env=env).stdout.strip()
    approve(server, world.client.get(ask))
    left = world.run("cancel", ask, env=env)
    assert left.status == 1 and f"askgate revoke {ask}" in left.stderr
    revoked = world.run("revoke", ask, "--reason", "wrong version", "--json", env=env)
    assert (revoked.status, revoked.json["approved"]) == (0, False) and revoked.json["revoked_by"]
    waited = world.run("wait", ask, env=env)
    assert (waited.status, waited.stdout) == (10, "") and "wrong version" in waited.stderr
    world.until(lambda: "wrong version" in world.card("slack", ask).text)


def test_a_reason_past_the_limit_is_cut_between_words(server):
    client = server.client()
    ask = client.create(parse_request(GATE))
    approve(server, ask)
    assert not client.revoke(ask.id, "failed " * 3000).approved
    assert client.get(ask.id).reason.endswith(" failed failed…")


def test_only_its_caller_or_an_admin_revokes(server):
    owner = server.client()
    ask = owner.create(parse_request(GATE))
    approve(server, ask)
    for rights, error in (({}, NotFound), ({"can": "audit"}, Forbidden)):
        with pytest.raises(error):
            server.client(**rights).revoke(ask.id)
    revoked = server.http(server.key("boss", can="admin")).post(f"/v1/asks/{ask.id}/revoke")
    assert revoked.json()["revoked_by"] == owner.revoke(ask.id).revoked_by == "boss"


def test_revoking_stops_an_open_gate_and_refuses_a_spent_one_or_a_question(world):
    with Askgate(world.path) as team:
        gate = team.gate("Deploy", route="session", wait=False)
        assert team.revoke(gate.id, reason="by mistake").reason == "by mistake"
        assert team.get(gate.id).status == "cancelled"
        spent = team.gate("Deploy", route="session", wait=False)
        team.reply(spent.id, decision="confirm")
        assert team.wait(spent.id)
        with pytest.raises(Conflict, match="already used"):
            team.revoke(spent.id)
        with pytest.raises(InvalidInput, match="cancel"):
            team.revoke(team.ask("Why?", route="session", wait=False).id)


@pytest.mark.both_databases
def test_of_a_revoke_and_a_redeem_exactly_one_wins(world):
    first, second = world.client, world.open()

    def wins(command):
        with suppress(Conflict):
            return command() is not None
        return False

    with ThreadPoolExecutor(2) as pool:
        for _ in range(20):
            ask = world.gate(route="session")
            first.reply(ask.id, YES)
            redeem = partial(first.redeem, ask.id, "session", "make deploy")
            redeemed, revoked = pool.map(wins, (redeem, partial(second.revoke, ask.id)))
            seen = world.get(ask)
            assert redeemed != revoked
            assert (bool(seen.redeemed_at), bool(seen.revoked_by)) == (redeemed, revoked)


def test_a_reply_by_key_has_a_comment_and_can_object(world, server):
    ask = world.gate()
    ana, bo = (server.client(can="answer", person=person) for person in ("ana", "bo"))
    voted = ana.reply(ask.id, YES | {"comment": "CHG-1234"})
    assert [(vote.person, vote.text) for vote in voted.votes] == [("ana", "CHG-1234")]
    assert bo.reply(ask.id, {"text": "hold on"}).paused_by == ["bo"]
    with pytest.raises(InvalidInput, match="goes with a `decision`"):
        bo.reply(ask.id, {"text": "yes", "comment": "x"})
    ended = bo.reply(ask.id, {"decision": "adjust", "comment": "staging first"})
    assert (ended.decision, ended.comment) == ("adjust", "staging first")


@pytest.mark.both_databases
def test_a_revoked_keys_vote_does_not_count_but_its_pause_stays(world, server):
    ask = world.gate()
    server.client(server.key("anas", can="answer", person="ana")).reply(ask.id, YES)
    paused = world.gate()
    server.client(server.key("cys", can="answer", person="cy")).reply(paused.id, {"text": "-1"})
    for name in ("anas", "cys"):
        keys.revoke(server.engine, name)
    world.until(lambda: "0 of 2" in world.card("slack", ask).text)
    seen = server.client(can="answer", person="bo").reply(ask.id, YES)
    assert (seen.status, [vote.person for vote in seen.votes]) == ("open", ["bo"])
    assert world.get(paused).paused_by == ["cy"]


def test_nor_can_an_approval_that_rests_on_it_be_redeemed(world, server):
    ask = world.gate()
    server.client(server.key("anas", can="answer", person="ana")).reply(ask.id, YES)
    assert server.client(can="answer", person="bo").reply(ask.id, YES).approved
    keys.revoke(server.engine, "anas")
    with pytest.raises(Conflict, match="no longer satisfy"):
        world.client.redeem(ask.id, "deploys", "make deploy")


def test_a_revoked_keys_own_gates_are_cancelled(world, server):
    ask = server.client(server.key("ci")).create(parse_request(GATE))
    card = world.card("slack", ask)
    keys.revoke(server.engine, "ci")
    world.until(lambda: "key that asked was revoked" in card.text and not card.buttons)
    assert world.get(ask).status == "cancelled"


def test_the_trail_of_a_whole_argument_verifies_and_a_dropped_pause_does_not(world, server):
    ask = world.gate()
    ana, bo, cy = (server.client(can="answer", person=name) for name in ("ana", "bo", "cy"))
    for client, words in (
        *((ana, "yes"), (ana, "Take back"), (cy, "hold on"), (bo, "it is for Acme")),
        *((ana, "yes"), (bo, "yes"), (cy, "No objection"), (cy, "hold on")),
    ):
        seen = client.reply(ask.id, {"text": words})
    assert seen.approved and seen.paused_by == ["cy"]
    assert world.run("audit", "verify").status == 0
    with world.client.engine.database.write() as tx:
        stored = json.loads(tx.run(select(asks.c.document)).scalar())
        tx.run(asks.update(), document=json.dumps(stored | {"pauses": []}))
    assert "on: pauses" in (failed := world.run("audit", "verify")).stdout + failed.stderr
