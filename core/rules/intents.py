"""What a reply to a gate is an attempt to do, whoever sent it and whenever."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from askgate.core import limits
from askgate.core.model.asks import Decision
from askgate.core.model.records import Record, Sender, Voice
from askgate.core.model.replies import Decided, Tap, Typed, Verb

VERBS = {decision: Verb[decision.name] for decision in Decision}
_DECISIONS = {verb: decision for decision, verb in VERBS.items()}
_REFUSALS = (Decision.CANCEL, Decision.SKIP, Decision.DECLINE)


class Act(Enum):
    YES = auto()
    OFFER = auto()  # A yes that its sender has yet to stand by.
    ACCEPT = auto()
    NO_OBJECTION = auto()
    WAIVE = auto()
    REMARK = auto()
    OBJECT = auto()
    START_ADJUST = auto()
    TAKE_BACK = auto()
    REVOKE = auto()
    REFUSE = auto()  # Any decision but confirm.
    NOTHING = auto()  # A button that this gate never had.


FORWARD = (Act.YES, Act.OFFER, Act.ACCEPT, Act.NO_OBJECTION, Act.WAIVE)
STOPPING = (Act.OBJECT, Act.START_ADJUST, Act.TAKE_BACK, Act.REVOKE, Act.REFUSE)
_BUTTONS = {
    Verb.NO_OBJECTION: Act.NO_OBJECTION,
    Verb.OBJECT: Act.OBJECT,
    Verb.TAKE_BACK: Act.TAKE_BACK,
    Verb.REVOKE: Act.REVOKE,
    Verb.ACCEPT: Act.ACCEPT,
    Verb.WAIVE: Act.WAIVE,
}
_LABELS = {"take_back": Act.TAKE_BACK, "revoke": Act.REVOKE, "adjust": Act.START_ADJUST}


@dataclass(frozen=True)
class Intent:
    act: Act
    words: str | None = None
    decision: Decision | None = None
    standing: bool = False


def own(voices: list[Voice], sender: Sender) -> Voice | None:
    return next((voice for voice in voices if voice.by.is_(sender)), None)


def intent_of(ask: Record, sender: Sender, sent: Tap | Typed | Decided) -> Intent:
    if isinstance(sent, Typed):
        intent = _typed(ask, sender, sent)
        # Part of a paste may be missing, so its sender has to stand by it.
        return Intent(Act.OFFER, intent.words) if sent.pasted and intent.act in FORWARD else intent
    if isinstance(sent, Decided):
        return _deciding(sent.decision, sent.comment)
    assert ask.request.gate is not None
    words = (sent.text or "").strip() or None
    if sent.token.verb is Verb.STANDING and ask.rule:
        return Intent(Act.YES, words, Decision.CONFIRM, standing=True)
    decision = _DECISIONS.get(sent.token.verb)
    if decision is None or decision not in ask.request.gate.decisions:
        act = _BUTTONS.get(sent.token.verb, Act.NOTHING)
        return Intent(act, words if act in STOPPING else None)
    return _deciding(decision, words)


def _deciding(decision: Decision, words: str | None) -> Intent:
    if decision is Decision.ADJUST and words is None:
        return Intent(Act.START_ADJUST)
    return Intent(Act.YES if decision is Decision.CONFIRM else Act.REFUSE, words, decision)


def _typed(ask: Record, sender: Sender, typed: Typed) -> Intent:
    text, meaning = typed.text.strip(), typed.meaning
    label, decision, pause = meaning.label, meaning.decision, own(ask.pauses, sender)
    if len(text) > limits.TEXT or typed.manner in ("voice", "unread"):  # It may say anything.
        return Intent(Act.OBJECT, text[: limits.TEXT] or None)
    if typed.manner:
        against = decision not in (None, Decision.CONFIRM) or meaning.leans == "no"
        vote = own(ask.votes, sender)
        if typed.manner == "edit" and vote and vote.message_id == typed.message_id:
            against |= decision is not Decision.CONFIRM and meaning.leans != "yes"
        return Intent(Act.OBJECT if against or label in _LABELS else Act.REMARK, text or None)
    if label == "no_objection":
        return Intent(Act.NO_OBJECTION if pause else Act.OFFER, text)
    if label == "withdraw":
        if pause and not pause.adjusting:  # "Never mind" may be about the pause or the action.
            return Intent(Act.OBJECT, text)
        return Intent(Act.NO_OBJECTION if pause else Act.TAKE_BACK, text)
    if label in _LABELS:
        return Intent(_LABELS[label], text)
    if label == "standing":
        return (
            Intent(Act.YES, text, Decision.CONFIRM, True) if ask.rule else Intent(Act.OFFER, text)
        )
    if label == "accept" and own(ask.offers, sender):
        return Intent(Act.ACCEPT, text)
    if meaning.waives:
        return Intent(Act.WAIVE, text)
    if pause and pause.adjusting and not (decision in _REFUSALS and len(text.split()) <= 2):
        if decision is Decision.CONFIRM:  # It may only mean that they saw the prompt.
            return Intent(Act.OFFER, text)
        is_a_change = decision is not None or is_a_statement(text)
        return _deciding(Decision.ADJUST, text if is_a_change else None)
    if decision:
        return _deciding(decision, text)
    return Intent({"yes": Act.OFFER, "no": Act.OBJECT, None: Act.REMARK}[meaning.leans], text)


def is_a_statement(text: str) -> bool:
    """In answer to "what should change?" or "why?", an emoji or a question is not."""
    words = re.sub(r":[\w+-]+:", "", text)
    return any(map(str.isalnum, words)) and not words.endswith(("?", "？", "؟"))
