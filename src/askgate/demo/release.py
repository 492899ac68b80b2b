"""The make-believe work behind the tour's gates."""

import math
import time
from collections.abc import Iterator

from askgate.core.model.asks import Ask
from askgate.demo.stage import Stage

WINDOW = 30  # Seconds: enough for a visitor to find Revoke.
PLAN = """\
~ database.orders
    disk_gb: 200 -> 500
+ database.orders_replica
Plan: 1 to add, 1 to change.
"""


def apply(plan: str) -> str:
    time.sleep(1.5)  # So that the cards can be seen to say that it is running.
    return "1 added, 1 changed"


def until_window(team: Stage, ask: Ask) -> Iterator[str]:
    """News of a gate, until its maintenance window opens or it can no longer run."""
    paused: list[str] = []
    opens = math.inf
    while time.monotonic() < opens:
        ask = team.get(ask.id)
        if ask.status.ended and not ask.approved:
            return
        if ask.paused_by != paused:
            paused = ask.paused_by
            yield f"paused by: {' '.join(paused)}" if paused else "pause lifted"
        if ask.approved and opens == math.inf:
            opens = time.monotonic() + WINDOW
            yield f"approved by: {' '.join(ask.answered_by)}, to run in {WINDOW} s"
        time.sleep(0.1)
