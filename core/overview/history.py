"""Search all asks, newest first, and count gates by the day."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from statistics import median

from sqlalchemy import BigInteger, ColumnElement, Integer, Text, false, func, or_, select

from askgate.core.engine.base import Engine
from askgate.core.engine.queries import may_see
from askgate.core.model.callers import Caller
from askgate.core.model.events import moment
from askgate.core.overview.listings import named
from askgate.core.overview.waiting import Page, as_seen, first, routes_for
from askgate.core.rules.turn import Turn
from askgate.core.store.tables import asks, listings

_BATCH = 60
_DAY = 86400
_row = listings.c
# Not `floor`: on SQLite that is a Python function, which waits for the GIL on every row.
_NEAR = _row.created_at.cast(BigInteger)  # PostgreSQL may round up.
_SECOND = _NEAR - (_row.created_at < _NEAR).cast(Integer)
# The times come as one text, since a row for each gate would take ten times as long.
_BY_DAY = select(
    (_SECOND // _DAY).label("day"),
    _row.outcome,
    func.count(),
    func.aggregate_strings(_row.decided_in.cast(Text), " "),
).group_by("day", _row.outcome)


@dataclass(frozen=True, kw_only=True)
class Filters:
    words: str = ""
    route: str | None = None
    outcome: str | None = None
    kind: str | None = None
    person: str | None = None
    requester: str | None = None
    since: float | None = None
    until: float | None = None

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        for word in self.words.casefold().split():
            yield _row.words.contains(word, autoescape=True)
        for name in ("route", "outcome", "kind", "requester"):
            if value := getattr(self, name):
                yield _row[name] == value
        if not self.kind:
            yield _row.kind != "follow-up"
        if self.person:
            yield _row.people.contains(named(self.person), autoescape=True)
        if self.since is not None:
            yield _row.created_at >= self.since
        if self.until is not None:
            yield _row.created_at <= self.until


@dataclass(frozen=True)
class Day:
    date: date
    outcomes: Counter[str]
    median: float | None  # Seconds to decide.


@dataclass(frozen=True)
class Trend:
    days: list[Day]
    median: float | None
    slow: float | None  # The 90th percentile.


def _own(caller: Caller) -> ColumnElement[bool]:
    theirs = _row.people.contains(named(caller.person or ""), autoescape=True)
    return or_(_row.caller == caller.id, theirs if caller.can("answer") else false())


def _within(caller: Caller, filters: Filters) -> list[ColumnElement[bool]]:
    return [*filters.conditions(), *([_row.route.in_(caller.routes)] if caller.routes else [])]


def search(engine: Engine, caller: Caller, filters: Filters, before: int | None, most: int) -> Page:
    only = _within(caller, filters)
    if not caller.can("audit"):
        routes = routes_for(engine.config(), caller.person) if caller.person else []
        only.append(_own(caller) | _row.route.in_(routes))

    def found(before: int | None) -> Iterator[tuple[int, Turn]]:
        query = select(_row.seq).where(*only).order_by(_row.seq.desc()).limit(_BATCH)
        while True:
            with engine.database.read() as tx:
                batch = query if before is None else query.where(_row.seq < before)
                seqs = tx.run(batch).scalars().all()
                stored = select(asks.c.seq, asks.c.document).where(asks.c.seq.in_(seqs))
                rows = tx.run(stored.order_by(asks.c.seq.desc())).all()
                turns = [(row.seq, as_seen(engine, tx, row.document)) for row in rows]
            yield from turns
            if len(seqs) < _BATCH:
                return
            before = seqs[-1]

    return first(found(before), lambda turn: may_see(caller, turn), most)


def trend(engine: Engine, caller: Caller, filters: Filters, days: int) -> Trend:
    """The last so many days in UTC. Only an auditor's counts others' gates."""
    only = _within(caller, filters) + ([] if caller.can("audit") else [_own(caller)])
    with engine.database.read() as tx:
        last = max(int(min(tx.now, filters.until or tx.now) // _DAY), days)
        start = last - days + 1
        query = _BY_DAY.where(_row.kind == "gate", _row.created_at >= start * _DAY, *only)
        rows = tx.run(query).all()
    outcomes: defaultdict[int, Counter[str]] = defaultdict(Counter)
    times: defaultdict[int, list[float]] = defaultdict(list)
    for day, outcome, count, seconds in rows:
        outcomes[day][outcome] = count
        times[day] += map(float, (seconds or "").split())
    every = sorted(seconds for each in times.values() for seconds in each)
    return Trend(
        [
            Day(moment(day * _DAY).date(), outcomes[day], _median(times[day]))
            for day in range(start, last + 1)
        ],
        _median(every),
        every[(len(every) * 9 - 1) // 10] if every else None,
    )


def _median(times: list[float]) -> float | None:
    return median(times) if times else None
