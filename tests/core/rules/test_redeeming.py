"""From a gate's last yes to its approval, and from there to the one redeem."""

from dataclasses import replace

import pytest

from askgate.core.codec import digest
from askgate.core.errors import Conflict, InvalidInput
from askgate.core.model.asks import Status
from askgate.core.model.destinations import SESSION
from askgate.core.model.policy import Freeze, When
from askgate.core.model.records import Kept, Sender
from askgate.core.model.replies import Meaning, Verb
from askgate.core.rules import approvals, confirming, lifecycle, stances, tally
from tests.core.rules.desk import (
    MAYBE,
    NO,
    ON_CALL,
    PEOPLE,
    QUESTION,
    SLACK,
    START,
    TELEGRAM,
    Desk,
    account,
    by_key,
    hours,
)

BOTH = ["slack", "telegram"]
ALONE = {"to": (account("ana"),), "approvers": (), "quorum": 1}
STANDING = {"gate": {"title": "Test", "action": "go", "standing": "go *"}}


def stalled(**route):
    """Slack has been heard out, and Telegram cannot be."""
    desk = Desk(**route)
    desk.tap("ana"), desk.tap("bo")
    desk.hear("slack").wait(20)
    return desk


def waive(desk, who="ana", platform=1, earlier=0):
    return desk.tap(who, Verb.WAIVE, desk.ask.closing.number - earlier, platform)


def test_the_last_yes_approves_only_once_every_platform_is_heard():
    desk = Desk()
    desk.tap("ana")
    assert desk.hear().ask.closing is None
    desk.tap("bo")
    assert desk.unheard == BOTH
    desk.do(confirming.heard, "telegram", desk.ask.closing.number, "it is down")
    desk.hear("slack").wait(3600)
    assert desk.ask.closing.unheard == {"telegram": "it is down"} and not desk.ask.approved
    assert desk.hear().ask.approved and desk.ask.answered_by == ["ana", "bo"]


def test_a_catch_up_that_began_before_a_later_yes_does_not_cover_it():
    desk = Desk()
    desk.tap("ana"), desk.tap("bo")
    earlier = desk.hear("slack").ask.closing.number
    desk.tap("cy")
    desk.do(confirming.heard, "telegram", earlier)
    assert desk.unheard == BOTH


def test_what_was_heard_before_a_pause_is_heard_again_after_it():
    desk = Desk()
    desk.tap("ana"), desk.tap("bo")
    desk.hear("slack").say("cy", NO)
    assert not desk.hear().ask.approved
    desk.tap("cy", Verb.NO_OBJECTION)
    assert desk.unheard == BOTH


@pytest.mark.parametrize(
    ("facts", "catches_up"),
    [
        ({}, False),
        ({"sent_at": None}, False),
        ({"sent_at": START - 4}, False),
        ({"sent_at": START - 6}, True),
        ({"sent_at": None, "heard_at": START - 6}, True),
        ({"backlog": True}, True),
        ({"in_thread": True}, True),
    ],
)
def test_a_lone_approvers_yes_waits_if_more_may_have_followed_it(facts, catches_up):
    desk = Desk(record={"requester": "ana"}, **ALONE)
    desk.say("ana", chat=account("ana"), **facts)
    assert desk.ask.approved != catches_up


@pytest.mark.parametrize(
    ("requester", "settings", "catches_up"),
    [
        (None, {}, False),
        ("dee", {}, True),
        ("dee", {"to": (account("ana"), account("ana", "telegram"))}, False),
        (None, {"approvers": ("ana", "bo")}, True),
        (None, {"approvers": (ON_CALL,), "on_call": ["ana"]}, True),
    ],
)
def test_a_yes_waits_wherever_someone_else_could_have_objected(requester, settings, catches_up):
    route = {"to": (account("ana"), SLACK), "approvers": ("ana",), "quorum": 1} | settings
    desk = Desk(record={"requester": requester}, **route)
    desk.tap("ana", chat=account("ana"))
    assert desk.ask.approved != catches_up


@pytest.mark.parametrize(("was", "is_now"), [(30, None), (None, 30), (30, 10), (10, 30)])
def test_the_longer_undo_time_holds_and_is_followed_by_a_catch_up(was, is_now):
    desk = Desk(undo=was, **ALONE)
    desk.reroute(undo=is_now)
    desk.tap(by_key("ana"))
    desk.hear().wait(29)
    assert not desk.ask.approved and not desk.unheard
    desk.wait(1)
    assert desk.unheard == ["slack"] and desk.hear().ask.approved


