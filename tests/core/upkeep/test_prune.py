import json

import pytest

from askgate import Conflict, InvalidInput, NotFound
from askgate.core.bot import Address
from askgate.core.delivery import webhooks
from askgate.core.engine import outbox
from askgate.core.model.views import View
from askgate.core.parsing.requests import parse_request
from askgate.core.upkeep.prune import prune
from tests.support import postgres
from tests.support.upkeep import approved, askgate, faults, paused_run, redeemed, sql

DAY = 86400


def pruned(world, age=0, **options):
    engine = world.client.engine
    return prune(engine.database, engine.config(), age, **options)


def ids(world, table="asks", column="id"):
    return {row[0] for row in sql(world, f"SELECT {column} FROM askgate_{table}")} - {None}


@pytest.mark.both_databases
def test_prune_keeps_all_that_can_still_matter(world, clock):
    client = world.client
    lapsed, spent, posted = approved(world), redeemed(world), world.ask(route="slack")
    world.settled(client.cancel(posted.id))
    ended_run = client.runs.cancel(paused_run(world).id)
    adjusted = client.reply(world.gate(route="session").id, {"text": "yes, but only staging"})
    clock.skip(2 * DAY)
    run = paused_run(world)
    unsent, direct = world.ask(route="slack"), world.ask(route="slack-dm")
    for ask in (unsent, direct):
        world.settled(client.cancel(ask.id))
    backoff = "UPDATE askgate_messages SET due_at = 1, not_before = 1e12 WHERE ask_id = :id"
    sql(world, backoff, id=unsent.id)
    kept = [
        *(adjusted, unsent, direct, approved(world)),
        world.gate(route="session", supersedes=adjusted.id),
        world.ask(route="session", role="subagent"),
        client.cancel(world.ask(route="session", run_id=run.id).id),
    ]
    everything, trail = ids(world), ids(world, "events")

    assert not +pruned(world, 3 * DAY).counts
    assert +pruned(world).counts == {"asks": 4, "runs": 1, "messages": 1}
    assert ids(world) == {run.ask_id, *(ask.id for ask in kept)}
    assert {lapsed.id, spent.id, posted.id} < everything - ids(world)
    assert (ids(world, "runs"), ids(world, "events"), faults(world)) == ({run.id}, trail, {})
    with pytest.raises(NotFound):
        client.redeem(lapsed.id, "session", "make deploy")

    sql(
        world,
        "DELETE FROM askgate_events WHERE ask_id = :id AND name = 'ask.redeemed'",
        id=spent.id,
    )
    assert "cut short" in faults(world)[spent.id]
    assert list(pruned(world, audit=True).faults) == [spent.id]
    assert ids(world, "events", "ask_id") == ids(world) | {spent.id}
    assert ended_run.id not in ids(world, "events", "run_id")
    assert list(faults(world)) == [spent.id]


@pytest.mark.both_databases
def test_a_pruned_idempotency_key_stays_spent(world):
    request = parse_request({"route": "session", "gate": {"title": "Deploy"}})
    gate = world.client.reply(world.client.create(request, "deploy-7").id, {"text": "yes"})
    world.client.redeem(gate.id, "session", "Deploy")
    run = world.client.runs.cancel(paused_run(world, "report-7").id)
    for flags in ([], ["--audit"]):
        assert askgate(world, "db", "prune", "--older-than", "0s", *flags).exit_code == 0
        with pytest.raises(Conflict, match=gate.id):
            world.client.create(request, "deploy-7")
        with pytest.raises(Conflict, match=run.id):
            paused_run(world, "report-7")
        assert (ids(world), faults(world)) == (set(), {})
    assert not ids(world, "events")


@pytest.mark.parametrize("name", ["slack", "telegram"])
def test_a_redelivered_yes_approves_nothing_after_pruning(world, clock, name):
    platform, first = getattr(world.box, name), world.gate(route=f"{name}-dm")
    card = world.card(name, first)
    platform.say("ana", card.chat, "yes")
    world.client.redeem(world.ended(first).id, first.route, "make deploy")
    pruned(world)
    assert ids(world) == {first.id}
    assert len(ids(world, "inbox", "key")) == 1

    clock.skip(8 * DAY)
    assert pruned(world).counts["deliveries"] == 1
    second = world.gate(route=first.route)
    platform.redeliver(wait=name == "slack")  # Telegram drops an update after a day.
    platform.click("ana", world.card(name, second), "Cancel")
    assert world.ended(second).decision == "cancel"


def test_deliveries_are_remembered_while_an_older_ask_is_open(world, clock):
    gate = world.gate()
    card = world.card("slack", gate)
    world.box.slack.say("ana", card.chat, "yes", reply_to=card)
    handled = world.until(lambda: ids(world, "inbox", "key"))
    clock.skip(100 * DAY)
    pruned(world)
    assert ids(world, "inbox", "key") == handled


def test_messages_of_no_ask_go_unless_a_run_or_an_unsent_one_may_need_them(world, clock):
    def post(chat, due):
        with world.client.engine.database.write() as tx:
            seq = outbox.send(tx, "slack", Address(chat=chat), View(body=()))
            outbox.update(tx, seq, due_at=due)
        return seq

    post("C01", None)
    kept = {post("C02", None), post("C02", 1.0)}
    clock.skip(1)
    paused_run(world)
    kept.add(post("C01", None))
    assert pruned(world).counts["messages"] == 1
    assert ids(world, "messages", "seq") == kept


def test_a_superseded_gate_stays_as_long_as_its_successor(world, clock):
    last = world.gate(route="session")
    for _ in range(2):
        last = world.gate(route="session", supersedes=last.id)
    world.client.reply(last.id, {"text": "yes"})
    assert pruned(world).counts["asks"] == 0
    clock.skip(2 * DAY)
    assert pruned(world).counts["asks"] == 3


def test_prune_waits_for_webhooks(world):
    hook = {"github_repo": "acme/api", "token": "unused-token", "routes": ["session"]}
    world.configure(webhooks=[hook | {"api_url": f"http://127.0.0.1:{postgres.free_port()}"}])
    engine = world.client.engine
    sender = webhooks.Sender(engine, *webhooks.targets(engine.config()))
    gate = redeemed(world)
    for _ in ("not yet queued", "queued, and refused once"):
        pruned(world, audit=True)
        assert ids(world) == {gate.id}
        sender.step()
    sql(world, "UPDATE askgate_webhook_sends SET due_at = NULL")
    pruned(world, audit=True)
    assert not ids(world) | ids(world, "webhook_sends", "event_id")


def test_prune_keeps_the_evidence_of_tampering(world):
    honest, forged = redeemed(world), redeemed(world)
    sql(world, "UPDATE askgate_asks SET caller = 'key:other' WHERE id = :id", id=forged.id)
    assert json.loads(askgate(world, "db", "prune", "--json").stdout)["asks"] == 0
    with pytest.raises(InvalidInput, match="such as 30d"):
        askgate(world, "db", "prune", "--older-than", "30")
    assert ids(world) == {honest.id, forged.id}
    done = askgate(world, "db", "prune", "--older-than", "0")
    assert (done.exit_code, ids(world)) == (1, {forged.id})
    assert forged.id in done.stderr
