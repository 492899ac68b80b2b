"""How each host announces a tool call, and how it wants to hear back."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from askgate.core.parsing.nodes import Node
from askgate.integrations.hooks import protocol
from askgate.integrations.hooks.protocol import BEFORE_TOOL, PERMISSION, Fields, ToolCall, Verdict
from askgate.integrations.mcp.tools import TOOLS

Output = tuple[dict[str, Any], int]


def _own(*prefixes: str) -> frozenset[str]:
    """askgate's tools by their whole names, which no other server's can match."""
    return frozenset(prefix + tool for prefix in prefixes for tool in TOOLS)


@dataclass(frozen=True, kw_only=True)
class Host:
    title: str
    events: tuple[str, ...]  # Those that it gates.
    hands_over: tuple[str, ...] = ()  # Those that it can safely leave to the host's own prompt.
    left_alone: frozenset[str]
    read: Callable[[Fields], ToolCall]
    output: Callable[[str | None, Verdict], Output]


def _translated(fields: Fields, **values: Any) -> ToolCall:
    """In Claude Code's terms. The other hosts may send a tool's input as JSON text."""
    if isinstance(given := values.get("tool_input"), str):
        values["tool_input"] = {"input": given}
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(given), dict):
                values["tool_input"] = parsed
    known = {
        name: Node(value, "stdin", name) for name, value in values.items() if value is not None
    }
    return protocol.read_call(fields | known)


def _values(fields: Fields) -> dict[str, Any]:
    return {name: node.value for name, node in fields.items()}


def _read_cursor(fields: Fields) -> ToolCall:
    given = _values(fields)
    roots = given.get("workspace_roots")
    common = {
        "session_id": given.get("conversation_id"),
        "cwd": given.get("cwd") or (roots[0] if isinstance(roots, list) and roots else None),
    }
    if given.get("hook_event_name") == "beforeShellExecution":
        command = {"command": protocol.field(fields, "command").text(protocol.MOST_BYTES)}
        return _translated(fields, tool_name="Shell", tool_input=command, **common)
    call = _translated(fields, tool_input=given.get("tool_input"), **common)
    if not isinstance(server := given.get("url") or given.get("command"), str):
        return call
    # It names an MCP tool without its server, so askgate's own are known by their program.
    is_own = re.match(r"(\S*/)?(askgate|python[\d.]* -P -m askgate) mcp\b", server)
    return replace(call, server=server, tool=f"askgate:{call.tool}" if is_own else call.tool)


def _cursor_output(event: str | None, verdict: Verdict) -> Output:
    """With `failClosed`, saying nothing is a failure too."""
    if verdict.kind in ("allow", "pass"):
        return {"permission": "allow"}, 0
    return protocol.cursor_denial(verdict.reason), 0


def _read_copilot(fields: Fields) -> ToolCall:
    given = _values(fields)
    return _translated(
        fields,
        session_id=given.get("sessionId"),
        tool_name=given.get("toolName"),
        tool_input=given.get("toolArgs", given.get("toolInput", given.get("tool_input"))),
    )


def _copilot_output(event: str | None, verdict: Verdict) -> Output:
    if verdict.kind == "pass":
        return {}, 0
    kind = "allow" if verdict.kind == "allow" else "deny"
    return protocol.copilot_decision(kind, verdict.reason), 0


def _codex_output(event: str | None, verdict: Verdict) -> Output:
    """Codex treats a hook that sends `updatedInput` as broken, and runs the tool."""
    return protocol.output(event, replace(verdict, arguments=None))


CLAUDE = Host(
    title="Claude Code",
    events=(BEFORE_TOOL, PERMISSION),
    hands_over=(BEFORE_TOOL, PERMISSION),
    left_alone=_own("mcp__askgate__", "mcp__plugin_askgate_askgate__"),
    read=protocol.read_call,
    output=protocol.output,
)
HOSTS = {
    "claude": CLAUDE,
    "codex": replace(CLAUDE, title="Codex", hands_over=(PERMISSION,), output=_codex_output),
    "cursor": Host(
        title="Cursor",
        events=("beforeShellExecution", "beforeMCPExecution", "preToolUse"),
        left_alone=_own("askgate:"),
        read=_read_cursor,
        output=_cursor_output,
    ),
    "copilot": Host(
        title="Copilot CLI",
        events=("preToolUse", "permissionRequest", BEFORE_TOOL, PERMISSION),
        # Its hook fires for every call, so those that only look are left to its own rules.
        left_alone=_own("askgate-")
        | {"view", "glob", "grep", "rg", "read_bash", "list_bash"}
        | {"ask_user", "report_intent", "update_todo", "task_complete"},
        read=_read_copilot,
        output=_copilot_output,
    ),
}
