"""A gate whose asker has gone must not stay up collecting approvals. Internal."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from askgate.clients.base import Client
from askgate.core.errors import AskgateError
from askgate.core.model.asks import Ask

T = TypeVar("T")


@contextmanager
def withdrawn_if_interrupted(client: Client, ask: Ask) -> Iterator[None]:
    """Blocks while it withdraws, so a coroutine uses `withdrawn_if_cancelled`."""
    try:
        yield
    except BaseException as error:
        if not isinstance(error, Exception):
            _withdraw(client, ask)
        raise


async def withdrawn_if_cancelled(
    client: Client, create: Callable[[], Ask], finish: Callable[[Ask], Awaitable[T]]
) -> T:
    """Create a gate in a thread, and `finish` it.

    A cancelled task ends only once its gate is withdrawn, since the client may be closed next.
    """
    creating = _in_thread(create)
    try:
        await asyncio.wait([creating])  # Unlike a plain await, this never cancels it.
        return await finish(creating.result())
    except asyncio.CancelledError:
        await _outlast(creating)
        if not creating.exception():
            await _outlast(withdrawing := _in_thread(partial(_withdraw, client, creating.result())))
            withdrawing.result()
        raise
    except (KeyboardInterrupt, SystemExit, GeneratorExit):
        # The loop may never run this again, so nothing can be awaited.
        if creating.done() and not creating.exception():
            _withdraw(client, creating.result())
        raise


def _withdraw(client: Client, ask: Ask) -> None:
    if ask.gate:
        with suppress(AskgateError):
            client.cancel(ask.id)


def _in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """A future and not a task, since a loop that is stopping cancels every task."""
    return asyncio.get_running_loop().run_in_executor(None, copy_context().run, work)


async def _outlast(future: asyncio.Future[T]) -> None:
    """Wait for it, however often this task is cancelled meanwhile."""
    while not future.done():
        with suppress(asyncio.CancelledError):
            await asyncio.wait([future])
