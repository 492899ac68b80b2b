"""Notice that nothing listened for a while: open cards say so once, and earlier votes wait."""

import json

from sqlalchemy import bindparam, select

from askgate.core.bot import Traits
from askgate.core.cards.paging import paginate
from askgate.core.engine import outbox
from askgate.core.model.asks import Status
from askgate.core.model.records import Record
from askgate.core.model.views import Limits, Part, View
from askgate.core.reader.packs import phrase
from askgate.core.rules.confirming import PATIENCE
from askgate.core.store import marks
from askgate.core.store.database import Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import marks as table
from askgate.core.store.tables import messages
from askgate.core.workers.listener_health import ListenerHealth

_BRIEF = 15.0  # Covers a reconnect, and a takeover from a process that was killed.
_PAGE = 500

_INSERT = table.insert()
_UPDATE = Prepared(table.update().where(table.c.name == bindparam("mark")))
_EXPOSED = (
    select(messages.c.seq)
    .where(messages.c.bot == bindparam("bot"), messages.c.heard_since <= bindparam("before"))
    .order_by(messages.c.heard_since.desc())
    .limit(_PAGE)
    .with_for_update(skip_locked=True)
)
_TELL = outbox.redrawing(messages.c.seq.in_(bindparam("rows", expanding=True))).values(
    heard_since=None, tap_again=True
)


def note_listening(
    bot: str, traits: Traits, health: ListenerHealth, tx: Transaction, heard: bool, age: float
) -> None:
    """With each renewal of the listener's lease. `age` is since the last one that was `heard`."""
    harmless, name = max(_BRIEF, traits.keeps_taps), f"{bot} heard"
    unproven = health.unproven if traits.keeps_taps else 0
    # Timed by this process, so a step of the clock is no gap.
    unbroken = max(age, unproven) < harmless
    if not (heard or unbroken):
        return
    stored = marks.read(tx, name)
    last, before = json.loads(stored) if stored else (0, None)
    if not unbroken and last < tx.now - harmless:
        before = tx.now - harmless
        marks.write(tx, f"{bot} back", str(tx.now))
    if before is not None:
        before = min(before, tx.now - harmless)
        if rows := tx.run(_EXPOSED, bot=bot, before=before).scalars().all():
            outbox.run_redraw(tx, _TELL, outbox.Rank.IDLE, rows=rows)
        else:
            before = None
    value = json.dumps([tx.now - unproven, before])
    if stored:
        tx.run(_UPDATE, mark=name, value=value)
    else:
        tx.run(_INSERT, name=name, value=value)


def doubt(tx: Transaction, bot: str, traits: Traits, ask: Record) -> str | None:
    """Why an empty queue proves nothing to a gate whose votes waited through a long gap.

    It would be confirmed as the gap ends, before whoever tapped Cancel is told to tap again.
    """
    kept, last_yes = traits.keeps_taps, max((vote.at for vote in ask.votes), default=tx.now)
    if not (kept and ask.status is Status.OPEN) or tx.now < last_yes + PATIENCE:
        return None
    last, _ = json.loads(marks.read(tx, f"{bot} heard") or "[0, null]")
    end = tx.now if last < tx.now - kept else float(marks.read(tx, f"{bot} back") or 0)
    cards = (row for row in outbox.card_rows(tx, ask.id) if row.bot == bot)
    exposed = any(row.tap_again or (row.heard_since or end) <= end - kept for row in cards)
    if exposed and last_yes + PATIENCE <= end:
        return "It drops taps in a long outage, so a Cancel may be lost. Waiting will not help."
    return None


def footer(view: View, language: str, limits: Limits) -> tuple[Part, ...]:
    """With the line added, if the card has something to tap and room to say so."""
    parts = (*view.footer, Part(f"📡 {phrase(language, 'tap_again')}", "note"))
    room = limits.footer + limits.body - sum(limits.size(part.text) + 2 for part in view.body)
    fits = len(paginate(parts, limits, room)) == 1
    return parts if fits and (view.rows or view.fields) else view.footer
