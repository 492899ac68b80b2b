"""A clock that was fast, or that steps, stalls nothing and never makes two holders."""

import pytest
from sqlalchemy import select

from askgate.core.engine import arrivals
from askgate.core.runs.lease import due_runs, leased
from askgate.core.store import tables
from askgate.core.store.database import open_database
from askgate.core.workers import leases
from tests.core.delivery.test_webhooks import approve, hook
from tests.support.server import Server, without_bots
from tests.support.stub import Stub

FAST = 600
QUESTION = {"text": "Which region?", "options": ["EU", "US"]}


def rows(world, table):
    with world.client.engine.database.read() as tx:
        return tx.run(select(table)).all()


@pytest.mark.both_databases
def test_a_normal_server_takes_over_from_a_fast_one_that_was_killed(world, box, clock):
    clock.skip(FAST)
    box.slack.fail("chat.postMessage", 429, retry_after=2)
    deferred = world.start(route="slack", questions=QUESTION)
    world.until(lambda: world.get(deferred).cards[0].error)
    world.listen()
    left = [row._asdict() for row in rows(world, tables.leases)]
    world.stop()
    database = world.client.engine.database
    with database.write() as tx:
        tx.connection.execute(tables.leases.insert(), left)
    claimed = world.start(route="telegram", questions=QUESTION)
    with database.write() as tx:
        claim = {"claim": "dead", "deferred_at": tx.now, "not_before": tx.now + 1}
        tx.run(tables.messages.update().filter_by(ask_id=claimed.id), **claim)
    world.stop()
    clock.skip(-FAST)

    with Server(world) as server:
        assert server.http(key="").get("/readyz").status_code == 503
        server.ready()
        for platform, ask in ((box.slack, deferred), (box.telegram, claimed)):
            card = world.card("slack" if ask is deferred else "telegram", ask)
            platform.click("ana", card, "EU")
            assert world.ended(ask).answer == "EU"


def test_rivals_whose_clocks_disagree_leave_a_live_holder_alone(world, database, clock):
    own, changes = world.client.engine.database, []
    holder = leases.Lease(own, "job", changes.append)
    world.until(holder.is_ours)
    others = [open_database(database, lambda off=off: clock() + off) for off in (FAST, -FAST)]
    rivals = [leases.Lease(other, "job", changes.append) for other in others]
    seen = set()
    for step in (FAST, -2 * FAST):
        clock.skip(step)
        count = len(seen) + 2
        world.until(lambda n=count: seen.add(rows(world, tables.leases)[0]) or len(seen) >= n)
    assert changes == [True]
    for each in (own, *others):
        with each.read() as tx:
            assert leases.holder(tx, "job")
    for each in (*rivals, holder):
        each.release()
    for other in others:
        other.close()


def test_a_run_is_taken_from_a_dead_holder_and_not_from_a_live_one(world, stage, clock):
    stage.skill("Done.")
    run, database = stage.start(), world.client.engine.database
    with leased(database, run.id):
        clock.skip(-FAST)
        with leased(database, run.id) as rival:
            assert rival is None
    with database.write() as tx:
        tx.run(tables.runs.update(), leased_until=tx.now + 10)
    clock.skip(-FAST)
    assert due_runs(database) == [run.id]
    assert stage.runs.resume(run.id).status == "completed"


@pytest.mark.both_databases
def test_a_webhooks_retry_waits_no_longer_than_it_was_meant_to(world, clock):
    with Stub() as target:
        without_bots(world).configure(webhooks=[hook(target)])
        target.answer = lambda request: (500 if len(target.requests) == 1 else 200, b"", {})
        clock.skip(FAST)
        with Server(world):
            approve(world)
            world.until(lambda: any(row.error for row in rows(world, tables.webhook_sends)))
        clock.skip(-FAST)
        with Server(world):
            world.until(lambda: rows(world, tables.webhook_sends)[0].due_at < clock() + 60)
            clock.skip(60)
            world.until(lambda: len(target.requests) == 2)


def test_parked_replies_come_back_from_the_future_in_order(world, box, clock):
    world.listen(["slack"])
    clock.skip(FAST)
    slow = box.slack.fail("chat.postMessage", "slow")
    ask = world.start(route="slack", questions=QUESTION)
    card = world.card("slack", ask)
    for text in ("US", "EU"):
        box.slack.say("ana", card.chat, text, reply_to=card).ack.wait()
    clock.skip(-FAST)

    def parked():
        with world.client.engine.database.read() as tx:
            return [row.at < tx.now for row in arrivals.queue(tx)]

    world.until(lambda: parked() == [True, True])
    slow.release()
    assert world.ended(ask).answer == "US"


def test_a_vote_from_the_future_does_not_outdate_a_later_objection(world, box, clock):
    clock.skip(FAST)
    gate = world.gate()
    card = world.card("telegram", gate)
    box.telegram.click("ana", card, "Yes")
    world.settled(gate)
    clock.skip(-FAST)
    box.telegram.click("ana", card, "Adjust")
    assert world.settled(gate).paused_by == ["ana"]


def test_a_lifted_freeze_stays_lifted_when_the_clock_goes_back(world, box, clock):
    world.configure(routes={"own": {"to": "slack:C01", "approvers": "sre"}})
    ask, card = world.gate(route="own"), world.card("slack")
    clock.skip(FAST)
    world.client.freeze("own", "Incident 7")
    world.client.unfreeze("own")
    clock.skip(-FAST)
    assert not world.client.policy("own").frozen
    box.slack.click("ana", card, "Yes")
    assert world.ended(ask).approved
    assert world.client.redeem(ask.id, "own", ask.gate.action)
