"""Typed reading of a parsed document, with errors that say where and how to mend it."""

import re
from collections.abc import Collection
from datetime import date
from typing import Any, NoReturn, TypeVar, cast, overload

from askgate.core import limits
from askgate.core.errors import InvalidInput, suggest
from askgate.core.parsing.documents import Scalar
from askgate.core.parsing.durations import parse_duration

S = TypeVar("S", bound=str)

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Node:
    """One value and its place. A missing value is a false node, so lookups can be chained."""

    __slots__ = ("_typed", "line", "path", "source", "value")

    def __init__(self, value: Any, source: str = "", path: str = "", line: int = 0) -> None:
        self.source, self.path = source, path[-200:]
        self.line = getattr(value, "line", line)
        null = isinstance(value, Scalar) and value.bare and value in ("null", "Null", "NULL", "~")
        self.value: Any = None if null else value
        self._typed = str(value) if null else None

    def __bool__(self) -> bool:
        return self.value is not None

    def fail(self, problem: str) -> NoReturn:
        place = f"{self.source}:{self.line}" if self.source and self.line else self.source
        raise InvalidInput(": ".join(part for part in (place, self.path, problem) if part))

    def entries(self) -> dict[str, "Node"]:
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            self.fail("expected a mapping of names to values.")
        prefix = f"{self.path}." if self.path else ""
        return {
            str(key): Node(
                value, self.source, f"{prefix}{str(key)[:80]}", getattr(key, "line", self.line)
            )
            for key, value in self.value.items()
        }

    def fields(self, *known: str, any_case: bool = False) -> "Fields":
        """The entries of a mapping whose keys must be among `known`."""
        found = Fields(self)
        for typed, node in self.entries().items():
            key = typed.lower() if any_case else typed
            if key not in known:
                node.fail(f"unknown key. {suggest(key, known)}")
            if key in found:
                node.fail("this key is given twice. Keep one.")
            found[key] = node
        return found

    def items(self, limit: int | None = None) -> list["Node"]:
        """The items of a list; a single value counts as a list of one."""
        if not isinstance(self.value, list | tuple):
            return [self] if self else []
        if limit is not None and len(self.value) > limit:
            self.fail(f"{len(self.value):,} items are past the limit of {limit}. Use fewer.")
        return [
            Node(value, self.source, f"{self.path}[{index}]", self.line)
            for index, value in enumerate(self.value)
        ]

    def text(self, limit: int = limits.TEXT) -> str:
        """Text that must be there, and so even a bare `null` is that word."""
        text = self.optional_text(limit) or self._typed
        return text or self.fail("is missing or empty. Give it a value.")

    def optional_text(self, limit: int = limits.TEXT) -> str | None:
        if self.value is None:
            return None
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            self.fail("expected text. Put it in quotes.")
        text = str(self.value)
        if len(text) > limit:
            self.fail(f"{len(text):,} characters are past the limit of {limit:,}. Shorten it.")
        if _SURROGATE.search(text):
            self.fail("holds bytes that are not valid Unicode. Send it as UTF-8.")
        return text if text.strip() else None

    def name(self) -> str:
        """An id or a name: one short line."""
        return self.optional_name() or self.fail("is missing or empty. Give it a value.")

    def optional_name(self) -> str | None:
        text = self.optional_text(limits.NAME)
        if text and not (text := text.strip()).isprintable():
            self.fail("must be one line of printable characters.")
        return text

    def names(self) -> tuple[str, ...]:
        return tuple(item.name() for item in self.items(limits.FILES))

    def bound(self) -> str | None:
        """A number or a date, as text."""
        return self.value.isoformat() if isinstance(self.value, date) else self.optional_name()

    def flag(self, default: bool) -> bool:
        if self.value is None:
            return default
        if (flag := _FLAGS.get(str(self.value).strip().lower())) is None:
            self.fail("expected true or false.")
        return flag

    def count(self, default: int) -> int:
        if self.value is None:
            return default
        if not re.fullmatch(r"0{0,9}[1-9][0-9]{0,11}", str(self.value).strip()):
            self.fail("expected a whole number, 1 or more.")
        return int(self.value)

    def duration(self) -> float | None:
        if self.value is None or str(self.value).strip().lower() == "never":
            return None
        if isinstance(self.value, Scalar) and self.value.strip().isdecimal():
            self.fail(f"needs a unit, such as {self.value}s or {self.value}m.")
        try:
            seconds = parse_duration(self.value)
        except InvalidInput as error:
            self.fail(str(error))
        return seconds or self.fail("must be longer than zero.")

    @overload
    def choice(self, choices: Collection[S], default: S) -> S: ...
    @overload
    def choice(self, choices: Collection[S], default: None = None) -> S | None: ...
    def choice(self, choices: Collection[S], default: S | None = None) -> S | None:
        if (typed := self.optional_name()) is None:
            return default
        if typed.lower() not in choices:
            self.fail(f"unknown value {typed!r}. {suggest(typed, choices)}")
        return cast(S, typed.lower())

    def language(self) -> str | None:
        tag = self.optional_name()
        if tag and not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", tag):
            self.fail(f"{tag!r} is not a language tag. Use one like en, pt-BR or zh-Hant.")
        return tag

    def url(self) -> str | None:
        url = self.optional_text(limits.URL)
        if url and not (re.fullmatch(r"https?://[^\s/]\S*", url, re.I) and url.isprintable()):
            self.fail("expected a URL that starts with https:// or http://, with no spaces.")
        return url

    def json(self) -> Any:
        """Any JSON value. Bare YAML becomes a number or a flag only if that loses nothing."""
        if isinstance(self.value, dict):
            entries = self.entries().items()
            return {Node(key, self.source, self.path).json(): node.json() for key, node in entries}
        if isinstance(self.value, list | tuple):
            # One at a time and under one path, since there may be half a million.
            return [Node(item, self.source, self.path, self.line).json() for item in self.value]
        if isinstance(self.value, Scalar) and self.value.bare:
            if self.value in ("true", "false"):
                return self.value == "true"
            if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", self.value):
                return int(self.value)
            if re.fullmatch(r"-?[0-9]+\.[0-9]+", self.value):
                number = float(self.value)
                return number if repr(number) == self.value else str(self.value)
        if isinstance(self.value, str):
            return self.optional_text(limits.DOCUMENT_BYTES) or str(self.value)
        if isinstance(self.value, float) and self.value - self.value == 0:
            return float(self.value)
        if self.value is None or isinstance(self.value, int):
            return self.value
        return self.fail("is not a JSON value. Use text, finite numbers, lists and mappings.")


class Fields(dict[str, Node]):
    def __init__(self, parent: Node) -> None:
        self._parent = parent

    def __missing__(self, key: str) -> Node:
        parent = self._parent
        return Node(None, parent.source, f"{parent.path}.{key}".lstrip("."), parent.line)
