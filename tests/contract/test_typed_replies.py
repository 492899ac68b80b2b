"""Which card typed text belongs to, and when it counts."""

import pytest

ENVIRONMENTS = ["Staging", "Production"]


@pytest.mark.parametrize("text", ["1", "staging", "go with staging please", "the first one", "１"])
def test_typing_works_on_a_card_with_buttons(chat, world, text):
    ask, card = chat.ask(options=ENVIRONMENTS)
    chat.reply("dee", card, text)
    ended = world.ended(ask)
    assert ended.answer == "Staging" and ended.answered_by[0].lower() == "dee"


def test_chatter_leaves_it_open_and_its_hints_are_limited_not_muted(chat, world, clock):
    ask, card = chat.ask(options=ENVIRONMENTS)
    for text in ("back in ten", "not staging", "hmm", "anyone?", "well"):
        chat.reply("bo", card, text)
    chat.platform.say("bo", chat.group, "1")  # In the chat, but not to the card.
    chat.drain()
    assert world.settled(ask).status == "open"
    assert len(chat.hears("bo", "which option you meant")) == 3
    clock.skip(61)
    chat.reply("bo", card, "back now")
    world.until(lambda: len(chat.hears("bo", "which option you meant")) == 4)


def test_prose_beside_options_counts_once_it_is_confirmed(chat, world):
    ask, card = chat.ask(allow_free_text=True)
    chat.reply("ana", card, "Somewhere in Asia")
    chat.hears("ana", "If that was your answer")
    chat.reply("bo", card, "yes")  # Nobody can confirm another's words.
    chat.drain()
    assert world.get(ask).status == "open"
    chat.reply("ana", card, "yes")
    assert world.ended(ask).answer == "Somewhere in Asia"


def test_prose_is_confirmed_with_another_word_where_yes_is_an_option(chat, world):
    ask, card = chat.ask(options=["Yes", "No"], allow_free_text=True)
    chat.reply("ana", card, "Ask legal first")
    chat.hears("ana", "reply “Other…”")
    chat.reply("ana", card, "other")
    assert world.ended(ask).answer == "Ask legal first"


def test_prose_answers_at_once_in_a_dm_or_with_no_options(chat, world):
    ask, _ = chat.ask(route="-dm", allow_free_text=True)
    chat.platform.say("ana", chat.dm, "Somewhere in Asia")
    assert world.ended(ask).answer == "Somewhere in Asia"
    ask, card = chat.ask(options=[], allow_free_text=True)
    chat.reply("bo", card, "/var/tmp <both> & more")
    assert world.ended(ask).answer == "/var/tmp <both> & more"


def test_a_dm_with_two_open_asks_is_asked_which(chat, world):
    first, card = chat.ask("First?", route="-dm")
    second, _ = chat.ask("Second?", route="-dm")
    chat.platform.say("ana", chat.dm, "1")
    assert "• First?\n• Second?" in chat.hears("ana", "which of these")[0]
    chat.reply("ana", card, "2")
    assert world.ended(first).answer == "US"
    chat.platform.say("ana", chat.dm, "1")  # She answered the other herself, so this is clear.
    assert world.ended(second).answer == "EU"


def test_a_yes_meant_for_an_ask_that_just_ended_approves_no_other(chat, world, clock):
    gone, _ = chat.gate("Restart", route="-dm")
    world.client.cancel(gone.id)
    ask, _ = chat.gate("Drop the table", route="-dm")
    chat.platform.say("ana", chat.dm, "yes")
    chat.hears("ana", "which of these")
    assert world.get(ask).status == "open"
    clock.skip(61)
    chat.platform.say("ana", chat.dm, "yes")
    assert world.ended(ask).approved


def test_a_reply_sent_before_the_card_never_answers_it(chat, world):
    hold = chat.platform.fail(chat.post, "late")
    world.listen()
    ask = world.start(route=f"{chat.name}-dm", gate={"title": "Drop the table"})
    world.until(lambda: hold.hits)
    chat.platform.say("ana", chat.dm, "yes")
    chat.drain()
    hold.release()
    chat.hears("ana", "before everything was shown")
    assert world.get(ask).status == "open"


def test_a_reply_that_beats_the_record_of_its_card_counts(chat, world):
    hold = chat.platform.fail(chat.post, "slow")
    world.listen()
    ask = world.start(route=chat.name, questions={"text": "Which?", "options": ["EU", "US"]})
    chat.reply("ana", world.card(chat.name), "2")
    chat.drain()
    hold.release()
    assert world.ended(ask).answer == "US"


def test_what_was_typed_while_nothing_listened_counts(chat, world):
    in_group, card = chat.ask()
    in_dm, _ = chat.ask(route="-dm")
    world.stop()
    chat.reply("bo", card, "US")
    chat.platform.say("ana", chat.dm, "EU")
    world.listen()
    assert (world.ended(in_group).answer, world.ended(in_dm).answer) == ("US", "EU")


def test_a_cards_own_labels_can_be_typed(chat, world):
    ask, card = chat.ask(language="zh-Hant")
    chat.reply("ana", card, card.buttons[2])
    assert world.ended(ask).declined
    ask, card = chat.gate(language="zh-Hant")
    chat.reply("ana", card, card.buttons[0])
    assert world.ended(ask).approved


def test_options_that_are_numbers_are_lettered(chat, world):
    ask, card = chat.ask("How many replicas?", ["2", "1", "5"], style="text")
    assert "A. 2\nB. 1\nC. 5" in card.text
    chat.reply("ana", card, "1")
    assert world.ended(ask).answer == "1"


def test_a_reply_past_the_limit_is_refused_not_cut(world, box):
    ask = world.ask(options=[], allow_free_text=True, route="slack")
    box.slack.say("ana", "C01", "x" * 10_001, reply_to=world.card("slack"))
    world.until(lambda: "10000" in "".join(box.slack.told("ana")))
    assert world.get(ask).status == "open"


def test_hints_and_reminders_stay_in_the_forum_topic(world, box, clock):
    world.configure(routes={"topic": {"to": "telegram:-1001/42", "remind": "5m"}})
    ask = world.ask(route="topic")
    card = world.card("telegram")
    box.telegram.say("bo", "-1001", "2", topic="42")  # In the topic, but not to the card.
    box.telegram.say("bo", "-1001", "hmm", reply_to=card, topic="42")
    clock.skip(301)
    sent = world.until(lambda: [m for m in box.telegram.messages() if m.from_bot][2:])
    assert sent and {message.thread for message in box.telegram.messages()} == {"42"}
    assert world.get(ask).status == "open"
