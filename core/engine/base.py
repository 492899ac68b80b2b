"""What every command shares: the database, the config, and loading and saving an ask."""

import base64
import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.engine import arrivals, outbox, outside
from askgate.core.errors import ConfigError, NotFound
from askgate.core.model.callers import KEY
from askgate.core.model.config import Config
from askgate.core.model.records import Record
from askgate.core.rules import lifecycle
from askgate.core.rules.turn import Turn
from askgate.core.store import schema
from askgate.core.store.database import Database, Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.records import load_record
from askgate.core.store.signals import PARKED
from askgate.core.store.tables import asks, keys, runs

_BY_ID = select(asks.c.document, asks.c.head, schema.REVISION).where(asks.c.id == bindparam("ask"))
_SELECT = Prepared(_BY_ID)
_LOCK = Prepared(_BY_ID.with_for_update())
_INSERT = Prepared(asks.insert().inline())
_UPDATE = Prepared(asks.update().where(asks.c.id == bindparam("ask")))
_REVOKED = select(keys.c.name).where(
    keys.c.name.in_(bindparam("names", expanding=True)), keys.c.revoked_at.is_not(None)
)
_READY_RUNS = runs.update().where(runs.c.ask_id == bindparam("ask"))


def new_id(prefix: str) -> str:
    return f"{prefix}_{base64.b32hexencode(os.urandom(10)).decode().lower()[:12]}"


def not_found(ask_id: str) -> NotFound:
    return NotFound(f"There is no ask {ask_id[:80]!r}. `askgate list` shows the ids.")


class Engine:
    def __init__(
        self,
        database: Database,
        config: Callable[[], Config],
        start_bots: Callable[[Collection[str]], None] = lambda platforms: None,
    ) -> None:
        """`start_bots` is called before a command waits to hear from these platforms."""
        self.start_bots = start_bots
        self.behind: set[str] = set()  # Bots for which this process is working off a backlog.
        self.database, self._load_config, self._config = database, config, config()

    def config(self, *, strict: bool = False) -> Config:
        """Whatever grants something is `strict`: it fails while the config file is broken."""
        try:
            self._config = self._load_config()
        except ConfigError:
            if strict:
                raise
        return self._config

    def peek(self, tx: Transaction, ask_id: str) -> Turn:
        """An ask to look at, without a lock and without firing its timers."""
        return self.load(tx, _row(tx, _SELECT, ask_id).document)

    def load(self, tx: Transaction, document: str, *, strict: bool = False) -> Turn:
        """A stored ask, with all else that the rules may depend on."""
        ask = load_record(document)
        try:
            config, is_current = self.config(strict=True), True
        except ConfigError:
            if strict:
                raise
            config, is_current = self._config, False
        return begin_turn(tx, ask, config, is_current)

    @contextmanager
    def turn(self, tx: Transaction, ask_id: str, *, strict: bool = False) -> Iterator[Turn]:
        """Lock an ask and fire its due timers; afterwards store what the rules did to it."""
        row = _row(tx, _LOCK, ask_id)
        turn = self.load(tx, row.document, strict=strict)
        ask = turn.record
        had_cards, had_ended = len(ask.cards), ask.status.ended
        parked = ask.is_overdue(tx.now) and arrivals.came_in_time(tx, ask)
        lifecycle.tick(turn, reply_parked=parked)
        yield turn
        if ask.status.ended and not had_ended:
            lifecycle.tell_requester(turn)
        columns = _columns(tx, turn, row.head)
        if ask.went_to_chat:
            outbox.follow_turn(tx, turn, had_cards)
        if ask.closing and ask.closing.unheard:
            tx.topics.add(PARKED)
        if ask.in_skill and ask.status.ended and not had_ended:
            tx.run(_READY_RUNS, ask=ask_id, due_at=tx.now)
        if turn.events or columns["document"] != row.document:
            tx.defer(_UPDATE, ask=ask_id, **columns)

    def insert(self, tx: Transaction, turn: Turn, key: str | None, fingerprint: str | None) -> None:
        ask = turn.record
        outbox.follow_turn(tx, turn, 0)
        tx.defer(
            _INSERT,
            id=ask.id,
            caller=ask.caller,
            idempotency_key=key,
            fingerprint=fingerprint,
            route=ask.request.route,
            run_id=ask.request.run_id,
            created_at=ask.created_at,
            **_columns(tx, turn, ""),
        )


def begin_turn(tx: Transaction, ask: Record, config: Config, is_current: bool = True) -> Turn:
    turn = Turn(ask, config, tx.now, is_current, _revoked_keys(tx, ask))
    groups = (*ask.policy.live_groups, *(turn.current.live_groups if turn.current else ()))
    turn.rosters = outside.read_rosters(tx, config, groups)
    if ask.is_live and ask.request.gate:
        turn.freeze = outside.read_freeze(tx, ask.request.route)
    return turn


def _row(tx: Transaction, query: Prepared, ask_id: str) -> Stored:
    row = tx.row_and_time(query, ask=ask_id) if ask_id.isprintable() else None
    if row is None:
        raise not_found(ask_id)
    schema.refuse_newer(row.revision)
    return row


def _revoked_keys(tx: Transaction, ask: Record) -> frozenset[str]:
    if not (ask.request.gate and ask.is_live):
        return frozenset()
    used = (ask.caller, *(vote.by.account for vote in ask.votes))
    names = [each.removeprefix(KEY) for each in used if each.startswith(KEY)]
    return frozenset(KEY + name for name in names and tx.run(_REVOKED, names=names).scalars())


def _columns(tx: Transaction, turn: Turn, head: str) -> dict[str, object]:
    ask, request = turn.record, turn.record.request
    for name, data in turn.events:
        head = tx.emit(head, name, data, route=request.route, ask_id=ask.id, run_id=request.run_id)
    return {
        "status": ask.status.value,
        "ended_at": ask.ended_at,
        "due_at": ask.due_at,
        "unspent_until": (ask.ended_at or 0) + ask.policy.redeem_within if ask.is_unspent else None,
        "catch_up": ask.closing.number if ask.closing and ask.closing.unheard else None,
        "head": head,
        "document": codec.dump(ask),
    }
