"""Carries payloads to the app, over Socket Mode or signed HTTP.

An event that is not acknowledged is retried three times. Anything else is sent once.
"""

import asyncio
import contextlib
import hmac
import json
import time
import uuid
from functools import partial
from itertools import count
from urllib.parse import urlencode

from starlette.websockets import WebSocket, WebSocketDisconnect

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.values import Json

APP_ID = "A01"
SIGNING_SECRET = "sandbox-signing-secret"
MAX_SOCKETS = 10
# slack-sdk recurses for each kilobyte of an unbroken burst, and loses all of one near a megabyte.
# So once this many envelopes are unacknowledged, the next waits a moment.
BURST, BURST_SECONDS = 24, 0.25


class Delivery:
    def __init__(self, loopback: Loopback) -> None:
        self.request_url: str | None = None
        # Real seconds. Slack pauses for 0, 60 and 300, which no test could wait for.
        self.retry_delays = (0.0, 0.5, 2.0)
        self.event_timeout = 3.0
        self.sockets: dict[WebSocket, dict[str, asyncio.Future[Json | None]]] = {}
        self._loopback = loopback
        self._tickets: set[str] = set()
        self._turns = count()
        self._burst = asyncio.Semaphore(BURST)

    def socket_url(self) -> str:
        ticket = uuid.uuid4().hex
        self._tickets.add(ticket)
        return f"ws{self._loopback.url.removeprefix('http')}/link/?ticket={ticket}"

    async def accept(self, socket: WebSocket) -> None:
        ticket = socket.query_params.get("ticket", "")
        if ticket not in self._tickets:
            return await socket.close()
        self._tickets.remove(ticket)
        await socket.accept()
        if len(self.sockets) >= MAX_SOCKETS:
            return await self._dismiss(socket, "too_many_websockets")
        waiting: dict[str, asyncio.Future[Json | None]] = {}
        try:
            await socket.send_json(
                {
                    "type": "hello",
                    "num_connections": len(self.sockets) + 1,
                    "connection_info": {"app_id": APP_ID},
                    "debug_info": {"approximate_connection_time": 18060},
                }
            )
            self.sockets[socket] = waiting
            async for ack in socket.iter_json():
                if future := waiting.pop(ack.get("envelope_id"), None):
                    future.set_result(ack.get("payload") or {})
        except (WebSocketDisconnect, RuntimeError):
            pass
        finally:
            self.sockets.pop(socket, None)
            for future in waiting.values():
                future.set_result(None)

    def disconnect(self, reason: str | None) -> None:
        # Forgotten at once, so that `connected` is true again only for a new socket.
        for socket in list(self.sockets):
            self.sockets.pop(socket, None)
            self._loopback.spawn(partial(self._dismiss, socket, reason))

    def refresh(self) -> None:
        """Ask the app to reconnect. Its old connection counts until the app closes it."""
        for socket in list(self.sockets):
            warning = {"type": "disconnect", "reason": "warning"}
            self._loopback.spawn(partial(socket.send_json, warning))

    async def _dismiss(self, socket: WebSocket, reason: str | None) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            if reason:
                await socket.send_json({"type": "disconnect", "reason": reason})
            await socket.close()

    async def event(self, payload: Json, first_attempt: int = 0) -> bool:
        """Whether it was acknowledged."""
        if not self.sockets and not self.request_url:
            return False
        for attempt, delay in enumerate((0, *self.retry_delays), first_attempt):
            if delay:
                await asyncio.sleep(delay)
            if await self.send("events_api", payload, self.event_timeout, attempt) is not None:
                return True
        return False

    async def send(self, kind: str, payload: Json, timeout: float, attempt: int = 0) -> Json | None:
        """The acknowledgement's payload, or None if there was no acknowledgement."""
        if self.request_url:
            return await self._post(self.request_url, kind, payload, timeout, attempt)
        envelope_id = str(uuid.uuid4())
        envelope = {
            "envelope_id": envelope_id,
            "type": kind,
            "payload": payload,
            "accepts_response_payload": kind != "events_api",
        }
        if kind == "events_api":
            envelope |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        async with self._burst:
            if not (sockets := list(self.sockets.items())):
                return None
            # Each payload goes to one connection only.
            socket, waiting = sockets[next(self._turns) % len(sockets)]
            ack = waiting[envelope_id] = asyncio.Future[Json | None]()
            try:
                await socket.send_text(json.dumps(envelope))
            except (WebSocketDisconnect, RuntimeError):
                return None
            pause = min(timeout, BURST_SECONDS)
            await asyncio.wait([ack], timeout=pause)
        if not ack.done():
            await asyncio.wait([ack], timeout=timeout - pause)
        waiting.pop(envelope_id, None)
        return ack.result() if ack.done() else None

    async def _post(
        self, url: str, kind: str, payload: Json, timeout: float, attempt: int
    ) -> Json | None:
        body, content_type = json.dumps(payload), "application/json"
        if kind != "events_api":
            body = urlencode(payload if kind == "slash_commands" else {"payload": body})
            content_type = "application/x-www-form-urlencoded"
        # The app checks this against its own clock, not the sandbox's.
        now = str(int(time.time()))
        digest = hmac.new(SIGNING_SECRET.encode(), f"v0:{now}:{body}".encode(), "sha256")
        headers = {
            "content-type": content_type,
            "x-slack-request-timestamp": now,
            "x-slack-signature": f"v0={digest.hexdigest()}",
        }
        if attempt:
            headers |= {"x-slack-retry-num": str(attempt), "x-slack-retry-reason": "http_error"}
        response = await self._loopback.post(url, body.encode(), headers, timeout)
        if response is None:
            return None
        if not response.is_success:
            given_up = kind == "events_api" and response.headers.get("x-slack-no-retry") == "1"
            return {} if given_up else None
        try:
            return dict(response.json())
        except (TypeError, ValueError):
            return {"text": response.text} if response.text else {}
