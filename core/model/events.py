"""Facts about asks and runs. Each one's hash covers the one before it, per ask or run."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from askgate.core.codec import digest
from askgate.core.model.asks import Status

_ASK_EVENTS = (
    *("held", "opened", "delivered", "delivery_failed", "voted", "reply_refused", "reminded"),
    *("escalated", "superseded", "redeemed", "redeem_refused", "result"),
    *("remarked", "paused", "unpaused", "vote_withdrawn", "revoked", "approved_without"),
    *(status.value for status in Status if status.ended),
)
_RUN_EVENTS = (
    *("clarification_required", "running", "awaiting_input", "awaiting_user"),
    *("completed", "cancelled", "failed"),
)
JOURNAL_EVENTS = (  # These belong to no ask or run.
    *("route.frozen", "route.unfrozen"),
    *("key.added", "key.rotated", "key.revoked"),
    "config.changed",
)
EVENT_NAMES = (
    *(f"ask.{name}" for name in _ASK_EVENTS),
    *(f"run.{name}" for name in _RUN_EVENTS),
    *JOURNAL_EVENTS,
)


@dataclass(frozen=True, kw_only=True)
class Event:
    """A stored event. `id` is a cursor that follows commit order."""

    id: int
    name: str
    at: datetime
    ask_id: str | None
    run_id: str | None
    route: str
    data: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class EventPage:
    events: list[Event]
    cursor: int  # Where to carry on from, also when the page is empty.


def chain_hash(
    previous: str,
    *,
    name: str,
    at: float,
    ask_id: str | None,
    run_id: str | None,
    route: str,
    data: str,
) -> str:
    return digest("\n".join((previous, name, f"{at:.6f}", ask_id or "", run_id or "", route, data)))


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
