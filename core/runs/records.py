"""A run as it is stored: its checkpoint.

The conversation is kept in these classes rather than a model library's, so that upgrading the
library cannot strand a paused run. A new field needs a default; any other change, a new VERSION.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from askgate.core.model.asks import Decision
from askgate.core.model.callers import Caller
from askgate.core.model.destinations import Destination
from askgate.core.model.events import moment
from askgate.core.model.records import Origin
from askgate.core.runs.values import Run, RunRequest, RunStatus
from askgate.core.skills.values import Skill

VERSION = 1


@dataclass(kw_only=True)
class Call:
    """One tool call by the model. It is finished once it has a `result`."""

    id: str
    name: str
    arguments: str  # JSON, if the model got it right.
    server: str | None = None  # With `tool`, what the name meant when it was offered.
    tool: str | None = None
    ask_id: str | None = None
    decision: Decision | None = None
    attempt: str | None = None  # Lets this call, and nobody else, redeem again after a crash.
    started: bool = False  # Stored before a server is called, so that it is never called twice.
    result: str | None = None
    mistaken: bool = False


@dataclass(kw_only=True)
class Step:
    """One response of the model."""

    text: str = ""
    calls: list[Call] = field(default_factory=list)
    tokens: int = 0
    cut_off: bool = False
    correction: str | None = None  # Why its text would not do as the result.
    native: str | None = None  # The library's own form, for signed reasoning. Never required.

    @property
    def mistaken(self) -> bool:
        return bool(self.correction or (self.calls and all(call.mistaken for call in self.calls)))


@dataclass(kw_only=True)
class RunRecord:
    version: int = VERSION
    id: str
    request: RunRequest
    skill: Skill
    caller: Caller
    created_at: float
    requested_by: str | None = None
    origin: Origin | None = None
    notified: tuple[Destination, ...] = ()  # The chats that get a note when it ends.
    servers: tuple[str, ...] = ()
    files: tuple[str, ...] = ()

    status: RunStatus = RunStatus.RUNNING
    inputs: dict[str, Any] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)  # Inputs that were asked for in vain.
    misfits: int = 0  # Pre-run answers that did not fit their input's type.
    steps: list[Step] = field(default_factory=list)
    ask_id: str | None = None

    ended_at: float | None = None
    outputs: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    detail: str | None = None

    @property
    def asker(self) -> Caller:
        """The config picks a tool's approval route, so the caller's own routes do not limit it."""
        return replace(self.caller, routes=())

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step.calls]

    @property
    def next_call(self) -> Call | None:
        last = self.steps[-1].calls if self.steps else ()
        return next((call for call in last if call.result is None), None)

    def end(self, status: RunStatus, error: str | None = None, detail: str | None = None) -> None:
        self.status, self.error, self.detail, self.ask_id = status, error, detail, None

    def fail(self, error: str, detail: str) -> None:
        self.end(RunStatus.FAILED, error, detail)

    def as_run(self) -> Run:
        return Run(
            **vars(replace(self.request, skill=self.skill.slug, inputs=self.inputs)),
            id=self.id,
            status=self.status,
            created_at=moment(self.created_at),
            ended_at=None if self.ended_at is None else moment(self.ended_at),
            outputs=self.outputs,
            error=self.error,
            detail=self.detail,
            ask_id=self.ask_id,
        )
