"""`askgate serve` processes on one database, pointed at the sandbox, and plain HTTP to them."""

import json
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from askgate.core.engine import keys
from askgate.core.errors import Unavailable
from askgate.core.workers import leases
from askgate.runtime import Runtime
from benchmarks.faults.clock import Clock, let_postgres_be_stepped
from benchmarks.faults.node import Node

PLATFORMS = ("slack", "telegram")
LEASES = [f"{bot} {job}" for bot in PLATFORMS for job in ("send", "listen")]
APPROVERS = ("ana", "bo", "cy")  # dee is in every chat, but not in the config.
SEATS = {"dev": ["ana", "bo"], "security": ["cy"]}
TERMS = {
    "quorum1": {"approvers": "sre"},
    "quorum2": {"approvers": "sre", "quorum": 2},
    "seats": {"require": dict.fromkeys(SEATS, 1)},
    "freezing": {"approvers": "sre"},
}


def until(predicate, timeout, pause=0.05):
    """What `predicate` gives once that is truthy, or when the time is up."""
    end = time.monotonic() + timeout
    while not (value := predicate()) and time.monotonic() < end:
        time.sleep(pause)
    return value


def chats(room):
    """A room is one chat on each platform."""
    return {"slack": f"C{100 + room}", "telegram": str(-5000 - room)}


def _settings(box, database, rooms, paced):
    routes = {}
    for room in range(rooms):
        places = chats(room)
        box.slack.add_channel(places["slack"])
        box.telegram.add_group(places["telegram"])
        to = [f"{platform}:{chat}" for platform, chat in places.items()]
        routes |= {route(room, name): {"to": list(to), **terms} for name, terms in TERMS.items()}
    box.slack.enforce_rates = box.telegram.enforce_rates = paced
    return {
        "database": database,
        "slack": box.slack.settings() | {"pacing": paced},
        "telegram": box.telegram.settings() | {"pacing": paced},
        "people": {
            name: {"slack": f"U0{number}", "telegram": 1000 + number}
            for number, name in enumerate(APPROVERS, 1)
        },
        "groups": {"sre": list(APPROVERS), **SEATS},
        "routes": routes,
        "limits": {"asks_per_minute": 100_000},
    }


def route(room=0, terms="quorum1"):
    return f"room{room}-{terms}"


class Fleet:
    def __init__(
        self,
        box,
        folder,
        database,
        size,
        rooms=1,
        module="askgate",
        over_http=False,
        paced=False,
        start="plain",
    ):
        """With `over_http` the platforms push their replies, once `push_to` has named a node."""
        self.box, self.rooms, self.nodes, self.all_nodes = box, rooms, [], []
        self.config, self.cut = folder / "fleet.yaml", Counter()
        self._size, self._module, self._runtime = size, module, None
        self._settings = settings = _settings(box, database, rooms, paced)
        self._start, self._refilling, self.clock = start, threading.Lock(), Clock(folder)
        if start != "plain" and database.startswith("postgres"):
            let_postgres_be_stepped(database)
        if over_http:
            del settings["slack"]["app_token"]
            settings["slack"]["signing_secret"] = box.slack.signing_secret
            settings["telegram"] |= {"webhook_url": f"{box.url}/none", "webhook_secret": "secret"}

    def __enter__(self):
        """The nodes start together, on a database that nothing has migrated yet."""
        self.config.write_text(json.dumps(self._settings))
        try:
            self.refill()
            if not until(lambda: all(node.port for node in self.nodes), 90):
                raise RuntimeError("\n".join(node.said() for node in self.nodes))
            self._runtime = Runtime.open(self.config, self.clock.now)
            self.engine = self._runtime.engine
            self.key = keys.add(self.engine, "caller")
            self.admin = keys.add(self.engine, "admin", ["admin"])
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception):
        for node in self.nodes:
            node.kill()
        if self._runtime:
            self._runtime.close()

    def refill(self):
        """Start a node for each that has died."""
        with self._refilling:
            nodes = [node for node in self.nodes if node.process.poll() is None]
            while len(nodes) < self._size:
                log = self.config.with_name(f"node{len(self.all_nodes)}.log")
                nodes.append(Node(self._module, self.config, log, self._start))
                self.all_nodes.append(nodes[-1])
            self.nodes = nodes

    def up(self):
        return [node for node in self.nodes if node.port]

    def push_to(self, node):
        """Do what a load balancer would."""
        url, telegram = f"http://127.0.0.1:{node.port}", self.box.telegram.delivery
        self.box.slack.request_url = f"{url}/slack/events"
        until(lambda: telegram.webhook, 60)["url"] = f"{url}/telegram/webhook"

    def holders(self):
        """The living node behind each lease."""
        by_pid, found = {str(node.process.pid): node for node in self.up()}, {}
        with suppress(Unavailable), self.engine.database.read() as tx:
            for name in LEASES:
                lease = leases.holder(tx, name)
                if lease and (node := by_pid.get(lease.process.partition("-")[0])):
                    found[name] = node
        return found

    def working(self):
        return len(self.holders()) == len(LEASES) and self.box.slack.connected

    def listens(self, platform):
        """Telegram is polled, and between two polls only the lease shows that a listener lives."""
        if getattr(self.box, platform).connected:
            return True
        return platform == "telegram" and "telegram listen" in self.holders()

    def request(self, node, method, path, body=None, key=None):
        """One attempt. The status and the JSON, or (0, None) if no response came."""
        bearer = self.admin if path.endswith("freeze") else self.key
        headers = {"authorization": f"Bearer {bearer}"} | ({"idempotency-key": key} if key else {})
        body = json.dumps(body) if isinstance(body, dict) else body
        if (port := node.port) is None:
            return 0, None
        node.requests.append(method)
        try:
            with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request(method, path, body, headers)
                response = connection.getresponse()
                return response.status, json.load(response)
        except (OSError, HTTPException, ValueError) as error:
            self.cut[method] += not isinstance(error, ConnectionRefusedError)
            return 0, None
        finally:
            node.requests.remove(method)

    def gate(self, node, title, **more):
        """Ask in room 0, and return the ask's path."""
        body = {"route": route(), "gate": {"title": title}, **more}
        status, ask = self.request(node, "POST", "/v1/asks", body)
        assert status == 201, ask
        return f"/v1/asks/{ask['id']}"

    def card(self, platform, title):
        """Its card in room 0, once there is one."""
        return self.box.until(lambda: self.cards(platform, chats(0)[platform], title), 60)[0]

    def cards(self, platform, chat, title):
        """Every copy of the card with this title, oldest first."""
        return [
            message
            for message in getattr(self.box, platform).messages(chat)
            if message.from_bot
            and title in message.text
            and message.text.rpartition("\n")[2].startswith("ask_")
        ]
