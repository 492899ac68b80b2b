"""An ask's timers and endings, its follow-ups and results, and what the audit trail is told."""

from dataclasses import replace

import pytest

from askgate.core.codec import digest
from askgate.core.errors import Conflict, InvalidInput
from askgate.core.model.asks import Report, Status
from askgate.core.model.config import Escalation
from askgate.core.model.destinations import SESSION
from askgate.core.model.groups import TRUSTED_FOR, Roster, Shift
from askgate.core.model.policy import Freeze, Seats, When
from askgate.core.model.records import Kept, Sender
from askgate.core.model.replies import Verb
from askgate.core.rules import (
    approvals,
    circumstances,
    deliveries,
    follow_ups,
    groups,
    lifecycle,
    results,
    tally,
)
from tests.core.rules.desk import (
    CANCEL,
    ELSEWHERE,
    FOLLOW_UP,
    MAYBE,
    NO,
    ON_CALL,
    PEOPLE,
    QUESTION,
    REMARK,
    SECRET,
    SLACK,
    START,
    TELEGRAM,
    Desk,
    account,
    hours,
)

DETACHED = {"gate": {"title": "Deploy", "action": "go"}, "notify": True}


def test_the_clock_starts_at_the_first_delivery_and_each_timer_fires_once():
    later = Escalation(after=50, to=(SLACK, ELSEWHERE))
    desk = Desk(expires=100, remind=30, escalate=later, shown=False)
    assert desk.ask.expires_at == START + 100
    for card in (*desk.ask.cards, *desk.ask.cards):
        desk.wait(5), desk.do(deliveries.show, card, [0], None)
    for due, event in ((35, "reminded"), (50, "escalated"), (105, "expired")):
        assert desk.ask.due_at == START + due
        desk.wait(START + due - 1 - desk.now)
        assert not desk.logged(event)
        desk.wait(1)
        assert len(desk.logged(event)) == 1 and desk.last.remind == (event == "reminded")
    assert len(desk.logged("delivered")) == 2 and desk.ask.due_at is None
    assert [card.destination for card in desk.ask.cards] == [SLACK, TELEGRAM, ELSEWHERE]


def test_an_ask_that_has_ended_keeps_its_outcome_and_fires_no_timer():
    desk = Desk(expires=100, remind=30, escalate=Escalation(after=50, to=(ELSEWHERE,))).approve()
    desk.wait(200), desk.do(lifecycle.withdraw, "ci")
    for card in desk.ask.cards:
        desk.do(deliveries.fail, card, "gone")
    assert desk.ask.approved and len(desk.ask.cards) == 2 and not desk.logged("reminded")
    with pytest.raises(AssertionError):
        desk.turn.move(Status.OPEN)


def test_a_held_ask_expires_or_is_withdrawn():
    expiring, withdrawn = (Desk(QUESTION | {"role": "subagent"}, expires=10) for _ in range(2))
    expiring.wait(10), withdrawn.do(lifecycle.withdraw, "ci", "Not needed")
    assert (expiring.ask.status, withdrawn.ask.status) == (Status.EXPIRED, Status.CANCELLED)
    assert withdrawn.logged("cancelled") == [{"caller": "ci", "reason": withdrawn.ask.reason}]


def test_an_ask_is_undeliverable_once_every_card_has_failed():
    desk = Desk(shown=False)
    for card, status in zip(desk.ask.cards, (Status.OPEN, Status.UNDELIVERABLE), strict=True):
        desk.do(deliveries.fail, card, "gone")
        assert desk.ask.status is status
    assert desk.ask.reason == f"{SLACK}: gone {TELEGRAM}: gone"


def test_a_live_ask_has_at_most_five_copies_in_a_chat_and_an_ended_one_gets_none():
    desk = Desk(to=(SLACK,))
    for _ in range(6):
        desk.do(lifecycle.bring, desk.sender("ana"), SLACK)
    assert desk.last.told.key == "enough_copies" and len({c.id for c in desk.ask.cards}) == 6
    desk.tap("ana", Verb.CANCEL), desk.do(lifecycle.bring, desk.sender("ana"), account("ana"))
    assert desk.last.told.key == "late_closed"


