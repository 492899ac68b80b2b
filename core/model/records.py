"""An ask as it is stored: the request, its policy, and everything that has happened to it.

These classes are a storage format. Any change needs a new VERSION, and a step in store/records.py
unless a default covers it.
"""

from dataclasses import dataclass, field
from typing import Literal

from askgate.core.model.asks import (
    Answer,
    Decision,
    DeliveryState,
    File,
    Request,
    ResultStatus,
    Status,
)
from askgate.core.model.callers import CONSOLE
from askgate.core.model.config import Route
from askgate.core.model.destinations import SESSION, Destination

VERSION = 4
DEFAULT_BATCH = 4


@dataclass(frozen=True, kw_only=True)
class Sender:
    """Who a reply is from, and by which way it came."""

    via: Literal["chat", "session", "key", "local", "console"]
    account: str
    name: str
    person: str | None = None
    destination: Destination | None = None
    outsider: bool = False
    groups: tuple[str, ...] = ()  # The ask's live groups that they were in at that moment.

    @property
    def who(self) -> str:
        """One person is one voter, whichever account they use."""
        return self.person or self.account

    @property
    def is_at_a_screen(self) -> bool:
        """A person with a card or a page before them, which may be stale, and no program."""
        return self.via in ("chat", "console")

    @property
    def chat_account(self) -> str | None:
        """What vouches for them: at the console, the account that was sent their code."""
        if self.via == "chat" or self.account.startswith(CONSOLE):
            return self.account.removeprefix(CONSOLE)
        return None

    def is_(self, other: "Sender") -> bool:
        """By account too, since the config may have renamed its person."""
        mine, theirs = (each.chat_account or each.account for each in (self, other))
        return self.who == other.who or mine == theirs


@dataclass(frozen=True, kw_only=True)
class Voice:
    """Something that a person wrote or pressed under a gate."""

    by: Sender
    at: float  # When it reached askgate; 0 if the first release stored it.
    sent_at: float | None = None  # By the platform's clock, if it says.
    message_id: str | None = None
    text: str | None = None
    number: int = 0  # Of a no or an offer, by which a button refers to it.
    adjusting: bool = False  # A pause that waits for their change.
    in_thread: bool = False  # Typed where it could be an answer to a colleague.
    bare: bool = False  # An offer of a plain yes, whose words are no reason.
    backlog: bool = False  # More of what they sent may be queued behind it.
    standing: bool = False  # A yes to the gate's rule as well.


@dataclass(kw_only=True)
class Line:
    """A message in a gate's thread, whoever wrote it."""

    destination: str | None
    who: str
    sent_at: float
    yes: bool


@dataclass(kw_only=True)
class Closing:
    """A gate's last step before it is confirmed or redeemed: the undo time, then the catch-up."""

    number: int
    since: float  # When the undo time ends and the catch-up starts.
    due_at: float | None = None
    # The platforms still to be heard, and why not. None until the catch-up starts.
    unheard: dict[str, str | None] | None = None
    waived: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Kept(File):
    """All that a card needs to know of a file, so that drawing it loads none."""

    kind: Literal["text", "picture", "other"]
    lines: int = 0
    ending: str = ""  # Masked.

    @property
    def public(self) -> File:
        return File(id=self.id, name=self.name, size=self.size, sha256=self.sha256)


@dataclass(frozen=True, kw_only=True)
class Showing:
    """When a question was first wholly on show: by a new message, or else by an edit."""

    message_id: str | None
    at: float


@dataclass(kw_only=True)
class Card:
    id: str
    destination: Destination
    language: str
    style: Literal["auto", "text", "plain"]  # Plain is text after the platform refused the card.
    state: DeliveryState = "pending"
    error: str | None = None
    step: int = 0  # The first question of the batch it last showed.
    shown: dict[int, Showing] = field(default_factory=dict)  # A gate counts as question 0.
    overflow: dict[int, bool] = field(default_factory=dict)  # Step: is all under it there?


@dataclass(kw_only=True)
class Draft:
    """One person's answers so far, by question index."""

    name: str
    picks: dict[int, list[int]] = field(default_factory=dict)
    texts: dict[int, str] = field(default_factory=dict)
    passed: list[int] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    writing: int | None = None  # Their next message is the free text for this question.
    offered: str | None = None  # Prose that they may yet confirm as their answer.
    strayed: bool = False  # That prose may be for another session, so a yes does not confirm it.
    focus: int = 0
    page: int = 0
    lingers: tuple[int, int] | None = None  # The question and page still on show after a pick.
    # For an answer given outside a form: the number of the first form that can show it.
    shown_from: dict[int, int] = field(default_factory=dict)

    def has(self, question: int) -> bool:
        return bool(self.picks.get(question) or self.texts.get(question))


