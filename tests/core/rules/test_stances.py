"""What each reply does to a gate: which count as a yes, and that every no holds."""

from dataclasses import replace

import pytest

from askgate.core import limits
from askgate.core.model.asks import Decision, Status
from askgate.core.model.policy import Freeze
from askgate.core.model.replies import Decided, Meaning, Tap, Token, Typed, Verb
from askgate.core.rules import deliveries, lifecycle
from askgate.core.rules.intents import is_a_statement
from askgate.core.rules.replies import apply_reply
from tests.core.rules.desk import (
    CANCEL,
    MAYBE,
    NO,
    REMARK,
    START,
    TELEGRAM,
    YES,
    Desk,
    at_console,
    by_key,
)

OK = Meaning(decision=Decision.CONFIRM, only_acknowledges=True)
ADJUST = Meaning(decision=Decision.ADJUST)
STOPS = (Verb.OBJECT, Verb.ADJUST, Verb.TAKE_BACK, Verb.REVOKE, Verb.CANCEL)


def accept(desk, who="ana", **facts):
    return desk.tap(who, Verb.ACCEPT, desk.ask.offers[-1].number, **facts)


def state(desk):
    ask = desk.ask
    if ask.revoked_by or (ask.decision and not ask.approved):
        return "revoked" if ask.revoked_by else ask.decision
    parts = {"voted": ask.votes and not ask.approved, "paused": ask.pauses, "offered": ask.offers}
    return " ".join(name for name, found in parts.items() if found)


# What it leaves of: a new gate, one with ana's yes, one with her pause, and one that she approved.
TAPS = {
    Verb.CONFIRM: ("voted", "voted", "voted", ""),
    Verb.OBJECT: ("paused", "paused", "paused", "paused"),
    Verb.ADJUST: ("paused", "paused", "paused", "paused"),
    Verb.NO_OBJECTION: ("", "voted", "", ""),
    Verb.TAKE_BACK: ("", "", "paused", "revoked"),
    Verb.REVOKE: ("paused", "paused", "paused", "revoked"),
    Verb.CANCEL: ("cancel", "cancel", "cancel", "revoked"),
    Verb.ACCEPT: ("", "voted", "paused", ""),
    Verb.WAIVE: ("", "voted", "paused", ""),
    Verb.SKIP: ("", "voted", "paused", ""),
    Verb.PICK: ("", "voted", "paused", ""),
}
WORDS = {
    YES: TAPS[Verb.CONFIRM],
    NO: TAPS[Verb.OBJECT],
    CANCEL: TAPS[Verb.CANCEL],
    ADJUST: ("adjust", "adjust", "adjust", "revoked"),
    MAYBE: ("offered", "voted", "paused offered", ""),
    REMARK: ("", "voted", "paused", ""),
    "adjust": TAPS[Verb.ADJUST],
    "take_back": TAPS[Verb.TAKE_BACK],
    "revoke": TAPS[Verb.REVOKE],
    "withdraw": ("", "", "paused", "revoked"),
    "no_objection": ("offered", "voted", "", ""),
    "accept": ("", "voted", "paused", ""),
}


def outcomes(reply):
    desks = Desk(), Desk(), Desk(), Desk().approve()
    desks[1].tap("ana"), desks[2].say("ana", NO)
    for desk in desks:
        reply(desk)
    return tuple(map(state, desks))


@pytest.mark.parametrize("verb", TAPS, ids=lambda verb: verb.name)
def test_what_a_button_does(verb):
    assert outcomes(lambda desk: desk.tap("ana", verb)) == TAPS[verb]


@pytest.mark.parametrize("meaning", WORDS)
def test_what_words_do(meaning):
    assert outcomes(lambda desk: desk.say("ana", meaning)) == WORDS[meaning]


@pytest.mark.parametrize("meaning", WORDS)
def test_a_strangers_words_do_nothing(meaning):
    assert outcomes(lambda desk: desk.say("eve", meaning)) == WORDS[REMARK]


