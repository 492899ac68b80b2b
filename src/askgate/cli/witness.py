"""A child that stands beside the command, to learn what askgate's own process cannot.

A signal does not say whether it was sent to one process or to its whole group. If the witness got
it too, so did the command. The witness also kills the command if askgate is killed.
"""

import os
import select
import signal
import socket
from contextlib import suppress
from pathlib import Path

_PID_BYTES = 8
_ECHO, _STOPPING = b"\0", b"s"
_PATIENCE = 2.0
_WHILE_STOPPED = 0.2
_QUIETLY = getattr(socket, "MSG_NOSIGNAL", 0)
# A handler that returns from a real fault would meet it again for ever.
_LEFT_ALONE = ("SIGKILL", "SIGSTOP", "SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL")


def catch_signals(descriptor: int) -> None:
    """From now on each signal only writes its number there."""
    os.set_blocking(descriptor, False)
    signal.set_wakeup_fd(descriptor, warn_on_full_buffer=False)
    for number in signal.valid_signals() - {getattr(signal, name) for name in _LEFT_ALONE}:
        with suppress(OSError):
            signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())


def drop_descriptors(keep: int | None = None) -> None:
    """Let go of what was inherited, so that a pipe or a lock ends when the command closes it."""
    with suppress(OSError):
        for descriptor in {*map(int, os.listdir("/dev/fd"))} - {keep}:
            with suppress(OSError):
                if os.get_inheritable(descriptor):
                    nothing = os.open(os.devnull, os.O_RDWR)
                    os.dup2(nothing, descriptor, inheritable=False)
                    os.close(nothing)


class Witness:
    """Made while every signal is blocked, and before the command."""

    def __init__(self) -> None:
        self.line, theirs = socket.socketpair()
        self.is_there, self._owed = True, 0
        self._pid = os.fork()
        if not self._pid:
            try:
                self.line.close()
                _stand_by(theirs)
            finally:
                os._exit(0)
        theirs.close()

    def meet_command(self) -> None:
        """Called by the command's own process, so that it never runs unwatched."""
        self._send(os.getpid().to_bytes(_PID_BYTES))

    def signals(self) -> set[int]:
        """All that it has got since it was last asked."""
        heard = b""
        self._send(_ECHO)
        self._owed += 1
        while self.is_there and self._owed and select.select([self.line], [], [], _PATIENCE)[0]:
            more = b""
            with suppress(OSError):
                more = self.line.recv(4096)
            self.is_there, self._owed = bool(more), self._owed - more.count(_ECHO)
            heard += more
        return set(heard) - {0}

    def expect_stop(self) -> None:
        self._send(_STOPPING)

    def dismiss(self) -> None:
        with suppress(OSError):
            if self.is_there:
                os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)

    def _send(self, message: bytes) -> None:
        with suppress(OSError):
            if self.is_there:
                self.line.send(message, _QUIETLY)


def _stand_by(line: socket.socket) -> None:
    parent = os.getppid()
    drop_descriptors()
    if not (command := int.from_bytes(line.recv(_PID_BYTES, socket.MSG_WAITALL))):
        return
    for number in signal.sigpending():  # These may have come before there was a command.
        signal.signal(number, signal.SIG_IGN)
    catch_signals(line.fileno())
    message = _ECHO
    with suppress(OSError):
        while message:
            if select.select([line], [], [], _WHILE_STOPPED if message == _STOPPING else None)[0]:
                if (message := line.recv(1)) == _ECHO:
                    line.send(_ECHO, _QUIETLY)
            elif _is_stopped(parent) and not _is_stopped(command):
                os.kill(parent, signal.SIGCONT)  # The command was resumed or killed by its own pid.
    os.kill(command, signal.SIGKILL)


def _is_stopped(pid: int) -> bool:
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_bytes().rpartition(b") ")[2].startswith(b"T")
    return False
