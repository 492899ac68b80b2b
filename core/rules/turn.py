"""One step in an ask's life. Rules change the turn's private copy; the engine stores the result.

Invariant: every change of status goes through `move`, so an ended ask never changes its outcome.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from askgate.core.model.asks import File, Status
from askgate.core.model.config import Config, Route
from askgate.core.model.destinations import Destination
from askgate.core.model.groups import GROUP, Roster
from askgate.core.model.policy import Freeze
from askgate.core.model.records import Record, Sender, Voice
from askgate.core.rules.groups import Groups
from askgate.core.rules.policy import Terms, terms_for
from askgate.core.secrets import mask

_MOST_NOTICES, _NOTICE_WINDOW = 3, 60.0

TRANSITIONS = {
    Status.HELD: (Status.OPEN, Status.CANCELLED, Status.EXPIRED),
    Status.OPEN: (Status.ANSWERED, Status.CANCELLED, Status.EXPIRED, Status.UNDELIVERABLE),
}


@dataclass(frozen=True)
class Phrase:
    """A notice from the language files, not yet in any language."""

    key: str
    values: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Prompt:
    """What the sender is asked next: a question, its free text, a change or a reason."""

    kind: Literal["question", "text", "change", "reason"]
    question: int = 0


@dataclass
class Turn:
    record: Record
    config: Config
    now: float
    config_is_current: bool = True  # False while the file is broken, when nothing may be granted.
    revoked_keys: frozenset[str] = frozenset()
    rosters: Mapping[str, Roster] = field(default_factory=dict)  # Of its live groups.
    freeze: Freeze | None = None  # Of its route.
    events: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    told: Phrase | None = None
    refused: bool = False
    prompt: Prompt | None = None
    offers: list[Voice] = field(default_factory=list)  # To be put to those who wrote them.
    remind: bool = False
    redraw: bool = False
    is_awaited: bool = False  # Someone has just asked for its new card.
    tell_ending_to: Destination | None = None  # The DM of its requester.
    _terms: dict[bool, list[Terms]] = field(default_factory=dict, init=False)

    @property
    def current(self) -> Route | None:
        """The ask's route as the config has it now."""
        return self.config.routes.get(self.record.request.route)

    @property
    def groups(self) -> Groups:
        return Groups(self.config, self.rosters, self.now)

    @property
    def terms(self) -> list[Terms]:
        """What a gate must satisfy: its route as it was, and as it is now."""
        ask, gate = self.record, self.record.request.gate
        if ask.escalated not in self._terms:
            routes = dict.fromkeys(filter(None, (ask.policy, self.current)))
            action = gate.action if gate else None
            self._terms[ask.escalated] = [
                terms_for(route, action, escalated=ask.escalated) for route in routes
            ]
        return self._terms[ask.escalated]

    def emit(self, name: str, **data: Any) -> None:
        self.events.append((f"ask.{name}", data))

    def move(self, status: Status, **data: Any) -> None:
        if status not in TRANSITIONS.get(self.record.status, ()):
            raise AssertionError(f"An ask cannot go from {self.record.status} to {status}.")
        self.record.status, self.redraw = status, True
        if status.ended:
            self.record.ended_at = self.now
            self.record.drafts, self.record.driver = {}, None
            pauses = self.record.pauses
            self.drop_pending()
            if status is Status.EXPIRED:  # Its caller must not take this for silence.
                self.record.pauses = pauses
        self.emit("opened" if status is Status.OPEN else status, **data)

    def drop_pending(self) -> None:
        ask = self.record
        ask.pauses, ask.offers, ask.owing, ask.closing = [], [], [], None
        if not ask.is_unspent:  # Until then, a yes in its thread can still end a pause.
            ask.lines, ask.lifts = [], []

    def next_number(self) -> int:
        self.record.serial += 1
        return self.record.serial

    def tell(self, key: str, **values: str) -> None:
        self.told = Phrase(key, values)

    def tell_sparingly(self, sender: Sender, key: str, **values: str) -> None:
        """For typed chatter, which must not draw a notice each time."""
        if sender.via == "chat":
            told, mark = self.record.told, f"{key} {sender.who}"
            recent = [at for at in told.get(mark, ()) if at > self.now - _NOTICE_WINDOW]
            if len(recent) >= _MOST_NOTICES:
                return
            told[mark] = [*recent, self.now]
        self.tell(key, **values)

    def refuse(self, sender: Sender, reason: str, words: str | None) -> None:
        self.refused = True
        self.emit("reply_refused", reason=reason, **attribution(sender, words))
        if words is None:
            self.tell(reason)
        else:
            self.tell_sparingly(sender, reason)


def logged(name: str, files: Sequence[File]) -> dict[str, Any]:
    """Files as the audit trail holds them. With none, an event has no such key."""
    facts = [{"name": mask(each.name), "size": each.size, "sha256": each.sha256} for each in files]
    return {name: facts} if facts else {}


def attribution(sender: Sender, words: str | None) -> dict[str, Any]:
    """Who said what, for the audit trail. `words` is None for a tap."""
    who = {"by": sender.name, "person": sender.person, "account": sender.account, "words": words}
    groups = [name.removeprefix(GROUP) for name in sender.groups]
    return who | {"groups": groups} if groups else who
