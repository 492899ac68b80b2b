"""Messages to send, written in the transaction that caused them.

A card's row holds no text: it is drawn from the ask's state when its turn comes, so bursts
collapse into one edit. Every other message is fixed when it is queued.

Each has a rank and a lane. Lanes of one rank take turns, and within a lane the oldest goes first.
"""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Literal

from sqlalchemy import ColumnElement, Update, bindparam, case, select

from askgate.core import codec
from askgate.core.bot import Address
from askgate.core.cards import notices
from askgate.core.cards.entries import ending
from askgate.core.cards.notes import invites_a_reply
from askgate.core.model.callers import LOCAL
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.notes import NOTE
from askgate.core.model.records import Record
from askgate.core.model.views import View
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.signals import OUTBOX
from askgate.core.store.tables import messages

Role = Literal["card", "page", "prompt", "notice"]  # A card that was replaced becomes "old".
LANE_STEP = "\n"  # A lane's name is a path: the caller, and then a stream of that caller's.


class Rank(IntEnum):
    """Stored as numbers."""

    URGENT = 0  # Someone is looking: a change to a card, an answer, the rest of a message.
    NORMAL = 1
    IDLE = 2  # Only with time to spare.
    NOTE = 3  # Behind cards, and ahead of idle work.


def redrawing(*which: ColumnElement[bool]) -> Update:
    """For `run_redraw`. A card that is queued keeps its place, unless this is more urgent."""
    row, rank = messages.c, bindparam("new_rank", type_=messages.c.rank.type)
    stays = (row.due_at <= bindparam("now")) & (row.message_id.is_(None) | (row.rank <= rank))
    return (
        messages.update()
        .where(*which, row.message_id.is_not(None) | row.due_at.is_not(None))
        .values(
            wanted=row.wanted + 1,
            due_at=case((stays, row.due_at), else_=bindparam("now")),
            rank=case((stays | row.message_id.is_(None), row.rank), else_=rank),
        )
    )


_INSERT = Prepared(messages.insert())
_BY_SEQ = select(messages).where(messages.c.seq == bindparam("message"))
_SELECT = Prepared(_BY_SEQ)
_LOCK = Prepared(_BY_SEQ.with_for_update())
_UPDATE = Prepared(messages.update().where(messages.c.seq == bindparam("message")))
_IS_CARD_OF = (messages.c.ask_id == bindparam("ask"), messages.c.role == "card")
_CARDS = Prepared(select(messages).where(*_IS_CARD_OF).order_by(messages.c.seq))
_REDRAW = Prepared(redrawing(*_IS_CARD_OF))
_LANE = Prepared(select(messages.c.lane).where(messages.c.ask_id == bindparam("ask")).limit(1))


@dataclass(frozen=True)
class Whole:
    """The file to send if a message is too long, for all of it but its first part."""

    name: str
    text: str
    language: str


@dataclass(frozen=True, kw_only=True)
class Content:
    """A stored format, like `Record`."""

    view: View | None = None
    topic: str | None = None
    parent: str | None = None
    under: int | None = None  # The outbox message to reply to, whose id is not known yet.
    only_for: str | None = None
    question: int | None = None  # What a reply to this prompt answers.
    shows: tuple[int, ...] = ()  # The questions that are wholly on show once it has arrived.
    step: int | None = None  # The step whose pages it completes.
    ticket: str | None = None  # Of its file, which is uploaded but may not be in the chat yet.
    uploaded_at: float = 0
    whole: Whole | None = None
    follow_up: bool = False  # Only a direct reply is for this card.
    invites: bool = False  # A note or a follow-up that a bare "yes" could be meant for.
    error: str | None = None  # Why this part of a note did not arrive.
    maybe_twice: bool = False  # An earlier try may have left a copy further up the chat.
    code_for: str | None = None  # The person whose sign-in code is added as it is sent.


def content(row: Stored) -> Content:
    return codec.load(Content, row.content)


def message(tx: Transaction, seq: int, *, lock: bool = False) -> Stored | None:
    return tx.run(_LOCK if lock else _SELECT, message=seq).first()


def update(tx: Transaction, seq: int, **columns: Any) -> None:
    tx.run(_UPDATE, message=seq, **columns)


def card_rows(tx: Transaction, ask_id: str) -> Sequence[Stored]:
    return tx.run(_CARDS, ask=ask_id).all()


def enqueue(
    tx: Transaction,
    bot: str,
    chat: str,
    role: Role,
    what: Content,
    *,
    ask_id: str | None = None,
    card_id: str | None = None,
    note_id: str | None = None,
    follows: int | None = None,
    rank: Rank = Rank.URGENT,
    lane: str | None = None,
) -> int:
    """Without a `lane`, it joins that of its ask's other messages."""
    tx.topics.add(OUTBOX)
    parent = message(tx, what.under) if what.under else None
    if parent and not parent.drawn:  # It must not overtake the message that it replies to.
        rank, lane = parent.rank, parent.lane
    elif lane is None:
        lane = (ask_id and tx.run(_LANE, ask=ask_id).scalar()) or ""
    return tx.run(
        _INSERT,
        bot=bot,
        chat=chat,
        role=role,
        content=codec.dump(what),
        ask_id=ask_id,
        card_id=card_id,
        note_id=note_id,
        follows=follows,
        created_at=tx.now,
        due_at=None if follows else tx.now,
        not_before=0,
        attempts=0,
        wanted=1,
        drawn=0,
        rank=int(rank),
        lane=lane,
        tap_again=False,
    ).serial


