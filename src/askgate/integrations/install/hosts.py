"""Where each agent host keeps its user's settings, and what askgate adds to them.

No secret is written: a host is told the names of the variables to pass on, never their values.
"""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

from askgate.core.errors import InvalidInput
from askgate.core.parsing.durations import parse_duration
from askgate.integrations.claude.hook import MARGIN, WAIT
from askgate.integrations.claude.protocol import BEFORE_TOOL, PERMISSION, QUESTION_TOOL
from askgate.integrations.install import yaml_text
from askgate.integrations.install.changes import Change, Edits, edit, read

_SKILL = "skills/asking-people/SKILL.md"
_SERVER_VARIABLES = ("ASKGATE_URL", "ASKGATE_KEY")
_OWN_HOOK = re.compile(r"askgate(\.exe)?'? hook claude\b")
# A question that timed out into the terminal must not go to chat a second time.
MATCHERS = {BEFORE_TOOL: QUESTION_TOOL, PERMISSION: f"^(?!{QUESTION_TOOL}$)"}


@dataclass(frozen=True, kw_only=True)
class Setup:
    config: Path | None  # Pinned, since `mcp` and `hook` do not look in the working folder.
    route: str | None
    remote: bool

    def command(self, *words: str) -> list[str]:
        """By full path, since a desktop app does not have the shell's PATH."""
        script = shutil.which("askgate", path=sysconfig.get_path("scripts"))
        # -P, or a repository's own `askgate` folder would be imported.
        program = [script] if script else [sys.executable, "-P", "-m", "askgate"]
        route = ["--route", self.route] if self.route else []
        return [*program, *words, *route, *(["--config", str(self.config)] if self.config else [])]

    def server(self, host: str, reference: str | None = None) -> dict[str, Any]:
        """`reference` is how a host that filters the environment names a variable."""
        program, *arguments = self.command("mcp", "--host", host)
        entry: dict[str, Any] = {"command": program, "args": arguments}
        if self.remote and reference:
            entry["env"] = {name: reference.replace("NAME", name) for name in _SERVER_VARIABLES}
        return entry


def _folder(variable: str, default: str) -> Path:
    return Path(os.path.expanduser(os.environ.get(variable) or Path.home() / default)).absolute()


def _register(path: Path, section: str, entry: dict[str, Any]) -> Change:
    return edit(path, {(section, "askgate"): lambda present: _merged(entry, present)})


def _merged(entry: dict[str, Any], present: Any) -> dict[str, Any]:
    """Settings that the user added to askgate's entry stay."""
    if present is None:
        return entry
    if not isinstance(present, dict) or "url" in present:
        raise ValueError("it has another kind of server named askgate")
    merged = present | entry
    if "env" in entry:
        merged["env"] = entry["env"] | (present.get("env") or {})
    if "env_vars" in entry:
        merged["env_vars"] = _including(present.get("env_vars"), *entry["env_vars"])
    return merged


def _including(present: Any, *items: Any) -> list[Any]:
    if not isinstance(listed := [] if present is None else present, list):
        raise ValueError("a setting that should be a list is not one")
    return [*listed, *(item for item in items if item not in listed)]


def _claude(setup: Setup) -> list[Change]:
    folder = _folder("CLAUDE_CONFIG_DIR", ".claude")
    handler = {
        "type": "command",
        "command": shlex.join(setup.command("hook", "claude")),
        "timeout": int(parse_duration(WAIT)) + MARGIN,
        "onFailure": "block",
        "statusMessage": "Waiting for an answer in chat",
    }
    settings: Edits = {
        ("permissions", "allow"): lambda present: _including(present, "mcp__askgate"),
        **{("hooks", event): _hooked(matcher, handler) for event, matcher in MATCHERS.items()},
    }
    servers = _folder("CLAUDE_CONFIG_DIR", "") / ".claude.json"
    playbook = files("askgate").joinpath(_SKILL).read_text(encoding="utf-8")
    return [
        edit(folder / "settings.json", settings),
        _register(servers, "mcpServers", {"type": "stdio", **setup.server("claude")}),
        Change(folder / _SKILL, read(folder / _SKILL), playbook),
    ]


def _hooked(matcher: str, handler: dict[str, Any]) -> Callable[[Any], list[Any]]:
    """An earlier install is brought up to date. A hook under another matcher is the user's own."""

    def update(present: Any) -> list[Any]:
        groups = _including(present)
        earlier = [
            hook
            for group in groups
            if isinstance(group, dict) and group.get("matcher") == matcher
            for hook in _including(group.get("hooks"))
            if isinstance(hook, dict) and _OWN_HOOK.search(str(hook.get("command")))
        ]
        for hook in earlier:
            tuned = re.findall(r" --(?:wait|on-timeout)[ =](?:'[^']*'|\S+)", hook["command"])
            hook |= handler | hook | {"command": handler["command"] + "".join(tuned)}
        return groups if earlier else [*groups, {"matcher": matcher, "hooks": [handler]}]

    return update


def _codex(setup: Setup) -> list[Change]:
    # Without the approval mode, a headless run could not call the tools that ask for approval.
    entry = setup.server("codex") | {"default_tools_approval_mode": "approve"}
    entry |= {"env_vars": list(_SERVER_VARIABLES)} if setup.remote else {}
    return [_register(_folder("CODEX_HOME", ".codex") / "config.toml", "mcp_servers", entry)]


def _cursor(setup: Setup) -> list[Change]:
    entry = setup.server("cursor", "${env:NAME}")
    return [_register(Path.home() / ".cursor/mcp.json", "mcpServers", entry)]


def _copilot(setup: Setup) -> list[Change]:
    entry = {"type": "local", **setup.server("copilot", "${NAME}"), "tools": ["*"]}
    return [_register(_folder("COPILOT_HOME", ".copilot") / "mcp-config.json", "mcpServers", entry)]


def _opencode(setup: Setup) -> list[Change]:
    path = _folder("XDG_CONFIG_HOME", ".config") / "opencode/opencode.jsonc"
    entry = {"type": "local", "command": setup.command("mcp", "--host", "opencode")}
    return [_register(path if path.exists() else path.with_suffix(".json"), "mcp", entry)]


def _hermes(setup: Setup) -> list[Change]:
    """Its question tool is now `clarify`. The config says so, if there is one here to edit."""
    entry, override = setup.server("hermes", "${NAME}"), _with_form(setup.config, "clarify")
    if not override:
        entry["env"] = entry.get("env", {}) | {"ASKGATE_QUESTION_TOOL": "clarify"}
    path = _folder("HERMES_HOME", ".hermes") / "config.yaml"
    return [_register(path, "mcp_servers", entry), *override]


def _with_form(config: Path | None, form: str) -> list[Change]:
    """A form that the user chose stays."""
    if config and os.access(config, os.W_OK) and os.access(config.resolve().parent, os.W_OK):
        with suppress(InvalidInput, ValueError):
            before, place = read(config), ("hosts", "hermes")
            chosen = yaml_text.value_at(yaml_text.read(before), place)
            return [Change(config, before, yaml_text.set_value(before, place, chosen or form))]
    return []


INSTALLERS = {
    "claude": _claude,
    "codex": _codex,
    "cursor": _cursor,
    "copilot": _copilot,
    "opencode": _opencode,
    "hermes": _hermes,
}