@pytest.mark.parametrize("manner", ["edit", "app", "forward", "file", "unaddressed"])
def test_indirect_words_can_pause_but_never_decide(manner):
    def left(meaning, **facts):
        desk = Desk()
        desk.say("ana", meaning, manner=manner, **facts)
        return state(desk)

    assert left(YES) == left(MAYBE) == left(REMARK) == left(NO, after_card=False) == ""
    assert left(NO) == left(CANCEL) == left("take_back") == "paused"


@pytest.mark.parametrize(
    "facts", [{"manner": "voice"}, {"manner": "unread"}, {"text": "y" * (limits.TEXT + 1)}]
)
def test_what_cannot_be_read_pauses(facts):
    assert outcomes(lambda desk: desk.say("ana", **facts)) == WORDS[NO]


@pytest.mark.parametrize(
    ("meaning", "facts", "left"),
    [
        (REMARK, {}, "paused"),
        (NO, {}, "paused"),
        (YES, {}, "voted"),
        (MAYBE, {}, "voted"),
        (REMARK, {"message_id": "3.0"}, "voted"),
    ],
)
def test_a_yes_that_is_edited_into_anything_else_pauses(meaning, facts, left):
    desk = Desk()
    desk.say("ana", message_id="2.0")
    desk.say("ana", meaning, **{"manner": "edit", "message_id": "2.0"} | facts)
    assert state(desk) == left


def test_a_yes_in_a_paste_must_be_stood_by_and_a_no_holds():
    assert outcomes(lambda desk: desk.say("ana", pasted=True)) == WORDS[MAYBE]
    assert outcomes(lambda desk: desk.say("ana", NO, pasted=True)) == WORDS[NO]


@pytest.mark.parametrize(("was", "is_now"), [("any", "objection"), ("objection", "any")])
def test_a_strict_route_pauses_on_any_remark_and_still_takes_a_yes(was, is_now):
    desk = Desk(pause_on=was)
    desk.reroute(pause_on=is_now)
    desk.say("ana", REMARK), desk.say("bo")
    assert desk.pausers == ["ana"] and desk.voters == ["bo"]


@pytest.mark.parametrize(
    ("meaning", "left"),
    [(YES, ""), (MAYBE, ""), (NO, "paused"), (ADJUST, "paused"), (CANCEL, "cancel")],
)
def test_a_requester_can_pause_or_cancel_and_nothing_more(meaning, left):
    desk = Desk()
    desk.say("dee", meaning)
    assert state(desk) == left


def test_a_requesters_yes_lifts_only_their_own_pause():
    desk = Desk()
    desk.say("ana", NO), desk.tap("dee", Verb.ADJUST)
    assert not desk.ask.pauses[1].adjusting
    assert desk.say("dee") == "unpaused" and desk.pausers == ["ana"] and not desk.voters


def test_a_take_back_from_someone_who_did_not_vote_leaves_an_approval():
    desk = Desk().approve()
    assert desk.tap("cy", Verb.TAKE_BACK) == "nothing_to_take_back" and not desk.redeem()


def test_one_person_is_one_vote_by_whichever_way():
    desk = Desk()
    desk.tap("ana")
    for sender in (desk.sender("ana", TELEGRAM), by_key("ana"), at_console("ana")):
        assert desk.tap(sender) == "already_counted"
    desk.tap(by_key("ana"), text="Checked the plan")
    assert desk.voters == ["ana"] and not desk.hear().ask.approved


@pytest.mark.parametrize("verb", [Verb.CONFIRM, Verb.NO_OBJECTION, Verb.TAKE_BACK, Verb.WAIVE])
def test_words_against_it_pause_whichever_button_they_came_with(verb):
    desk = Desk()
    desk.tap("ana", verb, text="not on Friday", objects=True)
    assert state(desk) == ("paused offered" if verb is Verb.CONFIRM else "paused")
    assert desk.ask.pauses[0].text == "not on Friday"


def test_a_refusal_is_not_softened_by_the_words_that_come_with_it():
    for facts in ({"objects": True}, {"hesitates": True}):
        desk = Desk()
        desk.tap("ana", Verb.CANCEL, text="not on Friday", **facts)
        assert state(desk) == "cancel" and desk.ask.comment == "not on Friday"


