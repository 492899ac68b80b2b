"""What Claude Code sends a hook, and how it expects to hear back."""

import json
import os
from dataclasses import dataclass
from typing import Any, Literal

from askgate.core.errors import InvalidInput
from askgate.core.parsing.documents import decode
from askgate.core.parsing.nodes import Node

BEFORE_TOOL, PERMISSION = "PreToolUse", "PermissionRequest"
AFTER_TOOL = ("PostToolUse", "PostToolUseFailure")
STOP, SESSION_START, SESSION_END = "Stop", "SessionStart", "SessionEnd"
# These gate nothing, and show how far a session has got.
LATER = (SESSION_START, "UserPromptSubmit", *AFTER_TOOL, "SubagentStop", STOP, SESSION_END)
QUESTION_TOOL, PLAN_TOOL = "AskUserQuestion", "ExitPlanMode"
MOST_BYTES = 32_000_000  # Far past any action that can be shown, so that the real limit is named.

# Other hosts run the hooks in Claude Code's settings, with spellings of their own.
_CALL_FIELDS = {"tool", "toolname", "toolinput", "toolargs", "toolcall", "toolcalls", "command"}
_TOO_LATE = {"posttooluse", "posttoolusefailure", "posttoolbatch", "permissiondenied"}

Fields = dict[str, Node]


@dataclass(frozen=True, kw_only=True)
class Session:
    id: str | None
    cwd: str
    agent: str | None = None  # A subagent's id.
    subagent: str | None = None  # What to call it.


@dataclass(frozen=True, kw_only=True)
class ToolCall:
    tool: str
    arguments: dict[str, Any]
    session: Session
    id: str | None = None  # PermissionRequest has none.
    server: str | None = None  # Of an MCP tool whose name does not say.
    suggestions: tuple[Any, ...] = ()  # What the host's own prompt offers to always allow.


@dataclass(frozen=True)
class Verdict:
    """`ask` hands over to the terminal. `pass` leaves the call to the host's own rules.

    `block` denies in the words of every host. `wake` gives a stopped agent its next instruction.
    """

    kind: Literal["allow", "deny", "ask", "pass", "block", "wake"]
    reason: str = ""
    arguments: dict[str, Any] | None = None
    permissions: list[dict[str, Any]] | None = None


PASS = Verdict("pass")


def read_input(data: bytes) -> tuple[str, Fields]:
    """The event's name and its fields. Only this much is needed to deny in the right shape."""
    if len(data) > MOST_BYTES:
        raise InvalidInput("The hook's input is past the limit of 32 MB. Make the call smaller.")
    try:
        fields = Node(json.loads(decode(data, "stdin")), "stdin").entries()
    except (ValueError, RecursionError):
        raise InvalidInput("stdin is not JSON. Have an agent host run this, as a hook.") from None
    named = fields.get("hook_event_name") or fields.get("hookEventName") or fields.get("hookName")
    if not named and "toolName" in fields:  # Copilot names only some of its events.
        return "postToolUse" if "toolResult" in fields else "preToolUse", fields
    return (named or field(fields, "hook_event_name")).name(), fields


def is_foreign_call(event: str, fields: Fields) -> bool:
    """Whether a tool may be about to run, announced in a way that Claude Code does not use."""
    if event in (BEFORE_TOOL, PERMISSION):
        return "toolName" in fields and "tool_name" not in fields
    if event in LATER:
        return False
    name, keys = _spelling(event), set(map(_spelling, fields))
    about_a_file = name.startswith("before") and "filepath" in keys
    return name not in _TOO_LATE and bool(keys & _CALL_FIELDS or about_a_file)


def _spelling(name: str) -> str:
    return name.replace("_", "").lower()


def read_session(fields: Fields) -> Session:
    # A main session started with --agent has an agent_type too.
    agent = field(fields, "agent_id").optional_name()
    return Session(
        id=field(fields, "session_id").optional_name(),
        cwd=field(fields, "cwd").optional_text() or os.getcwd(),
        agent=agent,
        subagent=agent and (field(fields, "agent_type").optional_name() or agent),
    )


def read_call(fields: Fields) -> ToolCall:
    arguments, offered = field(fields, "tool_input"), field(fields, "permission_suggestions").value
    if not isinstance(arguments.value, dict):
        arguments.fail("expected the tool's input, as an object.")
    return ToolCall(
        tool=field(fields, "tool_name").name(),
        arguments=arguments.value,
        session=read_session(fields),
        id=field(fields, "tool_use_id").optional_name(),
        suggestions=tuple(offered) if isinstance(offered, list) else (),
    )


def field(fields: Fields, name: str) -> Node:
    return fields.get(name, Node(None, "stdin", name))


def output(event: str | None, verdict: Verdict) -> tuple[dict[str, Any], int]:
    """The JSON to print, and the exit status."""
    if verdict.kind == "wake":
        return {}, 2
    changed = {} if verdict.arguments is None else {"updatedInput": verdict.arguments}
    granted = {"updatedPermissions": verdict.permissions} if verdict.permissions else {}
    before = {"permissionDecision": verdict.kind, "permissionDecisionReason": verdict.reason}
    why = {"message": verdict.reason} if verdict.kind == "deny" else changed | granted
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


def cursor_denial(reason: str) -> dict[str, str]:
    return {"permission": "deny", "user_message": reason, "agent_message": reason}


def copilot_decision(kind: str, reason: str) -> dict[str, str]:
    """In the words of both its events, since its input may not say which it is."""
    before = {"permissionDecision": kind, "permissionDecisionReason": reason}
    return before | {"behavior": kind, "message": reason}


def _elsewhere(reason: str) -> dict[str, str]:
    return cursor_denial(reason) | copilot_decision("deny", reason)
