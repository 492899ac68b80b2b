"""One step under way: its caller waits in a thread while people, real or scripted, answer."""

import threading
from collections.abc import Callable
from contextlib import suppress

from askgate.core.errors import AskgateError, Conflict
from askgate.core.model.asks import Status
from askgate.demo.cast import Cast, OffScript
from askgate.demo.stage import CHATS, PATIENCE, Stage
from askgate.demo.tour import Step


class Scene:
    def __init__(self, stage: Stage, step: Step, narrate: Callable[[str, str], None]) -> None:
        self._stage, self.step = stage, step
        self.printed: list[str] = []
        self.cast = Cast(stage, narrate, self.printed)
        self._caller = threading.Thread(target=self._call, name="demo caller", daemon=True)
        self._caller.start()

    @property
    def waiting(self) -> bool:
        return self._caller.is_alive()

    def play(self) -> None:
        """Act out the step's script, and hold the caller and the cards to what it should do."""
        try:
            self.step.script(self.cast)
            self._caller.join(PATIENCE)
            self._stage.settle()
        except (LookupError, TimeoutError) as error:
            raise OffScript(f"“{self.step.name}” got stuck: {error}") from None
        expected = self.step.expected
        if len(self.printed) != len(expected) or not all(
            map(str.startswith, self.printed, expected)
        ):
            raise OffScript(f"The caller should have printed {expected}, not {self.printed}.")
        for name in CHATS:
            if refused := self._stage.platforms[name].refusals:
                raise OffScript(f"{name.title()} refused {refused[0].method}: {refused[0].error}.")
            if any(card.buttons for card in self.cast.cards(name)):
                raise OffScript(f"A card in {name.title()} still has buttons after it ended.")

    def close(self) -> None:
        """Withdraw whatever the caller waits for, until it has returned."""

        def withdrawn() -> bool:
            for ask in self._stage.list():
                if ask.status is Status.OPEN:
                    self._stage.cancel(ask.id)
                elif ask.approved and not ask.redeemed_at:
                    with suppress(Conflict):  # The caller has just redeemed it.
                        self._stage.revoke(ask.id)
            self._caller.join(0.05)
            return not self.waiting

        self._stage.box.until(withdrawn, PATIENCE)
        self._stage.settle()

    def _call(self) -> None:
        try:
            self.step.caller(self._stage, self._print)
        except AskgateError as error:
            self._print("error:", error)

    def _print(self, *values: object) -> None:
        self.printed.append(" ".join(map(str, values)))
