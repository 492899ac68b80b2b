"""What `askgate doctor` and `askgate init` ask Slack. Nothing here posts.

A check returns what it found, or raises a `DeliveryError` that says the fix.
"""

import json
from collections.abc import Iterable
from http.client import HTTPException

from slack_sdk.errors import SlackClientError
from websockets.exceptions import WebSocketException

from askgate.bots.slack import manifest, organisation, rivals
from askgate.bots.slack.client import PROXIES, SlackClient
from askgate.bots.slack.platform import SLACK, SlackSettings
from askgate.bots.slack.socket import open_socket
from askgate.core import network
from askgate.core.bot import REQUEST_TIMEOUT, DeliveryError
from askgate.core.errors import describe
from askgate.core.setup.checks import Check, Doubt

_WHOAMI = "They can find their id with `/askgate whoami`."


class SlackChecks:
    def __init__(self, settings: SlackSettings) -> None:
        self._settings, self._client = settings, SlackClient(settings)
        self.needs_server = not settings.app_token

    def token(self) -> str:
        me = self._client.identity()
        if not me.get("bot_id"):
            raise DeliveryError(
                "refused", "That is a person's token. Use the Bot User OAuth Token (xoxb-…)."
            )
        return f"@{me['user']} in {me['team']}"

    def permissions(self) -> dict[str, Check]:
        return {"scopes": self.scopes, "files": self.file_scopes}

    def transport(self) -> dict[str, Check]:
        return {} if self.needs_server else {"app token": self.app_token}

    def scopes(self) -> str:
        needed = manifest.scopes()
        if missing := self._lacking(needed):
            raise DeliveryError("refused", manifest.lacks(missing))
        return f"All {len(needed)} that cards need are granted"

    def file_scopes(self) -> str:
        if missing := self._lacking(manifest.FILE_SCOPES):
            raise Doubt(
                f"{manifest.lacks(missing)} Until then, long text goes as pages, a gate with any "
                "other file cannot be approved in Slack, and people cannot answer with files."
            )
        return "Files can be sent and received"

    def _lacking(self, needed: Iterable[str]) -> list[str]:
        try:
            # Only a header lists them, and `SlackClient.call` gives the body.
            headers = self._client.web.auth_test().headers
        except (SlackClientError, OSError, HTTPException) as error:
            raise DeliveryError(
                "unsure", f"Cannot read the scopes: {describe(error)}. Try again."
            ) from None
        listed = next((v for name, v in headers.items() if name.lower() == "x-oauth-scopes"), "")
        return sorted(set(needed) - {scope.strip() for scope in listed.split(",")})

    def app_token(self) -> str:
        self._socket_url()
        return "Socket Mode is allowed"

    def sole_listener(self) -> str:
        """Only for when this database has no listener, since it connects for a moment.

        It acknowledges nothing, so Slack sends an event again and shows a click as failed.
        """
        url = self._socket_url()
        try:
            with open_socket(url) as socket:
                hello = json.loads(socket.recv(REQUEST_TIMEOUT))
        except (WebSocketException, OSError, ValueError) as error:
            cause = network.explain(error, url, PROXIES)
            raise DeliveryError(
                "unsure", f"Socket Mode did not connect: {cause}. Allow WebSockets to Slack."
            ) from None
        if hello.get("reason") == "link_disabled":
            raise DeliveryError("refused", "Socket Mode is off. Turn it on in the app's settings.")
        if hello.get("type") != "hello" or hello.get("num_connections", 1) > 1:
            raise DeliveryError("busy", rivals.FOUND)
        return "No other program is connected"

    def chat(self, chat: str, topic: str | None = None) -> str:
        if SLACK.is_direct(chat):
            return f"DM with {self.person(chat)}"
        # Unlike conversations.info, this needs no scope beyond those that replies need.
        self._client.call("conversations.history", channel=chat, limit=1)
        return "The bot is in the channel"

    def person(self, user: str) -> str:
        try:
            found = self._client.call("users.info", user=user)["user"]
        except DeliveryError as error:
            if "user_not_found" not in str(error):
                raise
            raise DeliveryError("refused", f"Slack knows no member {user}. {_WHOAMI}") from None
        if found.get("deleted") or found.get("is_bot"):
            raise DeliveryError(
                "refused", f"{user} is deactivated or a bot. Take it out of the config."
            )
        if not organisation.belongs(found, self._client.identity()):
            raise DeliveryError(
                "refused",
                f"{user} belongs to another workspace, outside this organisation, so their "
                "replies are refused. Give them an account in this one.",
            )
        return f"@{found['name']}"

    def is_member(self, chat: str, user: str) -> bool:
        """Assumed: listing a channel's members would take two more scopes."""
        return True

    def close(self) -> None:
        """The client keeps no connection."""

    def _socket_url(self) -> str:
        try:
            return self._client.socket_url(self._settings.app_token)
        except DeliveryError as error:
            if error.failure != "refused":
                raise
            raise DeliveryError(
                "refused",
                f"{str(error).partition('. ')[0]} to the app token. Generate one with the scope "
                "connections:write under Basic Information > App-Level Tokens.",
            ) from None
