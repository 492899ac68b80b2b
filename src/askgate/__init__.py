"""Put a question or an approval gate to people, pause durably, and resume with the answer."""

import askgate.bots  # noqa: F401  Registers the platforms.
from askgate.api.awaitable import AsyncAskgate
from askgate.api.blocking import Askgate
from askgate.api.gated_functions import NotApproved
from askgate.core.errors import (
    AskgateError,
    ConfigError,
    Conflict,
    Forbidden,
    InvalidInput,
    NotFound,
    Unavailable,
)
from askgate.core.model.asks import Ask, Decision, Status

__all__ = [
    "Ask",
    "Askgate",
    "AskgateError",
    "AsyncAskgate",
    "ConfigError",
    "Conflict",
    "Decision",
    "Forbidden",
    "InvalidInput",
    "NotApproved",
    "NotFound",
    "Status",
    "Unavailable",
]
