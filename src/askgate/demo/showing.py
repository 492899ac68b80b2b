"""One step on the page, which a visitor answers or which plays by itself."""

import threading

from askgate.core.errors import AskgateError
from askgate.demo.scene import Scene
from askgate.demo.stage import Stage
from askgate.demo.tour import Step
from askgate.sandbox.values import PEOPLE, Message


class _Stopped(Exception):
    """The visitor stepped in while a step was playing by itself."""


class Showing:
    """With a `pause`, it plays by itself, that long before each move."""

    def __init__(self, stage: Stage, step: Step, pause: float | None) -> None:
        self._pause, self._stop = pause, threading.Event()
        self._telegram = stage.box.telegram
        self._moved_at = dict.fromkeys(PEOPLE, 0)  # How many messages Telegram had by then.
        self.narration = ""
        # Slack's ids are times, so this sets apart what people were told in earlier steps.
        self.since = stage.box.slack.next_ts()
        self.toasts = {person: len(stage.box.telegram.told(person)) for person in PEOPLE}
        self.scene = Scene(stage, step, self._narrate)
        self.player = threading.Thread(target=self._play, name="demo player", daemon=True)
        if pause is not None:
            self.player.start()

    def stop_playing(self) -> None:
        self._stop.set()
        if self.player.is_alive():
            self.player.join()

    def take_over(self, person: str) -> None:
        """The visitor makes a move as this person."""
        self.stop_playing()
        self.narration = ""
        self._moved_at[person] = len(self.scene.cast.messages("telegram"))

    def prompt(self, person: str) -> Message | None:
        """What Telegram has opened this person's reply box on. Their next move closes it."""
        mention = f"tg://user?id={self._telegram.users[person]['id']}"
        cards = self.scene.cast.cards("telegram")
        for each in reversed(self.scene.cast.messages("telegram")[self._moved_at[person] :]):
            if each in cards:  # A newer card, so the prompt's own has ended.
                break
            if mention in each.pings and "force_reply" in each.payload.get("reply_markup", {}):
                return each
        return None

    def close(self) -> None:
        self.stop_playing()
        self.scene.close()

    def _play(self) -> None:
        try:
            self.scene.play()
            self.narration = ""
        except _Stopped:
            self.narration = "Stopped playing. Carry on by hand."
        except AskgateError:
            self.narration = "This step left its script. Press “Start again” to try once more."

    def _narrate(self, kind: str, text: str) -> None:
        speaks = kind in ("move", "told")
        if speaks:
            self.narration = text
        if self._stop.wait(self._pause if speaks else 0):
            raise _Stopped
