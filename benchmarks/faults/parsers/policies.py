"""What decides which rules apply: hours, globs, and the patterns of standing rules."""

import glob
import re
from datetime import datetime
from fnmatch import fnmatchcase
from zlib import crc32
from zoneinfo import ZoneInfo

from askgate.core.errors import InvalidInput
from askgate.core.parsing.hours import read_hours
from askgate.core.parsing.nodes import Node
from askgate.core.rules.hours import is_open, next_change
from askgate.core.rules.policy import matches
from askgate.integrations.hooks import standing
from askgate.integrations.hooks.protocol import Session, ToolCall
from benchmarks.faults.parsers.targets import target, text_of

_DAY = 1440
# Two days before the clocks change in America, in Europe and on Lord Howe Island.
_SPRING_AND_AUTUMN = (1772755200, 1774569600, 1775174400, 1790899200, 1792713600, 1793318400)
_NEVER_COVERED = {
    "Bash": (
        "bash -c x",
        "sudo x",
        "/bin/sh x",
        "python -c x",
        "uv run x",
        "A=1 env x",
        "git -c x",
    ),
    "Edit": ("//etc/passwd", "~/.bashrc", "../x", ".claude/settings.json", "//p/.git/config"),
}


@target(
    *("Mon-Fri 09:00-17:00 Europe/Berlin", "daily 22:00–02:30 America/New_York"),
    *("Sat, Sunday 0:00 - 24:00 UTC", "Fri-Mon 02:15-02:45 Australia/Lord_Howe"),
    longest=80,
)
def hours(data):
    try:
        (window,) = read_hours(Node(text_of(data)))
    except InvalidInput:
        return
    assert read_hours(Node(window.text)) == (window,), "cards would show other hours"

    def covers(at):
        local = datetime.fromtimestamp(at, ZoneInfo(window.zone))
        minute = local.weekday() * _DAY + local.hour * 60 + local.minute
        length = (window.end - window.start) % _DAY or _DAY
        return any((minute - d * _DAY - window.start) % (7 * _DAY) < length for d in window.days)

    now = _SPRING_AND_AUTUMN[crc32(data) % 6] + crc32(data) // 6 % (3 * 86400)
    change = next_change([[window]], now)
    assert is_open([[window]], now) == covers(now)
    assert change is None or covers(change) != covers(now)
    until = change or now + 7 * 86400
    for at in (*range(now, until, 1800), until - 1):
        assert covers(at) == covers(now), "it missed a change"


@target(
    *("*prod*|kubectl -n PROD delete", "terraform  apply*|terraform\tapply\n-auto-approve"),
    *("rm -r? /*|rm -rf /a", "*drop [td]*|DROP table straße", "*a*a*a*b|aaaaaaaa"),
    longest=200,
)
def globs(data):
    pattern, _, action = text_of(data).partition("|")
    pattern, matched = pattern[:1000], matches(pattern[:1000], action)
    if "[" not in pattern:
        spaced = (" ".join(each.casefold().split()) for each in (pattern, action))
        assert matched == (_fits(pattern.casefold(), action.casefold()) or _fits(*spaced))
    if matched and not set("?[") & set(pattern) and action == action.strip():
        disguised = re.sub(r"\s", " \t", data.swapcase().decode(errors="replace").partition("|")[2])
        assert matches(pattern, disguised), "case or spacing gets past a policy"
    assert matches(f"*{glob.escape(action[2:9])}*", action), "it misses a part of the action"


def _fits(pattern, text):
    """By another method: the places that the pattern can have reached, as bits."""
    places = dict.fromkeys(pattern, 0)
    for place, each in enumerate(pattern):
        places[each] |= 1 << place
    stars, single = places.pop("*", 0), places.pop("?", 0)

    def past_stars(reached):
        return reached | ((reached & stars) + stars) ^ stars

    reached = past_stars(1)
    for each in text:
        reached = past_stars(reached & stars | (reached & (single | places.get(each, 0))) << 1)
    return bool(reached >> len(pattern) & 1)


@target(
    *("npm test:*", "python -m pytest *", "A=1 uv run ruff:*", "/bin/ls -l*", "git status"),
    *("src/**", "//p/docs/*.md", ".cache/*"),
    longest=80,
)
def standing_rules(data):
    pattern = text_of(data)
    for tool, dangers in _NEVER_COVERED.items():
        rule = {"toolName": tool, "ruleContent": pattern}
        suggestion = {"type": "addRules", "behavior": "allow", "rules": [rule]}
        session = Session(id="s", cwd="/p")
        call = ToolCall(tool=tool, arguments={}, session=session, suggestions=(suggestion,))
        if not (offered := standing.session_rules(call)):
            continue
        assert offered == [rule]
        assert standing.shown(offered).isprintable(), "one rule would pass for two"
        # Only a star is special in a command's rule. A path's is as in .gitignore.
        wide = (
            re.sub(r"([?\[])", r"[\1]", pattern.replace(":*", " *")) if tool == "Bash" else pattern
        )
        if tool == "Edit" or "*" in pattern:
            assert not any(fnmatchcase(each, wide) for each in dangers), "the rule is too wide"
