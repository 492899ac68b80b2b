"""Questions that take a whole number, a number or a date."""

import pytest

from askgate import InvalidInput

COUNT = {"text": "How many replicas?", "type": "integer", "min": 1, "max": 5000}
DAY = {"text": "Until when?", "type": "date", "min": "2027-01-01"}


def test_a_reply_that_does_not_fit_is_asked_for_again(chat, world):
    ask, card = chat.form(COUNT)
    assert "A whole number (≥ 1, ≤ 5000)" in card.text
    for text in ("a few", "0", "2.5"):
        assert chat.tells("ana", card, text, ask).status == "open"
    chat.hears("ana", "Expected: A whole number (≥ 1, ≤ 5000)")
    assert chat.tells("ana", card, "1,000", ask).status == "open"
    chat.hears("ana", "could mean 1000 or 1")
    assert chat.tells("ana", card, "1 000", ask).answer == "1000"


def test_the_answer_button_takes_each_type_in_a_form(chat, world):
    ask, card = chat.form({"text": "What share?", "type": "number"})
    chat.write("ana", card, "Answer…", "0.250")
    assert world.ended(ask).answer == "0.25"
    ask, card = chat.form(DAY, COUNT, style="text")
    assert chat.tells("ana", card, "03/04/2027", ask).status == "open"
    chat.hears("ana", "2027-03-04 or 2027-04-03")
    chat.tells("ana", card, "4 March 2027", ask)
    assert chat.tells("ana", card, "+07", ask).answers == {"q1": "2027-03-04", "q2": "7"}


def test_options_are_picked_only_by_their_exact_names(chat, world):
    ask, card = chat.form(COUNT | {"options": ["1", "10"], "allow_free_text": True}, route="-dm")
    assert chat.tells("ana", card, "1,000", ask).status == "open"
    assert chat.tells("ana", card, "2", ask).answer == "2"


@pytest.mark.parametrize(
    ("question", "element", "bad", "good"),
    [
        (
            COUNT,
            {"type": "number_input", "is_decimal_allowed": False, "max_value": "5000"},
            "",
            "12",
        ),
        ({"text": "Share?", "type": "number"}, {"is_decimal_allowed": True}, "", "1.125"),
        (DAY, {"type": "datepicker"}, "2026-12-31", "2027-03-04"),
    ],
)
def test_slack_has_its_own_pickers(world, question, element, bad, good):
    slack, ask = world.box.slack, world.create(route="slack", questions=[question], language="de")
    for text in filter(None, (bad, good)):
        assert world.get(ask).status == "open"
        slack.click("ana", world.card("slack"), "Antwort")
        assert element.items() <= slack.modal("ana")["blocks"][0]["element"].items()
        slack.submit("ana", text)
    assert world.ended(ask).answer == good and slack.refusals == []


def test_answers_from_a_program_are_held_to_the_type_too(world):
    ask = world.create(route="session", questions=[COUNT])
    with pytest.raises(InvalidInput, match=r"takes a whole number, such as 12 \(≥ 1, ≤ 5000\)"):
        world.client.reply(ask.id, {"answers": {"answer": "5001"}})
    assert world.client.reply(ask.id, {"answers": {"answer": 12.0}}).answer == "12"
