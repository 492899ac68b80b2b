"""One bot at work in this process: sending and listening, each while it holds that lease."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from askgate.core.bot import Bot, DeliveryError, Homes, TokenRejected, Watched
from askgate.core.delivery import lost_taps
from askgate.core.delivery.courier import Courier
from askgate.core.engine.base import Engine
from askgate.core.errors import describe
from askgate.core.inbound import chat_commands
from askgate.core.inbound.catch_up import CatchUp
from askgate.core.inbound.inbox import BotInbox
from askgate.core.overview.homes import HomeKeeper
from askgate.core.store.signals import EVENTS, OUTBOX, PARKED
from askgate.core.workers import census, leases
from askgate.core.workers.listener_health import AWAITS_TOKEN, NOT_CONNECTED, ListenerHealth
from askgate.core.workers.threads import Worker, log_failure

_RECONNECT = (0.25, 1, 2, 5, 10, 30)
_WATCH = 1.0
_TRY_TOKEN, _RETRY_TOKEN = 10.0, 3.0
_HANDOVER = 0.6  # Long enough for a process that wants a lease to take it.


def inbound_problem(engine: Engine, bot: str) -> str | None:
    """Why no process on this database can hear this bot's replies, if none can."""
    with engine.database.read() as tx:
        return leases.listening_problem(leases.listener(tx, bot))


