"""Prometheus metrics. They are read from the database at each scrape, and cost nothing between."""

import threading

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from sqlalchemy import func, select

from askgate.core.delivery import webhooks
from askgate.core.engine import feed, outside
from askgate.core.errors import ConfigError
from askgate.core.model.asks import Status
from askgate.core.model.events import EVENT_NAMES
from askgate.core.overview.health import backlog
from askgate.core.station import inbound_problem
from askgate.core.store.database import Transaction
from askgate.core.store.tables import asks, events
from askgate.runtime import Runtime

_ANSWER_BUCKETS = (5, 15, 60, 300, 900, 3600, 4 * 3600, 86400, 7 * 86400)
_COUNT = select(func.count())
_OLDEST = select(func.min(asks.c.created_at)).where(asks.c.status == Status.OPEN.value)


class Metrics:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._lock = runtime, threading.Lock()
        with runtime.engine.database.read() as tx:
            self._counted = feed.latest(tx)
        own = self._registry = CollectorRegistry()
        ProcessCollector(registry=own)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"askgate_{name}", meaning, labels, registry=own)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"askgate_{name}", meaning, labels, registry=own)

        self._waiting = {
            Status.OPEN: gauge("open_asks", "Asks that wait for an answer."),
            Status.HELD: gauge("held_asks", "Asks that wait to be relayed."),
        }
        self._oldest = gauge("oldest_open_ask_age_seconds", "0 if no ask is open.")
        self._broken = gauge("config_broken", "1 while this server cannot load its config.")
        self._stale = gauge("stale_groups", "Live groups whose members cannot approve.")
        self._backlog = gauge("delivery_backlog", "Messages yet to be sent or redrawn.", "bot")
        self._retrying = gauge("delivery_retrying", "Those of them that have failed.", "bot")
        self._listening = gauge("bot_listening", "1 while its replies are heard.", "bot")
        self._unsent = gauge("webhook_backlog", "Webhooks yet to be accepted.")
        self._abandoned = gauge("webhooks_abandoned", "Webhooks that ran out of retries.")
        self._failures = counter("delivery_failures", "Cards that were refused for good.")
        self._events = counter("events", "Events, by name.", "name")
        self.requests = counter("http_requests", "Requests to this server.", "path", "status")
        self._to_answer = Histogram(
            "askgate_time_to_answer_seconds",
            "From an ask's creation to its answer.",
            buckets=_ANSWER_BUCKETS,
            registry=own,
        )
        for name in EVENT_NAMES:
            self._events.labels(name)

    def render(self) -> bytes:
        engine, bots = self._runtime.engine, list(self._runtime.stations)
        with self._lock:
            for bot in bots:
                self._listening.labels(bot).set(inbound_problem(engine, bot) is None)
            with engine.database.read() as tx:
                self._measure(tx, bots)
                self._measure_policy(tx)
                self._count_new_events(tx)
            return generate_latest(self._registry)

    def _measure(self, tx: Transaction, bots: list[str]) -> None:
        for status, gauge in self._waiting.items():
            gauge.set(tx.run(_COUNT.where(asks.c.status == status.value)).scalar_one())
        oldest = tx.run(_OLDEST).scalar()
        self._oldest.set(0 if oldest is None else max(tx.now - oldest, 0))
        for bot in bots:
            due, failed = backlog(tx, bot)
            self._backlog.labels(bot).set(due)
            self._retrying.labels(bot).set(failed)
        unsent, abandoned = webhooks.backlog(tx, self._runtime.engine.config())
        self._unsent.set(unsent)
        self._abandoned.set(abandoned)

    def _measure_policy(self, tx: Transaction) -> None:
        try:
            config, broken = self._runtime.engine.config(strict=True), False
        except ConfigError:
            config, broken = self._runtime.engine.config(), True
        self._broken.set(broken)
        rosters = outside.read_rosters(tx, config, config.groups).values()
        self._stale.set(sum(not roster.is_trusted(tx.now) for roster in rosters))

    def _count_new_events(self, tx: Transaction) -> None:
        end = feed.latest(tx)
        new = (events.c.id > self._counted) & (events.c.id <= end)
        by_name = select(events.c.name, func.count()).where(new).group_by(events.c.name)
        waits = select(events.c.at - asks.c.created_at).where(
            new, events.c.name == "ask.answered", asks.c.id == events.c.ask_id
        )
        counts, seconds = tx.run(by_name).all(), tx.run(waits).scalars().all()
        self._counted = end
        for name, count in counts:
            self._events.labels(name).inc(count)
            self._failures.inc(count if name == "ask.delivery_failed" else 0)
        for each in seconds:
            self._to_answer.observe(each)
