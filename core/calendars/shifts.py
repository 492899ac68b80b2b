"""What a feed says: who is named, from when until when. One that is in doubt says nothing."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar

from askgate.core.errors import Unavailable
from askgate.core.model.groups import Shift

_MOST_NAMES = 5000
_LONGEST_NAME = 200
_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID")
# None stands for a line that could not be read at all.
_VITAL = {None, *_TIMES, "DURATION", "RRULE", "RDATE", "EXDATE", "STATUS", "ATTENDEE"}
_ABSENT = {
    "PARTSTAT": ("DECLINED", "DELEGATED"),
    "ROLE": ("NON-PARTICIPANT",),
    "CUTYPE": ("ROOM", "RESOURCE"),
}
# PagerDuty's `On Call - NAME - SCHEDULE`, Grafana's `[L1] NAME`, and Opsgenie's leading name.
_BEFORE_NAME = re.compile(r"(?i)^(?:\[L\d+\] ?|on[ -]?call(?: [-–—] |: ))")
_AFTER_NAME = re.compile(r"(?i) [-–—] | \(|: | is on[ -]?call\b")


def read_shifts(feed: bytes, start: float, end: float) -> list[Shift]:
    text = feed.removeprefix(b"\xef\xbb\xbf").strip()
    if not text[:15].upper().startswith(b"BEGIN:VCALENDAR"):
        raise Unavailable(
            "The address gives no calendar, but perhaps a sign-in page. Use the schedule's iCal "
            "export address."
        )
    try:
        return _expand(Calendar.from_ical(text), start, end)
    except Unavailable:
        raise
    except Exception:  # The libraries raise many kinds, which quote the feed.
        raise Unavailable(
            "The calendar is cut short, or has a broken event or time zone. Check it in a "
            "calendar app."
        ) from None


def _expand(calendar: Any, start: float, end: float) -> list[Shift]:
    zone = ZoneInfo(str(calendar.get("X-WR-TIMEZONE", "UTC")))
    for event in calendar.walk("VEVENT"):
        _check(event, zone)
    span = (datetime.fromtimestamp(at, zone) for at in (start, end))
    shifts = {
        Shift(members=names, start=_moment(event.start, zone), end=_moment(event.end, zone))
        for event in recurring_ical_events.of(calendar).between(*span)
        if str(event.get("STATUS", "")).strip().upper() != "CANCELLED" and (names := _names(event))
    }
    if sum(len(shift.members) for shift in shifts) > _MOST_NAMES:
        raise Unavailable(
            f"The calendar has over {_MOST_NAMES:,} shifts in the coming days. Export one "
            "schedule only."
        )
    return sorted(shifts, key=lambda shift: (shift.start, shift.end, shift.members))


def _check(event: Any, zone: tzinfo) -> None:
    """The libraries pass over these faults, which would put someone on call at the wrong time."""
    if any(name in _VITAL for name, _ in event.errors):
        raise ValueError("unreadable")
    for value in (event[name] for name in _TIMES if name in event):
        if "TZID" in value.params and isinstance(value.dt, datetime) and not value.dt.tzinfo:
            raise ValueError("unknown zone")
    if _moment(event.end, zone) < _moment(event.start, zone):
        raise ValueError("backwards")


def _moment(value: date, zone: tzinfo) -> float:
    at = value if isinstance(value, datetime) else datetime.combine(value, time())
    return at.replace(tzinfo=at.tzinfo or zone).astimezone(UTC).timestamp()


def _names(event: Any) -> tuple[str, ...]:
    if attendees := event.attendees:
        names = [each.email for each in attendees if not _is_absent(each.params)]
    else:
        summary = " ".join(str(event.get("SUMMARY", "")).split())
        names = _AFTER_NAME.split(_BEFORE_NAME.sub("", summary))[:1]
    names = [unicodedata.normalize("NFC", name.strip()) for name in names]
    return tuple(dict.fromkeys(filter(_could_be_a_name, names)))


def _is_absent(params: Any) -> bool:
    return any(str(params.get(key, "")).upper() in values for key, values in _ABSENT.items())


def _could_be_a_name(text: str) -> bool:
    """A link is none, and may be the feed's own."""
    return 0 < len(text) <= _LONGEST_NAME and text.isprintable() and "://" not in text
