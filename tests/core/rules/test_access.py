"""Who may reply to an ask, approve it, or object to it."""

from dataclasses import replace

import pytest

from askgate.core.model.config import Escalation, Person, Route
from askgate.core.model.destinations import SESSION
from askgate.core.model.groups import CALENDAR, TRUSTED_FOR, Shift, Source
from askgate.core.model.policy import Seats, When
from askgate.core.model.records import Card, Origin, Sender
from askgate.core.model.replies import Verb
from askgate.core.rules import access, lifecycle, policy, tally
from tests.core.rules.desk import (
    ELSEWHERE,
    FOLLOW_UP,
    NO,
    ON_CALL,
    PEOPLE,
    QUESTION,
    SLACK,
    START,
    TELEGRAM,
    Desk,
    account,
    at_console,
    by_key,
)

EVERYONE = ("ana", "bo", "cy", "dee", "eve")
IN_SESSION = Sender(via="session", account=SESSION, name="ci")
LOCAL = Sender(via="local", account="local", name="root")


def those_who(may, desk, chat=SLACK):
    turn = desk.turn
    return [who for who in EVERYONE if may(turn, turn.groups.stamp(desk.sender(who, chat)))]


def without(*names):
    return {name: person for name, person in PEOPLE.items() if name not in names}


def renamed(old, new):
    return without(old) | {new: replace(PEOPLE[old], name=new)}


def test_an_approver_is_named_by_the_route_both_as_it_was_and_as_it_is():
    desk = Desk(approvers=("ana", "bo"), quorum=1)
    desk.reroute(approvers=("bo", "cy"))
    assert those_who(access.may_confirm, desk) == access.deciders(desk.turn) == ["bo"]
    assert those_who(access.may_object, desk) == ["bo", "dee"]
    desk.configure(routes={})
    assert those_who(access.may_reply, desk) == those_who(access.may_confirm, desk) == []
    assert those_who(access.may_object, desk) == ["dee"]


def test_a_responder_answers_questions_and_approves_nothing():
    assert those_who(access.may_reply, Desk(responders=("dee",))) == ["ana", "bo", "cy"]
    assert those_who(access.has_a_say, Desk(QUESTION, responders=("ana",))) == ["ana"]


def test_instructions_come_only_from_those_whom_the_route_names():
    desk = Desk(FOLLOW_UP, responders=("dee",), approvers=("ana",))
    assert those_who(access.may_reply, desk) == ["ana", "dee"]


@pytest.mark.parametrize("body", [None, FOLLOW_UP], ids=["gate", "follow-up"])
@pytest.mark.parametrize("owner", ["ana", "eve"])
def test_with_nobody_named_only_the_owner_of_the_dm_decides(body, owner):
    desk = Desk(body, to=(account(owner),), approvers=(), quorum=1)
    assert those_who(access.may_reply, desk, account(owner)) == [owner]
    assert access.may_reply(desk.turn, by_key("ana")) == (owner == "ana")
    desk.reroute(to=(account(owner), SLACK))
    assert those_who(access.may_reply, desk) == []


def test_with_nobody_named_a_question_is_for_the_chats_that_it_was_sent_to():
    desk = Desk(QUESTION, to=(SLACK,), escalate=Escalation(after=60, to=(ELSEWHERE,)))
    assert those_who(access.may_reply, desk) == list(EVERYONE)
    assert those_who(access.may_reply, desk, ELSEWHERE) == []
    assert access.may_reply(desk.turn, by_key("ana"))
    assert not access.may_reply(desk.turn, at_console("ana"))
    desk.wait(60)
    assert those_who(access.may_reply, desk, ELSEWHERE) == list(EVERYONE)
    assert those_who(access.may_reply, desk, TELEGRAM) == []
    desk.reroute(escalate=None)
    assert those_who(access.may_reply, desk, ELSEWHERE) == []
    assert those_who(access.may_reply, desk) == list(EVERYONE)


@pytest.mark.parametrize("body", [None, QUESTION], ids=["gate", "question"])
def test_an_escalation_brings_in_its_people_only_once_it_is_due(body):
    later = Escalation(after=60, approvers=("cy",))
    desk = Desk(body, approvers=("ana",), responders=("ana",), quorum=1, escalate=later)
    desk.wait(59)
    assert those_who(access.may_reply, desk) == ["ana"]
    desk.wait(1)
    assert those_who(access.may_reply, desk) == ["ana", "cy"]
    desk.reroute(escalate=None)
    assert those_who(access.may_reply, desk) == ["ana"]


