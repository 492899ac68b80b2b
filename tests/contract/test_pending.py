"""`pending`, and what a requester hears."""

import pytest

from askgate import Askgate


def listing(chat, person="ana", place=None):
    """The message that answers the command."""

    def lists():
        own = chat.platform.ephemerals(person) if chat.name == "slack" else chat.sent()
        return [each for each in own if "Waiting for you" in each.text]

    before = len(lists())
    chat.platform.command(person, place or chat.account(person), "pending")
    return chat.world.until(lambda: lists()[before:])[0]


def test_each_entry_says_who_asks_since_when_and_what_it_lacks_oldest_first(chat, world):
    chat.route(approvers="sre", quorum=2)
    _, card = chat.gate(route="-own", requested_by="cy", source="acme/api")
    chat.click("bo", card, "Yes")
    world.clock.skip(3 * 3600)
    chat.gate(route="-own", source="acme/web")
    first, _, second = listing(chat, place=chat.group).text.partition("2. Deploy api")
    for words in ("for cy", "acme/api", "3h ago", "1 of 2 (bo)", "Can approve: ana, cy"):
        assert words in first and words not in second


def test_a_card_is_linked_where_it_has_an_address(chat, world):
    if chat.name == "telegram":
        chat.platform.add_group(-1001234567890)
        chat.group, chat.destination = "-1001234567890", "telegram:-1001234567890"
    chat.route(approvers="sre")
    _, card = chat.gate(route="-own")
    listed = listing(chat, place=chat.group)
    address = "t.me/c/1234567890/" if chat.name == "telegram" else "slack.com/archives/C01/p"
    assert address + card.id.replace(".", "") in str(listed.payload) and not listed.buttons


def test_a_card_that_is_brought_down_is_live_and_so_is_the_first(chat, world):
    ask, first = chat.gate()
    chat.click("ana", listed := listing(chat), "1. Show here")
    world.until(lambda: world.card(chat.name, ask) is not first)
    chat.click("ana", listed, "1. Show here")
    assert [card.state for card in world.settled(ask).cards] == ["delivered"] * 3
    assert world.card(chat.name, ask).chat == chat.dm
    chat.platform.say("ana", chat.dm, "yes")
    assert world.ended(ask).approved
    assert sum("Approved by ana" in each.text for each in chat.sent()) == 3


def test_nobody_else_can_bring_it_down(chat, world):
    ask, _ = chat.gate(route="-dm")
    token = listing(chat).button("Show here").data
    other, card = chat.gate()
    for person in ("bo", "ana"):  # Into a group, even by its owner.
        chat.platform.press(person, card, token)
        chat.hears(person, "not among the people")
    assert len(world.settled(ask).cards) == 1 and world.get(other).status == "open"
    assert ask.id not in listing(chat, "bo").text and "2. " not in listing(chat, "bo").text


def test_a_requester_hears_when_a_detached_gate_ends(chat, world):
    world.listen([chat.name])
    route, dm = f"{chat.name}-gate", chat.account("cy")
    with Askgate(world.path) as team:
        detached = team.gate("Nightly", route=route, requested_by="cy", wait=False)
    waited, card = chat.gate(requested_by="cy")
    chat.click("ana", card, "Yes")
    world.ended(waited)
    chat.tells("ana", world.card(chat.name, detached), "no", detached)
    [told] = world.until(lambda: chat.platform.messages(dm))
    assert told.text.startswith("Nightly") and "Cancelled by ana" in told.text


def approved_for_cy(chat, world):
    """A detached gate, and the card that tells its requester."""
    world.listen([chat.name])
    gate = {"title": "Nightly", "action": "make deploy"}
    ask = world.create(route=f"{chat.name}-gate", gate=gate, requested_by="cy", notify=True)
    chat.click("ana", world.card(chat.name, ask), "Yes")
    world.ended(ask)
    world.settled(ask)
    [told] = chat.platform.messages(chat.account("cy"))
    return ask, told


@pytest.mark.parametrize("as_a_reply", [True, False])
def test_a_requesters_no_under_the_news_of_its_approval_revokes_it(chat, world, as_a_reply):
    ask, told = approved_for_cy(chat, world)
    assert "Approved by ana" in told.text and "Revoke" in told.buttons
    chat.platform.say("cy", told.chat, "no, stop", reply_to=told if as_a_reply else None)
    world.until(lambda: world.get(ask).revoked_by == "cy")
    world.until(lambda: "revoked by cy" in told.text)


def test_a_no_under_that_news_cancels_no_other_gate(chat, world):
    world.configure(routes={"cys": {"to": f"{chat.name}:{chat.account('cy')}"}})
    other = world.gate("Other", route="cys")
    ask = world.create(
        route=f"{chat.name}-gate", gate={"title": "Nightly"}, requested_by="cy", notify=True
    )
    chat.click("ana", world.card(chat.name, ask), "Yes")
    world.ended(ask)
    world.settled(ask)
    chat.platform.say("cy", chat.account("cy"), "no, stop")
    world.until(lambda: world.get(ask).paused_by == ["cy"])
    assert world.settled(other).status == "open"


def test_a_yes_typed_under_the_list_is_only_offered(chat, world):
    chat.gate("Harmless")
    ask, _ = chat.gate("Drop the database")
    chat.click("ana", listing(chat), "2. Show here")
    world.until(lambda: world.card(chat.name, ask).chat == chat.dm)
    world.settled(ask)
    listing(chat)
    chat.platform.say("ana", chat.dm, "yes")
    world.until(lambda: "ask.reply_refused" in world.events(ask))
    assert not world.settled(ask).approved


def test_a_copy_stops_following_once_its_owner_has_no_say(chat, world):
    chat.route(approvers="sre", quorum=2)
    ask, card = chat.gate(route="-own")
    chat.click("ana", listing(chat), "1. Show here")
    world.until(lambda: world.card(chat.name, ask) is not card)
    copy, people = world.card(chat.name, ask), dict(world.settings["people"])
    del people["ana"]
    world.configure(people=people, groups={"sre": ["bo", "cy"]})
    chat.tells("bo", card, "hold on, ana has left", ask)
    assert "has left" in card.text and "has left" not in copy.text and not copy.buttons