@dataclass(frozen=True, kw_only=True)
class Origin:
    """The chat that started a skill run, which gets that run's questions."""

    destination: Destination
    person: str
    under: int | None = None  # The outbox message whose thread they go in.


@dataclass(frozen=True, kw_only=True)
class Reported:
    """A result, with its secrets already masked."""

    status: ResultStatus
    detail: str | None
    url: str | None
    at: float


@dataclass(kw_only=True)
class Record:
    version: int
    id: str
    request: Request
    policy: Route
    caller: str
    asker: str
    created_at: float
    status: Status = Status.HELD
    requester: str | None = None
    requester_handles: tuple[str, ...] = ()  # Accounts and aliases, which outlast a rename.
    requester_verified: bool = False
    batch: int = DEFAULT_BATCH
    in_skill: bool = False
    origin: Origin | None = None
    previous_action: str | None = None
    files_changed: bool = False  # From those of the gate that it supersedes.
    attachments: list[Kept] = field(default_factory=list)
    formatted: bool = False  # Older cards keep their layout, which their posted pages go on from.
    config_path: str | None = None  # With its time, the config that `policy` came from.
    config_saved_at: float = 0

    cards: list[Card] = field(default_factory=list)
    delivered_at: float | None = None
    expires_at: float | None = None
    grace_until: float = 0  # Expiry waits for a reply that came in time to take effect.
    remind_at: float | None = None
    escalate_at: float | None = None
    recheck_at: float | None = None  # When its hours, a freeze or a live group next changes.
    circumstances: str = ""  # A digest of those, as its cards last showed them.
    reminded: bool = False
    escalated: bool = False

    drafts: dict[str, Draft] = field(default_factory=dict)
    driver: str | None = None  # Whose draft the cards follow: the last person to touch one.
    form: int = 0  # How often its forms have been issued anew.
    linger_until: float | None = None
    told: dict[str, list[float]] = field(default_factory=dict)  # When each notice last went out.

    votes: list[Voice] = field(default_factory=list)
    pauses: list[Voice] = field(default_factory=list)
    noes: list[Voice] = field(default_factory=list)  # Each person's last, at each destination.
    offers: list[Voice] = field(default_factory=list)
    owing: list[Voice] = field(default_factory=list)  # Yeses that wait for their reason.
    remarks: list[Voice] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    # Yeses in a thread that ended an objection, which returns if they were for a colleague.
    lifts: list[Voice] = field(default_factory=list)
    serial: int = 0  # The last number given to a no, an offer or a closing.
    closing: Closing | None = None

    ended_at: float | None = None
    answers: dict[str, Answer] = field(default_factory=dict)
    files: list[File] = field(default_factory=list)
    declined: bool = False
    decision: Decision | None = None
    comment: str | None = None
    answered_by: list[str] = field(default_factory=list)
    reason: str | None = None
    superseded_by: str | None = None
    heard_at: float = 0  # When the catch-up before its approval began.
    waived: list[str] = field(default_factory=list)  # The platforms it was approved without.
    unheard: list[str] = field(default_factory=list)  # Those it was redeemed without.
    revoked_by: str | None = None
    redeemed_at: float | None = None
    attempt: str | None = None
    granted_rule: bool = False  # It was redeemed with its standing rule.
    result: Reported | None = None
    collect_by: float | None = None  # While a follow-up's instruction waits for its session.

    @property
    def approved(self) -> bool:
        return self.decision is Decision.CONFIRM and not (self.superseded_by or self.revoked_by)

    @property
    def is_unspent(self) -> bool:
        return self.approved and self.redeemed_at is None

    @property
    def takes_replies(self) -> bool:
        """Live, and not held."""
        return self.status is Status.OPEN or self.is_unspent

    @property
    def went_to_chat(self) -> bool:
        return any(card.destination != SESSION for card in self.cards)

    @property
    def is_live(self) -> bool:
        """Whether anything that people do can still matter."""
        return not self.status.ended or self.is_unspent

    @property
    def rule(self) -> str | None:
        """The standing rule that its cards show."""
        return self.request.gate.standing if self.request.gate and self.policy.standing else None

    @property
    def last_no(self) -> int:
        return max((no.number for no in self.noes), default=0)

    @property
    def due_at(self) -> float | None:
        """When the next timer fires."""
        expiry = self.expires_at and max(self.expires_at, self.grace_until)
        closing = self.closing.due_at if self.closing else None
        timers = () if self.status.ended else (expiry, self.remind_at, self.escalate_at, closing)
        others = (self.linger_until, self.collect_by, self.recheck_at if self.is_live else None)
        return min((at for at in (*timers, *others) if at is not None), default=None)

    def is_overdue(self, now: float) -> bool:
        return not self.status.ended and self.expires_at is not None and self.expires_at <= now

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)