def test_an_escalation_goes_only_to_chats_that_the_route_still_names():
    desk = Desk(to=(SLACK,), escalate=Escalation(after=60, to=(ELSEWHERE, TELEGRAM)))
    desk.reroute(escalate=Escalation(after=60, to=(TELEGRAM,)))
    desk.wait(60)
    assert [card.destination for card in desk.ask.cards] == [SLACK, TELEGRAM]


def test_the_askers_session_replies_only_where_the_route_sends_the_ask_to_it():
    assert access.may_reply(Desk(to=(SESSION,), approvers=(), quorum=1).turn, IN_SESSION)
    assert access.may_reply(Desk(QUESTION, to=(SESSION, SLACK)).turn, IN_SESSION)
    assert not access.may_reply(Desk(QUESTION).turn, IN_SESSION)
    assert not access.may_reply(Desk(to=(SESSION, SLACK)).turn, IN_SESSION)


def test_whoever_runs_a_skill_answers_its_questions_but_not_its_gates():
    def may(body, sender=LOCAL, **record):
        record = {"in_skill": True, "caller": "local"} | record
        return access.may_reply(Desk(body, record=record, responders=("ana",)).turn, sender)

    assert may(QUESTION)
    assert not may(None)
    assert not may(QUESTION, in_skill=False)
    assert not may(QUESTION, caller="key:ci")
    assert not may(QUESTION, by_key("bo"), caller="key:bo")


def test_the_questions_of_a_run_from_chat_are_for_whoever_started_it():
    desk = Desk(QUESTION, record={"origin": Origin(destination=SLACK, person="bo")})
    assert those_who(access.may_reply, desk) == ["bo"]


@pytest.mark.parametrize("who", ["ana", "dee"])
def test_an_outsider_has_no_say_under_any_name(who):
    desk = Desk()
    assert not access.has_a_say(desk.turn, replace(desk.sender(who), outsider=True))


@pytest.mark.parametrize("who", ["ana", "dee"])
def test_a_name_counts_only_while_the_config_gives_it_that_account(who):
    desk = Desk()
    senders = (desk.sender(who), at_console(who))
    assert all(access.may_object(desk.turn, each) for each in (*senders, by_key(who)))
    taken = replace(PEOPLE["bo"], accounts=(account(who),))
    for people in ({who: Person(name=who)}, {who: Person(name=who), "bo": taken}):
        desk.configure(people=PEOPLE | people)
        assert not any(access.may_object(desk.turn, each) for each in senders)
    desk.configure(people=without(who))
    assert not access.may_object(desk.turn, by_key(who))


def test_a_requester_cannot_approve_where_either_version_of_the_route_forbids_it():
    for was, is_now in ((False, True), (True, False)):
        desk = Desk(record={"requester": "ana"}, self_approval=was)
        desk.reroute(self_approval=is_now)
        assert those_who(access.may_confirm, desk) == ["bo", "cy"]
        assert desk.tap("ana") == "own_gate" and not desk.voters
    assert "ana" in those_who(access.may_confirm, Desk(record={"requester": "ana"}))


def test_nobody_approves_an_unknown_requesters_gate_once_self_approval_is_forbidden():
    desk = Desk(record={"requester": None})
    assert those_who(access.may_object, desk) == ["ana", "bo", "cy"]
    desk.reroute(self_approval=False)
    assert those_who(access.may_confirm, desk) == []


@pytest.mark.parametrize(
    "record",
    [
        {"requester": "anna", "requester_handles": (account("ana"),)},
        {"requester": account("ana")},
    ],
    ids=["renamed", "listed since"],
)
def test_a_requester_is_known_under_a_later_name(record):
    assert those_who(access.may_confirm, Desk(record=record, self_approval=False)) == ["bo", "cy"]


def test_a_renamed_approver_can_still_object_but_not_approve():
    desk = Desk()
    desk.configure(people=renamed("ana", "anna"))
    desk.reroute(approvers=("anna", "bo", "cy"))
    assert those_who(access.may_confirm, desk) == ["bo", "cy"]
    assert those_who(access.may_object, desk) == ["ana", "bo", "cy", "dee"]
    for sender in (replace(desk.sender("ana"), outsider=True), by_key("ana")):
        assert not access.may_object(desk.turn, sender)
    assert not access.may_object(desk.turn, replace(desk.sender("eve"), person="anna"))


