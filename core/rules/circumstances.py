"""What bears on a gate from outside: its route's hours, a freeze, and its live groups."""

from dataclasses import dataclass

from askgate.core.codec import digest
from askgate.core.model.groups import GROUP
from askgate.core.model.policy import Freeze
from askgate.core.model.records import Voice
from askgate.core.model.views import utc
from askgate.core.rules import hours
from askgate.core.rules.turn import Turn

_LEEWAY = 2.0  # A platform's clock is not ours, and may count whole seconds.


@dataclass(frozen=True)
class Closed:
    """No yes counts, and nothing is redeemed."""

    freeze: Freeze | None  # Otherwise it is outside its hours.
    hours: str
    until: float | None

    def __str__(self) -> str:
        until = f" until {utc(self.until)}" if self.until else ""
        if self.freeze:
            return f"frozen by {self.freeze.by}{until}: {self.freeze.reason}"
        return f"outside its hours ({self.hours}){until}"


def closed_at(open_hours: hours.Hours, freeze: Freeze | None, now: float) -> Closed | None:
    if freeze and freeze.covers(now):
        opens = freeze.until
        if opens and not hours.is_open(open_hours, opens):
            opens = hours.next_change(open_hours, opens)
        return Closed(freeze, "", opens)
    if hours.is_open(open_hours, now):
        return None
    shut = (windows for windows in open_hours if not hours.is_open([windows], now))
    text = ", ".join(dict.fromkeys(window.text for windows in shut for window in windows))
    return Closed(None, text, hours.next_change(open_hours, now))


def _hours(turn: Turn) -> hours.Hours:
    return [windows for terms in turn.terms for windows in terms.hours]


def closed(turn: Turn) -> Closed | None:
    return closed_at(_hours(turn), turn.freeze, turn.now) if turn.record.request.gate else None


def never_opens(turn: Turn) -> bool:
    """As when its route's hours have changed to ones that the earlier hours never meet."""
    windows = _hours(turn)
    return not hours.is_open(windows, turn.now) and hours.next_change(windows, turn.now) is None


def closed_for(turn: Turn, yes: Voice) -> Closed | None:
    """A yes that is heard late does not count if its route was closed when it was sent."""
    sent = min((yes.sent_at or yes.at) + _LEEWAY, turn.now)
    return closed(turn) or closed_at(_hours(turn), turn.freeze, sent)


def unchecked_groups(turn: Turn) -> list[str]:
    """Those among its approvers whose source has not answered for too long."""
    if not turn.rosters:
        return []
    named = dict.fromkeys(name for terms in turn.terms for name in terms.deciders)
    groups = (name for name in named if name in turn.rosters and not turn.groups.is_trusted(name))
    return [name.removeprefix(GROUP) for name in groups]


def lapses_at(turn: Turn) -> float | None:
    ask = turn.record
    if not ask.is_unspent or ask.ended_at is None:
        return None
    routes = filter(None, (ask.policy, turn.current))
    return ask.ended_at + min(route.redeem_within for route in routes)


def has_lapsed(turn: Turn) -> bool:
    return (at := lapses_at(turn)) is not None and turn.now > at


def follow(turn: Turn) -> None:
    """Redraw a live ask whose circumstances have changed, and time the next look."""
    ask, groups = turn.record, turn.groups
    facts: list[object] = ["lapsed"]
    changes: list[float | None] = []
    if not has_lapsed(turn):
        lapse = lapses_at(turn)
        facts = [closed(turn), *unchecked_groups(turn), *map(groups.members, turn.rosters)]
        changes = [lapse and lapse + 1, groups.next_change()]
        changes.append(turn.freeze.until if turn.freeze and turn.freeze.covers(turn.now) else None)
        changes.append(hours.next_change(_hours(turn), turn.now) if ask.request.gate else None)
    shown = digest(repr(facts))[:12] if any(facts) else ""
    turn.redraw |= shown != ask.circumstances
    ask.circumstances, ask.recheck_at = shown, min(filter(None, changes), default=None)
