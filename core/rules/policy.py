"""What a route demands for one action, and whether some voters satisfy that.

Invariant: whoever satisfies a route with its `when` entries also satisfies it with fewer of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from askgate.core.model.config import Route
from askgate.core.model.groups import GROUP
from askgate.core.model.policy import Seats, When, Window
from askgate.core.parsing import seating
from askgate.core.parsing.seating import Voter, fits


@dataclass(frozen=True, kw_only=True)
class Terms:
    matched: tuple[When, ...]
    deciders: tuple[str, ...]  # With none, the chat decides.
    quorums: tuple[Seats, ...]  # One person counts towards all of these.
    seats: tuple[Seats, ...]  # One person fills only one of these.
    needs_reason: bool
    self_approval: bool
    hours: tuple[tuple[Window, ...], ...]
    refusal: str | None


@dataclass(frozen=True)
class Missing:
    """False if nothing is."""

    count: int  # At least this many more people.
    seats: tuple[Seats, ...] = ()  # Those in which one more person would help.

    def __bool__(self) -> bool:
        return self.count > 0


def matches(glob: str, action: str) -> bool:
    """In any case and with any spacing. `fnmatch` never backtracks past a star."""
    glob, action = glob.casefold(), action.casefold()
    spaced = " ".join(action.split()), " ".join(glob.split())
    return fnmatchcase(action, glob) or fnmatchcase(*spaced)


def terms_for(route: Route, action: str | None, *, escalated: bool = False) -> Terms:
    """With no action, what is demanded of all."""
    matched = tuple(
        entry
        for entry in route.when
        if action is not None and any(matches(glob, action) for glob in entry.action)
    )
    own = route.approvers
    if own and escalated and route.escalate:
        own = _once(own, route.escalate.approvers)
    # People whom an entry brings in count towards its own quorum, or it would loosen the others.
    quorums = [Seats(count=route.quorum, members=own)]
    quorums += [
        Seats(count=entry.quorum, members=_once(own, *(seat.members for seat in entry.require)))
        for entry in matched
    ]
    rules: tuple[Route | When, ...] = (route, *matched)
    seats: dict[str, Seats] = {}
    for seat in (seat for rule in rules for seat in rule.require):
        seats[seat.name] = max(seats.get(seat.name, seat), seat, key=lambda each: each.count)
    return Terms(
        matched=matched,
        deciders=_once(*(quorum.members for quorum in quorums)),
        quorums=tuple(quorums),
        seats=tuple(seats.values()),
        needs_reason=any(rule.reason == "required" for rule in rules),
        self_approval=all(rule.self_approval for rule in rules),
        hours=tuple(rule.hours for rule in rules if rule.hours),
        refusal=next((entry.refuse for entry in matched if entry.refuse), None),
    )


def _once(*lists: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for names in lists for name in names))


def missing(terms: Terms, voters: Sequence[Voter]) -> Missing:
    """The one judge of whether these different people are enough, in whatever order they came."""
    empty, open_seats = seating.seat(terms.seats, voters)
    count, short = empty, []
    for quorum in terms.quorums:
        lacking = quorum.count - sum(fits(voter, quorum.members) for voter in voters)
        if lacking > 0:
            both = sum(seat.count for seat in open_seats if _could_share(seat, quorum))
            count = max(count, lacking + max(0, empty - both))
            short += [quorum] if lacking > min(both, empty) else []
    return Missing(count, (*open_seats, *short))


def _could_share(seat: Seats, quorum: Seats) -> bool:
    """A live group may come to hold anyone."""
    live = any(name.startswith(GROUP) for name in (*seat.members, *quorum.members))
    return live or fits(seat.members, frozenset(quorum.members))