def test_a_yes_with_a_doubt_takes_a_second_press():
    desk = Desk()
    desk.tap("ana", text="if the tests pass", hesitates=True)
    assert state(desk) == "offered"
    accept(desk)
    assert state(desk) == "voted" and desk.ask.votes[0].text == "if the tests pass"


def test_an_offer_is_accepted_only_by_its_author_on_its_own_button():
    desk = Desk()
    desk.say("ana", MAYBE)
    earlier = desk.ask.offers[0].number
    desk.say("ana", MAYBE)
    assert accept(desk, "bo") == desk.tap("ana", Verb.ACCEPT, earlier) == "no_offer"
    desk.say("ana", "accept")
    assert state(desk) == "voted"


def test_a_no_takes_the_offer_off_the_table():
    desk = Desk()
    desk.say("ana", MAYBE), desk.say("bo", MAYBE), desk.tap("ana", Verb.TAKE_BACK)
    assert desk.offered == ["bo"]


@pytest.mark.parametrize(
    ("meaning", "text", "left"),
    [
        (REMARK, "use staging", "adjust"),
        (REMARK, "which one?", "paused"),
        (YES, "ok", "paused offered"),
        (CANCEL, "cancel it", "cancel"),
        (CANCEL, "cancel the migration", "adjust"),
        (Meaning(decision=Decision.SKIP), "skip", "skip"),
        (Meaning(decision=Decision.DECLINE), "decline", "decline"),
        ("withdraw", "never mind", ""),
    ],
)
def test_the_words_after_adjust_are_the_change_and_never_a_yes(meaning, text, left):
    desk = Desk()
    desk.say("ana", NO), desk.tap("ana", Verb.ADJUST)
    assert desk.last.prompt.kind == "change"
    desk.say("ana", meaning, text)
    assert state(desk) == left


@pytest.mark.parametrize("text", ["", "👍", ":+1:", "why?", "なぜ？", "لماذا؟"])
def test_an_emoji_or_a_question_states_nothing(text):
    assert not is_a_statement(text)


def test_part_of_an_action_is_enough_to_stop_it_but_not_to_approve_it():
    desk = Desk(shown=False)
    desk.say(by_key("ana"), MAYBE)
    assert accept(desk) == desk.tap("ana") == desk.tap("ana", Verb.WAIVE) == "too_early"
    assert desk.say("ana", message_id="2.0") == "too_early"
    assert desk.say("bo", NO, message_id="2.0", after_card=False) == "too_early"
    desk.say("bo", NO, message_id="2.0"), desk.tap("cy", Verb.OBJECT)
    assert desk.pausers == ["bo", "cy"] and not desk.voters


def test_a_yes_counts_only_if_it_was_typed_after_the_whole_action_was_on_show():
    desk = Desk(shown=False)
    slack, telegram = desk.ask.cards
    for message_id in ("7.0", "5.0", "9.0"):
        desk.do(deliveries.show, slack, [0], message_id)
    desk.do(deliveries.show, telegram, [0], None)
    assert desk.say("ana", message_id="4.0") == desk.say("ana", message_id="5.0") == "too_early"
    assert desk.say("bo", chat=TELEGRAM, message_id="9", sent_at=START - 3) == "too_early"
    assert desk.say("ana", message_id="6.0") == "counted"
    deliveries.start_over(slack)
    assert desk.tap("bo") == "too_early"
    assert desk.say("bo", chat=TELEGRAM, message_id="9", sent_at=START - 2) == "counted"


def test_a_redraw_does_not_let_in_a_yes_that_was_typed_before_the_card():
    desk = Desk(shown=False)
    for message_id in ("5.0", None):
        desk.do(deliveries.show, desk.ask.cards[0], [0], message_id)
    assert desk.say("ana", message_id="4.0") == "too_early"
    assert desk.tap("ana", text="x" * (limits.TEXT + 1)) == "too_long"


def test_a_remark_is_told_that_it_decided_nothing():
    desk = Desk()
    assert desk.say("cy", REMARK) == "remarked"
    assert desk.say("cy", REMARK, manner="forward") == "indirect"
    assert desk.approve().say("ana", REMARK) == "remarked_late"


