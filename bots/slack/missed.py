"""Read what was typed while nothing listened."""

import threading
import time
from collections.abc import Callable, Iterable

from askgate.core.bot import DeliveryError, Inbound, Inbox, Rate, Thread
from askgate.core.delivery.pacing import Pacer
from askgate.core.secrets import safe_logger
from askgate.core.workers.threads import log_failure

log = safe_logger("askgate.slack")

# Slack allows about 50 readings a minute. The rest is kept for gates that wait to be confirmed.
_RATES = (Rate(35, 60, everywhere=True),)


class Missed:
    def __init__(self, inbox: Inbox, read: Callable[[Thread], None], paced: bool) -> None:
        self._inbox, self._read_thread = inbox, read
        self._pacer, self._rates = Pacer(time.monotonic), _RATES if paced else ()
        self._unread: dict[Thread, object] = {}  # With a new mark each time it is added.
        self._known: set[Thread] = set()
        self._unrecorded: set[int] = set()
        self._lock, self._reading = threading.Lock(), False
        self.closed = threading.Event()

    def connected(self) -> None:
        """Called before any live event of a new connection is handled."""
        # A card that is posted but not recorded has a thread too, known only later.
        self._unrecorded |= self._inbox.unrecorded()
        threads = self._inbox.open_threads()
        self._known = set(threads)
        self._add(threads)

    def dropped(self, typed: Inbound) -> None:
        """It could not be stored, and Slack's own retries are minutes apart."""
        self._add([Thread(typed.back.chat, typed.parent, f"{(typed.sent_at or 0) - 1:.6f}")])

    def _add(self, threads: Iterable[Thread]) -> None:
        with self._lock:
            self._unread.update(dict.fromkeys(threads, object()))
            if not self._reading:
                self._reading = True
                threading.Thread(target=self._read_all, daemon=True).start()

    def _has_work(self) -> bool:
        with self._lock:
            self._reading = bool(self._unread or self._unrecorded) and not self.closed.is_set()
            return self._reading

    def _read_all(self) -> None:
        while self._has_work():
            try:
                for thread in list(self._unread)[-1:]:
                    self._read(thread)
                if not self._unread and not self._look_for_more():
                    self.closed.wait(0.5)
            except DeliveryError as error:
                self.closed.wait(max(error.retry_after, 1))
            except Exception as error:
                log_failure("Re-reading Slack threads", error)
                self.closed.wait(5)

    def _look_for_more(self) -> bool:
        if recorded := self._unrecorded.copy() - self._inbox.unrecorded():
            found = set(self._inbox.open_threads()) - self._known
            self._known |= found
            self._add(found)
            self._unrecorded -= recorded
        return bool(self._unread)

    def _read(self, thread: Thread) -> None:
        if not self._pacer.take("", self._rates):
            self.closed.wait(1)
            return
        with self._lock:
            # To the back of the line, so that one that keeps failing holds up no other.
            mark = self._unread[thread]
            self._unread = {thread: mark} | self._unread
        try:
            self._read_thread(thread)
        except DeliveryError as error:
            if error.may_pass:
                raise
            log.warning("Cannot re-read slack:%s. %s", thread.chat, error)
        with self._lock:
            # If it was added again meanwhile, something may have been typed after this reading.
            if self._unread[thread] is mark:
                del self._unread[thread]
