"""Split a SKILL.md into frontmatter and playbook, forgiving slips whose meaning is plain."""

import json
import re
from collections.abc import Collection
from typing import Any

from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import parse_yaml

_OPENING = re.compile(r"\s*---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_PAIR = re.compile(r"(?P<indent> *(?:- +)?)(?P<key>[\w-]+): +(?P<value>\S.*)")
_PROSE_KEYS = ("name", "description", "intent", "text", "header", "label")


def split(
    text: str, source: str, own_keys: Collection[str], warnings: list[str]
) -> tuple[Any, str]:
    if "\r" in text:
        warnings.append(f"{source}:1: has CRLF or CR line ends, which some hosts misread. Use LF.")
        text = re.sub(r"\r\n?", "\n", text)
    if (null := text.find("\0")) >= 0:
        line = text.count("\n", 0, null) + 1
        raise InvalidInput(f"{source}:{line}: holds a NUL byte. Save it as UTF-8 text.")
    if not text.strip():
        raise InvalidInput(f"{source}:1: is empty. Write frontmatter, then the playbook.")
    if not (opening := _OPENING.match(text)):
        warnings.append(
            f"{source}:1: has no frontmatter, so its folder names it. "
            "Start it with `name` and `description` between two lines of ---."
        )
        return None, text.strip()
    first_line = opening[0].count("\n") + 1
    if not (closing := _CLOSING.search(text, opening.end())):
        raise InvalidInput(
            f"{source}:{first_line - 1}: the frontmatter never ends. Add a line of --- after it."
        )
    head, playbook = text[opening.end() : closing.start()], text[closing.end() :].strip()
    try:
        return parse_yaml(head, source, first_line), playbook
    except InvalidInput as error:
        if "past the limit" in str(error):
            raise
        lines = head.split("\n")
        for index, key in _quote_prose(lines, own_keys):
            warnings.append(
                f"{source}:{first_line + index}: {key}: is not valid YAML as it stands, "
                "and was read as text. Put it in quotes."
            )
        return parse_yaml("\n".join(lines), source, first_line), playbook


def _quote_prose(lines: list[str], own_keys: Collection[str]) -> list[tuple[int, str]]:
    """Quote the values that can only be text and that YAML trips over. Returns which."""
    mended, index = [], 0
    while index < len(lines):
        start, pair = index, _PAIR.fullmatch(lines[index])
        index += 1
        if not pair:
            continue
        indent, key, value = pair["indent"], pair["key"], pair["value"]
        if not (key in _PROSE_KEYS or value[0] in "|>" or (not indent and key not in own_keys)):
            continue
        deeper = " " * (len(indent) + 1)
        while index < len(lines) and (lines[index].startswith(deeper) or not lines[index].strip()):
            index += 1
        more = lines[start + 1 : index]
        # A deeper `key: value` may be a misplaced setting, which must not be taken for prose.
        if value[0] in "|>" or any(_PAIR.fullmatch(line) for line in more):
            continue
        try:
            parse_yaml("\n".join(lines[start:index]), "")
        except InvalidInput:
            prose = " ".join(" ".join([value, *more]).split())
            quoted = f"{indent}{key}: {json.dumps(prose, ensure_ascii=False)}"
            lines[start:index] = [quoted, *[""] * len(more)]
            mended.append((start, key))
    return mended
