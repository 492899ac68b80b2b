"""Slack's Web API methods."""

from collections.abc import Callable
from decimal import Decimal, InvalidOperation

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from askgate.sandbox.bodies import read_params
from askgate.sandbox.gateway import respond
from askgate.sandbox.slack.blocks import check_view
from askgate.sandbox.slack.delivery import APP_ID
from askgate.sandbox.slack.files import Files
from askgate.sandbox.slack.transfers import Transfers
from askgate.sandbox.slack.workspace import BOT_ID, BOT_USER, HISTORY_SCOPES, TEAM_ID, Channel
from askgate.sandbox.values import Call, Json, Message, Refusal, Violation, utf16_length

_ENCODED = {
    *("blocks", "metadata", "view", "limit", "inclusive", "include_all_metadata"),
    *("include_locale", "link_names", "mrkdwn", "unfurl_links", "unfurl_media"),
    *("include_users", "include_disabled", "files"),
}
MAX_TEXT, SPLIT_FROM, CUT_AT = 4000, 4041, 40_000
TRIGGER_SECONDS = 3


class WebApi:
    def __init__(self, slack: Files) -> None:
        self._slack, self._transfers = slack, Transfers(slack)
        self._methods: dict[str, tuple[Callable[[Json], Json], str | None]] = {
            "auth.test": (self._identify, None),
            "apps.connections.open": (lambda _: {"url": slack.delivery.socket_url()}, None),
            "chat.postMessage": (self._post, "chat:write"),
            "chat.update": (self._update, "chat:write"),
            "chat.postEphemeral": (self._post_ephemeral, "chat:write"),
            "conversations.open": (self._open_dm, "im:write"),
            "conversations.history": (self._history, None),
            "conversations.replies": (self._replies, None),
            "files.getUploadURLExternal": (self._transfers.reserve, "files:write"),
            "files.completeUploadExternal": (self._complete_upload, "files:write"),
            "files.info": (self._transfers.describe, "files:read"),
            "users.info": (self._user, "users:read"),
            "users.list": (self._users, "users:read"),
            "usergroups.list": (self._groups, "usergroups:read"),
            "views.open": (self._open_view, None),
            "views.publish": (self._publish_view, None),
        }

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/{method}", self._handle, methods=["GET", "POST"]),
            WebSocketRoute("/link/", self._slack.delivery.accept),
            *self._transfers.routes(),
        ]

    async def _handle(self, request: Request) -> Response:
        slack, (params, _) = self._slack, await read_params(request, _ENCODED)
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        token = params.pop("token", bearer)
        method = request.path_params["method"]
        named = params.get("channel", params.get("channel_id"))
        channel = slack.channels.get(str(named))

        async def perform() -> Json:
            with slack.lock:
                return self._dispatch(method, token, params)

        call = Call(method, params, channel.chat if channel else named)
        headers = {"x-oauth-scopes": ",".join(sorted(slack.scopes))}
        try:
            return respond({"ok": True} | await slack.serve(request, call, perform), 200, headers)
        except Refusal as refusal:
            body = {"ok": False, "error": refusal.error} | refusal.extra
            if "retry_after" in body:
                headers["Retry-After"] = str(body.pop("retry_after"))
            if "detail" in body:
                body["response_metadata"] = {"messages": [f"[ERROR] {body.pop('detail')}"]}
            return respond(body, refusal.status, headers)

    def _dispatch(self, method: str, token: str, params: Json) -> Json:
        if method not in self._methods:
            raise Violation("unknown_method")
        if token not in (self._slack.bot_token, self._slack.app_token):
            raise Refusal("invalid_auth" if token else "not_authed")
        if (token == self._slack.app_token) != (method == "apps.connections.open"):
            raise Refusal("not_allowed_token_type")
        handler, scope = self._methods[method]
        self._need(scope)
        metadata = params.get("metadata")
        if metadata not in (None, {}) and not (
            isinstance(metadata, dict)
            and isinstance(metadata.get("event_type"), str)
            and isinstance(metadata.get("event_payload"), dict)
        ):
            raise Violation("invalid_metadata_format")
        return handler(params)

    def _need(self, scope: str | None) -> None:
        if scope and scope not in self._slack.scopes:
            provided = ",".join(sorted(self._slack.scopes))
            raise Refusal("missing_scope", needed=scope, provided=provided)

    def _channel(self, params: Json, *, posting: bool = False) -> Channel:
        channel = self._slack.channels.get(params["channel"])
        # Only a new post may name a DM by its user, and a private channel hides from outsiders.
        if (
            channel is None
            or (channel.id != params["channel"] and not posting)
            or (channel.kind == "group" and not channel.has_bot)
        ):
            raise Refusal("channel_not_found")
        if not channel.has_bot:
            raise Refusal("not_in_channel")
        if channel.archived and posting:
            raise Refusal("is_archived")
        return channel

    def _identify(self, _: Json) -> Json:
        team = {"url": f"{self._slack.loopback.url}/", "team": "Sandbox", "team_id": TEAM_ID}
        team |= {"enterprise_id": self._slack.enterprise} if self._slack.enterprise else {}
        return team | {"user": "askgate", "user_id": BOT_USER, "bot_id": BOT_ID}

    def _post(self, params: Json) -> Json:
        channel, text = self._channel(params, posting=True), params.get("text", "")[:CUT_AT]
        parts = [params]
        if len(text) >= SPLIT_FROM and not params.get("blocks"):
            starts = range(0, len(text), MAX_TEXT)
            parts = [params | {"text": text[start : start + MAX_TEXT]} for start in starts]
        message = [self._slack.post(channel.chat, part) for part in parts][-1]
        return {"channel": channel.id, "ts": message.id, "message": message.wire}

    def _update(self, params: Json) -> Json:
        channel = self._channel(params)
        message = self._slack.find(channel.chat, params["ts"])
        if message is None:
            raise Refusal("message_not_found")
        if not message.from_bot:
            raise Refusal("cant_update_message")
        if channel.archived:
            raise Refusal("is_inactive")
        if utf16_length(params.get("text", "")) > MAX_TEXT:
            raise Violation("msg_too_long")
        self._slack.update(message, params)
        wire = message.wire
        return {"channel": channel.id, "ts": message.id, "text": wire["text"], "message": wire}

    def _post_ephemeral(self, params: Json) -> Json:
        channel, person = self._channel(params, posting=True), self._slack.names.get(params["user"])
        if person is None or (channel.members is not None and person not in channel.members):
            raise Refusal("user_not_in_channel")
        if utf16_length(params.get("text", "")) > CUT_AT:
            raise Violation("msg_too_long")
        return {"message_ts": self._slack.post(channel.chat, params, only_for=person).id}

    def _complete_upload(self, params: Json) -> Json:
        channel = (
            self._channel({"channel": params["channel_id"]}) if "channel_id" in params else None
        )
        if channel and channel.archived:
            raise Refusal("is_archived")
        return self._transfers.complete(params, channel)

    def _open_dm(self, params: Json) -> Json:
        channel = self._slack.channels.get(params["users"])
        if channel is None or channel.kind != "im":
            raise Refusal("user_not_found")
        return {"channel": {"id": channel.id}}

    def _readable(self, params: Json) -> list[Message]:
        channel = self._channel(params)
        self._need(HISTORY_SCOPES[channel.kind])
        return self._slack.messages(channel.chat)

    def _history(self, params: Json) -> Json:
        newest_first = reversed(self._readable(params))
        shown = [m for m in newest_first if not m.thread or "root" in m.wire]
        return _page(shown, params)

    def _replies(self, params: Json) -> Json:
        messages = self._readable(params)
        root = next((m.thread or m.id for m in messages if m.id == params["ts"]), None)
        if root is None:
            raise Refusal("thread_not_found")
        return _page([m for m in messages if root in (m.id, m.thread)], params, always=root)

    def _user(self, params: Json) -> Json:
        known = self._slack.users.get(self._slack.names.get(params["user"], ""))
        if known is None:
            raise Refusal("user_not_found")
        names = {"real_name": known["name"].title(), "display_name": known["name"]}
        user = known | {"real_name": names["real_name"], "profile": names}
        inside = known["team_id"] in self._slack.teams
        user = {"is_bot": False, "deleted": False, "is_stranger": not inside} | user
        if enterprise := self._slack.enterprise:
            theirs = {"enterprise_id": enterprise if inside else "E99", "teams": [known["team_id"]]}
            user["enterprise_user"] = {"id": known["id"]} | theirs
        if not params.get("include_locale"):
            del user["locale"]
        return {"user": user}

    def _users(self, params: Json) -> Json:
        ids = [user["id"] for user in self._slack.users.values() if user["team_id"] == TEAM_ID]
        start = int(params.get("cursor") or 0)
        end = start + min(params.get("limit") or 1000, 1000)
        page = [self._user({"user": each})["user"] for each in ids[start:end]]
        cursor = str(end) if end < len(ids) else ""
        return {"members": page, "response_metadata": {"next_cursor": cursor}}

    def _groups(self, params: Json) -> Json:
        groups = [
            {key: group[key] for key in group if key != "users" or params.get("include_users")}
            for group in self._slack.groups.values()
            if params.get("include_disabled") or not group["date_delete"]
        ]
        return {"usergroups": groups}

    def _publish_view(self, params: Json) -> Json:
        if (person := self._slack.names.get(params["user_id"])) is None:
            raise Violation("invalid_arguments")
        check_view(params["view"])
        return {"view": self._slack.show_home(person, params["view"])}

    def _open_view(self, params: Json) -> Json:
        slack, source = self._slack, self._slack.interactions.get(params["trigger_id"])
        if source is None:
            raise Refusal("invalid_trigger_id")
        if source.exchanged:
            raise Refusal("exchanged_trigger_id")
        if slack.clock() - source.at > TRIGGER_SECONDS:
            raise Refusal("expired_trigger_id")
        check_view(params["view"])
        source.exchanged = True
        view_id = f"V{next(slack.serial):08}"
        view = slack.views[source.person] = {
            "private_metadata": "",
            "callback_id": "",
            "external_id": "",
            **params["view"],
            "blocks": slack.with_ids(params["view"]["blocks"]),
            "id": view_id,
            "root_view_id": view_id,
            "previous_view_id": None,
            "app_installed_team_id": TEAM_ID,
            "team_id": TEAM_ID,
            "app_id": APP_ID,
            "bot_id": BOT_ID,
            "hash": slack.next_ts(),
            "state": {"values": {}},
        }
        return {"view": view}


