"""Keep the stored rosters of live groups fresh.

Whichever process first finds a source due reads it, in a thread that nothing else waits behind.
"""

import threading
import time
from collections.abc import Collection, Iterable
from contextlib import suppress

from sqlalchemy import select

from askgate.core import codec
from askgate.core.engine import outside, reviewing
from askgate.core.engine.base import Engine
from askgate.core.engine.sources import Sources
from askgate.core.errors import NotFound, Unavailable
from askgate.core.model.asks import Status
from askgate.core.model.config import Config
from askgate.core.model.groups import GROUP, Roster, Source
from askgate.core.rules.groups import Groups, differ
from askgate.core.secrets import safe_logger
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.records import load_record
from askgate.core.store.tables import asks, rosters
from askgate.core.workers.threads import log_failure

log = safe_logger("askgate.groups")

EVERY = 60.0
PATIENCE = 5.0  # How long a command waits for a read, counted from when that began.
_LOOK = 0.5
_TIMES = select(rosters.c.source, rosters.c.due_at, rosters.c.reading_since)


def _is_due(row: Stored | None, now: float) -> bool:
    """Also if the clock has gone back."""
    return row is None or not now < row.due_at <= now + 2 * EVERY


class RosterKeeper:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._sources = engine, Sources()
        self.follows_all = False  # As a server does.
        self.listens = False  # Then it may have to judge a reply to any live ask.
        self._followed: frozenset[str] = frozenset()
        self._lock = threading.Lock()
        self._threads: dict[str, threading.Thread] = {}
        self._claims: dict[str, float] = {}  # The reads that have not come back yet.
        self._reported: dict[str, str | None] = {}

    def step(self) -> float:
        config = self._engine.config()
        if not config.groups:
            return 2 * _LOOK
        wanted = set(config.groups if self.follows_all else self._followed)
        if self.listens and not wanted.issuperset(config.groups):
            wanted.update(self._of_live_asks(config))
        self._start_due(config, wanted)
        return _LOOK

    def refresh(self, groups: Iterable[str], patience: float = PATIENCE) -> None:
        """Follow these from now on, and give any read that is due a moment to come back."""
        config = self._engine.config()
        if not (groups := [group for group in groups if group in config.groups]):
            return
        with self._lock:
            known, self._followed = self._followed, self._followed.union(groups)
        self._start_due(config, groups)
        deadline = time.monotonic() + patience
        while True:
            with self._engine.database.read() as tx:
                since = {row.source: row.reading_since for row in tx.run(_TIMES)}
                found, now = outside.read_rosters(tx, config, groups), tx.now
            # A source that keeps failing must not slow every command of a lasting process.
            hopeful = (each for each in groups if not (each in known and found[each].problem))
            begun = filter(None, (since.get(config.groups[each].key) for each in hopeful))
            if all(now - at > patience for at in begun) or time.monotonic() > deadline:
                break
            if self._sources.stop.wait(0.025):
                return
        for group, roster in found.items():
            self._report(group, roster)

    def groups_of(self, ask_id: str) -> Collection[str]:
        if self._engine.config().groups:
            with suppress(NotFound), self._engine.database.read() as tx:
                return self._engine.peek(tx, ask_id).rosters
        return ()

    def close(self) -> None:
        """Abandon the reads that are out, so that the next process can make them at once."""
        with self._lock:
            self._sources.stop.set()
            claims, threads = dict(self._claims), dict(self._threads)
        for key, thread in threads.items():
            thread.join(4 * _LOOK if key not in claims else 0.1)
        with suppress(Unavailable):
            for key, since in claims.items():
                with self._engine.database.write() as tx:
                    _finish(tx, key, since, due_at=since)

    def _of_live_asks(self, config: Config) -> list[str]:
        routes = [name for name, route in config.routes.items() if route.live_groups]
        query = select(asks.c.route).where(asks.c.route.in_(routes)).distinct()
        with self._engine.database.read() as tx:
            kinds = (asks.c.status == Status.OPEN.value, asks.c.unspent_until > tx.now)
            live = {name for kind in kinds for name in tx.run(query.where(kind)).scalars()}
        return [group for name in live for group in config.routes[name].live_groups]

    def _start_due(self, config: Config, groups: Collection[str]) -> None:
        if not (sources := {config.groups[each] for each in groups if each in config.groups}):
            return
        with self._engine.database.read() as tx:
            rows = {row.source: row for row in tx.run(_TIMES)}
            due = [source for source in sources if _is_due(rows.get(source.key), tx.now)]
        for source in due:
            with self._lock:
                if source.key in self._claims or self._sources.stop.is_set():
                    continue
                if claim := self._claim(source.key):
                    self._claims[source.key] = claim[1]
                    thread = self._threads[source.key] = threading.Thread(
                        target=self._read, args=(config, source, *claim), name="askgate-group"
                    )
                    thread.daemon = True
                    thread.start()

    def _claim(self, key: str) -> tuple[Roster, float] | None:
        with self._engine.database.write() as tx:
            tx.lock(f"roster {key}")
            row = tx.run(select(rosters).where(rosters.c.source == key)).first()
            if not _is_due(row, tx.now):
                return None
            times = {"due_at": tx.now + EVERY, "reading_since": tx.now}
            if row is None:
                tx.run(rosters.insert(), source=key, document=codec.dump(Roster()), **times)
                return Roster(), tx.now
            tx.run(rosters.update().where(rosters.c.source == key).values(times))
            return codec.load(Roster, row.document), tx.now

    def _read(self, config: Config, source: Source, last: Roster, since: float) -> None:
        names = {name for name, each in config.groups.items() if each == source}
        try:
            try:
                voters = self._voters(config, source.kind, names)
                roster = self._sources.read(config, source, last, since, voters)
            finally:
                with self._lock:
                    del self._claims[source.key]
                    abandoned = self._sources.stop.is_set()
            if abandoned:
                return
            with self._engine.database.write() as tx:
                stored = _finish(tx, source.key, since, document=codec.dump(roster))
                changed = stored and differ(last, roster, tx.now)
            for name in names:
                self._report(name, roster)
            if changed:
                routes = self._engine.config().routes.items()
                affected = [name for name, route in routes if names & set(route.live_groups)]
                reviewing.on_routes(self._engine, affected)
        except Exception as error:
            log_failure(f"Reading {min(names)}", error)

    def _voters(self, config: Config, platform: str, groups: set[str]) -> set[str]:
        """The accounts whose votes on live gates rely on these groups, members still or not."""
        if platform not in config.platforms:
            return set()
        query = select(asks.c.document).where(asks.c.document.contains('"groups":["'))
        with self._engine.database.read() as tx:
            kinds = (asks.c.status == Status.OPEN.value, asks.c.unspent_until > tx.now)
            documents = [each for kind in kinds for each in tx.run(query.where(kind)).scalars()]
        voters = (vote.by for each in documents for vote in load_record(each).votes)
        accounts_of = Groups(config, {}, 0).accounts_of
        return {
            account
            for voter in voters
            if groups.intersection(voter.groups)
            for account in accounts_of(voter.who)
            if account.platform == platform
        }

    def _report(self, group: str, roster: Roster) -> None:
        before, self._reported[group] = self._reported.get(group), roster.problem
        if roster.problem and roster.problem != before:
            log.warning("Cannot read the group %s. %s", group.removeprefix(GROUP), roster.problem)
        elif before and not roster.problem:
            log.info("The group %s can be read again.", group.removeprefix(GROUP))


def _finish(tx: Transaction, key: str, since: float, **values: object) -> bool:
    """False if it took so long that another read has begun, whose answer will be newer."""
    mine = rosters.update().where(rosters.c.source == key, rosters.c.reading_since == since)
    return bool(tx.run(mine.values(reading_since=None, **values)).rowcount)
