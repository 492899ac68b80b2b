"""What `askgate doctor` asks of a platform."""

from collections.abc import Callable, Mapping
from typing import Protocol

from askgate.core.errors import AskgateError

Check = Callable[[], str]


class Doubt(AskgateError):
    """What a check raises for a warning."""


class Checks(Protocol):
    """A check posts nothing. It says what it found, or raises a `DeliveryError` with the fix."""

    needs_server: bool  # As for the bot.

    def token(self) -> str:
        """Nothing else is tried unless this passes."""

    def permissions(self) -> Mapping[str, Check]:
        """Checks of what the bot may do, by name."""

    def transport(self) -> Mapping[str, Check]:
        """Checks of how replies arrive, by name. The listener is tried only if they pass."""

    def sole_listener(self) -> str: ...

    def chat(self, chat: str, topic: str | None = None) -> str: ...

    def person(self, user: str) -> str: ...

    def is_member(self, chat: str, user: str) -> bool: ...

    def close(self) -> None: ...
