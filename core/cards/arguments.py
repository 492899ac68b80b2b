"""Named JSON values as labelled lines, with a box for each text that JSON would make hard to read.

Invariant: a value beside its label is JSON, and a value in a box is a string. So types stay apart,
and nothing in a value can start a line among the labels.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from askgate.core.cards.listings import LANGUAGES, listing
from askgate.core.cards.markdown import MOST_PARTS, plan_parts
from askgate.core.cards.styles import FIELDS
from askgate.core.cards.text import spelled
from askgate.core.errors import InvalidInput
from askgate.core.model.views import Part
from askgate.core.parsing.documents import check_depth

_LONGEST_LINE = 60
_CODE = {"command": "bash", "cmd": "bash", "sql": "sql"}


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_object(text: str) -> dict[str, Any] | None:
    """Only if writing it gives the same text, so that no repeated key or odd number is lost."""
    try:
        value = json.loads(text)
        check_depth(value, "")
        return value if isinstance(value, dict) and to_json(value) == text else None
    except (InvalidInput, ValueError, RecursionError):
        return None


def argument_parts(
    arguments: Mapping[str, Any], lead: str = "", in_title: str | None = None
) -> list[Part]:
    """`lead` is a line to start with. Short values come first, where no long one buries them."""
    whole = [(_name(key), value) for key, value in arguments.items() if key != in_title]
    entries = [entry for each in whole for entry in _entries(*each)]
    # Each value repeats its path, which must not multiply the text.
    if sum(len(path) for path, _ in entries) > 2 * len(to_json(whole)) + 1000:
        entries = whole
    lines = [lead] if lead else []
    lines += [f"{path}: {to_json(value)}" for path, value in entries if not _is_text(path, value)]
    parts: list[Part] = []
    for path, value in entries:
        if not _is_text(path, value):
            continue
        if (room := MOST_PARTS - len(parts) - 2) < 2:
            lines.append(f"{path}: {to_json(value)}")
            continue
        # JSON's escapes hid these from `exact`.
        text = re.sub(r"[\x00-\x08\x0b-\x1f]", lambda match: spelled(match[0]), value)
        shown = plan_parts(text, room) if path == "plan" else listing(text, _hint(path, arguments))
        parts += [_fields([*lines, f"{path}:"]), *shown]
        lines = []
    return [*parts, _fields(lines)] if lines else parts


def _fields(lines: list[str]) -> Part:
    return Part("\n".join(lines), syntax=FIELDS)


def _name(key: str) -> str:
    return key if key.replace("-", "_").isidentifier() else to_json(key)


def _is_long(value: Any) -> bool:
    return len(text := to_json(value)) > _LONGEST_LINE or "\\" in text


def _is_text(path: str, value: Any) -> bool:
    return isinstance(value, str) and value != "" and (path in _CODE or _is_long(value))


def _entries(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if not isinstance(value, dict | list) or len(path) > _LONGEST_LINE or not _is_long(value):
        yield path, value
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _entries(f"{path}.{_name(key)}", each)
    elif any(isinstance(each, dict | list) or _is_long(each) or " " in str(each) for each in value):
        for index, each in enumerate(value):
            yield from _entries(f"{path}[{index}]", each)
    else:
        yield path, value


def _hint(path: str, arguments: Mapping[str, Any]) -> str | None:
    file = arguments.get("file_path") or arguments.get("path")
    if path == "content" and isinstance(file, str):
        return LANGUAGES.get(file.rpartition(".")[2])
    return _CODE.get(path)
