"""Run an approved command as if it had replaced this process, and yet learn how it ends.

The command is a child in this process's own group, so the terminal and the shell treat it as they
would have. This process passes on the signals that only it got, stops when the command stops, and
ends as the command ended.
"""

import errno
import os
import select
import shutil
import signal
import subprocess
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from askgate.cli.reporter import Reporter
from askgate.cli.witness import Witness, catch_signals, drop_descriptors
from askgate.stderr import note

_CANNOT_RUN = 126
_TOGETHER = 0.02  # A service manager signals a job's processes one by one.
_LOOK = 0.1  # Nothing announces that a child has changed its group.
_WANTS_TERMINAL = set() if os.name == "nt" else {signal.SIGTTIN, signal.SIGTTOU}


def run(command: list[str], ask_id: str, config: Path | None) -> NoReturn:
    if os.name == "nt":
        reporter = Reporter(ask_id, config)
        try:
            code = subprocess.call(command)
        except OSError as error:
            code = _cannot_run(command, error)
        reporter.finish(code)
        raise SystemExit(code)
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        job = _Job(command, blocked)
    except OSError:  # With no process to spare, the command matters more than its report.
        _become(command, blocked)
    reporter = Reporter(ask_id, config)
    code = job.wait()
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # A warning must not stop a background job.
    reporter.finish(code, job.is_told_to_end)
    if code < 0:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # Ours would overwrite the command's.
        _suffer(-code)
    os._exit(code if code >= 0 else 128 - code)  # Process 1 cannot kill itself.


class _Job:
    def __init__(self, command: list[str], blocked: Iterable[int]) -> None:
        self._caught, catching = os.pipe()
        # If it stayed ignored, the system would discard the command's status.
        on_child = signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        self._witness, self._early = Witness(), set[int]()
        self._pid = os.fork()
        if not self._pid:
            self._witness.meet_command()
            signal.signal(signal.SIGCHLD, on_child)
            _become(command, blocked)
        catch_signals(catching)
        drop_descriptors(keep=2)
        self._leads, self._terminal = os.getpgrp() == os.getpid(), None
        with suppress(OSError):
            self._terminal = os.open("/dev/tty", os.O_RDWR) if self._leads else None

    def wait(self) -> int:
        """The command's exit status, or minus the signal that killed it."""
        while True:
            pid, status = os.waitpid(-1, os.WNOHANG | os.WUNTRACED)  # Process 1 gets orphans too.
            if pid == self._pid and not os.WIFSTOPPED(status):
                self._witness.dismiss()
                self._pass_terminal(self._pid, os.getpgrp())
                self._signals()
                return os.waitstatus_to_exitcode(status)
            if pid == self._pid:
                self._stop(os.WSTOPSIG(status))
            elif not pid:
                self._pass_signals()

    def is_told_to_end(self) -> bool:
        ending = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
        return any(number in ending for number in self._signals())

    def _signals(self) -> bytes:
        return os.read(self._caught, 4096) if self._has_signals() else b""

    def _has_signals(self) -> bool:
        return bool(select.select([self._caught], [], [], 0)[0])

    def _pass_signals(self) -> None:
        sources = [self._caught, *([self._witness.line.fileno()] * self._witness.is_there)]
        woken = select.select(sources, [], [], None if self._terminal is None else _LOOK)[0]
        self._follow_group()
        if not woken:
            return
        time.sleep(_TOGETHER)
        ours = [number for number in self._signals() if number != signal.SIGCHLD]
        theirs = self._witness.signals()
        shared = theirs | self._early
        self._early = theirs.difference(ours) if self._has_signals() else set()
        if shared & _WANTS_TERMINAL and self._pass_terminal(self._pid, os.getpgrp()):
            # A pager in the same pipeline needs it too, and only one group can have it.
            self._terminal = None
            os.killpg(0, signal.SIGCONT)
            ours = [number for number in ours if number not in _WANTS_TERMINAL]
        for number in ours:
            with suppress(OSError):
                if number not in shared:
                    os.kill(self._pid, number)
                elif self._has_own_group():
                    os.killpg(self._pid, number)

    def _stop(self, number: int) -> None:
        if number in _WANTS_TERMINAL and self._follow_group():
            return
        if number == signal.SIGTSTP and self._has_terminal(self._pid):
            os.killpg(0, number)  # The rest of a pipeline did not hear the keyboard.
        if self._has_signals():  # Such as the Ctrl-Z itself, which must not outlast the stop.
            self._pass_signals()
        self._pass_terminal(self._pid, os.getpgrp())
        self._witness.expect_stop()
        _suffer(number)

    def _has_own_group(self) -> bool:
        """As `timeout` and shells make. In this process's place, that would have been this one."""
        with suppress(OSError):
            return self._leads and os.getpgid(self._pid) == self._pid
        return False

    def _follow_group(self) -> bool:
        if passed := self._has_own_group() and self._pass_terminal(os.getpgrp(), self._pid):
            with suppress(OSError):
                os.killpg(self._pid, signal.SIGCONT)  # It may have tried to read too soon.
        return passed

    def _has_terminal(self, group: int) -> bool:
        with suppress(OSError):
            return self._terminal is not None and os.tcgetpgrp(self._terminal) == group
        return False

    def _pass_terminal(self, holder: int, taker: int) -> bool:
        if self._terminal is None or not self._has_terminal(holder):
            return False
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTOU])
        try:
            os.tcsetpgrp(self._terminal, taker)
            return True
        except OSError:
            return False
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _suffer(number: int) -> None:
    """Stop or die by this signal."""
    if number in (signal.SIGKILL, signal.SIGSTOP):
        os.kill(os.getpid(), number)
        return
    handler = signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    signal.signal(number, handler)


def _become(command: list[str], blocked: Iterable[int]) -> NoReturn:
    try:
        for number in signal.valid_signals():
            # Python ignores these two by itself. Any other that is ignored was inherited so.
            if callable(signal.getsignal(number)) or number in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        try:
            os.execvp(command[0], command)
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
            # A script with no #! line, which a shell would run itself.
            os.execv("/bin/sh", ["sh", shutil.which(command[0]) or command[0], *command[1:]])
    except OSError as error:
        _cannot_run(command, error)
    finally:
        os._exit(_CANNOT_RUN)


def _cannot_run(command: list[str], error: OSError) -> int:
    note(f"askgate: cannot run {command[0]}: {error.strerror}. The approval is spent.")
    return _CANNOT_RUN
