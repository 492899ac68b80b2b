"""A yes can be taken back, and an approval revoked, until it is spent."""

import pytest

from askgate import Conflict


@pytest.fixture
def approved(chat, world):
    chat.route(approvers=["ana", "bo"])
    ask, card = chat.gate(route="-own", requested_by="cy")
    chat.click("ana", card, "Yes")
    return world.ended(ask), card


def redeem(world, ask):
    return world.client.redeem(ask.id, ask.route, "make deploy")


def test_a_voter_takes_back_only_their_own_yes(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    world.settled(ask)
    chat.click("bo", card, "Take back")
    assert len(world.settled(ask).votes) == 1 and chat.hears("bo", "no yes to take back")
    chat.click("ana", card, "Take back")
    seen = world.settled(ask)
    assert (seen.votes, seen.paused_by) == ([], []) and "0 of 2" in card.text
    chat.click("bo", card, "Yes")
    assert world.settled(ask).status == "open"
    chat.click("ana", card, "Yes")
    assert world.ended(ask).answered_by == ["bo", "ana"]


@pytest.mark.parametrize(
    ("person", "words"),
    [
        *(("bo", None), ("cy", None), ("bo", "no, stop"), ("bo", "no, use staging instead")),
        ("ana", "I take back my approval"),
    ],
)
def test_an_approval_is_revoked(chat, world, approved, person, words):
    ask, card = approved
    if words:
        chat.tells(person, card, words, ask)
    else:
        chat.click(person, card, "Revoke")
    seen = world.settled(ask)
    assert (seen.status, seen.decision, seen.answered_by) == ("answered", "confirm", ["ana"])
    assert (seen.approved, seen.revoked_by) == (False, person)
    assert f"revoked by {person}" in card.text and (words or "") in card.text
    assert "Approved" not in card.text and card.buttons == []
    with pytest.raises(Conflict, match="revoked"):
        redeem(world, ask)


def test_a_cancel_that_lost_the_race_with_the_last_yes_revokes(chat, world, approved):
    ask, card = approved
    cancel = next(button.data for button in card.past_buttons if button.label == "Cancel")
    chat.platform.press("bo", card, cancel)
    assert world.settled(ask).revoked_by == "bo"


def test_nobody_else_can_revoke(chat, world, approved):
    ask, card = approved
    chat.click("dee", card, "Revoke")
    chat.tells("dee", card, "no, stop", ask)
    assert redeem(world, ask)


def test_once_it_is_spent_the_card_and_the_objector_are_told(chat, world, approved):
    ask, card = approved
    revoke = card.data("Revoke")
    redeem(world, ask)
    chat.platform.press("bo", card, revoke)
    for _ in range(4):
        seen = chat.tells("ana", card, "no, stop", ask)
    assert seen.revoked_by is None and "Used 20" in card.text and card.buttons == []
    assert (
        chat.hears("bo", "already been used") and len(chat.hears("ana", "already been used")) >= 4
    )


def test_a_plain_no_in_a_dm_revokes_an_old_approval(chat, world, clock):
    ask, card = chat.gate(route="-dm")
    chat.click("ana", card, "Yes")
    world.ended(ask)
    clock.skip(3600)
    chat.platform.say("ana", chat.dm, "no, stop")
    assert world.until(lambda: world.get(ask).revoked_by) == "ana"


def test_the_undo_time_keeps_a_gate_open_after_its_last_yes(chat, world, clock):
    chat.route(approvers="sre", undo="10m")
    ask, card = chat.gate(route="-own")
    chat.click("ana", card, "Yes")
    assert world.settled(ask).status == "open" and "approved shortly" in card.text
    clock.skip(500)
    chat.click("ana", card, "Take back")
    chat.click("bo", card, "Yes")
    clock.skip(500)
    assert world.settled(ask).status == "open"
    clock.skip(101)
    assert world.ended(ask).answered_by == ["bo"]


def test_the_undo_time_grants_nothing_while_the_config_is_broken(world, clock):
    world.configure(routes={"undo": {"to": "session", "undo": "10s"}})
    ask = world.gate(route="undo")
    world.client.reply(ask.id, {"text": "yes"})
    world.path.write_text("routes: [")
    clock.skip(11)
    assert world.get(ask).status == "open"
    world.configure()
    assert world.ended(ask).approved
