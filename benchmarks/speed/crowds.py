"""What waiting costs: a million open asks, and 2,000 long polls at once."""

import asyncio
import json
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from askgate import Askgate
from askgate.core.engine import keys
from askgate.runtime import Runtime
from benchmarks.speed.cycles import askgate_cycle
from benchmarks.speed.filling import fill
from benchmarks.speed.rounds import Result, interleave, ratio, write_config
from tests.support.postgres import Cluster, free_port

OPEN_ASKS = 1_000_000
POLLS = 2_000
QUESTION = {"expires": "1d", "questions": {"text": "Which?", "options": ["EU", "US"]}}


@dataclass
class Served:
    port: int
    key: str
    process: psutil.Process

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(config: Path, can: str = "ask") -> Iterator[Served]:
    runtime = Runtime.open(config)
    key, port = keys.add(runtime.engine, "bench", [can], None, ()), free_port()
    runtime.close()
    command = [sys.executable, "-m", "askgate", "serve", "--config", config, "--listen", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            served = Served(port, key, psutil.Process(server.pid))
            with httpx.Client(transport=httpx.HTTPTransport(retries=8)) as client:
                # The port opens before the bots have connected.
                end = time.monotonic() + 60
                while (probe := client.get(f"{served.url}/readyz", timeout=60)).is_error:
                    assert time.monotonic() < end, probe.text
                    time.sleep(0.1)
            yield served
        finally:
            server.terminate()


def open_asks(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name, new in (("SQLite", lambda: ""), ("PostgreSQL", cluster.new_database)):
        empty, full = (write_config(folder, f"{name}-{each}", new()) for each in ("empty", "full"))
        fill(full, QUESTION, OPEN_ASKS)
        with Askgate(empty) as few, Askgate(full) as many:
            times = interleave(empty=askgate_cycle(few), full=askgate_cycle(many))
        crowd = f"with {OPEN_ASKS:,} open asks on {name}"
        yield ratio(f"Cycle time {crowd}, over none", times["full"], times["empty"], most=1.2)
        with ExitStack() as stack:
            servers = [stack.enter_context(serving(config)) for config in (empty, full)]
            for served in servers:
                with Askgate(url=served.url, key=served.key) as team:
                    askgate_cycle(team)()
            low, high = (served.process.memory_info().rss / 1e6 for served in servers)
        detail = f"{high:.0f} MB over {low:.0f} MB"
        yield Result(f"Server memory {crowd}", high / low, "×", "≤ 1.2×", high / low <= 1.2, detail)


def long_polls(folder: Path, cluster: Cluster) -> Iterator[Result]:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 4 * POLLS), hard))
    with (
        serving(write_config(folder, "polls")) as served,
        Askgate(url=served.url, key=served.key) as team,
    ):
        ids = [team.ask("Which?", options=["EU", "US"], wait=False).id for _ in range(POLLS)]
        woken, threads = asyncio.run(_poll_all(served, team, ids))
    detail = f"{threads} server threads while they waited"
    yield Result(
        "Long polls woken", woken, "", f"{POLLS}", woken == POLLS and threads < 100, detail
    )


async def _poll_all(served: Served, team: Askgate, ids: list[str]) -> tuple[int, int]:
    async def start(ask_id: str) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", served.port)
        request = f"GET /v1/asks/{ask_id}?wait=60 HTTP/1.0\r\nAuthorization: Bearer {served.key}"
        writer.write(f"{request}\r\n\r\n".encode())
        return reader, writer

    started = time.monotonic()
    connections = [await start(ask_id) for ask_id in ids]
    reads = [asyncio.create_task(reader.read()) for reader, _ in connections]
    while await asyncio.to_thread(served.process.cpu_percent, 0.5) > 10:
        pass
    assert not any(read.done() for read in reads), "A poll returned before its answer."
    threads = served.process.num_threads()
    for ask_id in ids:
        await asyncio.to_thread(team.reply, ask_id, text="2")
    bodies = [json.loads((await read).partition(b"\r\n\r\n")[2]) for read in reads]
    assert time.monotonic() - started < 60, "Polls may have ended by their timeout."
    return sum(body["answers"] == {"answer": "US"} for body in bodies), threads
