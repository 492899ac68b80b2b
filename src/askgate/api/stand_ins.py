"""Where `askgate.testing` puts the client that every `Askgate` uses during a test. Internal.

Not a context variable: a thread that missed it would put a test's asks to real people.
"""

from askgate.clients.base import Client

active: list[Client] = []


def current() -> Client | None:
    return next(reversed(active), None)
