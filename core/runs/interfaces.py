"""The seam between a run and what it is handed: a model, and the tools of some servers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from askgate.core.runs.records import Step


class RunFailure(Exception):
    """Ends the run. `error` is its stable code."""

    def __init__(self, error: str, detail: str) -> None:
        super().__init__(detail)
        self.error = error


@dataclass(frozen=True, kw_only=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    server: str | None = None


@dataclass(frozen=True, kw_only=True)
class Conversation:
    instructions: str
    task: str
    steps: Sequence[Step]
    tools: dict[str, Tool]  # By the name that the model calls each one.


class Model(Protocol):
    def respond(self, conversation: Conversation) -> Step:
        """One response. It calls no tool: every call is deferred to the run."""


class Servers(Protocol):
    tools: list[Tool]

    def call(self, server: str, tool: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The tool's result or its error, for the model, and whether it worked. Never retried."""
