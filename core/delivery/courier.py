"""Send one bot's messages. Each busy chat has its own thread, so a stuck one blocks no other."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sqlalchemy import bindparam, select

from askgate.core.bot import Bot, DeliveryError, Posted, Rate
from askgate.core.delivery import clock_steps, jobs, outcomes, sharing, turns
from askgate.core.delivery.pacing import Pacer
from askgate.core.engine.base import Engine
from askgate.core.engine.outbox import Rank
from askgate.core.model.notes import NOTE
from askgate.core.secrets import safe_logger
from askgate.core.store.signals import OUTBOX
from askgate.core.store.tables import messages
from askgate.core.workers.threads import Crew, log_failure

log = safe_logger("askgate.delivery")

_MOST_CHATS = 256
# More sends at once would be no quicker. They would crowd out replies, and a crash would leave
# them all in doubt. One that takes longer than `_STUCK` stops counting, and makes way for another.
_AT_ONCE, _STUCK = 8, 1.0
_LONGEST_SLEEP = 1.0
_WHILE_EMPTY = 5.0  # Whatever is queued wakes it, so this only covers a lost wake-up.
# Idle work stays well under every platform's rates, so that they are free for what comes next.
_IDLE_RATES = (Rate(1, 2), Rate(8, 60), Rate(20, 60, everywhere=True))
_UNSENT = (
    select(messages.c.seq)
    .where(
        messages.c.due_at.is_not(None),
        messages.c.drawn < messages.c.wanted,
        messages.c.rank != int(Rank.IDLE),
        messages.c.claim.is_not(None) | (messages.c.not_before < bindparam("deadline")),
    )
    .limit(1)
)
_OF_ASKS = _UNSENT.where(messages.c.ask_id.in_(bindparam("ids", expanding=True)))
_OF_NOTES = _UNSENT.where(messages.c.note_id.in_(bindparam("ids", expanding=True)))


def has_unsent(engine: Engine, ids: Collection[str], within: float) -> bool:
    """Whether these asks or notes have messages that could still go out `within` some seconds."""
    queries = {_OF_NOTES if each.startswith(NOTE) else _OF_ASKS for each in ids}
    with engine.database.read() as tx:
        return any(tx.run(q, ids=list(ids), deadline=tx.now + within).first() for q in queries)


def _halved(rate: Rate) -> Rate:
    """The share of notes, so that a card finds room whenever it comes."""
    if rate.count == 1:
        return replace(rate, seconds=2 * rate.seconds)
    return replace(rate, count=rate.count // 2)


def _slot(lane: turns.Lane) -> tuple[str, bool]:
    """A chat's notes have a thread of their own, so that no card waits for their uploads."""
    return lane.chat, lane.rank == Rank.NOTE


class _Send(NamedTuple):
    began: float
    done: threading.Event


