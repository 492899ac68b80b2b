"""One server: it binds, starts every worker, serves until told to stop, and winds down."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from types import FrameType

import uvicorn

from askgate.clients import head_start
from askgate.clients.local import LocalClient
from askgate.clients.local_runs import schedule
from askgate.core.delivery import webhooks
from askgate.core.engine import sign_ins
from askgate.core.errors import Unavailable
from askgate.core.overview import listings
from askgate.core.reader import meanings
from askgate.core.secrets import safe_logger
from askgate.core.store.signals import EVENTS
from askgate.runtime import Runtime
from askgate.server.app import make_app
from askgate.server.exchange import LongPolls
from askgate.server.threads import Pools

log = safe_logger("askgate.server")

_LAST_REQUESTS = 5
_FOR_GROUPS = 2
# Longer than a load balancer's, which would otherwise reuse a connection just as it closes.
_KEEP_ALIVE = 75


class Service(uvicorn.Server):
    def __init__(self, runtime: Runtime, host: str, port: int) -> None:
        """Binds at once, so that a port in use is found before any bot is taken over."""
        self._runtime, self._polls = runtime, LongPolls()
        self._webhooks: set[str] = set()
        self._wake: Callable[[], object] = lambda: None
        config = uvicorn.Config(
            make_app(runtime, self._polls),
            ws="none",
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE,
            timeout_graceful_shutdown=_LAST_REQUESTS,
        )
        super().__init__(config)
        self._socket = _bind(host, port)
        port = self._socket.getsockname()[1]
        self.url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"

    def serve_until_stopped(self) -> None:
        taker = head_start.Taker(LocalClient(self._runtime), self._runtime.engine.config())
        with closing(self._socket), closing(taker):
            if self._runtime.engine.config().platforms:  # Before it can inherit a backlog.
                meanings.warm_up()
            # Replies that waited for this server should not meet rosters from before it stopped.
            self._runtime.rosters.follows_all = True
            self._runtime.follow_groups(self._runtime.engine.config().groups, _FOR_GROUPS)
            self._follow_config()
            self._runtime.work("config", self._follow_config)
            schedule(self._runtime)
            self._runtime.work("hooks", taker.step)
            _allow_many_connections()
            log.info("Listening on %s", self.url)
            self.run([self._socket])

    def stop(self) -> None:
        """Safe from any thread or signal handler."""
        self.should_exit = True
        with suppress(RuntimeError):  # The loop has already closed.
            self._wake()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.stop()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_default_executor(Pools())
        await super().startup(sockets)

    async def main_loop(self) -> None:
        """Ticks once a second, for the Date header. Uvicorn's ten are much of the idle CPU."""
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        self._wake = lambda: loop.call_soon_threadsafe(woken.set)
        while not await self.on_tick(0):
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await woken.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("Stopping. Open asks stay open.")
        self._polls.end()
        await super().shutdown(sockets)

    def _follow_config(self) -> float:
        """Start whatever the config names and is not yet running."""
        self._runtime.start(listen=True, http=True)
        engine = self._runtime.engine
        if engine.config().console:
            self._runtime.work("console", self._keep_console)
        for target in webhooks.targets(engine.config()).keys() - self._webhooks:
            self._runtime.work(f"webhook {target}", webhooks.Sender(engine, target).step, EVENTS)
            self._webhooks.add(target)
        return 1

    def _keep_console(self) -> float:
        sign_ins.end_outdated(self._runtime.engine)
        return listings.keep_up(self._runtime.engine)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise Unavailable(
            f"Cannot listen on {host}:{port}: {cause}. Choose another address with --listen."
        ) from None
    # asyncio turns Nagle's delay off only for sockets that name their protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def _allow_many_connections() -> None:
    """Each long poll is an open file, and the usual soft limit is 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
