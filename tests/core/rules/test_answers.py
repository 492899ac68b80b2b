"""How taps, forms and typed text become one person's answers, and nobody else's."""

from dataclasses import replace

import pytest

from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Decision, File, Status
from askgate.core.model.replies import Decided, Fetched, Meaning, Typed, Utterance, Verb
from askgate.core.rules import deliveries, drafts, replies
from tests.core.rules.desk import (
    QUESTION,
    REMARK,
    SECRET,
    SLACK,
    TELEGRAM,
    Desk,
    account,
    at_console,
    by_key,
)

ONE = {"text": "Which?", "options": ["a", "b", "c"]}
MANY, OPTIONAL = ONE | {"multi_select": True}, ONE | {"required": False}
OTHER, WORDS = ONE | {"allow_free_text": True}, {"text": "Why?", "allow_free_text": True}
NUMBER, WITH_FILES = WORDS | {"type": "integer"}, {"allow_files": True}


def asked(*questions, batch=4, **route):
    return Desk({"questions": questions}, record={"batch": batch}, **route)


def picks(*numbers):
    return Meaning(picks=numbers)


def answers(desk):
    return list(desk.ask.answers.values())


def prompt(desk):
    return desk.last.prompt and (desk.last.prompt.kind, desk.last.prompt.question)


def photo(number=1):
    return Fetched(files=(File(id=f"file_{number}", name=f"{number}.png", size=1, sha256=""),))


def test_one_tap_answers_one_question_and_only_the_first_counts():
    desk = Desk(QUESTION)
    desk.tap("ana", Verb.PICK, 1)
    assert (answers(desk), desk.ask.answered_by, desk.ask.declined) == (["US"], ["ana"], False)
    assert desk.tap("ana", Verb.PICK, 1) == "already_counted"
    assert desk.tap("ana", Verb.PICK, 0) == desk.tap("bo", Verb.PICK, 1) == "late_answered"
    assert desk.say("ana", picks(0)) == "late_answered" and answers(desk) == ["US"]


@pytest.mark.parametrize(
    ("button", "label", "status"),
    [
        (Verb.CANCEL, "cancel", Status.CANCELLED),
        (Verb.CANCEL, "cancel_skill", Status.CANCELLED),
        (Verb.DONT_KNOW, "dont_know", Status.ANSWERED),
    ],
)
def test_a_question_is_cancelled_or_declined_by_a_tap_or_in_words(button, label, status):
    tapped, typed = Desk(QUESTION), Desk(QUESTION)
    tapped.tap("ana", button), typed.say("ana", label)
    for ask in (tapped.ask, typed.ask):
        assert (ask.status, ask.answers, ask.answered_by) == (status, {}, ["ana"])
        assert ask.declined == (button is Verb.DONT_KNOW)


@pytest.mark.parametrize(
    ("verb", "facts"),
    [
        (Verb.PICK, {"index": 3}),
        (Verb.TICK, {"index": 3}),
        (Verb.UNTICK, {"index": 3}),
        (Verb.PICK, {"question": 1}),
        (Verb.OTHER, {"text": "mine"}),
        (Verb.CONFIRM, {}),
        (Verb.CONTINUE, {"form": {0: [0, 1]}}),
        (Verb.CONTINUE, {"form": {0: [0], 1: [0]}}),
    ],
)
def test_a_button_that_no_card_had_does_nothing(verb, facts):
    desk = asked(ONE)
    assert desk.tap("ana", verb, **facts) == "bad_button" and not desk.ask.drafts


def test_a_decision_too_long_a_text_or_indirect_words_answer_nothing():
    desk = asked(WORDS)
    assert desk.send("ana", Decided(decision=Decision.CONFIRM)) == "bad_button"
    assert desk.say("ana", REMARK, "x" * (limits.TEXT + 1)) == "too_long"
    assert desk.say("ana", REMARK, manner="forward") == "indirect"
    assert desk.say("ana", REMARK, manner="unread") == "unread"
    assert desk.say("ana", REMARK, manner="edit", after_card=False) is None
    assert desk.say("ana", REMARK, " ") == "still_needed"
    desk.say("ana", REMARK, "x" * limits.TEXT)
    assert answers(desk) == ["x" * limits.TEXT]


