"""One chaos run: asks go in, faults strike, things settle, and the ledger is closed."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from random import Random

from sqlalchemy import select

from askgate.core import codec
from askgate.core.delivery.courier import has_unsent
from askgate.core.engine import keys, queries
from askgate.core.errors import NotFound, Unavailable
from askgate.core.store.tables import messages
from benchmarks.faults import havoc
from benchmarks.faults.actors import Scene
from benchmarks.faults.fleet import PLATFORMS, chats, until
from benchmarks.faults.ledger import Card, Entry
from benchmarks.faults.scenarios import SCENARIOS
from benchmarks.faults.upsets import UPSETS

_MOST_AT_ONCE = 200
_KILLS_PER_CRASH, _LONGEST_LULL = 20, 30
_LAST_FAULTS = 15  # Seconds for which the platforms go on failing after the last kill.


class Run:
    def __init__(self, fleet, seed, cluster=None):
        """`cluster` is the PostgreSQL server, which is crashed too."""
        self.fleet, self.box, self._seed, self._cluster = fleet, fleet.box, seed, cluster
        self.entries, self.counts, self.touched = [], Counter(), set()
        self.replied = {platform: threading.Event() for platform in PLATFORMS}
        self.over = threading.Event()
        self._lock, self._scenes = threading.Lock(), []
        self.suspensions = []  # When each began and ended.
        self.freezing = [threading.Lock() for _ in range(fleet.rooms)]  # One scene's at a time.

    @contextmanager
    def suspension(self):
        self.suspensions.append(times := [time.time(), float("inf")])
        self.count("Lease holders suspended")
        yield
        times[1] = time.time()

    def count(self, name, number=1):
        with self._lock:
            self.counts[name] += number

    def busy(self):
        return sum(not scene.done() for scene in self._scenes)

    def play(self, asks, kills, rate, patience=120, pace=7, hunt=None):
        """Goes on until both counts are reached. Things then have `patience` seconds to settle.

        `pace` is in asks a second, and `hunt` the seconds between further kills.
        """
        rng, enough, calm = Random(self._seed), threading.Event(), threading.Event()
        platforms = [getattr(self.box, name) for name in PLATFORMS]
        until(self.fleet.working, 60)
        for name, platform in zip(PLATFORMS, platforms, strict=True):
            platform.chaos(Random(f"{self._seed} {name}"), rate)
        with ThreadPoolExecutor(2 * _MOST_AT_ONCE) as pool:
            try:
                loops = [
                    pool.submit(upset, self, Random(f"{self._seed} {upset.__name__}"), calm)
                    for upset in UPSETS
                ]
                loops += [pool.submit(havoc.hunt, self, hunt, enough)] if hunt else []
                feeding = pool.submit(self._feed, pool, pace, enough)
                for number in count():
                    # Restarts take most of a small machine, so kills keep in step with the asks.
                    due = min(asks, asks * self.counts["Kills"] // kills)
                    until(lambda due=due: len(self._scenes) >= due, _LONGEST_LULL)
                    if self.counts["Kills"] >= kills and len(self._scenes) >= asks:
                        break
                    havoc.kill(self, number, rng)
                    if number % _KILLS_PER_CRASH == _KILLS_PER_CRASH // 2:
                        self._crash_database()
                enough.set()
                feeding.result()
                until(lambda: not self.busy(), _LAST_FAULTS)
                calm.set()
                for platform in platforms:
                    platform.heal()
                # What Slack never sent is read only by a catch-up, or after a new connection.
                self.box.slack.disconnect()
                self._settle(patience)
            finally:
                enough.set()
                calm.set()
                self.over.set()
                for node in self.fleet.nodes:
                    node.kill()
        for future in (*loops, *self._scenes):
            future.result()
        self._crash_database()
        self._close_ledger()
        self._count_faults()
        return self

    def _feed(self, pool, pace, enough):
        while not enough.wait(1 / pace):
            if self.busy() < _MOST_AT_ONCE:
                self._scenes.append(pool.submit(self._scene, len(self._scenes)))

    def _scene(self, number):
        rng, scenario = Random(f"{self._seed} {number}"), SCENARIOS[number % len(SCENARIOS)]
        entry = Entry(f"Case {number:05}", scenario.__name__, rng.randrange(self.fleet.rooms))
        self.entries.append(entry)
        scene = Scene(self, entry, rng)
        began = time.time()
        scenario(scene)
        scene.following.join()
        entry.met_a_suspension = any(end > began for _, end in self.suspensions)

    def _crash_database(self):
        if self._cluster:
            self._cluster.stop()
            self._cluster.start()
            self.count("Database crashes")

    def _settle(self, patience):
        def settled():
            self.fleet.refill()
            ids = [ask_id for entry in self.entries for ask_id in (*entry.ids, *entry.notes)]
            with suppress(Unavailable):
                return not self.busy() and not has_unsent(self.fleet.engine, ids, patience)

        until(settled, patience, 0.25)

    def _close_ledger(self):
        """Read what is left, now that every node has been killed."""
        engine = self.fleet.engine
        engine.database.disconnect()
        caller = keys.caller_for(engine, self.fleet.key)
        with engine.database.read() as tx:
            rows = tx.run(select(messages.c.chat, messages.c.message_id))
            recorded = {tuple(row) for row in rows}
        for entry in self.entries:
            with suppress(NotFound):
                entry.stored = codec.as_json(
                    queries.get(engine, caller, min(entry.ids, default=""))
                )
            for platform, chat in chats(entry.room).items():
                said = [m for m in getattr(self.box, platform).messages(chat) if m.from_bot]
                entry.noted[platform] = sum(entry.note_text in m.text for m in said)
                shared = (file.data for message in said for file in message.files)
                entry.shared[platform] = sum(data == entry.file for data in shared)
                for card in self.fleet.cards(platform, chat, entry.title):
                    known = (chat, card.id) in recorded or card.edits or card in self.touched
                    entry.cards.append(Card(platform, card.text, bool(card.buttons), bool(known)))

    def _count_faults(self):
        names = {429: "429s", 500: "5xx", 503: "5xx", "lost": "responses lost"}
        for name in PLATFORMS:
            platform = getattr(self.box, name)
            self.count(f"{name}: calls", len(platform.calls))
            self.count(f"{name}: calls that broke the platform's rules", len(platform.refusals))
            for call in platform.calls:
                if call.fault in names:
                    self.count(f"{name}: {names[call.fault]}")
            for how, number in platform.disturbed.items():
                self.count(f"{name}: updates {how}", number)
        self.count("Callers' writes cut off", self.fleet.cut["POST"])
        self.count("Callers' waits cut off", self.fleet.cut["GET"])
        logs = (node.said() for node in self.fleet.all_nodes)
        self.count("Tracebacks in the nodes' logs", sum(log.count("Traceback") for log in logs))
