"""Record how a send went.

Invariant: a card's row stops being due only when it is known to show the ask's current state, or
cannot be written at all.
"""

from dataclasses import replace
from typing import Any

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.bot import DeliveryError, Posted, TokenRejected
from askgate.core.cards import layout
from askgate.core.delivery import strays
from askgate.core.delivery.jobs import Job, locked
from askgate.core.engine import arrivals, outbox
from askgate.core.engine.base import Engine
from askgate.core.model.asks import Status
from askgate.core.model.records import Card
from askgate.core.rules import deliveries
from askgate.core.rules.turn import Turn
from askgate.core.secrets import safe_logger
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.signals import OUTBOX, PARKED
from askgate.core.store.tables import asks, messages

log = safe_logger("askgate.delivery")

_LONGEST_BACKOFF = 60.0
_TOKEN_BACKOFF = 15.0
_REFUSED_EDIT_BACKOFF = 3600.0
_REFUSED_EDIT_ATTEMPTS = 180  # About a week, for someone to re-invite the bot.

_RELEASE = Prepared(
    messages.update().where(
        messages.c.follows == bindparam("sent"), messages.c.drawn == 0, messages.c.due_at.is_(None)
    )
)
_DROP_PAGES = messages.delete().where(
    messages.c.ask_id == bindparam("ask"),
    messages.c.card_id == bindparam("card"),
    messages.c.role == "page",
    messages.c.message_id.is_(None),
)
_IN_CHAT = (messages.c.bot == bindparam("platform"), messages.c.chat == bindparam("place"))
_TO_MOVE = (
    select(messages.c.seq, messages.c.ask_id)
    .outerjoin(asks, asks.c.id == messages.c.ask_id)
    .where(*_IN_CHAT, (messages.c.drawn == 0) | (asks.c.status == Status.OPEN.value))
)
IDLE = {"claim": None, "not_before": 0, "deferred_at": None, "attempts": 0, "unsure_since": None}


def sent(
    engine: Engine, job: Job, posted: Posted | None, *, found: bool = False, blind: bool = False
) -> None:
    """`found` means that an earlier attempt had posted it, perhaps showing an older state.

    `blind` means that one may have, and the platform cannot tell.
    """
    with locked(engine, job.row.seq, job.row.ask_id) as (tx, turn, row):
        if row is None:
            return
        fresh = posted is not None and job.row.message_id is None
        if posted and fresh:
            _attach(tx, row, posted)
            if blind:
                what = replace(outbox.content(row), maybe_twice=True)
                outbox.update(tx, row.seq, content=codec.dump(what))
        if tx.run(_RELEASE, sent=row.seq, due_at=tx.now).rowcount:
            tx.topics.add(OUTBOX)
        if row.ask_id and arrivals.has_parked(tx, row.ask_id):
            tx.topics.add(PARKED)
        if turn and row.card_id:
            step = turn.record.card(row.card_id).step if found else job.step
            _note_shown(turn, row, step, posted.message_id if posted and fresh else None)
        if row.role != "card":
            outbox.update(tx, row.seq, drawn=row.wanted, due_at=None, **IDLE)
        elif row.claim != job.claim:
            _draw_again(tx, row)  # It landed after someone else took over.
        elif found or row.wanted > job.row.wanted:
            _draw_again(tx, row, drawn=job.row.wanted, **IDLE)
        elif (recheck := row.doubt_until or 0) > job.at:
            outbox.update(tx, row.seq, drawn=row.wanted, digest=None, due_at=recheck, **IDLE)
        else:
            outbox.update(tx, row.seq, drawn=row.wanted, digest=job.digest, due_at=None, **IDLE)


def _draw_again(tx: Transaction, row: Stored, **columns: Any) -> None:
    columns |= {"due_at": tx.now, "rank": int(outbox.Rank.URGENT)}
    outbox.update(tx, row.seq, wanted=row.wanted + 1, digest=None, **columns)
    tx.topics.add(OUTBOX)


def _attach(tx: Transaction, row: Stored, posted: Posted) -> None:
    """Give the row its message. A second message for one card gets a row of its own."""
    seq = row.seq
    if row.message_id == posted.message_id or (row.message_id and row.role != "card"):
        return
    if row.message_id:
        ids = {"ask_id": row.ask_id, "card_id": row.card_id}
        seq = outbox.enqueue(tx, row.bot, row.chat, "card", outbox.content(row), **ids)
    since = tx.now if row.role == "card" else None
    outbox.update(tx, seq, message_id=posted.message_id, root=posted.root, heard_since=since)


def adopt(tx: Transaction, turn: Turn, seq: int, posted: Posted) -> None:
    """Someone touched a copy of this card that we had no record of."""
    known = any(row.message_id == posted.message_id for row in outbox.card_rows(tx, turn.record.id))
    if known or (row := outbox.message(tx, seq, lock=True)) is None:
        return
    _attach(tx, row, posted)
    tx.run(_RELEASE, sent=row.seq, due_at=tx.now)
    _note_shown(turn, row, turn.record.card(row.card_id).step, posted.message_id)
    turn.redraw = True


def _note_shown(turn: Turn, row: Stored, step: int | None, message_id: str | None) -> None:
    card, what = turn.record.card(row.card_id), outbox.content(row)
    if row.role == "card" and step is not None:
        card.step, card.error = step, card.error if card.state == "failed" else None
        if step not in card.overflow:
            deliveries.show(turn, card, layout.questions_at(turn.record, card, step), message_id)
    if what.step is not None:
        card.overflow[what.step], turn.redraw = True, True
    if what.shows:
        deliveries.show(turn, card, what.shows, message_id)


