"""Replies count in the order they were sent, also around a card that is not recorded yet."""

import threading

import pytest
from sqlalchemy import event

from askgate import Decision, Unavailable
from askgate.core.engine import arrivals, replying
from askgate.core.model.callers import Caller
from askgate.core.model.replies import Decided


@pytest.fixture
def unrecorded(world, box):
    """A gate whose Slack card is up, while we can neither know that nor find out."""
    world.configure(routes={"both": {"to": ["slack:C01", "telegram:-1001"], "approvers": "sre"}})
    world.listen()
    box.slack.fail("chat.postMessage", "lost")
    outage = box.slack.fail("conversations.history", 503, None)
    ask = world.start(route="both", gate={"title": "Deploy"})
    return ask, world.card("slack", ask), outage


def parked(world):
    with world.client.engine.database.read() as tx:
        return arrivals.queue(tx)


@pytest.mark.both_databases
@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_a_yes_does_not_overtake_a_stored_veto(world, box, unrecorded, platform):
    ask, card, outage = unrecorded
    box.slack.say("ana", card.chat, "no", reply_to=card)
    world.until(lambda: parked(world))
    assert getattr(box, platform).click("bo", world.card(platform), "Yes").ok
    outage.release()
    assert world.ended(ask).decision == "cancel"


def test_a_parked_reply_outlasts_a_long_outage(world, box, clock, unrecorded):
    ask, card, outage = unrecorded
    box.slack.say("ana", card.chat, "no", reply_to=card)
    world.until(lambda: parked(world))
    clock.skip(61)
    assert world.client.runtime.stations["slack"].inbox.retry_parked()
    outage.release()
    assert world.ended(ask).decision == "cancel"


def test_its_thread_is_read_once_the_card_is_found(world, box, unrecorded):
    ask, card, outage = unrecorded
    world.stop()
    box.slack.say("ana", card.chat, "no", reply_to=card)
    world.listen()
    outage.release()
    assert world.ended(ask).decision == "cancel"


def test_a_no_to_a_half_delivered_action_counts(chat, world):
    chat.forbid_files()
    first = chat.platform.fail(chat.post, "slow")
    world.listen()
    ask = world.start(route=f"{chat.name}-gate", gate={"title": "Tidy", "action": "ls\n" * 2000})
    card = world.card(chat.name)
    last = chat.platform.fail(chat.post, "late")
    first.release()
    world.until(lambda: last.hits)
    chat.reply("ana", card, "no")
    chat.drain()
    last.release()
    assert world.ended(ask).decision == "cancel"


def test_a_no_under_a_card_that_was_posted_again_counts(world, box):
    world.configure(routes={"two": {"to": "slack:C01", "approvers": "sre", "quorum": 2}})
    ask, old = world.gate(route="two"), world.card("slack")
    box.slack.fail("chat.update", "edit_window_closed")
    box.slack.click("ana", old, "Yes")
    world.until(lambda: world.card("slack").id != old.id)
    box.slack.say("cy", "C01", "no", reply_to=old)
    assert world.ended(ask).decision == "cancel"


def test_a_key_does_not_overtake_a_stored_veto_either(world, box, unrecorded):
    ask, card, _ = unrecorded
    box.slack.say("ana", card.chat, "no", reply_to=card)
    world.until(lambda: parked(world))
    key = Caller(id="key:bo", label="bo", abilities=("answer",), person="bo")
    with pytest.raises(Unavailable, match="earlier reply"):
        replying.reply(world.client.engine, key, ask.id, Decided(decision=Decision.CONFIRM))


@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_a_stored_change_is_not_queued_behind_a_yes(world, box, unrecorded, platform):
    ask, card, outage = unrecorded
    box.slack.say("cy", card.chat, "looking", reply_to=card)
    world.until(lambda: parked(world))
    assert getattr(box, platform).click("bo", world.card(platform), "Yes").ok
    box.slack.say("ana", card.chat, "no, use staging instead", reply_to=card)
    outage.release()
    assert world.ended(ask).decision == "adjust"


def test_replies_behind_a_parked_one_cost_no_work_while_they_wait(world, box, unrecorded):
    ask, card, outage = unrecorded
    box.slack.say("ana", card.chat, "looking", reply_to=card)
    world.until(lambda: parked(world))
    telegram = world.card("telegram")
    world.until(lambda: world.get(ask).cards[1].state == "delivered")
    for _ in range(40):
        box.telegram.click("bo", telegram, "Yes", wait=False)
    world.until(lambda: len(parked(world)) == 41)
    mine, statements = threading.get_ident(), []
    engine = world.client.engine.database.engine

    @event.listens_for(engine, "before_cursor_execute")
    def count(*_):
        statements.extend([1] if threading.get_ident() == mine else [])

    assert world.client.runtime.stations["telegram"].inbox.retry_parked()
    assert not statements  # None was loaded to be tried.
    outage.release()
    assert world.ended(ask).answered_by == ["bo"]


@pytest.fixture
def rivals(world, box, clock):
    """A question with two stored answers, of which the first waits for its Slack card."""
    world.listen()
    box.slack.fail("chat.postMessage", "lost")
    outage = box.slack.fail("conversations.history", 503, None)
    ask = world.start(questions={"text": "Which?", "options": ["EU", "US"]}, expires=100)
    card = world.card("slack", ask)
    box.slack.say("ana", card.chat, "EU", reply_to=card).ack.wait()
    assert box.telegram.click("bo", world.card("telegram", ask), "US").ok
    return ask, outage


@pytest.mark.both_databases
@pytest.mark.parametrize("seconds", [70, 300])
def test_neither_a_later_answer_nor_the_deadline_passes_one_whose_card_is_sought(
    world, clock, rivals, seconds
):
    ask, outage = rivals
    clock.skip(seconds)
    assert world.client.runtime.stations["telegram"].inbox.retry_parked()
    assert world.get(ask).status == "open"
    outage.release()
    assert world.ended(ask).answer == "EU"


def test_a_platform_that_keeps_failing_holds_up_an_answer_from_another_for_a_minute(
    world, clock, rivals, fail_for_long
):
    ask, outage = rivals
    fail_for_long(outage)
    assert world.get(ask).status == "open"
    clock.skip(61)
    assert world.until(lambda: world.get(ask).answer) == "US"


def test_so_does_one_that_nothing_runs_but_for_longer(world, clock, rivals):
    ask, _ = rivals
    world.stop()
    clock.skip(arrivals.LONGEST_PARK)
    world.listen(["telegram"])
    assert world.until(lambda: world.get(ask).answer) == "US"


def test_a_reply_to_something_else_stops_holding_an_ask_whose_card_is_recorded(world, box):
    world.listen()
    box.slack.fail("chat.postMessage", 503, 2)
    outage = box.slack.fail("conversations.history", 503, None)
    for title in ("Deploy", "Tidy"):
        world.start(route="slack-gate", gate={"title": title})
    world.until(lambda: len(world.client.runtime.stations["slack"].inbox.unrecorded()) == 2)
    box.slack.say("ana", "C01", "lunch?", reply_to=box.slack.say("bo", "C01", "hi")).ack.wait()
    assert len(parked(world)) == 2
    once = box.slack.fail("chat.postMessage", "slow")
    stuck = box.slack.fail("chat.postMessage", 503, None)
    outage.release()
    world.until(lambda: once.hits)
    once.release()
    world.until(lambda: len(parked(world)) == 1)
    stuck.release()
    world.until(lambda: not parked(world))
