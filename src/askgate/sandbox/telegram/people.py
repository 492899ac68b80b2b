"""What people do in Telegram, and the updates that it sends the bot."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from askgate.sandbox.telegram.chats import BOT, NOT_STARTED, Chat, Chats, Click
from askgate.sandbox.telegram.markup import MAX_TEXT, as_caption, with_live_entities
from askgate.sandbox.values import (
    PEOPLE,
    SAMPLE_FILE,
    Ack,
    Button,
    Json,
    Message,
    SharedFile,
    utf16_length,
)

_OTHER_BOT = {"id": 7999, "is_bot": True, "first_name": "Other", "username": "other_bot"}
# Every anonymous admin, in every group, writes as this one account.
_ANONYMOUS = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
_VOICE = SharedFile("voice.oga", b"OggS\0a voice note")
_OWN_COMMAND = re.compile(rf"/\w+(@{BOT['username']})?(\s|$)")


def _content(text: str, entities: Sequence[Json] = ()) -> Json:
    found = with_live_entities(text, list(entities))
    return {"text": text, "entities": found} if found else {"text": text}


class Telegram(Chats):
    every_part_replies = True  # Of a paste. Telegram does not document it.

    def say(
        self,
        person: str,
        chat: str,
        text: str,
        reply_to: Message | None = None,
        topic: int | str | None = None,
        *,
        forward: bool = False,
        bot: bool = False,
        anonymous: bool = False,
        entities: Sequence[Json] = (),
        quote: str | None = None,
        through_app: bool = False,
        voice: bool = False,
        file: bool = False,
        files: Sequence[tuple[str, bytes]] = (),
    ) -> Message:
        """Type a message. `quote` is the part of `reply_to` that the person selected.

        Several files make an album, with a message for each; the first is returned.
        """
        place, user = self.chats[chat], self.users[person]
        sender = _OTHER_BOT if bot else _ANONYMOUS if anonymous else user
        attached = [
            SharedFile(name, data, name.lower().endswith((".png", ".jpg", ".jpeg")))
            for name, data in files or ([SAMPLE_FILE] if file else [])
        ]
        marks: Json = {"media_group_id": str(uuid.uuid4().int >> 65)} if len(attached) > 1 else {}
        if through_app:
            marks["via_bot"] = _OTHER_BOT
        if anonymous:
            marks["sender_chat"] = place.wire
        if forward:
            marks["forward_origin"] = {
                "type": "user",
                "date": int(self.clock()),
                "sender_user": user,
            }
        if quote:
            before = reply_to.text.partition(quote)[0] if reply_to else ""
            marks["quote"] = {"text": quote, "position": utf16_length(before), "is_manual": True}
        sent: list[Message] = []
        with self.lock:
            if place.forbidden == NOT_STARTED:
                place.forbidden = None
            for part in [[_VOICE]] if voice else [[each] for each in attached] or [[]]:
                message, wire = self.compose(place, sender, reply_to, str(topic) if topic else None)
                content = {"text": ""} if sent else _content(text, entities)
                if voice:
                    note = self.files.keep("voice", ".oga", _VOICE.data)
                    wire["voice"] = note | {"duration": 3, "mime_type": "audio/ogg"}
                else:
                    wire |= as_caption(content) | self.files.content(*part) if part else content
                wire |= marks
                message.files = part
                message.show(content["text"], [], [], wire, wire)
                sent.append(self.keep(message))
                self._announce("message", message)
        return sent[0]

    def paste(
        self, person: str, chat: str, text: str, reply_to: Message | None = None
    ) -> list[Message]:
        """Send a text of any length, cut into messages as the apps cut it."""
        sent: list[Message] = []
        while text:
            cut = len(text.encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore"))
            if cut < len(text):
                cut = text.rfind("\n", cut // 2, cut) + 1 or cut
            replies = not sent or self.every_part_replies
            topic = reply_to.thread if reply_to else None
            sent.append(
                self.say(person, chat, text[:cut].strip(), reply_to if replies else None, topic)
            )
            text = text[cut:]
        return sent

    def edit(self, message: Message, text: str) -> None:
        with self.lock:
            replaced = ("entities", "caption", "caption_entities")
            wire = {name: value for name, value in message.wire.items() if name not in replaced}
            wire |= as_caption(_content(text)) if message.files else _content(text)
            wire["edit_date"] = int(self.clock())
            message.show(text, [], [], wire, wire)
            self._announce("edited_message", message)

    def react(self, person: str, message: Message, emoji: str = "👍") -> None:
        reaction = {
            "chat": message.wire["chat"],
            "message_id": int(message.id),
            "user": self.users[person],
            "date": int(self.clock()),
            "old_reaction": [],
            "new_reaction": [{"type": "emoji", "emoji": emoji}],
        }
        self.emit("message_reaction", reaction, message.chat)

    def command(
        self,
        person: str,
        chat: str,
        text: str,
        *,
        topic: int | str | None = None,
        wait: bool = True,
    ) -> Ack:
        """Send `/TEXT`. It counts as acknowledged once the bot confirms the update."""
        with self.lock:
            before = self._last
            self.say(person, chat, f"/{text}", topic=topic)
            pending = self._last
        return self._await(pending.confirmed, wait) if pending and pending is not before else Ack()

    def redeliver(self, *, wait: bool = True) -> Ack:
        """Send the last update again, with the same id. It is acknowledged when confirmed."""
        if self._last is None:
            raise LookupError("Nobody has done anything yet")
        again = replace(self._last, confirmed=Ack())
        self.delivery.add(again)
        return self._await(again.confirmed, wait)

    def disconnect(self) -> None:
        """Cut the waiting poll's connection."""
        self.loopback.soon(partial(self.delivery.wake, "drop"))

    def migrate(self, chat: str) -> str:
        """Turn a basic group into a supergroup, and return its new id."""
        with self.lock:
            old, new_id = self.chats[chat], int(chat) - 10**12
            self.add_group(new_id, members=old.members)
            old.migrated_to = new_id
            for place, news in (
                (old, {"migrate_to_chat_id": new_id}),
                (self.chats[str(new_id)], {"migrate_from_chat_id": int(chat)}),
            ):
                _, wire = self.compose(place, self.users[PEOPLE[0]], None, None)
                self.emit("message", wire | news, place.id)
        return str(new_id)

    def block(self, person: str) -> None:
        chat = self.chats[str(self.users[person]["id"])]
        self._expel(person, chat, "Forbidden: bot was blocked by the user")

    def kick(self, chat: str) -> None:
        """Remove the bot from a group."""
        place = self.chats[chat]
        reason = f"Forbidden: bot was kicked from the {place.wire['type']} chat"
        self._expel(PEOPLE[0], place, reason)

    def _expel(self, person: str, chat: Chat, reason: str) -> None:
        chat.forbidden = reason
        change = {
            "chat": chat.wire,
            "from": self.users[person],
            "date": int(self.clock()),
            "old_chat_member": {"status": "member", "user": BOT},
            "new_chat_member": {"status": "kicked", "user": BOT, "until_date": 0},
        }
        self.emit("my_chat_member", change, chat.id)

    def _announce(self, kind: str, message: Message) -> None:
        chat = self.chats[message.chat]
        heard = (
            not self.privacy
            or chat.wire["type"] == "private"
            or message.wire.get("reply_to_message", {}).get("from") == BOT
            or _OWN_COMMAND.match(message.text)
        )
        if heard and not chat.forbidden:
            message.ack = self.emit(kind, message.wire, chat.id) or Ack()

    def _press(self, person: str, message: Message, button: Button) -> Ack:
        query_id, ack, wire = str(uuid.uuid4().int >> 65), Ack(), message.wire
        with self.lock:
            if not self.find(message.chat, message.id):
                wire = {"chat": wire["chat"], "message_id": wire["message_id"], "date": 0}
            self.clicks[query_id] = Click(person, self.clock(), ack)
            query = {
                "id": query_id,
                "from": self.users[person],
                "message": wire,
                "chat_instance": message.chat,
                "data": button.data,
            }
            if self.emit("callback_query", query, message.chat) is None:
                ack.settle(False)
        return ack
