"""What a form submits is what its person saw, whatever a redraw does to their screen."""

import pytest

from askgate.core.model.replies import Token, Verb
from askgate.sandbox.slack.display import Client
from tests.contract.conftest import Chat
from tests.support.oracles import check_slack

FORMAT = {"key": "format", "text": "Format?", "options": ["CSV", "JSON"], "allow_free_text": True}
TABLES = {"key": "tables", "text": "Tables?", "options": ["Orders", "Users"], "multi_select": True}
NOTE = {"key": "note", "text": "Anything else?", "allow_free_text": True, "required": False}


@pytest.fixture(params=["keeps selections", "drops selections"])
def slack(request, world, box):
    box.slack.client.keeps_selections = request.param == "keeps selections"
    yield Chat(world, "slack")
    assert box.slack.refusals == [] and check_slack(box.slack)


@pytest.fixture
def telegram(world):
    return Chat(world, "telegram")


def on_screen(slack, person, card):
    states = slack.platform.picked(person, card)["values"].values()
    return [
        option["text"]["text"]
        for block in states
        for state in block.values()
        for option in state.get("selected_options") or filter(None, [state.get("selected_option")])
    ]


def everywhere(world, *questions):
    ask = world.create(route="default", questions=questions)
    return ask, world.card("slack"), world.card("telegram")


def test_going_back_from_free_text_to_an_option(slack, world):
    ask, card = slack.form(FORMAT, TABLES)
    slack.pick("ana", card, "CSV")
    slack.pick("ana", card, "Users", nth=1)
    slack.write("ana", card, "Other…", "Avro")
    world.settled(ask)
    assert on_screen(slack, "ana", card) == ["Users"] and "Avro" in card.text
    slack.pick("ana", card, "CSV")
    world.settled(ask)
    assert on_screen(slack, "ana", card) == ["CSV", "Users"] and "Avro" not in card.text
    slack.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"format": "CSV", "tables": ["Users"]}


def test_a_screen_that_still_shows_a_replaced_option_submits_neither(slack, world):
    ask, card = slack.form(FORMAT, NOTE)
    slack.pick("ana", card, "CSV")
    redraw = slack.platform.fail("chat.update", "late")
    slack.write("ana", card, "Other…", "Avro")
    slack.click("ana", card, "Continue")
    redraw.release()
    slack.hears("ana", "your own answers")
    assert world.settled(ask).status == "open"
    slack.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"format": "Avro"}


def test_a_colleagues_picks_are_not_submitted_and_ones_own_are_not_lost(slack, world):
    ask, card = slack.form(FORMAT, NOTE)
    slack.pick("bo", card, "JSON")
    slack.pick("ana", card, "CSV")
    slack.write("ana", card, "Answer…", "Soon")
    world.settled(ask)
    slack.click("bo", card, "Continue")
    slack.hears("bo", "your own answers")
    assert world.settled(ask).status == "open" and on_screen(slack, "bo", card) == ["JSON"]
    slack.click("bo", card, "Continue")
    assert world.ended(ask).answers == {"format": "JSON"}


def test_a_selection_that_nothing_heard_counts_on_continue(slack, world):
    ask, card = slack.form(FORMAT, NOTE)
    slack.pick("ana", card, "CSV")
    world.stop()
    slack.platform.choose("ana", card, "JSON", wait=False).wait()
    world.listen()
    slack.click("ana", card, "Continue")
    assert world.ended(ask).answers == {"format": "JSON"}


def test_picks_from_telegram_are_shown_in_slack_before_they_are_submitted(slack, telegram, world):
    ask, card, keyboard = everywhere(world, TABLES | {"required": False})
    telegram.pick("ana", keyboard, "Orders")
    slack.click("ana", card, "Continue")
    slack.hears("ana", "your own answers")
    assert world.settled(ask).status == "open" and on_screen(slack, "ana", card) == ["Orders"]
    slack.click("ana", card, "Continue")
    assert world.ended(ask).answer == ["Orders"]


def test_a_tick_in_slack_adds_to_those_from_telegram(slack, telegram, world):
    ask, card, keyboard = everywhere(world, TABLES)
    telegram.pick("ana", keyboard, "Orders")
    slack.pick("ana", card, "Users")
    world.settled(ask)
    assert on_screen(slack, "ana", card) == ["Orders", "Users"]
    slack.pick("ana", card, "Users")  # Now she can untick it.
    world.settled(ask)
    slack.click("ana", card, "Continue")
    assert world.ended(ask).answer == ["Users"]


def test_a_toggle_does_what_it_showed(telegram, world):
    ask, card = telegram.form(TABLES)
    for person, shown in (("ana", "☐ Orders"), ("bo", "☐ Users"), ("ana", "☐ Orders")):
        telegram.click(person, card, shown)
        world.settled(ask)
    assert card.buttons[:2] == ["☑ Orders", "☐ Users"]
    for shown in ("☐ Users", "☑ Orders"):
        data = card.data(shown)
        for _ in range(2):  # Both taps land before the redraw.
            telegram.platform.press("ana", card, data)
        world.settled(ask)
    telegram.click("ana", card, "Continue")
    assert world.ended(ask).answer == ["Users"]


def test_the_first_releases_toggles_still_flip(telegram, world):
    ask, card = telegram.form(TABLES)
    flip = str(Token(Token.parse(card.data("Users")).card, Verb.PICK, 0, 1))
    for shown in ("☑ Users", "☐ Users"):
        telegram.platform.press("ana", card, flip)
        assert world.settled(ask).status == "open" and shown in card.buttons


def test_a_double_tap_cannot_reach_the_next_question(telegram, world, clock):
    ask, card = telegram.form(FORMAT, TABLES)
    clock.stop()
    for _ in range(2):
        telegram.click("ana", card, card.buttons[0])
        world.settled(ask)
    assert card.buttons[:2] == ["● CSV", "○ JSON"]
    clock.skip(1)
    world.until(lambda: card.buttons[:2] == ["☐ Orders", "☐ Users"])


@pytest.mark.parametrize("grudging", [False, True])
def test_slack_shows_every_line_however_it_treats_plain_text(world, box, grudging):
    box.slack.client = Client(keeps_newlines=not grudging, folds_sections=grudging)
    context, long = "First <!here>\n*second* &amp; @channel", "word " * 200 + "end?"
    options = [{"value": name, "description": f"All of {name}"} for name in ("EU", "US")]
    world.ask(long, options, "slack", context=context, header="Region", source="one\ntwo")
    card = world.card("slack")
    for text in (context, long, "1. EU — All of EU\n2. US — All of US", "one\ntwo"):
        assert text in card.text
    assert card.pings == [] and check_slack(box.slack)


def test_the_sandbox_can_join_lines_and_fold_sections(box):
    box.slack.client = Client(keeps_newlines=False, folds_sections=True)
    section = {"type": "section", "text": {"type": "plain_text", "text": "a\nb" + "c" * 400}}
    shown = box.slack.post("C01", {"blocks": [section]}).text
    assert shown.startswith("a b") and shown.endswith("Show more")
