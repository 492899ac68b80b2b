"""The hooks that askgate adds to each host's settings.

Installing again brings askgate's own entries up to date, and keeps what was tuned in them. An entry
under another matcher is the user's own.
"""

import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from askgate.core.errors import InvalidInput
from askgate.core.parsing.durations import parse_duration
from askgate.integrations.hooks import follow_ups
from askgate.integrations.hooks.hook import MARGIN, WAIT
from askgate.integrations.hooks.protocol import BEFORE_TOOL, LATER, PERMISSION, QUESTION_TOOL, STOP
from askgate.integrations.install import json_text
from askgate.integrations.install.changes import Edits, including, read

Handler = dict[str, Any]
Flags = dict[str, str]

_OWN = re.compile(r"askgate(\.exe)?['\"]? hook (claude|codex|cursor|copilot)\b")
_TUNED = re.compile(r" --(wait|on-timeout|after)[ =]('[^']*'|\S+)")
_BEFORE = r"""^(?:(?:env|\w+=(?:'[^']*'|"[^"]*"|\S*)) +)+"""
_AFTER = r"(?: +(?:&&|\|\|?|\d?>)|;).*$"
# A question that timed out into the terminal must not go to chat a second time.
_PROMPTS = f"^(?!{QUESTION_TOOL}$)"
_WAITING = {"statusMessage": "Waiting for an answer in chat"}
# `async` too, so that a Claude Code without `asyncRewake` does not block on the hook.
_BACKGROUND = {"async": True, "asyncRewake": True}


@dataclass(frozen=True)
class Hooks:
    command: list[str]
    flags: Flags = field(default_factory=dict)  # Those given now. They outrank earlier ones.
    follow_ups: bool | None = None  # None leaves it as it is.

    def line(self, earlier: Handler, flags: Flags, *more: str) -> str:
        """Variables that the user set before it, and whatever they run after it, stay."""
        given = (word for name, value in flags.items() for word in (f"--{name}", value))
        before, after = (re.search(each, _line_of(earlier)) for each in (_BEFORE, _AFTER))
        own = shlex.join([*self.command, *given, *more])
        return (before[0] if before else "") + own + (after[0] if after else "")

    def waiting(self, earlier: Handler, key: str = "command", limit: str = "timeout") -> Handler:
        """A gating hook's command, and a timeout that leaves it time to deny."""
        flags = _tuned(earlier) | self.flags
        wait, after = (parse_duration(flags.get(*each)) for each in (("wait", WAIT), ("after", 0)))
        if after and after >= wait:
            raise InvalidInput("--after must be shorter than --wait, which includes it.")
        flags = {name: value for name, value in flags.items() if after or name != "after"}
        kept = 0 if "wait" in self.flags else earlier.get(limit, 0)
        return {key: self.line(earlier, flags), limit: max(int(wait) + MARGIN, kept)}


def _is_own(handler: Any) -> bool:
    return isinstance(handler, dict) and bool(_OWN.search(_line_of(handler)))


def _line_of(handler: Handler) -> str:
    return str(handler.get("command") or handler.get("bash") or "")


def _tuned(handler: Handler) -> Flags:
    return {name: value.strip("'") for name, value in _TUNED.findall(_line_of(handler))}


def _own_in(groups: Any, matcher: str | None) -> Iterator[tuple[dict[str, Any], Handler]]:
    for group in including(groups):
        if isinstance(group, dict) and group.get("matcher") == matcher:
            yield from ((group, each) for each in including(group.get("hooks")) if _is_own(each))


def _grouped(wanted: dict[str | None, Callable[[Handler], Handler] | None], present: Any) -> Any:
    """For each matcher: its handler given the earlier one, or None to have none."""
    groups = including(present)
    for matcher, make in wanted.items():
        earlier = list(_own_in(groups, matcher))
        for group, handler in earlier:
            place = group["hooks"].index(handler)
            group["hooks"][place : place + 1] = [make(handler)] if make else []
            if not group["hooks"]:
                groups.remove(group)
        if make and not earlier:
            groups.append(({"matcher": matcher} if matcher else {}) | {"hooks": [make({})]})
    return groups


