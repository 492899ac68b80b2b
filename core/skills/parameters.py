"""Give inputs and outputs their declared types. Text is converted, since flags and replies are."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from askgate.core import limits
from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import parse_json
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.typed_answers import EXAMPLES, Misfit, canonical
from askgate.core.skills.values import Parameter, Type

_INTEGER = re.compile(r"([-+]?\d{1,18})(?:\.0)?")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


def is_given(node: Node) -> bool:
    """Blank text is usually an unset variable, so it counts as missing."""
    return bool(node) and not (isinstance(node.value, str) and not node.value.strip())


def typed(node: Node, kind: Type) -> Any:
    if kind in ("string", "markdown"):
        return node.optional_text(limits.DOCUMENT_BYTES) or ""
    if kind == "boolean":
        return node.flag(False)
    if kind in ("array", "object"):
        return _collection(node, kind)
    text = str(node.value).strip()
    if kind == "date":
        with suppress(Misfit):
            return canonical(kind, text)
    elif whole := _INTEGER.fullmatch(text):
        return int(whole[1])
    if kind == "number" and _NUMBER.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    return node.fail(f"expected {EXAMPLES[kind]}, not {text[:80]!r}.")


def _collection(node: Node, kind: Type) -> Any:
    value = node.json()
    if isinstance(value, str) and value.lstrip().startswith("[" if kind == "array" else "{"):
        try:
            parsed = parse_json(value, "this")
        except InvalidInput as error:
            node.fail(str(error))
        value = Node(parsed, node.source, node.path, node.line).json()
    if kind == "array":
        return value if isinstance(value, list) else [value]
    if not isinstance(value, dict):
        node.fail('expected an object, such as {"name": "value"}.')
    return value


def typed_values(node: Node, declared: Mapping[str, Parameter]) -> dict[str, Any]:
    """The values that were given, each of which must be declared."""
    given = node.fields(*declared)
    return {
        name: typed(each, declared[name].type) for name, each in given.items() if is_given(each)
    }
