"""`askgate hook claude`, as a process.

The host lets a call through when its hook crashes, hangs or says nothing. So the work happens in a
thread, and the main thread only prints one verdict: the worker's, or a denial on a signal or when
time is up. Nothing but an approval redeemed by this process, or a person's answers, allows.
"""

import argparse
import json
import logging
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NoReturn

from askgate.clients import follow_through
from askgate.clients.base import Client, connect
from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.model.asks import Ask, Status
from askgate.core.parsing.durations import parse_duration
from askgate.core.secrets import Redactor, redact
from askgate.integrations.claude import asks, protocol
from askgate.integrations.claude.protocol import ToolCall, Verdict

WAIT = "9m"
MARGIN = 60  # How much longer than the wait the host's timeout should be. Its default is 10m.
_START = 12.0  # To load the libraries and open the database, on a busy machine.
_GRACE = 8.0  # After the wait, to withdraw the ask or redeem it.
_LAST_SENDS = 15.0
_LAST_SENDS_IF_STUCK = 2.0


class _Flags(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.add_argument("host", choices=["claude"])
        self.add_argument("--route", default="default")
        self.add_argument("--wait", default=WAIT, type=parse_duration)
        self.add_argument("--on-timeout", choices=["deny", "prompt"], default="deny")
        self.add_argument("--config")

    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message}. See `askgate hook --help`.")


def _failure(problem: str) -> Verdict:
    return Verdict("deny", f"askgate got no answer, so this call is denied: {redact(problem)}")


class _Hook:
    def __init__(self, words: list[str]) -> None:
        self.event: str | None = None
        self.verdicts: SimpleQueue[Verdict] = SimpleQueue()
        self._flags = argparse.Namespace(wait=0.0)
        self._bad_flags: InvalidInput | None = None
        try:
            self._flags = _Flags().parse_args(words)
        except InvalidInput as error:
            self._bad_flags = error  # Reported once stdin has said which event to deny.
        self.deadline: float = time.monotonic() + self._flags.wait
        self._client: Client | None = None
        self._open: str | None = None
        self._opening = threading.Lock()

    def work(self) -> None:
        try:
            self.verdicts.put(self._decide())
        except AskgateError as error:
            self.verdicts.put(_failure(str(self._bad_flags or error)))
        except BaseException as error:
            self.verdicts.put(_failure(f"{type(error).__name__}: {error}"))

    def _decide(self) -> Verdict:
        if os.isatty(0):
            raise InvalidInput("a hook reads its event from stdin. See `askgate install claude`.")
        with open(0, "rb", closefd=False) as stdin:
            self.event, fields = protocol.read_input(stdin.read(protocol.MOST_BYTES + 1))
        if protocol.is_foreign_call(self.event, fields):
            return Verdict(
                "block",
                f"askgate denied this call: `askgate hook claude` cannot gate this host's "
                f"{self.event} event. Stop the host from loading Claude Code's hooks, or use "
                "askgate there through MCP.",
            )
        if self.event not in (protocol.BEFORE_TOOL, protocol.PERMISSION):
            return Verdict("pass", "askgate's hook is for PreToolUse and PermissionRequest only.")
        if self._bad_flags:
            raise self._bad_flags
        call = protocol.read_call(fields)
        if "cursor_version" in fields:  # It takes a hand-over to the terminal as a yes.
            self._flags.on_timeout = "deny"
        return Verdict("pass") if call.tool in asks.OWN_TOOLS else self._ask(call)

    def _ask(self, call: ToolCall) -> Verdict:
        # It expires by itself, in case this process is killed before it can withdraw it.
        request = asks.request_for(call, self._flags.route, self._flags.wait + MARGIN)
        with self._opening:
            self.deadline += _START
            self._client = client = connect(self._flags.config, trust_cwd=False, brief=True)
            self.deadline = min(self.deadline, time.monotonic() + self._flags.wait)
            ask = client.create(request, asks.idempotency_key(call, request))
            self._open = ask.id
        if follow_through.is_at_session(ask):
            raise InvalidInput(
                f"route {ask.route!r} goes to `session`, where the agent could answer for itself. "
                "Give the hook a --route to Slack or Telegram; `askgate init` sets one up."
            )
        ask = client.wait(ask.id, max(0, self.deadline - time.monotonic()))
        gave_up = not ask.status.ended
        if ask.paused_by and not ask.approved:
            client.cancel(ask.id, "The agent stopped waiting while this was paused.")
            self._open = None
            return asks.objection(ask)
        if gave_up:
            # An answer that came first still stands.
            ask = client.cancel(ask.id, "The agent stopped waiting, since nobody answered in time.")
        self._open = None
        if ask.status is Status.EXPIRED or (gave_up and ask.status is Status.CANCELLED):
            return self._timed_out(ask)
        return asks.verdict_for(call, follow_through.redeem_if_approved(client, ask))

    def _timed_out(self, ask: Ask) -> Verdict:
        late = f"Nobody answered {ask.id} in time."
        if errors := [f"{card.destination}: {card.error}" for card in ask.cards if card.error]:
            late += f" Delivery had trouble ({'; '.join(errors)})."
        if self._flags.on_timeout == "prompt":
            return Verdict("ask", late)
        return Verdict("deny", f"{late} That is no answer and no permission. Do not assume one.")

    def tidy(self) -> None:
        """Withdraw what is still open, and let the cards catch up."""
        self._opening.acquire()  # Kept, so that no ask is opened after this.
        if self._client is None:
            return
        with suppress(AskgateError):
            if self._open:
                self._client.cancel(self._open)
        with suppress(AskgateError):
            self._client.close()


def run(words: list[str]) -> NoReturn:
    """`words` follow `askgate hook`."""
    hook = _Hook(words)
    stopped = _failure("the hook was stopped.")
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: hook.verdicts.put(stopped))
    if logging.lastResort:
        logging.lastResort.addFilter(Redactor())
    threading.Thread(target=hook.work, daemon=True).start()
    verdict, patience = _verdict(hook), _LAST_SENDS
    if verdict is None:
        verdict = _failure("its input, database or server did not respond. Run `askgate doctor`.")
        patience = _LAST_SENDS_IF_STUCK
    reply, status = protocol.output(hook.event, verdict)
    with suppress(OSError):  # The host has gone.
        print(json.dumps(reply), flush=True)
        if status:
            print(verdict.reason, file=sys.stderr, flush=True)
    tidying = threading.Thread(target=hook.tidy, daemon=True)
    tidying.start()
    tidying.join(patience)
    os._exit(status)  # A stuck thread must not hold up the host.


def _verdict(hook: _Hook) -> Verdict | None:
    # In short waits, because a signal that lands on another thread does not wake this one.
    while time.monotonic() < hook.deadline + _GRACE:
        with suppress(Empty):
            return hook.verdicts.get(timeout=0.2)
    return None
