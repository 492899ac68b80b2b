"""Callers that hold no key: an issuer that the config trusts signs short-lived tokens for them."""

import re
from dataclasses import dataclass

IDENTITY = "identity:"  # What an identity's caller id starts with.
AUDIENCE = "askgate"
PLACEHOLDER = re.compile(r"\{([^{}\s]+)\}")


@dataclass(frozen=True, kw_only=True)
class Identity:
    issuer: str  # With no slash at its end.
    audience: str = AUDIENCE
    claims: dict[str, tuple[str, ...]]  # Each must have one of its values.
    requester: str | None = None  # With a `PLACEHOLDER` for each claim that it is made of.
    routes: tuple[str, ...] = ()  # Empty means every route.
