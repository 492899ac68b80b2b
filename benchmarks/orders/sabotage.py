"""Safeguards to remove, one at a time, to show that the search would notice."""

from unittest.mock import patch

from askgate.core.rules import approvals, confirming, stances
from askgate.core.rules.order import Order

_heard = confirming.heard


def _heard_for_any_closing(turn, platform, number, problem=None):
    closing = turn.record.closing
    _heard(turn, platform, closing.number if closing else number, problem)


WITHOUT = {
    "catch-up": lambda: patch.object(confirming, "_could_miss_something", lambda *_: False),
    "order": lambda: patch.object(stances, "order", lambda *_: Order.AFTER),
    "redeem-catch-up": lambda: patch.object(approvals, "start_catch_up", lambda _: []),
    "catch-up-number": lambda: patch.object(confirming, "heard", _heard_for_any_closing),
}
