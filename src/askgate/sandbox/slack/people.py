"""What people do in Slack, and the payloads that it sends the app."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.slack.delivery import APP_ID
from askgate.sandbox.slack.display import controls, escape
from askgate.sandbox.slack.files import Files
from askgate.sandbox.slack.forms import Picks, carry_over, pick, state, type_into
from askgate.sandbox.slack.workspace import TEAM_ID, Interaction
from askgate.sandbox.values import SAMPLE_FILE, Ack, Button, Call, Clock, Json, Message, Violation

_EMOJI = {"👍": "+1", "👎": "-1", "✅": "white_check_mark", "👌": "ok_hand"}
_STUB = {"mode": "file_access", "file_access": "check_file_info", "created": 0, "user": ""}
_VOICE = ("audio_message.m4a", b"\0\0\0\x18ftypM4A a voice clip")


def _as_typed(text: str) -> str:
    text = re.sub(r"https?://[^\s|]+", r"<\g<0>>", escape(text))
    return "".join(f":{_EMOJI[char]}:" if char in _EMOJI else char for char in text)


class Slack(Files):
    def __init__(self, loopback: Loopback, clock: Clock) -> None:
        super().__init__(loopback, clock)
        # By person, then by message or view: nobody sees another's picks.
        self._picks: defaultdict[tuple[str, str], Picks] = defaultdict(dict)
        self._last: tuple[str, Json] | None = None

    def update(self, message: Message, params: Json) -> None:
        before = message.wire.get("blocks", [])
        super().update(message, params)
        after = message.wire.get("blocks", []) if self.client.keeps_selections else []
        for person in self.users:
            picks = self._picks[person, message.id]
            self._picks[person, message.id] = carry_over(picks, before, after)

    def say(
        self,
        person: str,
        chat: str,
        text: str,
        reply_to: Message | None = None,
        topic: str | None = None,
        *,
        forward: bool = False,
        bot: bool = False,
        subtype: str | None = None,
        through_app: bool = False,
        voice: bool = False,
        comment: str = "",
        file: bool = False,
        files: Sequence[tuple[str, bytes]] = (),
        stub_files: bool = False,
        markup: str | None = None,
    ) -> Message:
        """Type a message. `topic` is a thread's ts, and `comment` goes with a `forward`.

        `markup` is how Slack sends a text that has mentions or linked words.
        `stub_files` leaves the files to be looked up, as in a Slack Connect channel.
        """
        user = self.users[person]
        with self.lock:
            thread = reply_to.id if reply_to else topic
            message, wire = self.compose(self.channels[chat].chat, thread, from_bot=False)
            wire |= {"user": user["id"], "text": markup or _as_typed(text)}
            if user["team_id"] != TEAM_ID:
                wire |= dict.fromkeys(("team", "user_team", "source_team"), user["team_id"])
            if bot:
                wire |= {"user": "U98BOT", "bot_id": "B98", "app_id": "A98"}
            if through_app:
                wire |= {"bot_id": "B98", "app_id": "A98"}
            if forward:
                shared = {"is_share": True, "text": wire["text"]}
                wire |= {"text": _as_typed(comment), "attachments": [shared]}
            if not files and (voice or file or subtype == "file_share"):
                files = [_VOICE if voice else SAMPLE_FILE]
            if files:
                kept = [self.new_file(user["id"], name, len(data), data) for name, data in files]
                if voice:
                    kept[0].wire |= {"subtype": "slack_audio", "mimetype": "audio/mp4"}
                wire |= self.attach(message, kept)
                if stub_files:
                    wire["files"] = [{"id": each.wire["id"]} | _STUB for each in kept]
            if subtype:
                wire["subtype"] = subtype
            if subtype == "thread_broadcast" and (root := self.find(message.chat, thread or "")):
                wire["root"] = root.wire
            message.show(text, [], [], wire, wire)
            self.keep(message)
            self._remember(self.announce(chat, wire, message.ack))
        return message

    def edit(self, message: Message, text: str) -> None:
        with self.lock:
            before = message.wire
            edited = {"user": before["user"], "ts": self.next_ts()}
            wire = before | {"text": _as_typed(text), "edited": edited}
            message.show(text, [], [], wire, wire)
            self._remember(self.announce_change(message, before))

    def react(self, person: str, message: Message, emoji: str = "👍") -> None:
        event = {
            "type": "reaction_added",
            "user": self.users[person]["id"],
            "reaction": _EMOJI.get(emoji, emoji),
            "item": {
                "type": "message",
                "channel": self.channels[message.chat].id,
                "ts": message.id,
            },
            "item_user": message.wire["user"],
            "event_ts": self.next_ts(),
        }
        self._remember(self.emit(event))

    def open_home(self, person: str, tab: str = "home") -> None:
        user = self.users[person]["id"]
        place = {"channel": self.channels[user].id, "tab": tab, "event_ts": self.next_ts()}
        self._remember(self.emit({"type": "app_home_opened", "user": user} | place))

    def command(self, person: str, chat: str, text: str, *, wait: bool = True) -> Ack:
        """Run `/askgate TEXT`."""
        user, channel = self.users[person], self.channels[chat]
        payload = self._begin(person) | {
            "command": "/askgate",
            "text": escape(text),
            "team_id": user["team_id"],
            "channel_id": channel.id,
            "channel_name": "directmessage" if channel.kind == "im" else channel.id.lower(),
            "user_id": user["id"],
            "user_name": person,
        }

        def show(reply: Json) -> str:
            if not reply.get("text") and not reply.get("blocks"):
                return ""
            public = reply.get("response_type") == "in_channel"
            return self.post(channel.chat, reply, only_for=None if public else person).text

        return self._await(self._send("slash_commands", payload, show), wait)

    def choose(
        self,
        person: str,
        message: Message,
        option_labels: str | Sequence[str],
        nth: int = 0,
        *,
        wait: bool = True,
    ) -> Ack:
        """Make these options the person's whole selection in the nth element that has options."""
        with self.lock:
            blocks, before = message.wire.get("blocks", []), self.picked(person, message)
            choices = [each for each in controls(blocks) if "options" in each]
            action = pick(self._picks[person, message.id], choices[nth], option_labels)
            if self.picked(person, message) != before:
                ack = self._act(person, message, action)
            else:  # As when the radio button was selected already, which sends nothing.
                ack = Ack()
                ack.settle(True)
        return self._await(ack, wait)

    def picked(self, person: str, message: Message) -> Json:
        """What this person has selected in a message, as Slack's `state`."""
        return state(self._picks[person, message.id], message.wire.get("blocks", []))

    def modal(self, person: str) -> Json | None:
        return self.views.get(person)

    def submit(
        self,
        person: str,
        text: str = "",
        *,
        choices: Sequence[str | Sequence[str]] = (),
        wait: bool = True,
    ) -> Ack:
        """Submit the open modal, with `text` in its first typed input and `choices` in order."""
        view = self.views[person]
        picks = self._picks[person, view["id"]]
        elements = [each for each in controls(view["blocks"]) if "options" in each]
        for element, labels in zip(elements, choices, strict=False):
            pick(picks, element, labels)
        type_into(picks, view["blocks"], text)
        payload = self._interaction("view_submission", person)
        del payload["response_url"]
        payload |= {"view": view | {"state": state(picks, view["blocks"])}, "response_urls": []}

        def close(reply: Json) -> str:
            if reply.get("response_action") == "errors":
                return "\n".join(reply["errors"].values())
            if self.views.get(person) is view:
                del self.views[person]
            return ""

        return self._await(self._send("interactive", payload, close), wait)

    def close_modal(self, person: str) -> None:
        """Dismiss the modal. The app is not told."""
        del self.views[person]

    def redeliver(self, *, wait: bool = True) -> Ack:
        """Send again the last thing that a person did."""
        if self._last is None:
            raise LookupError("Nobody has done anything yet")
        return self._await(self._send(*self._last, again=True), wait)

    def disconnect(self, reason: str | None = "refresh_requested") -> None:
        """Close every socket; with no reason, without warning."""
        self.delivery.disconnect(reason)

    def _press(self, person: str, message: Message, button: Button) -> Ack:
        kept = ("action_id", "block_id", "text", "style")
        action = {"type": "button", "action_id": "forged", "block_id": "forged"}
        action |= {name: button.element[name] for name in kept if name in button.element}
        if "value" in button.element or button.data != action["action_id"]:
            action["value"] = button.data
        return self._act(person, message, action)

    def _act(self, person: str, message: Message, action: Json) -> Ack:
        with self.lock:
            wire, picked = message.wire, self.picked(person, message)
        if message is self.homes.get(person):
            payload = self._interaction("block_actions", person) | {
                "container": {"type": "view", "view_id": message.id},
                "view": wire,
                "actions": [action | {"action_ts": self.next_ts()}],
            }
            return self._send("interactive", payload)
        channel = self.channels[message.chat]
        ephemeral = message in self.ephemerals(person)
        container = {"type": "message", "message_ts": message.id, "channel_id": channel.id}
        thread = {"thread_ts": message.thread} if message.thread else {}
        payload = self._interaction("block_actions", person) | {
            "container": container | thread | {"is_ephemeral": ephemeral},
            "channel": {"id": channel.id, "name": channel.id.lower()},
            "state": picked,
            "actions": [action | {"action_ts": self.next_ts()}],
        }
        return self._send("interactive", payload if ephemeral else payload | {"message": wire})

    def _begin(self, person: str) -> Json:
        trigger = f"{next(self.serial)}.0.sandbox"
        self.interactions[trigger] = Interaction(person, self.clock())
        url = f"{self.loopback.url}/response/{trigger}"
        return {
            "token": "sandbox",
            "api_app_id": APP_ID,
            "trigger_id": trigger,
            "response_url": url,
        }

    def _interaction(self, kind: str, person: str) -> Json:
        user = self.users[person]
        return self._begin(person) | {
            "type": kind,
            "user": {
                "id": user["id"],
                "username": person,
                "name": person,
                "team_id": user["team_id"],
            },
            "team": None if self.enterprise else {"id": TEAM_ID, "domain": "sandbox"},
            "enterprise": self.enterprise and {"id": self.enterprise},
            "is_enterprise_install": bool(self.enterprise),
        }

    def _remember(self, event: Json | None) -> None:
        if event:
            self._last = ("events_api", event)

    def _send(
        self,
        kind: str,
        payload: Json,
        show: Callable[[Json], str] = lambda _: "",
        *,
        again: bool = False,
    ) -> Ack:
        ack = Ack()
        self._last = (kind, payload)
        self.sent.append(payload)

        async def deliver(delay: float) -> None:
            await asyncio.sleep(delay)
            reply = await self.delivery.send(kind, payload, self.patience, int(again))
            with self.lock:
                try:
                    ack.settle(reply is not None, "" if reply is None else show(reply), reply)
                except Violation as violation:
                    call = Call("ack", reply or {}, error=violation.error, detail=violation.extra)
                    self.refusals.append(call)
                    ack.settle(False)

        for delay in self.delays():
            self.loopback.spawn(partial(deliver, delay))
        return ack
