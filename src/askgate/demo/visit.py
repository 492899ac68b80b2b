"""A visitor's way through the tour: the step they are on, what they see and what they do."""

import re
import threading
from collections.abc import Callable

from askgate.core.errors import InvalidInput, NotFound, Unavailable
from askgate.core.inbound.chat_commands import is_known
from askgate.core.parsing.nodes import Fields, Node
from askgate.demo.files import describe
from askgate.demo.showing import Showing
from askgate.demo.stage import CHATS, Stage
from askgate.demo.tour import STEPS
from askgate.sandbox.values import PEOPLE, Ack, Json, Message, SharedFile

_LONGEST = 3000  # What Slack's dialog takes; Telegram takes more.
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(?:\s+(.*))?", re.S)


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
        self.actions = ("start", "stop", *self._moves)

    def act(self, action: str, body: Node) -> None:
        with self._lock:
            if action == "start":
                self._start(body)
            elif action == "stop":
                self._showing.stop_playing()
            else:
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
        prompt = showing.prompt(person)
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
            "platform": scene.cast.platform if playing else None,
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
                "toasts": {
                    name: self._telegram.told(name)[earlier:]
                    for name, earlier in showing.toasts.items()
                },
                "prompt": prompt and prompt.id,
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
        person, platform = self._mover(given), _platform(given)
        message = self._message(platform, given["message"], person)
        _heard(self._stage.platforms[platform].press(person, message, given["data"].name()))

    def _choose(self, body: Node) -> None:
        given = body.fields("person", "message", "field", "labels")
        person, nth = self._mover(given), given["field"].count(1) - 1
        message = self._message("slack", given["message"], person)
        labels = [each.text() for each in given["labels"].items()]
        try:
            _heard(self._slack.choose(person, message, labels, nth))
        except (LookupError, ValueError):
            raise NotFound("The card no longer offers that choice.") from None

    def _say(self, body: Node) -> None:
        given = body.fields("person", "platform", "message", "text")
        person, platform, text = self._mover(given), _platform(given), given["text"].text(_LONGEST)
        parent = self._message(platform, given["message"]) if given["message"] else None
        if not self._command(person, platform, text.strip()):
            say = self._slack.say if platform == "slack" else self._telegram.say
            say(person, CHATS[platform], text, parent)

    def _command(self, person: str, platform: str, text: str) -> bool:
        """Run it if it is one: never as a reply, and in either chat's spelling."""
        if not (found := _COMMAND.fullmatch(text)):
            return False
        name, rest = found.groups("")
        if name != "askgate" and not is_known(name, self._stage.client.runtime.commands):
            if platform == "slack":
                raise InvalidInput(f"/{name[:40]} is not a command. Try “/askgate help”.")
            return False
        words = (rest or "help") if name == "askgate" else f"{name} {rest}".strip()
        if platform == "slack":
            _heard(self._slack.command(person, CHATS[platform], words))
        else:
            self._telegram.say(person, CHATS[platform], f"/{words}")
        if (platform == "slack") != (name == "askgate"):
            spelt = f"/askgate {words}" if platform == "slack" else f"/{words}"
            self._showing.narration = f"In {platform.title()}, that is “{spelt[:60]}”."
        return True

    def _dialog(self, body: Node) -> None:
        """Send Slack's dialog, or with no text, close it."""
        given = body.fields("person", "text")
        person, text = self._mover(given), given["text"].optional_text(_LONGEST)
        try:
            if not text:
                self._slack.close_modal(person)
            elif refusal := _heard(self._slack.submit(person, text)).text:
                raise InvalidInput(refusal)
        except KeyError:
            raise NotFound("That dialog is no longer open.") from None
        except ValueError as error:
            given["text"].fail(f"{error}.")

    def _mover(self, given: Fields) -> str:
        person = given["person"].choice(PEOPLE) or given["person"].name()
        self._showing.take_over(person)
        return person

    def _message(self, platform: str, wanted: Node, person: str | None = None) -> Message:
        private = self._slack.ephemerals(person) if person and platform == "slack" else []
        own = next((each for each in private if each.id == wanted.name()), None)
        found = own or self._stage.platforms[platform].find(CHATS[platform], wanted.name())
        return found or wanted.fail("there is no such message.")


def _heard(ack: Ack) -> Ack:
    if not ack.ok:
        raise Unavailable("The bot did not respond. Try again.")
    return ack


def _platform(given: Fields) -> str:
    return given["platform"].choice(CHATS) or given["platform"].name()


def _shown(message: Message) -> Json:
    """`wire` is what the platform made of the `payload` that the bot sent."""
    now = vars(message).copy()  # One read, since the bot may be redrawing it.
    shown = {key: now[key] for key in ("id", "from_bot", "reply_to", "text", "wire", "payload")}
    return shown | {"files": [describe(file) for file in message.files]}
