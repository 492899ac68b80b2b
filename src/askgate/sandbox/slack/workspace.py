"""The Slack workspace's state: people, channels, messages, and what is sent to the app."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from itertools import count

from askgate.sandbox.gateway import Quota
from askgate.sandbox.loopback import Loopback, is_loopback
from askgate.sandbox.platform import Platform
from askgate.sandbox.slack.blocks import check_blocks
from askgate.sandbox.slack.delivery import APP_ID, SIGNING_SECRET, Delivery
from askgate.sandbox.slack.display import Client, Screen, buttons
from askgate.sandbox.values import PEOPLE, Ack, Call, Clock, Json, Message, Refusal, Violation

TEAM_ID, BOT_USER, BOT_ID = "T01", "U00BOT", "B01"
AS_BOT = {"user": BOT_USER, "bot_id": BOT_ID, "app_id": APP_ID}
HISTORY_SCOPES = {"channel": "channels:history", "group": "groups:history", "im": "im:history"}
# Calls a minute. Methods not listed are in the tier that allows 100.
_TIERS = dict.fromkeys(
    (
        "apps.connections.open",
        "chat.update",
        "conversations.history",
        "conversations.open",
        "conversations.replies",
    ),
    50,
) | {"usergroups.list": 20, "users.list": 20}


@dataclass
class Channel:
    id: str
    # What tests call it: its id, or for a DM the user's.
    chat: str
    kind: str = "channel"
    has_bot: bool = True
    archived: bool = False
    members: Collection[str] | None = None


@dataclass
class Interaction:
    """What a trigger id stands for."""

    person: str
    at: float
    exchanged: bool = False


class Workspace(Platform):
    def __init__(self, loopback: Loopback, clock: Clock) -> None:
        super().__init__(loopback, clock)
        self.bot_token, self.app_token = "xoxb-1-sandbox-bot-token", "xapp-1-sandbox-app-token"
        self.signing_secret = SIGNING_SECRET
        self.scopes = {"chat:write", "commands", "im:write", "users:read", *HISTORY_SCOPES.values()}
        self.scopes.add("usergroups:read")
        # Slack sends an app events for its own posts and updates too.
        self.echo = True
        self.enterprise: str | None = None
        self.teams = {TEAM_ID}  # The organisation's workspaces.
        self.client = Client()
        self.delivery = Delivery(loopback)
        self.sent: list[Json] = []
        self.users: dict[str, Json] = {}
        self.groups: dict[str, Json] = {}
        self.names = {BOT_USER: "askgate"}
        self.channels: dict[str, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.views: dict[str, Json] = {}
        self.homes: dict[str, Message] = {}  # Each person's Home tab, once it is published.
        self.serial = count(1)
        self._ephemerals: defaultdict[str, list[Message]] = defaultdict(list)
        self._microseconds = 0
        for number, person in enumerate(PEOPLE, 1):
            self.add_person(person, f"U{number:02}")
        self.add_person("guest", "U99", team="T99")
        for channel in ("C01", "C02", "C03"):
            self.add_channel(channel, has_bot=channel != "C03")

    def settings(self) -> dict[str, str]:
        """The `slack` section of a config that uses this sandbox."""
        api_url = f"{self.loopback.url}/api/"
        return {"bot_token": self.bot_token, "app_token": self.app_token, "api_url": api_url}

    @property
    def request_url(self) -> str | None:
        """Where signed HTTP goes. Setting it turns Socket Mode delivery off."""
        return self.delivery.request_url

    @request_url.setter
    def request_url(self, url: str | None) -> None:
        if url and not is_loopback(url):
            raise ValueError(f"The sandbox pushes only to loopback addresses, not {url}")
        self.delivery.request_url = url

    @property
    def connected(self) -> bool:
        return bool(self.delivery.sockets or self.request_url)

    def add_person(self, name: str, id: str, *, team: str = TEAM_ID, locale: str = "en-US") -> None:
        dm = Channel(f"D{id[1:]}", id, "im", members=[name])
        with self.lock:
            self.users[name] = {"id": id, "name": name, "team_id": team, "locale": locale}
            self.names[id] = name
            self.channels[id] = self.channels[dm.id] = dm

    def set_group(self, id: str, people: Collection[str], *, disabled: bool = False) -> None:
        """Add a user group, or replace its members."""
        users = [self.users[person]["id"] for person in people]
        with self.lock:
            self.groups[id] = {"id": id, "users": users, "date_delete": int(disabled)}

    def deactivate(self, person: str) -> None:
        """Slack also takes them out of every user group."""
        with self.lock:
            user = self.users[person]
            user["deleted"] = True
            for group in self.groups.values():
                group["users"] = [each for each in group["users"] if each != user["id"]]

    def join_grid(self, *sisters: str, enterprise: str = "E01") -> None:
        """Become an Enterprise Grid with these other workspaces. Do it before the bot starts."""
        self.enterprise, self.teams = enterprise, {TEAM_ID, enterprise, *sisters}

    def add_channel(
        self,
        id: str,
        *,
        has_bot: bool = True,
        private: bool = False,
        archived: bool = False,
        members: Collection[str] | None = None,
    ) -> None:
        """Add a channel or replace its settings. Without `members`, everyone is in it."""
        kind = "group" if private else "channel"
        self.channels[id] = Channel(id, id, kind, has_bot, archived, members)

    def ephemerals(self, person: str) -> list[Message]:
        """The messages behind `told`, whose buttons can be clicked."""
        return list(self._ephemerals[person])

    def next_ts(self) -> str:
        with self.lock:
            self._microseconds = max(self._microseconds + 1, int(self.clock() * 1_000_000))
            return "{}.{:06}".format(*divmod(self._microseconds, 1_000_000))

    def compose(self, chat: str, thread: str | None, *, from_bot: bool) -> tuple[Message, Json]:
        """A blank message, and the fields that place it."""
        message = Message(self.next_ts(), chat, from_bot)
        wire = {"type": "message", "ts": message.id, "team": TEAM_ID}
        if parent := self.find(chat, thread or ""):
            # Threads do not nest: a reply to a reply joins the same thread.
            parent = self.find(chat, parent.thread or "") or parent
            message.thread = message.reply_to = parent.id
            wire |= {"thread_ts": parent.id, "parent_user_id": parent.wire["user"]}
        return message, wire

    def post(self, chat: str, params: Json, *, only_for: str | None = None) -> Message:
        message, wire = self.compose(chat, params.get("thread_ts"), from_bot=True)
        self._draw(message, wire | AS_BOT, params)
        if only_for:
            self._ephemerals[only_for].append(message)
            self.tell(only_for, message.text)
            return message
        self.keep(message)
        if self.echo:
            self.announce(chat, message.wire)
        return message

    def update(self, message: Message, params: Json) -> None:
        before = message.wire
        self._draw(message, before | {"edited": {"user": BOT_ID, "ts": self.next_ts()}}, params)
        if self.echo and self.find(message.chat, message.id):
            self.announce_change(message, before)

    def show_home(self, person: str, view: Json) -> Json:
        blank = Message(f"V{next(self.serial):08}", self.users[person]["id"], True)
        home, blocks = self.homes.get(person, blank), self.with_ids(view["blocks"])
        screen, wire = (
            Screen(view, self.names, self.client),
            view | {"id": home.id, "blocks": blocks},
        )
        home.show(screen.text, screen.pings, buttons(blocks), wire, view)
        self.homes[person] = home  # Last, so that nobody sees it blank.
        return wire

    def _draw(self, message: Message, wire: Json, params: Json) -> None:
        check_blocks(params.get("blocks", []))
        if not params.get("text") and not params.get("blocks"):
            raise Violation("no_text")
        blocks = self.with_ids(params.get("blocks", []))
        wire |= {"text": params.get("text", ""), "blocks": blocks}
        if not blocks:
            del wire["blocks"]
        if "metadata" in params:
            wire["metadata"] = params["metadata"]
        screen = Screen(params, self.names, self.client)
        message.show(screen.text, screen.pings, buttons(blocks), wire, params)

    def with_ids(self, blocks: list[Json]) -> list[Json]:
        """Slack makes up the ids that an app leaves out, anew on every update."""

        def named(element: Json) -> Json:
            return {"action_id": f"a{next(self.serial)}"} | element

        filled: list[Json] = [{"block_id": f"b{next(self.serial)}"} | block for block in blocks]
        for block in filled:
            if block["type"] == "actions":
                block["elements"] = [named(element) for element in block["elements"]]
            for part in block.keys() & {"accessory", "element"}:
                block[part] = named(block[part])
        return filled

    def announce_change(self, message: Message, before: Json) -> Json | None:
        change = {"type": "message", "subtype": "message_changed", "hidden": True}
        content = {"ts": self.next_ts(), "message": message.wire, "previous_message": before}
        return self.announce(message.chat, change | content)

    def announce(self, chat: str, event: Json, ack: Ack | None = None) -> Json | None:
        """Send a message event if the app may see the chat, and return what was sent."""
        channel = self.channels[chat]
        if not channel.has_bot or HISTORY_SCOPES[channel.kind] not in self.scopes:
            return None
        place = {"channel": channel.id, "channel_type": channel.kind, "event_ts": event["ts"]}
        return self.emit(event | place, ack)

    def emit(self, event: Json, ack: Ack | None = None) -> Json:
        payload = {
            "type": "event_callback",
            "token": "sandbox",
            "team_id": TEAM_ID,
            "api_app_id": APP_ID,
            "event": event,
            "event_id": f"Ev{next(self.serial):08}",
            "event_time": int(self.clock()),
            "authorizations": [{"team_id": TEAM_ID, "user_id": BOT_USER, "is_bot": True}],
            "is_ext_shared_channel": event.get("user_team", TEAM_ID) != TEAM_ID,
        }
        self.sent.append(payload)
        for attempt, delay in enumerate(self.delays() if self.connected else []):
            self.loopback.spawn(partial(self._deliver, payload, delay, attempt, ack))
        return payload

    async def _deliver(self, payload: Json, delay: float, attempt: int, ack: Ack | None) -> None:
        await asyncio.sleep(delay)
        if await self.delivery.event(payload, attempt) and ack:
            ack.settle(True)

    def _refusal(self, kind: int | str) -> Refusal:
        if kind in (429, "ratelimited"):
            return Refusal("ratelimited", 429)
        if isinstance(kind, str):
            return Refusal(kind)
        if name := {400: "invalid_arguments", 401: "invalid_auth"}.get(kind):
            return Refusal(name)
        return Refusal("service_unavailable" if kind == 503 else "fatal_error", kind)

    def _quotas(self, call: Call) -> list[Quota]:
        if call.method == "chat.postMessage":
            # About one a second in each channel; Slack tolerates a short burst.
            return [(f"post {call.chat}", 3, 3)]
        return [(call.method, _TIERS.get(call.method, 100), 60)]
