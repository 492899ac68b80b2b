"""Carry on the runs that can go on, several at once. Each look is one indexed query."""

import threading
import time
from collections.abc import Callable

from askgate.core.engine.base import Engine
from askgate.core.errors import describe
from askgate.core.runs.lease import due_runs
from askgate.core.workers.threads import log_failure

_MOST_AT_ONCE = 8
_LOOK_AGAIN = 2.0  # For leases that lapse, which no event announces.
_WHILE_BUSY = 0.2
_GATHER = 0.05  # Every event wakes the scheduler, and a burst of them needs only one look.
_AFTER_FAILURE = 10.0
_GRACE = 10.0  # For tool calls under way at shutdown, whose outcome would otherwise be unknown.


class Scheduler:
    def __init__(self, engine: Engine, carry_on: Callable[[str], object]) -> None:
        self._engine, self._carry_on = engine, carry_on
        self._threads: dict[str, threading.Thread] = {}
        self._failures: dict[str, tuple[float, str]] = {}

    def dispatch(self) -> float:
        """Start a thread for each run that is due. Returns how long to sleep."""
        time.sleep(_GATHER)
        due = due_runs(self._engine.database)
        threads = {run_id: thread for run_id, thread in self._threads.items() if thread.is_alive()}
        for run_id in self._failures.copy().keys() - {*due, *threads}:
            del self._failures[run_id]
        for run_id in due:
            resting = time.monotonic() < self._failures.get(run_id, (0, ""))[0]
            if len(threads) < _MOST_AT_ONCE and run_id not in threads and not resting:
                thread = threading.Thread(
                    target=self._work, args=(run_id,), name=f"askgate-{run_id}", daemon=True
                )
                thread.start()
                threads[run_id] = thread
        self._threads = threads
        return _WHILE_BUSY if threads else _LOOK_AGAIN

    def join(self) -> None:
        deadline = time.monotonic() + _GRACE
        for thread in self._threads.values():
            thread.join(max(0, deadline - time.monotonic()))

    def _work(self, run_id: str) -> None:
        try:
            self._carry_on(run_id)
        except Exception as error:
            # Such as a model that only another process has: said once, and tried now and then.
            if describe(error) != self._failures.get(run_id, (0, ""))[1]:
                log_failure(run_id, error)
            self._failures[run_id] = (time.monotonic() + _AFTER_FAILURE, describe(error))
