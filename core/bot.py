"""The seam between the core and a platform. A bot draws views and reports what people sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import Literal, Protocol, runtime_checkable

from askgate.core.codec import mended
from askgate.core.model.destinations import Destination
from askgate.core.model.replies import Fetched, Manner
from askgate.core.model.views import Dialog, Limits, View
from askgate.core.secrets import redact


@dataclass(frozen=True, kw_only=True)
class Address:
    chat: str  # As in a destination: a DM goes by its person's id.
    topic: str | None = None
    parent: str | None = None  # The message to reply to.
    only_for: str | None = None  # A user who alone should see it, where the platform can.
    silent: bool = False  # It goes on from a message that has already made a sound.
    about: str | None = None  # The ask that it is a page or a file of, by which a copy is known.


@dataclass(frozen=True)
class Posted:
    message_id: str
    root: str  # What replies to it will name as their parent.


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    is_picture: bool


@dataclass(frozen=True)
class Offered:
    """A file in a message, as its sender's app describes it."""

    id: str
    name: str
    size: int  # 0 if it is not known.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _storable(self.name))


def _storable(text: str) -> str:
    """Neither half an emoji nor a NUL may reach the store."""
    return mended(text).replace("\0", "\ufffd")


@dataclass(frozen=True, kw_only=True)
class Inbound:
    """Something a person did."""

    kind: Literal["tap", "text", "command", "home"]
    bot: str
    key: str  # The same on every redelivery.
    user: str
    name: str
    back: Address  # Where it happened, and so where to answer.
    outsider: bool = False  # From another organisation, or anonymous.
    unproven: bool = False  # Perhaps an outsider, so it counts only from someone in the config.
    message_id: str | None = None  # What they typed, or the message whose button they tapped.
    parent: str | None = None  # The root of the message that they tapped or replied to.
    ref: str | None = None  # The ask id at the foot of that message, if it is the bot's own.
    about: str | None = None  # The same, if that message is no card but goes on from one.
    sent_at: float | None = None
    text: str | None = None
    token: str | None = None
    form: dict[int, list[int]] | None = None
    manner: Manner | None = None
    backlog: bool = False  # Read from history or a queue, with more perhaps behind it.
    command: str | None = None  # What a text commands, if it is a command and no answer.
    addressed: bool = True  # If not, a text counts only as a command or as the rest of a paste.
    runs_on: str | None = None  # If the next message may be the rest of it: what joins the two.
    pasted: bool = False  # Put together from one or more such messages.
    album: str | None = None  # The same for messages whose files were sent together.
    files: tuple[Offered, ...] = ()
    fetched: Fetched | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, str):
                object.__setattr__(self, name, _storable(value))

    @property
    def place(self) -> Destination:
        return Destination.of(self.bot, self.back.chat, self.back.topic)


@dataclass(frozen=True, kw_only=True)
class Response:
    """What to show at once. The inbound is stored by the time this is returned."""

    text: str | None = None
    dialog: Dialog | None = None
    view: View | None = None  # The same as `text`, where that has links or buttons.


@dataclass(frozen=True)
class Thread:
    """A place where replies may have been typed after the message `since`."""

    chat: str
    root: str | None  # None is a DM's top level.
    since: str


class Inbox(Protocol):
    def receive(self, inbound: Inbound) -> Response:
        """Store and apply. If this raises, the platform must not be acknowledged."""

    def moved(self, chat: str, new_chat: str) -> None:
        """The chat has a new id, and its old messages are out of reach."""

    def open_threads(self) -> list[Thread]:
        """Those of every ask that can still be answered or revoked, the most urgent last."""

    def unrecorded(self) -> set[int]:
        """Messages that may have been posted, but whose ids are not known yet."""

    def report(self, problem: str | None) -> None:
        """Say whether replies can reach this process now: None, or why not.

        Where the platform keeps taps, say None again each time that none is found waiting.
        """

    def set_behind(self, behind: bool) -> None:
        """Say whether replies are piling up on the platform, which does not keep them for ever."""


