"""What a change of the config, of keys or of a live group does to a live gate."""

from pathlib import Path

import pytest

from askgate.core.model.asks import Status
from askgate.core.model.config import Escalation
from askgate.core.model.identities import Identity
from askgate.core.model.policy import Seats, When
from askgate.core.rules import confirming
from tests.core.rules.desk import NO, ON_CALL, QUESTION, Desk, account, by_key, hours

FILE, OTHER_FILE = Path("/team.yaml"), Path("/copy.yaml")


def identities(*routes):
    return {"ci": Identity(issuer="https://ci.example", claims={}, routes=routes)}


def of_identity(**record):
    record = {"caller": "identity:ci"} | record
    return Desk(record=record, config={"identities": identities()}, hours=hours("Mon 09:00-17:00"))


CHANGES = {
    "no longer in the config": lambda desk: desk.configure(routes={}),
    "identity that asked is no longer": lambda desk: desk.configure(identities={}),
    "may no longer use route": lambda desk: desk.configure(identities=identities("other")),
    "key that asked": lambda desk: desk.outside.update(revoked_keys={desk.ask.caller}),
    "now refuses": lambda desk: desk.reroute(when=(When(action=("go",), refuse="No."),)),
    "leave no time": lambda desk: desk.reroute(hours=hours("Tue 09:00-17:00")),
    "approve": lambda desk: desk.reroute(approvers=("ana", "dee")),
}


@pytest.mark.parametrize("why", CHANGES)
def test_a_gate_that_has_become_impossible_is_cancelled_and_an_approval_revoked(why):
    gate, approval = of_identity(), of_identity().approve()
    for desk in (gate, approval):
        CHANGES[why](desk)
        desk.wait()
        assert why in desk.ask.reason and not desk.ask.is_live
    assert gate.ask.status is Status.CANCELLED and approval.ask.revoked_by == "askgate"


@pytest.mark.parametrize("why", CHANGES)
def test_what_was_redeemed_stays_as_it_was(why):
    desk = of_identity().approve()
    assert not desk.redeem("identity:ci")
    CHANGES[why](desk)
    desk.wait()
    assert desk.ask.approved and desk.voters == ["ana", "bo"]


def test_an_identity_keeps_the_gates_on_its_routes_and_those_of_its_skill_runs():
    for desk, route in ((of_identity(), "r"), (of_identity(in_skill=True), "other")):
        desk.configure(identities=identities(route))
        desk.approve()


def test_a_gate_ends_with_its_routes_approvers_but_a_question_does_not():
    for desk, status in ((Desk(), Status.CANCELLED), (Desk(QUESTION), Status.OPEN)):
        desk.reroute(approvers=(), quorum=1)
        desk.wait()
        assert desk.ask.status is status


def test_a_gate_stays_open_if_an_escalation_or_a_live_group_could_yet_fill_it():
    later = Escalation(after=60, approvers=("cy",))
    for desk in (Desk(escalate=later), Desk(approvers=("ana", ON_CALL), on_call=[])):
        desk.reroute(approvers=tuple(set(desk.ask.policy.approvers) - {"bo", "cy"}))
        desk.wait()
        assert desk.ask.status is Status.OPEN


@pytest.mark.parametrize(
    ("config", "is_current", "speaks"),
    [
        ({}, True, True),
        ({"platforms": {}}, True, True),
        ({"path": OTHER_FILE}, True, True),
        ({"path": OTHER_FILE, "platforms": {}}, True, False),
        ({"saved_at": 4}, True, False),
        ({}, False, False),
    ],
)
def test_only_a_current_config_of_the_same_team_withdraws_or_ends(config, is_current, speaks):
    record = {"config_path": str(FILE), "config_saved_at": 5}
    desk = Desk(record=record, config={"path": FILE, "saved_at": 5})
    desk.tap("ana")
    desk.configure(**config)
    desk.outside["config_is_current"] = is_current
    desk.reroute(approvers=("bo", "cy"), reason="required")
    desk.wait()
    assert (not desk.voters) == speaks
    desk.configure(routes={})
    desk.wait()
    assert desk.ask.status.ended == speaks


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda desk: desk.outside.update(revoked_keys={"key:ana"}), "key_revoked"),
        (lambda desk: desk.reroute(approvers=("bo", "cy")), "not_allowed"),
        (lambda desk: desk.reroute(reason="required"), "no_reason"),
    ],
)
def test_a_vote_that_stops_counting_is_withdrawn_and_does_not_return(change, why):
    desk = Desk(quorum=2, undo=60)
    desk.tap(by_key("ana")), desk.tap("bo", text="Checked the plan")
    config = desk.config
    change(desk)
    assert confirming.stage(desk.turn) is confirming.Stage.SHORT
    desk.wait()
    desk.config, desk.outside = config, {}
    desk.wait(60)
    assert desk.voters == ["bo"] and desk.logged("vote_withdrawn")[0]["reason"] == why


