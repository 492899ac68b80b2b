"""Slack's payloads as neutral inbounds. Unknown fields are ignored."""

import re
from collections.abc import Callable
from dataclasses import replace

from askgate.bots.slack.client import Json
from askgate.bots.slack.render import REF_BLOCK
from askgate.core import codec
from askgate.core.bot import Address, Inbound, Offered
from askgate.core.model.replies import Manner, Token

_PEOPLES_OWN = (None, "thread_broadcast", "file_share")
_MARKUP = re.compile(r"<([^|<>]+)(?:\|([^<>]*))?>|&(?:lt|gt|amp);")

Names = Callable[[str], str | None]  # What a member is called, if that can be found out.


def _nameless(user: str) -> None:
    return None


def _is_outsider(team: str | None, me: Json) -> bool:
    """Slack Connect lets other workspaces' members click and write. See `Organisation` too."""
    if organisation := me.get("enterprise_id"):
        return team not in (me["team_id"], organisation)
    return team not in (None, me["team_id"])


def _chat(channel: str, user: str) -> str:
    return user if channel.startswith("D") else channel


def _decoded(text: str, me: Json, names: Names) -> str:
    """What the person wrote, from Slack's markup for it."""

    def typed(found: re.Match[str]) -> str:
        if not found[1]:
            return _unescaped(found[0])
        target, label = _unescaped(found[1]), _unescaped(found[2] or "")
        if target == f"@{me['user_id']}":
            return ""
        if target[0] not in "@#!":
            return _link(target, label)
        if target.startswith("!date^"):
            return label
        if target in ("!here", "!channel", "!everyone"):
            return f"@{target[1:]}"
        name = label or (names(target[1:]) if target[0] == "@" else None)
        sign = "#" if target[0] == "#" else "@"
        return sign + name.removeprefix(sign) if name else found[0]

    return _MARKUP.sub(typed, text).strip()


