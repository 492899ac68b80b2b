"""A visitor's way through the tour: the step they are on, what they see and what they do."""

import threading
from collections.abc import Callable
from contextlib import suppress

from askgate.core.errors import AskgateError, NotFound
from askgate.core.parsing.nodes import Fields, Node
from askgate.demo.files import describe
from askgate.demo.scene import Scene
from askgate.demo.stage import CHATS, Stage
from askgate.demo.tour import STEPS, Step
from askgate.sandbox.values import PEOPLE, Json, Message, SharedFile

_LONGEST = 3000  # What Slack's dialog takes; Telegram takes more.


class _Stopped(Exception):
    """The visitor stepped in while a step was playing by itself."""


class Showing:
    """One step on the page. With a `pause`, it plays by itself, that long before each move."""

    def __init__(self, stage: Stage, step: Step, pause: float | None) -> None:
        self._pause, self._stop = pause, threading.Event()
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

    def close(self) -> None:
        self.stop_playing()
        self.scene.close()

    def _play(self) -> None:
        try:
            with suppress(_Stopped):
                self.scene.play()
            self.narration = ""
        except AskgateError:
            self.narration = "This step left its script. Press “Start again” to try once more."

    def _narrate(self, kind: str, text: str) -> None:
        speaks = kind in ("move", "told")
        if speaks:
            self.narration = text
        if self._stop.wait(self._pause if speaks else 0):
            raise _Stopped


class Visit:
    def __init__(self, stage: Stage, pause: float) -> None:
        self._stage, self._pause = stage, pause
        self._slack, self._telegram = stage.box.slack, stage.box.telegram
        self._lock = threading.Lock()
        self._showing = Showing(stage, STEPS[0], None)
        self._moves: dict[str, Callable[[Node], None]] = {
            "tap": self._tap,
            "choose": self._choose,
            "say": self._say,
            "dialog": self._dialog,
        }
        self.actions = ("start", *self._moves)

    def act(self, action: str, body: Node) -> None:
        with self._lock:
            if action == "start":
                self._start(body)
            else:
                self._showing.stop_playing()  # The visitor takes over.
                self._moves[action](body)

    def close(self) -> None:
        with self._lock:
            self._showing.close()

    def state(self, viewer: Node) -> Json:
        """All that one person sees. While a step plays by itself, that is whoever is acting."""
        showing = self._showing
        scene, playing = showing.scene, showing.player.is_alive()
        person = (playing and scene.cast.acting) or viewer.choice(PEOPLE, PEOPLE[0])
        private = [each for each in self._slack.ephemerals(person) if each.id > showing.since]
        slack = sorted([*scene.cast.messages("slack"), *private], key=lambda each: each.id)
        step, waiting = scene.step, scene.waiting  # Read first: then `printed` is complete.
        return {
            "steps": [each.name for each in STEPS],
            "step": {
                "number": STEPS.index(step) + 1,
                "headline": step.headline,
                "hint": step.hint,
                "code": step.code,
            },
            "take": showing.since,
            "people": PEOPLE,
            "person": person,
            "playing": playing,
            "narration": showing.narration,
            "caller": {"waiting": waiting, "printed": list(scene.printed)},
            "slack": {
                "names": self._slack.names,
                "dialog": self._slack.modal(person),
                "messages": [
                    _shown(each)
                    | {"private": each in private, "state": self._slack.picked(person, each)}
                    for each in slack
                ],
            },
            "telegram": {
                "toasts": self._telegram.told(person)[showing.toasts[person] :],
                "messages": [_shown(each) for each in scene.cast.messages("telegram")],
            },
        }

    def file(self, query: Node) -> SharedFile:
        given = query.fields("platform", "message", "number")
        files = self._message(_platform(given), given["message"]).files
        numbered = {str(number): file for number, file in enumerate(files, 1)}
        return numbered.get(given["number"].name()) or given["number"].fail(
            "there is no such file."
        )

    def _start(self, body: Node) -> None:
        given = body.fields("step", "play")
        if (number := given["step"].count(1)) > len(STEPS):
            given["step"].fail(f"the tour has {len(STEPS)} steps.")
        pause = self._pause if given["play"].flag(False) else None
        self._showing.close()
        self._slack.views.clear()
        self._showing = Showing(self._stage, STEPS[number - 1], pause)

    def _tap(self, body: Node) -> None:
        given = body.fields("person", "platform", "message", "data")
        platform = _platform(given)
        message = self._message(platform, given["message"])
        self._stage.platforms[platform].press(_person(given), message, given["data"].name())

    def _choose(self, body: Node) -> None:
        given = body.fields("person", "message", "field", "labels")
        message, nth = self._message("slack", given["message"]), given["field"].count(1) - 1
        labels = [each.text() for each in given["labels"].items()]
        try:
            self._slack.choose(_person(given), message, labels, nth)
        except (LookupError, ValueError):
            raise NotFound("The card no longer offers that choice.") from None

    def _say(self, body: Node) -> None:
        given = body.fields("person", "platform", "message", "text")
        person, platform, text = _person(given), _platform(given), given["text"].text(_LONGEST)
        parent = self._message(platform, given["message"]) if given["message"] else None
        command, _, rest = text.partition(" ")
        if platform == "telegram":
            self._telegram.say(person, CHATS[platform], text, parent)
        elif command == "/askgate":
            self._slack.command(person, CHATS[platform], rest)
        else:
            self._slack.say(person, CHATS[platform], text, parent)

    def _dialog(self, body: Node) -> None:
        """Send Slack's dialog, or with no text, close it."""
        given = body.fields("person", "text")
        person, text = _person(given), given["text"].optional_text(_LONGEST)
        try:
            if text:
                self._slack.submit(person, text)
            else:
                self._slack.close_modal(person)
        except KeyError:
            raise NotFound("That dialog is no longer open.") from None
        except ValueError as error:
            given["text"].fail(f"{error}.")

    def _message(self, platform: str, wanted: Node) -> Message:
        found = self._stage.platforms[platform].find(CHATS[platform], wanted.name())
        return found or wanted.fail("there is no such message.")


def _person(given: Fields) -> str:
    return given["person"].choice(PEOPLE) or given["person"].name()


def _platform(given: Fields) -> str:
    return given["platform"].choice(CHATS) or given["platform"].name()


def _shown(message: Message) -> Json:
    """`wire` is what the platform made of the `payload` that the bot sent."""
    now = vars(message).copy()  # One read, since the bot may be redrawing it.
    shown = {key: now[key] for key in ("id", "from_bot", "reply_to", "text", "wire", "payload")}
    return shown | {"files": [describe(file) for file in message.files]}
