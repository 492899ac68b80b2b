"""Both stand-ins on one loopback port."""

import time
from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from starlette.routing import BaseRoute, Router

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.slack.api import WebApi
from askgate.sandbox.slack.people import Slack
from askgate.sandbox.telegram.api import BotApi
from askgate.sandbox.telegram.people import Telegram
from askgate.sandbox.values import Clock

T = TypeVar("T")


class Sandbox:
    """`clock` dates messages and runs expiries and rate limits; waits take real time."""

    def __init__(self, clock: Clock = time.time, routes: Sequence[BaseRoute] = ()) -> None:
        self._loopback = Loopback()
        self.url = self._loopback.url
        self.slack = Slack(self._loopback, clock)
        self.telegram = Telegram(self._loopback, clock)
        self._routes = [*WebApi(self.slack).routes(), *BotApi(self.telegram).routes(), *routes]

    def __enter__(self) -> Self:
        self._loopback.start(Router(self._routes))
        return self

    def __exit__(self, *_: object) -> None:
        self._loopback.stop()

    def until(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:
        """Wait for `predicate` to give something truthy, and return that."""
        end = time.monotonic() + timeout
        while not (value := predicate()):
            if time.monotonic() > end:
                raise TimeoutError(f"Still waiting after {timeout} s.\n{self.dump()}")
            time.sleep(0.005)
        return value

    def dump(self) -> str:
        """The latest messages, calls and refusals, for a failure report."""
        lines = []
        for platform in (self.slack, self.telegram):
            lines.append(f"{type(platform).__name__} (connected: {platform.connected})")
            lines += [
                f"  {m.chat} {m.id} {'bot' if m.from_bot else 'person'}: "
                f"{m.text[:300]!r} {m.buttons} {m.files or ''}"
                for m in platform.messages()[-10:]
            ]
            for heading, calls in (("call", platform.calls), ("refused", platform.refusals)):
                for call in calls[-15:]:
                    outcome = call.error or ("pending" if call.result is None else "ok")
                    parts = (heading, call.method, call.chat, outcome, call.detail, call.fault)
                    lines.append("  " + " ".join(str(part) for part in parts if part))
        return "\n".join(lines)