def test_toggles_are_each_persons_own_and_are_submitted_with_continue():
    desk = asked(MANY, OPTIONAL, ONE)
    for verb, option, question in (
        *((Verb.TICK, 2, 0), (Verb.TICK, 1, 0), (Verb.TICK, 0, 0), (Verb.TICK, 0, 0)),
        *((Verb.UNTICK, 1, 0), (Verb.PICK, 0, 1), (Verb.PICK, 0, 1)),
    ):
        desk.tap("ana", verb, option, question)
    desk.tap("bo", Verb.TICK, 1)
    assert desk.tap("ana", Verb.CONTINUE, 2) == "own_picks"
    assert desk.tap("ana", Verb.CONTINUE, 1) == "still_needed" and desk.ask.drafts["ana"].focus == 2
    for option in (0, 1, 1):
        desk.tap("ana", Verb.PICK, option, 2)
    desk.tap("ana", Verb.CONTINUE, 0)
    assert desk.ask.answers == {"q1": ["a", "c"], "q3": "b"} and not desk.ask.drafts


def test_a_pick_moves_on_to_the_next_question_a_second_later():
    desk = asked(ONE, ONE)
    desk.tap("ana", Verb.PICK, 1)
    draft = desk.ask.drafts["ana"]
    assert (draft.focus, draft.page, draft.lingers, desk.ask.driver) == (1, 0, (0, 0), "ana")
    desk.wait(0.5)
    assert draft.lingers and not desk.last.redraw
    desk.wait(0.5)
    assert draft.lingers is desk.ask.linger_until is None and desk.last.redraw
    desk.tap("ana", Verb.PICK, 1, 1)
    assert (draft.focus, draft.lingers) == (1, None)
    desk.tap("ana", Verb.FOCUS, 2, 0)
    assert (draft.focus, draft.page) == (0, 2)


@pytest.mark.parametrize(
    ("question", "one_tap"),
    [
        (ONE | {"options": list("abcdefghij")}, True),
        (ONE | {"options": list("abcdefghijk")}, False),
        (MANY, False),
    ],
)
def test_only_a_short_single_choice_needs_no_continue(question, one_tap):
    desk = asked(question)
    desk.tap("ana", Verb.PICK, 1)
    assert desk.ask.status.ended == one_tap


def test_batches_end_at_their_size_or_their_weight_and_are_answered_in_turn():
    heavy = ONE | {"options": [{"label": str(n), "description": "x" * 900} for n in range(9)]}
    assert drafts.batches(asked(heavy, ONE, heavy, ONE).ask) == [range(2), range(2, 4)]
    desk = asked(ONE, ONE, ONE, batch=2)
    assert desk.tap("ana", Verb.PICK, 0, 2) == desk.tap("ana", Verb.CONTINUE, 0, 2) == "own_picks"
    desk.tap("ana", Verb.CONTINUE, form={0: [0], 1: [1], 2: [0]})
    assert desk.tap("ana", Verb.CONTINUE, form={0: [2], 1: [2]}) is None
    assert desk.tap("ana", Verb.PICK, 2, 1) == "own_picks"
    assert desk.tap("ana", Verb.CONTINUE, 0, 2) == "still_needed"
    desk.tap("ana", Verb.CONTINUE, 0, 2, form={2: [2]})
    assert answers(desk) == ["a", "b", "c"]
    assert desk.tap("ana", Verb.CONTINUE) == "already_counted"