def test_a_detached_gates_requester_is_told_how_it_ended_and_can_still_stop_an_approval():
    def told(end, body=DETACHED):
        desk = Desk(body, to=(TELEGRAM,))
        end(desk), desk.do(lifecycle.tell_requester)
        return desk.last.tell_ending_to, [card.destination for card in desk.ask.cards[1:]]

    def approve(desk):
        desk.tap("ana", chat=TELEGRAM), desk.tap("bo", chat=TELEGRAM), desk.hear()

    dm = account("dee", "telegram")
    assert told(approve) == (None, [dm]) and told(approve, None) == (None, [])
    assert told(lambda desk: desk.say("ana", CANCEL)) == (dm, [])
    assert told(lambda desk: desk.say("dee", CANCEL)) == (None, [])
    assert told(lambda desk: desk.do(approvals.supersede, "ask_2")) == (None, [])


def test_typed_chatter_draws_three_notices_a_minute_for_each_person():
    desk = Desk()
    assert [desk.say("eve") for _ in range(4)] == ["not_allowed"] * 3 + [None]
    assert desk.tap("eve") == desk.say("dee") == "not_allowed" and desk.last.refused
    desk.wait(60)
    assert desk.say("eve") == "not_allowed" and len(desk.logged("reply_refused")) == 7


def test_each_change_of_stance_redraws_the_cards_and_is_in_the_audit_trail():
    desk = Desk()
    for step, events in (
        (lambda: desk.say("ana", REMARK), "remarked"),
        (lambda: desk.say("ana", MAYBE), "reply_refused"),
        (lambda: desk.say("ana"), "voted"),
        (lambda: desk.say("ana", NO), "vote_withdrawn paused"),
        (lambda: desk.tap("ana", Verb.NO_OBJECTION), "unpaused"),
        (lambda: desk.tap("ana"), "voted"),
        (lambda: desk.say("ana", CANCEL), "vote_withdrawn voted answered"),
    ):
        step()
        assert [name for name, _ in desk.last.events] == [f"ask.{n}" for n in events.split()]
        facts = desk.last.events[0][1]
        assert desk.last.redraw and (facts["by"], facts["account"]) == ("ana", account("ana"))
    assert [each["decision"] for each in desk.logged("voted")] == ["confirm", "confirm", "cancel"]
    assert (desk.ask.answered_by, desk.ask.comment) == (["ana"], "some words")


def test_the_audit_trail_holds_no_secret_whoever_wrote_it_and_wherever():
    text = f"go --token {SECRET}"
    body = {"gate": dict.fromkeys(("title", "action", "standing"), text), "requested_by": SECRET}
    body |= {"source": text, "metadata": {"a": text}}
    file = Kept(id="file_1", name=SECRET, size=1, sha256="ab", kind="text")
    record = {"requester": None, "attachments": [file]}
    desks = redeemed, revoked, withdrawn = [Desk(body, record=record, standing=True) for _ in "abc"]
    for desk in (redeemed, revoked):
        desk.say("eve", text=text), desk.say("ana", NO, text), desk.wait(1)
        desk.tap("ana", Verb.STANDING, text=text), desk.tap("bo", Verb.STANDING), desk.hear()
    assert redeemed.redeem(action=text) and not redeemed.redeem(action=text, files=["ab"])
    redeemed.do(results.report, Report(status="failed", detail=text, url=f"https://x/{SECRET}"))
    revoked.do(approvals.revoke, "ci", text), withdrawn.do(lifecycle.withdraw, "ci", text)
    question, follow_up = Desk(QUESTION, shown=False), Desk(FOLLOW_UP, shown=False)
    for desk in (question, follow_up):
        desk.say("ana", REMARK, text, message_id="2.0", after_card=False)
    follow_up.say("ana", REMARK, f"@bo {text}")
    assert SECRET not in repr([desk.events for desk in (*desks, question, follow_up)])


