"""The memory that `askgate audit report` needs for 100,000 gates, over that for 1,000."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import psutil

from askgate import Askgate
from askgate.core.engine import feed
from askgate.runtime import Runtime
from benchmarks.speed.crowds import serving
from benchmarks.speed.rounds import Result, write_config
from tests.support.postgres import Cluster

FEW, MANY = 1_000, 100_000
BATCH = 500


def _fill(config: Path, gates: int) -> None:
    """Copies of one real gate's trail. Those of a batch overlap, as those of a busy team do."""
    with Askgate(config) as team:
        gate = team.gate("Deploy", action="make deploy ENV=prod", metadata={"n": 1}, wait=False)
        team.reply(gate.id, decision="confirm", comment="CHG-1234")
        team.wait(gate.id)
    with closing(Runtime.open(config)) as runtime:
        with runtime.engine.database.read() as tx:
            trail = feed.read(tx, 0).events
        for start in range(1, gates, BATCH):
            heads = {f"ask_{n:012}": "" for n in range(start, min(start + BATCH, gates))}
            with runtime.engine.database.write() as tx:
                for event in trail:
                    for ask_id, head in heads.items():
                        tx.now += 1
                        heads[ask_id] = tx.emit(
                            head, event.name, event.data, route=event.route, ask_id=ask_id
                        )
                tx.topics.clear()  # Nobody waits, and PostgreSQL limits a notification's size.


def _report(gates: int, env: dict[str, str], *others: psutil.Process) -> tuple[list[float], float]:
    """The most megabytes that the command and each of `others` held, and its seconds."""
    command = [sys.executable, "-m", "askgate", "audit", "report", "--action", "*prod*"]
    began, peaks, ending = time.perf_counter(), [0.0] * (1 + len(others)), b""
    with subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE) as run:
        watched = (psutil.Process(run.pid), *others)
        for number, line in enumerate(run.stdout or ()):
            ending = line if line.startswith(b"Gates:") else ending
            with suppress(psutil.NoSuchProcess):
                for index, process in enumerate(() if number % 100 else watched):
                    peaks[index] = max(peaks[index], process.memory_info().rss / 1e6)
    assert ending.startswith(f"Gates: {gates} ".encode()), ending
    return peaks, time.perf_counter() - began


def _result(measure: str, few: float, many: float, seconds: float) -> Result:
    return Result(
        f"Memory of a report on {MANY:,} gates over {FEW:,}, {measure}",
        many / few,
        "×",
        "≤ 1.2×",
        many / few <= 1.2,
        f"{many:.0f} MB over {few:.0f} MB; {seconds:.0f} s",
    )


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name, new in (("SQLite", lambda: ""), ("PostgreSQL", cluster.new_database)):
        configs = {n: write_config(folder, f"report-{name}-{n}", new()) for n in (FEW, MANY)}
        for gates, config in configs.items():
            _fill(config, gates)
        (few, _), (many, seconds) = (
            _report(gates, {"ASKGATE_CONFIG": str(config)}) for gates, config in configs.items()
        )
        yield _result(f"on {name}", few[0], many[0], seconds)
    runs = []
    for gates, config in configs.items():
        with serving(config, "audit") as served:
            env = {"ASKGATE_URL": served.url, "ASKGATE_KEY": served.key}
            runs.append(_report(gates, env, served.process))
    (few, _), (many, seconds) = runs
    yield _result("through a server: the client", few[0], many[0], seconds)
    yield _result("through a server: the server", few[1], many[1], seconds)
