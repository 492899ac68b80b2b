"""Seats, tighter terms for some actions, pings, hours and freezes, in chat."""

from datetime import UTC, datetime

import pytest

from askgate import Conflict, Forbidden, InvalidInput
from tests.support.server import Server
from tests.support.world import PEOPLE

PROD = {"action": "*prod*", "require": {"sre": 1, "security": 1}}


@pytest.fixture(autouse=True)
def team(world):
    people = PEOPLE | {"dee": {"slack": "U04", "telegram": 1004}}
    world.configure(
        people=people,
        groups={"sre": ["ana", "bo"], "security": ["cy", "dee"]},
        routes={"deploys": None},
    )


def gate(chat, action="deploy prod", **policy):
    chat.route(**{"approvers": "sre"} | policy)
    return chat.gate(action=action, route="-own")


def skip_to(clock, hour):
    """To the next Monday, in UTC."""
    now = datetime.fromtimestamp(clock(), UTC)
    clock.skip(((7 - now.weekday()) * 24 + hour - now.hour) * 3600 - now.minute * 60)


def test_two_from_one_group_do_not_fill_anothers_seat(chat, world):
    ask, card = gate(chat, when=[PROD])
    assert "sre: ana or bo" in card.text and "Approvals: 0 of 2" in card.text
    for person in ("ana", "bo"):
        chat.click(person, card, "Yes")
    assert world.settled(ask).status == "open"
    assert "security: cy or dee" in card.text and "sre:" not in card.text
    chat.click("dee", card, "Yes")
    assert world.ended(ask).answered_by == ["ana", "bo", "dee"]
    assert world.client.redeem(ask.id, ask.route, "deploy prod")


def test_those_whom_an_entry_brings_in_have_no_say_in_other_actions(chat, world):
    ask, card = gate(chat, "deploy staging", when=[PROD])
    chat.click("cy", card, "Cancel")
    chat.click("bo", card, "Yes")
    assert world.ended(ask).answered_by == ["bo"]


def test_nor_do_they_replace_the_routes_own_approvers(chat, world):
    ask, card = gate(chat, when=[{"action": "*prod*", "require": "security"}])
    chat.click("cy", card, "Yes")
    assert world.settled(ask).status == "open" and "Can approve: ana, bo" in card.text


def test_a_refused_action_is_never_asked_and_a_new_refusal_ends_open_gates(chat, world):
    ask, card = gate(chat, "DROP DATABASE shop")
    refusal = {"action": "*drop database*", "refuse": "Ask the DBAs."}
    with pytest.raises(InvalidInput, match=r"refuses this action. Ask the DBAs"):
        gate(chat, "DROP DATABASE shop", when=[refusal])
    world.until(lambda: "Ask the DBAs" in card.text and not card.buttons)
    assert world.get(ask).status == "cancelled"


def test_a_rule_added_after_the_approval_voids_it(chat, world):
    ask, card = gate(chat)
    chat.click("ana", card, "Yes")
    world.ended(ask)
    chat.route(approvers="sre", when=[PROD])
    with pytest.raises(Conflict, match="no longer satisfy"):
        world.client.redeem(ask.id, ask.route, "deploy prod")


def test_a_requester_who_alone_could_fill_a_seat_is_told_at_once(chat):
    chat.route(require={"sre": 1, "cy": 1}, self_approval=False)
    with pytest.raises(InvalidInput, match="other than cy"):
        chat.gate(route="-own", requested_by="cy")


def test_an_open_card_pings_those_named_and_nobody_else(chat, world):
    ask, card = gate(chat, "x" * 9000 + "@here", mention="security")
    pings = [chat.ping(person) in str(card.payload) for person in ("ana", "cy", "dee")]
    assert pings == [False, True, True]
    chat.click("ana", card, "Cancel")
    world.ended(ask)
    assert chat.ping("cy") not in str(card.payload)


