"""Scripted people. They use the chats as a visitor does, and each move is narrated."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from askgate.core.errors import AskgateError
from askgate.demo.stage import CHATS, PATIENCE, Stage
from askgate.sandbox.values import Message

T = TypeVar("T")


class OffScript(AskgateError):
    """A step of the tour did not go as it should."""


class Cast:
    def __init__(
        self, stage: Stage, narrate: Callable[[str, str], None], printed: Sequence[str]
    ) -> None:
        """`narrate` gets a kind of line and its text. It may pause, or raise to stop the play."""
        self._stage, self._narrate, self._printed = stage, narrate, printed
        self._start = {name: len(each.messages()) for name, each in stage.platforms.items()}
        self._shown: set[Message] = set()
        self.acting: str | None = None
        self.platform: str | None = None

    def messages(self, platform: str) -> list[Message]:
        """What has been said since this step began."""
        return self._stage.platforms[platform].messages()[self._start[platform] :]

    def cards(self, platform: str) -> list[Message]:
        posts = [each for each in self.messages(platform) if each.from_bot]
        return [each for each in posts if not each.reply_to and not each.files]

    def tap(self, person: str, platform: str, label: str) -> None:
        card = self._card(platform, label)
        self._move(person, platform, f"taps “{label}”")
        self._stage.platforms[platform].click(person, card, label)
        self._stage.settle()

    def write(self, person: str, text: str) -> None:
        """Fill in the dialog that Slack has opened."""
        slack = self._stage.box.slack
        self._until(lambda: slack.modal(person), "a dialog")
        self._move(person, "slack", f"writes “{text}”")
        slack.submit(person, text)

    def reply(self, person: str, platform: str, text: str) -> None:
        card, box = self._card(platform), self._stage.box
        self._move(person, platform, f"replies “{text}”")
        say = box.slack.say if platform == "slack" else box.telegram.say
        say(person, CHATS[platform], text, reply_to=card)

    def is_told(self, person: str, platform: str, move: Callable[[], None]) -> None:
        """Make a move that must not count, and wait for the bot to say why."""
        told = self._stage.platforms[platform].told
        before = len(told(person))
        move()
        words = self._until(lambda: told(person)[before:], f"a notice to {person}")
        self._narrate("told", f"Only {person.title()} sees: {words[0]}")

    def reads(self, platform: str, words: str) -> None:
        """Wait for the newest card to say this, and show it again."""
        card = self.cards(platform)[-1]
        self._stage.settle()
        self._until(lambda: words in card.text, f"“{words}” on the card")
        self._show(card)

    def caller_prints(self, words: str) -> None:
        self._until(lambda: any(words in line for line in self._printed), f"“{words}”")

    def next_card(self, count: int) -> None:
        self._until(lambda: all(len(self.cards(name)) >= count for name in CHATS), "a card")

    def _card(self, platform: str, label: str | None = None) -> Message:
        self.next_card(1)
        card = self.cards(platform)[-1]
        if label:
            self._until(lambda: any(label in each for each in card.buttons), f"“{label}”")
        if not self._shown & {self.cards(name)[-1] for name in CHATS}:
            self._show(card)
        return card

    def _show(self, card: Message) -> None:
        self._shown.add(card)
        buttons = " ".join(f"[{each}]" for each in card.buttons)
        self._narrate("card", f"{card.text}\n{buttons}".strip())

    def _move(self, person: str, platform: str, words: str) -> None:
        self.acting, self.platform = person, platform
        self._narrate("move", f"{person.title()} {words} in {platform.title()}.")

    def _until(self, found: Callable[[], T | None], what: str) -> T:
        def look() -> T | None:
            self._narrate("waiting", what)
            return found()

        try:
            return self._stage.box.until(look, PATIENCE)
        except TimeoutError as error:
            raise OffScript(f"The tour expected {what}. {error}") from None
