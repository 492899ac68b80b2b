"""Record `config.changed` once, though many processes read the file, and their copies may differ.

The database holds the version that was recorded last. A file that is new, or the very file that
it came from, replaces it at once. Any other may be a copy that lags, so it has to wait until no
server runs the recorded one.
"""

import socket
from contextlib import suppress
from dataclasses import dataclass, replace

from askgate.core import codec
from askgate.core.config.changes import Outline, changes, outline
from askgate.core.engine import journal
from askgate.core.engine.base import Engine
from askgate.core.errors import ConfigError
from askgate.core.model.config import Config
from askgate.core.store import marks
from askgate.core.store.database import Transaction

_RECORDED = "config recorded"
_IN_USE = "config in use"  # The recorded version's digest, and when a server last ran it.
_VOUCH_EVERY = 60.0
ABANDONED_AFTER = 300.0
DOUBTS = 30  # Looks before a server believes that, since after an outage the others come back too.
_MOST_REMEMBERED = 50


@dataclass(frozen=True, kw_only=True)
class _Version:
    """A stored format."""

    digest: str
    outline: Outline
    host: str
    path: str
    saved_at: float
    platforms: list[str]
    earlier: tuple[str, ...] = ()


class ConfigLog:
    def __init__(self, engine: Engine) -> None:
        self.serving = False
        self._engine, self._doubts = engine, 0
        self._latest: tuple[Config, _Version] | None = None
        self._asked_under: Config | None = None

    def before_asking(self) -> None:
        """So that a change is in the trail ahead of the first ask that is made under it."""
        if (config := self._engine.config()) is not self._asked_under:
            self._look(asking=True)
            self._asked_under = config

    def step(self) -> float:
        if self.serving or not self._latest or self._latest[0] is not self._engine.config():
            self._look(asking=False)
        return 1

    def _look(self, *, asking: bool) -> None:
        with suppress(ConfigError):  # A broken file is in force nowhere.
            config = self._engine.config(strict=True)
            if config.path is None:
                return
            if not (latest := self._latest) or latest[0] is not config:
                latest = self._latest = config, _version(config)
            self._compare(*latest, asking)

    def _compare(self, config: Config, own: _Version, asking: bool) -> None:
        database, found = self._engine.database, None
        with database.read() as tx:
            in_use = marks.read(tx, _IN_USE)
            digest, _, at = in_use.partition(" ")
            idle = abs(tx.now - float(at or 0))
            if digest == own.digest:
                self._doubts = 0
                if not self.serving or idle < _VOUCH_EVERY:
                    return
            else:
                self._doubts = self._doubts + 1 if idle > ABANDONED_AFTER else 0
                found = _recorded(tx)
                if not self._replaces(own, found, asking, idle > ABANDONED_AFTER):
                    return
        differences = changes(found.outline, own.outline, config) if found else []
        earlier = (*found.earlier, found.digest)[-_MOST_REMEMBERED:] if found else ()
        document = codec.dump(replace(own, earlier=earlier))
        with database.write() as tx:
            tx.lock(_RECORDED)
            if marks.read(tx, _IN_USE).partition(" ")[0] != digest:
                self._latest = None  # Another process came first, so look again.
            elif self._engine.config() is config:
                marks.write(tx, _IN_USE, f"{own.digest} {tx.now}")
                if digest != own.digest:
                    marks.write(tx, _RECORDED, document)
                if differences:
                    data = {"host": own.host, "path": own.path, "changes": differences}
                    journal.record(tx, "config.changed", data)

    def _replaces(self, own: _Version, last: _Version | None, asking: bool, idle: bool) -> bool:
        if last is None:
            return self.serving or asking
        same_team = not last.platforms or not set(own.platforms).isdisjoint(last.platforms)
        # An auditor's own config only looks, or has none of the team's bots.
        if not (self.serving or own.path == last.path or (asking and same_team)):
            return False
        is_new = own.digest not in last.earlier
        if (own.host, own.path) == (last.host, last.path):
            if is_new or own.saved_at != last.saved_at:
                return True
        elif is_new and own.saved_at > last.saved_at:
            return True
        return self._doubts > DOUBTS if self.serving else idle and own.saved_at > last.saved_at


def _recorded(tx: Transaction) -> _Version | None:
    document = marks.read(tx, _RECORDED)
    return codec.load(_Version, document) if document else None


def _version(config: Config) -> _Version:
    plain = outline(config)
    return _Version(
        digest=codec.digest(codec.canonical(plain))[:32],
        outline=plain,
        host=socket.gethostname(),
        path=str(config.path),
        saved_at=config.saved_at,
        platforms=list(config.platforms),
    )
