"""A third platform, to show that one `Platform` value is all that askgate needs.

Its ids defeat guesses: only its channel is a number, and its message ids do not sort as text.
"""

from contextlib import contextmanager
from pathlib import Path

from askgate.core.bot import DeliveryError, Posted, Traits
from askgate.core.model.destinations import ADDRESSING, Destination, IdFormat
from askgate.core.model.views import Limits
from askgate.core.platform import PLATFORMS, Manifest, Platform, Token, register
from askgate.core.setup.pairing import give_up, is_command, new_code
from tests.support.toy_service import CHANNEL, TOKEN, ToyService, account, message_number

_LIMITS = Limits(body=3200, footer=800, parts=40)


class ToyBot:
    name = "toy"
    traits = Traits(rich=_LIMITS, plain=_LIMITS, inline=("tap", "command"))
    needs_server = False

    def __init__(self, service):
        self._service = service

    def rates(self, chat):
        return ()

    def post(self, to, view, key):
        message = self._service.call("post", to.chat, parent=to.parent, **_draw(view))
        return Posted(message.id, message.id)

    def find(self, to, key, since):
        raise DeliveryError("refused", "It keeps no history.")

    def edit(self, chat, message_id, view):
        self._service.call("edit", chat, message_id=message_id, **_draw(view))

    def listen(self, inbox, stop):
        while not stop.is_set():
            self._service.deliver(lambda inbound: inbox.receive(inbound).text)
            inbox.report(None)
            stop.wait(0.01)

    def catch_up(self, inbox, threads):
        if not self._service.queue.empty():
            raise DeliveryError("busy", "Replies are still queued.")

    def handle_http(self, inbox, body, headers):
        return 404, ""

    def close(self):
        pass


def _draw(view):
    lines = [part.text for part in (*view.body, *view.footer)]
    return {
        "text": "\n".join([*lines, view.ref] if view.ref else lines),
        "buttons": [(each.label, each.token) for row in (*view.rows, view.exits) for each in row],
        "pings": [Destination(mention.account).chat for mention in view.mentions],
        "link_preview_options": {"is_disabled": True},
    }


class ToyChecks:
    needs_server = False

    def __init__(self, service, token):
        self._service, self._token = service, token

    def token(self):
        return self._service.call("login", token=self._token)

    def permissions(self):
        return {}

    def transport(self):
        return {}

    def sole_listener(self):
        return "Nobody else listens"

    def chat(self, chat, topic=None):
        return self._service.call("look", chat)

    person = chat

    def is_member(self, chat, user):
        return True

    def close(self):
        pass


def _connect(service, wizard):
    token = wizard.token("token", "Ask for one.", lambda token: ToyChecks(service, token).token())
    if wizard.to:
        ToyChecks(service, token).chat(wizard.to.chat)
        return None
    code = new_code()
    wizard.note(f"Send !{code}")
    sent, _ = service.queue.get(timeout=wizard.seconds)
    return sent if is_command(sent, code) else give_up()


def _platform(service):
    return Platform(
        name="toy",
        title="Toy",
        account=IdFormat(r"p-[a-z]+", "a Toy id such as p-ana"),
        chat=IdFormat(r"[0-9]+|p-[a-z]+", "toy:NUMBER, or toy:PERSON for a DM"),
        is_direct=lambda chat: chat.startswith("p-"),
        message_order=lambda message_id: (message_number(message_id),),
        read_settings=lambda node: node.fields("token")["token"].name(),
        make_bot=lambda token: ToyBot(service),
        command_prefix="!",
        make_checks=lambda token: ToyChecks(service, token),
        tokens={"token": Token("TOY_TOKEN", "--bot-token", "Toy token", r"toy-\w+", "toy-…")},
        connect=lambda wizard: _connect(service, wizard),
        manifest=Manifest("Toy's manifest", str(Path(__file__).with_suffix(".yaml"))),
    )


@contextmanager
def toy_in(world):
    """Register the toy, and give this world its section, accounts, routes and `box.toy`."""
    service = world.box.toy = ToyService(world.clock)
    register(_platform(service))
    try:
        people = world.settings["people"]
        world.configure(
            toy={"token": TOKEN},
            people={name: each | {"toy": account(name)} for name, each in people.items()},
            routes={
                "toy": {"to": f"toy:{CHANNEL}"},
                "toy-dm": {"to": f"toy:{account('ana')}"},
                "toy-gate": {"to": f"toy:{CHANNEL}", "approvers": "sre"},
            },
        )
        yield service
    finally:
        service.heal()
        try:
            world.stop()  # Its workers look the platform up.
        finally:
            del PLATFORMS["toy"], ADDRESSING["toy"]
