"""A yes in a thread may be an answer to a colleague, and not to the gate."""

from bisect import insort

from askgate.core.model.asks import Status
from askgate.core.model.records import Line, Record, Voice
from askgate.core.rules import stances
from askgate.core.rules.intents import own
from askgate.core.rules.turn import Turn

_MOST_LINES = 200


def may_answer_one(ask: Record, voice: Voice) -> bool:
    return voice.in_thread and _is_in_doubt(ask, _line(voice))


def _line(voice: Voice) -> Line:
    by = voice.by
    return Line(destination=by.destination, who=by.who, sent_at=voice.sent_at or 0, yes=False)


def _is_in_doubt(ask: Record, line: Line) -> bool:
    """Whether the last thing that another person wrote there, before this, was not a yes."""
    earlier = [
        each
        for each in ask.lines
        if each.destination == line.destination
        and each.who != line.who
        and each.sent_at < line.sent_at
    ]
    return bool(earlier) and not earlier[-1].yes


def note_line(turn: Turn, voice: Voice, yes: bool) -> None:
    """A message that is heard late can cast doubt on each yes that was typed after it."""
    ask, line = turn.record, _line(voice)
    later = (each for each in ask.lines if each.sent_at > line.sent_at)
    clear = [each for each in later if each.yes and not _is_in_doubt(ask, each)]
    line.yes = yes and not _is_in_doubt(ask, line)
    insort(ask.lines, line, key=lambda each: each.sent_at)
    for each in clear:
        each.yes = not _is_in_doubt(ask, each)
    del ask.lines[:-_MOST_LINES]
    for vote in sorted(ask.votes, key=lambda each: each.sent_at or 0):
        if ask.status is Status.OPEN and may_answer_one(ask, vote):
            stances.withdraw_vote(turn, vote, "unclear")
            if not any(lift.by.is_(vote.by) and lift.sent_at == vote.sent_at for lift in ask.lifts):
                stances.offer(turn, vote)
    for lift in [each for each in ask.lifts if may_answer_one(ask, each)]:
        ask.lifts = [each for each in ask.lifts if each is not lift]
        if not is_overtaken(turn, lift, objects=True):
            stances.pause(turn, lift)
            stances.offer(turn, lift)


def is_overtaken(turn: Turn, no: Voice, *, objects: bool) -> bool:
    """Whether they have voted yes since. An objection returns if that yes falls into doubt."""
    cast = own(turn.record.votes, no.by)
    if cast is None or not stances.is_outdated(turn, no) or may_answer_one(turn.record, cast):
        return False
    if objects:
        stances.note_lift(turn, cast)
    return True


def mark_as_yes(ask: Record, voice: Voice) -> None:
    for line in ask.lines:
        if (line.who, line.sent_at) == (voice.by.who, voice.sent_at):
            line.yes = True
