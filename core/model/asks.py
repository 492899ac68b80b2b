"""What callers send and get back. Light to import, since thin clients start on every tool call."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Literal

from askgate.core import limits
from askgate.core.model import inputs
from askgate.core.model.inputs import ACTION, FLAG, LABEL, NAME, TEXT, choice, list_of

Answer = str | list[str]
AnswerType = Literal["text", "integer", "number", "date"]
Kind = Literal["required", "optional", "offer"]
Style = Literal["auto", "text"]
Role = Literal["main", "subagent"]
DeliveryState = Literal["pending", "delivered", "failed", "unsent"]
ResultStatus = Literal["running", "succeeded", "failed"]
RouteName = Annotated[str, NAME, "A route from askgate's config."]
Language = Annotated[str | None, inputs.LANGUAGE, "The language of labels, such as pt-BR."]


class Status(StrEnum):
    HELD = "held"
    OPEN = "open"
    ANSWERED = "answered"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    UNDELIVERABLE = "undeliverable"

    @property
    def ended(self) -> bool:
        return self not in (Status.HELD, Status.OPEN)


ENDINGS = {f"ask.{status}": status for status in Status if status.ended}  # By their events' names.


class Decision(StrEnum):
    CONFIRM = "confirm"
    ADJUST = "adjust"
    CANCEL = "cancel"
    SKIP = "skip"
    DECLINE = "decline"


@dataclass(frozen=True, kw_only=True)
class Option:
    value: Annotated[str, LABEL, "What comes back when it is picked. Default: the label."]
    label: Annotated[str, LABEL, "What people see: a few words. Default: the value."]
    description: Annotated[str | None, TEXT, "What picking it would mean."] = None


@dataclass(frozen=True, kw_only=True)
class Question:
    key: Annotated[str, NAME, "Its own name in `answers`. Default: answer, or q1, q2 and so on."]
    text: Annotated[str, TEXT, "One concrete question."]
    header: Annotated[str | None, LABEL, "A topic of a word or two."] = None
    options: Annotated[tuple[Option, ...], list_of(limits.OPTIONS), "The choices."] = ()
    multi_select: Annotated[bool, FLAG, "Whether several options may be picked."] = False
    allow_free_text: Annotated[
        bool, FLAG, "Accept their own words. Must be true when there are no options."
    ] = False
    required: Annotated[bool, FLAG, "Default: true."] = True
    type: Annotated[AnswerType, choice(AnswerType), "What the answer must be."] = "text"
    min: Annotated[str | None, inputs.BOUND, "The least number, or the earliest date."] = None
    max: Annotated[str | None, inputs.BOUND, "The greatest number, or the latest date."] = None
    allow_files: Annotated[bool, FLAG, "Accept pictures, documents and voice notes."] = False


@dataclass(frozen=True, kw_only=True)
class Gate:
    title: Annotated[str, TEXT, "One line that says what would happen."]
    action: Annotated[str, ACTION, "Exactly what an approval covers. Default: the title."]
    kind: Annotated[Kind, choice(Kind), "`optional` can be skipped, `offer` declined."] = "required"
    supersedes: Annotated[str | None, NAME, "The id of the gate that this one replaces."] = None
    standing: Annotated[
        str | None, TEXT, "A rule that people may allow for the rest of the caller's session."
    ] = None

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """What this kind of gate can end with, in the order of its buttons."""
        refusals = {
            "required": (Decision.CANCEL,),
            "optional": (Decision.SKIP, Decision.CANCEL),
            "offer": (Decision.DECLINE, Decision.CANCEL),
        }
        return (Decision.CONFIRM, Decision.ADJUST, *refusals[self.kind])


@dataclass(frozen=True, kw_only=True)
class Asked:
    """What a request and its ask have in common: either `questions` or a `gate`."""

    route: RouteName = "default"
    questions: Annotated[tuple[Question, ...], list_of(limits.QUESTIONS)] = ()
    gate: Annotated[Gate | None, inputs.OBJECT] = None
    context: Annotated[str | None, TEXT, "What people need to know, in a few sentences."] = None
    run_id: Annotated[str | None, NAME, "Groups the asks of one job or session."] = None
    requested_by: Annotated[str | None, NAME, "A person's name or alias, shown as claimed."] = None
    language: Language = None
    style: Annotated[Style | None, choice(Style)] = None
    expires: Annotated[float | None, inputs.DURATION, "Seconds, or a duration like 30m."] = None
    role: Annotated[Role | None, choice(Role)] = None
    host: Annotated[str | None, NAME, "The agent host whose own chat is the session."] = None
    source: Annotated[str | None, LABEL, "Shown as where it comes from, like a repository."] = None
    url: Annotated[str | None, inputs.URL, "A link to details."] = None
    metadata: Annotated[Any, inputs.JSON, "Any JSON, returned untouched, also in webhooks."] = None
    session: Annotated[str | None, NAME, "An agent session's name, for its first line."] = None
    follow_up: Annotated[
        bool, FLAG, "`context` is an agent's last message, and a reply is its next instruction."
    ] = False

    @property
    def title(self) -> str:
        return self.gate.title if self.gate else self.questions[0].text


@dataclass(frozen=True, kw_only=True)
class Request(Asked):
    attachments: Annotated[tuple[str, ...], inputs.NAMES, "The ids of uploaded files."] = ()
    notify: Annotated[bool, FLAG, "Tell a gate's requester, in a DM, when it ends."] = False


@dataclass(frozen=True, kw_only=True)
class File:
    id: str
    name: str
    size: int
    sha256: str


@dataclass(frozen=True, kw_only=True)
class CardStatus:
    destination: str
    state: DeliveryState
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Said:
    """A vote with its reason, or a remark."""

    person: str
    at: datetime | None = None
    text: str | None = None


@dataclass(frozen=True, kw_only=True)
class Report:
    status: Annotated[ResultStatus, choice(ResultStatus), "How the action is going, or went."]
    detail: Annotated[str | None, TEXT, "A line for the cards and the audit trail."] = None
    url: Annotated[str | None, inputs.URL, "A link, such as to its log."] = None


@dataclass(frozen=True, kw_only=True)
class Result:
    """How a redeemed action went, as its caller last reported."""

    status: ResultStatus
    detail: str | None = None
    url: str | None = None
    at: datetime


@dataclass(frozen=True, kw_only=True)
class Ask(Asked):
    """An ask as it stood when it was read. True only when there is something to act on."""

    id: str
    status: Status
    created_at: datetime
    expires_at: datetime | None = None
    ended_at: datetime | None = None
    answers: dict[str, Answer] = field(default_factory=dict)
    declined: bool = False
    decision: Decision | None = None
    approved: bool = False
    comment: str | None = None
    answered_by: list[str] = field(default_factory=list)
    redeemed_at: datetime | None = None
    superseded_by: str | None = None
    reason: str | None = None
    prompt: str = ""
    native: dict[str, Any] | None = None
    hint: str | None = None
    cards: list[CardStatus] = field(default_factory=list)
    votes: list[Said] = field(default_factory=list)
    remarks: list[Said] = field(default_factory=list)
    paused_by: list[str] = field(default_factory=list)
    revoked_by: str | None = None
    standing: bool = False  # Every vote also allowed the gate's `standing` rule.
    result: Result | None = None
    attachments: list[File] = field(default_factory=list)
    files: list[File] = field(default_factory=list)  # Those that came with the answer.

    @property
    def answer(self) -> Answer | None:
        """The one value of a one-question ask."""
        return self.answers.get(self.questions[0].key) if len(self.questions) == 1 else None

    def __bool__(self) -> bool:
        return bool(self.answers)


class RedeemedAsk(Ask):
    """A gate as returned to the one call that redeemed it: the only true gate."""

    def __bool__(self) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class AskPage:
    asks: list[Ask]
    cursor: str | None = None
