"""What typed text does to an ask's questions, one question at a time."""

from askgate.core import limits
from askgate.core.model.asks import Question, Status
from askgate.core.model.records import Card, Draft, Record, Sender
from askgate.core.model.replies import Fetched, Typed
from askgate.core.parsing.typed_answers import Misfit, fitted
from askgate.core.rules import deliveries, drafts
from askgate.core.rules.turn import Prompt, Turn
from askgate.core.secrets import mask


def place_in_ask(ask: Record, sender: Sender, typed: Typed) -> tuple[Draft, int]:
    """This person's draft, and the question that their text is for."""
    draft = ask.drafts.get(sender.who) or Draft(name=sender.name)
    if typed.question is not None and typed.question < drafts.current_batch(ask, draft).stop:
        return draft, typed.question
    number, questions = drafts.next_question(ask, draft), ask.request.questions
    for_files = (n for n in (number, *drafts.batch_of(ask, number)) if questions[n].allow_files)
    return draft, next(for_files, number) if typed.attached else number


def takes_files(ask: Record, sender: Sender, typed: Typed) -> bool:
    """Whether it brings files for a question that allows them."""
    if not (typed.attached and ask.request.questions and ask.status is Status.OPEN):
        return False
    return ask.request.questions[place_in_ask(ask, sender, typed)[1]].allow_files


def reply(turn: Turn, sender: Sender, card: Card | None, typed: Typed) -> None:
    ask, text = turn.record, typed.text.strip()
    draft, number = place_in_ask(ask, sender, typed)
    if not deliveries.was_shown(card, number, typed):
        turn.refuse(sender, "too_early", mask(text))
        if card and card.shown and number not in card.shown:
            turn.prompt = Prompt("question", number)
        return
    question = ask.request.questions[number]
    picks, label = typed.meaning.picks, typed.meaning.label
    if typed.attached:
        if not _keep_files(turn, sender, typed, typed.attached, number):
            return
        draft, label = ask.drafts[sender.who], None  # A caption presses no button.
        is_prose = not question.options and question.type == "text"
        if draft.has(number) and not picks:  # The files join an answer, and never replace it.
            if is_prose and text:
                drafts.set_text(ask, draft, number, f"{draft.texts[number]}\n{text}")
            turn.tell("file_kept")
            return
        if is_prose:
            text = text or ", ".join(file.name for file in typed.attached.files)
        elif not picks and not (text and question.allow_free_text):
            turn.tell("file_kept")
            return
    if label in ("cancel", "cancel_skill"):
        drafts.cancel(turn, sender, text)
    elif label == "dont_know":
        drafts.finish(turn, sender, text, None)
    elif _joins_late(turn, sender, typed, number):
        if picks or label or not question.options:
            drafts.touch(turn, sender)
            turn.prompt = Prompt("question", number)
    elif picks:
        draft = drafts.touch(turn, sender)
        drafts.set_picks(ask, draft, number, list(picks))
        drafts.reissue(ask)
        _pass(turn, sender, range(number, number + 1), text)
    elif not _command(turn, sender, draft, number, label, text):
        _prose(turn, sender, card, draft, number, text, typed)


def _keep_files(turn: Turn, sender: Sender, typed: Typed, came: Fetched, number: int) -> bool:
    earlier = turn.record.drafts.get(sender.who)
    files = list(dict.fromkeys((*(earlier.files if earlier else ()), *came.files)))
    if not came.files or len(files) > limits.FILES:
        turn.refuse(sender, "big_file" if came.files else came.problem, None)
        if came.why:
            turn.tell(came.problem, why=came.why)
        return False
    is_lost = _joins_late(turn, sender, typed, number)
    draft = drafts.touch(turn, sender)
    if is_lost:
        turn.refuse(sender, "too_early", None)
        turn.prompt = Prompt("question", number)
    else:
        draft.files = files
    return not is_lost


