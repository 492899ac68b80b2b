"""How errors cross HTTP, as RFC 9457 problem details. The server and its client share this."""

from askgate.core.errors import (
    AskgateError,
    ConfigError,
    Conflict,
    Forbidden,
    InvalidInput,
    NotFound,
    Unavailable,
)

MEDIA_TYPE = "application/problem+json"


class Unauthorized(Forbidden):
    """The key or token is missing, unknown, revoked or expired."""


class TooLarge(InvalidInput):
    def __init__(self, message: str = "The body is past the limit of 1 MB. Send less.") -> None:
        super().__init__(message)


class RateLimited(Unavailable):
    retry_after = 1


# A subclass comes before its base. A broken config is the server's fault, not the request's.
PROBLEMS: dict[type[AskgateError], tuple[int, str]] = {
    Unauthorized: (401, "urn:askgate:unauthorized"),
    Forbidden: (403, "urn:askgate:forbidden"),
    NotFound: (404, "urn:askgate:not-found"),
    Conflict: (409, "urn:askgate:conflict"),
    TooLarge: (413, "urn:askgate:too-large"),
    ConfigError: (503, "urn:askgate:config"),
    InvalidInput: (422, "urn:askgate:invalid-input"),
    RateLimited: (429, "urn:askgate:rate-limited"),
    Unavailable: (503, "urn:askgate:unavailable"),
}
