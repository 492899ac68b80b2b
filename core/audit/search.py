"""Choose records from a stream of events, wherever it comes from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import ColumnElement

from askgate.core.engine import feed
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.model.config import Config
from askgate.core.model.events import Event, EventPage
from askgate.core.parsing.durations import parse_duration
from askgate.core.parsing.nodes import Node
from askgate.core.store.database import Database
from askgate.core.store.tables import events

Reader = Callable[[int], EventPage]

OPENINGS = ("ask.held", "ask.opened")


@dataclass(frozen=True, kw_only=True)
class Search:
    since: datetime | None = None
    until: datetime | None = None
    route: str | None = None
    handles: frozenset[str] = frozenset()  # What one person goes by, in lower case.
    action: str | None = None  # A glob, for the report.

    def matches(self, event: Event) -> bool:
        return self.covers(event) and self.involves(event)

    def covers(self, event: Event) -> bool:
        return (
            (self.since is None or event.at >= self.since)
            and (self.until is None or event.at <= self.until)
            and self.route in (None, event.route)
        )

    def involves(self, event: Event) -> bool:
        # Not `by`: someone outside the config can take any display name.
        named = (str(event.data.get(key) or "") for key in ("person", "account", "requester"))
        return not self.handles or any(name.casefold() in self.handles for name in named)

    def conditions(self) -> list[ColumnElement[bool]]:
        """For the database, to skip most of what `covers` would not keep."""
        only = [events.c.route == self.route] if self.route else []
        if self.since:
            only.append(events.c.at >= self.since.timestamp() - 1)
        if self.until:
            only.append(events.c.at <= self.until.timestamp() + 1)
        return only

    def as_query(self) -> dict[str, str | None]:
        """For a server, which must read the same moments for each page."""
        return {
            "since": self.since.isoformat() if self.since else None,
            "until": self.until.isoformat() if self.until else None,
            "route": self.route,
            "person": min(self.handles, default=None),
            "action": self.action,
        }

    def among(self, config: Config) -> "Search":
        """An alias or account of someone in the config stands for that person."""
        people = filter(None, map(config.person, self.handles))
        return replace(self, handles=self.handles | {each.name.casefold() for each in people})


def find(read: Reader, search: Search) -> Iterator[Event]:
    """Oldest first. A person's records come with each ask's opening, which says what it was."""
    wanted: set[str | None] = set()
    if search.handles:
        wanted = {event.ask_id for event in _all(read) if search.matches(event)}
    for event in _all(read):
        if search.matches(event) or (event.name in OPENINGS and event.ask_id in wanted):
            yield event


def _all(read: Reader) -> Iterator[Event]:
    cursor = 0
    while (page := read(cursor)).events:
        yield from page.events
        cursor = page.cursor


def stored(database: Database, search: Search, after: int) -> EventPage:
    """A page from the database. A person's asks may have opened before the search begins."""
    only = (replace(search, since=None) if search.handles else search).conditions()
    try:
        with database.read() as tx:
            page = feed.read(tx, after, *only)
        if all(isinstance(event.data, dict) for event in page.events):
            return page
    except (ValueError, TypeError, OverflowError):
        pass
    raise unreadable(after)


def unreadable(after: int) -> AskgateError:
    return AskgateError(f"A record after {after} cannot be read. `askgate audit verify` finds it.")


def parse_search(
    now: datetime,
    dashes: str = "",
    *,
    since: str | None = None,
    until: str | None = None,
    route: str | None = None,
    person: str | None = None,
    action: str | None = None,
) -> Search:
    """`dashes` go before a filter's name in an error."""

    def name(text: str | None, flag: str) -> str | None:
        return None if text is None else Node(text, path=dashes + flag).name()

    who = name(person, "person")
    search = Search(
        since=None if since is None else _moment(since, f"{dashes}since", now, time.min),
        until=None if until is None else _moment(until, f"{dashes}until", now, time.max),
        route=name(route, "route"),
        handles=frozenset([who.casefold()] if who else ()),
        action=name(action, "action"),
    )
    if search.since and search.until and search.since > search.until:
        raise InvalidInput(f"{dashes}since is later than {dashes}until. Swap them.")
    return search


def _moment(text: str, flag: str, now: datetime, of_day: time) -> datetime:
    """A date, a date and time, or how long before `now`. Without an offset it is UTC."""
    text = text.strip()
    readers: tuple[Callable[[], datetime], ...] = (
        lambda: datetime.combine(date.fromisoformat(text), of_day),
        lambda: datetime.fromisoformat(text),
        lambda: now - timedelta(seconds=parse_duration(text)),
    )
    # A bare 2031 is more likely a year than so many seconds.
    for read in () if text.isdecimal() else readers:
        try:
            found = read()
        except (ValueError, InvalidInput):
            continue
        return found if found.tzinfo else found.replace(tzinfo=UTC)
    raise InvalidInput(
        f"{flag}: {text[:40]!r} is neither a date nor a duration. "
        "Write it like 2031-04-09, 2031-04-09T08:30+02:00 or 7d."
    )
