"""Every error askgate raises on purpose. Each message names the cause and what to do next."""

from collections.abc import Iterable
from difflib import get_close_matches


class AskgateError(Exception):
    """The base of all askgate errors."""


class InvalidInput(AskgateError):
    """An ask, reply or argument is malformed or past a limit. Nothing was stored."""


class ConfigError(InvalidInput):
    """The config cannot be used as it is written."""


class NotFound(AskgateError):
    """No such ask or run, as far as this caller may know."""


class Forbidden(AskgateError):
    """This caller may not do that."""


class Conflict(AskgateError):
    """The ask or run is not in a state that allows this, such as an approval already spent."""


class Unavailable(AskgateError):
    """The database or server did not respond. Trying again may work."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown ...": the nearest valid name, else the valid names."""
    names = {each.casefold(): each for each in sorted(known)}
    if near := get_close_matches(name[:100].casefold(), names, n=1):
        return f"Did you mean {names[near[0]]!r}?"
    return f"Use one of: {', '.join(list(names.values())[:30])}." if names else "None is defined."


def describe(error: object) -> str:
    """An error's text, which is never empty: `TimeoutError()`, for one, has none of its own."""
    return str(error).strip() or type(error).__name__
