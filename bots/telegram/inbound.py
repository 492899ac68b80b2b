"""Telegram's updates as neutral inbounds. Unknown fields are ignored."""

import re
from itertools import pairwise

from askgate.bots.telegram.client import Json
from askgate.core.bot import Address, Inbound, Offered
from askgate.core.codec import digest
from askgate.core.model.replies import Manner
from askgate.core.model.views import utf16_size

KINDS = ["message", "edited_message", "callback_query"]

# Shared stand-ins: an anonymous admin, a channel, and Telegram itself.
_NOBODY = (1087968824, 136817688, 777000)
_SAID_AS_COMMANDS = ("stop", "cancel")  # Other bots teach people to type these with a slash.
_FILES = {
    *("photo", "document", "video", "animation", "sticker", "paid_media", "story"),
    *("contact", "location", "poll", "checklist", "dice", "game"),
}
_UNNAMED = {
    "document": "file",
    "photo": "photo.jpg",
    "voice": "voice.ogg",
    "audio": "audio.mp3",
    "video": "video.mp4",
    "video_note": "video.mp4",
}
# A message holds 4,096 units, and the desktop app looks for a place to cut from half of that.
_LONGEST, _SHORTEST_PART = 4096, 2000
_REF = re.compile(r"\n(ask_[0-9a-v]{12})\Z")
_ABOUT = re.compile(r"↳ (ask_[0-9a-v]{12})\Z")
_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(\s.*)?", re.DOTALL)


def parse(update: Json, me: Json) -> Inbound | None:
    if query := update.get("callback_query"):
        return _tap(query, me)
    if message := update.get("message"):
        return _typed(message, me)
    if message := update.get("edited_message"):
        return _typed({"edit_date": message["date"]} | message, me)
    return None


def _name(user: Json) -> str:
    return " ".join(filter(None, (user.get("first_name"), user.get("last_name"))))


def _back(message: Json) -> Address:
    # Ordinary reply chains have a thread id too, which Telegram refuses to be sent.
    topic = message.get("message_thread_id") if message.get("is_topic_message") else None
    return Address(
        chat=str(message["chat"]["id"]),
        topic=str(topic) if topic else None,
        parent=str(message["message_id"]),
    )


def _ref(message: Json, me: Json, shape: re.Pattern[str] = _REF) -> str | None:
    own = (message.get("from") or {}).get("id") == me["id"] and "forward_origin" not in message
    found = shape.search(message.get("text") or message.get("caption") or "") if own else None
    return found[1] if found else None


def _tap(query: Json, me: Json) -> Inbound | None:
    user, message = query["from"], query.get("message")
    if not message or user.get("is_bot"):
        return None
    back = _back(message)
    return Inbound(
        kind="tap",
        bot="telegram",
        key=f"telegram tap {query['id']}",
        user=str(user["id"]),
        name=_name(user),
        outsider=user["id"] in _NOBODY,
        back=back,
        message_id=back.parent,
        parent=back.parent,
        ref=_ref(message, me),
        token=query.get("data"),
    )


def _typed(message: Json, me: Json) -> Inbound | None:
    user, text = message.get("from") or {}, _own_words(message, me)
    text = text or (message.get("sticker") or {}).get("emoji") or ""
    anonymous = "sender_chat" in message or user.get("id") in _NOBODY
    manner = _manner(message)
    files = _files(message)
    # A forward holds only someone else's words. Its comment comes as a message of its own.
    if "forward_origin" in message:
        text, manner = "", "file" if files else None
    if not user or not (text or manner in ("voice", "file")):
        return None
    if user.get("is_bot") and not anonymous:
        return None
    replied = message.get("reply_to_message") or {}
    if "forum_topic_created" in replied:
        replied = {}
    marked = any(
        e["type"] == "bot_command" and not e["offset"] for e in message.get("entities", ())
    )
    # In a reply, "/tmp" is more likely an answer than a command.
    command = _COMMAND.fullmatch(text) if marked and not replied else None
    if command and command[2] and command[2].lower() != me["username"].lower():
        return None
    words = command[1] + (command[3] or "") if command else text
    if command and command[1].lower() in _SAID_AS_COMMANDS:
        text, command = words, None
    addressed = bool(replied) or message["chat"]["type"] == "private"
    in_album = bool(files) and "media_group_id" in message
    if manner and not (addressed or in_album):
        return None
    back = _back(message)
    # Edits within one second differ only in their words.
    edit = f" {message['edit_date']} {digest(text)[:12]}" if "edit_date" in message else ""
    return Inbound(
        kind="text",
        bot="telegram",
        key=f"telegram message {me['id']} {back.chat} {back.parent}{edit}",
        user=str(user["id"]),
        name=_name(user),
        outsider=anonymous,
        back=back,
        message_id=back.parent,
        parent=str(replied["message_id"]) if replied else None,
        ref=_ref(replied, me),
        about=_ref(replied, me, _ABOUT),
        sent_at=message.get("edit_date") or message["date"],
        manner=manner,
        text=text,
        command=words if command and not manner else None,
        addressed=addressed,
        # Nothing marks an album's last message.
        runs_on="\n" if in_album else None if manner else _runs_on(message.get("text") or ""),
        album=str(message["media_group_id"]) if in_album else None,
        files=files,
    )


