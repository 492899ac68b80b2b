"""A yes in a thread may be an answer to a colleague, and not to the gate."""

from bisect import insort
from dataclasses import replace

from askgate.core.model.asks import Status
from askgate.core.model.records import Line, Record, Voice
from askgate.core.rules import stances
from askgate.core.rules.intents import own
from askgate.core.rules.turn import Turn

_MOST_LINES = 200


def may_answer_one(ask: Record, voice: Voice) -> bool:
    """Whether the last thing that another person wrote there, before this, was not a yes."""
    earlier = [
        line
        for line in ask.lines
        if line.destination == voice.by.destination
        and line.who != voice.by.who
        and line.sent_at < (voice.sent_at or 0)
    ]
    return voice.in_thread and bool(earlier) and not earlier[-1].yes


def note_line(turn: Turn, voice: Voice, yes: bool) -> None:
    """A message that is heard late can cast doubt on a yes that was typed after it."""
    ask, sender = turn.record, voice.by
    yes = yes and not may_answer_one(ask, voice)
    line = Line(destination=sender.destination, who=sender.who, sent_at=voice.sent_at or 0, yes=yes)
    insort(ask.lines, line, key=lambda each: each.sent_at)
    del ask.lines[:-_MOST_LINES]
    for vote in sorted(ask.votes, key=lambda each: each.sent_at or 0):
        if ask.status is Status.OPEN and may_answer_one(ask, vote):
            mark(ask, vote, yes=False)
            stances.withdraw_vote(turn, vote, "unclear")
            if not any(lift.by.is_(vote.by) and lift.sent_at == vote.sent_at for lift in ask.lifts):
                stances.offer(turn, vote)
    for lift in [each for each in ask.lifts if may_answer_one(ask, each)]:
        ask.lifts = [each for each in ask.lifts if each is not lift]
        mark(ask, lift, yes=False)
        if not is_overtaken(turn, lift, objects=True):
            stances.pause(turn, replace(lift, in_thread=False))
            stances.offer(turn, lift)


def is_overtaken(turn: Turn, no: Voice, *, objects: bool) -> bool:
    """Whether they have voted yes since. An objection returns if that yes falls into doubt."""
    cast = own(turn.record.votes, no.by)
    if cast is None or not stances.is_outdated(turn, no) or may_answer_one(turn.record, cast):
        return False
    if objects:
        stances.note_lift(turn, cast)
    return True


def mark(ask: Record, voice: Voice, *, yes: bool) -> None:
    for line in ask.lines:
        if (line.who, line.sent_at) == (voice.by.who, voice.sent_at):
            line.yes = yes