class TestForms:
    def submit(self, desk, form, number=None):
        return desk.tap(
            "ana", Verb.CONTINUE, desk.ask.form if number is None else number, form=form
        )

    def test_a_selection_replaces_the_last_and_continue_takes_what_is_on_screen(self):
        desk = asked(MANY, ONE)
        desk.tap("ana", Verb.SELECT, form={0: [0, 1]}), desk.tap("ana", Verb.SELECT, form={0: [2]})
        assert desk.ask.drafts["ana"].picks == {0: [2]} and desk.ask.drafts["ana"].focus == 1
        assert desk.ask.form == 0
        self.submit(desk, {0: [2, 1], 1: [0]})
        assert answers(desk) == [["b", "c"], "a"]

    def test_ticks_that_their_screen_has_yet_to_show_are_kept(self):
        desk = asked(MANY, ONE)
        desk.tap("ana", Verb.TICK, 0, chat=TELEGRAM), desk.tap("ana", Verb.PICK, 0, 1, TELEGRAM)
        assert desk.tap("ana", Verb.SELECT, 0, form={0: [1]}) == "own_picks"
        desk.tap("ana", Verb.SELECT, 0, 1, form={1: [2]})
        assert desk.ask.drafts["ana"].picks == {0: [0, 1], 1: [2]} and desk.ask.form == 2
        desk.tap("ana", Verb.SELECT, 2, form={0: [1]})
        assert desk.ask.drafts["ana"].picks[0] == [1]

    @pytest.mark.parametrize("on_screen", [[], [1]])
    def test_a_screen_that_is_behind_their_draft_is_not_submitted(self, on_screen):
        desk = asked(ONE, OPTIONAL)
        desk.tap("ana", Verb.PICK, 0, chat=TELEGRAM)
        assert self.submit(desk, {0: on_screen}) == "own_picks" and desk.ask.form == 1
        self.submit(desk, {0: on_screen})
        assert answers(desk) == ["b" if on_screen else "a"]

    def test_an_empty_screen_stands_for_their_picks_only_on_the_card_that_listed_them(self):
        desk = asked(ONE, OPTIONAL)
        desk.tap("ana", Verb.SELECT, form={0: [0]})
        assert self.submit(desk, {0: []}) == "own_picks"
        desk.tap("bo", Verb.FOCUS)
        assert self.submit(desk, {0: []}) == self.submit(desk, {0: []}, 1) == "own_picks"

    def test_a_colleagues_preselected_picks_are_not_submitted_as_theirs(self):
        desk = asked(MANY)
        desk.say("bo", "other"), desk.tap("bo", Verb.SELECT, form={0: [0, 1]})
        assert self.submit(desk, {0: [1, 0]}, 1) == "own_picks"
        self.submit(desk, {0: [1, 0]}, 0)
        assert answers(desk) == [["a", "b"]]

    def test_a_radio_button_left_on_screen_does_not_replace_what_they_wrote(self):
        desk = asked(OTHER, OPTIONAL)
        desk.tap("ana", Verb.SELECT, form={0: [0]}), desk.tap("ana", Verb.OTHER, text=" mine ")
        assert self.submit(desk, {0: [0]}) == "own_picks"
        self.submit(desk, {0: []})
        assert answers(desk) == ["mine"]

    def test_an_answer_typed_since_the_screen_was_drawn_stands(self):
        desk = asked(ONE, ONE)
        desk.say("ana", picks(2))
        self.submit(desk, {0: [0], 1: [1]}, 0)
        assert answers(desk) == ["c", "b"]

    def test_a_current_screen_can_change_a_typed_answer(self):
        desk = asked(ONE, ONE)
        desk.say("ana", picks(2)), self.submit(desk, {0: [0], 1: [1]})
        assert answers(desk) == ["a", "b"]