def failed(engine: Engine, job: Job, error: DeliveryError) -> None:
    if error.failure == "moved":
        move_chat(engine, job.row.bot, job.row.chat, error.new_chat)
    with locked(engine, job.row.seq, job.row.ask_id) as (tx, turn, row):
        if row is None or row.claim != job.claim:
            return
        tx.topics |= {OUTBOX, PARKED}
        card = turn.record.card(row.card_id) if turn and row.card_id else None
        if card and row.role in ("card", "page"):
            card.error = str(error)
        if error.failure != "unsure":
            outbox.update(tx, row.seq, unsure_since=job.row.unsure_since)
        if error.failure in ("busy", "unsure"):
            _retry(tx, row, error.retry_after, _LONGEST_BACKOFF)
        elif isinstance(error, TokenRejected):
            _retry(tx, row, 0, _TOKEN_BACKOFF)
        elif error.failure == "malformed" and not job.view.plain:
            _fall_back(tx, turn, card, row, job)
        elif error.failure == "gone" and row.rank == outbox.Rank.IDLE:  # Not worth a new message.
            outbox.update(tx, row.seq, drawn=row.wanted, due_at=None, **IDLE)
        elif error.failure == "gone" and turn and card and turn.record.status is Status.OPEN:
            _repost(tx, turn, card, row, row.chat)
        elif (
            error.failure == "refused" and row.message_id and row.attempts < _REFUSED_EDIT_ATTEMPTS
        ):
            _retry(tx, row, 15, _REFUSED_EDIT_BACKOFF)
        else:
            strays.give_up(tx, job.row)
            outbox.update(tx, row.seq, drawn=row.wanted, due_at=None, **IDLE)
            if turn and card and row.role in ("card", "page") and not card.shown:
                deliveries.fail(turn, card, str(error))
            elif row.note_id:
                log.warning("%s:%s did not get %s. %s", row.bot, row.chat, row.note_id, error)
                what = replace(outbox.content(row), error=str(error))
                outbox.update(tx, row.seq, content=codec.dump(what))


def put_off(engine: Engine, job: Job, seconds: float) -> None:
    """Nothing failed, but it is too soon to tell how it went."""
    with locked(engine, job.row.seq, job.row.ask_id) as (tx, _, row):
        if row and row.claim == job.claim:
            wait = {"deferred_at": tx.now, "not_before": tx.now + seconds}
            outbox.update(tx, row.seq, claim=None, unsure_since=None, **wait)
            tx.topics |= {OUTBOX, PARKED}


def _retry(tx: Transaction, row: Stored, at_least: float, longest: float) -> None:
    delay = max(at_least, min(0.5 * 2 ** min(row.attempts, 20), longest))
    wait = {"deferred_at": tx.now, "not_before": tx.now + delay}
    outbox.update(tx, row.seq, claim=None, attempts=row.attempts + 1, **wait)


def _fall_back(
    tx: Transaction, turn: Turn | None, card: Card | None, row: Stored, job: Job
) -> None:
    """Say the same thing as plain numbered text."""
    outbox.update(tx, row.seq, claim=None, not_before=0, deferred_at=None)
    if turn and card and row.role in ("card", "page"):
        card.style = "plain"
        _start_over(tx, turn, card)
    else:
        what = outbox.content(row)  # Its own view, since the job's may hold a sign-in code.
        what = replace(what, view=replace(what.view or job.view, plain=True))
        outbox.update(tx, row.seq, content=codec.dump(what))


def _start_over(tx: Transaction, turn: Turn, card: Card) -> None:
    tx.run(_DROP_PAGES, ask=turn.record.id, card=card.id)
    deliveries.start_over(card)
    turn.redraw = True


def _repost(tx: Transaction, turn: Turn, card: Card, row: Stored, chat: str) -> None:
    """The old message keeps its row, since people may still see it and reply to it."""
    outbox.update(tx, row.seq, role="old", drawn=row.wanted, due_at=None, **IDLE)
    outbox.update(tx, row.seq, heard_since=None)
    if not any(
        other.chat == chat
        for other in outbox.card_rows(tx, turn.record.id)
        if other.card_id == card.id
    ):
        _start_over(tx, turn, card)
        ids = {"ask_id": row.ask_id, "card_id": row.card_id}
        outbox.enqueue(
            tx, row.bot, chat, "card", outbox.content(row), **ids, rank=outbox.Rank.NORMAL
        )


def move_chat(engine: Engine, bot: str, chat: str, new_chat: str) -> None:
    """Post the chat's open cards again under its new id, and send there what still waits."""
    log.warning("%s:%s is now %s:%s. Update the config.", bot, chat, bot, new_chat)
    with engine.database.read() as tx:
        affected = tx.run(_TO_MOVE, platform=bot, place=chat).all()
    for seq, ask_id in affected:
        with locked(engine, seq, ask_id) as (tx, turn, row):
            if row is None or row.chat != chat:
                continue
            if turn and row.role == "card":
                _repost(tx, turn, turn.record.card(row.card_id), row, new_chat)
            elif row.message_id is None and row.role != "old":
                what = codec.dump(replace(outbox.content(row), parent=None, ticket=None))
                outbox.update(tx, seq, chat=new_chat, content=what, **IDLE)
                tx.topics.add(OUTBOX)
