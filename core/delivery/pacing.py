"""Stay within a platform's rates, and keep away for as long as it says."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator

from askgate.core.bot import Rate


class Pacer:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.RLock()
        self._writes: dict[tuple[str, Rate], deque[float]] = defaultdict(deque)
        self._paused: dict[str, float] = {}

    def delay(self, chat: str, rates: tuple[Rate, ...]) -> float:
        """How long until the chat may be written to."""
        with self._lock:
            free = [at for rate in rates for at in self._free_at(chat, rate)]
            return max(0, max([self._paused.get(chat, 0), *free]) - self._clock())

    def _free_at(self, chat: str, rate: Rate) -> Iterator[float]:
        writes = self._window(chat, rate)
        # The writes that may follow this one before each earlier write has to leave the window.
        for spare, at in enumerate(writes, rate.count - len(writes)):
            if spare and rate.longest_wait is None:
                return
            yield at + rate.seconds - spare * (rate.longest_wait or 0)

    def take(self, chat: str, rates: tuple[Rate, ...]) -> bool:
        """Whether to write now. Shared rates count it at once, so a crowd cannot overshoot."""
        with self._lock:
            if self.delay(chat, rates):
                return False
            self._count(chat, [rate for rate in rates if rate.everywhere])
            return True

    def wrote(self, chat: str, rates: tuple[Rate, ...]) -> None:
        """A chat's own rates count from the response, by when the platform has counted it too."""
        with self._lock:
            self._count(chat, [rate for rate in rates if not rate.everywhere])

    def _count(self, chat: str, rates: list[Rate]) -> None:
        for rate in rates:
            writes = self._window(chat, rate)
            writes.append(self._clock())
            if len(writes) > rate.count:
                writes.popleft()

    def pause(self, chat: str, seconds: float) -> None:
        with self._lock:
            self._paused[chat] = self._clock() + seconds

    def _window(self, chat: str, rate: Rate) -> deque[float]:
        return self._writes["" if rate.everywhere else chat, rate]