def test_the_audit_trail_says_who_could_approve_and_on_which_roster_a_vote_relied():
    entry = When(action=("g*",), require=(Seats(name="sre", count=1, members=("cy",)),))
    route = {"approvers": ("ana", "dee", ON_CALL), "self_approval": False, "when": (entry,)}
    desk = Desk(on_call=["bo"], **route)
    expected = {
        "digest": digest("go"),
        "could_approve": ["ana", "bo", "cy", ON_CALL],
        "needed": 2,
        "require": {"sre": 1},
        "matched": ["g*"],
        "self_approval": False,
    }
    assert desk.logged("opened")[0].items() >= expected.items()
    desk.tap("bo"), desk.tap("ana")
    relied, plain = desk.logged("voted")
    roster = {"source": "slack", "read_at": START, "members": ["bo"]}
    assert (relied["groups"], relied["membership"]) == (["on-call"], {"on-call": roster})
    assert not plain.keys() & {"groups", "membership", "standing", "reason"}


def test_only_those_who_could_fill_what_is_missing_are_wanted():
    seats = (
        Seats(name="sre", count=1, members=("ana", "bo")),
        Seats(count=1, members=("cy", "dee")),
    )
    desk = Desk(approvers=("ana", "bo", "cy", "dee"), require=seats, self_approval=False)
    desk.tap("ana")
    assert (tally.awaited(desk.turn), tally.wanted(desk.turn)) == (["bo", "cy"], ["cy"])
    desk.tap("bo")
    assert not desk.hear().ask.approved and desk.approve("cy")


def test_cards_are_redrawn_when_hours_a_freeze_a_roster_or_the_lapse_changes_them():
    desk = Desk(approvers=("bo", ON_CALL), on_call=["ana"], hours=hours("Mon 09:00-12:10"))
    for seconds, due in ((0, 600), (600, TRUSTED_FOR), (300, TRUSTED_FOR + 300)):
        desk.wait(seconds)
        assert desk.last.redraw == bool(seconds) and desk.ask.due_at == START + due
    assert circumstances.unchecked_groups(desk.turn) == ["on-call"]
    desk.outside["freeze"] = Freeze(by="cy", reason="Incident", until=desk.now + 60)
    assert circumstances.closed(desk.turn).until == START + 7 * 86400 - 3 * 3600
    desk = Desk(redeem_within=60).approve()
    assert desk.ask.due_at == desk.now + 61
    desk.wait(61)
    assert desk.last.redraw and desk.ask.due_at is None


def test_hours_and_freezes_do_not_hold_back_questions():
    desk = Desk(QUESTION, hours=hours("Sun 09:00-17:00"))
    assert circumstances.closed(desk.turn) is desk.ask.due_at is None


@pytest.mark.parametrize(
    ("change", "differs"),
    [
        ({"read_at": START - 1, "problem": "slow"}, False),
        ({"shifts": (Shift(members=("ana",), start=START - 9, end=START + TRUSTED_FOR),)}, False),
        ({"shifts": (Shift(members=("ana",)), Shift(members=("bo",), end=START))}, False),
        ({"shifts": (Shift(members=("ana",), end=START + 9),)}, True),
        ({"shifts": (Shift(members=("ana",), start=START + 9),)}, True),
        ({"shifts": (Shift(members=("bo",)),)}, True),
        ({"deactivated": ("slack:U02",)}, True),
        ({"read_at": None}, True),
    ],
)
def test_a_roster_differs_only_in_what_bears_on_the_time_that_it_is_trusted_for(change, differs):
    old = Roster(shifts=(Shift(members=("ana",)),), read_at=START)
    assert groups.differ(old, replace(old, **change), START) == differs