def test_nothing_is_approved_while_the_config_is_broken():
    desk = Desk()
    desk.outside["config_is_current"] = False
    desk.tap("ana"), desk.tap("bo")
    assert not desk.hear().ask.approved and desk.ask.due_at == desk.now + 1
    desk.outside["config_is_current"] = True
    desk.wait(1)
    assert desk.ask.approved


def test_a_yes_in_time_has_twenty_seconds_past_the_deadline_to_be_heard_out():
    for seconds, status in ((19, Status.ANSWERED), (20, Status.EXPIRED)):
        desk = Desk(expires=10)
        desk.tap("ana"), desk.tap("bo")
        desk.wait(seconds)
        assert desk.hear().ask.status is status


def test_a_platform_is_waived_only_by_an_approver_on_a_current_button_once_it_has_stalled():
    desk = Desk()
    desk.tap("ana"), desk.tap("bo")
    desk.hear("slack").wait(19)
    assert waive(desk) == "nothing_to_waive"
    desk.wait(1)
    assert waive(desk, "dee") == "not_allowed"
    assert waive(desk, earlier=1) == waive(desk, platform=0) == "nothing_to_waive"
    assert not desk.ask.approved
    waive(desk)
    assert desk.ask.approved and desk.ask.waived == ["telegram"]
    assert desk.logged("approved_without")[0]["platform"] == "telegram"


def test_a_platform_is_waived_in_words():
    desk = stalled()
    desk.say("cy", Meaning(waives="telegram"))
    assert desk.ask.approved


def test_a_member_of_an_unchecked_group_waives_nothing():
    desk = stalled(approvers=("ana", "bo", ON_CALL), on_call=["cy"])
    desk.put_on_call("cy", read_at=None)
    assert waive(desk, "cy") == "group_unchecked" and not desk.ask.approved


def test_a_redeem_catches_up_unless_the_approval_was_heard_out_just_now():
    def to_hear(seconds, heard_after=0, **options):
        desk = Desk()
        desk.tap("ana"), desk.tap("bo")
        desk.wait(heard_after)
        desk.hear().wait(seconds)
        assert desk.do(approvals.start_catch_up, **options) == desk.unheard
        return desk.unheard

    assert to_hear(0) == to_hear(5) == []
    assert to_hear(6) == to_hear(-1) == to_hear(3, heard_after=3) == BOTH
    assert to_hear(0, reply_parked=True) == BOTH


def test_a_waiver_covers_only_a_redeem_that_follows_at_once():
    desk = stalled()
    waive(desk)
    assert desk.do(approvals.start_catch_up) == ["slack"]
    desk.wait(6)
    assert desk.do(approvals.start_catch_up) == BOTH


def test_a_redeem_records_the_platforms_that_it_could_not_hear():
    desk = Desk().approve()
    desk.wait(60)
    desk.do(approvals.start_catch_up)
    desk.hear("slack").wait(8)
    assert not desk.redeem()
    assert desk.ask.unheard == desk.logged("redeemed")[0]["unheard"] == ["telegram"]


def test_a_refused_redeem_does_not_call_off_the_catch_up_that_another_waits_for():
    desk = Desk().approve()
    desk.wait(60)
    desk.do(approvals.start_catch_up)
    desk.wait(7)
    assert desk.redeem(action="other") and desk.unheard == BOTH
    desk.wait(1)
    assert desk.redeem(action="other") and not desk.unheard


@pytest.mark.parametrize(
    ("wrong", "why"),
    [
        ({"caller": "key:other"}, "another caller"),
        ({"route": "other"}, "asked on route"),
        ({"action": "go "}, "not the action"),
        ({"files": ["ab"]}, "not shown"),
    ],
)
def test_an_approval_is_for_one_caller_route_and_action(wrong, why):
    desk = Desk().approve()
    assert why in desk.redeem(**wrong) and why in desk.logged("redeem_refused")[0]["reason"]
    assert not desk.redeem(attempt="a")
    assert why in desk.redeem(attempt="a", **wrong)


def test_an_approval_covers_exactly_its_files():
    plan = Kept(id="file_1", name="plan", size=1, sha256="ab", kind="text")
    desk = Desk(record={"attachments": [plan]}).approve()
    assert "also covers plan" in desk.redeem()
    assert "plan has changed" in desk.redeem(files=["cd"])
    assert "not shown" in desk.redeem(files=["ab", "ab"])
    assert not desk.redeem(files=["AB"])


