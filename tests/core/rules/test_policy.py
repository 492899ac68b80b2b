"""The pure judges of a policy: seats, globs and hours."""

from datetime import UTC, datetime
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from askgate import InvalidInput
from askgate.core.model.config import Route
from askgate.core.model.policy import Seats, When
from askgate.core.parsing.hours import read_hours
from askgate.core.parsing.nodes import Node
from askgate.core.rules import hours
from askgate.core.rules.policy import matches, missing, terms_for

PEOPLE = "abcdef"
some = st.sets(st.sampled_from(PEOPLE), min_size=1).map(lambda names: tuple(sorted(names)))


@st.composite
def routes(draw):
    groups = {name: draw(some) for name in ("x", "y", "z")}

    def require():
        counts = draw(st.dictionaries(st.sampled_from("xyz"), st.integers(1, 2), max_size=2))
        return tuple(Seats(name=k, count=n, members=groups[k]) for k, n in counts.items())

    own = require()
    entries = [
        When(action=(glob,), require=require(), quorum=draw(st.integers(1, 4)))
        for glob in draw(st.lists(st.sampled_from(["*p*", "*q*"]), max_size=2))
    ]
    approvers = tuple({*draw(some), *(name for seats in own for name in seats.members)})
    quorum = draw(st.integers(1, 3))
    return Route(approvers=approvers, quorum=quorum, require=own, when=tuple(entries))


def by_brute_force(route, action, voters):
    entries = [entry for entry in route.when if entry.action[0][1] in action]
    chairs = {}
    for seats in (seats for rule in (route, *entries) for seats in rule.require):
        chairs[seats.name] = max(chairs.get(seats.name, []), [seats.members] * seats.count, key=len)
    row = [members for each in chairs.values() for members in each]
    seated = any(
        all(voter in members for voter, members in zip(order, row, strict=True))
        for order in permutations(voters, len(row))
    )

    def has_quorum(rule):
        pool = {*route.approvers, *(name for seats in rule.require for name in seats.members)}
        return len(pool & set(voters)) >= rule.quorum

    return seated and all(map(has_quorum, (route, *entries)))


def lacking(route, action, voters):
    return missing(terms_for(route, action), [[name] for name in voters])


@settings(max_examples=400, deadline=None, derandomize=True)
@given(routes(), st.sampled_from(["", "p", "pq"]), st.lists(st.sampled_from(PEOPLE), unique=True))
def test_votes_satisfy_a_policy_exactly_when_brute_force_can_seat_them(route, action, voters):
    found = lacking(route, action, voters)
    assert (not found) == by_brute_force(route, action, voters)
    assert found.count == lacking(route, action, voters[::-1]).count
    others = [name for name in PEOPLE if name not in voters]
    for more in permutations(others, min(max(found.count - 1, 0), 2)) if found else ():
        assert not by_brute_force(route, action, [*voters, *more])
    named = {name for seats in found.seats for name in seats.members}
    finishers = {name for name in others if by_brute_force(route, action, [*voters, name])}
    assert not found or finishers <= named


@settings(max_examples=200, deadline=None, derandomize=True)
@given(routes(), st.lists(st.sampled_from(PEOPLE), unique=True))
def test_an_entry_that_matches_can_only_tighten(route, voters):
    enough = [not lacking(route, action, voters) for action in ("", "p", "pq")]
    assert enough == sorted(enough, reverse=True)


def test_someone_in_two_groups_moves_over_for_a_later_voter():
    require = (
        Seats(name="sre", count=1, members=("ana", "bo")),
        Seats(name="security", count=1, members=("ana", "cy")),
    )
    route = Route(approvers=("ana", "bo", "cy"), require=require)
    assert lacking(route, "", ["ana"]).seats == require
    assert not lacking(route, "", ["ana", "bo"]) and not lacking(route, "", ["ana", "cy"])


