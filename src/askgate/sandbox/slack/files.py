"""The workspace's files, and the scan that stands between an upload and its message."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal
from urllib.parse import quote

from askgate.sandbox.loopback import Loopback
from askgate.sandbox.media import PICTURE_TYPES, media_type
from askgate.sandbox.slack.display import Screen
from askgate.sandbox.slack.workspace import AS_BOT, TEAM_ID, Channel, Workspace
from askgate.sandbox.values import Clock, Json, Message, SharedFile


@dataclass
class File:
    wire: Json  # What files.info reports.
    data: bytes = field(default=b"", repr=False)
    complete: bool = False


class Files(Workspace):
    def __init__(self, loopback: Loopback, clock: Clock) -> None:
        super().__init__(loopback, clock)
        self.scopes |= {"files:read", "files:write"}
        self.files: dict[str, File] = {}
        self.uploads: Literal["all", "pictures", "none"] = "all"
        self.download_redirect: str | None = None
        self.scan_seconds = 0.02  # Real seconds.
        self.holds_shares = False
        self._held: list[Callable[[], None]] = []

    def new_file(self, user: str, name: str, size: int, data: bytes = b"") -> File:
        id = f"F{next(self.serial):08}"
        folder, leaf = f"{self.loopback.url}/files-pri/{TEAM_ID}-{id}", quote(name, safe="")
        wire = {
            "id": id,
            "created": int(self.clock()),
            "user": user,
            "name": name,
            "title": name,
            "size": size,
            "mimetype": media_type(name, data),
            "mode": "hosted",
            "file_access": "visible",
            "url_private": f"{folder}/{leaf}",
            "url_private_download": f"{folder}/download/{leaf}",
            "shares": {},
        }
        self.files[id] = File(wire, data, complete=bool(data) or not size)
        return self.files[id]

    def attach(self, message: Message, files: Sequence[File]) -> Json:
        """Record that a message shares these files, and return the fields that say so."""
        channel, listed = self.channels[message.chat], []
        share = {"ts": message.id} | ({"thread_ts": message.thread} if message.thread else {})
        for file in files:
            wire = file.wire
            wire["shares"] = {
                "public" if channel.kind == "channel" else "private": {channel.id: [share]}
            }
            picture = wire["mimetype"] in PICTURE_TYPES
            message.files.append(SharedFile(wire["name"], file.data, picture))
            listed.append({name: value for name, value in wire.items() if name != "shares"})
        return {"subtype": "file_share", "files": listed}

    def share(self, channel: Channel, files: Sequence[File], params: Json) -> None:
        """Post the bot's files once they are scanned."""
        land = partial(self._land, channel.chat, files, params)

        async def scan() -> None:
            await asyncio.sleep(self.scan_seconds)
            with self.lock:
                if self.holds_shares:
                    self._held.append(land)
                else:
                    land()

        self.loopback.spawn(scan)

    def release_shares(self) -> None:
        """Let the held shares land, and hold no more."""
        with self.lock:
            self.holds_shares = False
            while self._held:
                self._held.pop(0)()

    def _land(self, chat: str, files: Sequence[File], params: Json) -> None:
        message, wire = self.compose(chat, params.get("thread_ts"), from_bot=True)
        wire |= AS_BOT | self.attach(message, files) | {"text": params.get("initial_comment", "")}
        screen = Screen(wire, self.names, self.client)
        message.show(screen.text, screen.pings, [], wire, params)
        self.keep(message)
        if self.echo:
            self.announce(chat, wire)
