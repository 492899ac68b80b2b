"""What the templates need to draw the core's values. All text stays text: Jinja escapes it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from jinja2 import Environment, PackageLoader, StrictUndefined

from askgate.core.cards.files import measure
from askgate.core.cards.styles import spans
from askgate.core.cards.text import prose
from askgate.core.model.events import moment
from askgate.core.model.views import Part, utc
from askgate.core.parsing.durations import format_duration

_TONES = {
    **dict.fromkeys(("approved", "answered", "succeeded"), "good"),
    **dict.fromkeys(("refused", "revoked", "undeliverable", "failed"), "bad"),
    **dict.fromkeys(("paused", "adjust"), "warn"),
    **dict.fromkeys(("open", "running"), "live"),
}
_LABELS = {"open": "waiting", "adjust": "change asked"}
_SIGNS = {
    "+": "added",
    "-": "removed",
    "~": "changed",
    "@": "hunk",
    "-/+": "removed",
    "+/-": "removed",
}
_SIGN = re.compile("^[⏳👥📝📡⏸⏱🧊🕘✅⌛👍▶❌⛔✏⏭↪🤷💬⚠]\ufe0f? ")
_A_PLAN = re.compile(r"^Plan: \d+ to |will perform the following actions", re.MULTILINE)


def code_lines(part: Part) -> Iterator[tuple[str, str]]:
    """Each line with its colour, in a diff or a Terraform plan."""
    is_a_plan = _A_PLAN.search(part.text)
    pattern = (
        r"([-+@])" if part.syntax == "diff" else r" *(-/\+|\+/-|[-+~]) " if is_a_plan else None
    )
    for line in part.text.split("\n"):
        sign = re.match(pattern, line) if pattern else None
        yield _SIGNS[sign[1]] if sign else "", line


def lines_of(part: Part) -> list[Part]:
    """Where an ask stands, a line at a time and without the emoji that suit a chat."""
    return [replace(part, text=_SIGN.sub("", line)) for line in part.text.split("\n")]


def _moment(at: float | datetime) -> datetime:
    return at if isinstance(at, datetime) else moment(at)


TEMPLATES = Environment(
    loader=PackageLoader("askgate.console"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters |= {
    "code_lines": code_lines,
    "spans": spans,
    "prose": prose,
    "duration": format_duration,
    "size": lambda file: measure("en", getattr(file, "lines", 0), file.size),
    "iso": lambda at: _moment(at).isoformat(timespec="seconds"),
    "utc": lambda at: utc(_moment(at).timestamp()),
    "tone": lambda outcome: _TONES.get(outcome, "plain"),
    "label": lambda outcome: str(_LABELS.get(outcome, outcome)).capitalize(),
}