def test_a_button_counts_only_on_its_own_card():
    desk = Desk()
    tap = Tap(token=Token(desk.ask.cards[0].id, Verb.CONFIRM))
    assert desk.send("ana", tap, TELEGRAM) == desk.send(at_console("ana"), tap) == "bad_button"
    assert desk.send("ana", {"answer": "yes"}) == "bad_button" and not desk.voters


class TestOrder:
    @pytest.mark.parametrize("verb", [Verb.OBJECT, Verb.ADJUST, Verb.TAKE_BACK])
    @pytest.mark.parametrize("meaning", [YES, "no_objection"])
    def test_a_yes_that_was_sent_before_their_no_does_not_count(self, verb, meaning):
        desk = Desk()
        desk.tap("ana", verb)
        before = state(desk)
        assert desk.say("ana", meaning, sent_at=START) == "out_of_order" and state(desk) == before
        assert desk.say("bo", sent_at=START) == "counted"

    def test_a_yes_must_follow_their_last_no_in_every_chat(self):
        desk = Desk()
        desk.now += 60
        desk.say("ana", NO), desk.say("bo", NO, sent_at=START + 70)
        desk.say("ana", NO, sent_at=START)
        desk.say("ana", NO, chat=TELEGRAM, sent_at=START)
        assert desk.say("ana", sent_at=START + 30) == "out_of_order"
        assert desk.say("ana", chat=TELEGRAM, sent_at=START + 30) == "out_of_order"
        desk.say("ana", NO, sent_at=START + 80)
        assert desk.say("ana", sent_at=START + 75) == "out_of_order"
        assert desk.say("bo", sent_at=START + 65) == "out_of_order"

    def test_a_late_no_from_another_chat_is_kept_beside_the_later_one(self):
        desk = Desk()
        desk.now += 60
        desk.say("ana", NO)
        seen = desk.ask.last_no
        desk.say("ana", NO, chat=TELEGRAM, sent_at=START)
        assert desk.tap(at_console("ana"), index=seen) == "out_of_order"

    def test_a_no_that_is_heard_late_does_not_replace_their_later_one(self):
        desk = Desk()
        desk.wait(60), desk.say("ana", NO), desk.say("ana", NO, sent_at=START)
        assert desk.say("ana", sent_at=START + 30) == "out_of_order"

    def test_a_button_or_a_page_from_before_their_no_does_not_count(self):
        desk = Desk()
        desk.say("ana", NO)
        desk.wait(60)
        assert desk.tap(at_console("ana"), index=0) == "out_of_order"
        assert desk.tap("ana", index=0, chat=TELEGRAM, sent_at=None) == "out_of_order"
        assert desk.say("ana", chat=TELEGRAM, sent_at=START + 1) == "out_of_order"
        desk.tap(at_console("ana"))
        assert state(desk) == "voted"

    def test_a_no_gives_way_only_to_a_yes_that_is_known_to_be_later(self):
        for facts, left in (
            ({"sent_at": START}, "voted"),
            ({"sent_at": START + 9, "chat": TELEGRAM}, "paused"),
        ):
            desk = Desk()
            desk.wait(10), desk.say("ana"), desk.say("ana", NO, **facts)
            assert state(desk) == left and len(desk.ask.remarks) == 1

    def test_a_yes_that_a_wrong_clock_stored_overtakes_nothing(self):
        desk = Desk()
        desk.wait(3600), desk.say("ana")
        desk.now = START
        assert desk.say("ana", NO) == "paused" and not desk.voters

    def test_an_undated_yes_that_was_parked_is_as_old_as_its_arrival(self):
        desk = Desk()
        desk.say("ana", NO)
        assert desk.say("ana", sent_at=None, heard_at=START) == "out_of_order"


