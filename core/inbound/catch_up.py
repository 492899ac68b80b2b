"""Hear a platform out for the gates that wait on it, before they are confirmed or redeemed."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from askgate.core.bot import Bot, DeliveryError, Inbox, Thread
from askgate.core.delivery import lost_taps
from askgate.core.engine import arrivals
from askgate.core.engine.base import Engine
from askgate.core.model.destinations import Destination
from askgate.core.model.records import Record
from askgate.core.rules import confirming
from askgate.core.secrets import safe_logger
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import asks, messages

log = safe_logger("askgate.catch_up")

_WAITING = Prepared(
    select(asks.c.id, asks.c.catch_up).where(asks.c.catch_up.is_not(None)).order_by(asks.c.catch_up)
)
_MESSAGES = Prepared(
    select(messages)
    .where(messages.c.ask_id == bindparam("ask"), messages.c.bot == bindparam("bot"))
    .order_by(messages.c.seq)
)
_SOON, _LATEST = 0.1, 3.0
_AFTER_REFUSAL = 30.0  # Asking again each few seconds would use up the reads that others need.
_MOST_FAILURES = 3

Wish = tuple[str, int]  # A gate, and the number of its closing.


def threads_of(bot: str, rows: Iterable[Stored]) -> list[Thread]:
    """Where people can reply to these sent messages. In a DM that includes its top level."""
    threads: dict[tuple[str, str | None], Thread] = {}
    for row in rows:
        for root in (row.root, None) if Destination.of(bot, row.chat).is_direct else (row.root,):
            threads.setdefault((row.chat, root), Thread(row.chat, root, row.message_id))
    return list(threads.values())


@dataclass
class _Retry:
    at: float = 0
    pause: float = _SOON
    tried: float = 0
    problem: str | None = None


class CatchUp:
    def __init__(self, engine: Engine, bot: Bot, inbox: Inbox) -> None:
        self._engine, self._bot, self._inbox = engine, bot, inbox
        self._retries: dict[Wish, _Retry] = {}

    def step(self) -> float | None:
        """Try each gate that is due. Returns how long until the next is, if one waits."""
        readings: dict[tuple[Thread, ...], list[Wish]] = {}
        unposted, unrecorded = [], []
        with self._engine.database.read() as tx:
            wishes: list[Wish] = [(row.id, row.catch_up) for row in tx.run(_WAITING)]
            self._retries = {wish: self._retries.get(wish) or _Retry() for wish in wishes}
            for wish in filter(lambda wish: self._is_due(tx, wish), wishes):
                rows = tx.run(_MESSAGES, ask=wish[0], bot=self._bot.name).all()
                sent = [row for row in rows if row.root]
                unsure = any(r.role == "card" and r.unsure_since and not r.root for r in rows)
                if not sent and not unsure:
                    unposted.append(wish)
                elif not self._bot.traits.threads:
                    readings.setdefault((), []).append(wish)  # One look at the queue serves all.
                elif unsure:
                    unrecorded.append(wish)
                else:
                    readings.setdefault(tuple(threads_of(self._bot.name, sent)), []).append(wish)
        self._store(unposted, None)
        self._store(unrecorded, "Its card there is not confirmed as posted.")
        self._read(readings)
        soonest = min((retry.at for retry in self._retries.values()), default=float("inf"))
        return None if soonest == float("inf") else max(0, soonest - time.monotonic())

    def _read(self, readings: dict[tuple[Thread, ...], list[Wish]]) -> None:
        """Those tried longest ago go first, so that a few broken threads starve no others."""
        failures: list[DeliveryError] = []
        for threads in sorted(readings, key=lambda each: self._retries[readings[each][0]].tried):
            if len(failures) < _MOST_FAILURES:  # After that, the platform is taken to be down.
                self._retries[readings[threads][0]].tried = time.monotonic()
                try:
                    self._bot.catch_up(self._inbox, threads)
                    failures = []
                except DeliveryError as error:
                    failures.append(error)
                except Exception as error:  # One gate's bad message must not hold up the others.
                    log.warning("Could not catch up on %s: %r", self._bot.name, error)
                    failures.append(DeliveryError("busy", "A reply there could not be handled."))
            if failures:
                last = failures[-1]
                wait = _AFTER_REFUSAL if last.failure == "refused" else last.retry_after
                self._store(readings[threads], str(last), wait)
            else:
                self._store(readings[threads], None)

    def _is_due(self, tx: Transaction, wish: Wish) -> bool:
        retry = self._retries[wish]
        if retry.at > time.monotonic():
            return False
        ask = self._engine.peek(tx, wish[0]).record
        closing = ask.closing
        if not closing or self._bot.name not in (closing.unheard or ()):
            retry.at = float("inf")
        elif ask.status.ended and tx.now > closing.since + confirming.PATIENCE:
            retry.at = float("inf")  # The redeem that wanted it has died.
        return retry.at != float("inf")

    def _doubt(self, tx: Transaction, ask: Record) -> str | None:
        """Why a catch-up that succeeded is not enough."""
        if arrivals.has_parked(tx, ask.id):
            return "An earlier reply is still being handled."
        return lost_taps.doubt(tx, self._bot.name, self._bot.traits, ask)

    def _store(self, wishes: list[Wish], problem: str | None, at_least: float = 0) -> None:
        for ask_id, number in wishes:
            retry = self._retries[ask_id, number]
            if problem is None or problem != retry.problem:
                with self._engine.database.write() as tx, self._engine.turn(tx, ask_id) as turn:
                    why = self._doubt(tx, turn.record) if problem is None else problem
                    confirming.heard(turn, self._bot.name, number, why)
                retry.problem = why
            wait = max(at_least, retry.pause) if retry.problem else float("inf")
            retry.at, retry.pause = time.monotonic() + wait, min(2 * retry.pause, _LATEST)
