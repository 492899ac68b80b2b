"""An ask's audit trail as a story. Its words were masked when they were recorded."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, select

from askgate.core.cards.text import prose
from askgate.core.engine import feed
from askgate.core.model.events import Event
from askgate.core.store.database import Transaction
from askgate.core.store.tables import events

_MOST = 300
_TRAIL = (
    select(events)
    .where(events.c.ask_id == bindparam("ask"), events.c.name != "ask.reply_refused")
    .order_by(events.c.id.desc())
    .limit(_MOST)
)
# For an event, or an event and its kind: a sentence, a tone, and the field that it quotes.
_TOLD = {
    "held": ("Held for the main session", "plain", ""),
    "opened": ("Asked", "plain", ""),
    "delivery_failed": ("Could not be shown in {destination}", "bad", "error"),
    "voted confirm": ("{by} approved", "good", "reason"),
    "voted standing": ("{by} approved, for the session", "good", "reason"),
    "voted adjust": ("{by} asked for a change", "warn", "words"),
    "voted": ("{by} refused", "bad", "words"),
    "vote_withdrawn": ("The yes of {by} was withdrawn", "warn", ""),
    "remarked": ("{by} remarked", "plain", "words"),
    "paused": ("{by} objected", "warn", "words"),
    "unpaused": ("The objection of {by} was lifted", "plain", ""),
    "approved_without": ("{by} went on without hearing {platform}", "warn", "problem"),
    "reminded": ("Reminder sent", "quiet", ""),
    "escalated": ("Escalated", "warn", ""),
    "superseded": ("Replaced by {superseded_by}", "plain", ""),
    "answered confirm": ("Approved", "good", ""),
    "answered question": ("{by} answered", "good", ""),
    "cancelled": ("Cancelled", "bad", "reason"),
    "expired": ("Expired", "bad", ""),
    "undeliverable": ("Could not be delivered", "bad", "reason"),
    "revoked": ("{by} revoked the approval", "bad", "words"),
    "redeemed": ("Used by its caller", "plain", ""),
    "redeem_refused": ("Its caller was not allowed to use it", "warn", "reason"),
    "result running": ("Running", "plain", "detail"),
    "result succeeded": ("Succeeded", "good", "detail"),
    "result failed": ("Failed", "bad", "detail"),
}


@dataclass(frozen=True)
class Step:
    at: datetime
    text: str
    tone: str
    quote: str


def timeline(tx: Transaction, ask_id: str) -> list[Step]:
    trail = [feed.event(row) for row in tx.run(_TRAIL, ask=ask_id)]
    return [step for event in reversed(trail) if (step := _step(event))]


def _step(event: Event) -> Step | None:
    name, data = event.name.removeprefix("ask."), defaultdict[str, Any](str, event.data)
    for_session = name == "voted" and data["standing"] and "standing"
    kind = for_session or data["decision"] or data["status"] or "question"
    if (told := _TOLD.get(f"{name} {kind}") or _TOLD.get(name)) is None:
        return None
    sentence, tone, quoted = told
    if name == "cancelled" and data["by"]:
        sentence = "{by} cancelled it"
    return Step(event.at, prose(sentence.format_map(data)), tone, prose(str(data[quoted] or "")))
