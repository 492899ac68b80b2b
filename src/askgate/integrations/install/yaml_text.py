"""Set one value in block-style YAML, leaving every other line as it is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from textwrap import indent
from typing import Any

import yaml

from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import parse_yaml
from askgate.core.parsing.nodes import Node


def load(text: str) -> Any:
    try:
        value = yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise ValueError(getattr(error, "problem", None) or "not YAML") from None
    return {} if value is None else value


def read(text: str) -> Any:
    """As askgate reads its own config, where `no` and `010` are text."""
    try:
        return Node(parse_yaml(text.removeprefix("\ufeff"), "YAML")).json() or {}
    except InvalidInput as error:
        raise ValueError(str(error)) from None


def value_at(document: Any, path: Sequence[str]) -> Any:
    for key in path:
        document = document.get(_spelled(document, key)) if isinstance(document, dict) else None
    return document


def set_value(text: str, path: Sequence[str], value: Any) -> str:
    """For askgate's own config, in either style. Raises unless exactly this value changes."""
    wanted = parent = read(text)
    if value_at(wanted, path) == value:
        return text
    keys: list[str] = []
    for depth, key in enumerate(path, 1):
        if not isinstance(parent, dict):
            raise ValueError(f"{'.'.join(keys) or 'it'} is not a mapping")
        keys.append(key := _spelled(parent, key))
        parent[key] = value if depth == len(path) else parent.get(key) or {}
        parent = parent[key]
    bom, crlf = "\ufeff" * text.startswith("\ufeff"), "\r\n" in text
    text = text.removeprefix(bom).replace("\r\n", "\n")
    # A value inside braces can only be set by writing out what holds it.
    for depth in range(len(keys), 0, -1):
        with suppress(ValueError, yaml.YAMLError):
            edited = put(text, keys[:depth], value_at(wanted, keys[:depth]))
            if read(edited) == wanted:
                return bom + (edited.replace("\n", "\r\n") if crlf else edited)
    raise ValueError("the change would alter other settings")


def _spelled(mapping: dict[str, Any], key: str) -> str:
    return key if key in mapping else next((k for k in mapping if k.lower() == key), key)


def put(text: str, path: Sequence[str], value: Any) -> str:
    """Flow style and anchors can come out wrong, so the caller reads the result back."""
    text += "\n" if text and not text.endswith("\n") else ""
    node, lines = yaml.compose(text, yaml.SafeLoader), text.splitlines(keepends=True)
    first = last = len(lines)
    column = 0
    while isinstance(node, yaml.MappingNode) and node.value:
        column = node.value[0][0].start_mark.column
        found = next(((key, each) for key, each in node.value if key.value == path[0]), None)
        if found is None:
            break
        key, node = found
        if len(path) == 1 or not isinstance(node, yaml.MappingNode) or node.flow_style:
            first, last = key.start_mark.line, _last_line(node) + 1
            break
        path, first, last = path[1:], key.start_mark.line + 1, key.start_mark.line + 1
    for name in reversed(path):
        value = {name: value}
    comments = re.findall(r"(?<!\S)#.*\n", "".join(lines[first:last]))
    block = "".join(comments) + yaml.safe_dump(value, sort_keys=False, allow_unicode=True)
    return "".join([*lines[:first], indent(block, " " * column), *lines[last:]])


def _last_line(node: yaml.Node) -> int:
    """A block's own end lies past the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        child = node.value[-1]
        return _last_line(child[1] if isinstance(child, tuple) else child)
    return int(node.end_mark.line - (node.end_mark.column == 0))
