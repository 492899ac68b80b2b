"""Cards get there, and end up true, whatever the platform does."""

import logging

import pytest

from askgate.core.bot import REQUEST_TIMEOUT
from askgate.core.station import inbound_problem

QUESTION = {"text": "Which region?", "options": ["EU", "US"]}


@pytest.mark.parametrize("fault", [500, 429])
def test_a_failed_post_is_retried(chat, world, fault):
    chat.platform.fail(chat.post, fault, retry_after=0)
    ask, _ = chat.ask()
    assert [(card.state, card.error) for card in ask.cards] == [("delivered", None)]
    assert len(chat.sent()) == 1


def test_retry_after_is_honoured_by_the_next_process_too(chat, world, clock):
    limited = chat.platform.fail(chat.post, 429, retry_after=600)
    ask = world.start(route=chat.name, questions=QUESTION)
    world.until(lambda: world.get(ask).cards[0].error)
    world.stop()
    chat.ask(route="-dm")
    assert (limited.hits, chat.platform.messages(chat.group)) == (1, [])
    clock.skip(601)
    assert world.card(chat.name, ask).chat == chat.group


def test_a_stuck_chat_delays_no_other(chat, world):
    stuck = chat.platform.fail(chat.post, "hang", chat=chat.group)
    world.start(route=chat.name, questions=QUESTION)
    world.until(lambda: stuck.hits)
    ask, card = chat.ask(route="-dm")
    chat.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU"
    assert chat.platform.messages(chat.group) == []


def test_more_stuck_chats_than_go_out_at_once_stop_no_other(world, box):
    channels = [f"C{number}" for number in range(100, 110)]
    for channel in channels:
        box.slack.add_channel(channel)
    stuck = [box.slack.fail("chat.postMessage", "late", chat=each) for each in channels]
    world.configure(routes={"crowd": {"to": [f"slack:{each}" for each in channels]}})
    world.start(route="crowd", questions=QUESTION)
    world.until(lambda: all(fault.hits for fault in stuck))
    ask = world.start(route="slack", questions=QUESTION)
    assert world.card("slack", ask).chat == "C01"
    assert not any(map(box.slack.messages, channels))
    box.slack.heal()


def test_slack_finds_a_post_whose_response_was_lost(world, box):
    box.slack.fail("chat.postMessage", "lost")
    ask = world.ask(route="slack")
    (card,) = box.slack.messages()
    box.slack.click("ana", card, "EU")
    assert world.ended(ask).answer == "EU" and card.buttons == []


@pytest.mark.parametrize("how", ["tap", "type"])
def test_telegrams_stray_copy_takes_replies_and_is_then_redrawn(world, box, how):
    box.telegram.fail("sendMessage", "lost")
    ask = world.gate(route="telegram-gate")
    stray, known = box.telegram.messages()
    if how == "tap":
        box.telegram.click("ana", stray, "Yes")
    else:
        box.telegram.say("ana", "-1001", "yes", reply_to=stray)
    assert world.ended(ask).approved
    assert all("Approved" in card.text and card.buttons == ["Revoke"] for card in (stray, known))


def test_an_edit_that_lands_late_is_drawn_over(chat, world, clock):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    late = chat.platform.fail(chat.edit, "late")
    chat.click("ana", card, "Yes")
    world.until(lambda: late.hits)
    clock.skip(60)  # The claim lapses, and another process takes over.
    world.open().cancel(ask.id)
    world.client.runtime.stations[chat.name]._sending.release()
    world.until(lambda: "Withdrawn" in card.text)
    edits = card.edits
    late.release()
    world.until(lambda: card.edits == edits + 2)
    assert "Withdrawn" in card.text and card.buttons == []


def test_a_burst_of_changes_is_one_more_edit(chat, world):
    chat.route(approvers="sre", quorum=3)
    ask, card = chat.gate(route="-own")
    slow = chat.platform.fail(chat.edit, "slow")
    chat.click("ana", card, "Yes")
    world.until(lambda: slow.hits)
    chat.click("bo", card, "Yes")
    chat.click("cy", card, "Yes")
    world.until(lambda: world.get(ask).approved)
    slow.release()
    assert world.ended(ask).approved and card.edits == 2 and "Approved" in card.text


def test_a_redelivery_changes_nothing(chat, world):
    question = {"text": "Which?", "options": ["a", "b"]}
    ask, card = chat.form(question | {"key": "one"}, question | {"key": "two"})
    chat.reply("ana", card, "1")
    world.until(lambda: len(chat.sent()) == 2)
    if chat.name == "slack":
        chat.platform.echo = False
        chat.reply("bo", card, "hmm")
    chat.platform.redeliver()
    world.stop()
    world.listen()  # Slack reads the thread again.
    chat.drain()
    assert world.settled(ask).status == "open"


def test_a_refused_rich_card_falls_back_to_numbered_text(chat, world):
    error = {"slack": "invalid_blocks", "telegram": "Bad Request: reply markup is too long"}
    chat.platform.fail(chat.post, error[chat.name])
    ask, card = chat.ask("Which <region> & @here?")
    assert card.buttons == [] and card.pings == []
    assert "Which <region> & @here?" in card.text and "1. EU\n2. US" in card.text
    chat.reply("ana", card, "2")
    assert world.ended(ask).answer == "US" and "Answered by ana" in card.text


def test_a_deleted_card_is_posted_again_while_it_matters(chat, world):
    ask, card = chat.form(QUESTION | {"key": "a"}, QUESTION | {"key": "b"}, route="-dm")
    chat.platform.delete(card)
    chat.platform.say("ana", chat.dm, "EU")
    world.until(lambda: world.card(chat.name, ask).id != card.id)


