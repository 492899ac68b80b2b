"""Whether a time is within weekly hours, by the wall clock of their zone."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from askgate.core.model.policy import DAY, Window, zone

Hours = Sequence[Sequence[Window]]  # Each of these lists must have a window that is open.

_DAYS_AHEAD = 15  # Summer time can swallow one week's window.


def is_open(hours: Hours, at: float) -> bool:
    return all(any(_covers(window, at) for window in windows) for windows in hours)


def _covers(window: Window, at: float) -> bool:
    local = datetime.fromtimestamp(at, zone(window.zone))
    minute, day = local.hour * 60 + local.minute, local.weekday()
    if window.start < window.end:
        return day in window.days and window.start <= minute < window.end
    began = day if minute >= window.start else (day - 1) % 7
    return began in window.days and not window.end <= minute < window.start


def next_change(hours: Hours, now: float) -> float | None:
    edges = {at for windows in hours for window in windows for at in _edges(window, now)}
    state = is_open(hours, now)
    return next((at for at in sorted(edges) if at > now and is_open(hours, at) != state), None)


def _edges(window: Window, now: float) -> Iterator[int]:
    """Every instant at which it might open or close."""
    place = zone(window.zone)
    today = datetime.combine(datetime.fromtimestamp(now, place), time())
    for day in range(_DAYS_AHEAD):
        for minute in (window.start, window.end % DAY):
            wall = (today + timedelta(days=day, minutes=minute)).replace(tzinfo=place)
            # The two differ where the clock skips or repeats this time, and it jumps between them.
            first, last = sorted(int(wall.replace(fold=fold).timestamp()) for fold in (0, 1))
            yield from range(first, last + 1, 60)
