"""What Claude Code sends a hook, and how it expects to hear back."""

import json
import os
from dataclasses import dataclass
from typing import Any, Literal

from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import decode
from askgate.core.parsing.nodes import Node

BEFORE_TOOL, PERMISSION = "PreToolUse", "PermissionRequest"
QUESTION_TOOL = "AskUserQuestion"
MOST_BYTES = 32_000_000  # Far past any action that can be shown, so that the real limit is named.

# Other hosts run the hooks in Claude Code's settings, with spellings of their own.
_CALL_FIELDS = {"tool", "toolname", "toolinput", "toolargs", "toolcall", "toolcalls", "command"}
_TOO_LATE = {"posttooluse", "posttoolusefailure", "posttoolbatch", "permissiondenied"}


@dataclass(frozen=True, kw_only=True)
class ToolCall:
    tool: str
    arguments: dict[str, Any]
    cwd: str
    session: str | None
    id: str | None  # PermissionRequest has none.
    subagent: str | None


@dataclass(frozen=True)
class Verdict:
    """`ask` hands over to the terminal. `pass` leaves the call to the host's own rules.

    `block` denies in the words of every host.
    """

    kind: Literal["allow", "deny", "ask", "pass", "block"]
    reason: str = ""
    arguments: dict[str, Any] | None = None


def read_input(data: bytes) -> tuple[str, dict[str, Node]]:
    """The event's name and its fields. Only this much is needed to deny in the right shape."""
    if len(data) > MOST_BYTES:
        raise InvalidInput("The hook's input is past the limit of 32 MB. Make the call smaller.")
    try:
        fields = Node(json.loads(decode(data, "stdin")), "stdin").entries()
    except (ValueError, RecursionError):
        raise InvalidInput("stdin is not JSON. Run this as a Claude Code hook.") from None
    named = fields.get("hook_event_name") or fields.get("hookEventName")
    return (named or _field(fields, "hook_event_name")).name(), fields


def is_foreign_call(event: str, fields: dict[str, Node]) -> bool:
    """Whether a tool may be about to run, announced in a way that Claude Code does not use."""
    if event in (BEFORE_TOOL, PERMISSION):
        return "toolName" in fields and "tool_name" not in fields
    name, keys = _spelling(event), set(map(_spelling, fields))
    about_a_file = name.startswith("before") and "filepath" in keys
    return name not in _TOO_LATE and bool(keys & _CALL_FIELDS or about_a_file)


def _spelling(name: str) -> str:
    return name.replace("_", "").lower()


def read_call(fields: dict[str, Node]) -> ToolCall:
    arguments = _field(fields, "tool_input")
    if not isinstance(arguments.value, dict):
        arguments.fail("expected the tool's input, as an object.")
    # A main session started with --agent has an agent_type too.
    agent = _field(fields, "agent_id").optional_name()
    return ToolCall(
        tool=_field(fields, "tool_name").name(),
        arguments=arguments.value,
        cwd=_field(fields, "cwd").optional_text() or os.getcwd(),
        session=_field(fields, "session_id").optional_name(),
        id=_field(fields, "tool_use_id").optional_name(),
        subagent=agent and (_field(fields, "agent_type").optional_name() or agent),
    )


def _field(fields: dict[str, Node], name: str) -> Node:
    return fields.get(name, Node(None, "stdin", name))


def output(event: str | None, verdict: Verdict) -> tuple[dict[str, Any], int]:
    """The JSON to print, and the exit status."""
    changed = {} if verdict.arguments is None else {"updatedInput": verdict.arguments}
    before = {"permissionDecision": verdict.kind, "permissionDecisionReason": verdict.reason}
    why = {"message": verdict.reason} if verdict.kind == "deny" else changed
    permission = {"decision": {"behavior": verdict.kind, **why}}
    if verdict.kind == "block":
        denial = {"hookEventName": BEFORE_TOOL, **before, "permissionDecision": "deny"}
        gemini = {"decision": "deny", "reason": verdict.reason}  # Claude Code would reject these.
        return {"hookSpecificOutput": denial, **_elsewhere(verdict.reason), **gemini}, 2
    if event is None:
        # Unreadable input. PreToolUse obeys the status, and PermissionRequest only the JSON.
        either = {"hookEventName": PERMISSION, **permission, **before}
        return {"hookSpecificOutput": either, **_elsewhere(verdict.reason)}, 2
    if event == BEFORE_TOOL and verdict.kind != "pass":
        return {"hookSpecificOutput": {"hookEventName": event, **before, **changed}}, 0
    if event == PERMISSION and verdict.kind in ("allow", "deny"):
        return {"hookSpecificOutput": {"hookEventName": event, **permission}}, 0
    return {"systemMessage": verdict.reason} if verdict.reason else {}, 0


def _elsewhere(reason: str) -> dict[str, str]:
    cursor = {"permission": "deny", "user_message": reason, "agent_message": reason}
    copilot = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    return cursor | copilot | {"behavior": "deny", "message": reason}