class Courier:
    def __init__(self, engine: Engine, bot: Bot, may_send: Callable[[], bool]) -> None:
        self._engine, self._bot, self._may_send = engine, bot, may_send
        self._pacer, self._idle_pacer, self._note_pacer = (Pacer(time.monotonic) for _ in range(3))
        self._turns = turns.Turns()
        self._busy: dict[tuple[str, bool], _Send] = {}
        self._crew = Crew()
        self._mend_at = self._rest_until = 0.0

    def dispatch(self) -> float:
        """Start a thread for each chat whose turn it is. Returns how long to sleep."""
        if not self._may_send():
            return _LONGEST_SLEEP
        if (began := time.monotonic()) < self._rest_until:
            return self._rest_until - began
        if began >= self._mend_at:
            clock_steps.mend(self._engine.database, self._bot.name)
            self._mend_at = began + _LONGEST_SLEEP
        running = [send.began for send in list(self._busy.values()) if send.began > began - _STUCK]
        # A card can wait, but a tap that waits too long is dropped.
        at_once = 1 if self._engine.behind else _AT_ONCE
        if len(running) > at_once // 2:  # One look at the queue should start several.
            return min(running) + _STUCK - began
        worked, room = time.thread_time(), at_once - len(running)
        ready, sleep = self._ready()
        heads = {chat: self._turns.choose(chat, lanes) for chat, lanes in ready.items()}
        while heads and room and len(self._busy) < _MOST_CHATS:
            lane = self._turns.choose(None, rivals := list(heads.values()))
            del heads[lane.chat]
            if all(pacer.take(lane.chat, rates) for pacer, rates in self._paces(lane)):
                self._turns.served(None, lane, rivals)
                self._turns.served(lane.chat, lane, ready[lane.chat])
                self._busy[_slot(lane)] = _Send(began, threading.Event())
                self._crew.start(partial(self._serve, lane))
                room -= 1
            else:  # A rate that all chats share has just filled.
                sleep = min(sleep, self._delay(lane))
                break
        # Every commit wakes us, and with thousands of chats waiting that could take a whole core.
        self._rest_until = time.monotonic() + min(time.thread_time() - worked, _LONGEST_SLEEP)
        return sleep

    def join(self, deadline: float) -> None:
        for send in list(self._busy.values()):
            send.done.wait(max(0, deadline - time.monotonic()))

    def _ready(self) -> tuple[dict[str, list[turns.Lane]], float]:
        """Each chat's lanes that could be served now, and how long until another could."""
        # Noted before the query: a thread that ends after it wakes us for another look.
        busy = set(self._busy)
        with self._engine.database.read() as tx:
            lanes, now = turns.lanes(tx, self._bot.name), tx.now
        ready, sleep = defaultdict(list), _LONGEST_SLEEP if lanes else _WHILE_EMPTY
        for lane in (lane for lane in lanes if busy.isdisjoint({(lane.chat, False), _slot(lane)})):
            if (wait := max(lane.ready_at - now, self._delay(lane))) > 0:
                sleep = min(sleep, wait)
            else:
                ready[lane.chat].append(lane)
        return ready, sleep

    def _paces(self, lane: turns.Lane) -> list[tuple[Pacer, tuple[Rate, ...]]]:
        rates = self._bot.rates(lane.chat)
        idle = [(self._idle_pacer, _IDLE_RATES)] if rates and lane.rank == Rank.IDLE else []
        notes = [(self._note_pacer, tuple(map(_halved, rates)))] if lane.rank == Rank.NOTE else []
        return [(self._pacer, rates), *idle, *notes]

    def _delay(self, lane: turns.Lane) -> float:
        return max(pacer.delay(lane.chat, rates) for pacer, rates in self._paces(lane))

    def _serve(self, lane: turns.Lane) -> None:
        bot, chat = self._bot, lane.chat
        try:
            if self._may_send() and (
                job := jobs.claim_next(self._engine, bot.name, lane, bot.traits)
            ):
                self._send(job)
                for pacer, rates in self._paces(lane):
                    pacer.wrote(chat, rates)
        except Exception as error:
            log_failure(f"Delivery to {bot.name}:{chat}", error)
            self._pacer.pause(chat, 1)
        finally:
            self._busy.pop(_slot(lane)).done.set()
            self._engine.database.signals.fire([OUTBOX])

    def _send(self, job: jobs.Job) -> None:
        bot, row, posted, found, blind = self._bot, job.row, None, None, False
        try:
            if job.view.file:
                return sharing.share(self._engine, bot, job, job.view.file)
            if row.message_id:
                bot.edit(row.chat, row.message_id, job.view)
            else:
                if row.unsure_since is not None:
                    found, blind = self._find(job, min(row.unsure_since, job.at))
                posted = found or bot.post(job.to, job.view, job.key)
        except DeliveryError as error:
            log.info("%s:%s: %s", bot.name, row.chat, error)
            if error.failure == "busy":
                self._pacer.pause(row.chat, error.retry_after)
            outcomes.failed(self._engine, job, error)
        else:
            outcomes.sent(self._engine, job, posted, found=found is not None, blind=blind)

    def _find(self, job: jobs.Job, since: float) -> tuple[Posted | None, bool]:
        """An earlier try's message, and whether the platform cannot tell if there is one."""
        try:
            return self._bot.find(job.to, job.key, since), False
        except DeliveryError as error:
            if error.may_pass:
                raise
            return None, True  # A second card is better than none.