class TestDeadline:
    @pytest.mark.parametrize(("heard", "told"), [(9, "counted"), (10, "late_expired")])
    def test_a_parked_yes_counts_only_if_it_arrived_in_time(self, heard, told):
        desk = Desk(expires=10)
        desk.now += 11
        lifecycle.tick(turn := desk.turn, reply_parked=True)
        apply_reply(turn, by_key("ana"), None, Typed(text="y", meaning=YES, heard_at=START + heard))
        assert turn.told.key == told

    @pytest.mark.parametrize("verb", STOPS, ids=lambda verb: verb.name)
    def test_a_no_is_never_too_late_while_the_last_yes_is_heard_out(self, verb):
        desk = Desk(expires=10)
        desk.tap("ana"), desk.tap("bo"), desk.wait(15)
        assert desk.tap("cy") == "late_expired"
        desk.tap("bo", verb)
        assert not desk.hear().ask.approved

    def test_a_caller_can_shorten_the_deadline_but_not_lengthen_it(self):
        for asked, seconds in ((30, 30), (90, 60)):
            desk = Desk({"gate": {"title": "Deploy"}, "expires": asked}, expires=60)
            assert desk.ask.expires_at == START + seconds

    def test_a_gate_that_expires_while_paused_says_so(self):
        desk = Desk(expires=10)
        desk.say("ana", NO), desk.wait(10)
        assert desk.ask.status is Status.EXPIRED and "paused by ana" in desk.redeem()

    def test_every_no_that_comes_after_the_redeem_is_told_that_it_failed(self):
        desk = Desk().approve()
        desk.redeem()
        assert [desk.say("ana", CANCEL) for _ in range(5)] == ["late_redeemed"] * 5
        assert desk.say("ana") == "already_counted" and desk.say("cy") == "late_redeemed"

    def test_a_yes_after_a_revoke_is_not_told_that_it_counted(self):
        desk = Desk().approve()
        desk.tap("cy", Verb.REVOKE)
        assert desk.tap("ana") == "late_answered" and "revoked" in desk.redeem()