def test_a_result_needs_a_redeem_and_never_hides_an_ending_or_a_failure():
    desk = Desk().approve()
    for each, error in ((Desk(QUESTION), InvalidInput), (desk, Conflict)):
        with pytest.raises(error):
            each.do(results.report, Report(status="running"))
    desk.redeem()
    for given, kept in (
        (("running", "10%", "https://log"), ("running", "10%", "https://log")),
        (("running", "20%", None), ("running", "20%", "https://log")),
        (("succeeded", None, None), ("succeeded", None, "https://log")),
        (("running", "30%", None), ("succeeded", None, "https://log")),
        (("failed", "Oops", "https://new"), ("failed", "Oops", "https://new")),
        (("failed", None, None), ("failed", "Oops", "https://new")),
    ):
        desk.wait(1)
        desk.do(results.report, Report(status=given[0], detail=given[1], url=given[2]))
        assert (desk.ask.result.status, desk.ask.result.detail, desk.ask.result.url) == kept
    assert len(desk.logged("result")) == 4
    with pytest.raises(Conflict):
        desk.do(results.report, Report(status="succeeded"))


class TestFollowUps:
    @pytest.mark.parametrize("route", [{"to": (SESSION,)}, {"to": (SLACK,)}])
    def test_it_needs_a_route_that_names_who_may_instruct(self, route):
        with pytest.raises(InvalidInput, match="names nobody"):
            Desk(FOLLOW_UP, approvers=(), **route)

    def test_it_chases_nobody(self):
        later = Escalation(after=9, to=(ELSEWHERE,))
        desk = Desk(FOLLOW_UP, approvers=(), responders=("ana",), remind=9, escalate=later)
        assert desk.ask.due_at is None

    @pytest.mark.parametrize("attempt", [None, "a"])
    def test_an_instruction_goes_to_its_own_session_once(self, attempt):
        desk = Desk(FOLLOW_UP)
        assert "no instruction" in desk.redeem(action="session-1")
        desk.say("ana", "cancel", " cancel ")
        assert list(desk.ask.answers.values()) == ["cancel"] and not follow_ups.was_lost(desk.ask)
        assert "another session" in desk.redeem(action="session-2")
        assert not desk.redeem(action="session-1", attempt=attempt)
        assert bool(desk.redeem(action="session-1", attempt=attempt)) == (attempt is None)
        assert desk.redeem(action="session-1", attempt="b") and not follow_ups.was_lost(desk.ask)
        assert [desk.say("ana") for _ in range(5)] == ["late_follow_up"] * 5

    @pytest.mark.parametrize(
        "leave", [lambda desk: desk.wait(1), lambda desk: desk.do(lifecycle.withdraw, "ci")]
    )
    def test_one_that_is_not_collected_soon_is_lost_and_its_sender_told(self, leave):
        desk = Desk(FOLLOW_UP)
        desk.tap("ana", Verb.OTHER, text="go on"), desk.wait(19)
        assert not follow_ups.was_lost(desk.ask)
        leave(desk)
        assert desk.last.remind and follow_ups.was_lost(desk.ask)
        assert desk.redeem(action="session-1")

    def test_what_is_not_for_the_agent_is_no_instruction(self):
        desk = Desk(FOLLOW_UP, shown=False)
        assert desk.say("ana", message_id="2.0", after_card=False) == "too_early"
        assert desk.say("ana", text="@bo look") == "for_a_colleague"
        assert desk.tap("ana", Verb.PICK, text="go") == desk.say("ana", text=" ") == "bad_button"
        desk.tap("ana", Verb.OTHER, text=" ")
        assert desk.last.prompt.kind == "text" and desk.ask.status is Status.OPEN
        desk.say("ana", text="@bo look", question=0, message_id="2.0")
        assert desk.ask.status is Status.ANSWERED


