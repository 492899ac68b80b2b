"""Where bots hand in what people sent. A delivery is marked as seen as it is applied."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from sqlalchemy import bindparam, select

from askgate.core.bot import Bot, DeliveryError, Inbound, Response, Thread
from askgate.core.cards.text import clip, prose
from askgate.core.delivery import outcomes
from askgate.core.engine import arrivals
from askgate.core.engine.arrivals import Parked
from askgate.core.engine.base import Engine
from askgate.core.engine.interpreter import Interpreter
from askgate.core.errors import ConfigError, Unavailable
from askgate.core.inbound import chat_commands, pastes
from askgate.core.inbound.applying import Applier, Wait
from askgate.core.inbound.catch_up import threads_of
from askgate.core.inbound.downloads import Downloads
from askgate.core.inbound.matching import match
from askgate.core.inbound.responding import Responder
from askgate.core.model.asks import Status
from askgate.core.model.records import Sender
from askgate.core.overview import homes
from askgate.core.secrets import safe_logger
from askgate.core.store.database import Transaction
from askgate.core.store.signals import OUTBOX
from askgate.core.store.tables import asks, messages
from askgate.core.workers.listener_health import ListenerHealth
from askgate.core.workers.threads import log_failure

log = safe_logger("askgate.inbox")

_PASSING = (Unavailable, ConfigError)  # No fault of the message's, so the platform keeps it.
_AFTER_FAILURE = 30.0

_SENT = (
    select(messages.c.chat, messages.c.root, messages.c.message_id)
    .join(asks, asks.c.id == messages.c.ask_id)
    .where(messages.c.bot == bindparam("bot"), messages.c.root.is_not(None))
    .order_by(messages.c.seq)
)
_OPEN = _SENT.where(asks.c.status == Status.OPEN.value)
_UNSPENT = _SENT.where(asks.c.unspent_until > bindparam("now"))
_LIVE_HERE = _SENT.add_columns(messages.c.ask_id).where(
    messages.c.chat == bindparam("chat"),
    asks.c.ended_at.is_(None) | (asks.c.unspent_until > bindparam("now")),
)
_UNRECORDED = select(messages.c.seq).where(
    messages.c.bot == bindparam("bot"),
    messages.c.unsure_since.is_not(None),
    messages.c.message_id.is_(None),
)


class BotInbox:
    def __init__(
        self,
        engine: Engine,
        bot: Bot,
        handlers: Mapping[str, chat_commands.Handler],
        health: ListenerHealth,
    ) -> None:
        self._engine, self._bot, self._traits = engine, bot.name, bot.traits
        self._handlers, self._health, self._catch_up = handlers, health, bot.catch_up
        self._downloads = Downloads(engine, bot)
        self._failed: dict[str, float] = {}  # When each parked reply that raised is tried again.

    def receive(self, inbound: Inbound) -> Response:
        """What cannot be handled is not sent back to the platform, where it would block others."""
        try:
            return self._receive(inbound)
        except _PASSING:
            raise
        except Exception:
            log.exception("Could not handle %s.", inbound.key)
        if inbound.kind in ("command", "home") or not inbound.addressed:
            return Response()
        try:
            return self._store(_unread(inbound))
        except _PASSING:
            raise
        except Exception:
            self._set_aside(inbound)
            return Response()

    def _receive(self, inbound: Inbound) -> Response:
        if inbound.kind == "command":
            return self._command(inbound)
        if inbound.kind == "home":
            with self._engine.database.write() as tx:
                homes.opened(tx, inbound.place)
            return Response()
        if inbound.command or not inbound.addressed:
            with self._engine.database.read() as tx:
                is_words = bool(pastes.begun(tx, inbound)) or self._may_answer(tx, inbound)
            if not is_words and inbound.command:
                return self._command(replace(inbound, kind="command", text=inbound.command))
            if not is_words:
                return Response()
        return self._store(inbound)

    def _may_answer(self, tx: Transaction, inbound: Inbound) -> bool:
        """Whether what looks like a command is rather a reply, such as the path /tmp."""
        if not inbound.addressed or chat_commands.is_known(inbound.command or "", self._handlers):
            return False
        found = match(self._engine, tx, inbound, self._identify(inbound)[0])
        asks = (self._engine.peek(tx, row.ask_id).record for row in (*found.rows, *found.others))
        return bool(found.awaited) or any(ask.is_live for ask in asks)

    def _store(self, inbound: Inbound) -> Response:
        interpreter = Interpreter(self._engine.database)

        def store(tx: Transaction) -> Response:
            if not arrivals.is_new(tx, inbound.key):
                return Response()
            applier = self._applier(tx, interpreter, inbound, None)
            if pastes.gather(applier) or not inbound.addressed:
                return Response()
            outcome = applier.apply()
            if isinstance(outcome, Wait):
                parked = Parked(
                    inbound=inbound, asks=outcome.asks, at=tx.now, awaits_files=outcome.for_files
                )
                arrivals.park(tx, parked, outcome.for_a_card)
            elif isinstance(outcome, Response):
                arrivals.remember(tx, inbound.key)
                return outcome
            return Response()

        return interpreter.write(store)

    def _set_aside(self, inbound: Inbound) -> None:
        """Parked, it is kept, and no catch-up for its gates succeeds."""
        with self._engine.database.write() as tx:
            live = tx.run(_LIVE_HERE, bot=self._bot, chat=inbound.back.chat, now=tx.now)
            ask_ids = tuple(row.ask_id for row in live if inbound.parent in (None, row.root))
            if ask_ids and arrivals.is_new(tx, inbound.key):
                arrivals.park(tx, Parked(inbound=inbound, asks=ask_ids, at=tx.now), False)

    def _command(self, inbound: Inbound) -> Response:
        sender, language = self._identify(inbound)
        command = chat_commands.Command.of(inbound, sender, language)
        outcome = chat_commands.run(self._engine, command, self._handlers)
        with self._engine.database.write() as tx:
            if not arrivals.is_new(tx, inbound.key):
                return Response()
            arrivals.remember(tx, inbound.key)
            told = outcome.store(tx) or outcome.told
            return Responder(tx, inbound, sender, self._traits).say(told)

    def retry_parked(self) -> bool:
        """True if some replies still wait. One that is only behind another costs no transaction."""
        with self._engine.database.read() as tx:
            queue, now = arrivals.queue(tx), tx.now
        heard_at = cache(partial(self._hear_out, now))
        self._failed = {key: at for key, at in self._failed.items() if at > now}
        blocked: set[str] = set()
        for key, group in groupby(queue, lambda row: row.key):
            first, *others = group
            ask_ids = {row.ask_id for row in (first, *others)}
            patient = first.at > now - arrivals.SHORT_PARK
            in_line = not first.awaits_card and patient and ask_ids & blocked
            if first.bot != self._bot or in_line or self._still_waits(key, now, heard_at):
                blocked |= ask_ids
        return bool(blocked)

    def _hear_out(self, now: float) -> float:
        """The time up to which all has been heard. After a restart, a paste's rest is queued."""
        try:
            self._catch_up(self, ())
        except DeliveryError:
            return 0
        return now

    def _still_waits(self, key: str, now: float, heard_at: Callable[[], float]) -> bool:
        """One that raises holds up only its own asks."""
        if key in self._failed:
            return True
        try:
            with self._engine.database.read() as tx:
                parked = arrivals.peek(tx, key)
            if parked and parked.awaits_files:
                self._downloads.start(parked)
                return True
            if parked and parked.inbound.runs_on is not None:
                return parked.quiet_at > now or self._retry(key, heard_at())
            return self._retry(key, now)
        except Unavailable:
            raise
        except ConfigError as error:
            log_failure("A parked reply", error)
            self._failed[key] = now + 1
            return True
        except Exception:
            log.exception("Could not handle %s.", key)
            self._failed[key] = now + _AFTER_FAILURE
        with suppress(Exception):
            return self._retry(key, now, unread=True)
        return True

    def _retry(self, key: str, heard_at: float, *, unread: bool = False) -> bool:
        interpreter = Interpreter(self._engine.database)

        def still_waits(tx: Transaction) -> bool:
            if (parked := arrivals.take(tx, key)) is None:
                return False
            if parked.quiet_at > heard_at:
                return True
            inbound = _unread(parked.inbound) if unread else parked.inbound
            outcome = self._applier(tx, interpreter, inbound, parked.at).apply()
            if isinstance(outcome, Wait):
                if outcome.for_files:
                    arrivals.repark(tx, replace(parked, asks=outcome.asks, awaits_files=True))
                elif set(outcome.asks) != set(parked.asks):
                    arrivals.relink(tx, replace(parked, asks=outcome.asks), outcome.for_a_card)
                return True
            arrivals.unpark(tx, key)
            return False

        return interpreter.write(still_waits)

    def moved(self, chat: str, new_chat: str) -> None:
        outcomes.move_chat(self._engine, self._bot, chat, new_chat)

    def open_threads(self) -> list[Thread]:
        with self._engine.database.read() as tx:
            unspent = threads_of(self._bot, tx.run(_UNSPENT, bot=self._bot, now=tx.now))
            return [*unspent, *threads_of(self._bot, tx.run(_OPEN, bot=self._bot))]

    def unrecorded(self) -> set[int]:
        with self._engine.database.read() as tx:
            return set(tx.run(_UNRECORDED, bot=self._bot).scalars())

    def report(self, problem: str | None) -> None:
        self._health.report(problem)

    def set_behind(self, behind: bool) -> None:
        if behind:
            self._engine.behind.add(self._bot)
        elif self._bot in self._engine.behind:
            self._engine.behind.discard(self._bot)
            self._engine.database.signals.fire([OUTBOX])

    def _identify(self, inbound: Inbound) -> tuple[Sender, str]:
        """Who sent it, and their language."""
        config = self._engine.config(strict=True)
        account = f"{self._bot}:{inbound.user}"
        person = None if inbound.outsider else config.person(account)
        sender = Sender(
            via="chat",
            account=account,
            name=person.name if person else clip(prose(inbound.name), 80) or inbound.user,
            person=person.name if person else None,
            outsider=inbound.outsider or (inbound.unproven and not person),
        )
        return sender, (person and person.language) or config.language

    def _applier(
        self, tx: Transaction, interpreter: Interpreter, inbound: Inbound, parked_at: float | None
    ) -> Applier:
        sender, language = self._identify(inbound)
        responder = Responder(tx, inbound, sender, self._traits, parked_at)
        return Applier(self._engine, interpreter, responder, language)


def _unread(inbound: Inbound) -> Inbound:
    """It may have said anything, so it pauses a gate and answers no question."""
    return replace(
        inbound, manner="unread", text=None, form=None, files=(), runs_on=None, name=inbound.user
    )
