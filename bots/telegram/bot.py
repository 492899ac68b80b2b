"""The Telegram bot. It confirms an update only after the inbox has stored it."""

import hmac
import json
import time
from collections.abc import Sequence
from concurrent.futures import wait
from dataclasses import replace
from threading import Event
from typing import Any

from telegram import Chat, LinkPreviewOptions, ReplyParameters

from askgate.bots.telegram import channels, files, inbound, render
from askgate.bots.telegram.client import Json, TelegramClient
from askgate.bots.telegram.platform import TELEGRAM, TelegramSettings
from askgate.core.bot import Address, DeliveryError, Inbox, Offered, Posted, Rate, Thread, Upload
from askgate.core.cards.text import clip
from askgate.core.model.views import View
from askgate.core.secrets import safe_logger

log = safe_logger("askgate.telegram")

_RATES = (Rate(3, 3), Rate(30, 1, everywhere=True))
_GROUP_RATE = Rate(20, 60, longest_wait=4)
_LONG_POLL = 25
_LOOK_UP = 0.2  # How often to see whether it is time to stop.
_BATCH = 20  # A batch that is cut short is handled again, so big ones could stall a backlog.
_LOOKS = (0.02, 0.05, 0.15, 0.4, 1)
_TOAST = 200
_AS_HTML: dict[str, Any] = {
    "parse_mode": "HTML",
    "link_preview_options": LinkPreviewOptions(is_disabled=True),
}


def _place(to: Address) -> dict[str, Any]:
    reply = to.parent and ReplyParameters(int(to.parent), allow_sending_without_reply=True)
    return {
        # The General topic is 1, which Telegram wants left out.
        "message_thread_id": int(to.topic) if to.topic and to.topic != "1" else None,
        "reply_parameters": reply or None,
        "disable_notification": to.silent or None,
    }


