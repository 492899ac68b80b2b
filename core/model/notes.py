"""Something to tell people. A note waits for nothing, and is no ask."""

from dataclasses import dataclass
from typing import Annotated

from askgate.core.model.asks import CardStatus, RouteName
from askgate.core.model.inputs import ACTION, LABEL, NAMES

NOTE = "note_"  # What a note's id starts with.


@dataclass(frozen=True, kw_only=True)
class NoteRequest:
    text: Annotated[str, ACTION, "What to tell people, in Markdown or plain text."]
    route: RouteName = "default"
    source: Annotated[str | None, LABEL, "Shown as where it comes from."] = None
    attachments: Annotated[tuple[str, ...], NAMES, "The ids of uploaded files."] = ()


@dataclass(frozen=True, kw_only=True)
class Note:
    id: str
    route: str
    deliveries: list[CardStatus]