class TestInAThread:
    @pytest.mark.parametrize(
        ("who", "meaning", "facts", "left"),
        [
            ("eve", REMARK, {}, "offered"),
            ("eve", REMARK, {"manner": "app"}, "voted"),
            ("dee", REMARK, {"manner": "app"}, "offered"),
            ("eve", REMARK, {"chat": TELEGRAM}, "voted"),
            ("eve", YES, {}, "voted"),
            ("eve", MAYBE, {}, "voted"),
            ("ana", REMARK, {}, "voted"),
        ],
    )
    @pytest.mark.parametrize("heard_late", [False, True])
    def test_a_yes_after_anothers_words_must_be_stood_by(
        self, who, meaning, facts, left, heard_late
    ):
        desk = Desk()
        steps = [
            lambda: desk.write(who, meaning, sent_at=START, **facts),
            lambda: desk.write("ana"),
        ]
        for step in reversed(steps) if heard_late else steps:
            step()
        assert state(desk) == left

    def test_words_after_a_yes_or_outside_the_thread_cast_no_doubt(self):
        desk = Desk(quorum=3)
        desk.say("eve", REMARK), desk.write("ana"), desk.write("eve", REMARK), desk.say("bo")
        assert desk.voters == ["ana", "bo"]

    def test_only_the_last_thing_that_another_wrote_counts(self):
        desk = Desk()
        desk.write("eve"), desk.write("eve"), desk.write("eve", REMARK), desk.write("ana")
        assert state(desk) == "offered"
        accept(desk), desk.write("bo")
        assert desk.voters == ["ana", "bo"]

    @pytest.mark.parametrize("heard_late", [False, True])
    def test_a_yes_in_doubt_puts_the_next_in_doubt(self, heard_late):
        desk = Desk(quorum=3)
        for who in ("ana", "bo", "eve") if heard_late else ("eve", "ana", "bo"):
            desk.write(who, REMARK, sent_at=START) if who == "eve" else desk.write(who)
        assert desk.offered == ["ana", "bo"] and not desk.voters

    def test_doubt_spreads_in_the_order_in_which_the_yeses_were_typed(self):
        desk = Desk(quorum=3)
        desk.write("bo", sent_at=START + 2), desk.write("ana", sent_at=START + 1)
        desk.write("eve", REMARK, sent_at=START)
        assert desk.offered == ["ana", "bo"] and not desk.voters

    @pytest.mark.parametrize("approved", [False, True])
    @pytest.mark.parametrize("who", ["cy", "dee"])
    def test_a_pause_returns_if_the_yes_that_lifted_it_was_for_a_colleague(self, approved, who):
        desk = Desk().approve() if approved else Desk()
        desk.write(who, NO), desk.wait(10), desk.write(who)
        assert not desk.pausers
        desk.write("eve", REMARK, sent_at=START + 5)
        assert desk.pausers == desk.offered == [who] and who not in desk.voters
        assert len(desk.logged("reply_refused")) == 2
        accept(desk, who), desk.write("eve", REMARK, sent_at=START + 6)
        assert not desk.pausers

    def test_standing_by_a_yes_clears_no_doubt_from_a_colleagues_words(self):
        desk = Desk(quorum=3)
        desk.write("ana", MAYBE), desk.write("eve", REMARK), accept(desk), desk.write("bo")
        assert desk.voters == ["ana"] and desk.offered == ["bo"]

    def test_a_lift_that_fell_into_doubt_puts_the_next_yes_in_doubt(self):
        desk = Desk()
        desk.say("dee", NO), desk.wait(10), desk.write("dee")
        desk.write("eve", REMARK, sent_at=START + 5), desk.write("ana")
        assert desk.offered == ["dee", "ana"]

    def test_a_vote_that_follows_a_lift_which_falls_into_doubt_is_in_doubt_too(self):
        desk = Desk()
        desk.say("dee", NO), desk.wait(10), desk.write("dee"), desk.write("ana")
        desk.write("eve", REMARK, sent_at=START + 5)
        assert not desk.voters and desk.pausers == ["dee"]

    def test_a_yes_that_counted_for_nothing_passes_the_doubt_on(self):
        desk = Desk()
        desk.wait(10), desk.write("dee"), desk.write("ana")
        desk.write("eve", REMARK, sent_at=START + 5)
        assert state(desk) == "offered"

    def test_a_yes_that_is_heard_late_neither_casts_doubt_nor_clears_it(self):
        desk = Desk(quorum=3)
        desk.wait(10), desk.write("ana"), desk.write("bo"), desk.write("eve", REMARK)
        desk.write("dee", sent_at=START), desk.write("cy")
        assert desk.voters == ["ana", "bo"] and desk.offered == ["cy"]

    def test_a_pause_returns_only_once_every_yes_since_is_in_doubt(self):
        desk = Desk(quorum=3)
        desk.say("ana", NO), desk.wait(10), desk.write("ana"), desk.tap("ana", Verb.TAKE_BACK)
        desk.write("eve", REMARK), desk.write("bo"), accept(desk, "bo")
        desk.wait(10), desk.write("ana"), desk.write("eve", REMARK, sent_at=START + 5)
        assert desk.voters == ["bo", "ana"] and not desk.pausers
        desk.write("eve", REMARK, sent_at=START + 15)
        assert desk.pausers == ["ana"]

    def test_each_pause_that_was_lifted_in_doubt_returns(self):
        desk = Desk().approve()
        desk.say("cy", NO), desk.say("dee", NO), desk.wait(10)
        desk.write("cy"), desk.wait(10), desk.write("dee")
        desk.write("eve", REMARK, sent_at=START + 15)
        assert desk.pausers == ["dee"]
        desk.write("eve", REMARK, sent_at=START + 5)
        assert desk.pausers == ["dee", "cy"]

    def test_a_yes_in_doubt_lifts_no_pause_after_the_approval(self):
        desk = Desk().approve()
        desk.write("cy", NO), desk.write("eve", REMARK), desk.write("cy")
        assert desk.pausers == ["cy"]

    def test_what_was_written_before_the_approval_still_casts_doubt_after_it(self):
        desk = Desk()
        desk.write("eve", REMARK), desk.approve().say("cy", NO), desk.write("cy")
        assert desk.pausers == ["cy"]

    @pytest.mark.parametrize(
        ("meaning", "left"), [(NO, "paused offered"), ("take_back", "offered")]
    )
    def test_an_overtaken_objection_returns_if_the_yes_falls_into_doubt(self, meaning, left):
        desk = Desk()
        desk.wait(10), desk.write("ana")
        assert desk.write("ana", meaning, sent_at=START) == "outdated" and state(desk) == "voted"
        desk.write("eve", REMARK, sent_at=START + 5)
        assert state(desk) == left

    def test_a_yes_that_fell_into_doubt_after_the_approval_overtakes_no_objection(self):
        desk = Desk()
        desk.wait(10), desk.write("ana"), desk.approve("bo")
        desk.write("eve", REMARK, sent_at=START + 5), desk.write("ana", NO, sent_at=START)
        assert "paused by ana" in desk.redeem()

    def test_a_yes_to_a_notice_must_be_stood_by_unless_it_came_by_key(self):
        desk = Desk()
        desk.say("ana", aside=True), desk.say(by_key("bo"), aside=True)
        assert desk.offered == ["ana"] and desk.voters == ["bo"]

    @pytest.mark.parametrize(
        ("before", "counts"),
        [
            (lambda desk: desk.wait(60), False),
            (lambda desk: desk.tap("bo", Verb.OBJECT), False),
            (lambda desk: [desk.say(who, REMARK) for who in ("ana", "bo")], False),
            (lambda desk: desk.say("ana", REMARK), True),
        ],
        ids=["reminder", "pause", "remark", "own remark"],
    )
    def test_ok_must_be_stood_by_where_it_could_mean_noted(self, before, counts):
        desk = Desk(remind=60)
        before(desk)
        desk.say("ana", OK), desk.say("cy")
        assert desk.voters == ["ana"] * counts + ["cy"]


