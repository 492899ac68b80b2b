"""What `askgate doctor` says of each live group. It reads the sources, and stores nothing."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from askgate.core.engine import outside
from askgate.core.engine.sources import Sources
from askgate.core.model.config import Config
from askgate.core.model.groups import CALENDAR, GROUP, TRUSTED_FOR, Roster
from askgate.core.model.views import utc
from askgate.core.rules.groups import Groups
from askgate.core.store.database import Database
from askgate.setup.findings import Finding

_MOST_NAMED = 10


def check_groups(config: Config, database: Database | None) -> Iterator[Finding]:
    if not config.groups:
        return
    stored, now, sources = dict.fromkeys(config.groups, Roster()), time.time(), Sources()
    if database:
        with database.read() as tx:
            stored, now = outside.read_rosters(tx, config, config.groups), tx.now

    def read(group: str) -> Roster:
        return sources.read(config, config.groups[group], stored[group], now)

    with ThreadPoolExecutor(8) as pool:
        try:
            groups = Groups(config, dict(zip(stored, pool.map(read, stored), strict=True)), now)
        finally:
            sources.stop.set()
    for group, last in stored.items():
        yield _finding(groups, group, last)


def _finding(groups: Groups, group: str, stored: Roster) -> Finding:
    check, roster = f"group {group.removeprefix(GROUP)}", groups.rosters[group]
    if roster.problem:
        return Finding(check, "fail", f"{roster.problem} {_staleness(stored, groups.now)}")
    members = [groups.name_of(who) for who in groups.members(group)]
    doubts = [] if members else ["Until someone is, it approves nothing."]
    if groups.config.groups[group].kind == CALENDAR:
        coming = (shift for shift in roster.shifts if (shift.end or 0) > groups.now)
        names = dict.fromkeys(name for shift in coming for name in shift.members)
        if unknown := [repr(name) for name in names if not groups.config.person(name)]:
            doubts.append(
                f"The calendar names {_few(unknown)}, unknown in `people`. Add each to someone's "
                "`aliases`."
            )
    if stored.problem:
        doubts.append(f"It answers here, but the last regular read failed: {stored.problem}")
        doubts.append(_staleness(stored, groups.now))
    said = " ".join(doubts)
    found = f"{len(members)} now: {_few(members)}" if members else "Nobody is in it now"
    return Finding(check, "warn" if doubts else "ok", f"{found}. {said}" if doubts else found)


def _staleness(roster: Roster, now: float) -> str:
    if roster.read_at is None:
        return "It has never been read, so its members cannot approve."
    if roster.is_trusted(now):
        return f"Its last known members can approve until {utc(roster.read_at + TRUSTED_FOR)}."
    return f"It is stale: last read {utc(roster.read_at)}, so its members cannot approve."


def _few(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
