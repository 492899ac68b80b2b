"""Weekly hours as people write them: `Mon-Fri 09:00-17:00 Europe/Berlin`."""

import re

from askgate.core import limits
from askgate.core.model.policy import DAY, Window, zone
from askgate.core.parsing.nodes import Node

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TIME = r"([0-9]{1,2}):([0-5][0-9])"
_WINDOW = re.compile(rf"([A-Za-z, -]*?) ?{_TIME} ?- ?{_TIME}(?: (\S+))?")
_EXAMPLE = "Mon-Fri 09:00-17:00 Europe/Berlin"


def read_hours(node: Node) -> tuple[Window, ...]:
    windows = tuple(map(_window, node.items(50)))
    if node and not windows:
        node.fail("names no time. Give some hours, or remove the key.")
    return windows


def _window(node: Node) -> Window:
    text = " ".join(node.text(limits.NAME).replace("–", "-").split())
    if not (match := _WINDOW.fullmatch(text)):
        node.fail(f"expected days, times and a zone, such as {_EXAMPLE}.")
    start, end = (int(match[at]) * 60 + int(match[at + 1]) for at in (2, 4))
    if start >= DAY or end > DAY or start == end:
        node.fail("times run from 00:00 to 24:00, and must differ. A whole day is 00:00-24:00.")
    if end < start < 13 * 60 and len(match[4]) == 1 and end >= 60:
        node.fail(
            f"would stay open all night. Write {int(match[4]) + 12}:{match[5]} for the same day, "
            f"or 0{match[4]}:{match[5]} for the next morning."
        )
    if not match[6]:
        node.fail(f"needs a time zone, since servers' own may differ: {_EXAMPLE}.")
    try:
        zone(match[6])
    except (KeyError, ValueError, OSError):
        node.fail(f"unknown time zone {match[6]!r}. Use a name such as Europe/Berlin, or UTC.")
    return Window(text=text, days=_days(node, match[1]), start=start, end=end, zone=match[6])


def _days(node: Node, text: str) -> tuple[int, ...]:
    if text.strip().lower() in ("", "daily"):
        return tuple(range(7))
    days: set[int] = set()
    for span in re.sub(r" ?- ?", "-", text).replace(",", " ").split():
        first, dash, last = span.partition("-")
        start, end = _day(node, first), _day(node, last if dash else first)
        days |= {(start + step) % 7 for step in range((end - start) % 7 + 1)}
    return tuple(sorted(days)) or node.fail(f"names no day. Write it like {_EXAMPLE}.")


def _day(node: Node, word: str) -> int:
    for number, name in enumerate(_DAYS):
        if len(word) >= 3 and name.startswith(word.lower()):
            return number
    return node.fail(f"unknown day {word!r}. Use Mon, Tue, Wed, Thu, Fri, Sat or Sun.")
