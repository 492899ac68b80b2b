"""Whose message goes next. Choosing costs a few index steps for each lane, however long it is."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sqlalchemy import ColumnElement, ScalarSelect, bindparam, case, func, select

from askgate.core.engine.outbox import LANE_STEP, Rank
from askgate.core.store.database import Query, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import messages

# How many urgent messages may pass a new one: more if its caller also had the last turn.
_PATIENCE, _IN_A_FLOOD = 1, 4
_FLOOD = 8  # So many cards in a row, and a note gets a turn.
_REMEMBERED = 50_000


class Lane(NamedTuple):
    chat: str
    rank: int
    name: str
    ready_at: float

    @property
    def caller(self) -> str:
        return self.name.partition(LANE_STEP)[0]


def _lanes_query() -> Query:
    """Hop from lane to lane along the index, since neither database does that for a GROUP BY."""
    at, row = messages.alias("at").c, messages.alias("other").c
    queued = (row.bot == bindparam("bot"), row.due_at.is_not(None))
    same = (row.chat == at.chat, row.rank == at.rank, row.lane == at.lane)

    def first(*where: ColumnElement[bool]) -> ScalarSelect[int]:
        query = select(row.seq).where(*queued, *where).order_by(row.chat, row.rank, row.lane)
        return query.limit(1).scalar_subquery()

    hops = select(first().label("seq")).cte("hops", recursive=True)
    following = func.coalesce(
        first(*same[:2], row.lane > at.lane),
        first(same[0], row.rank > at.rank),
        first(row.chat > at.chat),
    )
    hops = hops.union_all(select(following).where(at.seq == hops.c.seq))
    now = bindparam("now", type_=row.due_at.type)
    later = case((row.not_before > row.due_at, row.not_before), else_=row.due_at)
    head = select(later).where(*queued, *same).order_by(row.due_at, row.seq).limit(1)
    ready = head.where(row.due_at <= now, row.not_before <= now)
    ready_at = func.coalesce(ready.scalar_subquery(), head.scalar_subquery())
    return select(at.chat, at.rank, at.lane, ready_at).where(at.seq == hops.c.seq)


_LANES = Prepared(_lanes_query())


def lanes(tx: Transaction, bot: str) -> list[Lane]:
    return [Lane(*row) for row in tx.run(_LANES, bot=bot, now=tx.now).all()]


class Turns:
    """One line for each `place` that is contended: a chat, or None for the bot as a whole."""

    def __init__(self) -> None:
        self._ticks = count(1)
        self._served: dict[tuple[object, ...], int] = {}
        self._passed: dict[str | None, int] = {}
        self._last_caller: dict[str | None, str] = {}
        self._ahead_of_notes: dict[str | None, int] = {}

    def choose(self, place: str | None, ready: Sequence[Lane]) -> Lane:
        urgent, normal, idle, note = (
            self._longest_unserved(place, (lane for lane in ready if lane.rank == rank))
            for rank in Rank
        )
        if urgent and normal:
            floods = normal.caller == self._last_caller.get(place)
            overdue = self._passed.get(place, 0) >= (_IN_A_FLOOD if floods else _PATIENCE)
            return normal if overdue else urgent
        in_flood = normal and normal.caller == self._last_caller.get(place)
        if note and in_flood and self._ahead_of_notes.get(place, 0) >= _FLOOD:
            return note
        chosen = urgent or normal or note or idle
        assert chosen is not None
        return chosen

    def served(self, place: str | None, lane: Lane, ready: Sequence[Lane]) -> None:
        if len(self._served) > _REMEMBERED:
            self._served, self._passed, self._last_caller = {}, {}, {}
        self._served |= dict.fromkeys(_levels(place, lane), next(self._ticks))
        if lane.rank == Rank.NOTE:
            self._ahead_of_notes.pop(place, None)
        elif any(other.rank == Rank.NOTE for other in ready):
            self._ahead_of_notes[place] = self._ahead_of_notes.get(place, 0) + 1
        if lane.rank == Rank.NORMAL:
            self._passed[place], self._last_caller[place] = 0, lane.caller
        elif any(other.rank == Rank.NORMAL for other in ready):
            self._passed[place] = self._passed.get(place, 0) + 1

    def _longest_unserved(self, place: str | None, among: Iterable[Lane]) -> Lane | None:
        def order(lane: Lane) -> tuple[list[int], float]:
            return [self._served.get(level, 0) for level in _levels(place, lane)], lane.ready_at

        return min(among, key=order, default=None)


def _levels(place: str | None, lane: Lane) -> Iterator[tuple[object, ...]]:
    """Callers take turns, then each one's streams, so that more streams win no more turns."""
    level: tuple[object, ...] = (place, lane.rank)
    for step in (*lane.name.split(LANE_STEP), lane.chat):
        yield (level := (*level, step))
