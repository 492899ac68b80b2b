"""Yes, for this session."""

import pytest

from askgate import ConfigError

RULE, BUTTON = "Bash(npm test:*)", "Yes, for this session"


def gate(chat, **policy):
    chat.route(**{"approvers": "sre", "standing": True} | policy)
    asked = {"title": "Test", "action": "npm test", "standing": RULE}
    ask = chat.world.create(route=f"{chat.name}-own", gate=asked, session="calm-otter")
    return ask, chat.world.card(chat.name, ask)


def redeem(world, ask):
    return world.client.redeem(world.ended(ask).id, ask.route, "npm test")


@pytest.mark.parametrize(("second", "stands"), [(BUTTON, True), ("Yes", False)])
def test_it_stands_only_if_every_vote_was_for_it(chat, world, second, stands):
    ask, card = gate(chat, quorum=2)
    assert card.text.startswith("🤖 calm-otter") and RULE in card.text
    chat.click("ana", card, BUTTON)
    assert not world.settled(ask).standing
    chat.click("bo", card, second)
    assert redeem(world, ask).standing is stands
    assert world.last_event(ask, "redeemed").get("standing") == (RULE if stands else None)
    world.until(lambda: "Used" in card.text)
    assert ("Approved for this session" in card.text) is stands


def test_a_plain_yes_afterwards_narrows_it(chat, world):
    ask, card = gate(chat, quorum=2)
    for person, label in (("ana", BUTTON), ("ana", "Yes"), ("bo", BUTTON)):
        chat.click(person, card, label)
    assert not redeem(world, ask).standing


@pytest.mark.parametrize(("words", "stands"), [("yes", False), ("yes, for this session", True)])
def test_only_its_own_label_types_it(chat, world, words, stands):
    ask, card = gate(chat, style="text")
    assert f"“{BUTTON}”" in card.text
    chat.reply("ana", card, words)
    assert redeem(world, ask).standing is stands


def test_it_survives_being_asked_for_a_reason(chat, world):
    ask, card = gate(chat, reason="required")
    chat.write("ana", card, BUTTON, "the tests are harmless")
    assert redeem(world, ask).standing


def test_it_is_off_unless_the_route_turns_it_on(chat, world):
    ask, card = gate(chat, standing=False)
    assert BUTTON not in card.buttons and RULE not in card.text
    chat.route(approvers="sre", standing=True)
    assert chat.tells("ana", card, BUTTON, ask).status == "open"
    chat.click("ana", card, "Yes")
    assert not redeem(world, ask).standing


def test_turning_it_off_applies_to_an_approval_that_is_not_spent(chat, world):
    ask, card = gate(chat)
    chat.click("ana", card, BUTTON)
    assert world.ended(ask).standing
    chat.route(approvers="sre")
    assert not redeem(world, ask).standing


def test_a_route_cannot_have_it_beside_when(world):
    when = [{"action": "*--force*", "quorum": 2}]
    route = {"to": "slack:C01", "approvers": "sre", "standing": True, "when": when}
    world.configure(routes={"both": route})
    with pytest.raises(ConfigError, match=r"standing.*Remove one"):
        world.open()