class TestReasons:
    @pytest.fixture
    def desk(self):
        """ana has said yes, and has been asked why."""
        desk = Desk(reason="required")
        desk.say("ana")
        assert desk.last.prompt.kind == "reason" and not desk.voters
        return desk

    @pytest.mark.parametrize(
        ("meaning", "facts", "left"),
        [
            (REMARK, {}, "voted"),
            (MAYBE, {}, "voted"),
            (REMARK, {"text": "why?"}, ""),
            (REMARK, {"chat": TELEGRAM}, ""),
            (REMARK, {"manner": "forward"}, ""),
            (REMARK, {"heard_at": START + 601}, ""),
            (REMARK, {"aside": True}, "offered"),
            (Meaning(hesitates=True), {}, "offered"),
            (NO, {}, "paused offered"),
            (CANCEL, {"text": "stops the outage"}, "paused offered"),
            (CANCEL, {"text": "cancel it"}, "cancel"),
            ("take_back", {"text": "I take it back"}, ""),
            (YES, {}, ""),
        ],
    )
    def test_only_a_plain_statement_soon_after_is_the_reason(self, desk, meaning, facts, left):
        desk.say("ana", meaning, **facts)
        assert state(desk) == left and not any(vote.standing for vote in desk.ask.votes)

    def test_a_long_refusal_ends_a_gate_if_no_reason_is_owed(self):
        desk = Desk(reason="required")
        desk.say("ana", CANCEL, "do not do this")
        assert state(desk) == "cancel"

    def test_each_owes_their_own_reason(self, desk):
        desk.say("bo", REMARK)
        assert not desk.voters
        desk.tap("bo"), desk.say("bo", REMARK), desk.say("ana", REMARK, question=0)
        assert desk.voters == ["bo", "ana"]

    def test_words_after_a_colleagues_remark_may_be_for_them(self, desk):
        desk.say("bo", REMARK), desk.say("ana", REMARK, "the plan is fine")
        assert state(desk) == "offered"
        accept(desk)
        assert desk.ask.votes[0].text == "the plan is fine"

    def test_words_after_a_hesitation_must_be_stood_by_too(self, desk):
        desk.say("ana", Meaning(hesitates=True)), desk.say("ana", REMARK)
        assert state(desk) == "offered"

    def test_a_take_back_or_a_refused_yes_leaves_no_reason_owing(self, desk):
        desk.say("bo"), desk.tap("bo", Verb.TAKE_BACK)
        desk.outside["freeze"] = Freeze(by="cy", reason="Incident", until=START + 10)
        assert desk.tap("ana") == "yes_frozen"
        desk.wait(60), desk.say("ana", REMARK), desk.say("bo", REMARK)
        assert state(desk) == ""

    def test_a_dialog_that_was_closed_leaves_no_reason_owing(self):
        desk = Desk(reason="required")
        desk.tap("ana", has_dialog=True), desk.say("ana", REMARK)
        assert state(desk) == ""

    def test_a_bare_yes_is_no_reason_even_when_it_is_stood_by(self):
        desk = Desk(reason="required")
        desk.say("ana", text="yes", aside=True), accept(desk, has_dialog=True)
        assert not desk.voters
        accept(desk, text="Checked the plan")
        assert desk.ask.votes[0].text == "Checked the plan"

    def test_a_key_gives_its_reason_with_its_decision(self):
        desk, yes = Desk(reason="required"), Decided(decision=Decision.CONFIRM)
        for comment in (None, "👍"):
            assert desk.send(by_key("ana"), replace(yes, comment=comment)) == "no_reason"
        assert desk.send(by_key("ana"), replace(yes, comment="Checked")) == "counted"
        assert desk.send(by_key("ana"), yes) == "already_counted"

    def test_a_reason_completes_the_standing_yes_that_it_was_asked_for(self):
        body = {"gate": {"title": "Test", "standing": "go *"}}
        desk = Desk(body, reason="required", standing=True)
        desk.tap("ana", Verb.STANDING), desk.say("ana", REMARK)
        desk.tap("bo", Verb.STANDING), desk.say("bo", Meaning(hesitates=True)), accept(desk, "bo")
        assert [vote.standing for vote in desk.ask.votes] == [True, False]

    @pytest.mark.parametrize(
        ("meaning", "facts"), [(NO, {}), (REMARK, {"text": "why?"}), (REMARK, {"aside": True})]
    )
    def test_other_words_in_its_place_cast_doubt_on_the_next_voter(self, desk, meaning, facts):
        desk.write("ana", meaning, **facts), desk.write("bo")
        assert "bo" in desk.offered and not desk.voters

    def test_a_remark_from_the_moment_of_the_prompt_counts_as_after_it(self, desk):
        desk.say("bo", REMARK, heard_at=desk.now), desk.say("ana", REMARK)
        assert state(desk) == "offered"

    def test_a_vote_keeps_its_reason_and_later_words_are_only_remarks(self, desk):
        desk.say("ana", REMARK, "Checked")
        assert desk.say("ana", REMARK, "lunch") == "vote_stands"
        desk.tap("ana", text="Checked twice"), desk.tap("ana")
        assert [each["reason"] for each in desk.logged("voted")] == ["Checked", "Checked twice"]

    def test_a_reason_in_the_thread_casts_no_doubt_on_the_next_voter(self, desk):
        desk.write("ana", REMARK), desk.write("bo"), desk.write("bo", REMARK)
        assert desk.voters == ["ana", "bo"]


def test_a_card_that_starts_over_counts_none_of_its_pages_as_there():
    card = replace(Desk().ask.cards[0], overflow={0: True})
    deliveries.start_over(card)
    assert not (card.shown or card.overflow)


def test_a_pause_keeps_its_first_words_however_they_came():
    desk = Desk()
    desk.tap("ana", Verb.OBJECT), desk.tap("ana", Verb.OBJECT, text=" first "), desk.say("ana", NO)
    desk.say("bo", NO, " edited ", manner="edit"), desk.say("cy", text="y" * (limits.TEXT + 1))
    assert [pause.text for pause in desk.ask.pauses] == ["first", "edited", "y" * limits.TEXT]


def test_a_message_of_the_same_moment_as_a_yes_clears_no_doubt_from_it():
    desk = Desk()
    desk.write("eve", REMARK), desk.write("eve"), desk.write("ana", sent_at=desk.now)
    assert state(desk) == "offered" and desk.last.offers == desk.ask.offers
