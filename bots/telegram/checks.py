"""What `askgate doctor` and `askgate init` ask Telegram. Nothing here posts or loses an update.

A check returns what it found, or raises a `DeliveryError` that says the fix.
"""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from telegram import Chat, ChatMember, ChatMemberRestricted
from telegram.constants import ChatAction

from askgate.bots.telegram import channels, inbound
from askgate.bots.telegram.client import Json, TelegramClient
from askgate.bots.telegram.platform import TELEGRAM, TelegramSettings, read_commands
from askgate.core.bot import DeliveryError, Inbound
from askgate.core.setup.checks import Check
from askgate.core.setup.manifests import read

RIVAL_SECONDS = 5  # Long enough for a poller that ours displaced to come back.
_MOST_SHOWN = 100  # Telegram shows no more updates than this until some are confirmed.


class TelegramChecks:
    def __init__(self, settings: TelegramSettings) -> None:
        self._settings, self._client = settings, TelegramClient(settings)
        self._bot, self._run = self._client.bot, self._client.run
        self.needs_server = bool(settings.webhook_url)

    def token(self) -> str:
        return f"@{self._client.identity()['username']}"

    def permissions(self) -> dict[str, Check]:
        """Each chat grants its own."""
        return {}

    def transport(self) -> dict[str, Check]:
        return {"webhook": self.webhook}

    def webhook(self) -> str:
        info, wanted = self._run(self._bot.get_webhook_info()), self._settings.webhook_url
        # Only the host, since the path of someone else's webhook may be its secret.
        host = urlsplit(info.url).hostname
        if not wanted and info.url:
            raise DeliveryError(
                "refused",
                f"The bot has a webhook to {host}, so it cannot be polled. If nothing uses that, "
                f'remove it: curl "{self._settings.api_url}/bot$TELEGRAM_BOT_TOKEN/deleteWebhook"',
            )
        if wanted and info.url != wanted:
            found = f"goes to another URL, at {host}" if info.url else "is not set"
            raise DeliveryError(
                "refused", f"The webhook {found}. Start `askgate serve`, which sets it."
            )
        if wanted and info.pending_update_count and info.last_error_message:
            raise DeliveryError(
                "refused",
                f"Telegram cannot reach the webhook: {info.last_error_message}. "
                "Check that `telegram.webhook_url` leads to `askgate serve`.",
            )
        return f"Set to {wanted}" if wanted else "None, as polling needs"

    def sole_listener(self) -> str:
        """Only for when this database has no listener, since it displaces any poller.

        Telegram gives its 409 to the older of two polls, so a rival shows by coming back.
        """
        if waiting := self._peek(RIVAL_SECONDS):
            return f"No other program has collected the {len(waiting)} update(s) now waiting"
        return f"No other program polled within {RIVAL_SECONDS} s"

    def chat(self, chat: str, topic: str | None = None) -> str:
        if TELEGRAM.is_direct(chat):
            # getChat succeeds even for someone who has blocked the bot.
            self._run(self._bot.send_chat_action(int(chat), ChatAction.TYPING))
            return "The bot may write to this person"
        found = self._run(self._bot.get_chat(int(chat)))
        me = self._run(self._bot.get_chat_member(int(chat), self._client.identity()["id"]))
        if not _is_inside(me):
            raise DeliveryError("refused", f"The bot is not in {found.title}. Add it.")
        if found.type == Chat.CHANNEL and not getattr(me, "can_post_messages", False):
            raise DeliveryError(
                "refused", f"The bot may not post in {found.title}. Make it an admin who can."
            )
        everyone_muted = found.permissions and found.permissions.can_send_messages is False
        muted = isinstance(me, ChatMemberRestricted) and not me.can_send_messages
        if me.status != ChatMember.ADMINISTRATOR and (muted or everyone_muted):
            raise DeliveryError(
                "refused", f"The bot may not write in {found.title}. Let it send messages."
            )
        if topic and not found.is_forum:
            raise DeliveryError(
                "refused", f"{found.title} has no topics. Remove /{topic} from the route's `to`."
            )
        if found.type == Chat.CHANNEL:
            return f"The bot posts in {found.title}, with buttons only. {channels.LIMITS}"
        return f"The bot is in {found.title}"

    def person(self, user: str) -> str:
        """Telegram tells a bot about people only through the chats that they share."""
        return user

    def is_member(self, chat: str, user: str) -> bool:
        try:
            return _is_inside(self._run(self._bot.get_chat_member(int(chat), int(user))))
        except DeliveryError as error:
            if error.failure != "refused":
                raise
            # Some groups show their members to admins only.
            return not any(word in str(error).lower() for word in ("not found", "invalid"))

    def set_commands(self) -> None:
        listed = read_commands(read(TELEGRAM.manifest.path))
        self._run(self._bot.set_my_commands([(e["command"], e["description"]) for e in listed]))

    def waiting(self, seconds: int) -> list[Inbound]:
        """What people have sent that no program has collected. It stays in Telegram's queue."""
        updates = self._peek(seconds, allowed_updates=inbound.KINDS)
        if len(updates) >= _MOST_SHOWN:
            raise DeliveryError(
                "refused",
                f"{_MOST_SHOWN} or more updates are waiting for this bot, and hide any newer. "
                "Let the program that they are for collect them, or create a new bot.",
            )
        return [each for update in updates if (each := self._parse(update))]

    def forget_starts(self) -> None:
        """Confirm the queue if it holds only /start commands, so that no one answers them later."""
        updates = self._peek(0)
        sent = [each for update in updates if (each := self._parse(update))]
        if sent and all(e.kind == "command" and (e.text or "").split()[0] == "start" for e in sent):
            self._peek(0, offset=max(update["update_id"] for update in updates) + 1)

    def close(self) -> None:
        self._client.close()

    def _peek(self, seconds: int, **arguments: object) -> list[Json]:
        """Without an offset, this confirms nothing."""
        return self._client.updates(seconds, **arguments).result()

    def _parse(self, update: Json) -> Inbound | None:
        with suppress(KeyError, TypeError, AttributeError):
            sent = inbound.parse(update, self._client.identity())
            if sent and sent.command:
                return replace(sent, kind="command", text=sent.command)
            return sent if sent and sent.addressed else None
        return None


def _is_inside(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)
