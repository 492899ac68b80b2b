"""A pool of threads for each kind of request, so that one kind that is stuck stalls no other.

FastAPI's own pool is left to checking keys and to GETs.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from functools import wraps
from typing import Literal, ParamSpec, TypeVar

from starlette.types import ASGIApp, Receive, Scope, Send

from askgate.core.store.database import LONGEST_WAIT, patience

P = ParamSpec("P")
T = TypeVar("T")
Kind = Literal["probes", "reads", "writes", "waits", "pushes", "files"]

_SIZES: dict[Kind, int] = {
    "probes": 2,
    "reads": 8,
    "writes": 40,
    "waits": 200,  # Those that may wait for a catch-up or a live group: replies, redeems, MCP.
    "pushes": 20,  # From the platforms, which a catch-up may be waiting for.
    "files": 4,  # Each holds a whole file, and a database connection while it is copied.
}
_READS_PATIENCE = 2.0  # A read writes only to fire a timer that is overdue.
_kind: ContextVar[Kind] = ContextVar("kind", default="waits")


class Pools(ThreadPoolExecutor):
    """As the loop's default executor, it also sorts the threads that shared code asks for."""

    def __init__(self) -> None:
        super().__init__()
        self._pools = {
            kind: ThreadPoolExecutor(size, f"askgate-{kind}") for kind, size in _SIZES.items()
        }

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._pools[_kind.get()].submit(work, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)


class MarkReads:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Set either way, since a request can inherit the context of its connection's last one.
        reads = scope.get("method") == "GET"
        _kind.set("reads" if reads else "waits")
        patience.set(_READS_PATIENCE if reads else LONGEST_WAIT)
        await self._app(scope, receive, send)


def among(kind: Kind) -> Callable[[Callable[P, T]], Callable[P, Awaitable[T]]]:
    """Make a blocking function awaitable, on the threads of this kind."""

    def decorate(work: Callable[P, T]) -> Callable[P, Awaitable[T]]:
        @wraps(work)
        async def run(*args: P.args, **kwargs: P.kwargs) -> T:
            before = _kind.set(kind)
            try:
                return await asyncio.to_thread(work, *args, **kwargs)
            finally:
                _kind.reset(before)

        return run

    return decorate