def test_an_approval_goes_with_a_key_that_voted_for_it():
    desk = Desk().approve(by_key("ana"), "bo")
    desk.outside["revoked_keys"] = {"key:ana"}
    assert "revoked" in desk.redeem()


def test_an_approval_names_only_the_votes_that_counted():
    desk = Desk(record={"config_saved_at": 1})
    desk.tap("ana")
    desk.reroute(approvers=("bo", "cy"))
    assert desk.approve("bo", "cy").ask.answered_by == ["bo", "cy"]


@pytest.mark.parametrize(
    ("config", "pausers"),
    [({}, ["bo"]), ({"path": OTHER_FILE}, ["ana", "bo"]), ({"saved_at": -1}, ["ana", "bo"])],
)
def test_only_the_gates_own_config_lifts_the_pause_of_someone_it_no_longer_names(config, pausers):
    desk = Desk(record={"config_path": str(FILE)}, config={"path": FILE})
    desk.say("ana", NO), desk.say("bo", NO)
    desk.configure(**config)
    desk.reroute(approvers=("bo", "cy"))
    desk.wait()
    assert desk.pausers == pausers


def test_a_pause_that_ends_at_a_handover_takes_the_deciding_yes_with_it():
    desk = Desk(approvers=("bo", "cy", ON_CALL), on_call=["ana", "eve"])
    desk.say("ana", NO), desk.tap("bo"), desk.tap("cy"), desk.tap("eve")
    desk.put_on_call("eve")
    desk.wait()
    assert not desk.pausers and desk.voters == ["bo"] and not desk.hear().ask.status.ended
    desk.approve("cy")


def test_a_pause_that_ends_at_a_handover_revokes_the_approval_that_it_held():
    desk = Desk(approvers=("bo", "cy", ON_CALL), on_call=["ana"]).approve("bo", "cy")
    desk.say("ana", NO)
    desk.put_on_call("eve")
    assert "ana had paused it" in desk.redeem()


def test_a_gate_in_a_dm_outlasts_a_review():
    desk = Desk(to=(account("eve"),), approvers=(), quorum=1)
    desk.tap("eve", chat=account("eve"))
    assert desk.ask.approved and not desk.redeem()


@pytest.mark.parametrize(
    ("members", "facts", "is_live"),
    [
        (["ana", "bo"], {}, True),
        (["ana"], {}, False),
        (["ana"], {"read_at": None}, True),
        ([], {}, True),
    ],
)
def test_a_list_that_becomes_a_live_group_must_still_hold_enough_of_it(members, facts, is_live):
    desk = Desk(on_call=[])
    desk.put_on_call(*members, **facts), desk.reroute(approvers=(ON_CALL,)), desk.wait()
    assert desk.ask.is_live == is_live


def test_a_live_group_can_fill_any_number_of_its_own_seats_but_not_the_requesters():
    many = (Seats(count=20, members=(ON_CALL,)),)
    assert Desk(approvers=(ON_CALL,), on_call=[], require=many).ask.is_live
    route = {"approvers": ("dee", ON_CALL), "require": (Seats(count=1, members=("dee",)),)}
    desk = Desk(on_call=[], **route)
    desk.reroute(self_approval=False), desk.wait()
    assert not desk.ask.is_live


def test_an_approval_outlasts_the_pause_of_someone_taken_off_a_plain_list():
    desk = Desk().approve()
    desk.say("cy", NO), desk.reroute(approvers=("ana", "bo"))
    assert not desk.redeem() and desk.logged("unpaused")[0]["reason"] == "not_allowed"
