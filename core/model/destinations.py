"""Where a card goes, and how each platform spells its people, chats and messages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Self

Order = tuple[int | str, ...]


@dataclass(frozen=True)
class IdFormat:
    pattern: str
    expected: str  # For the error when an id does not fit.


@dataclass(frozen=True, kw_only=True)
class Addressing:
    """The part of a `Platform` that the rules need."""

    name: str
    title: str
    account: IdFormat
    chat: IdFormat  # With its topic, where the platform has them.
    group: IdFormat | None = None  # Of its own user groups, if it has them.
    is_direct: Callable[[str], bool]  # Of a chat. A DM's id is its person's account.
    message_order: Callable[[str], Order]  # Rises within a chat, so order needs no clock.


ADDRESSING: dict[str, Addressing] = {}


class Destination(str):
    """`PLATFORM:CHAT[/TOPIC]` or `session`, parsed once. It is stored and compared as that text."""

    platform: str
    chat: str
    topic: str | None

    def __new__(cls, text: str) -> Self:
        self = super().__new__(cls, text)
        self.platform, _, place = text.partition(":")
        self.chat, _, topic = place.partition("/")
        self.topic = topic or None
        return self

    @classmethod
    def of(cls, platform: str, chat: str, topic: str | None = None) -> Self:
        return cls(f"{platform}:{chat}/{topic}" if topic else f"{platform}:{chat}")

    @property
    def is_direct(self) -> bool:
        """Whether only one person can read it. Nothing on an unknown platform is taken to be."""
        addressing = ADDRESSING.get(self.platform)
        return addressing is not None and addressing.is_direct(self.chat)

    def order(self, message_id: str | None) -> Order:
        """A key that sorts this chat's messages as they were sent. No message sorts first."""
        return ADDRESSING[self.platform].message_order(message_id) if message_id else ()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic import AfterValidator

        return handler.generate_schema(Annotated[str, AfterValidator(lambda text: cls(text))])


SESSION = Destination("session")
