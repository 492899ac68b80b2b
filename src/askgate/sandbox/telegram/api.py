"""Telegram's Bot API methods."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from askgate.sandbox.bodies import read_params
from askgate.sandbox.gateway import respond
from askgate.sandbox.telegram import markup
from askgate.sandbox.telegram.chats import BOT, NOT_STARTED, Chat, Chats
from askgate.sandbox.telegram.files import check_upload
from askgate.sandbox.telegram.markup import bad_request
from askgate.sandbox.values import Call, Json, Refusal, SharedFile, Violation

_ENCODED = {
    *("chat_id", "message_id", "message_thread_id", "user_id", "offset", "limit", "timeout"),
    *("reply_markup", "reply_parameters", "link_preview_options", "entities", "commands", "scope"),
    *("allowed_updates", "drop_pending_updates", "max_connections", "show_alert", "cache_time"),
    *("disable_notification", "protect_content", "caption_entities"),
    "disable_content_type_detection",
}
_GIFTS = (
    *("unlimited_gifts", "limited_gifts", "unique_gifts"),
    *("premium_subscription", "gifts_from_channels"),
)
_RIGHTS = (
    *("can_be_edited", "is_anonymous", "can_manage_chat", "can_delete_messages"),
    *("can_manage_video_chats", "can_restrict_members", "can_promote_members", "can_change_info"),
    *("can_invite_users", "can_post_stories", "can_edit_stories", "can_delete_stories"),
)
MAX_TOAST, ANSWER_SECONDS = 200, 15


def _not_possible(problem: str, **extra: Any) -> Refusal:
    """A well-formed call that the state of the chat rules out."""
    return Refusal(f"Bad Request: {problem}", 400, **extra)


def _failure(refusal: Refusal) -> Response:
    body: Json = {"ok": False, "error_code": refusal.status, "description": refusal.error}
    extra, headers = dict(refusal.extra), {}
    if "detail" in extra:
        body["description"] += f": {extra.pop('detail')}"
    if "retry_after" in extra:
        body["description"] += f": retry after {extra['retry_after']}"
        headers["Retry-After"] = str(extra["retry_after"])
    return respond(body | {"parameters": extra} if extra else body, refusal.status, headers)


class BotApi:
    def __init__(self, telegram: Chats) -> None:
        self._telegram, delivery = telegram, telegram.delivery
        self._methods: dict[str, Callable[[Json], Any]] = {
            "getMe": self._identify,
            "setWebhook": delivery.set_webhook,
            "deleteWebhook": lambda params: delivery.set_webhook(params | {"url": ""}),
            "getWebhookInfo": lambda _: delivery.webhook_info(),
            "sendMessage": self._send,
            "sendDocument": partial(self._send_file, "document"),
            "sendPhoto": partial(self._send_file, "photo"),
            "getFile": telegram.files.describe,
            "editMessageText": self._edit,
            "answerCallbackQuery": self._answer,
            "getChat": self._describe,
            "getChatMember": self._member,
            "setMyCommands": self._set_commands,
            "sendChatAction": lambda params: bool(self._chat(params) and params["action"]),
        }

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/bot{token}/{method}", self._handle, methods=["GET", "POST"]),
            Route("/file/bot{token}/{path:path}", self._download),
        ]

    async def _handle(self, request: Request) -> Response:
        telegram, (params, uploads) = self._telegram, await read_params(request, _ENCODED)
        method = request.path_params["method"]

        async def perform() -> Any:
            self._authorise(request)
            if method == "getUpdates":
                return await telegram.delivery.poll(request, params)
            if method not in self._methods:
                raise Violation("Not Found", 404)
            with telegram.lock:
                return self._methods[method](params | uploads)

        call = Call(method, params, str(params["chat_id"]) if "chat_id" in params else None)
        try:
            return respond({"ok": True, "result": await telegram.serve(request, call, perform)})
        except Refusal as refusal:
            return _failure(refusal)

    async def _download(self, request: Request) -> Response:
        telegram, path = self._telegram, request.path_params["path"]

        async def perform() -> Response:
            self._authorise(request)
            return Response(telegram.files.read(path), media_type="application/octet-stream")

        try:
            return await telegram.serve_download(request, Call("download", {"path": path}), perform)
        except Refusal as refusal:
            return _failure(refusal)

    def _authorise(self, request: Request) -> None:
        if request.path_params["token"] != self._telegram.token:
            raise Refusal("Unauthorized", 401)

    def _identify(self, _: Json) -> Json:
        reads_all = not self._telegram.privacy
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": reads_all}

    def _chat(self, params: Json, *, reading: bool = False) -> Chat:
        chat = self._telegram.chats.get(str(params["chat_id"]))
        if chat is None or (reading and chat.forbidden == NOT_STARTED):
            raise _not_possible("chat not found")
        if chat.migrated_to:
            problem = "group chat was upgraded to a supergroup chat"
            raise _not_possible(problem, migrate_to_chat_id=chat.migrated_to)
        if chat.forbidden and not (reading and chat.wire["type"] == "private"):
            raise Refusal(chat.forbidden, 403)
        return chat

    def _send_file(self, kind: str, params: Json) -> Json:
        if not self._chat(params).may_send_files:
            raise _not_possible(f"not enough rights to send {kind}s to the chat")
        # Telegram also takes a file id or a URL here; the sandbox fetches nothing.
        if not isinstance(params.get(kind), SharedFile):
            raise bad_request(f"there is no {kind} in the request")
        file = replace(params[kind], picture=kind == "photo")
        check_upload(file)
        return self._send(params | {kind: file.name}, file)

    def _send(self, params: Json, file: SharedFile | None = None) -> Json:
        chat = self._chat(params)
        content = markup.parse_caption(params) if file else markup.parse(params)
        keyboard = markup.keyboard(params.get("reply_markup", {}))
        if not chat.may_post:
            raise _not_possible("need administrator rights in the channel chat")
        if chat.wire["type"] == "channel" and "force_reply" in params.get("reply_markup", {}):
            raise bad_request("inline keyboard expected")
        topic = str(params.get("message_thread_id") or "") or None
        if topic and topic not in chat.topics:
            raise _not_possible("message thread not found")
        reply = params.get("reply_parameters", {})
        parent = self._telegram.find(chat.id, str(reply["message_id"])) if reply else None
        if reply and not parent and not reply.get("allow_sending_without_reply"):
            raise _not_possible("message to be replied not found")
        message, wire = self._telegram.compose(chat, BOT, parent, topic)
        wire |= markup.as_caption(content) | self._telegram.files.content(file) if file else content
        wire |= {"reply_markup": params["reply_markup"]} if keyboard else {}
        message.files = [file] if file else []
        message.silent = bool(params.get("disable_notification"))
        message.show(content["text"], markup.pings(content), keyboard, wire, params)
        return self._telegram.keep(message).wire

    def _edit(self, params: Json) -> Json:
        content = markup.parse(params)
        message = self._telegram.find(self._chat(params).id, str(params["message_id"]))
        keyboard = markup.keyboard(params.get("reply_markup", {}))
        if params.get("reply_markup") and "inline_keyboard" not in params["reply_markup"]:
            raise bad_request("inline keyboard expected")
        if message is None:
            raise _not_possible("message to edit not found")
        if not message.from_bot or "force_reply" in message.payload.get("reply_markup", {}):
            raise _not_possible("message can't be edited")
        if message.files:
            raise bad_request("there is no text in the message to edit")
        # An edit that names no keyboard removes it.
        replaced = ("reply_markup", "text", "entities")
        wire = {name: value for name, value in message.wire.items() if name not in replaced}
        wire |= content | ({"reply_markup": params["reply_markup"]} if keyboard else {})
        if wire == message.wire:
            raise _not_possible(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        wire["edit_date"] = int(self._telegram.clock())
        message.show(wire["text"], markup.pings(wire), keyboard, wire, params)
        return wire

    def _answer(self, params: Json) -> bool:
        text = params.get("text", "")
        if len(text) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        click = self._telegram.clicks.pop(params["callback_query_id"], None)
        if click is None or self._telegram.clock() - click.at > ANSWER_SECONDS:
            if click:
                click.ack.settle(False)
            raise _not_possible(
                "query is too old and response timeout expired or query ID is invalid"
            )
        if text:
            self._telegram.tell(click.person, text)
        click.ack.settle(True, text, params)
        return True

    def _describe(self, params: Json) -> Json:
        return self._chat(params, reading=True).wire | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(_GIFTS, False),
        }

    def _member(self, params: Json) -> Json:
        chat = self._chat(params, reading=True)
        if chat.wire["type"] == "channel" and params["user_id"] == BOT["id"]:
            rights = dict.fromkeys(_RIGHTS, False) | {"can_post_messages": chat.may_post}
            return {"status": "administrator", "user": BOT} | rights
        for user in (BOT, *self._telegram.users.values()):
            if user["id"] == params["user_id"]:
                inside = user is BOT or chat.members is None or user["username"] in chat.members
                return {"status": "member" if inside else "left", "user": user}
        raise _not_possible("member not found")

    def _set_commands(self, params: Json) -> bool:
        if len(params["commands"]) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in params["commands"]:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(command["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        return True
