"""The keyword arguments of the Python API and the framework adapters, for type checkers.

A type checker cannot derive these from the fields in `core/model/asks.py`, so a test compares them.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, TypedDict

from askgate.clients.attaching import Attachment
from askgate.core.model.asks import AnswerType, Kind, Role, Style

Duration = float | str | timedelta
Bound = float | str | date


class Details(TypedDict, total=False):
    """What every way of asking takes."""

    route: str | None
    context: str | None
    requested_by: str | None
    language: str | None
    style: Style | None
    expires: Duration | None
    source: str | None
    url: str | None
    metadata: Any


class _DirectDetails(Details, total=False):
    """With what the adapters set for themselves."""

    run_id: str | None
    role: Role | None
    host: str | None
    session: str | None
    attachments: Sequence[Attachment] | None


class QuestionDetails(_DirectDetails, total=False):
    options: Sequence[str | Mapping[str, str]]
    multi_select: bool
    allow_free_text: bool
    required: bool
    type: AnswerType
    min: Bound | None
    max: Bound | None
    allow_files: bool
    header: str | None
    key: str | None
    questions: Sequence[Mapping[str, Any]]
    idempotency_key: str | None


class GateDetails(_DirectDetails, total=False):
    action: str | None
    kind: Kind
    supersedes: str | None
    standing: str | None
    notify: bool
    idempotency_key: str | None


class FunctionDetails(_DirectDetails, total=False):
    kind: Kind
    idempotency_key: str | Callable[..., str] | None  # A callable gets the call's arguments.