def test_an_objection_outlasts_a_rename_and_is_still_its_authors_to_lift():
    desk = Desk()
    desk.say("ana", NO)
    desk.configure(people=renamed("ana", "anna"))
    desk.reroute(approvers=("anna", "bo", "cy"))
    desk.wait()
    assert desk.pausers == ["ana"]
    assert desk.tap("ana", Verb.NO_OBJECTION) == "unpaused" and not desk.pausers


def test_someone_added_beside_a_live_group_has_no_say_in_older_gates():
    desk = Desk(approvers=(ON_CALL,), on_call=["ana"], quorum=1)
    desk.reroute(approvers=(ON_CALL, "bo"))
    assert those_who(access.has_a_say, desk) == ["ana", "dee"]


def test_a_live_group_brings_in_its_members_listed_or_not():
    desk = Desk(approvers=(ON_CALL,), on_call=["ana", "eve"])
    assert those_who(access.may_confirm, desk) == ["ana", "eve"]
    assert access.deciders(desk.turn) == ["ana", account("eve")]
    desk.configure(groups={ON_CALL: Source(CALENDAR, "https://example.com")})
    assert those_who(access.may_confirm, desk) == ["ana"]


def test_a_shift_runs_from_its_start_up_to_its_end():
    desk = Desk(approvers=(ON_CALL,), on_call=[])
    desk.put_on_call(shifts=(Shift(members=("ana",), start=START + 10, end=START + 20),))
    for moment, members in ((9, []), (10, ["ana"]), (19, ["ana"]), (20, [])):
        desk.now = START + moment
        assert those_who(access.may_confirm, desk) == members


@pytest.mark.parametrize("who", ["ana", "eve"])
def test_a_deactivated_account_loses_its_vote(who):
    desk = Desk(approvers=(ON_CALL,), on_call=[who, "bo"])
    desk.tap(who)
    desk.put_on_call("bo", deactivated=(account(who),))
    desk.tap("bo")
    assert desk.voters == ["bo"]


def test_an_unlisted_member_who_is_then_listed_does_not_vote_twice():
    desk = Desk(approvers=(ON_CALL,), on_call=["eve"])
    desk.tap("eve")
    eve = Person(name="eve", accounts=(account("eve"), account("eve", "telegram")))
    desk.configure(people=PEOPLE | {"eve": eve})
    desk.tap("eve", chat=TELEGRAM)
    assert desk.voters == ["eve"] and not desk.hear().ask.approved


class TestSomeoneWithNoAccountWhereTheGroupIs:
    """ana could also be the unlisted member eve."""

    def desk(self, **settings):
        ana = Person(name="ana", accounts=(account("ana", "telegram"),))
        config = {"people": PEOPLE | {"ana": ana}}
        return Desk(config=config, on_call=["eve"], **{"approvers": ("ana", ON_CALL)} | settings)

    def test_cannot_give_one_of_several_votes(self):
        desk = self.desk()
        assert desk.tap("ana", chat=TELEGRAM) == "two_accounts" and not desk.voters

    def test_gives_the_only_vote_until_the_route_needs_more(self):
        desk = self.desk(quorum=1)
        assert those_who(access.may_confirm, desk, TELEGRAM) == ["ana"]
        desk.reroute(quorum=2)
        assert those_who(access.may_confirm, desk, TELEGRAM) == []

    def test_votes_where_the_group_does_not_decide(self):
        desk = self.desk(approvers=("ana", "bo"), mention=(ON_CALL,))
        assert those_who(access.may_confirm, desk, TELEGRAM) == ["ana", "bo"]

    @pytest.mark.parametrize(
        ("requester", "self_approval", "voters"),
        [
            ("ana", False, []),
            ("github:someone", False, []),
            ("slack", False, []),
            ("ana", True, ["eve"]),
            ("dee", False, ["eve"]),
            ("github:renovate[bot]", False, ["eve"]),
        ],
    )
    def test_cannot_approve_their_own_gate_unlisted(self, requester, self_approval, voters):
        desk = self.desk(record={"requester": requester}, self_approval=self_approval)
        desk.tap("eve")
        assert desk.voters == voters


def test_a_group_that_cannot_be_checked_gives_no_yes_but_still_a_no():
    desk = Desk(approvers=(ON_CALL, "cy"), on_call=["ana", "bo"])
    desk.tap("ana")
    desk.now = START + TRUSTED_FOR - 0.125
    assert desk.tap("bo") == "group_unchecked"
    desk.tap("cy")
    assert desk.voters == ["ana", "cy"] and not desk.hear().ask.approved
    assert desk.say("bo", NO) == "paused"


