"""Report how a gated call went, without letting the report change the call. Internal."""

import asyncio
import inspect
import sys
import threading
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from contextlib import suppress
from functools import partial
from typing import Any, Self

from askgate.clients.base import Client
from askgate.core.errors import describe
from askgate.core.model.asks import ResultStatus
from askgate.core.secrets import safe_logger

log = safe_logger("askgate")

_PATIENCE = 2.0  # How long a finished call waits for its report, which then goes on alone.


class Reporting:
    """As a context, sync or async, it reports that its body runs and how that ends."""

    def __init__(self, client: Client, ask_id: str) -> None:
        self._client, self._ask_id = client, ask_id
        self._threads: list[threading.Thread] = []

    def call(self, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
        """A generator or a coroutine that comes back has its work still to do, and is followed."""
        inner = inspect.unwrap(function)
        is_lazy = inspect.isgeneratorfunction(inner) or inspect.isasyncgenfunction(inner)
        if not is_lazy:
            self.__enter__()
        try:
            value = function(*args, **kwargs)
        except BaseException as error:
            self.__exit__(None, error, None)
            raise
        if inspect.isgenerator(value):
            return self._generate(value)
        if inspect.isasyncgen(value):
            return self._generate_async(value)
        if inspect.iscoroutine(value):
            return self._await(value)
        if not is_lazy:  # Otherwise it is something like a context manager, whose end is unseen.
            self.__exit__(None, None, None)
        return value

    def __enter__(self) -> Self:
        if not self._threads:
            self._send("running")
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._end(error)
        self._settle()

    async def __aenter__(self) -> Self:
        return self.__enter__()

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._end(error)
        if isinstance(error, KeyboardInterrupt | SystemExit | GeneratorExit):
            self._settle()  # The loop may never run this again, so nothing can be awaited.
        else:
            with suppress(RuntimeError):  # No thread is to be had.
                await asyncio.to_thread(self._settle)

    async def _await(self, work: Awaitable[Any]) -> Any:
        async with self:
            return await work

    def _generate(self, source: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        with self:
            return (yield from source)

    async def _generate_async(self, source: AsyncGenerator[Any, Any]) -> AsyncGenerator[Any, Any]:
        async with self:
            step: Callable[[], Awaitable[Any]] = source.__anext__
            with suppress(StopAsyncIteration):
                while True:
                    item = await step()
                    try:
                        step = partial(source.asend, (yield item))
                    except GeneratorExit:
                        await source.aclose()
                        raise
                    except BaseException as error:
                        step = partial(source.athrow, error)

    def _end(self, error: BaseException | None) -> None:
        if error is None or (isinstance(error, SystemExit) and error.code in (None, 0)):
            self._send("succeeded")
        else:  # Its message is output, which may be secret.
            self._send("failed", type(error).__name__)

    def _send(self, status: ResultStatus, detail: str | None = None) -> None:
        def send() -> None:
            try:
                self._client.result(self._ask_id, status, detail)
            except Exception as error:
                if status != "running":
                    log.warning(
                        "%s: its result was not reported. %s", self._ask_id, describe(error)
                    )

        if not sys.is_finalizing():
            with suppress(RuntimeError):
                (thread := threading.Thread(target=send, daemon=True)).start()
                self._threads.append(thread)

    def _settle(self) -> None:
        deadline = time.monotonic() + _PATIENCE
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