def _unescaped(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _link(address: str, label: str) -> str:
    """Slack links bare domains, addresses and numbers by itself, and shortens a pasted URL."""
    dialled = "tel:" + re.sub(r"[ ().-]", "", label)
    if address in (f"http://{label}", f"mailto:{label}", f"tel:{label}", dialled):
        return label
    bare = address.partition("://")[2]
    shortened = label.endswith("…") and "/" in label and bare.startswith(label[:-1])
    return address if shortened or label in ("", address, bare) else f"{label} ({address})"


def from_message(event: Json, channel: str, me: Json, names: Names = _nameless) -> Inbound | None:
    """For a message event, or the same message read back from history."""
    if event.get("subtype") == "message_changed":
        # Slack also sends this when it adds a link's preview, or counts a thread's replies.
        changed = event.get("message") or {}
        return from_message(changed, channel, me, names) if changed.get("edited") else None
    user, ts, thread = event.get("user"), event["ts"], event.get("thread_ts")
    if user in (None, "USLACKBOT", me["user_id"]) or event.get("subtype") not in _PEOPLES_OWN:
        return None
    parent, manner = None if thread == ts else thread, _manner(event)
    if not (parent or channel.startswith("D")):
        return None
    text = _decoded(event.get("text") or "", me, names)
    if not (text or manner in ("voice", "forward", "file")):
        return None
    edited = (event.get("edited") or {}).get("ts")
    return Inbound(
        kind="text",
        bot="slack",
        key=f"slack message {channel} {ts}" + (f" {edited}" if edited else ""),
        user=event["user"],
        name=(event.get("user_profile") or {}).get("display_name") or event["user"],
        outsider=_is_outsider(event.get("user_team") or event.get("team"), me),
        back=Address(chat=_chat(channel, event["user"]), parent=parent),
        message_id=ts,
        parent=parent,
        sent_at=float(edited or ts),
        text=text,
        manner=manner,
        files=_files(event),
    )


def _files(event: Json) -> tuple[Offered, ...]:
    """Only those that a person has just sent themselves."""
    if event.get("bot_id") or event.get("edited"):
        return ()
    return tuple(
        Offered(str(file["id"]), str(file.get("name") or "file"), int(file.get("size") or 0))
        for file in event.get("files") or ()
        if file.get("id")
    )


def _manner(event: Json) -> Manner | None:
    if any(_is_spoken(file) for file in event.get("files") or ()):
        return "voice"
    if event.get("bot_id"):
        return "app"
    if any(each.get("is_share") for each in event.get("attachments") or ()):
        return "forward"
    return "edit" if event.get("edited") else "file" if event.get("files") else None


def _is_spoken(file: Json) -> bool:
    clip = file.get("subtype") in ("slack_audio", "slack_video")
    return clip or str(file.get("mimetype")).startswith("audio/")


def from_action(body: Json, me: Json) -> Inbound:
    user, action, container = body["user"], body["actions"][0], body.get("container") or {}
    message = body.get("message") or {}
    if container.get("type") == "view":  # The Home tab, which stands in for their DM.
        channel, ts = "D", container["view_id"]
    else:
        channel = container.get("channel_id") or body["channel"]["id"]
        ts = container.get("message_ts") or message["ts"]
    thread = container.get("thread_ts") or message.get("thread_ts")
    thread = None if thread == ts else thread
    blocks = message.get("blocks") or ()
    ref = next((b["elements"][0]["text"] for b in blocks if b.get("block_id") == REF_BLOCK), None)
    return Inbound(
        kind="tap",
        bot="slack",
        key=f"slack tap {channel} {ts} {user['id']} {action['action_ts']} {action['action_id']}",
        user=user["id"],
        name=user.get("name") or user.get("username") or user["id"],
        outsider=_is_outsider(user.get("team_id"), me),
        back=Address(chat=_chat(channel, user["id"]), parent=thread),
        message_id=ts,
        parent=thread or ts,
        ref=ref,
        sent_at=float(action["action_ts"]),
        token=action.get("value") or action["action_id"],
        form=_form(body, action),
    )


def _form(body: Json, action: Json) -> dict[int, list[int]]:
    blocks = ((body.get("state") or {}).get("values") or {}).values()
    elements = {name: state for block in blocks for name, state in block.items()}
    form, pressed = {}, Token.parse(action["action_id"])
    for name, state in (elements | {action["action_id"]: action}).items():
        field = Token.parse(name)
        # What is left of an earlier issue of the form is no longer on their screen.
        if field and pressed and field.index == pressed.index and state.get("type") != "button":
            chosen = state.get("selected_options") or filter(None, [state.get("selected_option")])
            tokens = (Token.parse(option["value"]) for option in chosen)
            form[field.question] = [token.index for token in tokens if token]
    return form


def dialog_state(tap: Inbound) -> str:
    """Kept in the modal, so that its submission is that tap again, now with text."""
    return codec.dump(replace(tap, form=None))


def from_submission(body: Json) -> Inbound | None:
    view = body["view"]
    tap = codec.load(Inbound, view["private_metadata"])
    given = view["state"]["values"]["text"]["text"]
    text = given.get("value") or given.get("selected_date")
    if tap.user != body["user"]["id"]:
        return None
    return replace(tap, key=f"slack dialog {view['id']}", text=text)


def from_home(event: Json) -> Inbound:
    user = event["user"]
    return Inbound(kind="home", bot="slack", key="", user=user, name=user, back=Address(chat=user))


def from_command(body: Json, me: Json, names: Names = _nameless) -> Inbound:
    user = body["user_id"]
    return Inbound(
        kind="command",
        bot="slack",
        key=f"slack command {user} {body['trigger_id']}",
        user=user,
        name=body.get("user_name") or user,
        outsider=_is_outsider(body.get("team_id"), me),
        back=Address(chat=_chat(body["channel_id"], user)),
        text=_decoded(body.get("text") or "", me, names),
    )