@pytest.mark.parametrize("attempt", [None, "a"])
def test_an_approval_is_spent_once_and_only_its_own_attempt_repeats(attempt):
    desk = Desk().approve()
    assert not desk.redeem(attempt=attempt)
    assert "already used" in desk.redeem() and "already used" in desk.redeem(attempt="b")
    assert bool(desk.redeem(attempt=attempt)) == (attempt is None)
    assert len(desk.logged("redeemed")) == 1


def test_only_an_approved_gate_is_redeemed():
    assert "a question" in Desk(QUESTION).redeem()
    desk = Desk()
    desk.tap("ana"), desk.tap("bo")
    assert "not approved (open)" in desk.redeem()
    desk.tap("cy", Verb.CANCEL)
    assert "not approved (cancel)" in desk.redeem()


@pytest.mark.parametrize(("was", "is_now"), [(60, 600), (600, 60)])
def test_an_approval_lapses_by_the_shorter_of_its_routes_times(was, is_now):
    for seconds in (60, 61):
        desk = Desk(redeem_within=was).approve()
        desk.reroute(redeem_within=is_now)
        desk.wait(seconds)
        assert desk.do(approvals.start_catch_up) == (BOTH if seconds == 60 else [])
        assert ("lapsed" in desk.redeem()) == (seconds == 61)


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        (None, "no longer in the config"),
        ({"quorum": 3}, "no longer satisfy"),
        ({"approvers": ("ana", "cy")}, "no longer satisfy"),
        ({"reason": "required"}, "no longer satisfy"),
        ({"when": (When(action=("g*",), refuse="Never."),)}, "now refuses"),
        ({"hours": hours("Sun 09:00-17:00")}, "outside its hours"),
    ],
)
def test_a_config_that_may_end_nothing_still_refuses_what_it_forbids(settings, why):
    desk = Desk(record={"config_saved_at": 1}).approve()
    desk.reroute(**settings) if settings else desk.configure(routes={})
    assert why in desk.redeem() and desk.ask.is_unspent


def test_a_looser_route_does_not_loosen_a_gate_that_is_open():
    desk = Desk(reason="required")
    desk.reroute(quorum=1, reason="optional")
    desk.tap("ana"), desk.tap("bo", text="Checked the plan")
    assert desk.voters == ["bo"] and not desk.hear().ask.approved


def test_a_pause_holds_an_approval_until_it_is_lifted():
    desk = Desk().approve()
    desk.say("cy", NO)
    assert "paused by cy" in desk.redeem()
    desk.tap("cy", Verb.NO_OBJECTION)
    assert not desk.redeem()


def test_a_freeze_holds_back_yeses_approvals_and_redeems_until_it_ends():
    desk = Desk()
    desk.tap("ana"), desk.tap("bo")
    desk.outside["freeze"] = Freeze(by="cy", reason="Incident", until=START + 60)
    assert desk.tap("cy") == "yes_frozen" and not desk.hear().ask.approved
    assert desk.ask.due_at == START + 60
    desk.now = START + 60
    desk.wait()
    assert desk.hear().ask.answered_by == ["ana", "bo"]
    desk.outside["freeze"] = Freeze(by="cy", reason="Incident")
    assert "frozen by cy: Incident" in desk.redeem()
    del desk.outside["freeze"]
    assert not desk.redeem()


@pytest.mark.parametrize("date", ["sent_at", "heard_at"])
def test_a_yes_counts_only_if_its_route_was_open_both_when_sent_and_when_heard(date):
    def told(sent, heard):
        desk = Desk(hours=hours("Mon 12:00-13:00"))
        desk.now = START + heard
        return desk.tap("ana", **{"sent_at": None, date: START + sent})

    assert told(-1, 60) is told(3590, 3599) is None
    assert told(-3, 60) == told(3590, 3600) == told(5, -5) == "yes_outside_hours"


def test_a_revoked_or_superseded_approval_is_never_redeemed():
    desk = Desk().approve()
    desk.do(approvals.revoke, "ci", "wrong build")
    assert "Revoked by ci: wrong build" in desk.redeem() and not desk.ask.approved
    desk = Desk().approve()
    assert desk.do(approvals.supersede, "ask_2") == "go"
    assert "superseded by ask_2" in desk.redeem() and not desk.ask.approved


