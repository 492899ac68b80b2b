"""Notes. One is stored only as its messages in the outbox, which also say how it went."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.cards.notes import file_views, invites_a_reply, note_view
from askgate.core.cards.text import prose
from askgate.core.engine import files, outbox
from askgate.core.engine.base import Engine, new_id
from askgate.core.model.asks import CardStatus, DeliveryState
from askgate.core.model.callers import Caller
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.notes import NOTE, Note, NoteRequest
from askgate.core.model.views import View
from askgate.core.parsing.nodes import Node
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.tables import messages

_ROWS = select(messages).where(messages.c.note_id == bindparam("note")).order_by(messages.c.seq)


def note_id(caller: Caller, request: NoteRequest, key: str | None) -> str:
    """The same key and content give the same note."""
    if key is None:
        return new_id("note")
    key = Node(key, path="idempotency key").name()
    return NOTE + codec.digest(f"{caller.id}\n{key}\n{codec.fingerprint(request)}")[:20]


def is_stored(engine: Engine, note: str) -> bool:
    with engine.database.read() as tx:
        return tx.run(_ROWS.limit(1), note=note).first() is not None


def notify(engine: Engine, caller: Caller, request: NoteRequest, key: str | None = None) -> Note:
    caller.require("ask", request.route)
    config, note = engine.config(strict=True), note_id(caller, request, key)
    route = config.route(request.route)
    chats = [place for place in route.to if place != SESSION]
    with engine.database.write() as tx:
        tx.lock(note)
        if chats and not tx.run(_ROWS, note=note).first():
            attached = files.attach(tx, caller, note, list(dict.fromkeys(request.attachments)))
            for place in chats:
                reader = config.person(place) if place.is_direct else None
                language = (reader and reader.language) or route.language or config.language
                view = note_view(request, caller.label, attached, language)
                whole = outbox.Whole("note.txt", prose(request.text), language)
                queue(tx, note, caller, place, view, whole, file_views(attached))
        found = _deliveries(tx.run(_ROWS, note=note).all())
    here = [CardStatus(destination=SESSION, state="delivered")] if SESSION in route.to else []
    return Note(id=note, route=request.route, deliveries=[*here, *found])


def queue(
    tx: Transaction,
    note: str,
    caller: Caller,
    place: Destination,
    view: View,
    whole: outbox.Whole,
    enclosed: Sequence[View] = (),
) -> None:
    what = outbox.Content(
        view=view, topic=place.topic, whole=whole, invites=invites_a_reply(whole.text)
    )
    seq = outbox.enqueue(
        tx,
        place.platform,
        place.chat,
        "notice",
        what,
        note_id=note,
        rank=outbox.Rank.NOTE,
        lane=caller.label,
    )
    if enclosed and (row := outbox.message(tx, seq)):
        below = replace(what, view=None, whole=None, under=seq)
        outbox.enqueue_pages(tx, row, "notice", enclosed, below)


def _deliveries(rows: Iterable[Stored]) -> list[CardStatus]:
    places: dict[Destination, list[Stored]] = {}
    for row in rows:
        place = Destination.of(row.bot, row.chat, outbox.content(row).topic)
        places.setdefault(place, []).append(row)
    found = []
    for place, sent in places.items():
        error = next(filter(None, (outbox.content(row).error for row in sent)), None)
        waits = any(row.due_at is not None for row in sent)
        state: DeliveryState = "pending" if waits else "failed" if error else "delivered"
        found.append(CardStatus(destination=place, state=state, error=error))
    return found
