"""The config as checked values. Groups are already expanded into people and live groups."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from askgate.core.errors import InvalidInput, suggest
from askgate.core.model.asks import Style
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.groups import GROUP, Source
from askgate.core.model.identities import Identity
from askgate.core.model.policy import Reason, Seats, When, Window

PauseOn = Literal["objection", "any"]


@dataclass(frozen=True, kw_only=True)
class Person:
    name: str
    accounts: tuple[Destination, ...] = ()  # An account is spelled like its DM.
    aliases: tuple[str, ...] = ()
    language: str | None = None


@dataclass(frozen=True, kw_only=True)
class Escalation:
    after: float
    to: tuple[Destination, ...] = ()
    approvers: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Route:
    """Where asks go and who may answer. Each ask stores a copy, as its policy."""

    to: tuple[Destination, ...] = (SESSION,)
    responders: tuple[str, ...] = ()
    approvers: tuple[str, ...] = ()
    quorum: int = 1
    self_approval: bool = True
    askers: Literal["any", "main"] = "any"
    skills: tuple[str, ...] = ()
    style: Style = "auto"
    language: str | None = None
    expires: float | None = None
    redeem_within: float = 86400
    remind: float | None = None
    escalate: Escalation | None = None
    pause_on: PauseOn = "objection"
    undo: float | None = None
    require: tuple[Seats, ...] = ()
    reason: Reason = "optional"
    when: tuple[When, ...] = ()
    mention: tuple[str, ...] = ()
    hours: tuple[Window, ...] = ()
    standing: bool = False

    @cached_property
    def named(self) -> tuple[str, ...]:
        """Every person and live group that could come to reply on it."""
        seats = (name for entry in self.when for seat in entry.require for name in seat.members)
        later = self.escalate.approvers if self.escalate else ()
        return tuple(dict.fromkeys((*self.responders, *self.approvers, *seats, *later)))

    @cached_property
    def live_groups(self) -> tuple[str, ...]:
        names = (*self.named, *self.mention)
        return tuple(dict.fromkeys(name for name in names if name.startswith(GROUP)))

    @property
    def places(self) -> tuple[Destination, ...]:
        """Wherever its cards may go, at first or after an escalation."""
        return (*self.to, *(self.escalate.to if self.escalate else ()))

    @property
    def takes_gates(self) -> bool:
        """A gate needs named approvers, unless only one person can see it."""
        alone = len(self.to) == 1 and (self.to[0] == SESSION or self.to[0].is_direct)
        return bool(self.approvers) or alone


@dataclass(frozen=True, kw_only=True)
class ModelSettings:
    provider: str
    name: str
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class ToolSettings:
    command: tuple[str, ...] = ()
    url: str | None = None
    env: dict[str, str] = field(default_factory=dict, repr=False)
    headers: dict[str, str] = field(default_factory=dict, repr=False)
    approval_route: str | None = None


@dataclass(frozen=True, kw_only=True)
class WebhookSettings:
    url: str | None = None
    secret: str | None = field(default=None, repr=False)
    github_repo: str | None = None
    token: str | None = field(default=None, repr=False)
    api_url: str = "https://api.github.com"
    routes: tuple[str, ...] = ()
    events: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ConsoleSettings:
    url: str  # Of the console itself, so it ends in /console.
    auditors: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Config:
    database: str = field(repr=False)
    path: Path | None = None
    saved_at: float = field(default=0, compare=False)
    listen: tuple[str, int] = ("127.0.0.1", 8750)
    language: str = "en"
    platforms: dict[str, Any] = field(default_factory=dict)  # Each one's own settings.
    people: dict[str, Person] = field(default_factory=dict)
    groups: dict[str, Source] = field(default_factory=dict)  # The live ones, as `group:NAME`.
    members: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Of each group.
    routes: dict[str, Route] = field(default_factory=lambda: {"default": Route()})
    identities: dict[str, Identity] = field(default_factory=dict)
    skills: tuple[Path, ...] = ()
    model: ModelSettings | None = None
    tools: dict[str, ToolSettings] = field(default_factory=dict)
    webhooks: tuple[WebhookSettings, ...] = ()
    hosts: dict[str, str] = field(default_factory=dict)
    console: ConsoleSettings | None = None
    asks_per_minute: int = 600

    def route(self, name: str) -> Route:
        if name not in self.routes:
            where = self.path or "the built-in config (run `askgate init` to write your own)"
            raise InvalidInput(f"Unknown route {name!r} in {where}. {suggest(name, self.routes)}")
        return self.routes[name]

    def person(self, handle: str | None) -> Person | None:
        """Whoever has this name, account or alias."""
        return self._handles.get(handle.casefold()) if handle else None

    @cached_property
    def _handles(self) -> dict[str, Person]:
        return {
            handle.casefold(): person
            for person in self.people.values()
            for handle in (person.name, *person.accounts, *person.aliases)
        }
