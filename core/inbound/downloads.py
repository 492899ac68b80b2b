"""Fetch a parked reply's files in a thread of its own, so that other asks do not wait."""

import threading
import time
from collections.abc import Sequence
from dataclasses import replace

from askgate.core import limits
from askgate.core.bot import Bot, DeliveryError, Offered, Shares, TooBig
from askgate.core.cards.files import describe
from askgate.core.engine import arrivals
from askgate.core.engine.arrivals import Parked
from askgate.core.engine.base import Engine
from askgate.core.engine.files import FROM_CHAT
from askgate.core.model.replies import Fetched
from askgate.core.parsing.file_names import safe_name
from askgate.core.secrets import safe_logger
from askgate.core.store import files
from askgate.core.workers.threads import log_failure

log = safe_logger("askgate.inbox")

_AT_ONCE = 4
_PAUSES = (0.25, 1, 2, 5, 10, 30, 60)  # Then its sender is asked to send it again.


class Downloads:
    def __init__(self, engine: Engine, bot: Bot) -> None:
        self._engine, self._bot = engine, bot
        self._busy: set[str] = set()
        self._failures: dict[str, tuple[int, float]] = {}  # How many, and when to try again.

    def start(self, parked: Parked) -> None:
        key = parked.inbound.key
        is_due = self._failures.get(key, (0, 0))[1] <= time.monotonic()
        if is_due and key not in self._busy and len(self._busy) < _AT_ONCE:
            self._busy.add(key)
            threading.Thread(target=self._run, args=(parked,), daemon=True).start()

    def _run(self, parked: Parked) -> None:
        key = parked.inbound.key
        failures = self._failures.pop(key, (0, 0))[0]
        try:
            try:
                fetched = self._fetch(parked.asks[0], parked.inbound.files)
            except DeliveryError as error:
                if error.may_pass and failures < len(_PAUSES):
                    raise
                log.warning("Could not fetch a file sent for %s. %s", parked.asks[0], error)
                fetched = Fetched(why="" if error.may_pass else str(error))
                fetched = Fetched(problem="big_file") if isinstance(error, TooBig) else fetched
            with self._engine.database.write() as tx:
                # More of an album may have come meanwhile.
                if (now := arrivals.take(tx, key)) and now.inbound.files == parked.inbound.files:
                    inbound = replace(now.inbound, fetched=fetched)
                    arrivals.repark(tx, replace(now, inbound=inbound, awaits_files=False))
        except Exception as error:
            log_failure("Fetching a file", error)
            pause = _PAUSES[min(failures, len(_PAUSES) - 1)]
            self._failures[key] = failures + 1, time.monotonic() + pause
        finally:
            self._busy.discard(key)

    def _fetch(self, ask_id: str, offered: Sequence[Offered]) -> Fetched:
        if len(offered) > limits.FILES or any(each.size > limits.FILE_BYTES for each in offered):
            raise TooBig
        if not isinstance(self._bot, Shares):
            raise DeliveryError("refused", "This platform hands out no files.")
        kept = []
        for each in offered:
            name, data = self._bot.download(each)
            file = describe(ask_id, safe_name(name), data)
            with self._engine.database.write() as tx:
                files.save(tx, FROM_CHAT, file, data, ask_id)
            kept.append(file.public)
        return Fetched(files=tuple(kept))
