"""An agent's last message as a follow-up, and the reply as its session's next instruction."""

from dataclasses import dataclass
from typing import Any

from askgate.clients import attaching, notifying
from askgate.clients.base import Client
from askgate.core import limits
from askgate.core.cards.text import prose
from askgate.core.codec import mended
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask
from askgate.core.parsing.requests import parse_request
from askgate.integrations.hooks.protocol import Fields, Verdict, field

WAIT = "12h"
_OPENING = 1200  # Of a message that is too long to be an ask's context.


@dataclass(frozen=True)
class LastWords:
    heading: str
    text: str


def read_stop(fields: Fields) -> LastWords:
    said = field(fields, "last_assistant_message").value
    busy = any(field(fields, name).value for name in ("background_tasks", "session_crons"))
    text = mended(said).replace("\0", "").strip() if isinstance(said, str) else ""
    return LastWords("Waiting for its background work" if busy else "Finished", text)


def post(client: Client, words: LastWords, about: dict[str, Any]) -> Ask | None:
    """Where the route names nobody who could reply, it goes as a note."""
    text, files = words.text, []
    if len(text) > limits.TEXT:
        files = attaching.sources([("message.md", text)])
        text = f"{prose(text[: limits.TEXT])[:_OPENING]}…"  # Masked before a secret is cut in two.
    question = {"text": words.heading, "allow_free_text": True}
    request = parse_request(about | {"questions": [question], "context": text, "follow_up": True})
    try:
        return client.create(attaching.attach(client, request, files))
    except InvalidInput:
        source = f"{request.session} · {words.heading} · {request.source}"[: limits.LABEL]
        body = {"text": text or words.heading, "route": request.route, "source": source}
        notifying.send(client, body, files)
        return None


def instruction(ask: Ask) -> Verdict:
    who = ", ".join(ask.answered_by)
    return Verdict("wake", f"Your user ({who}) replied in chat. Carry on with this:\n{ask.answer}")
