"""Wait for something in the database to change, with a thread or without one."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from askgate.core.errors import Unavailable
from askgate.core.store.signals import Signals

T = TypeVar("T")

_LOOK_AGAIN = 15.0  # In case a wake-up was lost.
_AFTER_FAILURE = 0.5


class _Wait:
    """When to look again, and when to give up. A database that is away is waited for too."""

    def __init__(self, timeout: float | None) -> None:
        self._deadline = time.monotonic() + (float("inf") if timeout is None else timeout)

    def look(self, read: Callable[[], T], done: Callable[[T], bool]) -> tuple[T | None, float]:
        """The final value, or else None and how long to sleep."""
        try:
            value = read()
        except Unavailable:
            if time.monotonic() >= self._deadline:
                raise
            return None, _AFTER_FAILURE
        left = self._deadline - time.monotonic()
        return (value, 0) if done(value) or left <= 0 else (None, min(left, _LOOK_AGAIN))


def wait_for(
    signals: Signals,
    topic: str,
    read: Callable[[], T],
    done: Callable[[T], bool],
    timeout: float | None,
) -> T:
    wait, woken = _Wait(timeout), threading.Event()
    with signals.listening(topic, woken.set):
        while True:
            value, sleep = wait.look(read, done)
            if value is not None:
                return value
            woken.wait(sleep)
            woken.clear()


async def watch_for(
    signals: Signals,
    topic: str,
    read: Callable[[], T],
    done: Callable[[T], bool],
    timeout: float | None,
) -> T:
    wait, woken, loop = _Wait(timeout), asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        with suppress(RuntimeError):  # The loop was closed under us.
            loop.call_soon_threadsafe(woken.set)

    with signals.listening(topic, wake):
        while True:
            value, sleep = await asyncio.to_thread(wait.look, read, done)
            if value is not None:
                return value
            with suppress(TimeoutError):
                async with asyncio.timeout(sleep):  # wait_for can swallow a cancellation.
                    await woken.wait()
            woken.clear()
