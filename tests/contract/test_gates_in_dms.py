"""In a DM people type without saying which card they mean."""

import pytest

from tests.contract.conftest import Chat


@pytest.fixture
def approved(chat, world, clock):
    ask, card = chat.gate("Deploy api", route="-dm")
    chat.click("ana", card, "Yes")
    world.ended(ask)
    clock.skip(900)
    return ask


@pytest.mark.parametrize("words", ["ok thanks", "yes"])
def test_a_yes_below_a_later_card_is_only_an_offer_for_an_older_gate(chat, world, words):
    older, _ = chat.gate("Drop the database", route="-dm")
    newer, card = chat.gate("Publish docs", route="-dm")
    chat.click("ana", card, "Yes")
    world.client.redeem(newer.id, newer.route, "make deploy")
    chat.says(words)
    assert world.settled(older).status == "open"
    offer = chat.sent()[-1]
    assert "Drop the database" in offer.text
    chat.click("ana", offer, "Approve")
    assert world.ended(older).approved


def test_a_no_that_could_be_for_several_gates_pauses_each(chat, world):
    gates = [chat.gate(title, route="-dm")[0] for title in ("First", "Second")]
    chat.says("no")
    chat.hears("ana", "which of these")
    assert [(ask.status, ask.paused_by) for ask in map(world.get, gates)] == [("open", ["ana"])] * 2


@pytest.mark.parametrize("other", ["gate", "question"])
def test_an_objection_reaches_an_unspent_approval_whatever_else_is_open(
    chat, world, approved, other
):
    if other == "gate":
        chat.gate("Publish docs", route="-dm")
    else:
        chat.ask(options=[], allow_free_text=True, route="-dm")
    chat.says("wait, don't deploy")
    assert world.get(approved).paused_by == ["ana"]
    assert "• Deploy api" in chat.hears("ana", "In case you meant")[0]


def test_an_answer_to_something_else_leaves_it_alone(chat, world, approved):
    question, _ = chat.ask(route="-dm")
    chat.says("EU")
    assert world.ended(question).answer == "EU" and world.get(approved).paused_by == []


def test_a_reply_to_ones_own_message_can_object_but_not_approve(chat, world):
    ask, _ = chat.gate(route="-dm")
    own = chat.platform.say("ana", chat.dm, "it is for Acme")
    chat.says("yes", reply_to=own)
    assert chat.hears("ana", "not a reply to an open request") and world.get(ask).votes == []
    chat.says("no wait, stop", reply_to=own)
    assert world.settled(ask).paused_by == ["ana"]


def test_a_yes_does_not_pass_an_objection_that_waits_for_a_notice_to_be_recorded(world, box):
    world.configure(routes={"pair": {"to": ["telegram:1001", "slack:C01"], "approvers": "sre"}})
    chat, ask = Chat(world, "telegram"), world.gate(route="pair")
    slow = box.telegram.fail("sendMessage", "slow")
    own = box.telegram.say("ana", chat.dm, "it is for Acme")
    chat.hears("ana", "it is a remark")
    chat.says("no wait, stop", reply_to=own)
    assert world.get(ask).paused_by == []  # It may yet prove to be a reply to that notice.
    box.slack.click("bo", world.card("slack", ask), "Yes")
    slow.release()
    after = world.settled(ask)
    assert (after.status, after.paused_by) == ("open", ["ana"])


def test_a_slash_does_not_hide_a_stop(world, box):
    ask = world.gate(route="telegram-dm")
    box.telegram.say("ana", "1001", "/stop")
    assert world.ended(ask).decision == "cancel"