def test_the_audit_trail_says_who_did_what_at_each_step():
    later = Escalation(after=1, to=(ELSEWHERE,), approvers=("dee",))
    body = {"gate": {"title": "go", "standing": "go *"}, "role": "subagent", "source": "api"}
    desk = Desk(body | {"url": "https://ci", "metadata": 7}, escalate=later, standing=True)
    desk.do(lifecycle.relay), desk.wait(1)
    desk.do(deliveries.show, desk.ask.cards[0], [0], None)
    desk.do(deliveries.fail, desk.ask.cards[1], "gone")
    desk.say("eve", text="yes"), desk.say("ana", NO, "wait")
    desk.tap("ana", Verb.STANDING, text="Checked"), desk.approve("bo")
    desk.redeem(action="stop"), desk.redeem()
    desk.do(results.report, Report(status="failed", detail="Oops", url="https://log"))
    for event, facts in {
        "held": {"url": "https://ci", "source": "api", "metadata": 7, "standing": "go *"},
        "opened": {"self_approval": True, "could_approve": ["ana", "bo", "cy"]},
        "escalated": {"to": [ELSEWHERE], "could_approve": ["ana", "bo", "cy", "dee"]},
        "delivered": {"destination": SLACK},
        "delivery_failed": {"destination": TELEGRAM, "error": "gone"},
        "reply_refused": {"reason": "not_allowed", "by": "eve", "words": "yes"},
        "paused": {"adjusting": False, "by": "ana", "words": "wait"},
        "voted": {"reason": "Checked", "standing": True},
        "answered": {"decision": "confirm", "answered_by": ["ana", "bo"]},
        "redeem_refused": {"caller": "key:ci", "digest": digest("stop")},
        "result": {"status": "failed", "detail": "Oops", "url": "https://log"},
    }.items():
        assert desk.logged(event)[0].items() >= facts.items(), event


def test_a_card_is_in_the_language_and_style_that_its_ask_reader_or_route_wants():
    people = PEOPLE | {"ana": replace(PEOPLE["ana"], language="de")}

    def cards(body=None, **route):
        to = (account("ana"), SLACK, SESSION)
        desk = Desk(QUESTION | (body or {}), config={"people": people}, shown=False, to=to, **route)
        assert [list(card.shown) for card in desk.ask.cards] == [[], [], [0]]
        return " ".join(f"{card.language}:{card.style}" for card in desk.ask.cards)

    assert cards() == "de:auto en:auto en:text"
    assert cards(language="fr", style="text") == "de:text fr:text fr:text"
    assert cards({"language": "it", "style": "text"}) == "it:text it:text it:text"
    assert cards({"role": "main"}, askers="main") == "de:text en:text en:text"


def test_no_dm_tells_of_a_question_an_unknown_requesters_gate_or_a_platform_with_no_bot():
    question = Desk(QUESTION)
    question.ask.request = replace(question.ask.request, notify=True)
    unknown, no_bot = Desk(DETACHED, record={"requester": None}), Desk(DETACHED)
    no_bot.configure(platforms={})
    for desk in (question, unknown.approve(), no_bot.approve()):
        desk.do(lifecycle.tell_requester)
        assert desk.last.tell_ending_to is None and len(desk.ask.cards) == 2


def test_an_escalation_that_the_route_has_dropped_reaches_nobody():
    desk = Desk(escalate=Escalation(after=60, to=(ELSEWHERE,)))
    desk.reroute(escalate=None), desk.wait(60)
    assert len(desk.ask.cards) == 2 and desk.last.redraw


def test_cards_are_redrawn_at_each_change_of_shift():
    desk = Desk(approvers=(ON_CALL,), on_call=[])
    desk.put_on_call(shifts=(Shift(members=("ana",), start=START + 10, end=START + 20),))
    desk.wait()
    for due in (10, 20):
        assert desk.ask.due_at == START + due
        desk.wait(10)
        assert desk.last.redraw


def test_expiry_waits_for_a_parked_reply_only_while_it_is_parked():
    desk = Desk(expires=10)
    desk.now += 10
    lifecycle.tick(desk.turn, reply_parked=True)
    assert desk.ask.due_at == desk.now + 0.5
    desk.wait()
    assert desk.ask.status is Status.EXPIRED and desk.last.redraw


def test_a_gate_of_the_askers_session_gets_no_card_in_its_requesters_dm():
    desk = Desk(DETACHED, to=(SESSION,), approvers=(), quorum=1)
    desk.say(Sender(via="session", account=SESSION, name="ci")), desk.do(lifecycle.tell_requester)
    assert desk.ask.approved and not desk.ask.went_to_chat


def test_a_route_is_open_in_any_of_its_windows_also_one_that_runs_into_monday():
    windows = hours("Sun 22:00-13:00") + hours("Tue 09:00-17:00")
    assert Desk(hours=windows).approve()