@pytest.mark.parametrize(
    ("destination", "fix"),
    [
        ("slack:C03", "/invite"),
        ("slack:C77", "no such channel"),
        ("telegram:-777", "Add the bot"),
        ("telegram:1099", "/start"),
        ("telegram:-1001/7", "topic's id"),
    ],
)
def test_a_destination_that_refuses_gives_undeliverable_and_the_fix(world, destination, fix):
    world.configure(routes={"broken": {"to": destination}})
    ask = world.ended(world.start(route="broken", questions=QUESTION))
    assert ask.status == "undeliverable" and destination in ask.reason and fix in ask.reason


def test_one_refusing_destination_leaves_the_others(world):
    world.configure(routes={"half": {"to": ["slack:C03", "telegram:-1001"]}})
    ask = world.ask(route="half")
    assert (ask.status, [card.state for card in ask.cards]) == ("open", ["failed", "delivered"])


def test_expiry_counts_from_delivery(chat, world, clock):
    outage = chat.platform.fail(chat.post, 429, times=None, retry_after=0)
    ask = world.start(route=chat.name, questions=QUESTION, expires="60s")
    world.until(lambda: outage.hits)
    clock.skip(50)
    chat.platform.heal()
    world.until(lambda: world.get(ask).cards[0].state == "delivered")
    clock.skip(40)
    assert world.get(ask).status == "open"
    clock.skip(21)
    world.until(lambda: "Expired" in world.card(chat.name).text)


def test_an_ask_withdrawn_before_delivery_leaves_no_card(chat, world, clock):
    chat.platform.fail(chat.post, 429, retry_after=1)
    ask = world.start(route=chat.name, questions=QUESTION)
    world.until(lambda: world.get(ask).cards[0].error)
    world.client.cancel(ask.id)
    assert world.settled(ask).cards[0].state == "unsent" and chat.sent() == []


@pytest.mark.parametrize("heard", [True, False])
def test_a_migrated_group_gets_its_cards_again(world, box, heard):
    world.configure(routes={"basic": {"to": "telegram:-2002"}})
    if heard:
        ask = world.ask(route="basic")
    new = box.telegram.migrate("-2002")
    if not heard:
        ask = world.ask(route="basic")
    card = world.until(lambda: [m for m in box.telegram.messages(new) if m.from_bot])[0]
    box.telegram.click("ana", card, "US")
    assert world.ended(ask).answer == "US" and card.buttons == []


def test_a_failed_toast_loses_nothing_and_holds_up_nothing(world, box):
    box.telegram.fail("answerCallbackQuery", "hang")
    ask = world.ask(route="telegram")
    box.telegram.click("ana", world.card("telegram"), "EU", wait=False)
    assert world.ended(ask).answer == "EU" and world.card("telegram").buttons == []
    box.telegram.patience = REQUEST_TIMEOUT / 2
    assert box.telegram.command("cy", "1003", "whoami").ok


def test_a_dropped_connection_comes_back(chat, world):
    ask, card = chat.ask()
    chat.platform.disconnect()
    chat.reply("ana", card, "EU")
    assert world.ended(ask).answer == "EU"


def test_nothing_is_acknowledged_while_the_config_is_broken(chat, world):
    ask, card = chat.gate()
    world.path.write_text("routes: [")
    chat.platform.patience = 0.5
    assert not chat.click("ana", card, "Yes").ok
    chat.reply("ana", card, "yes")
    assert world.get(ask).status == "open"
    world.configure()
    chat.platform.disconnect()
    assert world.ended(ask).approved


@pytest.mark.parametrize(("fault", "cause"), [(409, "Another program"), (401, "BotFather")])
def test_a_poller_that_cannot_poll_says_why(world, box, fault, cause):
    box.telegram.fail("getUpdates", fault, times=None)
    world.client.runtime.start(["telegram"], listen=True)
    world.until(lambda: cause in inbound_problem(world.client.engine, "telegram"))


def test_tokens_never_reach_a_log(chat, world, caplog):
    caplog.set_level(logging.DEBUG)
    chat.platform.fail(chat.post, 500)
    ask, card = chat.ask()
    chat.click("ana", card, "EU")
    world.ended(ask)
    tokens = [value for key, value in chat.platform.settings().items() if "token" in key]
    # uvicorn's lines are the sandbox's, not the bot's.
    ours = [line for line in caplog.text.splitlines() if "uvicorn" not in line]
    assert ours and not any(token in line for token in tokens for line in ours)


def test_pacing_keeps_within_the_platforms_rates(chat, world):
    world.configure(**{chat.name: chat.platform.settings()})
    chat.platform.enforce_rates = True
    asks = [world.start(route=chat.name, questions=QUESTION) for _ in range(4)]
    for ask in asks:
        world.settled(ask)
    assert [call.error for call in chat.platform.calls if call.method == chat.post] == [None] * 4


def test_a_redraw_does_not_clear_the_doubt_about_an_earlier_edit(chat, world, clock):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.platform.fail(chat.edit, 500)
    chat.click("ana", card, "Yes")
    world.settled(ask)
    chat.click("bo", card, "Cancel")
    world.ended(ask)

    def edits():
        return sum(call.method == chat.edit for call in chat.platform.calls)

    before = edits()
    clock.skip(31)
    world.until(lambda: edits() == before + 1)


def test_a_plain_card_shows_the_same_action_after_an_edit(world, box):
    action = "rm -rf *_old* `pwd`/x ~a~"
    box.slack.fail("chat.postMessage", "invalid_blocks")
    world.gate(action=action)
    card = world.card("slack")
    box.slack.say("ana", card.chat, "yes", reply_to=card)
    world.until(lambda: "1 of 2" in card.text)
    assert action in card.text
