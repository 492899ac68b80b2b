"""Go through the live asks after a change of config or of keys, so that their cards stay true."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, bindparam, or_, select

from askgate.core import codec
from askgate.core.engine import outbox
from askgate.core.engine.base import Engine
from askgate.core.errors import NotFound
from askgate.core.model.asks import Status
from askgate.core.model.config import Config
from askgate.core.model.groups import GROUP
from askgate.core.rules.review import review
from askgate.core.store import marks
from askgate.core.store.database import Transaction
from askgate.core.store.tables import asks

_IDLE = 1.0
_PAGE = 50
_REVIEWED = "config reviewed"
_DOCUMENTS = select(asks.c.document).where(asks.c.id.in_(bindparam("ids", expanding=True)))


def _live(tx: Transaction, *only: ColumnElement[bool]) -> list[str]:
    waiting = asks.c.status.in_([Status.HELD.value, Status.OPEN.value])
    queries = (
        select(asks.c.id).where(live, *only) for live in (waiting, asks.c.unspent_until > tx.now)
    )
    return [ask_id for query in queries for ask_id in tx.run(query).scalars()]


def _review(engine: Engine, ask_ids: Sequence[str]) -> None:
    with engine.database.read() as tx:
        turns = [engine.load(tx, each) for each in tx.run(_DOCUMENTS, ids=ask_ids).scalars().all()]
    for seen in turns:
        review(seen)
        if seen.events or seen.rosters or seen.record.request.gate:  # Its card names people.
            with (
                suppress(NotFound),
                engine.database.write() as tx,
                engine.turn(tx, seen.record.id),
            ):
                outbox.redraw(tx, seen.record.id, outbox.Rank.NORMAL)


def _review_where(engine: Engine, which: ColumnElement[bool]) -> None:
    with engine.database.read() as tx:
        ask_ids = _live(tx, which)
    for start in range(0, len(ask_ids), _PAGE):
        _review(engine, ask_ids[start : start + _PAGE])


def after_revoking(engine: Engine, caller: str) -> None:
    _review_where(engine, asks.c.document.contains(f'"{caller}"', autoescape=True))


def live_on(engine: Engine, route: str) -> list[str]:
    with engine.database.read() as tx:
        return _live(tx, asks.c.route == route)


def on_routes(engine: Engine, routes: Collection[str]) -> None:
    """After a freeze, or a change in one of their live groups."""
    _review_where(engine, asks.c.route.in_(routes))


class ConfigReview:
    """A page at a time, so that a process can stop. If it does, the next one starts over."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._config: Config | None = None
        self._left: list[str] | None = None

    def step(self) -> float:
        if (config := self._engine.config()) is not self._config:
            with self._engine.database.read() as tx:
                done = marks.read(tx, _REVIEWED) == _digest(config)
                self._config, self._left = config, None if done else _live(tx, _exposed(config))
        if self._left is None:
            return _IDLE
        _review(self._engine, self._left[-_PAGE:])
        del self._left[-_PAGE:]
        if not self._left:
            with self._engine.database.write() as tx:
                tx.lock("marks")
                marks.write(tx, _REVIEWED, _digest(config))
            self._left = None
        return 0


def _exposed(config: Config) -> ColumnElement[bool]:
    """Of a question, a config can only take away the route or change a live group."""
    steady = [name for name, route in config.routes.items() if not route.live_groups]
    document = asks.c.document
    return or_(
        asks.c.route.not_in(steady), document.contains('"gate":{'), document.contains(f'"{GROUP}')
    )


def _digest(config: Config) -> str:
    sources = [source.key for source in config.groups.values()]
    return codec.digest(repr((config.people, config.routes, sources, config.identities)))
