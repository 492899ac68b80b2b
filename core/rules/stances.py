"""Where each person stands on a gate: their vote, their pause, their offer and their remarks.

Invariant: a yes counts, or ends a pause, only if it is known to follow that person's last no.
"""

from dataclasses import replace
from typing import Any

from askgate.core.model.asks import Decision, Status
from askgate.core.model.groups import GROUP
from askgate.core.model.records import Sender, Voice
from askgate.core.rules import access, tally
from askgate.core.rules.intents import own
from askgate.core.rules.order import Order, order
from askgate.core.rules.turn import Turn, attribution
from askgate.core.secrets import mask

_MOST_REMARKS = 50  # The audit trail keeps them all.


def said(voice: Voice) -> dict[str, Any]:
    return attribution(voice.by, voice.text and mask(voice.text))


def _others(voices: list[Voice], sender: Sender) -> list[Voice]:
    return [voice for voice in voices if not voice.by.is_(sender)]


def follows_own_no(turn: Turn, voice: Voice, seen: int) -> bool:
    noes = (no for no in turn.record.noes if no.by.is_(voice.by))
    return all(order(voice, no, seen) is Order.AFTER for no in noes)


def vote(turn: Turn, voice: Voice, reason: str | None) -> None:
    ask, sender = turn.record, voice.by
    unpause_by_yes(turn, voice)
    ask.offers, ask.owing = _others(ask.offers, sender), _others(ask.owing, sender)
    earlier = own(tally.standing_votes(turn), sender)
    same = earlier and reason in (None, earlier.text) and voice.standing == earlier.standing
    if earlier and same and set(sender.groups) <= set(earlier.by.groups):
        turn.tell_sparingly(sender, "already_counted")
        return
    cast = replace(voice, text=reason or (earlier.text if earlier else None))
    ask.votes = [*_others(ask.votes, sender), cast]
    ask.closing, turn.redraw = None, True  # The catch-up must cover this yes too.
    why: dict[str, Any] = {"reason": mask(cast.text)} if cast.text else {}
    why |= {"standing": True} if cast.standing else {}
    turn.emit("voted", decision=Decision.CONFIRM, **said(voice), **why, **_membership(turn, sender))
    if voice.text:  # A tap shows on the card itself.
        turn.tell("counted")


def _membership(turn: Turn, sender: Sender) -> dict[str, Any]:
    """For the audit trail: the live groups that a vote relies on, as they were known."""
    relied_on = {
        group.removeprefix(GROUP): {
            "source": turn.config.groups[group].kind,
            "read_at": turn.rosters[group].read_at,
            "members": turn.groups.members(group),
        }
        for group in sender.groups
    }
    return {"membership": relied_on} if relied_on else {}


def owe_reason(turn: Turn, voice: Voice) -> None:
    turn.record.owing = [*_others(turn.record.owing, voice.by), voice]


def excuse_reason(turn: Turn, sender: Sender) -> None:
    """Their yes was refused, so their next words must not complete it."""
    turn.record.owing = _others(turn.record.owing, sender)


def withdraw_vote(turn: Turn, voice: Voice, reason: str) -> None:
    ask = turn.record
    if ask.status is Status.OPEN and (cast := own(ask.votes, voice.by)):
        ask.votes, turn.redraw = _others(ask.votes, voice.by), True
        turn.emit("vote_withdrawn", reason=reason, **said(replace(voice, by=cast.by)))


def is_outdated(turn: Turn, no: Voice) -> bool:
    """Whether they are known to have voted yes since they sent this."""
    cast = own(turn.record.votes, no.by)
    # A vote that is dated in the future was stored by a wrong clock, and proves nothing.
    return cast is not None and cast.at <= turn.now and order(no, cast) is Order.BEFORE


def say_no(turn: Turn, voice: Voice, reason: str) -> None:
    """Remove their vote and their offer, and bar any earlier yes that is still on its way."""
    ask, sender = turn.record, voice.by
    here = [no for no in ask.noes if no.by.is_(sender) and no.by.destination == sender.destination]
    if not any(order(voice, no) is Order.BEFORE for no in here):
        latest = replace(voice, text=None, number=turn.next_number())
        ask.noes = [*(no for no in ask.noes if no not in here), latest]
    ask.offers, ask.owing = _others(ask.offers, sender), _others(ask.owing, sender)
    turn.redraw = True
    withdraw_vote(turn, voice, reason)


def pause(turn: Turn, voice: Voice) -> None:
    ask = turn.record
    say_no(turn, voice, "objected")
    first = own(ask.pauses, voice.by)
    if voice.adjusting or not (first and first.text):  # Later words show as remarks.
        ask.pauses = [*_others(ask.pauses, voice.by), voice]
    turn.emit("paused", adjusting=voice.adjusting, **said(voice))
    if voice.text:
        _keep_remark(turn, voice)


def unpause(turn: Turn, voice: Voice, **why: str) -> bool:
    ask = turn.record
    if (paused := own(ask.pauses, voice.by)) is None:
        return False
    ask.pauses, turn.redraw = _others(ask.pauses, voice.by), True
    turn.emit("unpaused", **why, **said(replace(voice, by=paused.by)))
    return True


def unpause_by_yes(turn: Turn, voice: Voice) -> bool:
    if ended := unpause(turn, voice):
        note_lift(turn, voice)
    return ended


def note_lift(turn: Turn, yes: Voice) -> None:
    if yes.in_thread and yes not in turn.record.lifts:
        turn.record.lifts = [*turn.record.lifts, yes]


def offer(turn: Turn, voice: Voice) -> None:
    ask, made = turn.record, replace(voice, number=turn.next_number())
    ask.offers = [*_others(ask.offers, voice.by), made]
    turn.offers.append(made)
    turn.redraw = True
    turn.emit("reply_refused", reason="offer", **said(voice))


def remark(turn: Turn, voice: Voice) -> None:
    _keep_remark(turn, voice)
    turn.emit("remarked", **said(voice))


def _keep_remark(turn: Turn, voice: Voice) -> None:
    turn.record.remarks, turn.redraw = [*turn.record.remarks, voice][-_MOST_REMARKS:], True


def carry_over(turn: Turn, objections: list[Voice]) -> None:
    """Asking again is no way round an objection: to the same action, it stands."""
    gate = turn.record.request.gate
    same = gate is not None and gate.action == turn.record.previous_action
    for objection in objections:
        if same and access.may_object(turn, access.as_now(turn, objection.by)):
            pause(turn, replace(objection, adjusting=False))
        elif objection.text:
            remark(turn, objection)
