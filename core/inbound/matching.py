"""Which card a tap or a typed message belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import bindparam, select

from askgate.core.bot import Inbound, Posted
from askgate.core.delivery import outcomes, strays
from askgate.core.engine import outbox
from askgate.core.engine.base import Engine
from askgate.core.model.asks import Status
from askgate.core.model.records import Sender
from askgate.core.model.replies import Token, Verb
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import asks, messages

# A message typed this soon after an ask ended may well have been meant for it.
_LINGER = 60.0

_HERE = select(messages).where(
    messages.c.bot == bindparam("bot"), messages.c.chat == bindparam("chat")
)
_IN_CHAT = _HERE.where(messages.c.card_id.is_not(None))
_BY_ROOT = Prepared(_IN_CHAT.where(messages.c.root == bindparam("root")).order_by(messages.c.seq))
_CARDS_OF = Prepared(
    _IN_CHAT.where(messages.c.ask_id == bindparam("ask"), messages.c.role == "card")
)
_IN_FLIGHT = Prepared(
    _HERE.where(messages.c.unsure_since.is_not(None), messages.c.message_id.is_(None))
)
_BY_CARD = Prepared(
    _IN_CHAT.where(messages.c.card_id == bindparam("card")).order_by(messages.c.seq)
)
_POSTED = (
    _IN_CHAT.join(asks, asks.c.id == messages.c.ask_id)
    .where(messages.c.role == "card", messages.c.root.is_not(None))
    .order_by(messages.c.seq)
)
_RECENT = _POSTED.where(asks.c.ended_at.is_(None) | (asks.c.ended_at > bindparam("since")))
_UNSPENT = _POSTED.where(asks.c.unspent_until > bindparam("now"))
_LATER_CARDS = _POSTED.where(messages.c.seq > bindparam("after"), asks.c.id != bindparam("ask"))
# A card that was queued earlier can land later, after failures or behind its caller's flood.
_LAST_POSTS = (
    _HERE.where(messages.c.root.is_not(None))
    .where(messages.c.note_id.is_not(None) | (messages.c.role == "card"))
    .order_by(messages.c.seq.desc())
    .limit(200)
)


@dataclass(frozen=True)
class Match:
    rows: list[Stored]  # One for each card that it may belong to.
    awaited: tuple[str, ...] = ()  # Asks with a message, not yet recorded, that it may answer.
    others: Sequence[Stored] = ()  # Further cards in a DM, which only an objection may be for.
    # What stands between its one card and this message: something else to answer, or only news.
    below: Literal["question", "news"] | None = None
    follow_ups: bool = False  # It is no reply, in a DM where some session takes instructions.


def match(engine: Engine, tx: Transaction, inbound: Inbound, sender: Sender) -> Match:
    place = {"bot": inbound.bot, "chat": inbound.back.chat}
    if (token := Token.parse(inbound.token or "")) and token.verb is Verb.ACCEPT:
        # An offer's message may be one that only its person sees, which has no lasting id.
        return Match(list(tx.run(_BY_CARD, card=token.card, **place))[:1])
    # Read first: a send that is recorded meanwhile then shows in one query or the other.
    in_flight = tx.run(_IN_FLIGHT, **place).all() if inbound.kind == "text" else []
    rows = list(tx.run(_BY_ROOT, root=inbound.parent, **place)) if inbound.parent else []
    if inbound.kind == "tap":
        rows = [
            row
            for row in rows
            if row.message_id == inbound.message_id and row.role in ("card", "old")
        ]
    if not rows and inbound.ref and inbound.parent:
        rows = _adopt(engine, tx, inbound, inbound.ref, inbound.parent)
    if not rows and inbound.about and inbound.kind == "text":  # A copy whose sending seemed lost.
        its = tx.run(_CARDS_OF, ask=inbound.about, **place)
        rows = [row for row in its if outbox.content(row).topic == inbound.back.topic]
    if inbound.kind == "tap":
        return Match(rows[:1]) if rows or not token else _unrecorded(tx, inbound, token)
    in_dm, since = inbound.place.is_direct, min(tx.now, inbound.sent_at or tx.now) - _LINGER
    recent, unspent, follow_ups = [], [], False
    if in_dm and not rows:
        shown = _one_per_ask(tx.run(_RECENT, since=since, **place).all(), inbound)
        recent = [row for row in shown if not outbox.content(row).follow_up]
        follow_ups = len(recent) < len(shown) and not inbound.parent
        unspent = _one_per_ask(tx.run(_UNSPENT, now=tx.now, **place).all(), inbound)
    cards = _one_per_card(rows) if inbound.parent else recent or unspent
    if len(cards) > 1:
        cards = _likely(engine, tx, cards, inbound, sender, since)
    chosen = {row.card_id for row in cards}
    addressed = chosen if inbound.parent else set()
    is_plain = len(cards) == 1 and not inbound.parent
    below = _between(tx, cards[0], inbound, in_flight) if is_plain else None
    in_flight = [row for row in in_flight if row.card_id]
    if rows or not inbound.parent:  # Only a reply to an unknown message can be to a notice.
        in_flight = [row for row in in_flight if row.role != "notice"]
    if not inbound.parent:
        in_flight = [row for row in in_flight if not outbox.content(row).follow_up]
    awaited = (row.ask_id for row in in_flight if not addressed or row.card_id in addressed)
    # A reply to some other message in a DM answers nothing, but may still object to anything.
    unseen = [row for row in in_flight if in_dm and row.role == "card"]
    others = _one_per_card([*(recent if inbound.parent else unseen), *unspent])
    return Match(
        cards,
        tuple(awaited),
        [row for row in others if row.card_id not in chosen],
        below=below,
        follow_ups=follow_ups,
    )


def ask_with_card(tx: Transaction, bot: str, card_id: str) -> str | None:
    rows = select(messages.c.ask_id).where(messages.c.bot == bot, messages.c.card_id == card_id)
    return tx.run(rows.limit(1)).scalar()


def _one_per_ask(rows: Sequence[Stored], inbound: Inbound) -> list[Stored]:
    """Of a card that was brought down again, the last copy that is above this message."""
    order, chosen = inbound.place.order, dict[str, Stored]()
    for row in _one_per_card(rows):
        if row.ask_id not in chosen or order(row.message_id) < order(inbound.message_id):
            chosen[row.ask_id] = row
    return list(chosen.values())


def _unrecorded(tx: Transaction, inbound: Inbound, token: Token) -> Match:
    """A tap can outrun the record of its card's posting. One query sees either side of that."""
    rows = tx.run(_BY_CARD, card=token.card, bot=inbound.bot, chat=inbound.back.chat)
    cards = [row for row in rows if row.role == "card"]
    if tapped := [row for row in cards if row.message_id == inbound.message_id]:
        return Match(tapped[:1])
    return Match([], tuple(r.ask_id for r in cards if r.unsure_since and not r.message_id))


