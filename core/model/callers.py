"""Who is calling the engine, and what they may do."""

import getpass
import socket
from dataclasses import dataclass

from askgate.core.errors import Forbidden

ABILITIES = ("ask", "answer", "audit", "admin")
LOCAL = "local"
KEY = "key:"  # What a key's caller id starts with.
CONSOLE = "console:"  # And, before their account, that of a person who signed in with a code.
NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"  # Of a key or an identity.


@dataclass(frozen=True, kw_only=True)
class Caller:
    id: str  # Owns what it creates: "local", "key:NAME", "identity:NAME" or "chat:PERSON".
    label: str  # What cards call it.
    abilities: tuple[str, ...] = ("ask",)
    person: str | None = None
    requester: str | None = None  # Whom its token proves to be behind it, in `people` or not.
    routes: tuple[str, ...] = ()  # Empty means every route.
    at_console: bool = False

    def can(self, ability: str, route: str | None = None) -> bool:
        has = ability in self.abilities or (ability == "audit" and "admin" in self.abilities)
        return has and (route is None or not self.routes or route in self.routes)

    def require(self, ability: str, route: str | None = None) -> None:
        if not self.can(ability, route):
            place = f" on route {route!r}" if route else ""
            raise Forbidden(f"{self.label} may not {ability}{place}. Use a key that can.")


def local_caller() -> Caller:
    """A process that opens the database itself."""
    try:
        user = getpass.getuser()
    except (KeyError, OSError):
        user = LOCAL
    label = f"{user}@{socket.gethostname().partition('.')[0]}"
    return Caller(id=LOCAL, label=label, abilities=("ask", "audit", "admin"))
