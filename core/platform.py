"""A chat platform as one value. The core knows only the platforms that are registered here."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from askgate.core.bot import Bot, Inbound
from askgate.core.model.destinations import ADDRESSING, Addressing, Destination
from askgate.core.model.groups import Roster
from askgate.core.parsing.nodes import Node

if TYPE_CHECKING:
    from askgate.core.setup.checks import Checks
    from askgate.core.setup.wizard import Wizard


class Token(NamedTuple):
    """A secret that `askgate init` asks for."""

    variable: str
    flag: str  # --bot-token or --app-token.
    label: str
    pattern: str
    example: str


class Manifest(NamedTuple):
    """A file in manifests/ that `askgate manifest` prints."""

    title: str
    path: str
    parse: Callable[[str], Any] | None = None  # If it is not YAML or JSON.
    http_variant: str | None = None  # The path of one that names a server, for `--url`.


class Directory(Protocol):
    """A platform's own user groups. Threads may call it at once."""

    def read(self, group: str, last: Roster, now: float, voters: Collection[str]) -> Roster:
        """Raises a `DeliveryError` with the fix. It says if any of `voters` is deactivated."""


@dataclass(frozen=True, kw_only=True)
class Platform(Addressing):
    """Light to import: its functions load the platform's SDK only when they are called."""

    read_settings: Callable[[Node], Any]  # Its section of the config.
    make_bot: Callable[[Any], Bot]  # From those settings.
    command_prefix: str  # What people type before a chat command's name.
    # The address of a message in a shared chat, if it has one.
    link_to: Callable[[Destination, str], str | None] = lambda place, message_id: None
    http_path: str | None = None  # Where `askgate serve` takes what the platform pushes.
    make_checks: Callable[[Any], "Checks"]  # For `askgate doctor`, from its settings.
    tokens: Mapping[str, Token]  # By their keys in its settings.
    # Its part of `askgate init`. Returns the command that paired, unless the chat was given.
    connect: Callable[["Wizard"], Inbound | None]
    manifest: Manifest
    make_directory: Callable[[Any], Directory] | None = None  # If it has a `group` format.


PLATFORMS: dict[str, Platform] = {}


def register(platform: Platform) -> None:
    PLATFORMS[platform.name] = ADDRESSING[platform.name] = platform
