"""Wake-ups for whoever waits on the database. They are hints: waiters also look again by time."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

# Besides these topics, each ask's and run's id is one.
EVENTS = "events"
OUTBOX = "outbox"
PARKED = "parked"  # Also for a gate that waits to hear a platform.


class Signals:
    def __init__(self, watch: Callable[["Signals", threading.Event], None]) -> None:
        """`watch` passes on other processes' commits until its event is set."""
        self._listeners: dict[str, set[Callable[[], object]]] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._watcher = threading.Thread(
            target=watch, args=(self, self._closed), name="askgate-watch", daemon=True
        )

    @contextmanager
    def listening(self, topic: str, wake: Callable[[], object]) -> Iterator[None]:
        """`wake` is called from other threads and must not block."""
        with self._lock:
            self._listeners.setdefault(topic, set()).add(wake)
            if self._watcher.ident is None:
                self._watcher.start()
        try:
            yield
        finally:
            with self._lock:
                self._listeners[topic].discard(wake)
                if not self._listeners[topic]:
                    del self._listeners[topic]

    def fire(self, topics: Iterable[str] | None = None) -> None:
        """Wake these topics' listeners; or everyone, after a gap in watching."""
        with self._lock:
            for topic in self._listeners if topics is None else topics:
                for wake in self._listeners.get(topic, ()):
                    wake()

    def close(self) -> None:
        self._closed.set()
