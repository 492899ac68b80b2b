from contextlib import nullcontext

import pytest

from askgate.core.engine import arrivals, timers
from askgate.core.store.signals import OUTBOX
from askgate.core.store.tables import messages
from askgate.sandbox.values import PEOPLE
from tests.support.oracles import check_slack, check_telegram
from tests.support.toy import toy_in
from tests.support.toy_service import CHANNEL, account

_ON_THE_TOY_TOO = ("test_questions.py", "test_gates.py")
# Its group, its methods to post and to edit, and how it spells a ping.
_PLATFORMS = {
    "slack": ("C01", "chat.postMessage", "chat.update", "<@{}>"),
    "telegram": ("-1001", "sendMessage", "editMessageText", "tg://user?id={}"),
    "toy": (CHANNEL, "post", "edit", "{}"),
}


class Chat:
    """One platform, so that a test can be written once for all."""

    def __init__(self, world, name):
        self.world, self.name = world, name
        self.platform = getattr(world.box, name)
        self.group, self.post, self.edit, self._ping = _PLATFORMS[name]
        self.dm = self.account("ana")
        self.destination = f"{name}:{self.group}"
        self.click = self.platform.click

    def account(self, person):
        number = PEOPLE.index(person) + 1
        ids = {"slack": f"U0{number}", "telegram": f"100{number}", "toy": account(person)}
        return ids[self.name]

    def ping(self, person):
        return self._ping.format(self.account(person))

    def ask(self, *arguments, route="", **more):
        ask = self.world.ask(*arguments, route=self.name + route, **more)
        return ask, self.world.card(self.name, ask)

    def form(self, *questions, route="", **more):
        ask = self.world.create(route=self.name + route, questions=questions, **more)
        return ask, self.world.card(self.name, ask)

    def gate(self, *arguments, route="-gate", **more):
        ask = self.world.gate(*arguments, route=self.name + route, **more)
        return ask, self.world.card(self.name, ask)

    def route(self, **policy):
        """Make `route="-own"` a route to this platform's group with this policy."""
        self.world.configure(routes={f"{self.name}-own": {"to": self.destination} | policy})

    def reply(self, person, card, text, **variant):
        topic = {"topic": card.thread} if self.name == "telegram" and card.thread else {}
        return self.platform.say(person, card.chat, text, reply_to=card, **topic, **variant)

    def says(self, text, **variant):
        """A plain message from ana, in her DM."""
        self.platform.say("ana", self.dm, text, **variant).ack.wait()

    def pick(self, person, card, *labels, nth=0):
        """Select in a form. Telegram shows one question's toggles at a time."""
        if self.name == "slack":
            self.platform.choose(person, card, list(labels), nth=nth)
            return
        for label in labels:
            self.world.until(lambda label=label: any(label in each for each in card.buttons))
            before = card.edits
            self.click(person, card, label)
            self.world.until(lambda before=before: card.edits > before)
            if any(each.startswith("●") for each in card.buttons):
                self.move_on(card)

    def move_on(self, card):
        """Let the moment pass for which Telegram's toggles stay in place after a pick."""
        self.world.clock.skip(1)
        timers.fire_next(self.world.client.engine)
        self.world.settled(self.world.client.get(card.text.split("\n")[-1]))

    def write(self, person, card, button, text):
        """Press a button that asks for text, and give it."""
        before = len(self.sent())
        self.click(person, card, button)
        if self.name == "slack":
            self.platform.submit(person, text)
        else:
            prompt = self.world.until(lambda: self.sent()[before:])[-1]
            assert self.name == "toy" or prompt.payload["reply_markup"]["force_reply"]
            self.reply(person, prompt, text)

    def forbid_files(self):
        """Long text then goes as pages. The toy never has files."""
        if self.name == "slack":
            self.platform.scopes -= {"files:write", "files:read"}
        elif self.name == "telegram":
            self.platform.chats[self.group].may_send_files = False

    def sent(self):
        return [message for message in self.platform.messages() if message.from_bot]

    def said(self, person):
        """All that this person may have been told."""
        return [*self.platform.told(person), *(message.text for message in self.sent())]

    def hears(self, person, words):
        return self.world.until(lambda: [text for text in self.said(person) if words in text])

    def tells(self, person, card, text, ask, **variant):
        """Reply, and return the ask once that has had its whole effect."""
        self.reply(person, card, text, **variant).ack.wait()
        return self.world.settled(ask)

    def drain(self):
        """Return once the bot has handled everything sent before now."""
        self.platform.command("cy", self.group, "whoami")


def pytest_generate_tests(metafunc):
    if "chat" in metafunc.fixturenames:
        toy = ["toy"] if metafunc.definition.path.name in _ON_THE_TOY_TOO else []
        metafunc.parametrize("chat", ["slack", "telegram", *toy], indirect=True)


@pytest.fixture
def chat(request, world):
    name = request.param
    with toy_in(world) if name == "toy" else nullcontext():
        yield Chat(world, name)
    platform = getattr(world.box, name)
    world.close()
    assert platform.refusals == []
    if name != "toy":
        {"slack": check_slack, "telegram": check_telegram}[name](platform)


@pytest.fixture
def fail_for_long(world):
    """Skip the pauses between an outage's failures, but not as long as a reply may wait."""

    def is_stuck(outage):
        with world.client.engine.database.write() as tx:
            tx.run(messages.update().where(messages.c.claim.is_(None)).values(not_before=0))
            tx.topics.add(OUTBOX)
        return outage.hits > arrivals.STUCK_AFTER

    return lambda outage: world.until(lambda: is_stuck(outage))
