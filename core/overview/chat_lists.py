"""Lists of asks for a chat: each with its facts, a link to its card, and a way to fetch that."""

from collections.abc import Sequence

from askgate.core.cards.body import heading
from askgate.core.cards.entries import console_link, facts
from askgate.core.engine import outbox
from askgate.core.engine.base import Engine
from askgate.core.model.destinations import Destination
from askgate.core.model.replies import Token, Verb
from askgate.core.model.views import Button, Link, Part
from askgate.core.overview.waiting import Page
from askgate.core.platform import PLATFORMS
from askgate.core.reader.packs import phrase
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Stored


def entries(engine: Engine, turns: Sequence[Turn], here: Destination, language: str) -> list[Part]:
    with engine.database.read() as tx:
        posted = [outbox.card_rows(tx, turn.record.id) for turn in turns]
    parts = []
    for number, (turn, rows) in enumerate(zip(turns, posted, strict=True), 1):
        ask = turn.record
        rows = sorted(rows, key=lambda row: (row.bot != here.platform, row.chat != here.chat))
        url = next(filter(None, map(_address, rows)), None)
        if not here.is_direct:
            url = next((_address(row) for row in rows if row.chat == here.chat), None)
        link = Link(phrase(language, "to_card"), url) if url else None
        # A card is never copied to a platform that its route does not use.
        card = next((c for c in ask.cards if c.destination.platform == here.platform), None)
        button = None
        if card and ask.is_live and (here.is_direct or not url):
            label = f"{number}. {phrase(language, 'bring_here')}"
            button = Button(label, str(Token(card.id, Verb.BRING)))
        parts += [
            Part(f"{number}. {heading(ask, 100)}", "strong", button=button),
            Part(
                facts(turn, language), "note", link=link or console_link(turn.config, ask, language)
            ),
        ]
    return parts


def remainder(page: Page, listed: int, language: str) -> list[Part]:
    """What follows a list: how many it leaves out, or that there are none at all."""
    left = max(len(page.turns) - listed, 0)
    if left or page.cursor is not None:
        count = f"{left}+" if page.cursor is not None else left
        return [Part(phrase(language, "more_waiting", count=count))]
    return [] if page.turns else [Part(phrase(language, "nothing_pending"))]


def _address(row: Stored) -> str | None:
    if not (row.message_id and row.bot in PLATFORMS):
        return None
    place = Destination.of(row.bot, row.chat, outbox.content(row).topic)
    return None if place.is_direct else PLATFORMS[row.bot].link_to(place, row.message_id)