def _one_per_card(rows: Sequence[Stored]) -> list[Stored]:
    return list({row.card_id: row for row in reversed(rows)}.values())[::-1]


def _between(
    tx: Transaction, row: Stored, inbound: Inbound, in_flight: Sequence[Stored]
) -> Literal["question", "news"] | None:
    if strays.last(tx, inbound.place) > row.created_at:
        return "question"
    order, place = inbound.place.order, {"bot": row.bot, "chat": row.chat}
    cards = tx.run(_LATER_CARDS.limit(50), after=row.seq, ask=row.ask_id, **place).all()
    posts = (p for p in tx.run(_LAST_POSTS, **place) if order(p.message_id) > order(row.message_id))
    above = [
        each
        for each in (*cards, *posts, *in_flight)
        if (each.note_id or (each.role == "card" and each.ask_id != row.ask_id))
        and may_be_above(each, inbound)
    ]
    for later in above:
        what = outbox.content(later)
        if what.invites or not (later.note_id or what.follow_up):
            return "question"
    return "news" if above else None


def may_be_above(row: Stored, inbound: Inbound) -> bool:
    order, its_id = inbound.place.order, row.message_id or inbound.parent
    return order(its_id) < order(inbound.message_id) or outbox.content(row).maybe_twice


def _adopt(
    engine: Engine, tx: Transaction, inbound: Inbound, ask_id: str, root: str
) -> list[Stored]:
    """Take on a copy of a card whose posting we never heard back from."""
    place = {"bot": inbound.bot, "chat": inbound.back.chat}
    for row in tx.run(_CARDS_OF, ask=ask_id, **place).all():
        if outbox.content(row).topic == inbound.back.topic:
            own = inbound.message_id if inbound.kind == "tap" else None
            with engine.turn(tx, ask_id) as turn:
                outcomes.adopt(tx, turn, row.seq, Posted(own or root, root))
            return [row]
    return []


def _likely(
    engine: Engine,
    tx: Transaction,
    rows: list[Stored],
    inbound: Inbound,
    sender: Sender,
    since: float,
) -> list[Stored]:
    """Of several cards, those that this person could have meant; else the newest."""
    earlier = [row for row in rows if may_be_above(row, inbound)]
    likely, unspent = [], []
    for row in earlier:
        ask = engine.peek(tx, row.ask_id).record
        lingers = (ask.ended_at or 0) > since and sender.name not in ask.answered_by
        if ask.status is Status.OPEN or lingers:
            likely.append(row)
        elif ask.is_unspent:
            unspent.append(row)
    return likely or unspent or (earlier or rows)[-1:]
