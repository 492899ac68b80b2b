"""The Bolt app: store what arrives, then acknowledge."""

import os
import re
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from slack_bolt import Ack, App, BoltResponse
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.authorization.authorize import Authorize
from slack_sdk import WebClient

from askgate.bots.slack import inbound, render
from askgate.bots.slack.client import Json, SlackClient
from askgate.bots.slack.missed import Missed
from askgate.bots.slack.organisation import Organisation
from askgate.bots.slack.platform import SlackSettings
from askgate.core.bot import DeliveryError, Inbound, Inbox, Response, Thread
from askgate.core.errors import AskgateError
from askgate.core.secrets import safe_logger
from askgate.core.workers.threads import log_failure

log = safe_logger("askgate.slack")
# Bolt reads SLACK_BOT_TOKEN by itself, and then warns that it has no use for it.
log.addFilter(lambda record: "`token`" not in str(record.msg))

_ANY = re.compile("")
_WITHIN_ACK = 2.0  # Slack waits three seconds for an acknowledgement.
_FOR_NAMES = 1.0


class _OwnWorkspace(Authorize):
    """Bolt's default acknowledges, and so loses, whatever arrives while auth.test is failing."""

    def __init__(self, client: SlackClient) -> None:
        self._client = client

    def __call__(self, **request: Any) -> AuthorizeResult:
        me = self._client.identity()
        return AuthorizeResult(
            enterprise_id=me.get("enterprise_id"),
            team_id=me["team_id"],
            bot_id=me.get("bot_id"),
            bot_user_id=me["user_id"],
        )


class Listeners:
    def __init__(self, settings: SlackSettings, client: SlackClient, inbox: Inbox) -> None:
        self._client, self._inbox = client, inbox
        self._quick = SlackClient(settings, _WITHIN_ACK)
        self._vetted = Organisation(client, self._quick).vetted
        self._users: dict[str, Json] = {}
        self.missed = Missed(inbox, self.read, settings.pacing)
        self.app = App(
            name="askgate.slack.bolt",  # Bolt resets the level of the logger with this name.
            logger=log,
            client=WebClient(base_url=settings.api_url),  # Unused: calls go through our own client.
            authorize=_OwnWorkspace(client),
            signing_secret=settings.signing_secret or os.urandom(16).hex(),
            token_verification_enabled=False,
            # Otherwise Bolt acknowledges an event before its listener has stored anything.
            process_before_response=True,
        )
        self.app.event("message")(self._message)
        self.app.event("app_home_opened")(self._home)
        self.app.block_action(_ANY)(self._action)
        self.app.view_submission("askgate")(self._submission)
        self.app.command(_ANY)(self._command)
        self.app.error(self._error)

    def _error(self, error: Exception) -> BoltResponse:
        log_failure("A Slack delivery", error)
        return BoltResponse(status=500, body="")

    def _message(self, event: Json) -> None:
        if typed := self._typed(event, event["channel"]):
            self._receive(typed)

    def _home(self, event: Json) -> None:
        if event.get("tab") == "home":
            self._inbox.receive(inbound.from_home(event))

    def read(self, thread: Thread) -> None:
        """Hand in what the thread holds. The inbox ignores whatever it has seen."""
        client = self._client
        try:
            messages = list(client.history(thread.chat, thread.root, thread.since))
        except DeliveryError as error:
            if error.failure == "gone":
                return
            raise
        channel, unread = client.channel(thread.chat), None
        for message in sorted(messages, key=lambda each: str(each.get("ts"))):
            try:
                if typed := self._typed(message, channel):
                    self._inbox.receive(self._vetted(replace(typed, backlog=True)))
            except (AskgateError, DeliveryError):
                raise  # The next would fare no better, and must not overtake this one.
            except Exception as error:
                unread = f"The message {message.get('ts')} cannot be read: {error!r}."
        if unread:
            raise DeliveryError("malformed", unread)

    def _typed(self, event: Json, channel: str) -> Inbound | None:
        """Message events carry no name. The id will do if Slack is slow to give one."""
        typed = inbound.from_message(event, channel, self._client.identity(), self._mentioned())
        if typed is None or typed.name != typed.user:
            return typed
        self._look_up(typed.user)
        return replace(typed, name=self._users.setdefault(typed.user, {}).get("name", typed.user))

    def _mentioned(self) -> inbound.Names:
        """For one message, which may mention more people than there is time to look up."""
        deadline = time.monotonic() + _FOR_NAMES

        def name(user: str) -> str | None:
            if time.monotonic() < deadline:
                self._look_up(user)
            known = self._users.get(user, {})
            shown = (known.get("profile") or {}).get("display_name") or known.get("real_name")
            return shown or known.get("name")

        return name

    def _look_up(self, user: str) -> None:
        if user not in self._users:
            with suppress(DeliveryError, KeyError):
                self._users[user] = self._quick.call("users.info", user=user)["user"]

    def _action(self, ack: Ack, body: Json) -> None:
        tap = inbound.from_action(body, self._client.identity())
        if dialog := self._receive(tap).dialog:
            view = render.modal(dialog, inbound.dialog_state(tap))
            try:
                self._quick.call("views.open", trigger_id=body["trigger_id"], view=view)
            except DeliveryError as error:
                log.warning("A dialog did not open; a reply in the thread works too. %s", error)
        ack()

    def _submission(self, ack: Ack, body: Json) -> None:
        if tap := inbound.from_submission(body):
            self._receive(tap)
        ack()

    def _command(self, ack: Any, body: Json) -> None:
        command = inbound.from_command(body, self._client.identity(), self._mentioned())
        command = self._vetted(command)
        said = self._inbox.receive(command)
        ack(render.private_reply(said.text, said.view) if said.text else "")

    def _receive(self, live: Inbound) -> Response:
        try:
            return self._inbox.receive(self._vetted(live))
        except Exception:
            if live.kind == "text":
                self.missed.dropped(live)
            raise
