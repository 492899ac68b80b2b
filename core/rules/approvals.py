"""What can become of an approval: it is redeemed, revoked or superseded.

Invariant: only `redeem` releases an action, once, and never while the gate is paused.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from askgate.core.codec import digest
from askgate.core.errors import Conflict, InvalidInput
from askgate.core.model.asks import Status
from askgate.core.model.records import Closing, Record
from askgate.core.parsing.durations import format_duration
from askgate.core.parsing.shell import mask_action
from askgate.core.rules import circumstances, confirming, follow_ups, tally
from askgate.core.rules.turn import Turn
from askgate.core.secrets import mask

# An approval was heard out when it was given, so a platform that is down does not void it.
LONGEST_CATCH_UP = 8.0


def supersede(turn: Turn, successor: str) -> str:
    """Retire this gate in favour of a new one, and return the action that it held."""
    ask = turn.record
    if ask.request.gate is None:
        raise InvalidInput(f"{ask.id} is a question. Only a gate can be superseded.")
    if ask.superseded_by:
        raise Conflict(f"{ask.id} was already superseded. Supersede {ask.superseded_by} instead.")
    if ask.redeemed_at is not None:
        raise Conflict(f"{ask.id} was already redeemed. Ask for a new gate without `supersedes`.")
    ask.superseded_by, turn.redraw = successor, True
    turn.drop_pending()
    turn.emit("superseded", superseded_by=successor)
    if not ask.status.ended:
        turn.move(Status.CANCELLED, caller=ask.caller)
    return ask.request.gate.action


def revoke(turn: Turn, name: str, why: str | None, **data: Any) -> None:
    """Void an unspent approval. The gate keeps its status and decision."""
    ask = turn.record
    ask.revoked_by, turn.redraw = name, True
    ask.reason = f"Revoked by {name}: {why}" if why else f"Revoked by {name}."
    turn.drop_pending()
    turn.emit("revoked", **{"by": name, "words": why and mask(why)} | data)


def start_catch_up(turn: Turn, *, reply_parked: bool = False) -> list[str]:
    """Before an approval is spent: the platforms that were heard too long ago."""
    ask = turn.record
    if not ask.is_unspent or circumstances.has_lapsed(turn) or circumstances.closed(turn):
        return []
    is_new = 0 <= turn.now - (ask.ended_at or 0) <= confirming.FRESH and not reply_parked
    if is_new and turn.now <= ask.heard_at + confirming.FRESH:
        return []
    if names := [each for each in confirming.platforms(ask) if not (is_new and each in ask.waived)]:
        number = turn.next_number()
        ask.closing = Closing(number=number, since=turn.now, unheard=dict.fromkeys(names))
    return names


def redeem(
    turn: Turn, caller: str, route: str, action: str, attempt: str | None, files: Sequence[str] = ()
) -> str | None:
    """Spend the approval. Returns why not, if it is refused. `files` are SHA-256 digests."""
    ask, unheard = turn.record, {}
    if ask.request.follow_up:
        return follow_ups.collect(turn, caller, action, attempt)
    if ask.is_unspent and ask.closing:
        unheard = {"unheard": list(ask.closing.unheard)} if ask.closing.unheard else {}
        if not unheard or turn.now >= ask.closing.since + LONGEST_CATCH_UP:
            ask.closing = None  # Otherwise another redeem is waiting for it.
    problem = _mismatch(turn, caller, route, action) or _other_files(ask, files)
    if not problem and attempt is not None and attempt == ask.attempt:
        return None
    if problem := problem or _spent(turn):
        turn.emit("redeem_refused", caller=caller, reason=mask(problem), digest=digest(action))
        return problem
    ask.granted_rule = tally.grants_rule(turn)
    ask.redeemed_at, ask.attempt, turn.redraw = turn.now, attempt, True
    ask.unheard = unheard.get("unheard", [])
    turn.drop_pending()
    rule = {"standing": mask_action(ask.rule)} if ask.rule and ask.granted_rule else {}
    turn.emit("redeemed", caller=caller, digest=digest(action), **unheard, **rule)
    return None


def _mismatch(turn: Turn, caller: str, route: str, action: str) -> str | None:
    ask, gate = turn.record, turn.record.request.gate
    if gate is None:
        return "it is a question, not a gate."
    if caller != ask.caller:
        return "another caller created it. Redeem it with the key that asked."
    if route != ask.request.route:
        return f"it was asked on route {ask.request.route!r}, not {route!r}."
    if action != gate.action:
        return "this is not the action that was shown. Ask for approval of this action."
    if ask.superseded_by:
        return f"it was superseded by {ask.superseded_by}."
    if ask.revoked_by:
        return f"its approval was revoked. {ask.reason}"
    if not ask.approved:
        return _paused(ask) or f"it is not approved ({ask.decision or ask.status})."
    if turn.current is None:
        return "its route is no longer in the config. Ask again."
    within = min(ask.policy.redeem_within, turn.current.redeem_within)
    if ask.ended_at is None or turn.now > ask.ended_at + within:
        return f"its approval lapsed after {format_duration(within)}. Ask again."
    return None


def _other_files(ask: Record, files: Sequence[str]) -> str | None:
    given, covered = Counter(map(str.lower, files)), Counter(f.sha256 for f in ask.attachments)
    names = ", ".join(file.name for file in ask.attachments if file.sha256 in covered - given)
    if given == covered:
        return None
    if not names:
        return "a file was named that was not shown. Ask for approval with that file attached."
    if not given - covered:
        return f"its approval also covers {names}. Name every file, with --attach or `attachments`."
    return (
        f"what was shown as {names} has changed since. Ask for approval of the files as they are."
    )


def _paused(ask: Record) -> str | None:
    names = ", ".join(pause.by.name for pause in ask.pauses)
    return f"it is paused by {names}. Try again once that is lifted." if names else None


def _spent(turn: Turn) -> str | None:
    if turn.record.redeemed_at is not None:
        return "its approval was already used. Ask again to run the action again."
    if tally.missing(turn):
        return "its approvers no longer satisfy the route in the config. Ask again."
    if refusal := next(filter(None, (terms.refusal for terms in turn.terms)), None):
        return f"its route now refuses this action. {refusal}"
    if closed := circumstances.closed(turn):
        return (
            f"its route is {str(closed).rstrip('.')}. Nothing was spent; try again once it opens."
        )
    return _paused(turn.record)
