"""Who a calendar names and when, and what becomes of a bad one."""

import gzip
from datetime import UTC, datetime
from threading import Event

import pytest

from askgate import Unavailable
from askgate.core.calendars import reading
from askgate.core.calendars.fetching import MOST_BYTES, fetch
from askgate.core.calendars.shifts import read_shifts
from askgate.core.model.groups import Roster
from tests.support.feeds import SECRET, Feed, calendar, event, shift

HOUR = 3600
MARCH_28 = datetime(2026, 3, 28, tzinfo=UTC).timestamp()  # Berlin's clocks change the next night.
TIMES = ("DTSTART:20260328T090000Z", "DTEND:20260328T170000Z")


def read(*parts):
    return read_shifts(calendar(*parts), MARCH_28, MARCH_28 + 48 * HOUR)


def hours(*parts):
    return [((s.start - MARCH_28) / HOUR, (s.end - MARCH_28) / HOUR) for s in read(*parts)]


@pytest.fixture
def feed():
    with Feed() as feed:
        yield feed


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["SUMMARY:On Call - Ana Silva - bo"], ["Ana Silva"]),
        (["SUMMARY:On Call - Ana-Maria"], ["Ana-Maria"]),
        (["SUMMARY:[L1] ana"], ["ana"]),
        (["SUMMARY:Ana Silva (Primary)"], ["Ana Silva"]),
        (["SUMMARY:ana is on-call for bo"], ["ana"]),
        (["SUMMARY:On-call: github:ana-s"], ["github:ana-s"]),
        (["SUMMARY:Lunch with ana"], ["Lunch with ana"]),
        (["SUMMARY:https://calendar.example/private"], []),
        (["SUMMARY:ana", "STATUS:cancelled"], []),
        (["SUMMARY:bo", "ATTENDEE:ana@example.com"], ["ana@example.com"]),
        (["ATTENDEE;CN=bo:MAILTO:a@x", "ATTENDEE;PARTSTAT=DECLINED:mailto:b@x"], ["a@x"]),
        (["SUMMARY:ana", "ATTENDEE;PARTSTAT=declined:mailto:a@x"], []),
    ],
)
def test_names(lines, names):
    assert [name for each in read(event(*TIMES, *lines)) for name in each.members] == names


def test_all_day_and_floating_times_are_in_the_calendars_zone_or_else_utc():
    day = event("DTSTART;VALUE=DATE:20260329", "SUMMARY:ana")
    floating = event("DTSTART:20260328T090000", "DURATION:PT1H", "SUMMARY:bo")
    assert hours(day, floating) == [(9, 10), (24, 48)]
    assert hours("X-WR-TIMEZONE:Europe/Berlin", day, floating) == [(8, 9), (23, 46)]


def test_a_rotation_keeps_its_local_hours_and_its_exceptions():
    def rota(*lines):
        times = (f"{key};TZID=Europe/Berlin:20200101T{at}0000" for key, at in local)
        return event(*times, "RRULE:FREQ=DAILY", "SUMMARY:ana", *lines)

    local = [("DTSTART", "09"), ("DTEND", "17")]
    assert hours(rota()) == [(8, 16), (31, 39)]
    assert hours(rota("EXDATE;TZID=Europe/Berlin:20260328T090000")) == [(31, 39)]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"<html>Sign in</html>",
        calendar(event(*TIMES, "SUMMARY:ana"))[:-20],
        calendar(event(*TIMES, "SUMMARY:ana", f"RRULE:FREQ={SECRET}")),
        calendar(event(*TIMES, "SUMMARY:ana", "RRULE:FREQ=DAILY", "EXDATE:tomorrow")),
        calendar(event(*TIMES, "SUMMARY:ana", "STATUS CANCELLED")),
        calendar(event("DTSTART;TZID=Nowhere/Town:20260328T090000", "SUMMARY:ana")),
        calendar(event("DTSTART:20260328T090000Z", "DTEND:20200101T090000Z", "SUMMARY:ana")),
        calendar(event("SUMMARY:ana")),
        calendar("X-WR-TIMEZONE:Nowhere/Town"),
    ],
)
def test_a_feed_that_is_in_doubt_names_nobody(body):
    with pytest.raises(Unavailable, match="calendar") as error:
        read_shifts(body, MARCH_28, MARCH_28 + 48 * HOUR)
    assert SECRET not in str(error.value)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"status": 404}, "HTTP 404"),
        ({"status": "nonsense"}, "BadStatusLine"),
        ({"body": b"x" * (MOST_BYTES + 1)}, "past the limit"),
        ({"body": gzip.compress(bytes(5 * MOST_BYTES), 1)}, "past the limit"),
        ({"body": b"\x1f\x8b broken"}, "Cannot fetch"),
        ({"status": 302}, "HTTP 302"),
        ({"status": 302, "headers": {"Location": "oncall.ics"}}, "too often"),
        ({"status": 302, "headers": {"Location": f"file:///{SECRET}"}}, "without HTTPS"),
    ],
)
def test_a_bad_response_is_named_without_the_address(feed, change, problem):
    vars(feed).update(change)
    with pytest.raises(Unavailable, match=problem) as error:
        fetch(feed.url)
    assert SECRET not in str(error.value)


def test_a_redirect_may_not_leave_the_server_in_the_clear(feed):
    with Feed() as other:
        feed.status, feed.headers = 302, {"Location": other.url}
        with pytest.raises(Unavailable, match="without HTTPS"):
            fetch(feed.url)
    assert not other.requests
    with pytest.raises(Unavailable, match="refused"):
        fetch(other.url)
    with pytest.raises(Unavailable, match=r"Cannot fetch the calendar: [A-Z_]+\."):
        fetch(feed.url.replace("http:", "https:"))


def test_it_follows_a_redirect_logs_in_and_unpacks(feed):
    feed.status, feed.headers, feed.body = 301, {"Location": "/moved"}, gzip.compress(calendar())
    assert fetch(feed.url.replace("//", "//ana:p%40ss@") + "?équipe=1") == calendar()
    assert [each.headers["Authorization"] for each in feed.requests] == ["Basic YW5hOnBAc3M="] * 2


@pytest.mark.parametrize("fault", ["drips", "repeats"])
def test_a_read_that_would_never_end_is_ended(feed, monkeypatch, fault):
    monkeypatch.setattr(reading, "LONGEST_READ", 1.0)
    feed.drips = fault == "drips"
    feed.body = calendar(shift("ana", HOUR, HOUR + 1, "RRULE:FREQ=SECONDLY"))
    with pytest.raises(Unavailable, match="took over 1 s"):
        reading.read_calendar(feed.url, Roster(), MARCH_28, Event())
