"""A yes that may mean something else counts only once its writer presses a button."""

import pytest

from tests.contract.conftest import Chat
from tests.support.world import lose


def offer_to(chat, person):
    def offers():
        sent = chat.platform.ephemerals(person) if chat.name == "slack" else chat.sent()
        return [message for message in sent if message.buttons == ["Approve"]]

    return chat.world.until(offers)[-1]


@pytest.fixture
def slack(world):
    return Chat(world, "slack")


def test_a_yes_with_unexplained_words_keeps_them_as_its_reason(chat, world):
    ask, card = chat.gate()
    assert chat.tells("ana", card, "approved, CHG-1234", ask).votes == []
    offer = offer_to(chat, "ana")
    chat.platform.press("bo", offer, offer.data("Approve"))
    assert world.settled(ask).votes == []
    chat.click("ana", offer, "Approve")
    (vote,) = world.ended(ask).votes
    assert (vote.person, vote.text) == ("ana", "approved, CHG-1234") and vote.at
    assert "ana: “approved, CHG-1234”" in card.text and "Approved by ana" in card.text


def test_an_objection_voids_ones_own_offer(chat, world):
    ask, card = chat.gate()
    chat.tells("ana", card, "approved, CHG-1234", ask)
    chat.tells("ana", card, "hold on", ask)
    chat.click("ana", offer_to(chat, "ana"), "Approve")
    seen = world.settled(ask)
    assert (seen.votes, seen.paused_by) == ([], ["ana"])


@pytest.mark.parametrize(
    ("asker", "question"),
    [
        ("cy", "should we hold off until Monday?"),
        ("cy", "is this the Acme one?"),
        ("dee", "lunch?"),
    ],
)
def test_a_yes_to_a_colleague_is_no_vote(slack, world, asker, question):
    chat = slack
    ask, card = chat.gate()
    chat.tells(asker, card, question, ask)
    for person in ("ana", "ana", "bo"):
        assert chat.tells(person, card, "yes", ask).votes == []
    chat.click("ana", offer_to(chat, "ana"), "Approve")
    assert [vote.person for vote in world.settled(ask).votes] == ["ana"]


def test_a_yes_after_a_yes_is_a_vote(slack, world):
    slack.route(approvers="sre", quorum=2)
    ask, card = slack.gate(route="-own")
    slack.tells("ana", card, "looking", ask)
    slack.tells("ana", card, "yes", ask)
    slack.tells("bo", card, "yes", ask)
    assert world.ended(ask).answered_by == ["ana", "bo"]


def test_a_question_that_is_heard_late_turns_the_yes_after_it_into_an_offer(slack, world, box):
    ask, card = slack.gate()
    lose(box, lambda: slack.reply("cy", card, "is this the Acme one?"))
    seen = slack.tells("ana", card, "yes", ask)
    assert (seen.status, seen.votes) == ("open", [])
    slack.click("ana", offer_to(slack, "ana"), "Approve")
    assert world.ended(ask).approved


def test_an_ok_to_a_reminder_is_no_vote(world, box, clock):
    chat = Chat(world, "telegram")
    chat.route(approvers="sre", remind="5m")
    ask, _ = chat.gate(route="-own")
    clock.skip(301)
    reminder = world.until(lambda: [m for m in chat.sent() if "Still waiting" in m.text])[0]
    assert chat.tells("ana", reminder, "ok thanks", ask).votes == []
    chat.click("ana", offer_to(chat, "ana"), "Approve")
    assert world.ended(ask).approved


def test_a_no_to_a_reminder_is_heard_before_the_reminder_is_recorded(world, box, clock):
    chat = Chat(world, "telegram")
    chat.route(approvers="sre", remind="5m")
    ask, _ = chat.gate(route="-own")
    world.settled(ask)
    slow = box.telegram.fail("sendMessage", "slow")
    clock.skip(301)
    reminder = world.until(lambda: [m for m in chat.sent() if "Still waiting" in m.text])[0]
    chat.reply("ana", reminder, "no").ack.wait()
    slow.release()
    assert world.ended(ask).decision == "cancel"


def test_no_objection_from_someone_who_had_none_is_only_an_offer(chat, world):
    ask, card = chat.gate()
    assert chat.tells("ana", card, "No objection", ask).votes == []
    assert offer_to(chat, "ana")


@pytest.mark.parametrize("before", ["reminder", "own pause", "remark elsewhere"])
def test_an_ok_that_may_mean_noted_is_no_vote(slack, world, box, clock, before):
    world.configure(routes={"deploys": world.settings["routes"]["deploys"] | {"remind": "5m"}})
    ask = world.gate()
    card, telegram = world.card("slack"), world.card("telegram")
    if before == "reminder":
        clock.skip(301)
        world.until(lambda: "ask.reminded" in world.events(ask))
    elif before == "own pause":
        slack.tells("ana", card, "hold on", ask)
    else:
        box.telegram.say("cy", "-1001", "it is for Acme", reply_to=telegram, topic="42").ack.wait()
    assert slack.tells("ana", card, "ok thanks", ask).votes == []
    assert len(slack.tells("ana", card, "yes", ask).votes) == 1


def test_a_yes_under_a_colleagues_file_is_no_vote(slack, world):
    ask, card = slack.gate()
    slack.tells("cy", card, "", ask, subtype="file_share")
    assert slack.tells("ana", card, "yes", ask).votes == []


def test_others_see_an_offers_words_and_a_voter_is_made_none(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.tells("bo", card, "approved, CHG-1234", ask)
    assert "bo: “approved, CHG-1234”" in card.text
    chat.click("ana", card, "Yes")
    chat.tells("ana", card, "approved, CHG-99", ask)
    assert chat.hears("ana", "Your yes stands")
