"""Bring an ask into line with the config and the keys as they are now."""

from dataclasses import replace

from askgate.core.model.asks import Status
from askgate.core.model.identities import IDENTITY
from askgate.core.model.records import Voice
from askgate.core.rules import access, approvals, circumstances, confirming, stances, tally
from askgate.core.rules.turn import Turn

ITSELF = "askgate"  # In `revoked_by`, where no person or caller did it.


def review(turn: Turn) -> None:
    ask = turn.record
    if not ask.is_live or circumstances.has_lapsed(turn):
        return
    trusted = _config_speaks_for(turn)
    if reason := _key_is_gone(turn) or (_is_impossible(turn) if trusted else None):
        if ask.status.ended:
            approvals.revoke(turn, ITSELF, reason)
        else:
            ask.reason = reason
            turn.move(Status.CANCELLED, reason=reason)
        return
    for vote in ask.votes:
        if vote.by.account in turn.revoked_keys:
            stances.withdraw_vote(turn, replace(vote, text=None), "key_revoked")
        elif trusted and not access.may_confirm(turn, vote.by):
            stances.withdraw_vote(turn, replace(vote, text=None), "not_allowed")
        elif trusted and not vote.text and tally.needs_reason(turn):
            stances.withdraw_vote(turn, vote, "no_reason")
    # A stale copy of the config can look new, and a lifted pause may let the action run.
    its_own = ask.config_path in (None, str(turn.config.path))
    for pause in ask.pauses if trusted and its_own else ():
        if access.may_object(turn, access.as_now(turn, pause.by)):
            continue
        if not turn.rosters:
            stances.unpause(turn, replace(pause, text=None), reason="not_allowed")
        elif not circumstances.unchecked_groups(turn):
            _end_pause_at_handover(turn, pause)


def _end_pause_at_handover(turn: Turn, pause: Voice) -> None:
    """The clock alone must not release what they objected to, so someone has to say yes again."""
    ask = turn.record
    stances.unpause(turn, replace(pause, text=None), reason="handover")
    if ask.is_unspent:
        approvals.revoke(turn, ITSELF, f"{pause.by.name} had paused it, and may no longer decide.")
    while ask.status is Status.OPEN and not tally.missing(turn):
        stances.withdraw_vote(turn, replace(ask.votes[-1], text=None), "handover")


def _config_speaks_for(turn: Turn) -> bool:
    """A server that has not had the new file yet, or an auditor's own config, must end nothing."""
    ask, config = turn.record, turn.config
    same_file = config.path is not None and str(config.path) == ask.config_path
    same_bots = not config.platforms.keys().isdisjoint(confirming.platforms(ask))
    newer = turn.config_is_current and config.saved_at >= ask.config_saved_at
    return newer and (same_file or same_bots)


def _key_is_gone(turn: Turn) -> str | None:
    return "The key that asked was revoked." if turn.record.caller in turn.revoked_keys else None


def _is_impossible(turn: Turn) -> str | None:
    ask, route = turn.record, turn.record.request.route
    if turn.current is None:
        return f"Route {route!r} is no longer in the config."
    if not ask.request.gate:
        return None
    if ask.caller.startswith(IDENTITY):
        if (identity := turn.config.identities.get(ask.caller.removeprefix(IDENTITY))) is None:
            return "The identity that asked is no longer in the config."
        if identity.routes and route not in identity.routes and not ask.in_skill:
            return f"The identity that asked may no longer use route {route!r}."
    if refusal := turn.terms[-1].refusal:
        return f"Route {route!r} now refuses this action. {refusal}"
    if circumstances.never_opens(turn):
        return f"The hours of route {route!r} leave no time at which it could be approved."
    if ask.status.ended:
        return "Those who approved it no longer satisfy its route." if tally.missing(turn) else None
    if not turn.current.takes_gates:
        return f"Route {route!r} no longer has approvers."
    if ask.policy.approvers and not tally.can_ever_be_met(turn):
        return f"Too few of its approvers are left on route {route!r}, or it now needs others."
    return None