@pytest.mark.parametrize("read_at", [None, START + TRUSTED_FOR + 1], ids=["never", "in the future"])
def test_a_roster_with_no_sound_date_is_not_trusted(read_at):
    desk = Desk(approvers=(ON_CALL,), on_call=[])
    desk.put_on_call("ana", read_at=read_at)
    assert desk.tap("ana") == "group_unchecked"


def test_an_approval_stands_though_its_group_can_no_longer_be_checked():
    desk = Desk(approvers=(ON_CALL,), on_call=["ana", "bo"]).approve()
    desk.wait(2 * TRUSTED_FOR)
    assert not desk.redeem()


class TestAcrossAHandover:
    @pytest.fixture
    def desk(self):
        desk = Desk(approvers=(ON_CALL,), on_call=[])
        shifts = (Shift(members=("ana",), end=START + 10), Shift(members=("bo",), start=START + 10))
        desk.put_on_call(shifts=shifts)
        return desk

    @pytest.mark.parametrize("who", ["ana", "bo"])
    @pytest.mark.parametrize("when", [{"sent_at": START}, {"sent_at": None, "heard_at": START}])
    def test_a_yes_from_before_counts_for_neither_but_a_no_for_both(self, desk, who, when):
        desk.wait(20)
        assert desk.tap(who, **when) == "not_allowed"
        desk.tap(who, Verb.CANCEL, **when)
        assert desk.ask.decision == "cancel"

    def test_a_date_in_the_future_brings_no_shift_forward(self, desk):
        assert desk.tap("bo", Verb.CANCEL, sent_at=START + 20) == "not_allowed"

    def test_a_vote_stands_and_its_giver_can_take_it_back(self, desk):
        desk.tap("ana")
        desk.wait(20)
        assert desk.voters == ["ana"] and those_who(access.has_a_say, desk) == ["ana", "bo", "dee"]
        assert not access.has_a_say(desk.turn, replace(desk.sender("ana"), outsider=True))
        assert desk.tap("ana", Verb.TAKE_BACK) == "taken_back" and not desk.voters
        assert desk.tap("ana") == "not_allowed"

    def test_a_pause_stays_its_givers_while_the_group_cannot_be_checked(self, desk):
        desk.say("ana", NO)
        desk.wait(TRUSTED_FOR)
        assert desk.pausers == ["ana"]
        assert desk.tap("ana", Verb.NO_OBJECTION) == "unpaused"


def test_a_voter_who_is_taken_off_the_route_no_longer_sees_the_gate():
    desk = Desk().approve()
    desk.redeem()
    desk.reroute(approvers=("bo", "cy"))
    assert those_who(access.has_a_say, desk) == ["bo", "cy", "dee"]


def test_a_copy_in_a_dm_follows_the_ask_only_while_its_owner_has_a_say():
    later = Escalation(after=60, to=(account("eve", "telegram"),))
    desk = Desk(to=(SLACK, account("eve")), escalate=later)
    desk.reroute(approvers=("ana", "bo"))

    def follows(place):
        return access.may_keep(desk.turn, Card(id="", destination=place, language="", style="auto"))

    assert all(map(follows, (account("ana"), account("dee"), account("eve"), *later.to, ELSEWHERE)))
    assert not follows(account("cy"))


@pytest.mark.parametrize("body", [None, QUESTION], ids=["gate", "question"])
def test_a_card_is_brought_only_to_its_own_chats_or_the_dm_of_someone_with_a_say(body):
    desk = Desk(body, responders=("ana",))
    for who, place in (("eve", SLACK), ("ana", ELSEWHERE), ("ana", account("bo"))):
        desk.do(lifecycle.bring, desk.sender(who, place), place)
        assert desk.last.told.key == "not_allowed"
    for place in (SLACK, account("ana")):
        desk.do(lifecycle.bring, desk.sender("ana", place), place)
    assert [card.destination for card in desk.ask.cards[2:]] == [SLACK, account("ana")]


def test_a_question_that_names_nobody_is_not_brought_to_a_dm():
    desk = Desk(QUESTION, to=(SLACK,))
    desk.do(lifecycle.bring, desk.sender("eve"), account("eve"))
    assert desk.last.told.key == "not_allowed" and len(desk.ask.cards) == 1


