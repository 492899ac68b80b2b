"""What both stand-ins record and hand back."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
Clock = Callable[[], float]

# The default world's people, in the order of their account numbers.
PEOPLE = ("ana", "bo", "cy", "dee")
# What a person attaches when a test does not care which file it is.
SAMPLE_FILE = ("notes.txt", b"Some notes.\n")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def find_label(wanted: str, labels: Sequence[str]) -> int:
    """The position of the one label that equals `wanted`, else of the one that contains it."""
    found = [i for i, label in enumerate(labels) if label == wanted]
    found = found or [i for i, label in enumerate(labels) if wanted in label]
    if len(found) != 1:
        raise LookupError(f"{wanted!r} matches {len(found)} of {list(labels)}")
    return found[0]


class Refusal(Exception):
    """A platform's error. `status` is the HTTP status; Slack sends most errors with 200."""

    def __init__(self, error: str, status: int = 200, **extra: Any) -> None:
        super().__init__(error)
        self.error, self.status, self.extra = error, status, extra


class Violation(Refusal):
    """The call broke a limit or a shape, so the fault is the bot's and not the world's."""


@dataclass
class Call:
    """One request from a bot. It is logged on arrival; `result` or `error` follows."""

    method: str
    params: Json
    chat: str | None = None
    result: Any = None
    error: str | None = None
    detail: Json = field(default_factory=dict)
    fault: int | str | None = None


@dataclass(frozen=True)
class Button:
    label: str
    data: str
    element: Json = field(repr=False)


@dataclass(frozen=True)
class SharedFile:
    name: str
    data: bytes = field(repr=False)
    picture: bool = False


@dataclass(eq=False)
class Message:
    """A message as people see it now: edits show in the same object."""

    id: str
    chat: str
    from_bot: bool
    thread: str | None = None
    reply_to: str | None = None
    text: str = ""
    pings: list[str] = field(default_factory=list)
    edits: int = 0
    files: list[SharedFile] = field(default_factory=list)
    silent: bool = False
    keyboard: list[Button] = field(default_factory=list)
    # Every button it has had, since a stale client can still press one.
    past_buttons: list[Button] = field(default_factory=list, repr=False)
    # The bot's last call for it; for a person's message, the same as `wire`.
    payload: Json = field(default_factory=dict, repr=False)
    # The platform's own message object.
    wire: Json = field(default_factory=dict, repr=False)
    # For a person's message: settled when the bot acknowledges it.
    ack: "Ack" = field(default_factory=lambda: Ack(), repr=False)

    @property
    def buttons(self) -> list[str]:
        return [button.label for button in self.keyboard]

    def button(self, label: str) -> Button:
        keyboard = self.keyboard
        return keyboard[find_label(label, [button.label for button in keyboard])]

    def data(self, label: str) -> str:
        return self.button(label).data

    def show(
        self, text: str, pings: list[str], keyboard: list[Button], wire: Json, payload: Json
    ) -> None:
        # One update, so that another thread never sees new text beside old buttons.
        vars(self).update(
            text=text,
            pings=pings,
            keyboard=keyboard,
            past_buttons=self.past_buttons + keyboard,
            edits=self.edits + bool(self.wire),
            wire=wire,
            payload=payload,
        )


@dataclass(eq=False)
class Ack:
    """The bot's acknowledgement of something a person did, filled in when it arrives."""

    ok: bool = False
    text: str = ""
    payload: Json = field(default_factory=dict)
    _settled: threading.Event = field(default_factory=threading.Event, repr=False)

    def settle(self, ok: bool, text: str = "", payload: Json | None = None) -> None:
        if not self._settled.is_set():
            self.text, self.payload, self.ok = text, payload or {}, ok
            self._settled.set()

    def wait(self, timeout: float = 10) -> "Ack":
        self._settled.wait(timeout)
        return self
