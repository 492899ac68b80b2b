"""Looking at asks, as far as a caller may. A read fires due timers, so it is never out of date."""

import time
from dataclasses import replace

from sqlalchemy import bindparam, select

from askgate.core.cards.results import result
from askgate.core.engine.base import Engine, not_found
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask, AskPage, Status
from askgate.core.model.callers import Caller
from askgate.core.model.records import Record, Sender
from askgate.core.parsing.nodes import Node
from askgate.core.rules import access
from askgate.core.rules.review import review
from askgate.core.rules.turn import Turn
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import asks

PAGE = 100
_CATCH_UP = Prepared(select(asks.c.catch_up).where(asks.c.id == bindparam("ask")))


def owns(caller: Caller, ask: Record) -> bool:
    return ask.caller == caller.id and caller.can("ask", ask.request.route)


def as_person(caller: Caller, turn: Turn) -> Sender | None:
    """A key that can answer, as the person it is bound to."""
    person = turn.config.person(caller.person)
    if person is None or not caller.can("answer", turn.record.request.route):
        return None
    sender = Sender(via="key", account=caller.id, name=person.name, person=person.name)
    if caller.at_console:  # Nothing says which chats they are in, but their DMs are their own.
        places = (card.destination for card in turn.record.cards if turn.record.request.questions)
        own = next((place for place in places if place in person.accounts), None)
        sender = replace(sender, via="console", destination=own)
    return turn.groups.stamp(sender)


def may_see(caller: Caller, turn: Turn) -> bool:
    ask = turn.record
    if owns(caller, ask) or caller.can("audit", ask.request.route):
        return True
    # Only an ask that went to some chat is anyone else's to answer.
    sender = ask.went_to_chat and as_person(caller, turn)
    if sender and caller.at_console and access.is_requester(turn, sender):
        return True
    return bool(sender and access.has_a_say(turn, sender))


def get(engine: Engine, caller: Caller, ask_id: str) -> Ask:
    with engine.database.read() as tx:
        turn = engine.peek(tx, ask_id)
    if not may_see(caller, turn):
        raise not_found(ask_id)
    return result(_up_to_date(engine, turn))


def _up_to_date(engine: Engine, turn: Turn) -> Turn:
    review(turn)  # On a copy, to see whether there is anything to store.
    if not turn.events and (turn.record.due_at is None or turn.record.due_at > turn.now):
        return turn
    with engine.database.write() as tx, engine.turn(tx, turn.record.id) as ticked:
        return ticked


def await_catch_up(engine: Engine, ask_id: str, seconds: float) -> None:
    """Return once the gate waits for no platform, or after `seconds`."""
    began = time.monotonic()
    while (waited := time.monotonic() - began) < seconds:
        with engine.database.read() as tx:
            if tx.run(_CATCH_UP, ask=ask_id).scalar() is None:
                return
        # Hearing a platform is no event, so nothing would wake us. A crowd must stay cheap.
        time.sleep(min(0.025 + waited / 8, 0.25))


def list_asks(
    engine: Engine,
    caller: Caller,
    status: Status | None = None,
    run_id: str | None = None,
    cursor: str | None = None,
    route: str | None = None,
    limit: int = PAGE,
) -> AskPage:
    """Newest first. A page may be short; only a missing cursor means the end."""
    query = select(asks.c.seq, asks.c.document).order_by(asks.c.seq.desc()).limit(limit)
    if cursor:
        if not (cursor.isascii() and cursor.isdecimal() and len(cursor) < 19):
            raise InvalidInput("cursor: pass back the one that the last page gave.")
        query = query.where(asks.c.seq < int(cursor))
    if run_id is not None:
        query = query.where(asks.c.run_id == Node(run_id, path="run_id").name())
    if route is not None:
        query = query.where(asks.c.route == Node(route, path="route").name())
    if not caller.can("audit") and not caller.can("answer"):
        query = query.where(asks.c.caller == caller.id)
    with engine.database.read() as tx:
        if status is Status.EXPIRED:
            query = query.where((asks.c.status == status.value) | (asks.c.due_at <= tx.now))
        elif status:
            query = query.where(asks.c.status == status.value)
        rows = tx.run(query).all()
        turns = [engine.load(tx, row.document) for row in rows]
    found = [result(_up_to_date(engine, turn)) for turn in turns if may_see(caller, turn)]
    return AskPage(
        asks=[ask for ask in found if status in (None, ask.status)],
        cursor=str(rows[-1].seq) if len(rows) == limit else None,
    )
