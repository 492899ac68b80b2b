"""Notice that nothing listened for a while, and have the cards that were open say so, once."""

import json

from sqlalchemy import bindparam, select

from askgate.core.bot import Traits
from askgate.core.cards.paging import paginate
from askgate.core.engine import outbox
from askgate.core.model.views import Limits, Part, View
from askgate.core.reader.packs import phrase
from askgate.core.store.database import Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import marks, messages

_BRIEF = 15.0  # Covers a reconnect, and a takeover from a process that was killed.
_PAGE = 500

_MARK = Prepared(select(marks.c.value).where(marks.c.name == bindparam("mark")))
_INSERT = marks.insert()
_UPDATE = Prepared(marks.update().where(marks.c.name == bindparam("mark")))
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


def note_listening(bot: str, traits: Traits, tx: Transaction, heard: bool, age: float) -> None:
    """With each renewal of the listener's lease. `age` is since the last one that was `heard`."""
    harmless, name = max(_BRIEF, traits.keeps_taps), f"{bot} heard"
    unbroken = age < harmless  # Timed by this process, so a step of the clock is no gap.
    if not (heard or unbroken):
        return
    stored = tx.run(_MARK, mark=name).scalar()
    last, before = json.loads(stored) if stored else (0, None)
    if not unbroken and last < tx.now - harmless:
        before = tx.now - harmless
    if before is not None:
        before = min(before, tx.now - harmless)
        if rows := tx.run(_EXPOSED, bot=bot, before=before).scalars().all():
            outbox.run_redraw(tx, _TELL, outbox.Rank.IDLE, rows=rows)
        else:
            before = None
    value = json.dumps([tx.now, before])
    if stored:
        tx.run(_UPDATE, mark=name, value=value)
    else:
        tx.run(_INSERT, name=name, value=value)


def footer(view: View, language: str, limits: Limits) -> tuple[Part, ...]:
    """With the line added, if the card has something to tap and room to say so."""
    parts = (*view.footer, Part(f"📡 {phrase(language, 'tap_again')}", "note"))
    room = limits.footer + limits.body - sum(limits.size(part.text) + 2 for part in view.body)
    fits = len(paginate(parts, limits, room)) == 1
    return parts if fits and (view.rows or view.fields) else view.footer
