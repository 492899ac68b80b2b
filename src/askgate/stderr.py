"""Lines for the person at the terminal, kept apart from what a pipe receives."""

import sys

from askgate.core.cards.text import visible


def note(text: str) -> None:
    print(visible(text), file=sys.stderr, flush=True)
