"""From a bearer key or token to a client with its rights, which the engine enforces."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Table, select

from askgate.clients.local import LocalClient, has_ended
from askgate.clients.problems import RateLimited, Unauthorized
from askgate.core.engine import keys, notes
from askgate.core.engine.queries import owns
from askgate.core.engine.tokens import Tokens, is_token
from askgate.core.errors import Forbidden, Unavailable
from askgate.core.model.asks import Ask, AskPage, Request, Status
from askgate.core.model.callers import Caller
from askgate.core.model.notes import Note, NoteRequest
from askgate.core.parsing.shell import mask_action
from askgate.core.secrets import mask, safe_logger
from askgate.core.store.tables import asks
from askgate.core.workers.waiting import wait_for, watch_for
from askgate.runtime import Runtime

log = safe_logger("askgate.server")


@contextmanager
def _as_unauthorized() -> Iterator[None]:
    try:
        yield
    except Forbidden as refusal:
        raise Unauthorized(str(refusal)) from None


@contextmanager
def _without_details() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        log.warning("%s", error)  # Its details are not for someone who may have no key.
        raise Unavailable("The server cannot reach its database. See its log.") from None


class Access:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._allowances: dict[str, tuple[float, float]] = {}  # Caller: asks left, and as of when.
        self._lock = threading.Lock()
        self._tokens = Tokens(runtime.engine)

    def client_for(self, authorization: str | None, has_waited: bool = True) -> "KeyClient":
        """Unless it `has_waited` for a token's issuer, this may raise `issuers.Reading`."""
        scheme, _, secret = (authorization or "").strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthorized("Send `Authorization: Bearer KEY`. `askgate keys add` makes a key.")
        if not is_token(secret := secret.strip()):
            return KeyClient(self, partial(self.caller_for, secret))
        with _as_unauthorized():
            claims = self._tokens.signed_claims(secret, self._now(), has_waited=has_waited)

        def identify() -> Caller:
            with _as_unauthorized():
                return self._tokens.caller_for(claims, self._now())

        return KeyClient(self, identify)

    def _now(self) -> float:
        with _without_details(), self.runtime.engine.database.read() as tx:
            return tx.now

    def caller_for(self, secret: str) -> Caller:
        """Looked up each time, so that revoking takes effect at once on every server."""
        with _as_unauthorized(), _without_details():
            caller = keys.caller_for(self.runtime.engine, secret)
        if caller is None:
            raise Unauthorized(
                "This key is unknown or revoked, or was rotated. Use its new secret, "
                "or make another with `askgate keys add`."
            )
        return caller

    def take_allowance(self, caller: Caller) -> None:
        """A token bucket that holds a minute's worth."""
        most = self.runtime.engine.config().asks_per_minute
        with self._lock:
            now = time.monotonic()
            left, then = self._allowances.get(caller.id, (most, now))
            left = min(most, left + (now - then) * most / 60)
            if left >= 1:
                self._allowances[caller.id] = (left - 1, now)
                return
        refusal = RateLimited(
            f"{caller.label} is past the limit of {most} asks a minute. "
            "Slow down, or raise `limits.asks_per_minute` in the server's config."
        )
        refusal.retry_after = math.ceil((1 - left) * 60 / most)
        raise refusal


class KeyClient(LocalClient):
    """Serves one request, and is not closed. It adds what only a key needs."""

    def __init__(self, access: Access, identify: Callable[[], Caller]) -> None:
        super().__init__(access.runtime, identify())
        self._access, self._identify = access, identify

    def check_key(self) -> None:
        if self._identify() != self.caller:
            raise Unauthorized("This token's identity was changed during the wait. Call again.")

    def count_ask(self, table: Table, idempotency_key: str | None) -> None:
        """Count a new ask or run against the limit. A repeat makes nothing, so it is free."""
        if idempotency_key and idempotency_key.isprintable():
            earlier = select(table.c.id).filter_by(
                caller=self.caller.id, idempotency_key=idempotency_key
            )
            with self.engine.database.read() as tx:
                if tx.run(earlier).first():
                    return
        self._access.take_allowance(self.caller)

    def create(self, request: Request, idempotency_key: str | None = None) -> Ask:
        self.count_ask(asks, idempotency_key)
        return super().create(request, idempotency_key)

    def notify(self, request: NoteRequest, idempotency_key: str | None = None) -> Note:
        if not notes.is_stored(self.engine, notes.note_id(self.caller, request, idempotency_key)):
            self._access.take_allowance(self.caller)
        return super().notify(request, idempotency_key)

    def get(self, ask_id: str) -> Ask:
        return self._shown(super().get(ask_id))

    def wait(self, ask_id: str, timeout: float | None = None) -> Ask:
        look = partial(self._look, ask_id)
        return wait_for(self.engine.database.signals, ask_id, look, has_ended, timeout)

    async def watch(self, ask_id: str, timeout: float | None = None) -> Ask:
        look = partial(self._look, ask_id)
        return await watch_for(self.engine.database.signals, ask_id, look, has_ended, timeout)

    def page(
        self,
        status: Status | None = None,
        run_id: str | None = None,
        cursor: str | None = None,
        route: str | None = None,
    ) -> AskPage:
        page = super().page(status, run_id, cursor, route)
        return replace(page, asks=[self._shown(ask) for ask in page.asks])

    def reply(self, ask_id: str, body: dict[str, Any]) -> Ask:
        return self._shown(super().reply(ask_id, body))

    def cancel(self, ask_id: str, reason: str | None = None) -> Ask:
        return self._shown(super().cancel(ask_id, reason))

    def revoke(self, ask_id: str, reason: str | None = None) -> Ask:
        return self._shown(super().revoke(ask_id, reason))

    def _look(self, ask_id: str) -> Ask:
        """The key or token may have ended since the wait began."""
        ask = self.get(ask_id)
        self.check_key()
        return ask

    def _shown(self, ask: Ask) -> Ask:
        """Secrets go back only to the key that sent them. Others see what the card shows."""
        gate = ask.gate and replace(
            ask.gate,
            title=mask(ask.gate.title),
            action=mask_action(ask.gate.action),
            standing=ask.gate.standing and mask_action(ask.gate.standing),
        )
        context = ask.context and mask(ask.context)
        if (gate, context) == (ask.gate, ask.context):
            return ask
        with self.engine.database.read() as tx:
            own = owns(self.caller, self.engine.peek(tx, ask.id).record)
        return ask if own else replace(ask, gate=gate, context=context)
