"""Have whichever process listens count the other programs that are connected as its bot.

Anyone else would have to connect to find out, and might be handed a tap that it cannot keep.
"""

import os
import time
from collections.abc import Callable

from askgate.core.store import marks
from askgate.core.store.database import Database

_PATIENCE = 10.0


def request(database: Database, bot: str) -> str | None:
    """What the listener found: empty if nothing is wrong, and None if it did not say."""
    ticket, deadline = os.urandom(6).hex(), time.monotonic() + _PATIENCE
    _write(database, bot, ticket)
    while time.monotonic() < deadline:
        time.sleep(0.05)
        # An answer to a later request is as good.
        _, answered, found = _read(database, bot).partition(" ")
        if answered:
            return found
    return None


def answer(database: Database, bot: str, count: Callable[[], str]) -> None:
    if (ticket := _read(database, bot)) and " " not in ticket:
        _write(database, bot, f"{ticket} {count()}")


def _read(database: Database, bot: str) -> str:
    with database.read() as tx:
        return marks.read(tx, f"{bot} census")


def _write(database: Database, bot: str, value: str) -> None:
    with database.write() as tx:
        tx.lock("marks")
        marks.write(tx, f"{bot} census", value)
