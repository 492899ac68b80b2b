"""Lengths of time as people write them: `90s`, `30 min`, `1h30m`, `2 days`."""

import re

from askgate.core.errors import InvalidInput

_UNITS = {
    name: seconds
    for seconds, names in {
        0.001: "ms",
        1: "s sec secs second seconds",
        60: "m min mins minute minutes",
        3600: "h hr hrs hour hours",
        86400: "d day days",
        604800: "w week weeks",
    }.items()
    for name in names.split()
}
_NUMBER = r"[0-9]{1,12}(?:\.[0-9]{1,18})?"
_TERM = rf"({_NUMBER})\s*([a-z]+)\s*"
_LONGEST = 10 * 366 * 86400


def parse_duration(value: str | float) -> float:
    """Seconds in `value`. A bare number is seconds."""
    text = f"{value:f}" if isinstance(value, float) else str(value).strip().lower()
    if re.fullmatch(_NUMBER, text):
        text += "s"
    terms = re.findall(_TERM, text) if re.fullmatch(f"(?:{_TERM}){{1,6}}", text) else []
    if not terms or any(unit not in _UNITS for _, unit in terms):
        raise InvalidInput(f"{text[:40]!r} is not a duration. Write it like 90s, 30m, 2h or 1d.")
    seconds = sum(float(number) * _UNITS[unit] for number, unit in terms)
    if seconds > _LONGEST:
        raise InvalidInput(f"{text!r} is past the limit of 10 years. Use a shorter duration.")
    return seconds


def format_duration(seconds: float) -> str:
    """The two largest units, such as `1h 30m`."""
    left, terms = int(seconds), []
    for unit in "dhms":
        count, left = divmod(left, int(_UNITS[unit]))
        if count:
            terms.append(f"{count}{unit}")
    return " ".join(terms[:2]) or "0s"
