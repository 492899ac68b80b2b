"""Slack's Web API, with every failure sorted by what delivery should do about it."""

from collections.abc import Iterator
from http.client import HTTPException
from io import BytesIO
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import OpenerDirector, Request

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError

from askgate.bots.slack.platform import SLACK, SlackSettings
from askgate.core import network
from askgate.core.bot import REQUEST_TIMEOUT, DeliveryError, Failure, TokenRejected
from askgate.core.errors import ConfigError
from askgate.core.secrets import safe_logger

Json = dict[str, Any]

_INVITE = "Invite the bot to the channel with /invite, and check the id in the route's `to`."
_TOKEN = "Copy it again from the app's settings, or reinstall the app."
_DEAD = ("invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive")
_FIXES = {
    "channel_not_found": f"Slack knows no such channel. {_INVITE}",
    "not_in_channel": f"The bot is not in the channel. {_INVITE}",
    "is_archived": "The channel is archived. Unarchive it, or change the route's `to`.",
    "user_not_found": "Slack knows no such member. Check the id in the route's `to`.",
    "user_disabled": "That member is deactivated. Change the route's `to`.",
    "messages_tab_disabled": "Turn on the Messages tab under App Home in the app's settings.",
    "not_enabled": "Turn on the Home tab under App Home in the app's settings.",
    "missing_scope": "The app lacks a scope. Reinstall it from `askgate manifest slack`.",
    **dict.fromkeys(
        (
            *("file_uploads_disabled", "file_uploads_except_images_disabled"),
            *("file_type_not_allowed", "file_upload_size_restricted", "storage_limit_reached"),
        ),
        "The workspace does not take this file. Ask an admin, or leave it out.",
    ),
    "restricted_action": "The workspace does not let the bot post there. Ask an admin.",
    **dict.fromkeys(_DEAD, f"Slack rejected the token. {_TOKEN}"),
    "not_allowed_token_type": f"That is the wrong kind of token. {_TOKEN}",
}
_FAILURES: dict[str, Failure] = {
    **dict.fromkeys(("ratelimited", "rate_limited", "message_limit_exceeded"), "busy"),
    **dict.fromkeys(
        ("fatal_error", "internal_error", "service_unavailable", "request_timeout"), "unsure"
    ),
    **dict.fromkeys(
        ("invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long", "msg_too_long"),
        "malformed",
    ),
    # These pass, once the workspace has moved into its Enterprise Grid.
    **dict.fromkeys(("org_login_required", "team_added_to_org"), "unsure"),
    "block_mismatch": "malformed",
    "thread_not_found": "gone",
    **dict.fromkeys(("message_not_found", "cant_update_message", "edit_window_closed"), "gone"),
}
_AFTER_TIMEOUT = 5.0  # A post that timed out may still land, and only then be in the history.
PROXIES = ("all", "http")  # Slack's SDK has always taken HTTP_PROXY for HTTPS too.


class _Web(WebClient):
    _opener: OpenerDirector | None = None

    def _perform_urllib_http_request_internal(self, url: str, req: Request) -> Json:
        """The SDK's own knows no SOCKS, and no address range in NO_PROXY."""
        # Kept only while it works, because a laptop's proxy changes with its network.
        opener, self._opener = self._opener or network.opener(url, PROXIES), None
        with opener.open(req, timeout=self.timeout) as response:
            body = response.read()
        if response.status >= 300:
            raise HTTPError(url, response.status, response.reason, response.headers, BytesIO(body))
        self._opener = opener
        return {"status": response.status, "headers": response.headers, "body": body.decode()}


class SlackClient:
    def __init__(self, settings: SlackSettings, timeout: float = REQUEST_TIMEOUT) -> None:
        # The SDK's own retry would post twice after a dropped connection.
        self.web = _Web(
            settings.bot_token,
            base_url=settings.api_url,
            timeout=int(timeout),
            retry_handlers=[],
            logger=safe_logger("askgate.slack.sdk"),
        )
        self.rejection: str | None = None
        self._identity: Json = {}
        self._dms: dict[str, str] = {}

    def call(self, method: str, /, *, token: str | None = None, **arguments: Any) -> Json:
        given = {name: value for name, value in arguments.items() if value is not None}
        headers = {"Authorization": f"Bearer {token}"} if token else None
        try:
            # Only the methods that take structured arguments accept JSON.
            if method.startswith(("chat.", "views.")):
                response = self.web.api_call(method, json=given, headers=headers)
            else:
                response = self.web.api_call(method, params=given, headers=headers)
        except SlackApiError as error:
            failure = _sorted(error.response)
            if isinstance(failure, TokenRejected) and not token:
                self.rejection = str(failure)
            raise failure from None
        except ConfigError as error:
            raise DeliveryError("busy", str(error)) from None
        except (SlackClientError, OSError, HTTPException, ValueError) as error:
            # urllib wraps what fails while it connects and sends, before Slack has a whole request.
            unsent = isinstance(error, URLError) and not isinstance(error.reason, TimeoutError)
            cause = network.explain(getattr(error, "reason", error), self.web.base_url, PROXIES)
            raise DeliveryError(
                "busy" if unsent else "unsure",
                f"Cannot reach Slack: {cause}. Check the network and `slack.api_url`.",
                retry_after=_AFTER_TIMEOUT if isinstance(error, TimeoutError) else 0,
            ) from None
        assert isinstance(response.data, dict)
        return response.data

    def identity(self) -> Json:
        self._identity = self._identity or self.call("auth.test")
        return self._identity

    def check_token(self) -> None:
        self._identity, self.rejection = self.call("auth.test"), None

    def socket_url(self, app_token: str | None) -> str:
        return str(self.call("apps.connections.open", token=app_token)["url"])

    def channel(self, chat: str) -> str:
        """The conversation id of a chat: a DM's is not its person's."""
        if SLACK.is_direct(chat) and chat not in self._dms:
            self._dms[chat] = self.call("conversations.open", users=chat)["channel"]["id"]
        return self._dms.get(chat, chat)

    def history(self, chat: str, thread: str | None, oldest: str) -> Iterator[Json]:
        method = "conversations.replies" if thread else "conversations.history"
        cursor = None
        while True:
            page = self.call(
                method,
                channel=self.channel(chat),
                ts=thread,
                oldest=oldest,
                cursor=cursor,
                limit=200,
                include_all_metadata=True,
            )
            yield from page.get("messages", ())
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return


def _sorted(response: Any) -> DeliveryError:
    status = getattr(response, "status_code", 500)
    data = getattr(response, "data", None)
    code = data.get("error", "") if isinstance(data, dict) else ""
    failure = _FAILURES.get(code, "refused" if status == 200 and code.isidentifier() else "unsure")
    if status == 429 or failure == "busy":
        headers = {name.lower(): str(value) for name, value in response.headers.items()}
        wait = headers.get("retry-after", "")
        seconds = int(wait) if wait.isdecimal() else 1
        return DeliveryError("busy", "Slack is limiting the rate.", retry_after=seconds)
    name = code if code.isidentifier() else f"HTTP {status}"
    family = "restricted_action" if code.startswith("restricted_action") else code
    fix = _FIXES.get(family, "Run `askgate doctor`." if failure == "refused" else "")
    said = f"Slack answered {name}. {fix}".strip()
    if code in (*_DEAD, "not_allowed_token_type"):
        return TokenRejected(said)
    return DeliveryError(failure, said)