def test_a_group_that_cannot_be_checked_fills_no_seat_though_its_member_may_vote():
    seats = (Seats(count=1, members=(ON_CALL,)),)
    desk = Desk(approvers=("ana", "bo", ON_CALL), require=seats, on_call=["ana", "cy"], quorum=3)
    desk.tap("ana"), desk.tap("cy")
    desk.put_on_call("ana", "cy", read_at=None)
    assert [vote.by.name for vote in tally.standing_votes(desk.turn)] == ["ana"]
    assert seats[0] in tally.missing(desk.turn).seats


def test_a_yes_given_again_counts_for_a_group_that_they_have_joined_since():
    seats = (Seats(count=1, members=(ON_CALL,)),)
    desk = Desk(approvers=("ana", ON_CALL), require=seats, on_call=[], quorum=1)
    desk.tap("ana"), desk.put_on_call("ana")
    assert not desk.hear().ask.approved and desk.approve("ana")


@pytest.mark.parametrize(("glob", "action"), [("*PROD*", "go prod"), ("go??prod", "go  prod")])
def test_a_when_entry_holds_however_its_glob_is_cased_or_spaced(glob, action):
    assert policy.matches(glob, action)


def test_two_keys_are_two_people_and_a_keys_pause_is_its_own_to_lift():
    desk = Desk()
    desk.say(by_key("ana"), NO), desk.tap(by_key("bo")), desk.wait()
    assert desk.pausers == ["ana"] and desk.voters == ["bo"]


def test_a_pause_from_the_console_is_lifted_in_chat_after_a_rename():
    desk = Desk()
    desk.tap(at_console("ana"), Verb.OBJECT)
    desk.configure(people=renamed("ana", "anna"))
    desk.reroute(approvers=("anna", "bo", "cy"))
    assert access.deciders(desk.turn) == ["bo", "cy"]
    assert desk.tap("ana", Verb.NO_OBJECTION) == "unpaused"


def test_an_unlisted_owner_of_a_dm_keeps_their_pause_and_their_approval_when_listed():
    dm = account("eve")
    desk = Desk(to=(dm,), approvers=(), quorum=1)
    desk.say("eve", NO, chat=dm), desk.wait()
    assert desk.pausers == ["eve"]
    desk.tap("eve", chat=dm)
    desk.configure(people=PEOPLE | {"eve": Person(name="eve", accounts=(dm,))})
    assert not desk.redeem()


def test_an_escalation_narrows_no_question_that_is_for_its_whole_chat():
    desk = Desk(QUESTION, escalate=Escalation(after=60, approvers=("cy",)))
    desk.wait(60)
    assert those_who(access.may_reply, desk) == list(EVERYONE)


def test_a_yes_gets_no_seat_from_a_roster_that_was_stale_when_it_was_given():
    seats = (Seats(count=1, members=(ON_CALL,)),)
    desk = Desk(approvers=("ana", ON_CALL), require=seats, on_call=[], quorum=1)
    desk.put_on_call("ana", read_at=None), desk.tap("ana"), desk.put_on_call("bo")
    desk.wait()
    assert desk.voters == ["ana"] and not desk.hear().ask.approved


def test_one_account_where_the_group_is_rules_out_a_double():
    people = {who: Person(name=who, accounts=(account(who),)) for who in PEOPLE}
    desk = Desk(config={"people": people}, approvers=(ON_CALL,), on_call=["ana", "eve"])
    desk.reroute(self_approval=False)
    assert those_who(access.may_confirm, desk) == ["ana", "eve"]


def test_any_glob_of_any_entry_tightens_a_route():
    entries = (
        When(action=("stop", "go"), reason="required"),
        When(action=("g*",), refuse="Never."),
    )
    terms = policy.terms_for(Route(when=entries), "go")
    assert (terms.matched, terms.needs_reason, terms.refusal) == (entries, True, "Never.")
    assert policy.terms_for(Route(when=entries), None).matched == ()


def test_a_card_is_brought_for_a_member_of_a_live_group():
    desk = Desk(approvers=(ON_CALL,), on_call=["eve"])
    desk.do(lifecycle.bring, desk.sender("eve"), account("eve"))
    assert desk.ask.cards[-1].destination == account("eve") and desk.last.is_awaited


def test_of_two_demands_for_the_same_seats_the_greater_holds_where_it_matches():
    one, two = (Seats(name="sre", count=count, members=("ana", "bo")) for count in (1, 2))
    route = Route(require=(one,), when=(When(action=("go",), require=(two,)),))
    assert [policy.terms_for(route, action).seats for action in ("go", "stop")] == [(two,), (one,)]
