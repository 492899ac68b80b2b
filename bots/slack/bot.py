"""The Slack bot."""

from collections.abc import Sequence
from threading import Event, Lock

from slack_bolt import BoltRequest

from askgate.bots.slack import files, render, rivals, socket
from askgate.bots.slack.client import SlackClient
from askgate.bots.slack.listeners import Listeners
from askgate.bots.slack.platform import SLACK, SlackSettings
from askgate.core.bot import (
    REQUEST_TIMEOUT,
    Address,
    DeliveryError,
    Inbox,
    Offered,
    Posted,
    Rate,
    Thread,
    Upload,
)
from askgate.core.model.views import View

_RATES = (Rate(3, 3),)  # About one message a second in a channel, with short bursts.
_BETWEEN_HOMES = 0.7  # views.publish allows 100 a minute.
_EVENT_TYPE = "askgate_message"
_CLOCK_SKEW = 3600


class SlackBot:
    name = "slack"
    traits = render.TRAITS

    def __init__(self, settings: SlackSettings) -> None:
        self._settings, self._client = settings, SlackClient(settings)
        self._listeners: Listeners | None = None
        self._lock, self._idle = Lock(), Event()
        self._idle.set()
        self._rivals = rivals.Rivals()
        self.needs_server = not settings.app_token

    @property
    def rejection(self) -> str | None:
        return self._client.rejection

    def check_token(self) -> None:
        self._client.check_token()

    def rivals(self) -> str:
        return rivals.FOUND if not self.needs_server and self._rivals.count_now() else ""

    def rates(self, chat: str) -> tuple[Rate, ...]:
        return _RATES if self._settings.pacing else ()

    def post(self, to: Address, view: View, key: str) -> Posted | None:
        channel = self._client.channel(to.chat)
        message = render.message(view, literal=not self._is_ephemeral(to))
        message |= {"channel": channel, "thread_ts": to.parent, "blocks": message["blocks"] or None}
        if self._is_ephemeral(to):
            self._client.call("chat.postEphemeral", user=to.only_for, **message)
            return None
        ts = self._client.call(
            "chat.postMessage",
            **message,
            mrkdwn=bool(view.mentions) and not view.plain,
            unfurl_links=False,
            unfurl_media=False,
            metadata={"event_type": _EVENT_TYPE, "event_payload": {"key": key}},
        )["ts"]
        return Posted(ts, to.parent or ts)

    def _is_ephemeral(self, to: Address) -> bool:
        return bool(to.only_for) and not SLACK.is_direct(to.chat)

    def find(self, to: Address, key: str, since: float) -> Posted | None:
        if self._is_ephemeral(to):
            return None
        me = self._client.identity().get("bot_id")
        for message in self._client.history(to.chat, to.parent, f"{since - _CLOCK_SKEW:.6f}"):
            payload = (message.get("metadata") or {}).get("event_payload") or {}
            if payload.get("key") == key and message.get("bot_id") == me:
                return Posted(message["ts"], to.parent or message["ts"])
        return None

    def edit(self, chat: str, message_id: str, view: View) -> None:
        channel = self._client.channel(chat)
        self._client.call("chat.update", channel=channel, ts=message_id, **render.message(view))

    def show_home(self, user: str, view: View) -> float:
        self._client.call("views.publish", user_id=user, view=render.home(view))
        return _BETWEEN_HOMES if self._settings.pacing else 0

    def upload(self, to: Address, file: Upload) -> str:
        return files.upload(self._client, to, file)

    def shared(self, to: Address, ticket: str) -> Posted | None:
        return files.shared(self._client, to, ticket)

    def download(self, file: Offered) -> tuple[str, bytes]:
        return files.download(self._client, file)

    def listen(self, inbox: Inbox, stop: Event) -> None:
        listeners = self._listeners_for(inbox)

        def connected() -> None:
            listeners.missed.connected()
            inbox.report(None)

        self._client.identity()
        if token := self._settings.app_token:
            socket.listen(
                self._client, token, listeners.app, stop, connected, self._idle, self._rivals
            )
        else:
            connected()
            stop.wait()

    def catch_up(self, inbox: Inbox, threads: Sequence[Thread]) -> None:
        for thread in threads:
            self._listeners_for(inbox).read(thread)
        # A click is in no thread, and may still be behind others on the socket.
        if not self._idle.wait(REQUEST_TIMEOUT):
            raise DeliveryError("busy", "Clicks there are still queued.")

    def handle_http(self, inbox: Inbox, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
        if not self._settings.signing_secret:
            return 404, ""
        try:
            request = BoltRequest(body=body.decode(), headers=dict(headers))
            response = self._listeners_for(inbox).app.dispatch(request)
        except (ValueError, AttributeError, TypeError, KeyError, RecursionError):
            return 400, ""  # Bolt parses the body before it checks the signature.
        return 200 if response.status == 404 else response.status, response.body

    def _listeners_for(self, inbox: Inbox) -> Listeners:
        with self._lock:
            self._listeners = self._listeners or Listeners(self._settings, self._client, inbox)
            return self._listeners

    def close(self) -> None:
        if self._listeners:
            self._listeners.missed.closed.set()