def value_of(
    turn: Turn, sender: Sender, number: int, text: str, language: str | None
) -> str | None:
    """The answer in its question's type. If it does not fit, they are asked again."""
    try:
        return fitted(turn.record.request.questions[number], text, language)
    except Misfit as misfit:
        if misfit.readings:
            first, second = misfit.readings
            turn.tell("two_ways", first=first, second=second)
        else:
            turn.tell_sparingly(sender, "misfit", number=str(number))
        return None


def _joins_late(turn: Turn, sender: Sender, typed: Typed, number: int) -> bool:
    """Whether they may be looking at someone else's later question while theirs is the first."""
    ask = turn.record
    return (
        sender.via == "chat"
        and sender.who not in ask.drafts
        and typed.question != number
        and any(draft.passed for draft in ask.drafts.values())
    )


def _command(
    turn: Turn, sender: Sender, draft: Draft, number: int, label: str | None, text: str
) -> bool:
    """Act on a typed Continue, Skip or Other…, where that button would be on offer."""
    ask = turn.record
    question, batch = ask.request.questions[number], drafts.batch_of(ask, number)
    if label == "continue" and not drafts.missing(ask, draft, batch):
        _pass(turn, sender, batch, text)
    elif label in ("continue", "skip") and not question.required:
        _pass(turn, sender, range(number, number + 1), text)
    elif not text:
        turn.tell("still_needed", question=question.header or question.text)
    elif label == "other" and question.allow_free_text and question.options and not draft.offered:
        drafts.touch(turn, sender).writing, turn.prompt = number, Prompt("text", number)
    else:
        return False
    return True


def _prose(
    turn: Turn,
    sender: Sender,
    card: Card | None,
    draft: Draft,
    number: int,
    text: str,
    typed: Typed,
) -> None:
    ask, meaning = turn.record, typed.meaning
    question = ask.request.questions[number]
    # A number just past the list is a slip of the finger, not an answer in words.
    slip = bool(question.options) and text.isdecimal() and len(text) < 3 and draft.writing is None
    if not question.allow_free_text or (
        slip and question.type == "text" and not _has_numbers(question)
    ):
        turn.tell_sparingly(sender, "hint_options")
        return
    shared = sender.via == "chat" and card is not None and not card.destination.is_direct
    language = card.language if card else ask.request.language or turn.config.language
    stray = typed.stray and question.type == "text"
    value: str | None
    if draft.offered and (meaning.sends if draft.strayed else meaning.agrees):
        value = text = draft.offered
    elif (value := value_of(turn, sender, number, text, language)) is None:
        return
    elif (stray or (shared and question.options)) and draft.writing != number:
        draft = ask.drafts.setdefault(sender.who, draft)
        if number != drafts.next_question(ask, draft):  # Their yes must land on this one too.
            drafts.go_back(drafts.touch(turn, sender), number)
        draft.offered, draft.strayed = value, stray
        if stray:
            turn.tell("whose_answer", question=question.text)
        else:  # Where "yes" would pick an option, another word has to confirm.
            turn.tell("meant_other" if meaning.yes_is_an_option else "meant_yes", about=str(number))
        return
    in_form = draft.writing == number and card is not None and card.style == "auto"
    drafts.set_text(ask, drafts.touch(turn, sender), number, value)
    if in_form and not drafts.is_one_tap(ask):
        draft.focus = drafts.first_gap(ask, draft)
        _lead_on(turn, draft)
    else:
        _pass(turn, sender, range(number, number + 1), text)


def _has_numbers(question: Question) -> bool:
    return any(option.label[0].isdecimal() for option in question.options)


def _pass(turn: Turn, sender: Sender, done: range, words: str) -> None:
    draft = drafts.touch(turn, sender)
    drafts.advance(turn, sender, draft, done, words)
    if not turn.record.status.ended:
        _lead_on(turn, draft)


def _lead_on(turn: Turn, draft: Draft) -> None:
    """A new prompt, or their next words would go to the one that they have just answered."""
    following = drafts.next_question(turn.record, draft)
    if draft.has(following):
        turn.tell("press_continue")
    else:
        turn.prompt = Prompt("question", following)
