"""Background threads. Each repeats one step, and outlives any failure of it."""

import queue
import threading
from collections.abc import Callable
from contextlib import ExitStack

from askgate.core.bot import DeliveryError
from askgate.core.errors import AskgateError
from askgate.core.secrets import safe_logger
from askgate.core.store.signals import Signals

log = safe_logger("askgate.workers")

_AFTER_FAILURE = 1.0
_LINGER = 5.0


def log_failure(what: str, error: Exception) -> None:
    if isinstance(error, AskgateError | DeliveryError):
        log.warning("%s will be retried: %s", what, error)
    else:
        log.error("%s failed and will be retried.", what, exc_info=error)


class Worker:
    def __init__(
        self, name: str, step: Callable[[], float], signals: Signals, *topics: str, rest: float = 0
    ) -> None:
        """Starts at once. `step` returns how long to sleep, unless one of `topics` is signalled.

        The first `rest` seconds of a sleep are never cut short, so a burst costs one step.
        """
        self._name, self._step, self._rest = name, step, rest
        self._woken, self._stopped = threading.Event(), threading.Event()
        self._thread = threading.Thread(
            target=self._run, args=(signals, topics), name=f"askgate-{name}", daemon=True
        )
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self, timeout: float = 5) -> None:
        self._stopped.set()
        self._woken.set()
        self._thread.join(timeout)

    def _run(self, signals: Signals, topics: tuple[str, ...]) -> None:
        with ExitStack() as stack:
            for topic in topics:
                stack.enter_context(signals.listening(topic, self.wake))
            while not self._stopped.is_set():
                try:
                    sleep = self._step()
                except Exception as error:
                    log_failure(self._name, error)
                    self._stopped.wait(_AFTER_FAILURE)
                else:
                    if rest := min(sleep, self._rest):
                        self._stopped.wait(rest)
                    self._woken.wait(sleep - rest)
                    self._woken.clear()


class Crew:
    """Starts each task at once, on a thread left from an earlier one if it can.

    A `ThreadPoolExecutor` takes no work during `atexit`, which is when the last cards go out.
    """

    def __init__(self) -> None:
        self._tasks: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._free = threading.Semaphore(0)

    def start(self, task: Callable[[], None]) -> None:
        if self._free.acquire(blocking=False):
            self._tasks.put(task)
        else:
            threading.Thread(target=self._work, args=(task,), daemon=True).start()

    def _work(self, task: Callable[[], None]) -> None:
        while True:
            task()
            self._free.release()
            try:
                task = self._tasks.get(timeout=_LINGER)
            except queue.Empty:
                if self._free.acquire(blocking=False):
                    return
                task = self._tasks.get()  # It has just been counted on.
