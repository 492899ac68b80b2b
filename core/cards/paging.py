"""Split text over as many messages as a platform needs, dropping none of it."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from askgate.core.model.views import Limits, Part

_GAP = 2  # The line breaks between two parts.


def paginate(parts: Iterable[Part], limits: Limits, first: int) -> list[tuple[Part, ...]]:
    """Pages of at most `limits.body`, the first of at most `first`."""
    pages: list[list[Part]] = [[]]
    room = first
    for part in parts:
        text = part.text
        while text:
            cut = _fitting(text, room - _GAP, limits) if len(pages[-1]) < limits.parts else 0
            # Start a new page rather than split what would fit on one.
            whole_later = cut < len(text) and _fitting(text, limits.body - _GAP, limits) == len(
                text
            )
            if pages[-1] and (whole_later or cut < min(len(text), 200)):
                pages.append([])
                room = limits.body
                continue
            if cut < len(text):
                cut = _boundary(text, cut)
            pages[-1].append(
                part if text is part.text and cut == len(text) else _piece(part, text, cut)
            )
            room = room - limits.size(text[:cut]) - _GAP if cut == len(text) else 0
            text = text[cut:]
    return [tuple(page) for page in pages]


def _piece(part: Part, rest: str, cut: int) -> Part:
    start = len(part.text) - len(rest)
    if part.syntax and start and part.text[start - 1] != "\n":
        # The middle of a line could pass for a label or a heading.
        return replace(part, text=rest[:cut], kind="code", syntax=None)
    return replace(part, text=rest[:cut], kind="text" if part.kind == "link" else part.kind)


def _fitting(text: str, room: int, limits: Limits) -> int:
    """How many leading characters fit."""
    most = max(min(len(text), room), 0)
    if limits.size(text[:most]) <= room:
        return most
    return max(bisect_right(range(most + 1), room, key=lambda n: limits.size(text[:n])) - 1, 0)


def _boundary(text: str, cut: int) -> int:
    """The last line break, else space, in the second half of what fits."""
    for mark in "\n ":
        if (at := text.rfind(mark, cut // 2, cut)) > 0:
            return at + 1
    return cut
