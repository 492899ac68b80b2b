"""Who a request is from, and whether it may change anything."""

import hmac
import secrets
import threading
import time
from collections import deque
from typing import Protocol

from askgate.core.codec import digest
from askgate.core.engine import sign_ins
from askgate.core.engine.base import Engine
from askgate.core.errors import NotFound
from askgate.core.model.callers import CONSOLE, Caller

_WINDOW = 60.0
_MOST_FROM_ONE, _MOST_IN_ALL = 10, 300  # Wrong tries in a window.


class Door(Protocol):
    is_read_only: bool

    def address(self) -> str:
        """The console's URL or path. Raises if it is turned off."""

    def sign_in(self, given: str) -> str | None:
        """The secret for a cookie, if this opens the door."""

    def viewer(self, secret: str) -> Caller | None: ...

    def sign_out(self, secret: str) -> None: ...


class TeamDoor:
    is_read_only = False

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def address(self) -> str:
        if (console := self._engine.config().console) is None:
            raise NotFound("There is no console here. `console` in the config turns it on.")
        return console.url

    def sign_in(self, given: str) -> str | None:
        return sign_ins.sign_in(self._engine, given)

    def viewer(self, secret: str) -> Caller | None:
        return sign_ins.viewer(self._engine, secret)

    def sign_out(self, secret: str) -> None:
        sign_ins.sign_out(self._engine, secret)


class OwnerDoor:
    """For `askgate console`. It has a code too, since every local user can reach loopback."""

    is_read_only = True

    def __init__(self, label: str) -> None:
        self.code = secrets.token_urlsafe(24)
        self._unused, self._secret = [self.code], secrets.token_urlsafe(32)
        self._owner = Caller(id=CONSOLE, label=label, abilities=("audit",), at_console=True)

    def address(self) -> str:
        return "/console"

    def sign_in(self, given: str) -> str | None:
        """Once, since the browser's command line shows the code."""
        is_right = _same(given, self.code) and self._unused and self._unused.pop()
        return self._secret if is_right else None

    def viewer(self, secret: str) -> Caller | None:
        return self._owner if _same(secret, self._secret) else None

    def sign_out(self, secret: str) -> None:
        self._secret = secrets.token_urlsafe(32)


def _same(given: str, known: str) -> bool:
    return hmac.compare_digest(digest(given), digest(known))


def csrf_token(cookie: str) -> str:
    """Only a page of ours can know it, since no script can read the cookie."""
    return digest(f"csrf {cookie}")


def is_own_form(cookie: str, token: str, fetch_site: str | None) -> bool:
    is_ours = fetch_site in (None, "same-origin", "none")
    return bool(cookie) and is_ours and _same(token, csrf_token(cookie))


class Tries:
    """Limits guessing at codes, on each server."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()
        self._lock = threading.Lock()

    def take(self, address: str) -> bool:
        """Counts it as wrong beforehand, so that tries made at once cannot slip past."""
        with self._lock:
            now = time.monotonic()
            while self._wrong and self._wrong[0][0] < now - _WINDOW:
                self._wrong.popleft()
            own = sum(each == address for _, each in self._wrong)
            if own >= _MOST_FROM_ONE or len(self._wrong) >= _MOST_IN_ALL:
                return False
            self._wrong.append((now, address))
            return True

    def was_right(self, address: str) -> None:
        with self._lock:
            if last := next((each for each in reversed(self._wrong) if each[1] == address), None):
                self._wrong.remove(last)