def _flat(make: Callable[[Handler], Handler], present: Any) -> list[Any]:
    def is_ours(handler: Any) -> bool:
        return _is_own(handler) and "matcher" not in handler

    handlers = [make(each) if is_ours(each) else each for each in including(present)]
    return handlers if any(map(is_ours, handlers)) else [*handlers, make({})]


def claude(hooks: Hooks, settings: Path) -> Edits:
    prompt, stop = _installed(settings, PERMISSION, _PROMPTS), _installed(settings, STOP, None)
    after = (_tuned(prompt) | hooks.flags).get("after", "0")
    at_desk_first = parse_duration(after) > 0
    follows = "--follow-ups" in _line_of(stop) if hooks.follow_ups is None else hooks.follow_ups

    def gating(earlier: Handler) -> Handler:
        own = {"type": "command", "onFailure": "block", **_WAITING}
        return own | earlier | hooks.waiting(earlier or prompt)

    def watching(earlier: Handler) -> Handler:
        kept = {name: value for name, value in earlier.items() if name not in _BACKGROUND}
        return kept | {"type": "command", "command": hooks.line(earlier, {}), "timeout": 30}

    def following(earlier: Handler) -> Handler:
        wait = _tuned(earlier).get("wait", follow_ups.WAIT)
        flags = {"wait": wait} | ({"after": after} if at_desk_first else {})
        line, limit = hooks.line(earlier, flags, "--follow-ups"), int(parse_duration(wait)) + MARGIN
        return watching(earlier) | {"command": line, "timeout": limit} | _BACKGROUND

    # Only a PermissionRequest hook runs while the terminal shows the question too.
    early, late = (None, gating) if at_desk_first else (gating, None)
    wanted: dict[str, dict[str | None, Callable[[Handler], Handler] | None]] = {
        BEFORE_TOOL: {QUESTION_TOOL: early},
        PERMISSION: {_PROMPTS: gating, QUESTION_TOOL: late},
        **{event: {None: following if follows and event == STOP else watching} for event in LATER},
    }
    return {("hooks", event): partial(_grouped, each) for event, each in wanted.items()}


def doubles(settings: str) -> bool:
    """Whether these settings have a hook of the user's own that gates every prompt as well."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        groups = json_text.load(settings.removeprefix("\ufeff"))["hooks"][PERMISSION]
        return (
            len([e for each in (_PROMPTS, None, "", "*", ".*") for e in _own_in(groups, each)]) > 1
        )
    return False


def _installed(settings: Path, event: str, matcher: str | None) -> Handler:
    """A file that cannot be read is refused later, with advice."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        groups = json_text.load(read(settings).removeprefix("\ufeff"))["hooks"][event]
        return next((handler for _, handler in _own_in(groups, matcher)), {})
    return {}


def codex(hooks: Hooks) -> Edits:
    def gating(earlier: Handler) -> Handler:
        return {"type": "command", **_WAITING} | earlier | hooks.waiting(earlier)

    return {("hooks", PERMISSION): partial(_grouped, {None: gating})}


def cursor(hooks: Hooks) -> Edits:
    def gating(earlier: Handler) -> Handler:
        return earlier | hooks.waiting(earlier) | {"failClosed": True}

    events = ("beforeShellExecution", "beforeMCPExecution")
    return _VERSIONED | {("hooks", event): partial(_flat, gating) for event in events}


def copilot(hooks: Hooks) -> Edits:
    def gating(earlier: Handler) -> Handler:
        entry = {"type": "command"} | earlier | hooks.waiting(earlier, "bash", "timeoutSec")
        quoted = ("'" + word.replace("'", "''") + "'" for word in shlex.split(entry["bash"]))
        return entry | {"powershell": " ".join(["&", *quoted])}

    return _VERSIONED | {("hooks", "preToolUse"): partial(_flat, gating)}


_VERSIONED: dict[tuple[str, ...], Callable[[Any], Any]] = {("version",): lambda now: now or 1}
