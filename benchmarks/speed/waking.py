"""From the start of a reply to the waiter holding it, on PostgreSQL."""

import multiprocessing
import queue
import time
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

from askgate import Askgate
from benchmarks.speed.rounds import Result, interleave, ratio, write_config
from tests.support.postgres import Cluster

WAKES = 25
ASLEEP = 0.04  # Long enough for either waiter to be blocked before the reply is sent.


def _waiter(config: Path, pipe: Connection) -> None:
    with Askgate(config) as team:
        while ask_id := pipe.recv():
            pipe.send(None)
            answer = team.wait(ask_id).answer
            pipe.send((time.monotonic(), answer))


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    from dbos import DBOS

    woken: queue.Queue[tuple[float, str]] = queue.Queue()

    @DBOS.workflow()
    def receive() -> None:
        answer = DBOS.recv(timeout_seconds=60)
        woken.put((time.monotonic(), answer))

    def dbos_wake() -> float:
        handle = DBOS.start_workflow(receive)
        time.sleep(ASLEEP)
        started = time.monotonic()
        DBOS.send(handle.workflow_id, "US")
        at, answer = woken.get(timeout=60)
        assert answer == "US"
        time.sleep(ASLEEP / 4)  # Let it record its end outside the next measurement.
        return at - started

    def askgate_wake() -> float:
        # With a host, the waiter leaves the terminal alone.
        ask = team.ask("Which region?", options=["EU", "US"], host="bench", wait=False)
        ours.send(ask.id)
        ours.recv()
        time.sleep(ASLEEP)
        started = time.monotonic()
        team.reply(ask.id, text="2")
        at, answer = ours.recv()
        assert answer == "US"
        return float(at - started)

    DBOS(
        config={
            "name": "bench",
            "system_database_url": cluster.new_database(),
            "log_level": "ERROR",
        }
    )
    DBOS.launch()
    config = write_config(folder, "waking", cluster.new_database())
    ours, theirs = multiprocessing.Pipe()
    waiter = multiprocessing.get_context("spawn").Process(target=_waiter, args=(config, theirs))
    waiter.start()
    try:
        with Askgate(config) as team:
            times = interleave(
                askgate=lambda: median(askgate_wake() for _ in range(WAKES)),
                dbos=lambda: median(dbos_wake() for _ in range(WAKES)),
            )
    finally:
        ours.send(None)
        waiter.join()
        DBOS.destroy()
    name = "Reply to a waiter in another process, p50, over DBOS in one process"
    yield ratio(name, times["askgate"], times["dbos"], most=1)