def test_own_words_replace_a_single_pick_and_join_several():
    desk = asked(OTHER, OTHER, OTHER | MANY)
    desk.tap("ana", Verb.PICK, 0, 0), desk.tap("ana", Verb.OTHER, 0, 0, text="first")
    desk.tap("ana", Verb.OTHER, 0, 1, text="second"), desk.tap("ana", Verb.PICK, 1, 1)
    desk.tap("ana", Verb.TICK, 0, 2), desk.tap("ana", Verb.OTHER, 0, 2, text="third")
    desk.tap("ana", Verb.TICK, 1, 2), desk.tap("ana", Verb.CONTINUE, 0)
    assert answers(desk) == ["first", "b", ["a", "b", "third"]]


@pytest.mark.parametrize("has_dialog", [False, True])
def test_other_makes_the_next_message_the_answer_unless_a_dialog_asks_for_it(has_dialog):
    desk = asked(OTHER)
    desk.tap("ana", Verb.OTHER, has_dialog=has_dialog)
    assert prompt(desk) == ("text", 0)
    desk.say("ana", REMARK, "17")
    assert answers(desk) == ([] if has_dialog else ["17"])


def test_text_written_into_a_form_waits_for_continue():
    desk = asked(OPTIONAL, OTHER)
    desk.tap("ana", Verb.OTHER, 0, 1), desk.say("ana", REMARK, "mine")
    assert prompt(desk) == ("question", 0)
    desk.tap("ana", Verb.PICK, 0, 0), desk.tap("ana", Verb.OTHER, 0, 1)
    assert desk.say("ana", REMARK, "better") == "press_continue"
    desk.say("ana", "continue")
    assert answers(desk) == ["a", "better"]


def test_typed_answers_go_through_the_questions_one_at_a_time():
    desk = asked(ONE, OPTIONAL, MANY, NUMBER, OPTIONAL, batch=2)
    for label in ("continue", "skip", "other", REMARK):
        desk.now += 60
        assert desk.say("ana", label) == "hint_options"
    for number, meaning in enumerate((picks(1), "skip", picks(2, 0)), 1):
        desk.say("ana", meaning)
        assert prompt(desk) == ("question", number)
    assert desk.say("ana", REMARK, "many") == "misfit"
    (
        desk.say("ana", picks(0), question=0),
        desk.say("ana", REMARK, "12"),
        desk.say("ana", "continue"),
    )
    assert desk.ask.answers == {"q1": "a", "q3": ["a", "c"], "q4": "12"}


def test_a_value_that_reads_two_ways_or_does_not_fit_is_asked_for_again():
    desk = asked(WORDS | {"type": "date"})
    assert desk.tap("ana", Verb.OTHER, text="03/04/2027") == "two_ways"
    assert desk.tap("ana", Verb.OTHER, text="soon") == "misfit"
    desk.tap("ana", Verb.OTHER, text="2027-04-03")
    assert answers(desk) == ["2027-04-03"]


def test_words_from_before_a_question_was_on_show_do_not_answer_it():
    desk = asked(ONE, WORDS)
    desk.say("ana", picks(0), message_id="2.0")
    assert desk.say("ana", REMARK, message_id="3.0") == "too_early"
    assert prompt(desk) == ("question", 1)
    desk.do(deliveries.show, desk.ask.cards[0], [1], "4.0")
    assert desk.say("ana", REMARK, message_id="3.5") == "too_early" and not prompt(desk)
    desk.say("ana", REMARK, "because", message_id="5.0")
    assert answers(desk) == ["a", "because"]


def test_someone_who_joins_late_is_shown_their_own_question_first():
    desk = asked(ONE, ONE)
    desk.say("ana", picks(0))
    assert desk.say("eve", REMARK) is prompt(desk) is None
    desk.say("bo", picks(1))
    assert prompt(desk) == ("question", 0) and not desk.ask.drafts["bo"].picks
    for who, facts in (("bo", {}), ("cy", {"question": 0}), (by_key("dee"), {})):
        desk.say(who, picks(2), **facts)
        assert prompt(desk) == ("question", 1)


