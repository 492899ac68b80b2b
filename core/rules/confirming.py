"""From a gate's last yes to its approval: the undo time, and hearing every platform out.

Invariant: only `settle` confirms a gate, and only with votes that satisfy its policy, on a route
that is open, with no pause, and each platform heard since the last yes or waived by an approver.
"""

from enum import Enum, auto

from askgate.core.model.asks import Decision, Status
from askgate.core.model.destinations import SESSION
from askgate.core.model.records import Closing, Record, Voice
from askgate.core.rules import access, circumstances, tally
from askgate.core.rules.stances import said
from askgate.core.rules.turn import Turn

PATIENCE = 20.0  # After this, approvers may go on without a platform.
FRESH = 5.0  # How long what was heard can stand for the present.
_QUIET = 1.0  # A catch-up that takes less is not worth an edit of every card.


class Stage(Enum):
    SHORT = auto()
    PAUSED = auto()
    UNDO = auto()
    CATCHING_UP = auto()
    STALLED = auto()
    READY = auto()


def stage(turn: Turn) -> Stage:
    ask, closing = turn.record, turn.record.closing
    if ask.pauses:
        return Stage.PAUSED
    if closing is None or tally.missing(turn):
        return Stage.SHORT
    if closing.unheard is None:
        return Stage.UNDO
    if not closing.unheard:
        return Stage.READY
    return Stage.STALLED if turn.now >= closing.since + PATIENCE else Stage.CATCHING_UP


def settle(turn: Turn) -> None:
    """Take an open gate as far as it can go now."""
    ask = turn.record
    if not ask.request.gate or ask.status is not Status.OPEN:
        return
    votes = tally.standing_votes(turn)
    if ask.pauses or not votes or tally.missing(turn) or circumstances.closed(turn):
        if ask.closing:
            ask.closing, ask.grace_until = None, 0
        return
    undo = max(ask.policy.undo or 0, (turn.current and turn.current.undo) or 0)
    if (closing := ask.closing) is None:
        closing = ask.closing = Closing(number=turn.next_number(), since=turn.now + undo)
        ask.grace_until = closing.since + PATIENCE
    if closing.unheard is None and turn.now >= closing.since:
        needed = undo or _could_miss_something(turn, votes)
        closing.since, closing.unheard = turn.now, dict.fromkeys(platforms(ask) if needed else ())
        turn.redraw = False
    if stage(turn) is not Stage.READY:
        _set_timer(turn, closing)
    elif not turn.config_is_current:
        closing.due_at = turn.now + _QUIET
    else:
        ask.votes, ask.decision = sorted(votes, key=lambda vote: vote.at), Decision.CONFIRM
        ask.answered_by, ask.waived = [vote.by.name for vote in ask.votes], closing.waived
        ask.heard_at = closing.since
        turn.move(Status.ANSWERED, decision=ask.decision, answered_by=ask.answered_by)
        circumstances.follow(turn)


def _set_timer(turn: Turn, closing: Closing) -> None:
    if closing.due_at is not None and closing.due_at <= turn.now:
        turn.redraw = True
    times = (closing.since + wait for wait in (0, _QUIET, PATIENCE))
    closing.due_at = next((at for at in times if at > turn.now), None)


def platforms(ask: Record) -> list[str]:
    return list(
        dict.fromkeys(c.destination.platform for c in ask.cards if c.destination != SESSION)
    )


def _could_miss_something(turn: Turn, votes: list[Voice]) -> bool:
    ask, last = turn.record, votes[-1]
    if last.in_thread or last.backlog or turn.now > (last.sent_at or last.at) + FRESH:
        return True
    voter = turn.config.person(last.by.person)
    alone = voter.accounts if voter else (last.by.account,)
    others = {*access.deciders(turn), ask.requester} - {None, last.by.who}
    return bool(others or turn.rosters) and any(card.destination not in alone for card in ask.cards)


def heard(turn: Turn, platform: str, number: int, problem: str | None = None) -> None:
    """The result of a catch-up that began after closing `number` did."""
    closing = turn.record.closing
    if not (closing and closing.number == number and closing.unheard):
        return
    if problem is None:
        closing.unheard.pop(platform, None)
        turn.redraw |= bool(closing.unheard) and turn.now >= closing.since + _QUIET
        settle(turn)
    elif closing.unheard.get(platform, problem) != problem:
        closing.unheard[platform], turn.redraw = problem, True


def waive(turn: Turn, voice: Voice, platform: str | None) -> None:
    closing = turn.record.closing
    unheard = (closing and closing.unheard) or {}
    if not closing or stage(turn) is not Stage.STALLED or platform not in unheard:
        turn.refuse(voice.by, "nothing_to_waive", said(voice)["words"])
        return
    assert platform is not None
    turn.emit("approved_without", platform=platform, problem=unheard.pop(platform), **said(voice))
    closing.waived.append(platform)
    turn.redraw = True
