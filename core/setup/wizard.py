"""What `askgate init` lends a platform, so that it can lead someone through connecting it."""

from collections.abc import Callable
from dataclasses import dataclass

from askgate.core.model.destinations import Destination


@dataclass(frozen=True, kw_only=True)
class Wizard:
    api_url: str | None
    to: Destination | None  # Known already, so it is checked and there is no pairing.
    seconds: float  # How long pairing may take.
    note: Callable[[str], None]  # To the person at the terminal.
    # Gets a token, given its key, the steps to come by it, and a check that says whose it is.
    token: Callable[[str, str, Callable[[str], str]], str]
