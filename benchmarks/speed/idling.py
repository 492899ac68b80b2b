"""What a server costs while nothing happens, with both bots connected and asks open."""

import time
from collections.abc import Iterator
from pathlib import Path

from askgate import Askgate
from askgate.sandbox.host import Sandbox
from benchmarks.speed.crowds import QUESTION, serving
from benchmarks.speed.filling import fill
from benchmarks.speed.main_job import CHATS, chat_settings
from benchmarks.speed.rounds import Result, write_config
from tests.support.postgres import Cluster

OPEN_ASKS = 10_000
SETTLING, IDLE = 6, 30  # Seconds.


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name, new in (("SQLite", lambda: ""), ("PostgreSQL", cluster.new_database)):
        with Sandbox() as box:
            config = write_config(folder, f"idle-{name}", new(), **chat_settings(box, *CHATS))
            fill(config, QUESTION | {"route": "chat"}, OPEN_ASKS)
            with serving(config) as served, Askgate(url=served.url, key=served.key) as team:
                team.ask("Is anyone there?", options=["Yes", "No"], route="chat", wait=False)
                box.until(lambda box=box: box.slack.connected and box.telegram.connected, 30)
                time.sleep(SETTLING)
                before = sum(served.process.cpu_times()[:2])
                time.sleep(IDLE)
                share = 100 * (sum(served.process.cpu_times()[:2]) - before) / IDLE
                assert box.slack.connected and box.slack.messages() and box.telegram.messages()
        measure = f"Idle server CPU with both bots and {OPEN_ASKS:,} open asks on {name}"
        yield Result(measure, share, "%", "< 1%", share < 1)
