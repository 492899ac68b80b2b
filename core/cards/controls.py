"""The buttons and fields of an open card."""

from collections import Counter
from dataclasses import replace

from askgate.core.cards.standing import title_of
from askgate.core.cards.text import clip, prose
from askgate.core.model.asks import Decision, Gate, Question, Status
from askgate.core.model.records import Card, Draft, Record
from askgate.core.model.replies import Token, Verb
from askgate.core.model.views import Button, Choice, Field
from askgate.core.reader.choices import markers
from askgate.core.reader.packs import phrase
from askgate.core.rules import circumstances, confirming, drafts, tally
from askgate.core.rules.confirming import Stage
from askgate.core.rules.intents import VERBS
from askgate.core.rules.questions import can_be_cleared
from askgate.core.rules.turn import Turn

Row = tuple[Button, ...]

_PHONE = 26  # What a button shows on a phone.
_FIELD = 75  # What a radio button or checkbox shows.
_ROW = 30
_FIXED = ("dont_know", "cancel", "cancel_skill", "other", "continue")


def says_it_all(question: Question, language: str, in_field: bool) -> bool:
    """Whether the controls alone show each option whole and apart from every other button."""
    roomy = in_field and len(question.options) <= drafts.MOST_BUTTONS
    size = _FIELD if roomy else _PHONE
    labels = Counter(prose(option.label).casefold() for option in question.options)
    labels.update(phrase(language, key).casefold() for key in _FIXED)
    return all(
        clip(prose(option.label), size) == option.label
        and labels[option.label.casefold()] == 1
        and (not option.description or (roomy and _is_short(option.description)))
        for option in question.options
    )


def _is_short(description: str) -> bool:
    return clip(prose(description), _FIELD) == description


def _choices(card: Card, number: int, question: Question, in_field: bool) -> tuple[Choice, ...]:
    whole = says_it_all(question, card.language, in_field)
    marks = markers([option.label for option in question.options])
    return tuple(
        Choice(
            option.label if whole else clip(f"{marks[index]}. {prose(option.label)}", _PHONE),
            str(Token(card.id, Verb.PICK, number, index)),
            option.description if whole else None,
        )
        for index, option in enumerate(question.options)
    )


def _button(card: Card, label: str, verb: Verb, question: int = 0, index: int = 0) -> Button:
    token = str(Token(card.id, verb, question, index))
    primary = label in ("confirm", "continue")
    return Button(phrase(card.language, label), token, "primary" if primary else None)


def _other(card: Card, number: int, question: Question) -> Row:
    label = "other" if question.options else "answer"
    return (_button(card, label, Verb.OTHER, number),) if question.allow_free_text else ()


def exits(ask: Record, card: Card) -> Row:
    cancel = "cancel_skill" if ask.in_skill else "cancel"
    return (_button(card, "dont_know", Verb.DONT_KNOW), _button(card, cancel, Verb.CANCEL))