def test_only_a_gate_that_is_not_spent_is_superseded_and_only_once():
    desk, spent = Desk(), Desk().approve()
    desk.do(approvals.supersede, "ask_2")
    assert desk.ask.status is Status.CANCELLED and not spent.redeem()
    for each, error in ((desk, Conflict), (spent, Conflict), (Desk(QUESTION), InvalidInput)):
        with pytest.raises(error):
            each.do(approvals.supersede, "ask_3")


def test_an_objection_carries_over_only_to_the_same_action_and_for_those_with_a_say():
    old = Desk()
    old.say("ana", NO), old.tap("bo", Verb.ADJUST), old.say("cy", NO)
    for action, pausers in (("go", ["ana", "bo"]), ("stop", [])):
        desk = Desk(record={"previous_action": action}, approvers=("ana", "bo"))
        desk.do(stances.carry_over, old.ask.pauses)
        assert desk.pausers == pausers and not any(each.adjusting for each in desk.ask.pauses)
        assert [each.by.name for each in desk.ask.remarks] == ["ana", "cy"]


@pytest.mark.parametrize(
    ("was", "is_now", "verbs", "granted"),
    [
        (True, True, (Verb.STANDING, Verb.STANDING), True),
        (True, True, (Verb.STANDING, Verb.CONFIRM), False),
        (True, False, (Verb.STANDING, Verb.STANDING), False),
    ],
)
def test_a_standing_rule_needs_every_vote_and_its_route(was, is_now, verbs, granted):
    desk = Desk(STANDING, standing=was)
    desk.tap("ana", verbs[0]), desk.tap("bo", verbs[1])
    assert not tally.grants_rule(desk.turn)
    desk.hear().reroute(standing=is_now)
    assert tally.grants_rule(desk.turn) == granted and not desk.redeem()
    desk.reroute(standing=not is_now)
    assert tally.grants_rule(desk.turn) == granted == ("standing" in desk.logged("redeemed")[0])


def test_a_standing_rule_that_the_card_never_showed_cannot_be_granted():
    desk = Desk(STANDING)
    desk.reroute(standing=True)
    assert desk.tap("ana", Verb.STANDING) == "bad_button"
    desk.say("ana", "standing")
    assert not desk.voters and not tally.offers_rule(desk.turn)


def test_a_later_plain_yes_takes_back_the_standing_rule():
    desk = Desk(STANDING, standing=True)
    desk.say("ana", "standing")
    assert desk.ask.votes[0].standing
    desk.say("ana")
    assert not desk.ask.votes[0].standing


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"approvers": (), "quorum": 1}, "has no `approvers`"),
        ({"approvers": (), "quorum": 1, "to": (SLACK,)}, "has no `approvers`"),
        (ALONE | {"to": (account("ana"), account("bo"))}, "has no `approvers`"),
        ({"when": (When(action=("go",), refuse="Never."),)}, "refuses this action. Never."),
        ({"self_approval": False, "record": {"requester": None}}, "must be in `people`"),
        ({"self_approval": False, "approvers": ("ana", "dee")}, "other than dee, and has too few"),
    ],
)
def test_a_gate_that_its_route_cannot_guard_is_not_made(settings, why):
    with pytest.raises(InvalidInput, match=why):
        Desk(**settings)


def test_a_gate_in_the_askers_session_is_approved_there_at_once():
    desk = Desk(**ALONE | {"to": (SESSION,)})
    desk.say(Sender(via="session", account=SESSION, name="ci"))
    assert desk.ask.approved
    desk.wait(60)
    assert desk.do(approvals.start_catch_up) == []


@pytest.mark.parametrize(
    ("role", "askers", "held"),
    [("subagent", "any", True), (None, "main", True), ("main", "main", False)],
)
def test_a_held_gate_takes_no_vote_until_it_is_relayed(role, askers, held):
    desk = Desk({"gate": {"title": "Deploy"}, "role": role}, askers=askers)
    assert (desk.tap(by_key("ana")) == "late_closed") == held == (not desk.ask.cards)
    desk.do(lifecycle.relay), desk.do(lifecycle.relay)
    assert desk.ask.status is Status.OPEN and len(desk.ask.cards) == 2


def test_a_held_ask_is_not_relayed_to_chats_that_its_route_has_left():
    desk = Desk(QUESTION | {"role": "subagent"})
    moved = replace(desk.ask.policy, to=(TELEGRAM,))
    for routes in ({"r": moved}, {}):
        desk.configure(routes=routes)
        with pytest.raises(Conflict):
            desk.do(lifecycle.relay)


def test_even_the_shortest_undo_time_ends_with_a_catch_up():
    desk = Desk(undo=1, **ALONE)
    desk.tap(by_key("ana")), desk.wait(1)
    assert desk.unheard == ["slack"]


