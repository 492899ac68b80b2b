"""Markdown as parts: boxes for its code and tables, and its own lines for the rest.

No parser reads it, since a parser's job is to drop things: comments, titles, escapes, spare cells.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from askgate.core.cards.listings import LANGUAGES, listing, syntax_of
from askgate.core.cards.styles import HEADING, ITEM, MARKED, PLAN
from askgate.core.cards.text import prose
from askgate.core.model.views import Part

MOST_PARTS = 12  # With the card's own, these fit one message on every platform.

_FENCE = r" *(`{3,}+(?!.*`)|~{3,}+)(.*)"
# What lets a shell or SQL carry on over a line's end, and so give the next line's marks a meaning.
_CARRIES_ON = r"[$\\`]|<<|=\(|/\*"
_MAY_RUN = r"^\s*[a-z]|[;&|]"
# At the start of a line: a word that may be a program, or a key in YAML.
_NOT_PROSE = rf"\s*+(?:{ITEM})?[a-z_]++:(?!//)|(?!.*\w\.$|(?:\S++ ){{6}})[a-z]"

_Chunk = tuple[str, list[str]]  # "prose", "table" or "fence", and its lines.


def markdown_parts(text: str) -> list[Part]:
    """For text that nobody approves or runs."""
    return _parts(list(_chunks(prose(text))), Part("", "markdown"))


def is_document(text: str) -> bool:
    """Whether an action can only be Markdown. A script or YAML may also start with `# `."""
    if not text.startswith("#") or not re.match(HEADING, text):
        return False
    lines = _prose(list(_chunks(text)))
    return (
        any(re.match(ITEM, line) for line in lines)
        and not any(re.match(_NOT_PROSE, line) for line in lines)
        and not any(map(_carries_on, lines))
    )


def plan_parts(text: str, most: int = MOST_PARTS) -> list[Part]:
    """For text that `exact` has been over. It is code still, to all that does not style it."""
    chunks = list(_chunks(text))
    lines = _prose(chunks)
    if not any(re.match(f"{HEADING}|{ITEM}", line) for line in lines) or any(map(syntax_of, lines)):
        return listing(text)
    rest = [line for _, source in chunks[most - 1 :] for line in source]
    if len(chunks) > most:
        chunks[most - 1 :] = [("table", rest)]
    return _parts(chunks, Part("", "code", syntax=MARKED if any(map(_carries_on, lines)) else PLAN))


def _prose(chunks: list[_Chunk]) -> list[str]:
    return [line for kind, lines in chunks if kind == "prose" for line in lines]


def _carries_on(line: str) -> bool:
    line = re.sub(r"`[^`]++`", "", line)
    open_quote = line.count('"') % 2 or line.count("'") % 2
    return bool(re.search(_CARRIES_ON, line) or (open_quote and re.search(_MAY_RUN, line)))


def _chunks(text: str) -> Iterator[_Chunk]:
    outside: list[str] = []
    lines = iter(text.split("\n"))
    for line in lines:
        if not (fence := re.fullmatch(_FENCE, line)):
            outside.append(line)
            continue
        yield from _unfenced(outside)
        outside, inside, kind = [], [line], "table"  # One that is never closed keeps its marks.
        for each in lines:
            inside.append(each)
            if each.strip().startswith(fence[1]) and not each.strip().strip(fence[1][0]):
                kind = "fence" if "".join(inside[1:-1]).strip() else kind
                break
        yield kind, inside
    yield from _unfenced(outside)


def _unfenced(lines: list[str]) -> Iterator[_Chunk]:
    for is_table, run in groupby(lines, key=lambda line: line.lstrip().startswith("|")):
        if "".join(source := list(run)).strip():
            yield "table" if is_table else "prose", source


def _parts(chunks: list[_Chunk], styled: Part) -> list[Part]:
    parts = []
    for kind, lines in chunks:
        text = "\n".join(lines).strip("\n")
        if kind == "prose":
            parts.append(replace(styled, text=text))
        elif kind == "table":
            parts.append(Part(text, "code"))
        else:
            info = lines[0].strip().lstrip("`~")
            if styled.syntax != MARKED:
                text = "\n".join([*([f"[{info}]"] if info else []), *lines[1:-1]])
            parts.append(Part(text, "code", syntax=LANGUAGES.get(info)))
    return parts
