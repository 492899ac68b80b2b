"""Notice other programs on this app's Socket Mode. Slack gives each click to just one of them."""

import time
from threading import Event

from askgate.core.bot import REQUEST_TIMEOUT
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.slack")

FOUND = (
    "Another program is connected as this Slack app, and would take some of the answers. "
    "Stop it, or create a second app. If it has just stopped, try again."
)
# Slack tells the number only to a new connection, and may still count one of ours that has ended.
_AFTER_CLOSING, _AFTER_DROPPING, _ROUTINE = 2.0, 60.0, 600.0


class Rivals:
    """When the listener should count them, and what it found."""

    def __init__(self) -> None:
        self._due, self._found, self._dropped = float("inf"), False, float("-inf")
        self._counted = Event()

    def greeted(self, connections: int) -> None:
        now = time.monotonic()
        settled = max(now + _AFTER_CLOSING, self._dropped + _AFTER_DROPPING)
        self._due = settled if connections > 1 or self._found else now + _ROUTINE

    def dropped(self) -> None:
        self._dropped = time.monotonic()

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def counted(self, others: int | None) -> None:
        """None means that the count failed."""
        self._due = time.monotonic() + (_AFTER_DROPPING if others is None else _ROUTINE)
        if others is None:
            return
        if others > 0:
            log.warning("slack: %s", FOUND.rpartition(" If")[0])
        elif self._found:
            log.info("slack: no other program is connected now.")
        self._found = others > 0
        self._counted.set()

    def count_now(self) -> bool | None:
        """Whether there are any, or None if the listener could not tell."""
        self._counted.clear()
        self._due = 0
        return self._found if self._counted.wait(REQUEST_TIMEOUT) else None