class Station:
    def __init__(
        self, engine: Engine, bot: Bot, handlers: Mapping[str, chat_commands.Handler]
    ) -> None:
        """Starts sending."""
        self._engine, self.bot = engine, bot
        self._health = ListenerHealth(bot.name, self._publish)
        self.inbox = BotInbox(engine, bot, handlers, self._health)
        self._listening: leases.Lease | None = None
        self._listener: tuple[threading.Thread, threading.Event] | None = None
        self._closing = False
        self._lock = threading.RLock()  # For taking up and giving up leases.
        self._watched = bot if isinstance(bot, Watched) else None
        self._turned_away: str | None = None  # Why listening last ended, if it was for a token.
        self._token_tried = time.monotonic()
        self._offer: leases.Lease | None = None
        signals = engine.database.signals
        self._sending = self._compete_to_send()
        self._courier = Courier(engine, bot, lambda: self._sending.is_ours() and not self._closing)
        self._catching_up = CatchUp(engine, bot, self.inbox)
        self._workers = [
            Worker(f"{bot.name} delivery", self._courier.dispatch, signals, OUTBOX),
            Worker(f"{bot.name} parked replies", self._retry_parked, signals, PARKED),
            Worker(f"{bot.name} catch-up", self._catch_up, signals, PARKED),
            Worker(f"{bot.name} watch", self._watch, signals),
        ]
        if isinstance(bot, Homes):
            keep = partial(self._while_listening, HomeKeeper(engine, bot.name, bot).step)
            homes = Worker(f"{bot.name} homes", keep, signals, EVENTS, PARKED, rest=0.2)
            self._workers.append(homes)

    @property
    def rejection(self) -> str | None:
        """What the platform said, while it refuses one of this process's tokens."""
        if self._health.connection is None:
            self._turned_away = None
        return (self._watched and self._watched.rejection) or self._turned_away

    @property
    def wants_to_listen(self) -> bool:
        with self._lock:
            return self._listening is not None

    def listen(self) -> None:
        with self._lock:
            self._listening = self._listening or leases.Lease(
                self._engine.database,
                f"{self.bot.name} listen",
                self._switch,
                self._health,
                partial(lost_taps.note_listening, self.bot.name, self.bot.traits, self._health),
            )

    def stop_listening(self) -> None:
        with self._lock:
            for lease in filter(None, (self._listening, self._offer)):
                lease.release()
            self._listening = self._offer = None

    def close(self, deadline: float) -> None:
        self._closing = True
        self.stop_listening()
        for worker in self._workers:
            worker.stop()
        self._courier.join(deadline)
        self._sending.release()
        self.bot.close()

    def _compete_to_send(self) -> leases.Lease:
        database = self._engine.database
        return leases.Lease(
            database, f"{self.bot.name} send", lambda ours: database.signals.fire([OUTBOX, PARKED])
        )

    def _watch(self) -> float:
        """Look for the faults that leave a connection up: a dead token, and other programs."""
        listening = bool(self._listening and self._listening.is_ours())
        self._health.report_token(self.rejection)
        self._offer_relief(listening)
        if time.monotonic() > self._token_tried + (_RETRY_TOKEN if self.rejection else _TRY_TOKEN):
            if self._watched and (listening or self.rejection):
                with suppress(DeliveryError):
                    self._watched.check_token()
                self._health.report_token(self.rejection)
            if self.rejection:
                self._step_aside()
            self._token_tried = time.monotonic()
        if listening:
            rivals = self._watched.rivals if self._watched else str
            census.answer(self._engine.database, self.bot.name, rivals)
        return _WATCH

    def _offer_relief(self, listening: bool) -> None:
        """Show a listener whose token is dead that this process, whose token may work, is here."""
        able = self._listening and not listening and not self.rejection
        needed = able and AWAITS_TOKEN in (inbound_problem(self._engine, self.bot.name) or "")
        with self._lock:
            if needed and self._listening and not self._offer:
                self._offer = leases.Lease(self._engine.database, f"{self.bot.name} relief")
            elif self._offer and not needed:
                self._offer.release()
                self._offer = None

    def _step_aside(self) -> None:
        """A command that began with the old token must not keep a mended server from its bot."""
        with self._engine.database.read() as tx:
            # Taps are lost while nobody listens, so that lease is given up only to a taker.
            relieved = leases.holder(tx, f"{self.bot.name} relief") is not None
        with self._lock:
            hand_over = relieved and self._listening and self._listening.is_ours()
            if self._closing or not (hand_over or self._sending.is_ours()):
                return
            self._sending.release()
            if hand_over:
                self.stop_listening()
            time.sleep(_HANDOVER)
            self._sending = self._compete_to_send()
            if hand_over:
                self.listen()

    def _is_on_duty(self) -> bool:
        """Shared work is left to those with a lease, or every process would repeat it."""
        return any(lease and lease.is_ours() for lease in (self._sending, self._listening))

    def _while_listening(self, step: Callable[[], float]) -> float:
        return step() if self._listening and self._listening.is_ours() else 10

    def _retry_parked(self) -> float:
        return 0.25 if self._is_on_duty() and self.inbox.retry_parked() else 10

    def _catch_up(self) -> float:
        """The listener's job if there is one, since it alone knows what its connection holds."""
        if not self._is_on_duty():
            return 10
        if not (self._listening and self._listening.is_ours()):
            with self._engine.database.read() as tx:
                if leases.listener(tx, self.bot.name):
                    return 1
        wait = self._catching_up.step()
        return 10 if wait is None else wait

    def _publish(self) -> None:
        self._engine.database.signals.fire([PARKED])
        if listening := self._listening:
            listening.publish()

    def _switch(self, ours: bool) -> None:
        if ours:
            stop = threading.Event()
            name = f"askgate-{self.bot.name} listener"
            thread = threading.Thread(target=self._listen, args=(stop,), name=name, daemon=True)
            self._listener = thread, stop
            thread.start()
        elif self._listener:
            thread, stop = self._listener
            stop.set()
            thread.join(2)
            self._health.connection, self._turned_away = NOT_CONNECTED, None

    def _listen(self, stop: threading.Event) -> None:
        failures = 0
        while not stop.is_set():
            try:
                self.bot.listen(self.inbox, stop)
            except Exception as error:
                failures = failures if self._health.connection else 0
                self._health.report(describe(error))
                self._turned_away = str(error) if isinstance(error, TokenRejected) else None
                if not isinstance(error, DeliveryError):
                    log_failure(f"Listening to {self.bot.name}", error)
                asked = error.retry_after if isinstance(error, DeliveryError) else 0
                stop.wait(max(asked, _RECONNECT[min(failures, len(_RECONNECT) - 1)]))
                failures += 1
