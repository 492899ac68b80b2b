"""A gate's title and action as parts of a card.

Invariant: every reading starts from `exact`, so it masks and spells out the same things. An action
that fits no reading exactly is shown as it is.
"""

from askgate.core.cards.calls import call_parts, fits_title, reminder
from askgate.core.cards.listings import box, listing, syntax_of
from askgate.core.cards.markdown import is_document, plan_parts
from askgate.core.cards.text import exact, prose
from askgate.core.model.asks import Gate
from askgate.core.model.views import Part


def verbatim(gate: Gate) -> list[Part]:
    """The title, and then the action unless the title says it all."""
    action, title = exact(gate.action), prose(gate.title)
    return [Part(title, "title"), *([Part(action, "code")] if action != title else [])]


def formatted(gate: Gate, language: str) -> list[Part]:
    """The title, and then the action laid out as what it is."""
    action, title = exact(gate.action), prose(gate.title)
    if _words(title) == _words(action) and (syntax := syntax_of(action)):
        if fits_title(action):
            return [Part(box(action).text, "title", syntax=syntax)]
        title = reminder(title)
    if action == title:
        return [Part(title, "title")]
    return call_parts(title, action) or [
        Part(title, "title"),
        *(plan_parts(action) if is_document(action) else listing(action)),
    ]


def _words(text: str) -> list[str]:
    """Less the quotes, which the command line adds to a command and not to its title."""
    return text.replace("'", "").replace('"', "").split()
