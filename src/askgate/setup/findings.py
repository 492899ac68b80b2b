"""What `askgate doctor` reports. A `fail` or a `warn` says the fix in its detail."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from askgate.core.bot import DeliveryError
from askgate.core.errors import AskgateError
from askgate.core.secrets import redact
from askgate.core.setup.checks import Doubt

Level = Literal["ok", "warn", "fail"]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Level
    detail: str


def attempt(name: str, check: Callable[[], str]) -> Finding:
    """Run a check that returns what it found, or raises an error that says the fix."""
    try:
        return Finding(name, "ok", redact(check()))
    except DeliveryError as error:
        if error.failure == "moved":
            fix = f"The chat has moved to {error.new_chat}. Put that id in the route's `to`."
            return Finding(name, "warn", fix)
        if error.failure == "busy" and error.retry_after:
            return Finding(name, "warn", f"Not checked. {error} Try again in a minute.")
        return Finding(name, "fail", str(error))
    except AskgateError as error:
        return Finding(name, "warn" if isinstance(error, Doubt) else "fail", redact(str(error)))
