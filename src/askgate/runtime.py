"""The wiring: one engine, its bots and its workers. Internal.

Nothing runs until it is needed, so a command that only looks starts no thread and loads no SDK.
"""

import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from askgate.core.config.files import ConfigFile, load_config
from askgate.core.delivery.courier import has_unsent
from askgate.core.engine import timers
from askgate.core.engine.base import Engine
from askgate.core.engine.config_log import ConfigLog
from askgate.core.engine.reviewing import ConfigReview
from askgate.core.engine.rosters import PATIENCE, RosterKeeper
from askgate.core.errors import ConfigError, Unavailable
from askgate.core.inbound import chat_commands
from askgate.core.model.config import Config
from askgate.core.platform import PLATFORMS
from askgate.core.runs import chat
from askgate.core.station import Station
from askgate.core.store.database import Clock, open_database
from askgate.core.workers.threads import Worker
from askgate.skill_runner.checks import check_run

LAST_SENDS = 10.0


class Runtime:
    def __init__(self, config: Callable[[], Config], clock: Clock | None = None) -> None:
        database = open_database(config().database, clock)
        self.engine = Engine(database, config, partial(self.start, listen=True))
        self.config_log = ConfigLog(self.engine)
        self.rosters = RosterKeeper(self.engine)
        self.stations: dict[str, Station] = {}
        self._settings: dict[str, object] = {}  # What each station's bot was made from.
        self.commands = chat_commands.HANDLERS | chat.handlers(check_run)
        self.closing = threading.Event()
        self._before_close: dict[str, Callable[[], None]] = {}
        self._workers: dict[str, Worker] = {}
        self._lock = threading.Lock()
        self._closed = False

    @classmethod
    def open(cls, config_path: Path | None, clock: Clock | None = None) -> Self:
        return cls(ConfigFile(config_path), clock)

    def work(self, name: str, step: Callable[[], float], *topics: str) -> None:
        """Repeat `step` in the background until the runtime closes, unless it already runs."""
        with self._lock:
            if name not in self._workers and not self._closed:
                self._workers[name] = Worker(name, step, self.engine.database.signals, *topics)

    def before_close(self, name: str, finish: Callable[[], None]) -> None:
        """Call `finish` once `closing` is set, while the bots and the database still work."""
        with self._lock:
            self._before_close.setdefault(name, finish)

    def follow_groups(self, groups: Collection[str], patience: float = PATIENCE) -> None:
        """Have these live groups read now, if that is due, and from now on."""
        if groups:
            self.work("groups", self.rosters.step)
            self.rosters.refresh(groups, patience)

    def start(
        self, platforms: Collection[str] = PLATFORMS, *, listen: bool, http: bool = False
    ) -> None:
        """Run the timers and these bots. `http` says that this process serves their requests."""
        self.work("timers", lambda: timers.fire_next(self.engine))
        self.work("config review", ConfigReview(self.engine).step)
        self.config_log.serving |= http
        self.work("config log", self.config_log.step)
        if platforms and listen:
            self.rosters.listens = True
            self.work("groups", self.rosters.step)
        if platforms:
            self.work("tokens", self._renew_tokens)
        with self._lock:
            for platform in () if self._closed else platforms:
                if platform not in self.stations:
                    if (settings := self.engine.config().platforms.get(platform)) is None:
                        continue
                    self._set_up(platform, settings)
                station = self.stations[platform]
                if listen and (http or not station.bot.needs_server):
                    station.listen()

    def _set_up(self, platform: str, settings: object) -> Station:
        bot, self._settings[platform] = PLATFORMS[platform].make_bot(settings), settings
        station = self.stations[platform] = Station(self.engine, bot, self.commands)
        return station

    def _renew_tokens(self) -> float:
        """Replace a bot whose token is refused, once the config or its `.env` gives another."""
        for platform, station in list(self.stations.items()):
            if not station.rejection:
                continue
            with suppress(ConfigError):
                settings = load_config(self.engine.config().path).platforms.get(platform)
                with self._lock:
                    if self._closed or settings in (None, self._settings[platform]):
                        continue
                    renewed = self._set_up(platform, settings)
                    if station.wants_to_listen:
                        renewed.listen()
                station.close(time.monotonic() + 2)
        return 1

    def close(self, finish: Collection[str] = (), last: Callable[[], None] = lambda: None) -> None:
        """Stop, after giving the cards of the asks in `finish` a last chance to go out.

        `last` runs when the leases have been released and the database is still open.
        """
        with self._lock:
            if self._closed:
                return
            self._closed = True
        self.closing.set()
        deadline = time.monotonic() + LAST_SENDS
        try:
            with suppress(Unavailable):
                for finish_up in list(self._before_close.values()):
                    finish_up()
                while finish and self.stations and (left := deadline - time.monotonic()) > 0:
                    if not has_unsent(self.engine, finish, left):
                        break
                    time.sleep(0.02)
        finally:
            self.rosters.close()
            for worker in self._workers.values():
                worker.stop()
            for station in self.stations.values():
                station.close(min(deadline, time.monotonic() + 2))
            last()
            self.engine.database.close()
