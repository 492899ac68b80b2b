"""The open asks that wait for one person, oldest first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from sqlalchemy import bindparam, select

from askgate.core.engine.base import Engine
from askgate.core.engine.queries import as_person, may_see
from askgate.core.model.asks import Status
from askgate.core.model.callers import Caller
from askgate.core.model.config import Config, Route
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.records import Sender
from askgate.core.rules import access, lifecycle, tally
from askgate.core.rules.intents import own
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Transaction
from askgate.core.store.tables import asks

_BATCH = 100
MOST_READ = 2000  # Slack wants its acknowledgement within three seconds.
_OPEN = (
    select(asks.c.seq, asks.c.document)
    .where(asks.c.status == Status.OPEN.value, asks.c.seq > bindparam("after"))
    .where(asks.c.route.in_(bindparam("routes", expanding=True)))
    .order_by(asks.c.seq)
    .limit(_BATCH)
)


@dataclass(frozen=True)
class Page:
    turns: list[Turn]
    cursor: int | None = None  # Where to go on from, if there may be more.


def routes_for(config: Config, who: str, *chats: Destination) -> list[str]:
    """Those on which they could have a say. It only narrows a search: the rules decide."""
    person = config.people.get(who)
    places = {(each.platform, each.chat) for each in (*chats, *(person.accounts if person else ()))}

    def may_concern(route: Route) -> bool:
        reaches = any((each.platform, each.chat) in places for each in route.places)
        return reaches or who in route.named or bool(route.live_groups or route.skills)

    return [name for name, route in config.routes.items() if may_concern(route)]


def as_seen(engine: Engine, tx: Transaction, document: str) -> Turn:
    """With its due timers fired on a copy, so that looking writes nothing."""
    turn = engine.load(tx, document)
    lifecycle.tick(turn)
    return turn


def open_asks(
    engine: Engine, routes: list[str], after: int = 0, known: dict[str, Turn] | None = None
) -> Iterator[tuple[int, Turn]]:
    """`known` lets the lists of several people share what was loaded."""
    known = {} if known is None else known
    while True:
        with engine.database.read() as tx:
            rows = tx.run(_OPEN, after=after, routes=routes).all()
            for row in rows:
                if row.document not in known:
                    known[row.document] = as_seen(engine, tx, row.document)
        yield from ((row.seq, known[row.document]) for row in rows)
        if len(rows) < _BATCH:
            return
        after = rows[-1].seq


def first(found: Iterator[tuple[int, Turn]], keep: Callable[[Turn], bool], most: int) -> Page:
    turns: list[Turn] = []
    last = None
    for count, (seq, turn) in enumerate(found):
        wanted = keep(turn)
        if count >= MOST_READ or (wanted and len(turns) == most):
            return Page(turns, last)
        turns += [turn] if wanted else []
        last = seq
    return Page(turns)


def is_for(turn: Turn, sender: Sender, here: Destination | None = None) -> bool:
    """Whether it waits for their yes, their answer or the end of their pause."""
    ask = turn.record
    places = [card.destination for card in ask.cards if card.destination != SESSION]
    if not places or ask.status is not Status.OPEN or ask.request.follow_up:
        return False
    if here is not None:
        sender = replace(sender, destination=here if here in places else None)
    sender = turn.groups.stamp(sender)
    if not ask.request.gate:
        return access.may_reply(turn, sender)
    paused = own(ask.pauses, sender) and access.has_a_say(turn, sender)
    return bool(paused) or (access.may_confirm(turn, sender) and not tally.has_voted(turn, sender))


def inbox(engine: Engine, caller: Caller, after: int, most: int) -> Page:
    """For someone who cannot answer, such as an auditor's key: all open asks that they may see."""
    config, answers = engine.config(), caller.can("answer")
    routes = routes_for(config, caller.person or "") if answers else list(config.routes)

    def keep(turn: Turn) -> bool:
        if answers:
            return (sender := as_person(caller, turn)) is not None and is_for(turn, sender)
        is_open = turn.record.status is Status.OPEN and not turn.record.request.follow_up
        return is_open and may_see(caller, turn)

    return first(open_asks(engine, routes, after), keep, most)