def test_a_closing_gate_shows_each_stage_when_it_comes():
    desk = Desk(undo=10)
    desk.tap("ana"), desk.tap("bo")
    began = desk.now
    for due, stage in ((10, "CATCHING_UP"), (11, "CATCHING_UP"), (30, "STALLED")):
        assert desk.ask.due_at == began + due
        desk.wait(desk.ask.due_at - desk.now)
        assert confirming.stage(desk.turn).name == stage and desk.last.redraw
    assert desk.ask.due_at is None and desk.hear("slack").last.redraw


def test_a_renamed_objectors_objection_carries_over():
    old = Desk()
    old.say("ana", NO)
    people = {"anna": replace(PEOPLE["ana"], name="anna"), "bo": PEOPLE["bo"]}
    record = {"previous_action": "go"}
    desk = Desk(record=record, config={"people": people}, approvers=("anna", "bo"))
    desk.do(stances.carry_over, old.ask.pauses)
    assert desk.pausers == ["ana"]


def test_a_frozen_approval_is_not_caught_up_for_and_its_pause_can_be_lifted():
    desk = Desk().approve()
    desk.outside["freeze"] = Freeze(by="cy", reason="Incident")
    desk.say("cy", NO), desk.wait(60)
    assert desk.do(approvals.start_catch_up) == [] and desk.say("cy") == "unpaused"


def test_a_yes_or_a_waiver_after_the_approval_is_told_that_it_came_late():
    desk = Desk().approve()
    assert desk.tap("ana") == "already_counted"
    assert (
        desk.tap("cy") == desk.tap(by_key("ana")) == desk.tap("bo", Verb.WAIVE) == "late_answered"
    )
    desk.do(approvals.supersede, "ask_2")
    assert desk.tap("cy") == "late_superseded" and desk.logged("superseded")


def test_trying_to_redeem_neither_cuts_short_nor_restarts_the_undo_time():
    desk = Desk(undo=30)
    desk.tap("ana"), desk.tap("bo"), desk.wait(10)
    closing = replace(desk.ask.closing)
    assert desk.do(approvals.start_catch_up) == [] and desk.redeem()
    assert desk.ask.closing == closing and not desk.hear().ask.approved


def test_a_platform_has_not_stalled_in_a_time_when_nobody_was_trying_to_hear_it():
    desk = Desk(undo=10)
    desk.tap("ana"), desk.tap("bo"), desk.wait(600)
    assert waive(desk) == "nothing_to_waive"


@pytest.mark.parametrize(
    ("end", "event", "facts"),
    [
        (lambda desk: desk.redeem(), "redeemed", {"caller": "key:ci", "digest": digest("go")}),
        (lambda desk: desk.do(approvals.supersede, "b"), "superseded", {"superseded_by": "b"}),
        (lambda desk: desk.do(approvals.revoke, "ci", None), "revoked", {"by": "ci"}),
        (lambda desk: desk.tap("cy", Verb.REVOKE), "revoked", {"account": account("cy")}),
    ],
)
def test_the_end_of_an_approval_is_drawn_and_logged_and_leaves_nothing_pending(end, event, facts):
    desk = Desk()
    desk.write("cy", MAYBE), desk.approve()
    assert not desk.offered and desk.ask.closing is None
    desk.wait(60), desk.do(approvals.start_catch_up), end(desk)
    assert desk.last.redraw and desk.logged(event)[0].items() >= facts.items()
    assert not (desk.ask.closing or desk.ask.lines)


def test_an_objection_that_a_held_gate_took_over_still_stands_once_it_is_relayed():
    old = Desk()
    old.say("ana", NO)
    desk = Desk({"gate": {"title": "go"}, "role": "subagent"}, record={"previous_action": "go"})
    desk.do(stances.carry_over, old.ask.pauses), desk.do(lifecycle.relay)
    assert confirming.stage(desk.turn) is confirming.Stage.PAUSED and desk.ask.ended_at is None


def test_a_waiver_and_each_new_problem_with_a_platform_are_drawn():
    desk = Desk()
    desk.tap("ana"), desk.tap("bo"), desk.wait(20)
    for problem, is_new in (("down", True), ("down", False), ("slow", True)):
        desk.do(confirming.heard, "slack", desk.ask.closing.number, problem)
        assert desk.last.redraw == is_new
    waive(desk)
    assert desk.last.redraw and desk.logged("approved_without")[0]["by"] == "ana"
