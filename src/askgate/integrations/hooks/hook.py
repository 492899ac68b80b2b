"""`askgate hook HOST`, as a process.

A host lets a call through when its hook crashes, hangs or says nothing. So the work happens in a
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
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NoReturn

from askgate.core.errors import AskgateError, InvalidInput
from askgate.core.parsing.durations import parse_duration
from askgate.core.secrets import Redactor, redact
from askgate.integrations.hooks import asks, desk, follow_ups, protocol, standing
from askgate.integrations.hooks.hosts import CLAUDE, HOSTS
from askgate.integrations.hooks.names import session_name
from askgate.integrations.hooks.protocol import PASS, PERMISSION, STOP, Fields, Verdict
from askgate.integrations.hooks.waiter import Waiter

WAIT = "9m"
MARGIN = 60  # How much longer than the wait the host's timeout should be.
_LAST_SENDS = 15.0
_LAST_SENDS_IF_STUCK = 2.0


class _Flags(argparse.ArgumentParser):
    def __init__(self) -> None:
        super().__init__(add_help=False, allow_abbrev=False)
        self.add_argument("host", choices=HOSTS)
        self.add_argument("--route", default="default")
        self.add_argument("--wait", type=parse_duration)
        self.add_argument("--after", default=0.0, type=parse_duration)
        self.add_argument("--on-timeout", choices=["deny", "prompt"], default="deny")
        self.add_argument("--follow-ups", action="store_true")
        self.add_argument("--config")

    def error(self, message: str) -> NoReturn:
        raise InvalidInput(f"{message}. See `askgate hook --help`.")


class _Hook:
    def __init__(self, words: list[str]) -> None:
        self.host = next((HOSTS[word] for word in words if word in HOSTS), CLAUDE)
        # Assumed until stdin is read: an unknown event fails with status 2, which wakes the agent.
        self.event: str | None = STOP if "--follow-ups" in words else None
        self.verdicts: SimpleQueue[Verdict] = SimpleQueue()
        self._flags = flags = _Flags().parse_args(["claude", "--wait=0"])
        self._bad_flags: InvalidInput | None = None
        try:
            self._flags = flags = _Flags().parse_args(words)
            self.host = HOSTS[flags.host]
        except InvalidInput as error:
            self._bad_flags = error  # Reported once stdin has said which event to deny.
        if flags.wait is None:
            flags.wait = parse_duration(follow_ups.WAIT if flags.follow_ups else WAIT)
        self.waiter = Waiter(flags.config, flags.wait)

    def failure(self, problem: str) -> Verdict:
        if self.host is CLAUDE and self.event in protocol.LATER:
            return Verdict("pass", f"askgate: {redact(problem)}")
        return Verdict("deny", f"askgate got no answer, so this call is denied: {redact(problem)}")

    def work(self) -> None:
        try:
            self.verdicts.put(self._decide())
        except AskgateError as error:
            self.verdicts.put(self.failure(str(self._bad_flags or error)))
        except BaseException as error:
            self.verdicts.put(self.failure(f"{type(error).__name__}: {error}"))

    def _decide(self) -> Verdict:
        if os.isatty(0):
            raise InvalidInput("a hook reads its event from stdin. See `askgate install --help`.")
        with open(0, "rb", closefd=False) as stdin:
            self.event, fields = protocol.read_input(stdin.read(protocol.MOST_BYTES + 1))
        is_gated = self.event in self.host.events
        if protocol.is_foreign_call(self.event, fields) and (self.host is CLAUDE or not is_gated):
            return Verdict(
                "block",
                f"askgate denied this call: its {self.host.title} hook cannot gate this "
                f"{self.event} event. Have this host run only its own hook; `askgate install` "
                "sets that up.",
            )
        if not is_gated:
            return self._hear(self.event, fields) if self.host is CLAUDE else PASS
        if self._bad_flags:
            raise self._bad_flags
        call = self.host.read(fields)
        return PASS if call.tool in self.host.left_alone else self._ask(call, fields)

    def _about(self, session: protocol.Session) -> dict[str, object]:
        # It expires by itself, in case this process is killed before it can withdraw it.
        return asks.about(self.host.title, session, self._flags.route, self._flags.wait + MARGIN)

    def _ask(self, call: protocol.ToolCall, fields: Fields) -> Verdict:
        # Cursor can run Claude Code's hooks, and takes a hand-over to the terminal as a yes.
        is_own_host = "cursor_version" not in fields
        beside_prompt = self.host is CLAUDE and is_own_host and self.event == PERMISSION
        rules = standing.session_rules(call) if beside_prompt and call.session.id else []
        request = asks.request_for(call, self._about(call.session), rules)
        if beside_prompt and not self.waiter.stays_away(call.session, call, self._flags.after):
            return PASS
        hands_over = is_own_host and self.event in self.host.hands_over
        hands_over &= self._flags.on_timeout == "prompt"
        return self.waiter.ask(call, request, rules, hands_over=hands_over)

    def _hear(self, event: str, fields: Fields) -> Verdict:
        """An event that gates nothing, but shows how far its session has got."""
        if event not in protocol.LATER:
            return Verdict("pass", f"askgate's hook has no use for {event} events.")
        session = protocol.read_session(fields)
        if session.id is None:
            return PASS
        if event == protocol.SESSION_START:
            return Verdict("pass", f"In chat, this session is {session_name(session.id)}.")
        call = protocol.read_call(fields) if event in protocol.AFTER_TOOL else None
        self.waiter.withdraw(desk.end_waits(event, session, call), event)
        if event == STOP and self._bad_flags:
            raise self._bad_flags
        # These keys mean that Cursor or Copilot is running this hook, and would block on it.
        if (
            event != STOP
            or not self._flags.follow_ups
            or {"cursor_version", "timestamp"} & {*fields}
        ):
            return PASS
        logging.disable()  # The agent gets all of stderr as its instruction.
        if not self.waiter.stays_away(session, None, self._flags.after):
            return PASS
        return self.waiter.follow_up(follow_ups.read_stop(fields), self._about(session))


def run(words: list[str]) -> NoReturn:
    """`words` follow `askgate hook`."""
    hook = _Hook(words)

    def stop(*_: object) -> None:
        hook.verdicts.put(hook.failure("the hook was stopped."))

    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    if logging.lastResort:
        logging.lastResort.addFilter(Redactor())
    threading.Thread(target=hook.work, daemon=True).start()
    verdict, patience = _verdict(hook), _LAST_SENDS
    if verdict is None:
        problem = "its input, database or server did not respond. Run `askgate doctor`."
        verdict, patience = hook.failure(problem), _LAST_SENDS_IF_STUCK
    reply, status = hook.host.output(hook.event, verdict)
    with suppress(OSError):  # The host has gone.
        if verdict.kind != "wake":
            print(json.dumps(reply), flush=True)
        if status:
            sys.stderr.buffer.write(f"{verdict.reason}\n".encode(errors="replace"))
            sys.stderr.flush()
    tidying = threading.Thread(target=hook.waiter.tidy, daemon=True)
    tidying.start()
    tidying.join(patience)
    os._exit(status)  # A stuck thread must not hold up the host.


def _verdict(hook: _Hook) -> Verdict | None:
    # In short waits, because a signal that lands on another thread does not wake this one.
    while not hook.waiter.is_overdue():
        with suppress(Empty):
            return hook.verdicts.get(timeout=0.2)
        if hook.waiter.lost_to_the_desk():
            return PASS
    return None