def test_outside_its_hours_no_yes_counts_and_nothing_is_redeemed(chat, world, clock):
    skip_to(clock, 8)
    ask, card = gate(chat, hours="Mon-Fri 09:00-17:00 UTC", redeem_within="2d")
    assert "Outside its hours: Mon-Fri 09:00-17:00 UTC" in card.text and "09:00 UTC" in card.text
    chat.click("ana", card, "Yes")
    assert chat.hears("ana", "outside its hours") and world.get(ask).votes == []
    clock.skip(3600)
    world.until(lambda: "Outside" not in card.text)
    assert world.get(ask).status == "open"
    chat.click("ana", card, "Yes")
    world.ended(ask)
    clock.skip(9 * 3600)
    world.until(lambda: "Outside its hours" in card.text)
    with pytest.raises(Conflict, match="outside its hours"):
        world.client.redeem(ask.id, ask.route, "deploy prod")
    clock.skip(15 * 3600)
    assert world.client.redeem(ask.id, ask.route, "deploy prod")


@pytest.mark.both_databases
def test_a_freeze_stops_yeses_but_not_refusals_and_ends_by_itself(chat, world, clock):
    ask, card = gate(chat)
    other, second = chat.gate(route="-own")
    world.client.freeze(ask.route, "Incident 7", 7200)
    world.until(lambda: "Frozen by" in card.text and "Incident 7" in card.text)
    assert "Nothing is approved or run until" in card.text
    assert chat.tells("ana", card, "yes", ask).votes == [] and chat.hears("ana", "is frozen")
    chat.click("bo", second, "Cancel")
    assert world.ended(other).decision == "cancel"
    clock.skip(7200)
    world.until(lambda: "Frozen" not in card.text)
    chat.click("ana", card, "Yes")
    assert world.ended(ask).approved


def test_a_freeze_in_the_undo_time_keeps_the_gate_open(chat, world, clock):
    ask, card = gate(chat, undo="10s")
    chat.click("ana", card, "Yes")
    world.client.freeze(ask.route, "Incident 7")
    clock.skip(60)
    assert world.settled(ask).status == "open"


def test_only_an_admin_freezes_and_the_command_line_says_who_must_approve(world):
    route = {"to": "slack:C01", "approvers": "sre", "when": [PROD | {"reason": "required"}]}
    world.configure(routes={"team/deploys": route})
    with Server(world) as server:
        with pytest.raises(Forbidden):
            server.client().freeze("team/deploys", "mine")
        assert server.client(can="admin").freeze("team/deploys", "Incident 7").frozen
        assert server.client().policy("team/deploys", "deploy prod").needed == 2
    told = world.run("policy", "team/deploys", "--action", "deploy prod").stdout
    assert "1 of security: cy, dee  (when *prod*)" in told and "needs a reason" in told
    assert "frozen by" in told and "is open" in world.run("unfreeze", "team/deploys").stderr


@pytest.mark.parametrize("closed_by", ["freeze", "hours"])
def test_a_yes_typed_while_it_was_closed_does_not_count_when_heard_later(
    chat, world, clock, closed_by
):
    skip_to(clock, 8)
    ask, card = gate(chat, **({"hours": "09:00-17:00 UTC"} if closed_by == "hours" else {}))
    if closed_by == "freeze":
        world.client.freeze(ask.route, "Incident 7", 3600)
    world.stop()
    chat.reply("ana", card, "yes")
    clock.skip(7200)
    world.listen()
    assert chat.hears("ana", "so your yes did not count") and world.get(ask).votes == []


def test_a_shorter_freeze_does_not_end_a_longer_one(chat, world, clock):
    ask, _ = gate(chat)
    world.client.freeze(ask.route, "Year end")
    assert "Year end" in world.client.freeze(ask.route, "Failover", 600).closed
    clock.skip(700)
    assert world.client.policy(ask.route).frozen


def test_a_freeze_that_ends_after_hours_shows_when_the_route_opens(chat, world, clock):
    skip_to(clock, 16)
    ask, card = gate(chat, hours="09:00-17:00 UTC")
    world.client.freeze(ask.route, "Incident 7", 7200)
    world.until(lambda: "Incident 7" in card.text)
    assert "09:00 UTC" in card.text and "18:00" not in card.text


def test_new_hours_that_never_meet_the_old_cancel_it(chat, world):
    ask, _ = gate(chat, hours="13:00-14:00 UTC")
    chat.route(approvers="sre", hours="09:00-12:00 UTC")
    assert "leave no time" in world.ended(ask).reason
