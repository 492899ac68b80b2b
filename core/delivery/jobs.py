"""Claim a lane's next message and work out what it should show.

An ask is always locked before its messages, here and in every command, so none can deadlock.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.bot import REQUEST_TIMEOUT, Address, Traits
from askgate.core.cards import layout
from askgate.core.cards.excerpts import Section, shortened
from askgate.core.cards.paging import paginate
from askgate.core.delivery import lost_taps, strays
from askgate.core.delivery.turns import Lane
from askgate.core.engine import outbox, sign_ins
from askgate.core.engine.base import Engine
from askgate.core.model.asks import Status
from askgate.core.model.destinations import Destination
from askgate.core.model.views import Part, View
from askgate.core.reader.packs import phrase
from askgate.core.rules import access
from askgate.core.rules.follow_ups import was_lost
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import messages

CLAIM = REQUEST_TIMEOUT + 1
_DOUBT = 30.0  # By when an edit that timed out has landed, if it ever will.
# A word to one person is about the moment it was said in.
_NOTICE_LIFETIME = 600.0
_MOST_SKIPPED = 50  # Then the other lanes get a look in.

_DUE = (
    messages.c.bot == bindparam("bot"),
    messages.c.due_at <= bindparam("now"),
    messages.c.not_before <= bindparam("now"),
)
_NEXT = Prepared(
    select(messages.c.seq, messages.c.ask_id)
    .where(*_DUE, messages.c.chat == bindparam("chat"))
    .where(messages.c.rank == bindparam("rank"), messages.c.lane == bindparam("lane"))
    .order_by(messages.c.due_at, messages.c.seq)
    .limit(1)
)
_REPOINT = messages.update().where(
    messages.c.follows == bindparam("old"), messages.c.seq <= bindparam("newest")
)
_NEWEST = select(messages.c.seq).order_by(messages.c.seq.desc()).limit(1)


@dataclass(frozen=True, kw_only=True)
class Job:
    row: Stored  # As it was before the claim.
    claim: str
    at: float
    to: Address
    view: View
    digest: str
    step: int | None = None

    @property
    def key(self) -> str:
        return codec.digest(f"{self.row.seq} {self.row.created_at}")[:24]


@contextmanager
def locked(
    engine: Engine, seq: int, ask_id: str | None
) -> Iterator[tuple[Transaction, Turn | None, Stored | None]]:
    """A message and its ask, both locked."""
    with engine.database.write() as tx:
        if ask_id is None:
            yield tx, None, outbox.message(tx, seq, lock=True)
        else:
            with engine.turn(tx, ask_id) as turn:
                yield tx, turn, outbox.message(tx, seq, lock=True)


def next_in(tx: Transaction, bot: str, lane: Lane) -> Stored | None:
    place = {"bot": bot, "chat": lane.chat, "rank": lane.rank, "lane": lane.name}
    return tx.run(_NEXT, now=tx.now, **place).first()


def claim_next(engine: Engine, bot: str, lane: Lane, traits: Traits) -> Job | None:
    for _ in range(_MOST_SKIPPED):
        with engine.database.read() as tx:
            due = next_in(tx, bot, lane)
        if due is None:
            break
        with locked(engine, due.seq, due.ask_id) as (tx, turn, row):
            if row is None or row.due_at is None or row.not_before > tx.now:
                continue
            job, changes = _prepare(tx, turn, row, traits), dict[str, object]()
            if turn and turn.record.status.ended:
                changes["heard_since"] = None
            if job is None:
                strays.give_up(tx, row)
                outbox.update(
                    tx, row.seq, due_at=None, drawn=row.wanted, unsure_since=None, **changes
                )
                continue
            if row.unsure_since is None:
                changes["unsure_since"] = tx.now
            elif row.message_id:
                changes["doubt_until"] = tx.now + _DOUBT
            wait = {"deferred_at": tx.now, "not_before": tx.now + CLAIM}
            outbox.update(tx, row.seq, claim=job.claim, **wait, **changes)
            return job
    return None


def _prepare(tx: Transaction, turn: Turn | None, row: Stored, traits: Traits) -> Job | None:
    """None if there is nothing to send after all."""
    what, step = outbox.content(row), None
    if what.view is not None:
        if _is_moot(tx, turn, row, what):
            return None
        view = what.view if what.view.file else _first_page(tx, row, what, what.view, traits)
        if what.code_for:
            code = sign_ins.new_code(tx, what.code_for, Destination.of(row.bot, row.chat))
            view = replace(view, body=(view.body[0], Part(code, "code"), *view.body[1:]))
    elif turn is None or _never_needed(turn, row):
        return None
    elif not access.may_keep(turn, card := turn.record.card(row.card_id)):
        if row.message_id is None:
            return None
        view = View(body=(Part(phrase(card.language, "not_allowed")),), ref=row.ask_id)
    else:
        view, step = _draw(tx, turn, row, what, traits)
    digest = codec.digest(codec.dump(what.view if what.code_for else view))
    if row.message_id and digest == row.digest and row.unsure_since is None:
        return None
    parent = outbox.message(tx, what.under) if what.under else None
    to = Address(
        chat=row.chat,
        topic=what.topic,
        parent=parent.root if parent and parent.chat == row.chat else what.parent,
        only_for=what.only_for,
        silent=row.follows is not None and not view.wants_reply,
        about=row.ask_id if row.role == "page" else None,
    )
    return Job(
        row=row, claim=os.urandom(8).hex(), at=tx.now, to=to, view=view, digest=digest, step=step
    )


def _is_moot(tx: Transaction, turn: Turn | None, row: Stored, what: outbox.Content) -> bool:
    if what.only_for:
        return bool(tx.now > row.created_at + _NOTICE_LIFETIME)
    if turn and what.view and what.view.file and what.view.file.id:  # It may be the wrong file.
        ask = turn.record
        return ask.status.ended and not (ask.approved or ask.answers or ask.request.follow_up)
    if turn is None or row.note_id or row.role == "page":
        return False
    return turn.record.status.ended and not (row.role == "notice" and was_lost(turn.record))


def _never_needed(turn: Turn, row: Stored) -> bool:
    """An ask that came to nothing before its card was posted leaves no card, unless it is news."""
    ask = turn.record
    untouched = row.message_id is None and row.unsure_since is None
    if not untouched or ask.request.follow_up or ask.status in (Status.OPEN, Status.ANSWERED):
        return False
    ask.card(row.card_id).state = "unsent"
    return True


def _draw(
    tx: Transaction, turn: Turn, row: Stored, what: outbox.Content, traits: Traits
) -> tuple[View, int]:
    card = turn.record.card(row.card_id)
    limits = traits.plain if card.style == "plain" else traits.rich
    drawn = layout.lay_out(turn, card, limits)
    for step, pages in drawn.overflow.items():
        if step not in card.overflow:
            card.overflow[step] = False
            shows = () if step == layout.ENDED else layout.questions_at(turn.record, card, step)
            last = outbox.Content(topic=what.topic, under=row.seq, shows=tuple(shows), step=step)
            outbox.enqueue_pages(tx, row, "page", pages, last)
    view = drawn.view
    if row.tap_again and turn.record.status is Status.OPEN:
        view = replace(view, footer=lost_taps.footer(view, card.language, limits))
    return view, drawn.step


def _first_page(
    tx: Transaction, row: Stored, what: outbox.Content, view: View, traits: Traits
) -> View:
    """Cut a fixed message down to what fits, and queue the rest behind it."""
    limits = traits.plain if view.plain else traits.rich
    first, *rest = paginate(view.body, limits, limits.body)
    if not rest:
        return view
    cut = None
    if whole := what.whole:
        sections = [Section(view.body[:1]), Section(view.body[1:], whole.name, whole.text)]
        parts, cut = shortened(sections, whole.language, limits)
        (first, *rest), what = paginate(parts, limits, limits.body), replace(what, whole=None)
    pages = [*layout.numbered_pages(rest, view.plain), *([cut] if cut else [])]
    pages[-1] = replace(pages[-1], wants_reply=view.wants_reply)
    newest = tx.run(_NEWEST).scalar()
    last = outbox.enqueue_pages(tx, row, row.role, pages, what)
    tx.run(_REPOINT, old=row.seq, newest=newest, follows=last)
    view = replace(view, body=first, wants_reply=False)
    outbox.update(tx, row.seq, content=codec.dump(replace(what, view=view, shows=(), step=None)))
    return view
