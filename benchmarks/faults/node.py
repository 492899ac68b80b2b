"""One `askgate serve` process: a new interpreter, or a fork of one that has imported askgate.

Importing is most of a start, and forks leave the cores to the work that is being tested.
"""

import multiprocessing
import os
import re
import runpy
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from benchmarks.faults import clock

ROOT = Path(__file__).resolve().parents[2]
_IMPORTED = ["benchmarks.faults.warm", __name__]


def _run(module, *arguments):
    clock.follow(Path(arguments[-1]).parent)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")


def _run_forked(log, env, *command):
    os.environ.clear()
    os.environ.update(env)
    with log.open("a") as out:
        os.dup2(out.fileno(), 1)
        os.dup2(out.fileno(), 2)
    _run(*command)


class _Fork:
    """As much of `Popen` as a node needs."""

    def __init__(self, *arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._process = context.Process(target=_run_forked, args=arguments)
        self._process.start()
        self.pid, self._lock = self._process.pid, threading.Lock()

    def poll(self):
        with self._lock:
            return self._process.exitcode

    def wait(self):
        with self._lock:
            self._process.join()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)


class Node:
    def __init__(self, module, config, log, start="plain"):
        """A `cold` or `forked` start follows the run's clock, and a `plain` one the machine's."""
        self.log, self._port, self.stopped = log, None, False
        self.requests = []  # The method of each one that is in flight.
        command = [module, "serve", "--listen", "127.0.0.1:0", "--config", str(config)]
        env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("ASKGATE_") and not name.lower().endswith("_proxy")
        }
        with log.open("w") as out:
            if start == "forked":
                self.process = _Fork(log, env, *command)
            else:
                python = [sys.executable, "-m", *([__name__] if start == "cold" else [])]
                self.process = subprocess.Popen(
                    [*python, *command], stdout=out, stderr=out, env=env, cwd=ROOT
                )

    @property
    def port(self):
        """None until it listens, and once it is dead."""
        if self._port is None and (found := re.search(r"Listening on \S+:(\d+)", self.said())):
            self._port = int(found[1])
        return self._port if self.process.poll() is None else None

    def said(self):
        return self.log.read_text()

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()


if __name__ == "__main__":
    _run(*sys.argv[1:])