def enqueue_pages(
    tx: Transaction, after: Stored, role: Role, views: Sequence[View], last: Content
) -> int:
    """Queue pages to go out one by one, in order. Only the last one completes anything."""
    seq: int = after.seq
    for number, view in enumerate(views, 1):
        what = last if number == len(views) else replace(last, shows=(), step=None)
        seq = enqueue(
            tx,
            after.bot,
            after.chat,
            role,
            replace(what, view=view),
            ask_id=after.ask_id,
            card_id=after.card_id,
            note_id=after.note_id,
            follows=seq,
            rank=Rank.NOTE if after.note_id else Rank.URGENT,
            lane=after.lane,
        )
    return seq


def drop_followers(tx: Transaction, row: Stored) -> None:
    """Remove all that waits for this message to be sent."""
    seqs = [row.seq]
    while seqs := list(
        tx.run(select(messages.c.seq).where(messages.c.follows.in_(seqs))).scalars()
    ):
        tx.run(messages.delete().where(messages.c.seq.in_(seqs)))


def send(
    tx: Transaction,
    bot: str,
    to: Address,
    view: View,
    *,
    ask_id: str | None = None,
    card_id: str | None = None,
    under: int | None = None,
    question: int | None = None,
    shows: tuple[int, ...] = (),
    rank: Rank = Rank.URGENT,
    whole: Whole | None = None,
) -> int:
    """Queue a message of any length, and return its place in the outbox."""
    what = Content(
        view=view,
        topic=to.topic,
        parent=to.parent,
        only_for=to.only_for,
        under=under,
        question=question,
        shows=shows,
        whole=whole,
    )
    role: Role = "notice" if question is None else "prompt"
    return enqueue(tx, bot, to.chat, role, what, ask_id=ask_id, card_id=card_id, rank=rank)


def redraw(tx: Transaction, ask_id: str, rank: Rank = Rank.URGENT) -> None:
    run_redraw(tx, _REDRAW, rank, ask=ask_id)


def run_redraw(tx: Transaction, statement: Prepared | Update, rank: Rank, **values: Any) -> None:
    tx.run(statement, now=tx.now, new_rank=int(rank), **values)
    tx.topics.add(OUTBOX)


def _lane_of(ask: Record) -> str:
    """Callers without a key have one id between them, so their user and process stand in."""
    caller, process = (ask.asker, os.getpid()) if ask.caller == LOCAL else (ask.caller, "")
    kind = "gate" if ask.request.gate else "question"
    return LANE_STEP.join((caller, f"{kind} {ask.request.route}", str(process)))


def follow_turn(tx: Transaction, turn: Turn, had_cards: int) -> None:
    """Queue what a turn calls for: redraws, new cards, offers and reminders."""
    ask = turn.record
    if turn.redraw and had_cards:
        redraw(tx, ask.id)
    for card in ask.cards[had_cards:]:
        if card.destination != SESSION:
            place = card.destination
            what = Content(topic=place.topic, under=ask.origin.under if ask.origin else None)
            if ask.request.follow_up:  # Its file holds the rest of a long message.
                invites = bool(ask.attachments) or invites_a_reply(ask.request.context or "")
                what = replace(what, follow_up=True, invites=invites)
            ids: dict[str, Any] = {"ask_id": ask.id, "card_id": card.id}
            rank, lane = Rank.URGENT if turn.is_awaited else Rank.NORMAL, _lane_of(ask)
            enqueue(tx, place.platform, place.chat, "card", what, **ids, rank=rank, lane=lane)
    if dm := turn.tell_ending_to:
        person = turn.config.person(dm)
        what = Content(view=ending(turn, (person and person.language) or turn.config.language))
        ids = {"ask_id": ask.id, "note_id": NOTE + ask.id}
        enqueue(tx, dm.platform, dm.chat, "notice", what, **ids, rank=Rank.NORMAL)
    for offer in turn.offers:
        for row in card_rows(tx, ask.id):
            if (card := ask.card(row.card_id)).destination == offer.by.destination:
                user = Destination(offer.by.account).chat
                to = Address(chat=row.chat, topic=content(row).topic, only_for=user)
                view = notices.offer(ask, card, offer)
                send(tx, row.bot, to, view, ask_id=ask.id, card_id=card.id, under=row.seq)
                break
    if turn.remind and (ask.request.follow_up or not ask.status.ended):
        posted = (row for row in card_rows(tx, ask.id) if row.message_id)
        for row in {ask.card(row.card_id).destination: row for row in posted}.values():
            to = Address(chat=row.chat, topic=content(row).topic)
            view = notices.reminder(turn, ask.card(row.card_id))
            ids = {"ask_id": ask.id, "card_id": row.card_id}
            send(tx, row.bot, to, view, **ids, under=row.seq, rank=Rank.NORMAL)
