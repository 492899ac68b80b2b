"""A follow-up: an agent's last message, and the instruction that a person sends back to it.

Invariant: an instruction reaches its session once and soon, or its sender hears that it did not.
"""

import re
from dataclasses import replace

from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Status
from askgate.core.model.destinations import SESSION
from askgate.core.model.records import Card, Record, Sender
from askgate.core.model.replies import Tap, Typed, Verb
from askgate.core.rules import deliveries, drafts
from askgate.core.rules.turn import Prompt, Turn
from askgate.core.secrets import mask

TO_COLLECT = 20.0  # A waiting hook takes a fraction of a second.


def begin(turn: Turn) -> None:
    """It waits for nobody in particular, so nobody is chased."""
    ask, policy = turn.record, turn.record.policy
    if SESSION in policy.to or not (policy.takes_gates or policy.responders):
        raise InvalidInput(
            f"Route {ask.request.route!r} names nobody who may give an agent instructions. Send it "
            "to one person's DM, or give it `responders` or `approvers`."
        )
    ask.policy = replace(policy, remind=None, escalate=None, mention=())


def reply(turn: Turn, sender: Sender, card: Card | None, sent: object) -> None:
    """Any words are the instruction, "cancel" and "no" too."""
    ask = turn.record
    if isinstance(sent, Tap) and sent.token.verb is Verb.OTHER:
        text = (sent.text or "").strip()
    elif isinstance(sent, Typed) and sent.text.strip():
        text = sent.text.strip()
        if not (sent.after_card or deliveries.was_shown(card, 0, sent)):
            return turn.refuse(sender, "too_early", mask(text))
        in_company = card and not card.destination.is_direct and sent.question is None
        if in_company and re.search(r"(?<![^\s(])@\w++(?![/.]\w)", text):
            return turn.refuse(sender, "for_a_colleague", mask(text))
    else:
        return turn.refuse(sender, "bad_button", None)
    if not text:
        turn.prompt = Prompt("text")
        return None
    ask.collect_by = turn.now + TO_COLLECT
    return drafts.finish(turn, sender, text, {ask.request.questions[0].key: text})


def collect(turn: Turn, caller: str, session: str, attempt: str | None) -> str | None:
    """Hand the instruction to its session. Returns why not, if it is refused."""
    ask = turn.record
    if session != ask.request.run_id:
        return "it is for another session. Give its `run_id` as the action."
    if attempt is not None and attempt == ask.attempt:
        return None
    if ask.collect_by is None:
        return "it holds no instruction that waits to be collected."
    ask.collect_by, ask.redeemed_at, ask.attempt, turn.redraw = None, turn.now, attempt, True
    turn.emit("redeemed", caller=caller)
    return None


def give_up(turn: Turn) -> None:
    """Its session has gone. Were it to come back later, the instruction would be a surprise."""
    if turn.record.collect_by is not None:
        turn.record.collect_by, turn.redraw, turn.remind = None, True, True
        turn.emit("redeem_refused", caller=turn.record.caller, reason="its session had gone.")


def was_lost(ask: Record) -> bool:
    answered = ask.request.follow_up and ask.status is Status.ANSWERED
    return answered and ask.collect_by is None and ask.redeemed_at is None
