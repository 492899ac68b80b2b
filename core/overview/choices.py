"""What one person at the console can do with an ask now. Pressing still goes through the rules."""

from dataclasses import dataclass
from typing import Literal

from askgate.core.cards.standing import title_of
from askgate.core.model.asks import Decision, Status
from askgate.core.model.records import Sender
from askgate.core.model.replies import NO_CARD, Token, Verb
from askgate.core.rules import access, circumstances, confirming, tally
from askgate.core.rules.intents import VERBS, is_a_statement, own
from askgate.core.rules.turn import Turn

_REFUSALS = {Decision.CANCEL: "Refuse", Decision.SKIP: "Skip", Decision.DECLINE: "Decline"}


@dataclass(frozen=True)
class Choice:
    label: str
    token: Token
    tone: Literal["primary", "danger", "plain"] = "plain"

    @property
    def only_pauses(self) -> bool:
        return self.token.verb is Verb.OBJECT


def choices(turn: Turn, sender: Sender) -> list[Choice]:
    """Each yes names the last no that its page showed, so a stale page cannot pass a later one."""
    ask = turn.record

    def token(verb: Verb, index: int = 0, question: int = 0) -> Token:
        return Token(NO_CARD, verb, question, index)

    is_open = ask.status is Status.OPEN
    if not ask.takes_replies or circumstances.has_lapsed(turn):
        return []
    if ask.request.follow_up or not access.has_a_say(turn, sender):
        return []
    if (gate := ask.request.gate) is None:
        return [
            Choice("Send answer", token(Verb.CONTINUE), "primary"),
            Choice("I don't know", token(Verb.DONT_KNOW)),
            Choice("Cancel", token(Verb.CANCEL), "danger"),
        ]
    found, voted, offer = [], tally.has_voted(turn, sender), own(ask.offers, sender)
    approves = is_open and access.may_confirm(turn, sender) and not circumstances.closed(turn)
    if approves and not voted:
        found.append(Choice("Approve", token(Verb.CONFIRM, ask.last_no), "primary"))
        if tally.offers_rule(turn):
            found.append(Choice("Approve for this session", token(Verb.STANDING, ask.last_no)))
        if offer and offer.text and not offer.bare:
            found.append(Choice("Approve with those words", token(Verb.ACCEPT, offer.number)))
    if approves and ask.closing and confirming.stage(turn) is confirming.Stage.STALLED:
        found += [
            Choice(f"Approve without {title_of(name)}", token(Verb.WAIVE, ask.closing.number, n))
            for n, name in enumerate(confirming.platforms(ask))
            if name in (ask.closing.unheard or ())
        ]
    found.append(Choice("Object", token(Verb.OBJECT)))
    if own(ask.pauses, sender):
        found.append(Choice("No objection", token(Verb.NO_OBJECTION, ask.last_no)))
    if not is_open:
        return [*found, Choice("Revoke", token(Verb.REVOKE), "danger")]
    if voted:
        found.append(Choice("Take back", token(Verb.TAKE_BACK)))
    if decides := access.may_reply(turn, sender):
        found.append(Choice("Ask for a change", token(Verb.ADJUST)))
    refusals = (each for each in gate.decisions if each in _REFUSALS)
    return found + [
        Choice(_REFUSALS[each], token(VERBS[each]), "danger")
        for each in refusals
        if decides or each is Decision.CANCEL
    ]


def missing_words(turn: Turn, verb: Verb, words: str) -> str | None:
    """In chat, the bot would go on to ask for them."""
    if verb is Verb.ADJUST and not words:
        return "Write what should change, and press that again."
    if (
        verb in (Verb.CONFIRM, Verb.STANDING)
        and tally.needs_reason(turn)
        and not is_a_statement(words)
    ):
        return "A yes here needs a reason. Write yours, and press that again."
    return None


def own_standing(turn: Turn, sender: Sender) -> str:
    """Where they stand on a live gate, in a sentence."""
    ask = turn.record
    if not (ask.request.gate and ask.is_live and access.has_a_say(turn, sender)):
        return ""
    if own(ask.pauses, sender):
        doubt = own(ask.offers, sender)
        return (
            "Your words read as an objection, so this is paused."
            if doubt
            else "You have paused this."
        )
    if own(ask.votes, sender):
        return "Your yes has been counted."
    if own(ask.offers, sender):
        return "Your words read as a doubt or a condition, so your yes is not counted yet."
    if access.is_requester(turn, sender) and access.bars_self_approval(turn) and not ask.approved:
        return "You requested this, so someone else has to approve it."
    return ""
