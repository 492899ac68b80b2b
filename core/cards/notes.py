"""What people are told without being asked: a note, or an agent's last message."""

import re
from collections.abc import Sequence

from askgate.core.cards.files import listed, short_name
from askgate.core.cards.markdown import markdown_parts
from askgate.core.cards.text import clip, prose, uncoloured
from askgate.core.model.notes import NoteRequest
from askgate.core.model.records import Kept
from askgate.core.model.views import Enclosure, Part, View
from askgate.core.reader.packs import phrase

_MOST_PAGED = 100_000  # The bytes of an attached text that may go as pages, if not as a file.
_INVITATION = (
    r"(?i)[?？؟](?![\w=&.])"
    r"|\b(?:yes|reply|say|confirm|let me know|tell me|me to|go.ahead|if you|ready|shall|should"
    r"|(?:I|we) (?:can|could))\b"
)


def note_view(request: NoteRequest, sender: str, attached: Sequence[Kept], language: str) -> View:
    """Its first line is askgate's own, so that its text cannot pass for a card."""
    facts = filter(None, (request.source, phrase(language, "note_from", name=sender)))
    head = Part(f"🔔 {clip(prose(' · '.join(facts)), 300)}", "note")
    text = uncoloured(request.text)
    body = (head, *markdown_parts(text), *listed(attached, language))
    return View(body=body, lead=f"🔔 {clip(prose(text), 150)}")


def file_views(attached: Sequence[Kept], plain: bool = False) -> list[View]:
    """No platform takes an empty file, and the line that lists it says all there is."""
    return [
        View(
            body=(Part(f"📎 {short_name(each)}", "strong"),),
            file=Enclosure(
                name=each.name,
                id=each.id,
                is_picture=each.kind == "picture",
                has_pages=each.kind == "text" and each.size <= _MOST_PAGED,
            ),
            plain=plain,
        )
        for each in attached
        if each.size
    ]


def invites_a_reply(text: str) -> bool:
    """Whether a bare "yes" typed below it could be meant for it."""
    return re.search(_INVITATION, text) is not None
