"""What a route demands of a gate, and when it takes a yes."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from zoneinfo import ZoneInfo

Reason = Literal["optional", "required"]
DAY = 24 * 60


@cache
def zone(name: str) -> "ZoneInfo":
    """Read as the config is, and kept, so that the rules never go to disk for it."""
    from zoneinfo import ZoneInfo

    return ZoneInfo(name)


@dataclass(frozen=True, kw_only=True)
class Seats:
    """So many different people from among these. With no members, anyone who may decide."""

    name: str = ""
    count: int
    members: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Window:
    """Weekly hours. One that ends before it starts runs on into the next day."""

    text: str
    days: tuple[int, ...]  # Monday is 0.
    start: int  # In minutes after midnight.
    end: int
    zone: str


@dataclass(frozen=True, kw_only=True)
class When:
    """More that is demanded of the actions that match."""

    action: tuple[str, ...]
    require: tuple[Seats, ...] = ()
    quorum: int = 1
    reason: Reason = "optional"
    self_approval: bool = True
    hours: tuple[Window, ...] = ()
    refuse: str | None = None


@dataclass(frozen=True, kw_only=True)
class Freeze:
    by: str
    reason: str
    until: float | None = None
    lifted: bool = False  # Then `until` is when, and a clock that is set back must not revive it.

    def covers(self, at: float) -> bool:
        return self.until is None or at < self.until


@dataclass(frozen=True, kw_only=True)
class Need:
    """So many of these people, because of this key in the config."""

    group: str | None
    count: int
    people: list[str]
    why: str


@dataclass(frozen=True, kw_only=True)
class Policy:
    """What a gate on a route would need now, as a caller sees it."""

    route: str
    needed: int  # The least number of different people.
    needs: list[Need]
    matched: list[str]  # The globs of the `when` entries that apply.
    unmatched: list[str]
    reason_required: bool
    self_approval: bool
    hours: list[str]
    refused: str | None = None
    frozen: bool = False
    closed: str | None = None  # Why no yes counts at present.
    unchecked_groups: list[str]
    group_problems: dict[str, str]  # Why the latest read of a live group failed.
