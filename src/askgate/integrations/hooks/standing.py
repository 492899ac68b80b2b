"""Which of Claude Code's suggested permissions may be offered for the rest of a session.

Invariant: only narrow allow rules for the tool that is asking, and only ever for `session`.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from askgate.integrations.hooks.protocol import ToolCall

Rule = dict[str, str]

_SHELLS = ("Bash", "PowerShell", "Monitor")
_WRITERS = ("Edit", "MultiEdit", "NotebookEdit", "Write")
_TAKES_CODE = {"command", "commands", "cmd", "script", "code", "argv"}
_MOST_RULES, _LONGEST = 8, 300
# Programs that run whatever their further words say.
_RUNS_ANYTHING = re.compile(
    r"(?:ba|z|da|k|c|tc|fi|a)?sh|pwsh|powershell|cmd|wsl|busybox|iex|invoke-.*|start-process|\."
    r"|source|eval|exec|command|builtin|trap|env|sudo|doas|su|runuser|chroot|nsenter|unshare|ssh"
    r"|xargs|parallel|find|[gmn]?awk|sed|nohup|setsid|time|timeout|watch|nice|ionice|stdbuf|flock"
    r"|strace|script|expect|tmux|screen|vim?|nvim|osascript|nix-shell|config|submodule|bisect"
)
# Those that do until the next word names what is to run.
_RUNS_THE_NEXT = re.compile(
    r"(?:python|pypy|ruby|perl|php|lua)[\d.]*|py|node|deno|bun|tsx|rscript|java|npx|bunx|pnpx|uvx"
    r"|npm|pnpm|yarn|uv|pipx|poetry|conda|bundle|git|docker|podman|kubectl|nix|mise|direnv"
    r"|run|x|dlx|tool|compose|container|-m"
)


def session_rules(call: ToolCall) -> list[Rule]:
    rules = [rule for rule in _suggested(call) if _is_narrow(call, rule.get("ruleContent"))]
    return list({shown([rule]): rule for rule in rules}.values())[:_MOST_RULES]


def shown(rules: Sequence[Rule]) -> str:
    """As Claude Code writes them in its settings."""
    return "\n".join(
        rule["toolName"] + (f"({rule['ruleContent']})" if "ruleContent" in rule else "")
        for rule in rules
    )


def permissions(rules: Sequence[Rule]) -> list[dict[str, Any]]:
    return [{"type": "addRules", "behavior": "allow", "destination": "session", "rules": rules}]


def _suggested(call: ToolCall) -> Iterator[Rule]:
    """Built afresh, so that nothing is passed on that the card does not show."""
    for suggestion in call.suggestions:
        match suggestion:
            case {"type": "addRules", "behavior": "allow", "rules": [*rules]}:
                for rule in rules:
                    if isinstance(rule, dict) and rule.get("toolName") == call.tool:
                        content = rule.get("ruleContent")
                        given = {} if content is None else {"ruleContent": content}
                        yield {"toolName": call.tool} | given


def _is_narrow(call: ToolCall, content: object) -> bool:
    if content is None:  # The whole tool. For Edit or Write, that would be a change of mode.
        is_mcp = call.tool.startswith("mcp__") and call.tool.count("__") > 1
        is_a_shell = _TAKES_CODE & set(map(str.lower, call.arguments))
        return call.tool == "WebSearch" or (is_mcp and not is_a_shell)
    if not (isinstance(content, str) and content.isprintable() and len(content) <= _LONGEST):
        return False
    fixed, star, _ = content.partition("*")
    if call.tool not in _SHELLS:  # Something must be left besides wildcards.
        named = bool(re.search(r"\w", fixed.removeprefix("domain:")))
        return named and (call.tool not in _WRITERS or _is_in_the_project(call, content))
    if not star:
        return bool(content.strip())
    if re.search(r"""[;&|<>`$()'"\\{}]""", fixed):
        return False
    # Only whole words count, since `b*` also matches bash.
    whole = fixed.removesuffix(":") if fixed.endswith((":", " ")) else fixed.rpartition(" ")[0]
    words = [word for word in whole.lower().split() if "=" not in word]
    names = [re.sub(r".*/|\.exe$", "", word) for word in words]
    return _names_a_program(names)


def _names_a_program(names: list[str]) -> bool:
    """`python -m pytest` does. `python -m` leaves that open, and so may any option on the way."""
    if "run" in names and names[0] in ("docker", "podman", "kubectl"):
        return False
    for place, name in enumerate(names):
        if _RUNS_ANYTHING.fullmatch(name) or (name.startswith("-") and name != "-m"):
            return False
        wraps = names[place + 1 : place + 2] in (["run"], ["exec"])
        if not (wraps or _RUNS_THE_NEXT.fullmatch(name)):
            return True
    return False


def _is_in_the_project(call: ToolCall, pattern: str) -> bool:
    """Elsewhere, or in the host's own settings, an edit could outlive the session."""
    inside = pattern.startswith(f"/{call.session.cwd.rstrip('/')}/") or pattern[0] not in "/~"
    # A wildcard could spell those names too: `.c*`, `?claude`, `[.]git`.
    spells = re.search(r"[?\[\\]|(?:^|/)\.[^/]*\*", pattern)
    return inside and not (spells or re.search(r"\.\.|\.claude|\.git\b|\.mcp", pattern))
