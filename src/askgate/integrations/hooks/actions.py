"""A tool call as text that a person can judge on a phone.

Invariant: the text holds the whole input, and different inputs give different texts. Each field is
one line of JSON, except the last part, which is a command or file as it is, or edits as a diff.
"""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

from askgate.core.parsing.documents import check_depth
from askgate.integrations.hooks.protocol import ToolCall

_BODIES = ("command", "content", "new_source", "plan", "prompt")
_SUBJECTS = ("command", "file_path", "notebook_path", "url")
_EDIT = ("old_string", "new_string")
_MOST_MATCHED_LINES = 1000  # difflib is quadratic.


def subject(call: ToolCall) -> str:
    """What the call is mainly about, if that is plain."""
    return next((text for key in _SUBJECTS if isinstance(text := call.arguments.get(key), str)), "")


def action(call: ToolCall) -> str:
    check_depth(call.arguments, "tool_input")
    return "\n".join(
        [f"{_name(call.tool)} in {_json(call.server or call.session.cwd)}", *_lines(call.arguments)]
    )


def _lines(arguments: dict[str, Any]) -> Iterator[str]:
    edits = arguments.get("edits")
    if _is_edit(arguments):
        yield from _edit(arguments)
    elif isinstance(edits, list) and edits and all(map(_is_edit, edits)):
        yield from _fields(arguments, "edits")
        for number, edit in enumerate(edits, 1):
            yield f"@@ edit {number}"
            yield from _edit(edit)
    elif body := _body(arguments):
        yield from _fields(arguments, body)
        yield f"{_name(body)}:"
        yield arguments[body]
    else:
        yield from _fields(arguments)


def _body(arguments: dict[str, Any]) -> str | None:
    texts = {key: value for key, value in sorted(arguments.items()) if isinstance(value, str)}
    multiline = (key for key, text in texts.items() if "\n" in text)
    known = next((key for key in _BODIES if key in texts), None)
    return known or max(multiline, key=lambda key: len(texts[key]), default=None)


def _fields(arguments: dict[str, Any], *left_out: str) -> Iterator[str]:
    for key in sorted(arguments.keys() - left_out):
        yield f"{_name(key)}: {_json(arguments[key])}"


def _is_edit(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(key), str) for key in _EDIT)


def _edit(edit: dict[str, Any]) -> Iterator[str]:
    yield from _fields(edit, *_EDIT)
    texts: list[str] = [edit[key] for key in _EDIT]
    old, new = (text.split("\n") if text else list[str]() for text in texts)
    yield "@@"
    small = len(old) + len(new) <= _MOST_MATCHED_LINES
    whole = [("replace", 0, len(old), 0, len(new))]
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes() if small else whole:
        if kind == "equal":
            yield from (f"  {line}" for line in old[a:b])
        else:
            yield from (f"- {line}" for line in old[a:b])
            yield from (f"+ {line}" for line in new[c:d])


def _name(name: str) -> str:
    return name if name.replace("-", "_").isidentifier() else _json(name)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
