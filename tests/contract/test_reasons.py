"""Routes on which a yes needs a reason."""

import pytest

from askgate import Forbidden
from tests.support.server import Server


def gate(chat, **policy):
    chat.route(**{"approvers": "sre", "reason": "required"} | policy)
    return chat.gate(route="-own")


def test_yes_asks_for_the_reason_and_counts_only_with_it(chat, world):
    ask, card = gate(chat, quorum=2)
    assert "Each yes needs a reason" in card.text
    chat.write("ana", card, "Yes", "CHG-1234")
    world.until(lambda: world.get(ask).votes)
    assert not chat.tells("bo", card, "yes", ask).status.ended
    chat.hears("bo", "Why do you approve?")
    for words in ("ok", "👍", "why?"):
        assert not chat.tells("bo", card, words, ask).status.ended
    chat.reply("bo", card, "ticket CHG-77")
    votes = world.ended(ask).votes
    assert [(vote.person, vote.text) for vote in votes] == [
        ("ana", "CHG-1234"),
        ("bo", "ticket CHG-77"),
    ]
    assert world.last_event(ask, "voted")["reason"] == "ticket CHG-77" and "CHG-77" in card.text


@pytest.mark.parametrize("words", ["hotfix for the outage", "no wait, the tests are red"])
def test_a_reason_that_may_be_an_objection_pauses_and_costs_one_tap(chat, world, words):
    ask, card = gate(chat)
    chat.tells("ana", card, "yes", ask)
    assert chat.tells("ana", card, words, ask).paused_by == ["ana"]
    chat.reply("ana", card, "Approve")
    assert [vote.text for vote in world.ended(ask).votes] == [words]


def test_words_long_after_the_prompt_or_after_a_closed_dialog_are_no_reason(chat, world, clock):
    ask, card = gate(chat)
    chat.click("ana", card, "Yes")
    if chat.name == "slack":
        chat.platform.close_modal("ana")
    else:
        clock.skip(3600)
    assert chat.tells("ana", card, "lunch at noon anyone", ask).votes == []


def test_a_key_gives_its_reason_as_a_comment(chat, world):
    ask, _ = gate(chat)
    with Server(world) as server:
        bo = server.client(can="answer", person="bo")
        with pytest.raises(Forbidden, match="needs a reason"):
            bo.reply(ask.id, {"decision": "confirm", "comment": " "})
        assert bo.reply(ask.id, {"decision": "confirm", "comment": "CHG-9"}).approved


def test_an_offer_of_a_bare_yes_still_needs_its_reason(world, box):
    world.configure(routes={"own": {"to": "slack:C01", "approvers": "sre", "reason": "required"}})
    ask, card = world.gate(route="own"), world.card("slack")
    box.slack.say("bo", "C01", "is this the new build?", reply_to=card)
    box.slack.say("ana", "C01", "yes", reply_to=card)
    (offer,) = world.until(
        lambda: [m for m in box.slack.ephemerals("ana") if "Approve" in m.buttons]
    )
    box.slack.click("ana", offer, "Approve")
    assert world.get(ask).votes == []
    box.slack.submit("ana", "CHG-5")
    assert [vote.text for vote in world.ended(ask).votes] == ["CHG-5"]


def test_hesitant_words_after_the_prompt_approve_nothing_without_a_tap(chat, world):
    ask, card = gate(chat)
    chat.tells("ana", card, "yes", ask)
    for words in ("need to ask cy first", "he is at his desk", "only touches docs"):
        assert chat.tells("ana", card, words, ask).votes == []
    chat.reply("ana", card, "Approve")
    assert [vote.text for vote in world.ended(ask).votes] == ["only touches docs"]


def test_an_answer_to_a_colleague_is_no_reason(chat, world):
    ask, card = gate(chat)
    chat.tells("ana", card, "yes", ask)
    chat.tells("bo", card, "which region is this?", ask)
    assert chat.tells("ana", card, "eu-west-1", ask).votes == []


def test_one_approvers_reason_casts_no_doubt_on_the_next_yes(chat, world):
    ask, card = gate(chat, quorum=2)
    for person in ("ana", "bo"):
        chat.tells(person, card, "yes", ask)
        chat.tells(person, card, "CHG-1", ask)
    assert world.ended(ask).answered_by == ["ana", "bo"]


def test_a_yes_that_a_freeze_refused_is_not_completed_by_later_words(chat, world):
    ask, card = gate(chat)
    chat.tells("ana", card, "yes", ask)
    world.client.freeze(ask.route, "Incident 7")
    chat.tells("ana", card, "CHG-1", ask)
    world.client.unfreeze(ask.route)
    world.clock.skip(5)
    assert chat.tells("ana", card, "the graphs are on the wiki", ask).votes == []


@pytest.mark.parametrize(
    ("words", "counts"),
    [("do not deploy", False), ("wait, tests are red", False), ("hotfix for the outage", True)],
)
def test_a_plain_objection_in_the_box_pauses(world, box, words, counts):
    world.configure(routes={"own": {"to": "slack:C01", "approvers": "sre", "reason": "required"}})
    ask, card = world.gate(route="own"), world.card("slack")
    box.slack.click("ana", card, "Yes")
    box.slack.submit("ana", words)
    now = world.ended(ask) if counts else world.settled(ask)
    assert (now.approved, now.paused_by) == (counts, [] if counts else ["ana"])
