"""Collects the tests once, and runs any of them in a fork, which a mutant cannot outlive."""

import gc
import json
import os
import shutil
import signal
import sys
import tempfile
import time

import pytest
from _pytest.runner import runtestprotocol

from benchmarks.mutants.scope import PURE, WARM_UP
from benchmarks.mutants.units import reached


class Forks:
    """A pytest plugin, which calls `work` in place of pytest's own loop over the tests."""

    def __init__(self, folder, work):
        self._folder, self._work, self._has_mutant, self._was_suspended = folder, work, False, False
        signal.signal(signal.SIGCONT, lambda *_: setattr(self, "_was_suspended", True))

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            return None
        self.tests = {item.nodeid: item for item in session.items}
        for name in self.tests:
            if name.startswith(WARM_UP):
                self._run(name)
        gc.collect()
        gc.freeze()
        self._work(self)
        return True

    def pytest_runtest_makereport(self, call):
        if self._has_mutant and call.excinfo:
            self._tell(call.excinfo.typename)
            os._exit(0)

    def probe(self, names, units):
        """How each test ends with no mutant, what it costs, and what it reaches."""

        def work():
            sys.addaudithook(_skip_commands)
            for unit in units:
                unit.probe()
            for name in names:
                reached.clear()
                cpu, wall = time.process_time(), time.monotonic()
                facts = {"test": name, "outcome": self._run(name), "reached": list(reached)}
                cost = {"cpu": time.process_time() - cpu, "wall": time.monotonic() - wall}
                self._tell(facts | cost)

        return self._fork(work)

    def attempt(self, mutant, costs):
        """The first of these tests to fail and how it did, or None."""

        def work():
            mutant.apply()
            self._has_mutant = True
            for name, cost in costs.items():
                self._tell(name)
                # Either signal ends the fork.
                signal.setitimer(signal.ITIMER_PROF, 2 + 4 * cost["cpu"])
                signal.setitimer(signal.ITIMER_REAL, 30 + 4 * cost["wall"])
                self._run(name)
            self._tell(None)

        self._was_suspended = False
        if not (told := self._fork(work)):
            raise RuntimeError(f"Cannot apply {mutant.name}")
        if told[-1] and self._was_suspended:  # Its waits may have timed out for that alone.
            return self.attempt(mutant, costs)
        return told[-1] and ((told[-1], "hang") if told[-1] in costs else told[-2:])

    def _run(self, name):
        """Pytest's own work would be most of a pure test's time."""
        item = self.tests[name]
        given = item.callspec.params if hasattr(item, "callspec") else {}
        if not name.startswith(PURE) or given.keys() != set(item._fixtureinfo.argnames):
            reports = runtestprotocol(item, log=False)
            return next((each.outcome for each in reports if not each.passed), "passed")
        call = pytest.CallInfo.from_call(lambda: item.obj(**given), "call")
        self.pytest_runtest_makereport(call)
        return "failed" if call.excinfo else "passed"

    def _fork(self, work):
        with tempfile.TemporaryFile("w+") as told:
            if not (child := os.fork()):
                try:
                    self._tell = lambda what: print(json.dumps(what), file=told, flush=True)
                    for stream in (1, 2):
                        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
                    work()
                finally:
                    os._exit(0)
            os.waitpid(child, 0)
            for left in self._folder.iterdir():
                shutil.rmtree(left, ignore_errors=True)
            told.seek(0)
            return list(map(json.loads, told))


def _skip_commands(event, arguments):
    if event == "subprocess.Popen" and "askgate" in arguments[1]:
        pytest.skip("Another process would not have the mutant.")
