"""`askgate serve` in a thread, on a `World` and its clock.

with Server(world) as server:
    server.client().create(...)                  # a RemoteClient with a new key
    server.http(can="audit").get("/v1/events")   # an httpx.Client with a new key
    world.run("list", env=server.env())          # the CLI as a thin client
"""

import threading
from itertools import count

import httpx

from askgate.clients.remote import RemoteClient
from askgate.core.engine import keys
from askgate.runtime import Runtime
from askgate.server.service import Service


class Server:
    def __init__(self, world, port=0):
        self.world, self.port = world, port
        self._numbers, self._http, self._thread = count(1), [], None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        for client in self._http:
            client.close()
        self.stop()

    def start(self):
        """Also after `stop`: it comes back on the same port."""
        self.runtime = Runtime.open(self.world.path, self.world.clock)
        self.engine = self.runtime.engine
        self._service = Service(self.runtime, "127.0.0.1", self.port)
        self.url = self._service.url
        self.port = int(self.url.rpartition(":")[2])
        self._thread = threading.Thread(target=self._service.serve_until_stopped, daemon=True)
        self._thread.start()
        self.world.until(lambda: self._service.started)

    def stop(self):
        if self._thread:
            self._service.stop()
            self._thread.join(30)
            self.runtime.close()
            self._thread = None

    def ready(self):
        """Return once every bot is listening."""
        probe = self.http(key="")
        self.world.until(lambda: probe.get("/readyz").is_success)
        return self

    def waiting(self):
        """How many long polls it holds."""
        return len(self._service._polls._waits)

    def key(self, name=None, can="ask", person=None, routes=()):
        name = name or f"key{self.port}-{next(self._numbers)}"
        return keys.add(self.engine, name, can.split(","), person, routes)

    def env(self, key=None, **rights):
        return {"ASKGATE_URL": self.url, "ASKGATE_KEY": key or self.key(**rights)}

    def client(self, key=None, **rights):
        return RemoteClient(self.url, key or self.key(**rights))

    def http(self, key=None, **rights):
        """With `key=""` it sends none."""
        key = self.key(**rights) if key is None else key
        headers = {"authorization": f"Bearer {key}"} if key else {}
        self._http.append(
            httpx.Client(base_url=self.url, headers=headers, timeout=90, verify=False)
        )
        return self._http[-1]


def without_bots(world, **routes):
    """Leave only routes to `session`, which makes a server quicker to start and stop."""
    world.configure(slack=None, telegram=None, routes=dict.fromkeys(world.settings["routes"]))
    world.configure(routes={"default": {"to": "session"}} | routes)
    return world
