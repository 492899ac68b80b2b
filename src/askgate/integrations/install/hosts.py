"""Where each agent host keeps its user's settings, and what askgate adds to them.

No secret is written: a host is told the names of the variables to pass on, never their values.
"""

import os
import re
import shutil
import sys
import sysconfig
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path
from typing import Any

from askgate.core.errors import InvalidInput
from askgate.integrations.install import hooks, yaml_text
from askgate.integrations.install.changes import Change, Edits, edit, including, read

_SKILL = "skills/asking-people/SKILL.md"
_SERVER_VARIABLES = ("ASKGATE_URL", "ASKGATE_KEY")


@dataclass(frozen=True, kw_only=True)
class Setup:
    config: Path | None  # Pinned, since `mcp` and `hook` do not look in the working folder.
    route: str | None
    remote: bool
    with_hooks: bool = True
    flags: dict[str, str] = field(default_factory=dict)  # For the hooks.
    follow_ups: bool | None = None

    def hooks(self, host: str) -> hooks.Hooks:
        return hooks.Hooks(self.command("hook", host), self.flags, self.follow_ups)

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
        merged["env_vars"] = including(present.get("env_vars"), *entry["env_vars"])
    return merged


def _claude(setup: Setup) -> list[Change]:
    folder = _folder("CLAUDE_CONFIG_DIR", ".claude")
    settings, servers = folder / "settings.json", _folder("CLAUDE_CONFIG_DIR", "") / ".claude.json"
    allow: Edits = {("permissions", "allow"): lambda present: including(present, "mcp__askgate")}
    hooked = hooks.claude(setup.hooks("claude"), settings) if setup.with_hooks else {}
    playbook = files("askgate").joinpath(_SKILL).read_text(encoding="utf-8")
    return [
        edit(settings, {**allow, **hooked}),
        _register(servers, "mcpServers", {"type": "stdio", **setup.server("claude")}),
        Change(folder / _SKILL, read(folder / _SKILL), playbook),
    ]


def _codex(setup: Setup) -> list[Change]:
    # Without the approval mode, a headless run could not call the tools that ask for approval.
    entry = setup.server("codex") | {"default_tools_approval_mode": "approve"}
    entry |= {"env_vars": list(_SERVER_VARIABLES)} if setup.remote else {}
    folder = _folder("CODEX_HOME", ".codex")
    return [
        _register(folder / "config.toml", "mcp_servers", entry),
        *_hooked(setup, folder / "hooks.json", hooks.codex(setup.hooks("codex"))),
    ]


def _cursor(setup: Setup) -> list[Change]:
    entry, folder = setup.server("cursor", "${env:NAME}"), Path.home() / ".cursor"
    return [
        _register(folder / "mcp.json", "mcpServers", entry),
        *_hooked(setup, folder / "hooks.json", hooks.cursor(setup.hooks("cursor"))),
    ]


def _copilot(setup: Setup) -> list[Change]:
    entry = {"type": "local", **setup.server("copilot", "${NAME}"), "tools": ["*"]}
    folder = _folder("COPILOT_HOME", ".copilot")
    return [
        _register(folder / "mcp-config.json", "mcpServers", entry),
        *_hooked(setup, folder / "hooks/askgate.json", hooks.copilot(setup.hooks("copilot"))),
    ]


def _hooked(setup: Setup, path: Path, edits: Edits) -> list[Change]:
    return [edit(path, edits)] if setup.with_hooks else []


def _opencode(setup: Setup) -> list[Change]:
    path = _folder("XDG_CONFIG_HOME", ".config") / "opencode/opencode.jsonc"
    entry = {"type": "local", "command": setup.command("mcp", "--host", "opencode")}
    return [_register(path if path.exists() else path.with_suffix(".json"), "mcp", entry)]


def _hermes(setup: Setup) -> list[Change]:
    """Its question tool is now `clarify`. The config says so, if there is one here to edit."""
    entry = setup.server("hermes", "${NAME}")
    override = with_setting(setup.config, ("hosts", "hermes"), "clarify")
    if not override:
        entry["env"] = entry.get("env", {}) | {"ASKGATE_QUESTION_TOOL": "clarify"}
    path = _folder("HERMES_HOME", ".hermes") / "config.yaml"
    return [_register(path, "mcp_servers", entry), *override]


def with_setting(config: Path | None, place: tuple[str, ...], value: object) -> list[Change]:
    """Set a value in askgate's own config, if that can be done. One that the user chose stays."""
    if config and os.access(config, os.W_OK) and os.access(config.resolve().parent, os.W_OK):
        with suppress(InvalidInput, ValueError):
            before = read(config)
            chosen = yaml_text.value_at(yaml_text.read(before), place)
            return [Change(config, before, yaml_text.set_value(before, place, chosen or value))]
    return []


INSTALLERS = {
    "claude": _claude,
    "codex": _codex,
    "cursor": _cursor,
    "copilot": _copilot,
    "opencode": _opencode,
    "hermes": _hermes,
}


def installed_route(host: str) -> str | None:
    """That of an earlier install, in whichever syntax its host writes a list of arguments."""
    files = INSTALLERS[host](Setup(config=None, route=None, remote=False, with_hooks=False))
    pattern = rf"""--host\W+{host}\W+--route["',\s]+(?:- ["']?)?([^"'\r\n\]]+)"""
    found = (re.search(pattern, change.before) for change in files)
    return next((each[1].strip() for each in found if each), None)
