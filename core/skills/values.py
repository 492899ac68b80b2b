"""A skill as it was read. A run stores a copy, so these are a storage format, like `Record`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from askgate.core.model.asks import Question

Type = Literal["string", "markdown", "number", "integer", "date", "boolean", "array", "object"]

REQUEST_APPROVAL = "request_approval"


@dataclass(frozen=True, kw_only=True)
class Parameter:
    type: Type = "string"
    required: bool = False
    default: Any = None
    description: str | None = None


@dataclass(frozen=True, kw_only=True)
class Clarification:
    """A pre-run question, and the input that it fills."""

    question: Question
    input: str


@dataclass(frozen=True, kw_only=True)
class Skill:
    slug: str
    name: str
    playbook: str
    folder: str
    version: str | None = None
    description: str | None = None
    intent: str | None = None
    inputs: dict[str, Parameter] = field(default_factory=dict)
    outputs: dict[str, Parameter] = field(default_factory=dict)
    clarifications: tuple[Clarification, ...] = ()
    allow_mid_run_clarification: bool = False
    max_clarification_questions: int | None = None
    allowed_tools: tuple[str, ...] = ()

    def allows(self, server: str, tool: str | None = None) -> bool:
        """Whether it may call this tool of a configured server, or with None, any of them."""
        for entry in self.allowed_tools:
            its_server, its_tool = split_tool(entry)
            if its_server == server and (tool is None or its_tool in (None, tool)):
                return True
        return False


def split_tool(entry: str) -> tuple[str, str | None]:
    """The server and tool of `SERVER`, `SERVER/TOOL` or Claude Code's `mcp__SERVER__TOOL`."""
    separator = "__" if entry.startswith("mcp__") else "/"
    server, divided, tool = entry.removeprefix("mcp__").partition(separator)
    return server, tool if divided and tool != "*" else None


@dataclass(kw_only=True)
class Entry:
    """One file: its skill, or the `error` that keeps it from loading."""

    path: Path
    slug: str
    skill: Skill | None = None
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
