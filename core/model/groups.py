"""Live groups: people whom a source outside the config names, and who change without it."""

from dataclasses import dataclass, field

from askgate.core.codec import digest

# Among a route's people, this marks a live group. No person's name holds a colon.
GROUP = "group:"
CALENDAR = "ical"
TRUSTED_FOR = 15 * 60.0  # After its source last answered.


@dataclass(frozen=True)
class Source:
    kind: str  # `CALENDAR`, or the platform whose own group it is.
    address: str = field(repr=False)  # A calendar's is a secret.

    @property
    def key(self) -> str:
        """What its roster is stored under, so that two configs can share a database."""
        return digest(f"{self.kind} {self.address}")[:32]


@dataclass(frozen=True, kw_only=True)
class Shift:
    members: tuple[str, ...]  # Accounts, or the names and aliases of people in the config.
    start: float | None = None
    end: float | None = None

    def covers(self, at: float) -> bool:
        return (self.start is None or self.start <= at) and (self.end is None or at < self.end)


@dataclass(frozen=True, kw_only=True)
class Roster:
    """What a source last said. A stored format."""

    shifts: tuple[Shift, ...] = ()
    names: dict[str, str] = field(default_factory=dict)  # What to call each account.
    deactivated: tuple[str, ...] = ()  # Accounts that were members, and whose votes are void.
    edition: str = ""  # Of a calendar, so that one that has not changed is not parsed again.
    read_at: float | None = None
    problem: str | None = None  # Why the latest try failed.

    def is_trusted(self, now: float) -> bool:
        return self.read_at is not None and abs(now - self.read_at) < TRUSTED_FOR
