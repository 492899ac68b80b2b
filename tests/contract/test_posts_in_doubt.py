"""A plain message in a DM may be for a post that askgate has no record of, or that came late."""

import pytest

from askgate.clients import notifying
from askgate.core.engine import arrivals


def lose_the_next_response(chat):
    chat.platform.fail(chat.post, "lost")
    next_call = "conversations.history" if chat.name == "slack" else chat.post
    return chat.platform.fail(next_call, 503, None)


def gate_in_doubt(chat, world):
    outage = lose_the_next_response(chat)
    ask = world.start(route=f"{chat.name}-dm", gate={"title": "Tidy"}, expires=9000)
    world.card(chat.name, ask)
    return ask, outage


def is_only_offered(chat, world, gate):
    world.until(lambda: any("has not counted" in each.text for each in chat.sent()))
    return world.settled(gate).status == "open"


@pytest.mark.parametrize("word", ["yes", "no"])
@pytest.mark.parametrize("wait", [0, 2 * arrivals.LONGEST_PARK])
def test_a_plain_reply_below_an_unrecorded_card_does_not_decide_the_gate_above(
    chat, world, clock, wait, word
):
    first, _ = chat.gate("Drop the table", route="-dm", expires=9000)
    second, outage = gate_in_doubt(chat, world)
    chat.says(word)
    clock.skip(wait)
    world.client.runtime.stations[chat.name].inbox.retry_parked()
    outage.release()
    chat.hears("ana", "which of these")
    for ask in (first, second):
        assert (ask := world.settled(ask)).status == "open"
        assert ask.paused_by == (["ana"] if word == "no" else [])


def test_nor_does_one_below_a_stray_copy_whose_ask_has_ended(world, box):
    first = world.gate(route="telegram-dm")
    box.telegram.fail("sendMessage", "lost")
    outage = box.telegram.fail("sendMessage", 503, None)
    second = world.start(route="telegram-dm", gate={"title": "Tidy"})
    world.card("telegram", second)
    world.client.cancel(second.id)
    world.clock.skip(61)
    box.telegram.say("ana", "1001", "yes").ack.wait()
    outage.release()
    world.until(lambda: "has not counted" in box.telegram.messages()[-1].text)
    assert world.settled(first).status == "open"


@pytest.mark.parametrize(("word", "decision"), [("no", "cancel"), ("yes", None)])
def test_below_a_copy_that_may_not_be_there_only_a_no_counts(world, box, word, decision):
    world.listen()
    box.telegram.fail("sendMessage", "lost")
    outage = box.telegram.fail("sendMessage", 503, None)
    ask = world.start(route="telegram-dm", gate={"title": "Tidy"})
    world.card("telegram", ask)
    box.telegram.say("ana", "1001", word).ack.wait()
    outage.release()
    assert world.settled(ask).decision == decision


@pytest.mark.parametrize("kind", ["note", "follow-up"])
def test_a_yes_below_an_unrecorded_invitation_is_only_an_offer(chat, world, kind):
    gate, _ = chat.gate("Drop the table", route="-dm")
    outage, words = lose_the_next_response(chat), "Shall I also update the docs?"
    if kind == "note":
        notifying.send(world.client, {"text": words, "route": gate.route}, [], None, 0)
    else:
        session = {"run_id": "one", "session": "one", "follow_up": True, "context": words}
        done = {"text": "Finished", "allow_free_text": True}
        world.start(route=gate.route, questions=[done], **session)
    world.until(lambda: any(words in each.text for each in chat.sent()))
    chat.says("yes")
    outage.release()
    assert is_only_offered(chat, world, gate)


def test_so_is_one_below_a_card_that_was_queued_first_and_came_last(chat, world):
    world.listen()
    outage = chat.platform.fail(chat.post, 503, 3)
    late = world.start(route=f"{chat.name}-dm", gate={"title": "Tidy"})
    world.until(lambda: outage.hits == 3)
    gate, first = chat.gate("Drop the table", route="-dm")
    card = world.card(chat.name, late)
    assert chat.sent().index(first) < chat.sent().index(card)
    chat.click("ana", card, "Yes")
    world.client.redeem(world.ended(late).id, late.route, "Tidy")
    chat.says("ok thanks")
    assert is_only_offered(chat, world, gate)


def test_so_is_one_below_a_copy_that_askgate_gave_up_on(world, box):
    gate = world.gate(route="telegram-dm")
    box.telegram.fail("sendMessage", "lost")
    box.telegram.fail("sendMessage", 403)
    stray = world.start(route=gate.route, gate={"title": "Tidy"})
    assert world.ended(stray).status == "undeliverable"
    box.telegram.say("ana", "1001", "yes").ack.wait()
    world.until(lambda: "has not counted" in box.telegram.messages()[-1].text)
    assert world.settled(gate).status == "open"


def test_a_card_that_slack_shows_was_never_there_takes_nothing_from_an_answer(world, box):
    question = world.ask(route="slack-dm")
    outage = box.slack.fail("chat.postMessage", 503, None)
    world.start(route="slack-dm", gate={"title": "Tidy"})
    world.until(lambda: outage.hits)
    box.slack.say("ana", "U01", "EU").ack.wait()
    outage.release()
    assert world.ended(question).answer == "EU"


def test_a_no_waits_only_a_minute_for_a_card_that_keeps_failing(chat, world, clock, fail_for_long):
    gate, _ = chat.gate(route="-dm")
    _, outage = gate_in_doubt(chat, world)
    chat.says("no")
    fail_for_long(outage)
    clock.skip(61)
    assert world.until(lambda: world.get(gate).paused_by) == ["ana"]


@pytest.mark.both_databases
def test_nor_does_a_remark_there_hold_up_an_answer_from_elsewhere_for_longer(
    world, box, clock, fail_for_long
):
    world.configure(routes={"pair": {"to": ["slack:U01", "telegram:-1001"]}})
    question = world.ask(route="pair")
    box.slack.fail("chat.postMessage", "lost")
    outage = box.slack.fail("conversations.history", 503, None)
    world.card("slack", world.start(route="slack-dm", gate={"title": "Tidy"}))
    box.slack.say("ana", "U01", "thanks").ack.wait()
    fail_for_long(outage)
    box.telegram.click("bo", world.card("telegram", question), "US")
    assert world.get(question).status == "open"
    clock.skip(61)
    assert world.until(lambda: world.get(question).answer) == "US"
