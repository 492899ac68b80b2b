"""One hook's ask, from opening it to withdrawing it. The main thread may end the wait."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from askgate.clients import follow_through, head_start
from askgate.clients.base import Client, connect, server_url
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.model.asks import Ask, Request, Status
from askgate.integrations.hooks import asks, desk, follow_ups
from askgate.integrations.hooks.protocol import PASS, SESSION_END, Session, ToolCall, Verdict
from askgate.integrations.hooks.standing import Rule

Opened = TypeVar("Opened", Ask, Ask | None)

_START = 12.0  # To load the libraries and open the database, on a busy machine.
_GRACE = 8.0  # After the wait, to withdraw the ask or redeem it.


def _why(event: str) -> str:
    return "The session has ended." if event == SESSION_END else "Dealt with at the desk."


class Waiter:
    def __init__(self, config: str | None, wait: float) -> None:
        self._config, self._deadline = config, time.monotonic() + wait
        self._allowance = _GRACE
        self._client: Client | None = None
        self._open: str | None = None
        self._reason: str | None = None  # For its card, if it is withdrawn.
        self._desk: desk.Wait | None = None
        self._opening = threading.Lock()
        self._settled = threading.Lock()  # Never released: the desk or the answer gets it first.

    def is_overdue(self) -> bool:
        return time.monotonic() >= self._deadline + self._allowance

    def stays_away(self, session: Session, call: ToolCall | None, after: float) -> bool:
        """Start to watch the desk. True if nobody has acted there within `after` seconds."""
        if session.id:
            self._desk = desk.Wait(session, call)
        until = time.monotonic() + after
        if after and until >= self._deadline:
            raise InvalidInput("--after must be shorter than --wait, which includes it.")
        while (left := until - time.monotonic()) > 0 and not self.lost_to_the_desk():
            time.sleep(min(left, 0.1))
        return not (self.lost_to_the_desk() or self._settled.locked())

    def lost_to_the_desk(self) -> bool:
        event = self._desk and self._desk.ended_by()
        if event and self._settled.acquire(blocking=False):
            self._reason = _why(event)
            return True
        return False

    def ask(
        self, call: ToolCall, request: Request, rules: list[Rule], *, hands_over: bool
    ) -> Verdict:
        key = asks.idempotency_key(call, request) or os.urandom(16).hex()
        early = partial(head_start.offer, self._config, request, key)
        client, ask = self._begin(lambda client: client.create(request, key), early)
        if follow_through.is_at_session(ask):
            raise InvalidInput(
                f"route {ask.route!r} goes to `session`, where the agent could answer for itself. "
                "Give the hook a --route to Slack or Telegram; `askgate init` sets one up."
            )
        if (ended := self._wait(client, ask)) is None:
            return PASS
        ask, gave_up = ended, not ended.status.ended
        if ask.paused_by and not ask.approved:
            client.cancel(ask.id, "The agent stopped waiting while this was paused.")
            self._open = None
            return asks.objection(ask)
        if gave_up:
            # An answer that came first still stands.
            ask = client.cancel(ask.id, "The agent stopped waiting, since nobody answered in time.")
        self._open = None
        if ask.status is Status.EXPIRED or (gave_up and ask.status is Status.CANCELLED):
            return asks.timed_out(ask, hands_over)
        return asks.verdict_for(call, follow_through.redeem_if_approved(client, ask), rules)

    def follow_up(self, words: follow_ups.LastWords, about: dict[str, Any]) -> Verdict:
        self._reason = _why(SESSION_END)  # A host stops its background hooks as it exits.
        client, posted = self._begin(lambda client: follow_ups.post(client, words, about))
        if posted is None or (ask := self._wait(client, posted)) is None:
            return PASS
        self._reason = None
        if not ask.answers:
            return PASS
        collected = client.redeem(ask.id, ask.route, ask.run_id or "", os.urandom(12).hex())
        self._open = None
        return follow_ups.instruction(collected)

    def withdraw(self, ask_ids: Sequence[str], event: str) -> None:
        """Close the cards of hooks that were killed, without holding up the keyboard."""
        config = ["--config", os.path.abspath(self._config)] if self._config else []
        for ask_id in ask_ids:
            cancel = ["cancel", ask_id, "--reason", _why(event), *config]
            subprocess.Popen(
                [sys.executable, "-P", "-m", "askgate", *cancel],
                cwd=os.sep,  # Or it would read the repository's own config.
                start_new_session=True,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )

    def tidy(self) -> None:
        """Withdraw what is still open, and let the cards catch up."""
        self._opening.acquire()  # Kept, so that no ask is opened after this.
        if self._client and self._open:
            with suppress(AskgateError):
                ask = self._client.cancel(self._open, self._reason)
                if ask.approved and ask.redeemed_at is None:  # Nobody is left to use it.
                    self._client.revoke(ask.id, self._reason)
        if self._desk:
            self._desk.close()
        if self._client:
            with suppress(AskgateError):
                self._client.close()

    def _begin(
        self, create: Callable[[Client], Opened], early: Callable[[], None] | None = None
    ) -> tuple[Client, Opened]:
        with self._opening:
            if early and not server_url(self._config):
                early()
            began, self._allowance = time.monotonic(), _START + _GRACE
            self._client = client = connect(self._config, trust_cwd=False, brief=True)
            self._allowance = _GRACE + min(time.monotonic() - began, _START)
            ask = create(client)
            if ask is not None:
                self._open = ask.id
                if self._desk:
                    self._desk.opened(ask.id)
        return client, ask

    def _wait(self, client: Client, ask: Ask) -> Ask | None:
        """None if the desk was first."""
        ask = client.wait(ask.id, max(0, self._deadline - time.monotonic()))
        is_first = not self.lost_to_the_desk() and self._settled.acquire(blocking=False)
        return ask if is_first else None
