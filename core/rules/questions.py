"""What a tap, a form or a set of answers does to an ask's questions."""

from askgate.core.errors import InvalidInput, suggest
from askgate.core.model.asks import Answer, Question
from askgate.core.model.records import Card, Draft, Record, Sender
from askgate.core.model.replies import Tap, Token, Typed, Verb
from askgate.core.parsing.typed_answers import EXAMPLES, Misfit, fitted, span
from askgate.core.rules import drafts, forms, typed
from askgate.core.rules.turn import Prompt, Turn

_PICKING = (Verb.PICK, Verb.TICK, Verb.UNTICK)


def reply(
    turn: Turn, sender: Sender, card: Card | None, sent: Tap | Typed | dict[str, Answer]
) -> None:
    if isinstance(sent, Typed):
        typed.reply(turn, sender, card, sent)
    elif isinstance(sent, dict):
        drafts.finish(turn, sender, None, _checked(turn.record, sent))
    elif not _is_offered(turn.record, sent):
        turn.refuse(sender, "bad_button", None)
    elif sent.token.verb is Verb.CANCEL:
        drafts.cancel(turn, sender, None)
    elif sent.token.verb is Verb.DONT_KNOW:
        drafts.finish(turn, sender, None, None)
    else:
        _tap(turn, sender, sent)


def _is_offered(ask: Record, tap: Tap) -> bool:
    """Whether a real card could have sent this. Callback data can be forged."""
    questions, token = ask.request.questions, tap.token

    def fits(number: int, picks: list[int]) -> bool:
        return (
            number < len(questions)
            and all(pick < len(questions[number].options) for pick in picks)
            and (len(picks) <= 1 or questions[number].multi_select)
        )

    picks = [token.index] if token.verb in _PICKING else []
    if not fits(token.question, picks) or not all(fits(*pair) for pair in (tap.form or {}).items()):
        return False
    if token.verb is Verb.OTHER:
        return questions[token.question].allow_free_text
    return token.verb in (
        *(*_PICKING, Verb.SELECT, Verb.FOCUS, Verb.CONTINUE, Verb.DONT_KNOW, Verb.CANCEL),
    )


def _tap(turn: Turn, sender: Sender, tap: Tap) -> None:
    ask, verb, number = turn.record, tap.token.verb, tap.token.question
    followed = ask.driver == sender.who
    draft = drafts.touch(turn, sender)
    batch = drafts.current_batch(ask, draft)
    if number not in batch:
        if number > batch.start or verb is not Verb.CONTINUE:
            forms.show_own(turn)
    elif verb is Verb.CONTINUE:
        _continue(turn, sender, draft, batch, tap, followed)
    elif verb is Verb.FOCUS:
        draft.focus, draft.page = number, tap.token.index
    elif verb is Verb.SELECT:
        forms.select(turn, draft, tap)
        draft.focus = drafts.first_gap(ask, draft)
    elif verb in _PICKING:
        _pick(turn, draft, batch, tap.token)
    elif text := (tap.text or "").strip():
        if (value := typed.value_of(turn, sender, number, text, None)) is not None:
            drafts.set_text(ask, draft, number, value)
        draft.focus = drafts.first_gap(ask, draft)
    else:
        # A dialog can be closed without a word to us, so it must leave no mode behind.
        draft.focus, draft.writing = number, None if tap.has_dialog else number
        turn.prompt = Prompt("text", number)
    if ask.status.ended or not drafts.is_one_tap(ask):
        return
    if draft.has(0):
        drafts.advance(turn, sender, draft, batch, tap.text)


def _pick(turn: Turn, draft: Draft, batch: range, token: Token) -> None:
    ask, number, option = turn.record, token.question, token.index
    question, before = ask.request.questions[number], draft.picks.get(number, [])
    others = [each for each in before if each != option]
    # The first release's toggles do not say which way they go.
    flips = token.verb is Verb.PICK and option in before and can_be_cleared(question)
    clears = token.verb is Verb.UNTICK or flips
    kept = others if clears or question.multi_select else []
    drafts.set_picks(ask, draft, number, kept if clears else [*kept, option])
    draft.focus, draft.page = number, option // drafts.MOST_BUTTONS
    if not (clears or question.multi_select) and number + 1 in batch:
        drafts.linger(turn, draft, number, draft.page)
        draft.focus, draft.page = number + 1, 0


def can_be_cleared(question: Question) -> bool:
    return question.multi_select or not question.required


def _continue(
    turn: Turn, sender: Sender, draft: Draft, batch: range, tap: Tap, followed: bool
) -> None:
    ask = turn.record
    # A shared keyboard shows one person's ticks. Nobody may submit picks they were not shown.
    if tap.form is None and tap.token.index not in (0, list(ask.drafts).index(sender.who) + 1):
        turn.tell("own_picks")
    elif not forms.submit(ask, draft, batch, tap, followed):
        forms.show_own(turn)
    elif gaps := drafts.missing(ask, draft, batch):
        draft.focus, draft.page = gaps[0], 0
        question = ask.request.questions[gaps[0]]
        turn.tell("still_needed", question=question.header or question.text)
    else:
        drafts.advance(turn, sender, draft, batch, None)


def _checked(ask: Record, answers: dict[str, Answer]) -> dict[str, Answer]:
    questions = {question.key: question for question in ask.request.questions}
    for key in answers.keys() - questions.keys():
        raise InvalidInput(f"answers: unknown question {key!r}. {suggest(key, questions)}")
    checked = {key: _answer(question, answers.get(key, [])) for key, question in questions.items()}
    return {key: answer for key, answer in checked.items() if answer}


def _answer(question: Question, given: Answer) -> Answer:
    values = list(dict.fromkeys([given] if isinstance(given, str) else given))
    known = [option.value for option in question.options]
    if not values and question.required:
        raise InvalidInput(f"answers: {question.key!r} is required. Give it a value.")
    if len(values) > 1 and not question.multi_select:
        raise InvalidInput(f"answers: {question.key!r} takes one value. Give only one.")
    for value in values:
        if value not in known and not question.allow_free_text:
            raise InvalidInput(
                f"answers: {value[:80]!r} is no option of {question.key!r}. {suggest(value, known)}"
            )
    try:
        values = [fitted(question, value) for value in values]
    except Misfit:
        expected = EXAMPLES[question.type] + span(question)
        raise InvalidInput(f"answers: {question.key!r} takes {expected}.") from None
    return values if question.multi_select or not values else values[0]
