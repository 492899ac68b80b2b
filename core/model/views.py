"""One message as every bot receives it. All text is literal: a bot must not let it be markup."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from askgate.core.model.asks import AnswerType
from askgate.core.model.events import moment


@dataclass(frozen=True)
class Button:
    label: str
    token: str
    tone: Literal["primary", "danger"] | None = None


@dataclass(frozen=True)
class Link:
    """Both are askgate's own, never a caller's."""

    label: str
    url: str


@dataclass(frozen=True)
class Part:
    text: str
    kind: Literal["text", "title", "strong", "code", "note", "byline", "link", "markdown"] = "text"
    question: int | None = None  # A form's field goes after the last part of its question.
    at: float | None = None  # The time that its text names. Such text is all askgate's own.
    syntax: str | None = None  # How to style it: a language, or one that `cards.styles` names.
    link: Link | None = None  # After the text of a note.
    button: Button | None = None  # For this line of a list.


@dataclass(frozen=True)
class Choice:
    label: str
    token: str
    description: str | None = None


@dataclass(frozen=True, kw_only=True)
class Field:
    """A question in a form whose selections the platform keeps for each person."""

    question: int
    label: str
    token: str
    choices: tuple[Choice, ...]
    multi: bool
    other: Button | None
    picked: tuple[int, ...] = ()  # The choices that start out selected.


@dataclass(frozen=True)
class Mention:
    account: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Enclosure:
    """A file to send: a stored one, or this text."""

    name: str
    id: str | None = None
    text: str | None = None
    is_picture: bool = False
    has_pages: bool = True  # It could go as text instead.


@dataclass(frozen=True, kw_only=True)
class View:
    body: tuple[Part, ...]
    fields: tuple[Field, ...] = ()
    rows: tuple[tuple[Button, ...], ...] = ()
    exits: tuple[Button, ...] = ()  # The ways not to answer, set apart from the answers.
    footer: tuple[Part, ...] = ()
    mentions: tuple[Mention, ...] = ()  # The only people it may notify.
    ref: str | None = None  # A card ends with its ask's id, by which a stray copy is known.
    lead: str | None = None  # For a notification, if that is not its title.
    plain: bool = False
    wants_reply: bool = False
    file: Enclosure | None = None  # Sent in place of all else, which is for when it cannot be.


@dataclass(frozen=True, kw_only=True)
class Dialog:
    """A box for one free text, on platforms with forms."""

    title: str
    label: str
    submit: str
    close: str
    type: AnswerType = "text"
    min: str | None = None
    max: str | None = None


def with_link_as_text(part: Part) -> Part:
    """For a message with no markup."""
    if part.link is None:
        return part
    return Part(
        " · ".join(filter(None, (part.text, f"{part.link.label}: {part.link.url}"))), "note"
    )


def utc(seconds: float) -> str:
    """How a part's text names a time. A bot swaps it for the reader's own, where it can."""
    return f"{moment(seconds):%Y-%m-%d %H:%M} UTC"


def utf16_size(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


@dataclass(frozen=True, kw_only=True)
class Limits:
    """What one message may hold, in the units of `size`."""

    body: int
    footer: int
    parts: int
    forms: bool = False
    size: Callable[[str], int] = utf16_size
