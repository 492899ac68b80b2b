"""Spares `python -m askgate` its imports, which take most of a short command's time.

The command is forked from `fork_server` and adopted by the test's process. So it is a real child,
which `subprocess` waits for and signals as any other. What a fork cannot imitate starts as usual.
"""

import ctypes
import os
import pickle
import select
import signal
import socket
import subprocess
import sys
import threading

from tests.support import fork_server

_SET_CHILD_SUBREAPER = 36
_READ_AT_START = (b"PYTHON", b"LC_", b"LANG", b"TZ", b"LD_", b"TMP")
_real_fork_exec = subprocess._fork_exec


def _conditions(env):
    """What a process takes on as it starts, and a fork cannot change."""
    ignored = {each for each in signal.valid_signals() if signal.getsignal(each) is signal.SIG_IGN}
    return ignored, {name: value for name, value in env.items() if name.startswith(_READ_AT_START)}


class WarmStarts:
    def __init__(self):
        self._env = dict(os.environb)
        self._conditions = _conditions(self._env)
        self._lock = threading.Lock()
        self._server, self._line, self._ready = None, None, False

    def fork_exec(self, *given):
        """In place of the function with which `subprocess` starts every process."""
        words, _, _, kept, cwd, variables, stdin, _, _, stdout, _, stderr = given[:12]
        new_session, group, gid, gids, uid, umask, before = given[15:22]
        env = dict(os.environb if variables is None else (v.split(b"=", 1) for v in variables))
        words, cwd = list(map(os.fsdecode, words)), os.path.abspath(cwd or ".")
        streams = [n if each < 0 else each for n, each in enumerate((stdin, stdout, stderr))]
        request = pickle.dumps((words[2:], cwd, env, new_session))
        plain = (
            words[:2] == [sys.executable, "-m"]
            and words[2].partition(".")[0] in ("askgate", "benchmarks")
            and len(kept) == 1  # The pipe for a failed exec.
            and (group, umask) == (-1, -1)
            and (gid, gids, uid, before) == (None,) * 4
            and len(request) < fork_server.LONGEST_MESSAGE
            and _conditions(env) == self._conditions
        )
        if plain:
            with self._lock:
                if self.is_ready():
                    return self._adopt(request, streams)
        return _real_fork_exec(*given)

    def is_ready(self):
        """Starts the server. No command waits for it, since its test may be racing a deadline."""
        if not self._server:
            self._line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self._server = subprocess.Popen(
                    [sys.executable, "-P", fork_server.__file__, str(theirs.fileno())],
                    stdin=subprocess.DEVNULL,
                    pass_fds=[theirs.fileno()],
                    env=self._env,
                    cwd="/",
                )
        if not self._ready and _has_spoken(self._line):
            self._ready = self._line.recv(20) == b"ready"
            assert self._ready, f"It did not start. To see why: python {fork_server.__file__}"
        return self._ready

    def _adopt(self, request, streams):
        prctl = ctypes.CDLL(None).prctl
        assert prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(1)) == 0
        try:
            socket.send_fds(self._line, [request], streams)
            return int(self._line.recv(20))
        finally:
            prctl(_SET_CHILD_SUBREAPER, ctypes.c_ulong(0))

    def close(self):
        if self._server:
            self._server.kill()
            self._server.wait()
            self._line.close()


def _has_spoken(line):
    watch = select.poll()
    watch.register(line, select.POLLIN)
    return bool(watch.poll(0))