def test_talk_in_a_shared_chat_is_an_answer_only_once_its_author_says_so():
    desk, agrees = asked(OTHER), Meaning(agrees=True)
    assert desk.say("ana", REMARK, "7") == "hint_options"
    assert desk.say("ana", REMARK, "lunch?") == desk.say("bo", agrees) == "meant_yes"
    assert desk.say("ana", Meaning(yes_is_an_option=True), "700") == "meant_other"
    desk.say("ana", agrees)
    assert answers(desk) == ["700"]


@pytest.mark.parametrize(
    ("question", "text"),
    [(OTHER, "mine"), (OTHER | {"options": ["5 min", "never"]}, "7"), (WORDS, "7")],
)
def test_words_in_a_dm_are_the_answer(question, text):
    desk = asked(question, to=(account("ana"),))
    desk.say("ana", REMARK, text, account("ana"))
    assert answers(desk) == [text]


def test_words_that_may_be_for_another_session_need_more_than_a_yes():
    desk = asked(WORDS)
    assert desk.say("ana", REMARK, "first", stray=True) == "whose_answer"
    assert desk.say("ana", Meaning(agrees=True), "yes", stray=True) == "whose_answer"
    desk.say("ana", REMARK, "second", stray=True), desk.say("ana", Meaning(sends=True), stray=True)
    assert answers(desk) == ["second"]


def test_an_offer_lands_on_the_question_that_it_was_made_for_and_on_no_later_one():
    desk = asked(OTHER, OTHER, OTHER)
    desk.say("ana", picks(0)), desk.say("ana", REMARK, "mine", question=0)
    (
        desk.say("ana", Meaning(agrees=True)),
        desk.say("ana", REMARK, "lunch?"),
        desk.say("ana", picks(1)),
    )
    assert desk.say("ana", Meaning(agrees=True), "yes") == "meant_yes"
    desk.say("ana", picks(2))
    assert answers(desk) == ["mine", "b", "c"]


def test_typing_other_makes_the_next_message_the_answer():
    desk = asked(OTHER)
    desk.say("ana", "other")
    assert prompt(desk) == ("text", 0)
    desk.say("ana", REMARK, "mine")
    assert answers(desk) == ["mine"]


class TestFiles:
    def test_files_go_to_the_question_that_takes_them_and_join_its_answer(self):
        desk = asked(ONE, WORDS | WITH_FILES)
        desk.say("ana", "cancel", "", attached=photo(1), manner="file")
        assert desk.say("ana", REMARK, "and this", attached=photo(2)) == "file_kept"
        desk.say("ana", REMARK, "", attached=photo(2)), desk.say("ana", picks(0))
        assert answers(desk) == ["a", "1.png\nand this"]
        assert [file.name for file in desk.ask.files] == ["1.png", "2.png"]

    def test_a_file_alone_picks_nothing(self):
        desk = asked(ONE | WITH_FILES)
        assert desk.say("ana", REMARK, attached=photo()) == "file_kept"
        desk.say("ana", picks(1), attached=photo(2))
        assert answers(desk) == ["b"] and len(desk.logged("answered")[0]["files"]) == 2

    def test_a_caption_is_not_taken_without_its_files(self):
        desk = asked(WORDS | WITH_FILES)
        many = Fetched(files=tuple(photo(n).files[0] for n in range(limits.FILES + 1)))
        assert desk.say("ana", REMARK, attached=many) == "big_file"
        assert desk.say("ana", REMARK, attached=Fetched()) == "lost_file" and not answers(desk)

    def test_a_late_joiners_file_is_not_kept_for_a_question_that_they_have_not_seen(self):
        desk = asked(WORDS | WITH_FILES, ONE)
        desk.say("ana", REMARK)
        assert desk.say("bo", REMARK, attached=photo()) == "too_early"
        assert prompt(desk) == ("question", 0) and not desk.ask.drafts["bo"].files

    def test_files_are_fetched_only_for_an_answer_that_could_count(self):
        def fetched(desk, who="ana", attached=Fetched()):  # noqa: B008
            sent = Typed(text="", attached=attached, message_id="2.0")
            return replies.needs_files(desk.turn, desk.sender(who), desk.ask.cards[0], sent)

        desk = asked(WORDS | WITH_FILES, responders=("ana",))
        assert fetched(desk) and not fetched(desk, "bo") and not fetched(desk, attached=None)
        assert not any(map(fetched, (Desk(), asked(WORDS), asked(WORDS | WITH_FILES, shown=False))))
        desk.tap("ana", Verb.CANCEL)
        assert not fetched(desk)


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"q9": "a"}, "unknown question"),
        ({"q1": []}, "is required"),
        ({"q1": ["a", "b"]}, "takes one value"),
        ({"q1": "z"}, "is no option"),
        ({"q3": "many"}, "'q3' takes"),
    ],
)
def test_a_set_of_answers_is_taken_whole_or_not_at_all(given, why):
    desk = asked(ONE, MANY, NUMBER, OPTIONAL, responders=("ana",))
    fitting = {"q1": ["a", "a"], "q2": "b", "q3": "12", "q4": []}
    with pytest.raises(InvalidInput, match=why):
        desk.send(at_console("ana"), fitting | given)
    desk.send(at_console("ana"), fitting)
    assert desk.ask.answers == {"q1": "a", "q2": ["b"], "q3": "12"}
    again = {"q1": ["a"], "q2": ["b"], "q3": ["12"], "q4": []}
    assert desk.send(at_console("ana"), again) == "already_counted"
    assert desk.send(at_console("ana"), again | {"q1": ["b"]}) == "late_answered"