def _files(message: Json) -> tuple[Offered, ...]:
    """The one file that a person has just sent themselves, if any."""
    if "via_bot" in message or "edit_date" in message:
        return ()
    for kind, name in _UNNAMED.items():
        if found := message.get(kind):
            file = found[-1] if kind == "photo" else found  # The largest size is the last.
            size = int(file.get("file_size") or 0)
            return (Offered(str(file["file_id"]), str(file.get("file_name") or name), size),)
    return ()


def _runs_on(text: str) -> str | None:
    """The apps cut a long paste into unmarked messages, and drop the white space at each cut."""
    size = utf16_size(text)
    if size < _SHORTEST_PART:
        return None
    kept = text[len(text.rstrip()) :]
    return kept or ("" if size >= _LONGEST else " " if size == _LONGEST - 1 else "\n")


def _manner(message: Json) -> Manner | None:
    if not {"voice", "video_note", "audio"}.isdisjoint(message):
        return "voice"
    if "via_bot" in message or (message.get("sticker") or {}).get("emoji"):
        return "app"
    if "external_reply" in message:
        return "forward"
    return "edit" if "edit_date" in message else None if _FILES.isdisjoint(message) else "file"


def _own_words(message: Json, me: Json) -> str:
    """The text with what its links hide, and its struck-out and quoted stretches marked."""
    text = message.get("text") or message.get("caption") or ""
    units = text.encode("utf-16-le", "surrogatepass")
    entities = sorted(
        message.get("entities") or message.get("caption_entities") or (),
        key=lambda each: (each["offset"], -each["length"]),
    )

    def plain(start: int, end: int) -> str:
        return units[2 * start : 2 * end].decode("utf-16-le", "replace")

    spans = [(each["offset"], each["offset"] + each["length"], each) for each in entities]
    hidden = {end: note for start, end, each in spans if (note := _hidden(each, plain(start, end)))}

    def written(start: int, end: int) -> str:
        stops = [start, *sorted(at for at in hidden if start < at <= end)]
        linked = (f"{plain(at, to)} ({hidden[to]})" for at, to in pairwise(stops))
        return "".join(linked) + plain(stops[-1], end)

    pieces, done = [], 0
    for start, end, entity in spans:
        words, kind = written(start, end), entity["type"]
        if kind == "strikethrough":
            words = "\n".join(f"~{line.strip()}~" for line in words.split("\n"))
        elif kind.endswith("blockquote"):
            words = "\n" + "".join(f"> {line}\n" for line in words.split("\n"))
        elif kind == "mention" and words.lower() == f"@{me['username']}".lower():
            words = ""
        else:
            continue
        if start >= done:
            pieces += [written(done, start), words]
            done = end
    own = "".join([*pieces, written(done, len(units))]).strip()
    return own and text[: len(text) - len(text.lstrip())] + own  # It may go on from a cut.


def _hidden(entity: Json, words: str) -> str | None:
    """The address or the person behind these words, unless they say it themselves."""
    if entity["type"] == "text_mention":
        name = _name(entity["user"])
        return None if words.lstrip("@") in name else name
    if entity["type"] != "text_link":
        return None
    url: str = entity["url"]
    return (
        None if words.rstrip("/") in (url.rstrip("/"), url.partition("://")[2].rstrip("/")) else url
    )
