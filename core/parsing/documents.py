"""Read YAML and JSON as people save them, within the size limits.

YAML scalars stay the text that was typed, so `no` and `1.10` survive, and remember their line.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from askgate.core import limits
from askgate.core.errors import InvalidInput

_TOO_DEEP = f"nesting is past the limit of {limits.DEPTH} levels. Flatten it."
_SLIPS = {
    r"^```": "Remove the Markdown fence.",
    r"^ *\t": "Indent with spaces, not tabs.",
    r"(^|:) *\xa0": "Replace the no-break space with a plain one.",
    r"^ *//": "Remove the // comment.",
    r"^[^\[{\n]*[\[{].*[ \[]\$\{": 'Inside brackets, quote the variable: "${NAME}".',
    r": +@": "Quote text that starts with '@'.",
}
_QUOTE = "Check the indentation, and quote text that holds ': ', '#', '{' or '['."


class Scalar(str):
    """YAML text. `bare` is true if it was unquoted, and so may also mean a number or a flag."""

    line = 0
    bare = False


def checked_path(path: Path) -> Path:
    """Refuses what no file can be called, for which Python would raise a ValueError."""
    with suppress(UnicodeError):
        if b"\0" not in os.fsencode(path):
            return path
    raise InvalidInput(f"{str(path)[:200]!r} is not a path. Remove the NUL or broken character.")


def read_bytes(path: Path) -> bytes:
    try:
        with checked_path(path).open("rb") as file:
            data = file.read(limits.DOCUMENT_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(data) > limits.DOCUMENT_BYTES:
        raise InvalidInput(f"{path} is past the limit of 1 MB. Make it smaller.")
    return data


def decode(data: bytes, source: str) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with its line ends as they are."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InvalidInput(f"{source}:{line}: this is not UTF-8. Save it as UTF-8.") from None


def parse_document(data: bytes, source: str) -> Any:
    """JSON if it is JSON, which YAML would misread in small ways; else YAML."""
    text = decode(data, source)
    try:
        return _load_json(text, source)
    except ValueError:
        return parse_yaml(text, source)


def parse_json(text: str, source: str) -> Any:
    try:
        return _load_json(text, source)
    except ValueError as error:
        raise InvalidInput(f"{source} is not valid JSON: {error}.") from None


def _load_json(text: str, source: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise InvalidInput(f"{source}: {key[:80]!r} is given twice. Keep one.")
            found[key] = value
        return found

    try:
        value = json.loads(text, object_pairs_hook=unique, parse_float=_Decimal)
    except RecursionError:
        raise InvalidInput(f"{source}: {_TOO_DEEP}") from None
    check_depth(value, source)
    return value


class _Decimal(float):
    """A JSON number that prints as it was typed, so the option 1.10 does not become 1.1."""

    def __init__(self, typed: str) -> None:
        self._typed = typed

    def __str__(self) -> str:
        return self._typed


def check_depth(value: Any, source: str) -> None:
    level = [value]
    for _ in range(limits.DEPTH + 1):
        # By identity, so that a Python value which contains itself cannot multiply.
        nested = {id(each): each for each in level if isinstance(each, dict | list | tuple)}
        if not nested:
            return
        level = [
            child
            for each in nested.values()
            for child in (each.values() if isinstance(each, dict) else each)
        ]
    raise InvalidInput(f"{source}: {_TOO_DEEP}")


def parse_yaml(text: str, source: str, first_line: int = 1) -> Any:
    import yaml

    try:
        events = yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        value = _Builder(events, source, first_line).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + first_line if error.problem_mark else first_line
        if "nesting depth" in str(error.problem):
            raise InvalidInput(f"{source}:{line}: {_TOO_DEEP}") from None
        near = "\n".join(text.split("\n")[max(line - first_line - 1, 0) : line - first_line + 1])
        fix = next((fix for slip, fix in _SLIPS.items() if re.search(slip, near, re.M)), _QUOTE)
        raise InvalidInput(f"{source}:{line}: invalid YAML: {error.problem}. {fix}") from None
    except (yaml.YAMLError, UnicodeError):
        bad = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = first_line + (text.count("\n", 0, bad.start()) if bad else 0)
        raise InvalidInput(f"{source}:{line}: a control character. Remove it.") from None
    check_depth(value, source)  # Aliases can nest deeper than the text does.
    return value


class _Builder:
    """Builds values from parser events, so limits apply before anything large exists."""

    def __init__(self, events: Iterator[Any], source: str, first_line: int) -> None:
        self._events, self._source, self._first_line = events, source, first_line
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def document(self) -> Any:
        values = [
            (event, self._value(next(self._events), 1))
            for event in self._events
            if _kind(event) == "DocumentStart"
        ]
        filled = [(event, value) for event, value in values if value is not None]
        if len(filled) > 1:
            self._fail(filled[1][0], "a second YAML document starts here. Remove the '---'.")
        return filled[0][1] if filled else None

    def _value(self, event: Any, depth: int) -> Any:
        before, kind = self._size, _kind(event)
        if kind == "Alias":
            if event.anchor not in self._anchors:
                self._fail(event, f"*{event.anchor} names no anchor. Quote it if it is text.")
            value, size = self._anchors[event.anchor]
            self._grow(event, size)
            return value
        self._grow(event, 1 + len(getattr(event, "value", "")))
        if kind == "Scalar":
            value = self._scalar(event)
        elif depth > limits.DEPTH:
            self._fail(event, _TOO_DEEP)
        elif kind == "SequenceStart":
            value = [self._value(item, depth + 1) for item in self._until("SequenceEnd")]
        else:
            value = self._mapping(depth)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - before)
        return value

    def _scalar(self, event: Any) -> Scalar | None:
        if not event.style and not event.value:
            return None
        scalar = Scalar(event.value)
        scalar.line, scalar.bare = event.start_mark.line + self._first_line, not event.style
        return scalar

    def _mapping(self, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for event in self._until("MappingEnd"):
            key = self._value(event, depth + 1)
            if not isinstance(key, str):
                self._fail(event, "a key must be text. Quote a value that starts with '{' or '['.")
            if key in found:
                self._fail(event, f"{key[:80]!r} is given twice. Keep one.")
            found[key] = self._value(next(self._events), depth + 1)
        merged = found.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                self._fail(event, "'<<' merges mappings only.")
            found |= {key: value for key, value in base.items() if key not in found}
        return found

    def _until(self, end: str) -> Iterator[Any]:
        while _kind(event := next(self._events)) != end:
            yield event

    def _grow(self, event: Any, size: int) -> None:
        self._size += size
        if self._size > 2 * limits.DOCUMENT_BYTES:
            self._fail(event, "aliases expand past the limit of 2 MB. Use fewer aliases.")

    def _fail(self, event: Any, problem: str) -> NoReturn:
        line = event.start_mark.line + self._first_line
        raise InvalidInput(f"{self._source}:{line}: {problem}")


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")
