"""A run as its caller sees it. Light to import, like `askgate.core.model.asks`."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any

from askgate.core.model.asks import Language, RouteName
from askgate.core.model.inputs import FLAG, MAPPING, NAME

TIMEOUTS = ("clarification_timeout", "approval_timeout")


class RunStatus(StrEnum):
    CLARIFICATION_REQUIRED = "clarification_required"
    RUNNING = "running"
    AWAITING_INPUT = "awaiting_input"
    AWAITING_USER = "awaiting_user"
    COMPLETED = "completed"
    CANCELLED = "cancelled"
    FAILED = "failed"

    @property
    def ended(self) -> bool:
        return self in (RunStatus.COMPLETED, RunStatus.CANCELLED, RunStatus.FAILED)


@dataclass(frozen=True, kw_only=True)
class RunRequest:
    skill: Annotated[str, NAME, "The skill's slug."]
    inputs: Annotated[dict[str, Any], MAPPING] = field(default_factory=dict)
    route: RouteName = "default"
    language: Language = None
    autopilot: Annotated[bool, FLAG] = False
    notify: Annotated[bool, FLAG, "Send a note to its route when it ends."] = False


@dataclass(frozen=True, kw_only=True)
class Run(RunRequest):
    id: str
    status: RunStatus
    created_at: datetime
    ended_at: datetime | None = None
    outputs: dict[str, Any] = field(default_factory=dict)
    error: str | None = None  # A stable code, such as clarification_timeout.
    detail: str | None = None  # The error in words.
    ask_id: str | None = None