def _packed(buttons: list[Button]) -> list[Row]:
    """Rows that fit a phone: buttons in a row share its width equally."""
    widest = max((len(button.label) for button in buttons), default=1)
    count = max(1, min(4, _ROW // (widest + 2)))
    return [tuple(buttons[start : start + count]) for start in range(0, len(buttons), count)]


def gate_rows(turn: Turn, card: Card, gate: Gate, whole: bool) -> list[Row]:
    """Yes is on offer only once the `whole` action has been delivered."""
    ask, main = turn.record, []
    for each in gate.decisions if ask.status is Status.OPEN else ():
        if each is Decision.CONFIRM:
            main += [_button(card, "confirm", Verb.CONFIRM, 0, ask.last_no)] if whole else []
        else:
            button = _button(card, each.value, VERBS[each])
            main.append(replace(button, tone="danger") if each is Decision.CANCEL else button)
    further = [each for each in further_buttons(turn, card) if whole or not _is_standing(each)]
    return [*_packed(main), *_packed(further)]


def _is_standing(button: Button) -> bool:
    return (token := Token.parse(button.token)) is not None and token.verb is Verb.STANDING


def further_buttons(turn: Turn, card: Card) -> list[Button]:
    """Those that come and go with a gate's state. In numbered text, their labels are typed."""
    if circumstances.has_lapsed(turn):
        return []
    ask, buttons = turn.record, []
    if ask.pauses and ask.is_live:
        buttons.append(_button(card, "no_objection", Verb.NO_OBJECTION, 0, ask.last_no))
    if ask.is_unspent:
        buttons.append(replace(_button(card, "revoke", Verb.REVOKE), tone="danger"))
    if ask.status is not Status.OPEN:
        return buttons
    if tally.offers_rule(turn):
        buttons.append(_button(card, "standing", Verb.STANDING, 0, ask.last_no))
    if ask.votes:
        buttons.append(_button(card, "take_back", Verb.TAKE_BACK))
    if ask.closing and confirming.stage(turn) is Stage.STALLED:
        for place, platform in enumerate(confirming.platforms(ask)):
            if platform in (ask.closing.unheard or ()):
                label = phrase(card.language, "approve_without", platform=title_of(platform))
                token = Token(card.id, Verb.WAIVE, place, ask.closing.number)
                buttons.append(Button(label, str(token)))
    return buttons


def one_tap_rows(ask: Record, card: Card) -> list[Row]:
    if ask.request.follow_up:
        return [(_button(card, "reply", Verb.OTHER),)]
    question = ask.request.questions[0]
    buttons = [Button(each.label, each.token) for each in _choices(card, 0, question, False)]
    skip = () if question.required else (_button(card, "skip", Verb.CONTINUE),)
    return [*_packed(buttons), _other(card, 0, question) + skip]


def form(ask: Record, card: Card, batch: range) -> tuple[list[Field], list[Row]]:
    """For platforms that keep each person's selections themselves."""
    # Until it is issued anew, a form is left to each person's screen.
    draft = ask.drafts.get(ask.driver or "") if ask.form else None
    fields = [
        Field(
            question=number,
            label=clip(prose(question.header or question.text), _FIELD),
            token=str(Token(card.id, Verb.SELECT, number, ask.form)),
            choices=_choices(card, number, question, True),
            multi=question.multi_select,
            other=next(iter(_other(card, number, question)), None),
            picked=tuple(draft.picks.get(number, ())) if draft else (),
        )
        for number, question in enumerate(ask.request.questions)
        if number in batch
    ]
    return fields, [(_button(card, "continue", Verb.CONTINUE, batch.start, ask.form),)]


def focus_of(draft: Draft | None, batch: range) -> tuple[int, int]:
    """The question that the toggles show, and its page."""
    number, page = (draft.lingers or (draft.focus, draft.page)) if draft else (batch.start, 0)
    return (number, page) if number in batch else (batch.start, 0)


def toggle_rows(ask: Record, card: Card, batch: range, draft: Draft | None) -> list[Row]:
    """For platforms with buttons alone: one page of one question, with one person's ticks."""
    number, page = focus_of(draft, batch)
    question = ask.request.questions[number]
    size = drafts.MOST_BUTTONS
    last = max(len(question.options) - 1, 0) // size
    page = min(page, last)
    picked = draft.picks.get(number, []) if draft else []
    off, on = "☐☑" if question.multi_select else "○●"

    def toggle(index: int, label: str) -> Button:
        verb = Verb.UNTICK if index in picked and can_be_cleared(question) else Verb.TICK
        token = Token(card.id, verb, number, index)
        return Button(f"{on if index in picked else off} {label}", str(token))

    toggles = [
        toggle(index, choice.label)
        for index, choice in enumerate(_choices(card, number, question, False))
    ][page * size : (page + 1) * size]

    def go(label: str, to_question: int, to_page: int = 0) -> Button:
        return Button(label, str(Token(card.id, Verb.FOCUS, to_question, to_page)))

    pages = (
        *([go(f"‹ {page}/{last + 1}", number, page - 1)] if page else []),
        *([go(f"{page + 2}/{last + 1} ›", number, page + 1)] if page < last else []),
    )

    def name(index: int) -> str:
        other = ask.request.questions[index]
        return clip(f"({index + 1}) {prose(other.header or other.text)}", _PHONE - 2)

    steps = (
        *([go(f"« {name(number - 1)}", number - 1)] if number - 1 in batch else []),
        *([go(f"{name(number + 1)} »", number + 1)] if number + 1 in batch else []),
    )
    owner = list(ask.drafts).index(ask.driver) + 1 if ask.driver else 0
    onward = _button(card, "continue", Verb.CONTINUE, batch.start, owner)
    other = _other(card, number, question)
    return [*_packed(toggles), pages, other, *_packed(list(steps)), (onward,)]
