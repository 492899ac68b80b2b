"""Which of two things that one person did came first. Platforms can deliver them either way."""

from enum import Enum, auto

from askgate.core.model.records import Voice

CLOCK_SKEW = 2.0


class Order(Enum):
    BEFORE = auto()
    AFTER = auto()
    UNKNOWN = auto()


def order(new: Voice, old: Voice, seen: int = 0) -> Order:
    """When `new` was sent, against `old`, which is already applied.

    `seen` is the number of the last no that had been heard when its button was drawn.
    """
    if not new.by.is_at_a_screen or 0 < old.number <= seen:
        return Order.AFTER
    if new.by.via == "console":  # Its page may be older than what it is compared with.
        return Order.UNKNOWN
    if new.by.destination == old.by.destination:
        # One chat has one clock, and what it does not date it delivers in order.
        if new.sent_at and old.sent_at and new.sent_at != old.sent_at:
            return Order.AFTER if new.sent_at > old.sent_at else Order.BEFORE
        return Order.AFTER if new.at >= old.at else Order.BEFORE
    if new.sent_at and new.sent_at > old.at + CLOCK_SKEW:
        return Order.AFTER
    earliest = old.sent_at if old.by.via == "chat" else old.at
    if earliest and (new.sent_at or new.at) < earliest - CLOCK_SKEW:
        return Order.BEFORE
    return Order.UNKNOWN
