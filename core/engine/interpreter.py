"""Give typed replies their meaning while no lock is taken: reading can take half a second."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from askgate.core.model.records import Card, Sender
from askgate.core.model.replies import Meaning, Tap, Typed, Utterance
from askgate.core.reader.meanings import at_a_glance, read_meaning
from askgate.core.rules.replies import utterance
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Database, Transaction

T = TypeVar("T")


class _Unread(Exception):
    def __init__(self, said: Utterance) -> None:
        self.said = said


class Interpreter:
    """For one reply. What its words mean depends on the ask, which only a lock pins down."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[Utterance, Meaning] = {}

    def write(self, work: Callable[[Transaction], T]) -> T:
        """Run `work`. If it meets text that is unread: roll back, read it, and run it again."""
        while True:
            try:
                with self._database.write() as tx:
                    return work(tx)
            except _Unread as unread:
                self._known[unread.said] = read_meaning(unread.said)

    def understood(self, turn: Turn, sender: Sender, card: Card | None, typed: Typed) -> Typed:
        """Only within `write`."""
        said = utterance(turn, sender, card, typed)
        meaning = self._known.get(said) or at_a_glance(said)
        if meaning is None:
            raise _Unread(said)
        return replace(typed, meaning=meaning)

    def weighed(self, turn: Turn, sender: Sender, card: Card | None, tap: Tap) -> Tap:
        """The words that come with a button may speak against what it does."""
        if not (tap.text and turn.record.request.gate):
            return tap
        meant = self.understood(turn, sender, card, Typed(text=tap.text)).meaning
        # The console's one box is for objections too, and a dialog's only for a reason.
        objects = meant.is_plainly_against or (sender.via == "console" and meant.leans == "no")
        return replace(tap, objects=objects, hesitates=meant.hesitates)
