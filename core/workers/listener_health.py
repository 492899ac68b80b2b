"""Whether a bot's replies reach this process. Its lease publishes that to all the others."""

import time
from collections.abc import Callable

from askgate.core.secrets import redact, safe_logger

log = safe_logger("askgate.bots")

NOT_CONNECTED = "Not connected yet."
AWAITS_TOKEN = "Cards wait until the token is mended."


class ListenerHealth:
    def __init__(self, bot: str, changed: Callable[[], None]) -> None:
        self._bot, self._changed = bot, changed
        self.connection: str | None = NOT_CONNECTED  # What is wrong with it, if anything.
        self._rejection: str | None = None
        self._proven_at = time.monotonic()

    @property
    def problem(self) -> str | None:
        """A connection can outlive its token, and then nothing can be sent or confirmed."""
        return f"{self._rejection} {AWAITS_TOKEN}" if self._rejection else self.connection

    @property
    def unproven(self) -> float:
        """Seconds since the bot last said that all is well. An outage is noticed only later."""
        return time.monotonic() - self._proven_at

    def report(self, problem: str | None) -> None:
        before = self.problem
        if problem is None:
            self._proven_at = time.monotonic()
        self.connection = None if problem is None else redact(problem).strip() or "It failed."
        self._tell(before)

    def report_token(self, rejection: str | None) -> None:
        before, self._rejection = self.problem, rejection
        self._tell(before)

    def _tell(self, before: str | None) -> None:
        if (problem := self.problem) == before:
            return
        if problem is None:
            log.info("%s: listening.", self._bot)
        elif problem != NOT_CONNECTED:
            log.warning("%s: %s", self._bot, problem)
        self._changed()
