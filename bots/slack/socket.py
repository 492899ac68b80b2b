"""Socket Mode: pass each envelope to Bolt, and acknowledge it only if Bolt handled it.

The SDK's own socket client hands envelopes to a thread pool, where a "yes" can overtake the
"wait" typed before it, and takes seconds to close. This one keeps their order.
"""

import json
from collections.abc import Callable
from contextlib import ExitStack, suppress
from socket import SHUT_RDWR, SocketType
from threading import Event
from typing import Any

from slack_bolt import App, BoltRequest
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from askgate.bots.slack.client import PROXIES, Json, SlackClient
from askgate.bots.slack.rivals import Rivals
from askgate.core import network
from askgate.core.bot import REQUEST_TIMEOUT, DeliveryError
from askgate.core.secrets import safe_logger

_LOOK_UP = 0.2  # How often to see whether it is time to stop.


class _Connection(ClientConnection):
    """Mends two faults that the library has over TLS, which together hang a connect for good."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._has_written = Event()
        super().__init__(*arguments, **options)

    def recv_events(self) -> None:
        # OpenSSL can lose a write that is made while another thread reads the session tickets.
        self._has_written.wait(REQUEST_TIMEOUT)
        super().recv_events()

    def send_data(self) -> None:
        try:
            super().send_data()
        finally:
            self._has_written.set()

    def close_socket(self) -> None:
        # Closing alone does not wake a reader that waits inside OpenSSL.
        outermost = getattr(self.socket, "ssl_socket", self.socket)  # That of an HTTPS proxy.
        with suppress(OSError):
            SocketType.shutdown(outermost, SHUT_RDWR)
        super().close_socket()


def open_socket(url: str) -> ClientConnection:
    proxy = network.proxy_for(url, PROXIES)
    return connect(
        url,
        ssl=network.tls() if url.startswith("wss:") else None,
        proxy=proxy.url if proxy else None,
        proxy_ssl=network.tls() if proxy and proxy.scheme == "https" else None,
        create_connection=_Connection,
        open_timeout=REQUEST_TIMEOUT,
        close_timeout=0.5,
        ping_interval=5,
        ping_timeout=10,
        compression=None,
        max_size=None,
        max_queue=None,  # A full queue would stop it reading, and so miss its own pongs.
        logger=safe_logger("askgate.slack.socket"),
    )


def listen(
    client: SlackClient,
    app_token: str,
    app: App,
    stop: Event,
    connected: Callable[[], None],
    idle: Event,
    rivals: Rivals,
) -> None:
    """Runs until `stop`, or raises. `idle` is set while no envelope waits to be handled."""
    url = client.socket_url(app_token)
    try:
        with ExitStack() as stack:
            socket = stack.enter_context(open_socket(url))
            while not stop.is_set():
                if rivals.is_due() and idle.is_set():
                    idle.clear()
                    rivals.counted(_count_others(client, app_token, app))
                if not (frame := _next(socket, app, 0)):
                    idle.set()
                    frame = _next(socket, app, _LOOK_UP, idle.clear)
                if frame.get("type") == "hello":
                    rivals.greeted(frame.get("num_connections", 1))
                    connected()
                elif frame.get("type") == "disconnect":
                    if frame.get("reason") in ("link_disabled", "too_many_websockets"):
                        raise DeliveryError(
                            "refused", f"Slack ended Socket Mode: {frame['reason']}."
                        )
                    # Clicks are never sent again, so the old socket stays until the new one is up.
                    old, closer = socket, stack.pop_all()
                    with closer, suppress(ConnectionClosed):
                        socket = stack.enter_context(open_socket(client.socket_url(app_token)))
                        _drain(old, app)
                        old.close()
                        _drain(old, app)
    except (WebSocketException, OSError) as error:
        rivals.dropped()
        cause = network.explain(error, url, PROXIES)
        raise DeliveryError("unsure", f"The Socket Mode connection dropped: {cause}.") from None
    finally:
        idle.set()


def _count_others(client: SlackClient, app_token: str, app: App) -> int | None:
    """By connecting once more for a moment. Whatever Slack sends that way is handled too."""
    try:
        with open_socket(client.socket_url(app_token)) as extra:
            hello = _next(extra, app, REQUEST_TIMEOUT)
    except (DeliveryError, WebSocketException, OSError):
        return None
    with suppress(ConnectionClosed):
        _drain(extra, app)
    return hello["num_connections"] - 2 if "num_connections" in hello else None


def _drain(socket: ClientConnection, app: App) -> None:
    while _next(socket, app, 0):
        pass


def _next(
    socket: ClientConnection, app: App, timeout: float, arrived: Callable[[], None] = lambda: None
) -> Json:
    try:
        frame: Json = json.loads(socket.recv(timeout))
    except TimeoutError:
        return {}
    arrived()
    if "envelope_id" in frame:
        response = app.dispatch(BoltRequest(mode="socket_mode", body=frame["payload"]))
        if response.status != 500:
            reply = response.status == 200 and response.body
            payload = {"payload": json.loads(response.body)} if reply else {}
            # A closed socket still holds what came before, and a click is never sent again.
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"envelope_id": frame["envelope_id"], **payload}))
    return frame
