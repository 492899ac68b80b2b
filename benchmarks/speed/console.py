"""The time of the console's pages with 100,000 asks, over that with 1,000."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import httpx

from askgate.core.engine import sign_ins
from askgate.core.overview import listings
from askgate.core.store import tables
from askgate.runtime import Runtime
from askgate.sandbox.host import Sandbox
from benchmarks.speed.crowds import serving
from benchmarks.speed.filling import fill
from benchmarks.speed.rounds import Result, interleave, ratio, timed, write_config
from tests.support.postgres import Cluster

FEW, MANY = 1_000, 100_000
TEAM = {
    "people": {"ana": {"slack": "U01"}},
    "routes": {"default": {"to": "slack:C01", "approvers": "ana"}},
    "console": {"url": "http://127.0.0.1", "auditors": "ana"},
}


def _signed_in(stack: ExitStack, config: Path, count: int) -> dict[str, Callable[[], float]]:
    """Open gates that wait for one auditor, all from today and each with a time to chart."""
    oldest = fill(config, {"gate": {"title": "Deploy api", "action": "make deploy"}}, count)
    with closing(Runtime.open(config)) as runtime:
        while not listings.catch_up(runtime.engine):
            pass
        with runtime.engine.database.write() as tx:
            tx.run(tables.listings.update().values(decided_in=tables.listings.c.seq % 3600 + 0.5))
            code = sign_ins.new_code(tx, "ana", "slack:U01")
    browser = stack.enter_context(httpx.Client(base_url=stack.enter_context(serving(config)).url))
    token = re.findall(r'name="csrf" value="(\w+)"', browser.get("/console/sign-in").text)[0]
    browser.post("/console/sign-in", data={"csrf": token, "code": code})

    def page(path: str, shows: str) -> Callable[[], float]:
        def load() -> None:
            assert shows in browser.get(f"/console{path}").raise_for_status().text, path

        return timed(load, 3)

    return {
        "Inbox": page("", oldest),
        "An ask": page(f"/asks/{oldest}", "make deploy"),
        "History with its chart": page("/history", "Deploy api"),
        "A search that finds the oldest ask": page(f"/history?q={oldest}", "Deploy api"),
        "Status": page("/status", "Status"),
    }


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name, new in (("SQLite", lambda: ""), ("PostgreSQL", cluster.new_database)):
        with Sandbox() as box, ExitStack() as stack:
            pages = {}
            for count in (FEW, MANY):
                slack = box.slack.settings()
                config = write_config(folder, f"console-{name}-{count}", new(), slack=slack, **TEAM)
                pages[count] = _signed_in(stack, config, count)
            for page in pages[FEW]:
                times = interleave(few=pages[FEW][page], many=pages[MANY][page])
                measure = f"{page}, with {MANY:,} asks over {FEW:,}, on {name}"
                yield ratio(measure, times["many"], times["few"])
