"""A narrow row for each ask, to search and count in. It is made from the events, when it is needed.

So asking costs nothing more. A row only finds an ask: whether someone may see it is for the rules.
"""

from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, select

from askgate.core.cards.entries import outcome_of
from askgate.core.engine import feed
from askgate.core.engine.base import Engine
from askgate.core.errors import ConfigError
from askgate.core.model.asks import Status
from askgate.core.model.records import Record
from askgate.core.secrets import mask
from askgate.core.store import marks
from askgate.core.store.records import load_record
from askgate.core.store.tables import asks, events, listings

_MARK = "listed"
_EVENTS = 1000  # In one step.
_SEARCHED = 400  # Characters of each text.
_CHANGED = select(asks.c.seq, asks.c.document).where(
    asks.c.id.in_(
        select(events.c.ask_id).where(
            events.c.id > bindparam("after"), events.c.id <= bindparam("end")
        )
    )
)
_NEXT = select(events.c.id).where(events.c.id > bindparam("after")).order_by(events.c.id).limit(1)


def catch_up(engine: Engine) -> bool:
    """Take one step. True if there is nothing left to do."""
    with engine.database.read() as tx:
        done, latest = marks.read(tx, _MARK), feed.latest(tx)
        if (start := tx.run(_NEXT, after=int(done or 0)).scalar()) is None:
            return True
        end = min(start + _EVENTS, max(latest, start))
        changed = tx.run(_CHANGED, after=start - 1, end=end).all()
    rows = []
    for each in changed:
        with suppress(ConfigError):  # Written by a later release, which will list it.
            rows.append(_row(each.seq, load_record(each.document)))
    with engine.database.write() as tx:
        tx.lock(_MARK)
        if marks.read(tx, _MARK) == done:  # Otherwise another process got further.
            if rows:
                tx.run(listings.delete().where(listings.c.seq.in_([row["seq"] for row in rows])))
                tx.connection.execute(listings.insert(), rows)
            marks.write(tx, _MARK, str(end))
    return end >= latest


def keep_up(engine: Engine) -> float:
    """As a worker's step, so that a page rarely has more than a moment's events to take in."""
    return 5 if catch_up(engine) else 0.05


def named(person: str) -> str:
    """How a name stands in `people`, so that no other name contains it."""
    return f"\n{person.casefold()}\n"


def _row(seq: int, ask: Record) -> dict[str, Any]:
    request, gate = ask.request, ask.request.gate
    action = gate.action if gate else None
    texts = (request.title, action, request.context, request.source, request.session)
    spoke = (voice.by.who for voice in (*ask.votes, *ask.pauses, *ask.remarks))
    requester = ask.requester if ask.went_to_chat else None  # Else `may_see` hides it from them.
    people = {*spoke, *ask.answered_by, ask.revoked_by, requester}
    decided = ask.ended_at if ask.status is Status.ANSWERED else None
    # Masked before it is cut, and before a search could test guesses at a secret.
    words = (mask(text[: 10 * _SEARCHED])[:_SEARCHED] for text in dict.fromkeys(texts) if text)
    return {
        "seq": seq,
        "kind": "gate" if gate else "follow-up" if request.follow_up else "question",
        "route": request.route,
        "caller": ask.caller,
        "outcome": outcome_of(ask),
        "requester": ask.requester,
        "created_at": ask.created_at,
        "decided_in": decided and max(decided - ask.created_at, 0),
        "people": "".join(named(each) for each in people if each),
        "words": "\n".join((ask.id, ask.asker, *words)).casefold().replace("\0", ""),
    }
