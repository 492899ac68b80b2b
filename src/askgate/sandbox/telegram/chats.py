"""Telegram's state: people, chats, messages, and what is queued for the bot."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus

from askgate.sandbox.gateway import Quota
from askgate.sandbox.loopback import Loopback
from askgate.sandbox.platform import Platform
from askgate.sandbox.telegram.delivery import OTHER_POLLER, Delivery, Pending
from askgate.sandbox.telegram.files import Files
from askgate.sandbox.values import PEOPLE, Ack, Call, Clock, Json, Message, Refusal

BOT = {"id": 7000, "is_bot": True, "first_name": "askgate", "username": "askgate_bot"}
NOT_STARTED = "Forbidden: bot can't initiate conversation with a user"
_PACED = ("sendMessage", "sendDocument", "sendPhoto", "editMessageText")


@dataclass
class Chat:
    wire: Json
    # Each topic's opening service message.
    topics: dict[str, Json] = field(default_factory=dict)
    members: Collection[str] | None = None
    last_id: int = 0
    # Why the bot may not write here.
    forbidden: str | None = None
    migrated_to: int | None = None
    may_post: bool = True  # In a channel, a right of the bot as an admin.
    may_send_files: bool = True

    @property
    def id(self) -> str:
        return str(self.wire["id"])


@dataclass
class Click:
    person: str
    at: float
    ack: Ack


class Chats(Platform):
    def __init__(self, loopback: Loopback, clock: Clock) -> None:
        super().__init__(loopback, clock)
        self.token = f"{BOT['id']}:sandbox-token-0123456789abcdefghijklm"
        # In a group the bot then hears only commands and replies to itself.
        self.privacy = True
        self.delivery = Delivery(loopback, clock)
        self.sent = self.delivery.sent
        self.users: dict[str, Json] = {}
        self.chats: dict[str, Chat] = {}
        self.clicks: dict[str, Click] = {}
        self.files = Files()
        self._last: Pending | None = None
        for number, person in enumerate(PEOPLE, 1001):
            self.add_person(person, number)
        self.add_person("stranger", 1099, started=False)
        self.add_group("-1001", topics=[42])
        self.add_group("-2002", supergroup=False)

    def settings(self) -> dict[str, str]:
        """The `telegram` section of a config that uses this sandbox."""
        return {"token": self.token, "api_url": self.loopback.url}

    @property
    def connected(self) -> bool:
        return bool(self.delivery.poller or self.delivery.webhook)

    def add_person(
        self, name: str, id: int | str, *, started: bool = True, language: str = "en"
    ) -> None:
        names = {"id": int(id), "first_name": name.title(), "username": name}
        self.users[name] = names | {"is_bot": False, "language_code": language}
        self.chats[str(id)] = Chat(
            names | {"type": "private"}, members=[name], forbidden=None if started else NOT_STARTED
        )

    def add_group(
        self,
        id: int | str,
        *,
        supergroup: bool = True,
        topics: Collection[int] = (),
        members: Collection[str] | None = None,
    ) -> None:
        """Add a group with the bot in it. Topics make it a forum; without `members`, all are in."""
        kind = "supergroup" if supergroup else "group"
        wire: Json = {"id": int(id), "type": kind, "title": f"Group {id}"}
        chat = Chat(wire, members=members, last_id=max(topics, default=0))
        for topic in topics:
            wire["is_forum"] = True
            chat.topics[str(topic)] = {
                "message_id": topic,
                "message_thread_id": topic,
                "is_topic_message": True,
                "from": self.users[PEOPLE[0]],
                "chat": wire,
                "date": int(self.clock()),
                "forum_topic_created": {"name": f"Topic {topic}", "icon_color": 7322096},
            }
        self.chats[str(id)] = chat

    def add_channel(self, id: int | str, *, may_post: bool = True) -> None:
        """Add a channel with the bot as an admin. People can only tap there."""
        wire = {"id": int(id), "type": "channel", "title": f"Channel {id}"}
        self.chats[str(id)] = Chat(wire, may_post=may_post)

    def compose(
        self, chat: Chat, sender: Json, reply_to: Message | None, topic: str | None
    ) -> tuple[Message, Json]:
        """A blank message, and the fields that place it."""
        chat.last_id += 1
        topic = reply_to.thread if reply_to and not topic else topic
        message = Message(str(chat.last_id), chat.id, sender is BOT, topic)
        wire = {"message_id": chat.last_id, "from": sender, "chat": chat.wire}
        wire["date"] = int(self.clock())
        if chat.wire["type"] == "channel":
            wire["sender_chat"] = chat.wire
            del wire["from"]
        if topic:
            # In a topic, a message that replies to nothing replies to the topic's opening.
            wire |= {"message_thread_id": int(topic), "is_topic_message": True}
            wire["reply_to_message"] = chat.topics[topic]
        if reply_to:
            message.reply_to, parent = reply_to.id, reply_to.wire
            wire["reply_to_message"] = {k: v for k, v in parent.items() if k != "reply_to_message"}
            if not topic and chat.wire["type"] == "supergroup":
                # A plain reply chain has a thread id too, though nothing can be sent to it.
                wire["message_thread_id"] = parent.get("message_thread_id", parent["message_id"])
        return message, wire

    def emit(self, kind: str, body: Json, chat: str) -> Ack | None:
        """Queue an update if the bot wants its kind. The result tells when it is confirmed."""
        if not self.delivery.wants(kind):
            return None
        pending = self._last = self.delivery.prepare(kind, body, chat)
        for delay in self.delays():
            if delay:
                self.loopback.spawn(partial(self._add_later, pending, delay))
            else:
                self.delivery.add(pending)
        return pending.confirmed

    async def _add_later(self, pending: Pending, delay: float) -> None:
        await asyncio.sleep(delay)
        self.delivery.add(pending)

    def _refusal(self, kind: int | str) -> Refusal:
        if kind == 409:
            return Refusal(OTHER_POLLER, 409)
        if isinstance(kind, int):
            return Refusal(HTTPStatus(kind).phrase, kind)
        for status in HTTPStatus:
            if kind.partition(":")[0] == status.phrase:
                return Refusal(kind, status.value)
        return Refusal(f"Bad Request: {kind}", 400)

    def _quotas(self, call: Call) -> list[Quota]:
        if call.method not in _PACED:
            return []
        # About one a second in each chat; Telegram tolerates a short burst.
        quotas: list[Quota] = [("all", 30, 1), (str(call.chat), 3, 3)]
        return [*quotas, (str(call.chat), 20, 60)] if str(call.chat).startswith("-") else quotas