@pytest.mark.parametrize(
    ("glob", "action", "expected"),
    [
        ("*prod*", "cd /srv\ndeploy PROD\n", True),
        ("*drop database*", "psql -c 'DROP\n\tDATABASE shop'", True),
        ("deploy prod", "deploy prod\n", True),
        ("prod", "deploy prod", False),
        ("deploy v?", "deploy v10", False),
        ("*(a+)+$*", "aaa", False),
    ],
)
def test_a_glob_matches_the_whole_action_in_any_case_and_spacing(glob, action, expected):
    assert matches(glob, action) is expected


def test_a_glob_that_would_backtrack_for_ever_ends():
    assert not matches("*a" * 200 + "*b", "a" * 100_000)


def windows(*texts):
    return [read_hours(Node(list(texts)))]


def berlin(text, fold=0):
    return (
        datetime.fromisoformat(text)
        .replace(tzinfo=ZoneInfo("Europe/Berlin"), fold=fold)
        .timestamp()
    )


@pytest.mark.parametrize(
    ("text", "at", "is_open", "change"),
    [
        ("Mon-Fri 09:00-17:00", "2027-01-08 16:59", True, "2027-01-08 17:00"),
        ("Mon-Fri 09:00-17:00", "2027-01-08 17:00", False, "2027-01-11 09:00"),
        ("Fri 22:00-02:00", "2027-01-09 01:59", True, "2027-01-09 02:00"),
        ("Fri 22:00-02:00", "2027-01-08 01:00", False, "2027-01-08 22:00"),
        ("sat, Sunday 0:00 - 24:00", "2027-01-09 12:00", True, "2027-01-11 00:00"),
        ("Sun-Mon 23:00-01:00", "2027-01-12 00:30", True, "2027-01-12 01:00"),
        # Summer time begins at 02:00 on 28 March.
        ("Mon-Fri 09:00-17:00", "2027-03-27 12:00", False, "2027-03-29 09:00"),
        ("Sun 02:30-04:00", "2027-03-28 01:00", False, "2027-03-28 03:00"),
        ("Sun 02:10-02:50", "2027-03-28 01:00", False, "2027-04-04 02:10"),
    ],
)
def test_hours_follow_the_wall_clock(text, at, is_open, change):
    given = windows(f"{text} Europe/Berlin")
    assert hours.is_open(given, berlin(at)) is is_open
    assert hours.next_change(given, berlin(at)) == berlin(change)


@settings(max_examples=25, deadline=None, derandomize=True)
@example("Europe/Berlin", 60, 150, 0)
@given(
    st.sampled_from(["Europe/Berlin", "Australia/Lord_Howe", "America/Santiago"]),
    st.integers(0, 1439),
    st.integers(0, 1439),
    st.sampled_from([0, -28, -57, -210, -217]),
)
def test_the_next_change_is_the_first_minute_that_differs(zone, start, length, days):
    end = (start + length % 1439 + 1) % 1440
    given = windows(f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02} {zone}")
    now = int(datetime(2027, 10, 30, 12, tzinfo=UTC).timestamp()) + days * 86400
    for _ in range(3):
        state = hours.is_open(given, now)
        minutes = range(now, now + 3 * 86400, 60)
        expected = next(at for at in minutes if hours.is_open(given, at) != state)
        now = hours.next_change(given, now)
        assert now == expected


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Mon-Fri 09:00-17:00", "needs a time zone"),
        ("Mon-Fri 9-17 UTC", "expected days, times and a zone"),
        ("Mon-Fry 09:00-17:00 UTC", "unknown day 'Fry'"),
        ("Mon- 09:00-17:00 UTC", "unknown day"),
        ("09:00-09:00 UTC", "must differ"),
        ("09:00-25:00 UTC", "00:00 to 24:00"),
        ("09:00-17:00 Europe", "unknown time zone"),
        ("09:00-17:00 ../../etc/hostname", "unknown time zone"),
    ],
)
def test_hours_that_cannot_be_read_say_why(text, problem):
    with pytest.raises(InvalidInput, match=problem):
        windows(text)
