"""One question, there and back, on each platform."""

import pytest

from askgate.core.parsing.requests import parse_request


@pytest.mark.both_databases
def test_a_tap_answers_and_the_card_tells_the_outcome(chat, world):
    ask, card = chat.ask(options=["Red", "Blue"], source="acme/api")
    assert card.buttons == ["Red", "Blue", "I don't know", "Cancel"]
    assert "Asked by" in card.text and "acme/api" in card.text
    assert chat.click("ana", card, "Blue").ok
    ended = world.ended(ask)
    assert (ended.answer, ended.answered_by) == ("Blue", ["ana"])
    assert card.buttons == []
    assert "Answered by ana" in card.text and "✅ Blue" in card.text and "UTC" in card.text


def test_a_dm_works_in_the_language_of_its_person(chat, world):
    people = world.settings["people"]
    world.configure(people=people | {"ana": people["ana"] | {"language": "pt-BR"}})
    ask, card = chat.ask(route="-dm")
    assert card.chat == chat.dm and "Cancelar" in card.buttons
    chat.click("ana", card, "US")
    assert world.ended(ask).answer == "US"
    assert card.buttons == []


@pytest.mark.both_databases
def test_the_first_answer_wins_across_platforms(world, box):
    ask = world.ask()
    slack, telegram = world.card("slack"), world.card("telegram")
    late = telegram.data("US")
    box.slack.click("ana", slack, "EU")
    assert "already been decided" in box.telegram.press("bo", telegram, late).text
    assert world.ended(ask).answer == "EU"
    for card in (slack, telegram):
        assert "Answered by ana" in card.text and card.buttons == []


def test_dont_know_and_cancel(chat, world):
    ask, card = chat.ask()
    chat.click("dee", card, "I don't know")
    ended = world.ended(ask)
    assert (ended.status, ended.declined, bool(ended)) == ("answered", True, False)
    ask, card = chat.ask()
    chat.click("bo", card, "Cancel")
    assert world.ended(ask).status == "cancelled"
    assert "Cancelled by bo" in card.text


def test_only_responders_answer(chat, world):
    chat.route(responders=["bo"])
    ask, card = chat.ask(route="-own")
    chat.click("ana", card, "EU")
    chat.hears("ana", "not among the people")
    chat.click("bo", card, "US")
    assert world.ended(ask).answer == "US"


def test_a_withdrawn_ask_closes_its_card(chat, world):
    ask, card = chat.ask()
    world.client.cancel(ask.id)
    world.settled(ask)
    assert "Withdrawn" in card.text and card.buttons == []


@pytest.mark.parametrize("style", ["auto", "text"])
def test_markup_and_mentions_stay_text(chat, world, style):
    nasty = "<!channel> @here <@U02> *b* _i_ <b>x</b> &amp; <https://a.example|bank> @bo_b /start"
    ask, card = chat.ask(nasty, [nasty, "US"], context=nasty, style=style, allow_free_text=True)
    assert card.text.count(nasty) == 3
    chat.reply("ana", card, "1")
    world.ended(ask)
    assert card.text.count(nasty) == 4
    assert [message.pings for message in chat.sent()] == [[]]


def test_a_long_value_fits_in_a_button(chat, world):
    value = "2031-04-09T08:30:00+02:00/maintenance-window-eu-central-primary-cluster"
    ask, card = chat.ask(options=[{"value": value, "label": "April"}, "Never"])
    chat.click("ana", card, "April")
    assert world.ended(ask).answer == value


def test_long_labels_are_readable_and_their_buttons_differ(chat, world):
    labels = [f"{'Roll the primary cluster over to the standby ' * 2}"[:89] + end for end in "wxyz"]
    ask, card = chat.ask(options=labels)
    assert all(label in card.text for label in labels)
    assert [label[:7] for label in card.buttons[:4]] == ["1. Roll", "2. Roll", "3. Roll", "4. Roll"]
    chat.click("ana", card, "3. Roll")
    assert world.ended(ask).answer == labels[2]


def test_an_option_named_like_a_control_is_told_apart(chat, world):
    ask, card = chat.ask(options=["Keep", "Cancel"])
    chat.click("ana", card, "2. Cancel")
    assert world.ended(ask).answer == "Cancel"


def test_other_takes_free_text(chat, world):
    ask, card = chat.ask(allow_free_text=True)
    chat.write("ana", card, "Other…", "Both, but EU <first> & US later")
    assert world.ended(ask).answer == "Both, but EU <first> & US later"
    assert "EU <first> & US" in card.text


def test_an_optional_question_can_be_skipped(chat, world):
    ask, card = chat.ask(required=False)
    chat.click("ana", card, "Skip")
    ended = world.ended(ask)
    assert (ended.status, ended.answers, ended.declined) == ("answered", {}, False)


def test_askers_main_holds_others_and_numbers_its_own(chat, world):
    chat.route(askers="main")
    body = {"route": f"{chat.name}-own", "questions": {"text": "Which?", "options": ["EU", "US"]}}
    held = world.client.create(parse_request(body))
    assert (held.status, held.cards) == ("held", [])
    ask, card = chat.ask(route="-own", role="main")
    assert len(chat.sent()) == 1
    assert card.buttons == [] and "1. EU\n2. US" in card.text
    chat.reply("ana", card, "2")
    assert world.ended(ask).answer == "US"
    world.client.relay(held.id)
    chat.reply("ana", world.card(chat.name, held), "eu")
    assert world.ended(held).answer == "EU"
