"""Seeing an ask through, as the CLI, the Python API and the integrations all do. Internal."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from askgate.bots.terminal.bot import converse
from askgate.clients import attaching
from askgate.clients.base import Client
from askgate.core.errors import Conflict
from askgate.core.model.asks import Ask, Status
from askgate.core.model.destinations import SESSION


def is_at_session(ask: Ask) -> bool:
    return any(card.destination == SESSION for card in ask.cards)


def is_for_terminal(ask: Ask) -> bool:
    """With a `host`, the session is that host's chat, and its agent passes on the reply."""
    return ask.status is Status.OPEN and is_at_session(ask) and not ask.host


def ask_in_terminal(
    client: Client, ask: Ask, timeout: float | None, given_up: Callable[[], bool] = lambda: False
) -> tuple[Ask, float | None]:
    """The ask afterwards, and what is left of the timeout."""
    deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
    ask_id = ask.id
    ask = converse(
        ask,
        lambda text: client.reply(ask_id, {"text": text}),
        lambda: client.wait(ask_id, 0),
        lambda: 0 if given_up() else deadline - time.monotonic(),
    )
    return ask, None if timeout is None else max(0, deadline - time.monotonic())


def redeem_if_approved(
    client: Client, ask: Ask, action: str | None = None, files: Sequence[attaching.Source] = ()
) -> Ask:
    """True only if this call spent the approval; a refusal comes back as the ask's `reason`."""
    if not ask.gate or not ask.approved:
        return ask
    action = ask.gate.action if action is None else action
    try:
        # With an attempt id, a client may safely repeat a request whose response was lost.
        return attaching.redeem(client, ask.id, ask.route, action, os.urandom(12).hex(), files)
    except Conflict as refusal:
        return replace(client.get(ask.id), reason=str(refusal))


def wait(client: Client, ask: Ask, timeout: float | None) -> Ask:
    """In the terminal if that is where it goes, and then for an answer from anywhere."""
    if is_for_terminal(ask):
        ask, timeout = ask_in_terminal(client, ask, timeout)
    return ask if ask.status.ended else client.wait(ask.id, timeout)


async def watch(client: Client, ask: Ask, timeout: float | None) -> Ask:
    """As `wait`, holding no thread while it waits."""
    if is_for_terminal(ask):
        given_up = threading.Event()
        try:
            ask, timeout = await asyncio.to_thread(
                ask_in_terminal, client, ask, timeout, given_up.is_set
            )
        finally:
            given_up.set()
    return ask if ask.status.ended else await client.watch(ask.id, timeout)


def all_asks(
    client: Client,
    status: Status | None,
    run_id: str | None,
    most: int | None = None,
    route: str | None = None,
) -> list[Ask]:
    page = client.page(status, run_id, None, route)
    asks = page.asks
    while page.cursor and (most is None or len(asks) < most):
        page = client.page(status, run_id, page.cursor, route)
        asks += page.asks
    return asks[:most]
