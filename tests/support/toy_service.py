"""The toy platform's stand-in. It lives in this process, and speaks the core's own values."""

import asyncio
from itertools import count
from queue import Queue

from askgate.core.bot import Address, DeliveryError, Inbound
from askgate.sandbox.platform import Platform
from askgate.sandbox.values import PEOPLE, Ack, Button, Call, Message, Refusal

CHANNEL = "4242"
TOKEN = "toy-secret"


def account(person):
    return f"p-{person}"


def message_number(message_id):
    return int(message_id.removeprefix("m")[::-1])


class ToyService(Platform):
    def __init__(self, clock):
        super().__init__(None, clock)
        self.queue = Queue()
        self._numbers = count(9)  # So that the second id already sorts before the first, as text.

    def call(self, method, chat=None, **params):
        async def perform():
            with self.lock:
                return getattr(self, f"_{method}")(chat, params)

        try:
            return asyncio.run(self.serve(None, Call(method, params, chat), perform))
        except Refusal as error:
            raise DeliveryError("busy" if error.status == 429 else "refused", error.error) from None

    def deliver(self, handle):
        """Hand over what waits, oldest first. What `handle` returns is shown to its sender."""
        while not self.queue.empty():
            inbound, ack = self.queue.queue[0]
            if text := handle(inbound):
                self.tell(inbound.name, text)
            self.queue.get()
            ack.settle(True, text or "")

    def say(self, person, chat, text, reply_to=None, bot=False, forward=False):
        with self.lock:
            message = self.keep(Message(self._id(), chat, False, text=text))
            if bot or forward:
                return message
            ack = self._send("text", person, chat, message.id, reply_to, text=text)
        self._await(ack, True)
        return message

    def command(self, person, chat, text, wait=True):
        return self._await(self._send("command", person, chat, None, None, text=text), wait)

    def edit(self, message, text):
        """Bots hear of no edits."""
        message.text = text

    def react(self, person, message, emoji):
        """Bots hear of no reactions."""

    def _press(self, person, message, button):
        return self._send("tap", person, message.chat, message.id, message, token=button.data)

    def _send(self, kind, person, chat, message_id, parent, **content):
        inbound = Inbound(
            kind=kind,
            bot="toy",
            key=f"toy {self._id()}",
            user=account(person),
            name=person,
            back=Address(chat=chat, parent=message_id),
            message_id=message_id,
            parent=parent and parent.id,
            **content,
        )
        self.queue.put((inbound, ack := Ack()))
        return ack

    def _id(self):
        return f"m{str(next(self._numbers))[::-1]}"

    def _login(self, chat, params):
        if params["token"] != TOKEN:
            raise Refusal("Toy rejected the token.")
        return "@askgate"

    def _look(self, chat, params):
        if chat not in (CHANNEL, *map(account, PEOPLE)):
            raise Refusal(f"Toy knows no {chat}.")
        return "Found"

    def _post(self, chat, params):
        return self.keep(_show(Message(self._id(), chat, True, reply_to=params["parent"]), params))

    def _edit(self, chat, params):
        return _show(self.find(chat, params["message_id"]), params)

    def _refusal(self, kind):
        return Refusal(f"Toy answered {kind}.", kind)

    def _quotas(self, call):
        return []


def _show(message, params):
    keyboard = [Button(label, token, {}) for label, token in params["buttons"]]
    message.show(params["text"], params["pings"], keyboard, params, params)
    return message
