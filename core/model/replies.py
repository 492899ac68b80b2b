"""What people send, in platform-neutral terms, and the tokens that buttons carry."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from askgate.core.model.asks import Decision, File, Gate, Question


class Verb(StrEnum):
    """What a button does. The values are in buttons already posted, so they never change."""

    PICK = "p"
    SELECT = "l"
    FOCUS = "f"
    CONTINUE = "g"
    OTHER = "o"
    DONT_KNOW = "k"
    CANCEL = "x"
    CONFIRM = "y"
    ADJUST = "a"
    NO_OBJECTION = "w"
    SKIP = "s"
    DECLINE = "n"
    TAKE_BACK = "t"
    REVOKE = "r"
    ACCEPT = "c"
    WAIVE = "u"
    TICK = "i"
    UNTICK = "e"
    STANDING = "z"
    OBJECT = "h"
    BRING = "b"


# How words came that can pause a gate but never decide anything.
Manner = Literal["edit", "app", "forward", "voice", "file", "unaddressed", "unread"]


NO_CARD = "console"  # In the tokens of the console's buttons.
_TOKEN = re.compile(rf"([0-9a-z]{{1,24}})\.([{''.join(Verb)}])\.([0-9]{{1,2}})\.([0-9]{{1,6}})")


@dataclass(frozen=True)
class Token:
    """Proves nothing by itself: the rules check each part against the stored ask."""

    card: str
    verb: Verb
    question: int = 0
    index: int = 0

    def __str__(self) -> str:
        return f"{self.card}.{self.verb}.{self.question}.{self.index}"

    @classmethod
    def parse(cls, text: str) -> "Token | None":
        match = _TOKEN.fullmatch(text)
        return cls(match[1], Verb(match[2]), int(match[3]), int(match[4])) if match else None


@dataclass(frozen=True, kw_only=True)
class Sent:
    sent_at: float | None = None  # By the platform's clock.
    heard_at: float | None = None  # When it first reached askgate, if that is not now.
    backlog: bool = False


@dataclass(frozen=True, kw_only=True)
class Decided(Sent):
    """A decision by its name, from outside chat."""

    decision: Decision
    comment: str | None = None


@dataclass(frozen=True, kw_only=True)
class Tap(Sent):
    token: Token
    form: dict[int, list[int]] | None = None  # What the person's own screen has selected.
    text: str | None = None  # From the dialog that this button opened.
    has_dialog: bool = False  # Text that it asks for will come from a dialog, not a message.
    objects: bool = False  # That text speaks against the gate.
    hesitates: bool = False  # It doubts, asks or limits.


@dataclass(frozen=True, kw_only=True)
class Utterance:
    """Typed text, with all that its meaning depends on."""

    text: str
    language: str
    gate: Gate | None = None
    context: str | None = None
    question: Question | None = None
    writing: bool = False  # They pressed Other… for this question.
    offered: bool = False  # They were asked whether their last words were their answer.


@dataclass(frozen=True, kw_only=True)
class Meaning:
    """What the reader made of an utterance."""

    label: str | None = None  # The button that these words press.
    decision: Decision | None = None
    leans: Literal["yes", "no"] | None = None
    only_acknowledges: bool = False  # A yes such as "ok", which can also mean "noted".
    hesitates: bool = False  # It doubts, asks, limits or stalls, as a reason would not.
    waives: str | None = None  # The platform in "Approve without …".
    picks: tuple[int, ...] = ()
    agrees: bool = False  # That their last words were their answer.
    sends: bool = False  # The same, in a word that answers nothing else.
    yes_is_an_option: bool = False

    @property
    def is_plainly_against(self) -> bool:
        """More than naming a fault, which a reason to approve often does."""
        refuses = self.decision not in (None, Decision.CONFIRM)
        return refuses or (self.leans == "no" and self.hesitates)


@dataclass(frozen=True, kw_only=True)
class Fetched:
    """The files of a message. With none, they were not asked for or could not be had."""

    files: tuple[File, ...] = ()
    problem: Literal["big_file", "lost_file"] = "lost_file"
    why: str = ""  # If sending it again would not help.


@dataclass(frozen=True, kw_only=True)
class Typed(Sent):
    text: str
    meaning: Meaning = field(default_factory=Meaning)
    manner: Manner | None = None
    message_id: str | None = None
    question: int | None = None  # Known when it replies to the prompt for one question.
    after_card: bool = False  # Sent after the card's first message, if not after its last.
    in_thread: bool = False  # In a thread that others write in too.
    pasted: bool = False  # So long that it came, or may have been sent, in several messages.
    attached: Fetched | None = None
    aside: bool = False  # In reply to a reminder or a notice, or typed below a later card.
    stray: bool = False  # No reply to anything, in a DM where it may be for another session.
