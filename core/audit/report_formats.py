"""The report as lines of text, as inert as those of `formats`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from itertools import accumulate
from math import ceil

from askgate.core.audit.formats import csv_line, json_lines, pairs
from askgate.core.cards.text import visible
from askgate.core.codec import as_json
from askgate.core.model.report import GateRow, Stand
from askgate.core.parsing.durations import format_duration

_COLUMNS = tuple(field.name for field in fields(GateRow))
_TABLE_ROW = "{:16}  {:16}  {:12}  {:13}  {:7}  {:9}  {}"
_HEADER = ("ASKED (UTC)", "GATE", "ROUTE", "OUTCOME", "TOOK", "RESULT", "DETAILS")
_DETAILS = (
    *("could_approve", "require", "unheard", "refused_redeems", "result_detail", "result_url"),
    *("url", "source", "metadata"),
)


class Totals:
    """Times are counted as they would be printed, so that memory does not grow with the rows."""

    def __init__(self) -> None:
        self.outcomes, self.results = Counter[str](), Counter[str]()
        self._times = Counter[int]()

    def add(self, row: GateRow) -> None:
        self.outcomes[row.outcome] += 1
        if result := _result(row):
            self.results[result] += 1
        if (seconds := row.seconds_to_decide) is not None:
            unit = 1 if seconds < 3600 else 60 if seconds < 86400 else 3600
            self._times[int(seconds // unit * unit)] += 1

    def lines(self) -> Iterator[str]:
        yield f"Gates: {self.outcomes.total()} ({_counts(self.outcomes)})."
        if self.results:
            yield f"Results: {_counts(self.results)}."
        if count := self._times.total():
            median = (self._nth((count + 1) // 2) + self._nth(count // 2 + 1)) / 2
            yield (
                f"Time to decide, of {count} decided: median {format_duration(median)}, "
                f"90th percentile {format_duration(self._nth(ceil(count * 9 / 10)))}."
            )

    def _nth(self, rank: int) -> int:
        times = sorted(self._times)
        so_far = accumulate(self._times[time] for time in times)
        return next(time for time, count in zip(times, so_far, strict=True) if count >= rank)


def _counts(counts: Counter[str]) -> str:
    return visible(", ".join(f"{name} {count}" for name, count in counts.most_common()))


def _result(row: GateRow) -> str:
    unreported = "used" if row.redeemed_at else "not used" if row.outcome == "approved" else ""
    return row.result or unreported


def table_lines(rows: Iterable[GateRow]) -> Iterator[str]:
    totals = Totals()
    for row in rows:
        if not totals.outcomes:
            yield _TABLE_ROW.format(*_HEADER)
        totals.add(row)
        took = "" if row.seconds_to_decide is None else format_duration(row.seconds_to_decide)
        cells = (f"{row.asked_at:%Y-%m-%d %H:%M}", row.id, row.route, row.outcome, took)
        yield visible(_TABLE_ROW.format(*cells, _result(row), _details(row)))
    if totals.outcomes:
        yield ""
        yield from totals.lines()


def _details(row: GateRow) -> str:
    who = {"requester": row.requester, "verified": row.requester_verified}
    return pairs(
        {"action": row.action}
        | (who if row.requester else {"caller": row.caller})
        | {"approved_by" if row.approved_by else "votes": list(map(_said, row.votes))}
        | {"objections": list(map(_said, row.objections))}
        | {name: getattr(row, name) for name in _DETAILS}
    )


def _said(stand: Stand) -> str:
    notes = stand.groups if stand.kind == "confirm" else [stand.kind]
    notes = notes if stand.name == stand.who else [stand.name, *notes]
    who = f"{stand.who} ({', '.join(notes)})" if notes else stand.who
    return f"{who}: {stand.reason}" if stand.reason else who


def csv_lines(rows: Iterable[GateRow]) -> Iterator[str]:
    """A list has an entry on each line of its cell."""
    yield ",".join(_COLUMNS)
    for row in rows:
        lists = {
            "could_approve": row.could_approve,
            "approved_by": row.approved_by,
            "votes": map(_said, row.votes),
            "objections": map(_said, row.objections),
            "unheard": row.unheard,
            "refused_redeems": row.refused_redeems,
        }
        cells = as_json(row) | {"require": row.require or None}
        for name, entries in lists.items():  # Words must not pose as someone else's entry.
            cells[name] = "\n".join(" ".join(entry.split()) for entry in entries)
        yield csv_line(cells)


FORMATS: dict[str, Callable[[Iterable[GateRow]], Iterator[str]]] = {
    "table": table_lines,
    "csv": csv_lines,
    "jsonl": json_lines,
}