Failure = Literal[
    "busy",  # Nothing was written. Try again later.
    "unsure",  # It may have been written.
    "malformed",  # The platform refused this form of the message.
    "gone",  # The message to edit no longer exists.
    "moved",
    "refused",  # For good, until someone mends the set-up.
]


class DeliveryError(Exception):
    def __init__(
        self, failure: Failure, message: str, *, retry_after: float = 0, new_chat: str = ""
    ) -> None:
        super().__init__(redact(message).strip() or failure)  # No text would read as no fault.
        self.failure, self.retry_after, self.new_chat = failure, retry_after, new_chat

    @property
    def may_pass(self) -> bool:
        """Whether the same call could work later."""
        return self.failure in ("busy", "unsure") or isinstance(self, TokenRejected)


class TokenRejected(DeliveryError):
    """No fault of this message or its chat, so the message waits for a token that works."""

    def __init__(self, message: str) -> None:
        super().__init__("refused", message)


class TooBig(DeliveryError):
    def __init__(self) -> None:
        super().__init__("refused", "It is past the limit of ten files of 10 MB.")


@dataclass(frozen=True)
class Rate:
    """At most `count` writes in any `seconds`, to one chat or to all of them."""

    count: int
    seconds: float
    everywhere: bool = False
    longest_wait: float | None = None  # Slow down early, rather than ever stall for longer.


@dataclass(frozen=True, kw_only=True)
class Traits:
    rich: Limits
    plain: Limits
    inline: tuple[str, ...]  # The kinds of inbound that it can answer in its acknowledgement.
    threads: bool = False  # Replies gather in a thread that can be read back, not in a queue.
    keeps_taps: float = 0  # For how many seconds a tap waits for a listener.


REQUEST_TIMEOUT = 8.0  # Each call to a platform; a claim on a message outlasts it.
TRANSFER_TIMEOUT = 60  # For a file's bytes.


class Bot(Protocol):
    name: str
    traits: Traits
    needs_server: bool  # Replies come by HTTP, so only `askgate serve` can hear them.

    def rates(self, chat: str) -> tuple[Rate, ...]: ...

    def post(self, to: Address, view: View, key: str) -> Posted | None:
        """Send once, with no retry. None means that the message has no lasting id."""

    def find(self, to: Address, key: str, since: float) -> Posted | None:
        """The message posted with this key. It raises `refused` if the platform cannot tell."""

    def edit(self, chat: str, message_id: str, view: View) -> None: ...

    def listen(self, inbox: Inbox, stop: Event) -> None:
        """Pass on what people send until `stop` is set."""

    def catch_up(self, inbox: Inbox, threads: Sequence[Thread]) -> None:
        """Return once the inbox has all that was sent before now, or raise a `DeliveryError`.

        A platform with `threads` need only read these. Any process may call it, listening or not.
        """

    def handle_http(self, inbox: Inbox, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
        """Check and handle a request from the platform. Returns a status and a JSON body."""

    def close(self) -> None: ...


@runtime_checkable
class Shares(Protocol):
    """What a bot adds if its platform has files."""

    def upload(self, to: Address, file: Upload) -> str:
        """Send once, with no retry. Returns a ticket for `shared`."""

    def shared(self, to: Address, ticket: str) -> Posted | None:
        """The file's message, once people can see it."""

    def download(self, file: Offered) -> tuple[str, bytes]:
        """Its name and bytes. Raises `TooBig` before it holds more than a file may."""


@runtime_checkable
class Homes(Protocol):
    """What a bot adds if its platform gives each person a page of their own."""

    def show_home(self, user: str, view: View) -> float:
        """Returns how many seconds to leave before the next."""


@runtime_checkable
class Watched(Protocol):
    """What a bot may add, for faults that would not end its `listen`."""

    @property
    def rejection(self) -> str | None:
        """What the platform said on refusing the token, until `check_token` passes."""

    def check_token(self) -> None: ...

    def rivals(self) -> str:
        """While listening: a word on any other program that takes this bot's replies, or ""."""
