"""The config comes to name the same people in another way while a gate is live."""

import pytest

from askgate import Conflict
from tests.support.world import PEOPLE

LIST, LIVE = {"crew": ["ana", "bo", "cy"]}, {"crew": {"slack": "S01"}}


@pytest.fixture(autouse=True)
def user_group(box):
    box.slack.set_group("S01", ["ana", "bo", "cy", "dee"])


def regroup(world, groups):
    world.configure(groups=world.settings["groups"] | groups)
    world.client.policy("slack-own")  # Reads the group.


def gate(world, groups, **policy):
    route = {"to": "slack:C01", "approvers": "crew"} | policy
    world.configure(groups=world.settings["groups"] | groups, routes={"slack-own": route})
    ask = world.gate(route="slack-own")
    return ask, world.card("slack", ask)


def says(world, person, card, text, ask):
    world.box.slack.say(person, card.chat, text, reply_to=card).ack.wait()
    return world.settled(ask)


def test_a_pause_stays_when_a_list_becomes_a_live_group(world, box):
    ask, card = gate(world, LIST)
    says(world, "ana", card, "hold on, the tests are red", ask)
    regroup(world, LIVE)
    box.slack.click("bo", card, "Yes")
    now = world.settled(ask)
    assert (now.approved, now.paused_by) == (False, ["ana"])
    box.slack.click("ana", card, "No objection")
    assert world.ended(ask).answered_by == ["bo"]


def test_a_no_is_heard_after_a_live_group_became_a_list(world, box):
    ask, card = gate(world, LIVE)
    box.slack.click("ana", card, "Yes")
    assert world.ended(ask).approved
    regroup(world, LIST)
    assert says(world, "dee", card, "cancel", ask).approved
    assert says(world, "bo", card, "cancel", ask).revoked_by == "bo"
    with pytest.raises(Conflict, match="revoked"):
        world.client.redeem(ask.id, ask.route, "make deploy")


def test_a_pause_stays_when_an_unlisted_member_is_listed(world, box):
    ask, card = gate(world, LIVE)
    says(world, "dee", card, "hold on, the database is down", ask)
    world.configure(people=PEOPLE | {"dee": {"slack": "U04"}})
    box.slack.click("bo", card, "Yes")
    now = world.settled(ask)
    assert not now.approved and len(now.paused_by) == 1
    box.slack.click("dee", card, "No objection")
    assert world.ended(ask).approved


def test_a_renamed_approver_can_stop_a_gate_but_not_approve_it(world, box):
    renamed = PEOPLE | {"deirdre": {"slack": "U04"}}
    world.configure(people=PEOPLE | {"dee": {"slack": "U04"}})
    ask, card = gate(world, {"crew": ["bo", "dee"]})
    world.configure(people=renamed, groups=world.settings["groups"] | {"crew": ["bo", "deirdre"]})
    box.slack.click("dee", card, "Yes")
    assert not world.settled(ask).votes
    assert says(world, "dee", card, "hold on", ask).paused_by == ["deirdre"]
    box.slack.click("bo", card, "Yes")
    assert not world.settled(ask).approved


def test_a_new_seat_that_none_of_its_approvers_can_fill_cancels_it(world, box):
    box.slack.set_group("S01", ["bo", "cy"])
    ask, _ = gate(world, LIVE, approvers="ana")
    route = {"to": "slack:C01", "approvers": "ana", "require": "crew"}
    world.configure(routes={"slack-own": route})
    assert "Too few of its approvers" in world.ended(ask).reason


def test_a_renamed_requester_is_still_the_requester(world, box):
    route = {"to": "slack:C01", "approvers": "crew", "self_approval": False}
    people = PEOPLE | {"dee": {"slack": "U04"}}
    world.configure(people=people, groups=world.settings["groups"] | LIVE, routes={"own": route})
    ask, card = world.gate(route="own", requested_by="dee"), world.card("slack")
    world.configure(people=PEOPLE | {"deirdre": {"slack": "U04"}})
    box.slack.click("dee", card, "Yes")
    world.until(lambda: "You requested this" in str(box.slack.told("dee")))
    assert world.settled(ask).votes == []
