"""What a flood costs everyone else, and what a long queue costs the courier."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from sqlalchemy import text

from askgate.core.delivery import clock_steps, jobs, turns
from askgate.core.engine import outbox
from askgate.core.parsing.requests import parse_request
from askgate.core.store.database import Database, open_database
from askgate.core.store.tables import messages
from askgate.sandbox.host import Sandbox
from benchmarks.speed.rounds import Result, interleave, ratio, timed
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.world import Clock, World

FLOOD = 300
SECONDS = 75  # Longer than the minute over which Telegram counts a group's messages.
QUEUE = 100_000
CHATS = {
    "a Slack channel": ("slack:C01", 5),
    "a Telegram DM": ("telegram:1001", 10),
    "a Telegram group": ("telegram:-1001", 10),
}


def measure(folder: Path, cluster: Cluster) -> Iterator[Result]:
    clock = Clock()
    with Sandbox(clock=clock) as box:
        world = World(folder, box, clock, f"sqlite:///{folder / 'fairness.db'}")
        world.configure(
            slack=box.slack.settings(),
            telegram=box.telegram.settings(),
            limits={"asks_per_minute": 10_000},
            routes={
                f"to{n}": {"to": to, "approvers": "sre"} for n, (to, _) in enumerate(CHATS.values())
            },
        )
        box.slack.enforce_rates = box.telegram.enforce_rates = True
        with closing(world), Server(world) as server, ThreadPoolExecutor() as pool:
            waits = list(pool.map(lambda n: _beside_a_flood(server.ready(), n), range(len(CHATS))))
        assert not box.slack.refusals + box.telegram.refusals, "A platform's rate was passed."
    for (name, (_, most)), pair in zip(CHATS.items(), waits, strict=True):
        for what, times in zip(("to post a gate", "to close it"), pair, strict=True):
            yield Result(
                f"Longest wait {what}, behind {FLOOD} asks in {name}",
                max(times),
                " s",
                f"≤ {most} s",
                max(times) <= most,
                f"median {median(times):.1f} s of {len(times)}",
            )


def _beside_a_flood(server: Server, number: int) -> tuple[list[float], list[float]]:
    world, route = server.world, f"to{number}"
    platform = list(CHATS.values())[number][0].partition(":")[0]
    flooder, other = (server.client(server.key(f"{name}{number}")) for name in ("flood", "other"))
    for each in range(FLOOD):
        flooder.create(
            parse_request(
                {"route": route, "questions": {"text": f"Which {each}?", "options": ["EU", "US"]}}
            )
        )
    posts, closes, end = [], [], time.monotonic() + SECONDS
    while time.monotonic() < end:
        began = time.monotonic()
        gate = other.create(parse_request({"route": route, "gate": {"title": "Deploy"}}))
        card = world.card(platform, gate)
        posts.append(time.monotonic() - began)
        time.sleep(len(posts) * 0.7 % 3)  # So that it meets every phase of the pacing.
        began = time.monotonic()
        other.cancel(gate.id)
        world.until(lambda card=card: not card.buttons)
        closes.append(time.monotonic() - began)
        time.sleep(len(posts) * 1.1 % 3)
    flooder.close()
    other.close()
    return posts, closes


def long_queue(folder: Path, cluster: Cluster) -> Iterator[Result]:
    for name in ("SQLite", "PostgreSQL"):
        few, many = (
            open_database(
                f"sqlite:///{folder}/{size}.db" if name == "SQLite" else cluster.new_database()
            )
            for size in (100, QUEUE)
        )
        with closing(few), closing(many):
            times = interleave(few=_choosing(few, 100), many=_choosing(many, QUEUE))
        measure = f"Choosing among {QUEUE:,} queued messages on {name}, over 100"
        yield ratio(measure, times["many"], times["few"], most=1.5)


def _choosing(database: Database, size: int) -> Callable[[], float]:
    """One caller's flood, with three other callers behind it."""
    with database.write() as tx:
        for lane, copies in {"flood": size - 7, "x": 1, "y": 1, "z": 1}.items():
            seq = outbox.enqueue(tx, "slack", "C01", "notice", outbox.Content(), lane=lane)
            row = outbox.message(tx, seq)
            assert row is not None
            copy = {key: value for key, value in row._asdict().items() if key != "seq"}
            tx.connection.execute(messages.insert(), [copy] * copies)
        tx.run(text("ANALYZE"))

    def choose() -> None:
        clock_steps.mend(database, "slack")
        with database.read() as tx:
            lanes = turns.lanes(tx, "slack")
            assert jobs.next_in(tx, "slack", turns.Turns().choose(None, lanes))
            assert jobs.next_in(tx, "slack", max(lanes))

    return timed(choose, 20)