class TelegramBot:
    name = "telegram"
    traits = render.TRAITS

    def __init__(self, settings: TelegramSettings) -> None:
        self._settings, self._client = settings, TelegramClient(settings)
        self._drained_at = 0.0  # All that was sent before this has been stored.
        self._channels: dict[str, bool] = {}
        self.needs_server = bool(settings.webhook_url)

    @property
    def rejection(self) -> str | None:
        return self._client.rejection

    def check_token(self) -> None:
        self._client.check_token()

    def rivals(self) -> str:
        """Another poller ends ours with a 409, which `listen` raises."""
        return ""

    def rates(self, chat: str) -> tuple[Rate, ...]:
        rates = _RATES if TELEGRAM.is_direct(chat) else (*_RATES, _GROUP_RATE)
        return rates if self._settings.pacing else ()

    def post(self, to: Address, view: View, key: str) -> Posted | None:
        if not to.topic and channels.invites_typing(view) and self._is_channel(to.chat):
            if channels.needs_typing(view):
                raise DeliveryError("refused", f"This needs a typed answer. {channels.LIMITS}")
            view = channels.for_tapping(view)
        message = self._client.run(
            self._client.bot.send_message(
                int(to.chat),
                render.html(view) + (f"\n↳ {to.about}" if to.about else ""),
                reply_markup=render.markup(view),
                **_place(to),
                **_AS_HTML,
            )
        )
        return Posted(str(message.message_id), str(message.message_id))

    def _is_channel(self, chat: str) -> bool:
        if not TELEGRAM.is_direct(chat) and chat not in self._channels:
            found = self._client.run(self._client.bot.get_chat(int(chat)))
            self._channels[chat] = found.type == Chat.CHANNEL
        return self._channels.get(chat, False)

    def find(self, to: Address, key: str, since: float) -> Posted | None:
        raise DeliveryError("refused", "Bots cannot read a chat's history.")

    def edit(self, chat: str, message_id: str, view: View) -> None:
        if channels.invites_typing(view) and self._is_channel(chat):
            view = channels.for_tapping(view)
        # As a plain argument, since the library drops the empty list that clears the buttons.
        keyboard: Json = {"reply_markup": {"inline_keyboard": []} | render.keyboard(view).to_dict()}
        try:
            self._client.run(
                self._client.bot.edit_message_text(
                    render.html(view), int(chat), int(message_id), api_kwargs=keyboard, **_AS_HTML
                )
            )
        except DeliveryError as error:
            if "not modified" not in str(error):
                raise

    def upload(self, to: Address, file: Upload) -> str:
        caption = {"caption": to.about and f"↳ {to.about}"}
        return files.upload(self._client, int(to.chat), file, _place(to) | caption)

    def shared(self, to: Address, ticket: str) -> Posted | None:
        return Posted(ticket, ticket)

    def download(self, file: Offered) -> tuple[str, bytes]:
        return file.name, files.download(self._client, self._settings, file)

    def listen(self, inbox: Inbox, stop: Event) -> None:
        self._client.identity()
        if not (url := self._settings.webhook_url):
            try:
                self._poll(inbox, stop)
            finally:
                inbox.set_behind(False)
            return
        self._client.run(
            self._client.bot.set_webhook(
                url,
                secret_token=self._settings.webhook_secret,
                allowed_updates=inbound.KINDS,
                max_connections=1,  # More would let replies overtake each other.
            )
        )
        inbox.report(None)
        while not stop.wait(60):
            info = self._client.run(self._client.bot.get_webhook_info())
            if info.url != url:
                raise DeliveryError("busy", "Another program changed this bot's webhook.")
            stuck = info.pending_update_count and info.last_error_message
            inbox.report(f"Telegram cannot reach the webhook: {stuck}" if stuck else None)

    def catch_up(self, inbox: Inbox, threads: Sequence[Thread]) -> None:
        """An update leaves the queue only once it is stored, whichever process took it."""
        began = time.monotonic()
        for pause in _LOOKS:
            time.sleep(pause)
            # A busy bot's queue is never empty, but its own poll shows how far it has got.
            if self._drained_at > began:
                return
            if not self._client.run(self._client.bot.get_webhook_info()).pending_update_count:
                return
        raise DeliveryError("busy", "Replies there are still queued. Is askgate listening?")

    def _poll(self, inbox: Inbox, stop: Event) -> None:
        confirm: dict[str, int] = {}
        seconds = 0  # The first request returns at once, to show that polling works.
        while not stop.is_set():
            began = time.monotonic()
            poll = self._client.updates(
                seconds, limit=_BATCH, allowed_updates=inbound.KINDS, **confirm
            )
            while not wait([poll], _LOOK_UP).done:
                if stop.is_set():
                    poll.cancel()
                    return
            # After a quiet week ids restart at random, so an offset is sent once and not kept.
            updates, confirm, seconds = poll.result(), {}, _LONG_POLL
            inbox.set_behind(len(updates) == _BATCH)
            for place, update in enumerate(updates, 1):
                self._handle(inbox, update, backlog=place < len(updates) or place == _BATCH)
            if updates:
                confirm = {"offset": max(update["update_id"] for update in updates) + 1}
            if len(updates) < _BATCH:
                self._drained_at = began
                inbox.report(None)
            else:
                seconds = 0

    def handle_http(self, inbox: Inbox, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
        if not self.needs_server or not self._settings.webhook_secret:
            return 404, ""
        secret = headers.get("x-telegram-bot-api-secret-token", "")
        if not hmac.compare_digest(secret.encode(), self._settings.webhook_secret.encode()):
            return 401, ""
        try:
            update = dict(json.loads(body))
        except (ValueError, TypeError, RecursionError):
            return 400, ""
        # A tap has no date, so nothing shows whether it lay in a queue with a no behind it.
        self._handle(inbox, update, backlog="callback_query" in update)
        return 200, ""

    def _handle(self, inbox: Inbox, update: Json, backlog: bool = False) -> None:
        me = self._client.identity()
        try:
            received = inbound.parse(update, me)
            message = update.get("message") or {}
            moved = message.get("migrate_to_chat_id") and str(message["chat"]["id"])
            query = (update.get("callback_query") or {}).get("id")
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            log.warning("Skipped the malformed update %s: %r", update.get("update_id"), error)
            return
        if moved:
            inbox.moved(moved, str(message["migrate_to_chat_id"]))
        text = inbox.receive(replace(received, backlog=backlog)).text if received else None
        if query:
            # Not waited for: the tap is stored, and a slow or failed toast changes nothing.
            toast = text and clip(text, _TOAST)
            self._client.start(self._client.bot.answer_callback_query(query, toast))

    def close(self) -> None:
        self._client.close()