def test_the_caller_gets_a_secret_in_an_answer_and_the_audit_trail_does_not():
    desk = asked(WORDS | {"multi_select": True}, WORDS, to=(SLACK,))
    desk.say("ana", REMARK, SECRET), desk.say("ana", REMARK, SECRET)
    assert answers(desk) == [[SECRET], SECRET] and SECRET not in repr(desk.events)


def test_typed_words_go_to_the_question_in_focus_and_never_to_a_later_batch():
    desk = asked(WORDS, WORDS | {"required": False}, WORDS, WORDS, batch=3)
    desk.tap("ana", Verb.FOCUS, 0, 1), desk.say("ana", REMARK, "b")
    desk.say("ana", REMARK, "a", question=3), desk.say("ana", REMARK, "c")
    desk.say("ana", REMARK, "d")
    assert answers(desk) == ["a", "b", "c", "d"]


def test_a_caption_is_the_answer_where_words_may_be_one():
    for question in (WORDS, OTHER):
        desk = asked(question | WITH_FILES, to=(account("ana"),))
        desk.say("ana", REMARK, "mine", account("ana"), attached=photo())
        assert answers(desk) == ["mine"]


def test_several_values_are_taken_where_several_may_be_picked():
    desk = asked(MANY)
    desk.send(by_key("ana"), {"answer": ["a", "c"]})
    assert answers(desk) == [["a", "c"]] == list(desk.logged("answered")[0]["answers"].values())


def test_the_reader_is_told_what_the_words_are_in_answer_to():
    def said(desk):
        card = replace(desk.ask.cards[0], language="de")
        return replies.utterance(desk.turn, desk.sender("ana"), card, Typed(text=" ja "))

    plain = Utterance(text="ja", language="de", context="Why")
    gate = Desk({"gate": {"title": "Deploy"}, "context": "Why"})
    assert said(gate) == replace(plain, gate=gate.ask.request.gate)
    desk = Desk({"questions": [OTHER], "context": "Why"})
    plain = replace(plain, question=desk.ask.request.questions[0])
    desk.say("ana", REMARK)
    assert said(desk) == replace(plain, offered=True)
    desk.tap("ana", Verb.OTHER)
    assert said(desk).writing
