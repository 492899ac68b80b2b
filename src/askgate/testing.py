"""Test code that asks people, with scripted replies in their place."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

from askgate.api import stand_ins
from askgate.api.blocking import Askgate, Asks
from askgate.clients.local import LocalClient
from askgate.core.errors import Forbidden, InvalidInput
from askgate.core.model.asks import Ask, Request, Status
from askgate.core.model.callers import Caller
from askgate.core.model.config import Config, Person, Route
from askgate.runtime import Runtime

__all__ = ["scripted"]

_TESTER = "tester"
# Not `session`, which the adapters refuse. With no destination, no bot is ever started.
_ROUTE = Route(to=(), approvers=(_TESTER,))


class _EveryRoute(dict[str, Route]):
    def __contains__(self, name: object) -> bool:
        return True

    def __missing__(self, name: str) -> Route:
        return _ROUTE

    def get(self, name: str, default: Any = None) -> Route:
        return _ROUTE


class _Script(LocalClient):
    """Replies to an ask as it opens, so that nothing ever waits."""

    def __init__(self, folder: str, replies: Sequence[str]) -> None:
        config = Config(
            database=f"sqlite:///{Path(folder, 'askgate.db')}",
            people={_TESTER: Person(name=_TESTER)},
            routes=_EveryRoute(),
        )
        super().__init__(Runtime(lambda: config))
        tester = Caller(id=_TESTER, label=_TESTER, abilities=("answer", "audit"), person=_TESTER)
        self._tester, self._replies = LocalClient(self.runtime, tester), deque(replies)
        self._lock = threading.Lock()
        self.asked: dict[str, Ask] = {}
        self.failure: AssertionError | None = None
        self.is_over = False

    def create(self, request: Request, idempotency_key: str | None = None) -> Ask:
        if self.is_over:
            raise InvalidInput(
                "This Askgate was made inside a `scripted` block that has ended. "
                "Use it within a block, or make it outside one."
            )
        with self._lock:
            return self._answer(super().create(request, idempotency_key))

    def relay(self, ask_id: str) -> Ask:
        with self._lock:
            return self._answer(super().relay(ask_id))

    def close(self) -> None:
        """The code under test may close its `Askgate`. The script lasts as long as its block."""

    def refresh(self) -> Asks:
        with self._lock:
            if not self.is_over:
                self.asked = {ask_id: self.get(ask_id) for ask_id in self.asked}
            return list(self.asked.values())

    def _answer(self, opened: Ask) -> Ask:
        """Gives the ask back as it was opened, as a real one would be."""
        ask = self.asked[opened.id] = opened
        while ask.status is Status.OPEN:
            if not self._replies:
                self._fail(ask, "No scripted reply is left. Pass one more to `scripted`.")
            reply, before = self._replies.popleft(), ask.prompt
            try:
                ask = self._tester.reply(ask.id, {"text": reply})
            except (Forbidden, InvalidInput) as refusal:
                self._fail(ask, f"The scripted reply {reply!r} was refused. {refusal}")
            if ask.status is Status.OPEN and (ask.gate or ask.prompt == before):
                self._fail(ask, f"The scripted reply {reply!r} settles nothing. {ask.hint or ''}")
        return opened

    def _fail(self, ask: Ask, problem: str) -> NoReturn:
        self.cancel(ask.id)  # Or a later wait for it would hang.
        error = AssertionError(f"{problem.strip()}\nThe ask was:\n{ask.prompt}")
        self.failure = self.failure or error
        raise error from None


class _Scripted(Askgate):
    def __init__(self, script: _Script) -> None:
        self._own = self._script = script

    @property
    def _client(self) -> _Script:
        return self._script

    @property
    def asked(self) -> Asks:
        """Every ask so far, oldest first, as it stands now."""
        return self._script.refresh()


@contextmanager
def scripted(*replies: str) -> Iterator[_Scripted]:
    """An `Askgate` whose asks get these replies in turn, as typed text.

    Within the block, every other `Askgate` of the process asks the same script.
    """
    if wrong := [each for each in replies if not isinstance(each, str)]:
        raise InvalidInput(f'A reply is text, as in scripted("yes", "2"), not {wrong[0]!r}.')
    with TemporaryDirectory(prefix="askgate-") as folder:
        script = _Script(folder, replies)
        stand_ins.active.append(script)
        try:
            yield _Scripted(script)
        finally:
            stand_ins.active.remove(script)
            script.refresh()
            script.is_over = True
            script.runtime.close()
    if script.failure:  # Agent frameworks catch a tool's errors, and the test would pass.
        raise script.failure
