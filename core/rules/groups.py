"""Who is in a live group at a given moment, from the roster that its source last gave."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from askgate.core.model.config import Config
from askgate.core.model.destinations import Destination
from askgate.core.model.groups import CALENDAR, GROUP, TRUSTED_FOR, Roster
from askgate.core.model.records import Sender

_WHILE_STALE = 300


@dataclass(frozen=True)
class Groups:
    """A member goes by their name in `people`, or else by their account."""

    config: Config
    rosters: Mapping[str, Roster]
    now: float

    def members(self, group: str) -> list[str]:
        if (roster := self.rosters.get(group)) is None:
            return []
        # A calendar's words are anyone's to write, so they only ever point at listed people.
        unlisted = self.config.groups[group].kind != CALENDAR
        found = (
            person.name if (person := self.config.person(handle)) else handle if unlisted else None
            for shift in roster.shifts
            if shift.covers(self.now)
            for handle in shift.members
        )
        return list(dict.fromkeys(filter(None, found)))

    def expand(self, names: Iterable[str]) -> list[str]:
        lists = (self.members(name) if name.startswith(GROUP) else [name] for name in names)
        return list(dict.fromkeys(name for each in lists for name in each))

    def of(self, who: str) -> tuple[str, ...]:
        return tuple(group for group in self.rosters if who in self.members(group))

    def stamp(self, sender: Sender) -> Sender:
        """What they say keeps the groups that they were in when they said it."""
        return replace(sender, groups=self.of(sender.who)) if self.rosters else sender

    def stamp_late(self, sender: Sender, sent_at: float, *, stops: bool) -> Sender:
        """Across a handover, a no counts if they were in then or are now. A yes needs both."""
        then = replace(self, now=min(sent_at, self.now)).of(sender.who)
        if stops:
            return replace(sender, groups=tuple(dict.fromkeys((*sender.groups, *then))))
        return replace(sender, groups=tuple(each for each in sender.groups if each in then))

    def name_of(self, who: str) -> str:
        return next((each.names[who] for each in self.rosters.values() if who in each.names), who)

    def accounts_of(self, who: str) -> tuple[Destination, ...]:
        person = self.config.people.get(who)
        return person.accounts if person else (Destination(who),) if ":" in who else ()

    def is_deactivated(self, who: str) -> bool:
        gone = (account for roster in self.rosters.values() for account in roster.deactivated)
        return bool(self.rosters) and not set(self.accounts_of(who)).isdisjoint(gone)

    def is_trusted(self, group: str) -> bool:
        return group in self.rosters and self.rosters[group].is_trusted(self.now)

    def next_change(self) -> float | None:
        rosters = self.rosters.values()
        edges = [at for each in rosters for shift in each.shifts for at in (shift.start, shift.end)]
        edges += [each.read_at + TRUSTED_FOR for each in rosters if each.read_at is not None]
        if not all(each.is_trusted(self.now) for each in rosters):  # In case its return is missed.
            edges.append((self.now // _WHILE_STALE + 1) * _WHILE_STALE)
        return min((at for at in edges if at is not None and at > self.now), default=None)


def differ(old: Roster, new: Roster, now: float) -> bool:
    """Whether live asks must be looked at again. They look by themselves before trust runs out."""

    def facts(roster: Roster) -> object:
        until = now + TRUSTED_FOR
        spans = (
            (frozenset(each.members), max(each.start or now, now), min(each.end or until, until))
            for each in roster.shifts
        )
        soon = {(members, start, end) for members, start, end in spans if start < end}
        return soon, roster.names, set(roster.deactivated), roster.is_trusted(now)

    return facts(old) != facts(new)
