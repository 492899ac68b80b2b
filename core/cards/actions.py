"""A gate's title and action as parts of a card."""

from askgate.core.cards.text import exact, prose
from askgate.core.model.asks import Gate
from askgate.core.model.views import Part


def verbatim(gate: Gate) -> list[Part]:
    """The title, and then the action unless the title says it all."""
    action, title = exact(gate.action), prose(gate.title)
    return [Part(title, "title"), *([Part(action, "code")] if action != title else [])]


def formatted(gate: Gate, language: str) -> list[Part]:
    return verbatim(gate)