def _bound(params: Json, name: str, default: str) -> Decimal:
    try:
        return Decimal(str(params.get(name) or 0)) or Decimal(default)
    except InvalidOperation:
        raise Violation(f"invalid_ts_{name}") from None


def _page(messages: list[Message], params: Json, always: str | None = None) -> Json:
    oldest, latest = _bound(params, "oldest", "0"), _bound(params, "latest", "inf")
    edges = (oldest, latest) if params.get("inclusive") else ()
    messages = [
        m
        for m in messages
        if oldest < (ts := Decimal(m.id)) < latest or ts in edges or m.id == always
    ]
    cursors = [f"next:{message.id}" for message in messages]
    if params.get("cursor") and params["cursor"] not in cursors:
        raise Violation("invalid_cursor")
    start = cursors.index(params["cursor"]) if params.get("cursor") else 0
    end = start + min(params.get("limit") or 100, 999)
    page = [dict(message.wire) for message in messages[start:end]]
    for wire in page:
        if wire.get("metadata") and not params.get("include_all_metadata"):
            wire["metadata"] = {"event_type": wire["metadata"]["event_type"]}
    more = end < len(messages)
    cursor = {"next_cursor": cursors[end] if more else ""}
    return {"messages": page, "has_more": more, "response_metadata": cursor}
