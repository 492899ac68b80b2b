"""Sending a note, as every interface does. Internal."""

import os
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from askgate.clients.attaching import Source
from askgate.clients.base import Client
from askgate.core.cards.text import prose
from askgate.core.codec import mended
from askgate.core.model.destinations import SESSION
from askgate.core.model.notes import Note, NoteRequest
from askgate.core.parsing.shapes import parse
from askgate.stderr import note as to_stderr


def send(
    client: Client,
    body: dict[str, Any],
    files: Sequence[Source] = (),
    key: str | None = None,
    patience: float = 0,
) -> Note:
    """Waits up to `patience` seconds to learn whether it arrived."""
    request = parse(NoteRequest, mended(body))
    uploads = (client.upload(each.name, each.read()).id for each in files)
    request = replace(request, attachments=tuple(uploads))
    key, began = os.urandom(16).hex() if key is None else key, time.monotonic()
    note = client.notify(request, key)
    while any(each.state == "pending" for each in note.deliveries):
        if (waited := time.monotonic() - began) >= patience:
            break
        time.sleep(0.03 + waited / 5)
        note = client.notify(request, key)  # A repeat only looks.
    return note


def is_for_session(note: Note) -> bool:
    return any(each.destination == SESSION for each in note.deliveries)


def show_in_terminal(note: Note, text: str, files: Sequence[Source]) -> None:
    if is_for_session(note):
        to_stderr(prose("\n".join([text, *(f"📎 {each.name}" for each in files)])))
