"""The path of every API call: the log, injected faults, chaos and rate limits."""

import asyncio
import json
import math
import threading
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.values import Call, Clock, Json, Refusal, Violation

# What is counted, how many calls are allowed, and in how many seconds.
Quota = tuple[str, int, float]


@dataclass
class Fault:
    method: str
    kind: int | str
    times: int | None = 1
    chat: str | None = None
    retry_after: int = 1
    seconds: float = math.inf
    hits: int = 0
    released: bool = False

    def release(self) -> None:
        """Let held calls go on, and hit no more."""
        self.released = True

    def matches(self, call: Call) -> bool:
        live = not self.released and self.hits != self.times
        return live and self.method in ("*", call.method) and self.chat in (None, call.chat)

    async def hold(self) -> None:
        end = time.monotonic() + self.seconds
        while not self.released and time.monotonic() < end:
            await asyncio.sleep(0.01)


def respond(body: Json, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(json.dumps(body), status, headers, "application/json")


class Gateway(ABC):
    def __init__(self, loopback: Loopback, clock: Clock) -> None:
        self.loopback, self.clock = loopback, clock
        self.lock = threading.RLock()
        self.calls: list[Call] = []
        self.refusals: list[Call] = []
        self.disturbed: Counter[str] = Counter()  # What chaos has done to updates.
        self.enforce_rates = False
        self._faults: list[Fault] = []
        self._rng, self._chaos_rate = Random(0), 0.0
        self._recent: defaultdict[Quota, deque[float]] = defaultdict(deque)

    @abstractmethod
    def _refusal(self, kind: int | str) -> Refusal:
        """The platform's form of an HTTP status or a named error."""

    @abstractmethod
    def _quotas(self, call: Call) -> list[Quota]: ...

    def fail(
        self,
        method: str,
        fault: int | str,
        times: int | None = 1,
        chat: str | None = None,
        *,
        retry_after: int = 1,
        seconds: float = math.inf,
    ) -> Fault:
        """Spoil the next calls of `method` ("*" for any); with `times=None`, all of them.

        `fault` is an HTTP status, the platform's name for an error, or one of:

        - "lost": takes effect, then the connection drops.
        - "hang": is held, then the connection drops with no effect.
        - "slow": takes effect, and the response is held.
        - "late": is held, then takes effect even if the client has given up.

        A hold lasts for `seconds`, or until `release()` or `heal()`.
        """
        planned = Fault(method, fault, times, chat, retry_after, seconds)
        with self.lock:
            self._faults.append(planned)
        return planned

    def chaos(self, rng: Random, rate: float) -> None:
        """Spoil this share of calls, and delay or repeat this share of updates."""
        self._rng, self._chaos_rate = rng, rate

    def heal(self) -> None:
        """End chaos and every fault."""
        with self.lock:
            self._chaos_rate = 0
            while self._faults:
                self._faults.pop().release()

    def delays(self) -> list[float]:
        """When to deliver each copy of an update: one, at once, unless chaos strikes."""
        with self.lock:
            if self._rng.random() >= self._chaos_rate:
                return [0]
            delay = self._rng.uniform(0.01, 0.1)
            how = self._rng.choice(["delayed", "repeated"])
            self.disturbed[how] += 1
            return [delay] if how == "delayed" else [0, delay]

    async def serve(
        self, request: Request, call: Call, perform: Callable[[], Awaitable[Any]]
    ) -> Any:
        """Log the call and return its result, or raise its `Refusal`."""
        fault = self._fault_for(call)
        kind = call.fault = fault.kind if fault else None
        self.calls.append(call)
        try:
            if fault and kind in ("hang", "late"):
                await fault.hold()
            if kind == "hang":
                await self.loopback.drop(request)
                raise self._refusal(504)
            if fault and kind not in ("lost", "slow", "late"):
                refusal = self._refusal(fault.kind)
                if refusal.status == 429:
                    refusal.extra["retry_after"] = fault.retry_after
                raise refusal
            if self.enforce_rates:
                self._count(call)
            try:
                call.result = await perform()
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                # A missing or mistyped argument that has no error of its own.
                bad = self._refusal(400)
                raise Violation(bad.error, bad.status, detail=repr(error)) from error
            return call.result
        except Refusal as refusal:
            call.detail, call.error = refusal.extra, refusal.error
            if isinstance(refusal, Violation):
                self.refusals.append(call)
            raise
        finally:
            if fault and kind == "slow":
                await fault.hold()
            if kind == "lost":
                await self.loopback.drop(request)

    async def serve_download(
        self, request: Request, call: Call, perform: Callable[[], Awaitable[Response]]
    ) -> Response:
        """As `serve`, but the log keeps only the size of the result."""
        responses = []

        async def measured() -> str:
            responses.append(response := await perform())
            return f"{response.status_code}, {len(response.body)} bytes"

        await self.serve(request, call, measured)
        return responses[0]

    def _fault_for(self, call: Call) -> Fault | None:
        with self.lock:
            for fault in self._faults:
                if fault.matches(call):
                    fault.hits += 1
                    return fault
            if self._rng.random() < self._chaos_rate:
                kinds: list[int | str] = [429, 500, 503, "lost"]
                return Fault(call.method, self._rng.choice(kinds))
        return None

    def _count(self, call: Call) -> None:
        now, quotas = self.clock(), self._quotas(call)
        for quota in quotas:
            _, most, seconds = quota
            recent = self._recent[quota]
            while recent and recent[0] <= now - seconds:
                recent.popleft()
            if len(recent) >= most:
                wait = math.ceil(recent[0] + seconds - now)
                raise Violation(self._refusal(429).error, 429, retry_after=wait)
        for quota in quotas:
            self._recent[quota].append(now)
