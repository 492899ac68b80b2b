"""One gate as its audit trail tells it, for `audit report`."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Stand:
    """A yes, or an objection."""

    kind: str  # "confirm"; or "paused", "adjust", "cancel", "skip", "decline" or "revoked".
    who: str  # A name in `people`, or else an account or caller: never a display name.
    name: str  # As on the card.
    account: str | None
    at: datetime
    reason: str | None
    groups: list[str]  # The live groups that they were in then.


@dataclass(kw_only=True)
class GateRow:
    id: str
    asked_at: datetime
    route: str
    title: str
    action: str
    digest: str
    caller: str
    requester: str | None
    requester_verified: bool
    could_approve: list[str]  # People, accounts, and `group:NAME` for whoever is in a live group.
    needed: int
    require: dict[str, int]
    outcome: str
    approved_by: list[str] = field(default_factory=list)
    votes: list[Stand] = field(default_factory=list)  # Also of a gate that was never approved.
    objections: list[Stand] = field(default_factory=list)
    ended_at: datetime | None = None
    seconds_to_decide: float | None = None
    unheard: list[str] = field(default_factory=list)  # Platforms that it went ahead without.
    refused_redeems: list[str] = field(default_factory=list)
    redeemed_at: datetime | None = None
    result: str | None = None
    result_detail: str | None = None
    result_url: str | None = None
    url: str | None = None
    source: str | None = None
    metadata: Any = None


@dataclass(frozen=True, kw_only=True)
class ReportPage:
    gates: list[GateRow]
    cursor: int | None  # A page may be short, or empty. Only None means the end.
