"""The process that reports how a command goes.

It has a session of its own, so Ctrl-Z cannot stop it while it holds the database's lock, it
outlives a job that is killed, and a slow report can go on after askgate has exited. Between its
two reports it holds no connection and no lease.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue

from askgate.clients.base import connect, server_url
from askgate.core.errors import describe
from askgate.core.secrets import redact
from askgate.stderr import note

_PATIENCE = 3.0  # For it to start, if it has not yet, and then for its report.
_KILLED = ("failed", "askgate was killed before the command ended")


class Reporter:
    """Starts the process. Nothing that goes wrong with it is raised."""

    def __init__(self, ask_id: str, config: Path | None) -> None:
        self._ask_id, self._lines = ask_id, SimpleQueue[str]()
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError, RuntimeError):
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-I" if sys.flags.isolated else "-P",
                    "-m",
                    __name__,
                    ask_id,
                    str(config or ""),
                ],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def finish(self, code: int, interrupted: Callable[[], bool] = lambda: False) -> None:
        """`code` is the command's exit status, or minus the signal that killed it."""
        if problem := self._hand_over(code, interrupted):
            with suppress(OSError):
                note(f"askgate: the cards of {self._ask_id} may not show its result. {problem}")

    def _hand_over(self, code: int, interrupted: Callable[[], bool]) -> str:
        gone = "The process that reports it has gone. Use `askgate result`."
        if not (self._process and self._process.stdin and (output := self._process.stdout)):
            return gone

        def listen() -> None:
            for line in output:
                self._lines.put(json.loads(line))
            self._lines.put(gone)

        try:
            self._process.stdin.write(json.dumps(_result(code)).encode() + b"\n")
            threading.Thread(target=listen, daemon=True).start()
        except (OSError, RuntimeError):
            return gone
        return self._next(interrupted) or self._next(interrupted)

    def _next(self, interrupted: Callable[[], bool]) -> str:
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline and not interrupted():
            with suppress(Empty):
                return self._lines.get(timeout=0.05)
        return "Reporting it goes on in the background."


def _result(code: int) -> tuple[str, str | None]:
    if code >= 0:
        return ("failed", f"exit status {code}") if code else ("succeeded", None)
    names = {each.value: each.name for each in signal.Signals}
    return "failed", f"killed by {names.get(-code, f'signal {-code}')}"


def _main(ask_id: str, config: str | Path | None) -> None:
    """Reads the result from stdin. Writes a line when it is ready and one when it is done."""

    def say(problem: str) -> None:
        with suppress(OSError):  # Nobody waits any more.
            os.write(1, json.dumps(problem).encode() + b"\n")

    def report(status: str, detail: str | None = None) -> str:
        try:
            with closing(connect(config, brief=True)) as client:
                client.result(ask_id, status, detail)
        except Exception as error:
            return redact(describe(error))
        return ""

    def begin() -> None:
        if not ended.wait(0.02):
            report("running")

    if not server_url(config):
        import_module("askgate.clients.local")
    say("")
    # In a thread, so that a slow first report does not hold up the second.
    ended, beginning = threading.Event(), threading.Thread(target=begin)
    beginning.start()
    line = sys.stdin.buffer.readline()
    ended.set()
    problem = report(*(json.loads(line) if line else _KILLED))
    beginning.join(_PATIENCE / 3)  # It may hold a lease, which it is about to give up.
    say(problem)


if __name__ == "__main__":
    _main(sys.argv[1], sys.argv[2] or None)
