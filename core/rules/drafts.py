"""Batches, and each person's way through them. Drafts are per person and are never merged."""

from askgate.core.model.asks import Answer, Status
from askgate.core.model.records import Draft, Record, Sender
from askgate.core.rules.turn import Turn, attribution, logged
from askgate.core.secrets import mask

MOST_BUTTONS = 10
# A batch's controls share one message with its text, so a heavy batch ends early.
_BATCH_WEIGHT = 2500
_OPTION_WEIGHT = 150
_DOUBLE_TAP = 1.0


def batches(ask: Record) -> list[range]:
    found, start, weight = [], 0, 0
    for index, question in enumerate(ask.request.questions):
        own = sum(
            min(10 + len(option.label) + len(option.description or ""), _OPTION_WEIGHT)
            for option in question.options
        )
        if index > start and (index - start == ask.batch or weight + own > _BATCH_WEIGHT):
            found.append(range(start, index))
            start, weight = index, 0
        weight += own
    return [*found, range(start, max(len(ask.request.questions), 1))]


def batch_of(ask: Record, question: int) -> range:
    return next(batch for batch in batches(ask) if question in batch)


def is_one_tap(ask: Record) -> bool:
    """Whether one tap or one text is the whole answer, with no Continue."""
    first, *others = ask.request.questions
    several = first.multi_select and first.options
    return not others and not several and len(first.options) <= MOST_BUTTONS


def current_batch(ask: Record, draft: Draft | None) -> range:
    passed = draft.passed if draft else ()
    return batch_of(ask, next((q for q in range(len(ask.request.questions)) if q not in passed), 0))


def next_question(ask: Record, draft: Draft | None) -> int:
    """The question that this person's next typed reply is for."""
    if draft is None:
        return 0
    if draft.writing is not None:
        return draft.writing
    in_focus = draft.focus in current_batch(ask, draft) and draft.focus not in draft.passed
    return draft.focus if in_focus else first_gap(ask, draft)


def first_gap(ask: Record, draft: Draft) -> int:
    """The batch's first question that they have not answered, else not submitted."""
    left = [question for question in current_batch(ask, draft) if question not in draft.passed]
    return next((question for question in left if not draft.has(question)), left[0])


def touch(turn: Turn, sender: Sender) -> Draft:
    """This person's draft, which the cards now follow."""
    turn.record.driver, turn.redraw = sender.who, True
    draft = turn.record.drafts.setdefault(sender.who, Draft(name=sender.name))
    draft.lingers = None
    return draft


def go_back(draft: Draft, question: int) -> None:
    """Make this the question that they are shown, with its answer kept."""
    draft.passed = [each for each in draft.passed if each != question]
    draft.focus, draft.page, draft.writing = question, 0, None


def linger(turn: Turn, draft: Draft, question: int, page: int) -> None:
    """Keep these toggles in place for a moment, or a double tap would hit the next question's."""
    draft.lingers, turn.record.linger_until = (question, page), turn.now + _DOUBLE_TAP


def stop_lingering(turn: Turn) -> None:
    ask = turn.record
    if ask.linger_until is not None and ask.linger_until <= turn.now:
        ask.linger_until, turn.redraw = None, True
        for draft in ask.drafts.values():
            draft.lingers = None


def reissue(ask: Record) -> None:
    """Have every form start again from the draft that the cards follow."""
    ask.form += 1


def set_picks(ask: Record, draft: Draft, question: int, picks: list[int]) -> None:
    draft.picks[question] = sorted(set(picks))
    draft.writing = draft.offered = None
    draft.shown_from[question] = ask.form + 1
    if picks and not ask.request.questions[question].multi_select:
        draft.texts.pop(question, None)


def set_text(ask: Record, draft: Draft, question: int, text: str) -> None:
    draft.texts[question] = text
    draft.writing = draft.offered = None
    if not ask.request.questions[question].multi_select:
        set_picks(ask, draft, question, [])
    reissue(ask)


def missing(ask: Record, draft: Draft, batch: range) -> list[int]:
    return [q for q in batch if ask.request.questions[q].required and not draft.has(q)]


def advance(turn: Turn, sender: Sender, draft: Draft, done: range, words: str | None) -> None:
    """Pass these questions, and end the ask if they were this person's last."""
    ask = turn.record
    draft.passed = sorted({*draft.passed, *done})
    draft.writing = draft.offered = None
    if len(draft.passed) < len(ask.request.questions):
        draft.focus, draft.page = first_gap(ask, draft), 0
        return
    ask.linger_until = None
    answers: dict[str, Answer] = {}
    for index, question in enumerate(ask.request.questions):
        values = [question.options[pick].value for pick in draft.picks.get(index, ())]
        values += [draft.texts[index]] if index in draft.texts else []
        if values:
            answers[question.key] = values if question.multi_select else values[0]
    ask.files = draft.files
    finish(turn, sender, words, answers)


def finish(
    turn: Turn, sender: Sender, words: str | None, answers: dict[str, Answer] | None
) -> None:
    """End with this person's answers; None is "I don't know"."""
    ask = turn.record
    ask.answers, ask.declined, ask.answered_by = answers or {}, answers is None, [sender.name]
    masked = {
        key: mask(value) if isinstance(value, str) else [mask(each) for each in value]
        for key, value in ask.answers.items()
    }
    said = attribution(sender, words and mask(words)) | logged("files", ask.files)
    turn.move(Status.ANSWERED, answers=masked, declined=ask.declined, **said)


def cancel(turn: Turn, sender: Sender, words: str | None) -> None:
    turn.record.answered_by = [sender.name]
    turn.move(Status.CANCELLED, **attribution(sender, words))
