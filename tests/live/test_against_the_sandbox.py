"""The live suite, with the sandbox as the platforms and its people as the person."""

import re
from threading import Thread

import pytest

from askgate.bots.telegram import checks
from askgate.core.platform import PLATFORMS
from tests.live import suite
from tests.live.shapes import SHAPES
from tests.support.oracles import check_slack, check_telegram

GROUPS = {"slack": "C01", "telegram": "-1001"}


class Ana:
    def __init__(self, box, name):
        self.box, self.name, self.platform = box, name, getattr(box, name)
        self.notes = []

    def run(self):
        settings = self.platform.settings()
        tokens = PLATFORMS[self.name].tokens
        environ = {token.variable: settings.pop(key) for key, token in tokens.items()}
        assert settings["api_url"].startswith(self.box.url)
        return suite.main(environ, self, **{self.name: settings | {"pacing": False}})

    def note(self, text):
        self.notes.append(text)
        if code := re.search(r"(?:/askgate |\?start=)([a-z2-9]{10})\b", text):
            words = code[1] if self.name == "slack" else f"start {code[1]}"
            arguments = ("ana", GROUPS[self.name], words)
            Thread(target=self.platform.command, args=arguments, kwargs={"wait": False}).start()

    def act(self, ask, moves):
        card, ticked = self._sent()[-1], []
        assert ask.id in card.text
        for move in moves:
            sent, edits = len(self._sent()), card.edits
            if move.kind == "reply":
                self.platform.say("ana", card.chat, move.text, reply_to=card)
            elif move.kind == "tick" and self.name == "slack":
                ticked.append(move.label)
                self.platform.choose("ana", card, ticked)
            else:
                self.platform.click("ana", card, move.label)
            if move.kind == "tick" and self.name == "telegram":
                self.box.until(lambda edits=edits: card.edits > edits)
            elif move.kind == "write" and self.name == "slack":
                self.platform.submit("ana", move.text)
            elif move.kind == "write":
                prompt = self.box.until(lambda sent=sent: self._sent()[sent:])[-1]
                self.platform.say("ana", card.chat, move.text, reply_to=prompt)

    def _sent(self):
        return [message for message in self.platform.messages() if message.from_bot]


@pytest.mark.parametrize(("name", "oracle"), [("slack", check_slack), ("telegram", check_telegram)])
def test_every_shape_is_posted_and_closed_and_every_tap_arrives(box, monkeypatch, name, oracle):
    monkeypatch.setattr(checks, "RIVAL_SECONDS", 0)
    ana = Ana(box, name)
    assert ana.run() == 0, ana.notes
    assert [note[2:] for note in ana.notes if note[0] == "✓"] == [*SHAPES, *suite.TAPS]
    assert not any(message.buttons for message in ana.platform.messages())
    assert ana.platform.refusals == []
    oracle(ana.platform)


def test_a_card_that_only_got_through_as_plain_text_is_a_failure(box, monkeypatch):
    monkeypatch.setattr(suite, "SHAPES", {"buttons": SHAPES["buttons"]})
    monkeypatch.setattr(suite, "TAPS", {})
    box.slack.fail("chat.postMessage", "invalid_blocks")
    ana = Ana(box, "slack")
    assert ana.run() == 1
    assert any(note.startswith("✗ buttons: the platform refused") for note in ana.notes)


def test_without_its_tokens_a_platform_is_not_contacted(box):
    ana, half = Ana(box, "slack"), {"SLACK_BOT_TOKEN": box.slack.bot_token}
    addresses = {name: {"api_url": getattr(box, name).settings()["api_url"]} for name in GROUPS}
    assert suite.main(half, ana, **addresses) == 2
    assert "Set SLACK_APP_TOKEN." in ana.notes[0] and "Set TELEGRAM_BOT_TOKEN." in ana.notes[1]
    assert box.slack.calls == box.telegram.calls == []
