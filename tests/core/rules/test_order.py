"""Which of two things that one person did came first."""

import pytest

from askgate.core.model.destinations import Destination
from askgate.core.model.records import Sender, Voice
from askgate.core.rules.order import Order, order

BEFORE, AFTER, UNKNOWN = Order.BEFORE, Order.AFTER, Order.UNKNOWN


def chat(destination):
    by = Sender(via="chat", account="a", name="ana", destination=Destination(destination))
    return lambda sent, heard, number=0: Voice(by=by, sent_at=sent, at=heard, number=number)


def key(heard):
    return Voice(by=Sender(via="key", account="key:ana", name="ana"), at=heard)


here, next_door, there = chat("slack:C01"), chat("slack:C02"), chat("telegram:-100")

CASES = {
    "one chat: dated later": (here(100.001, 110), here(100, 105), AFTER),
    "one chat: dated earlier, heard later": (here(99.999, 110), here(100, 105), BEFORE),
    "one chat: dated later, heard earlier": (here(101, 102), here(100, 105), AFTER),
    "one chat: the same date, heard later": (there(100, 106), there(100, 105), AFTER),
    "one chat: the same date, parked since earlier": (there(100, 104), there(100, 105), BEFORE),
    "one chat: undated, heard later": (there(None, 106), there(100, 105), AFTER),
    "one chat: undated, heard at the same time": (there(None, 105), there(None, 105), AFTER),
    "one chat: undated, parked since earlier": (there(None, 104), there(100, 105), BEFORE),
    "one chat: dated, heard after an undated one": (there(90, 106), there(None, 105), AFTER),
    "two chats: sent well after the other was heard": (there(107.1, 110), here(100, 105), AFTER),
    "two chats: sent just after the other was heard": (there(107, 110), here(100, 105), UNKNOWN),
    "two chats: sent while the other was on its way": (there(104, 110), here(100, 105), UNKNOWN),
    "two chats: sent just before the other": (there(98, 110), here(100, 105), UNKNOWN),
    "two chats: sent well before the other": (there(97.9, 110), here(100, 105), BEFORE),
    "two chats: undated, heard much later": (there(None, 900), here(100, 105), UNKNOWN),
    "two chats: undated, heard before the other was sent": (there(None, 9), here(99, 99), BEFORE),
    "two chats: dated long before an undated one": (here(10, 110), there(None, 105), UNKNOWN),
    "two chats: sent well after an undated one": (here(108, 110), there(None, 105), AFTER),
    "two chats of one platform": (next_door(101, 110), here(100, 105), UNKNOWN),
    "a key is never delayed": (key(105), here(200, 105), AFTER),
    "a key after a key": (key(105), key(105), AFTER),
    "sent well after a key": (here(108, 110), key(105), AFTER),
    "sent about when a key was used": (here(104, 110), key(105), UNKNOWN),
    "sent well before a key": (here(102, 110), key(105), BEFORE),
    "undated, after a key": (there(None, 110), key(105), UNKNOWN),
}


@pytest.mark.parametrize(("new", "old", "expected"), CASES.values(), ids=CASES)
def test_order(new, old, expected):
    assert order(new, old) is expected


@pytest.mark.parametrize(
    ("number", "seen", "expected"),
    [
        (3, 3, AFTER),
        (3, 4, AFTER),
        (3, 2, UNKNOWN),
        (3, 0, UNKNOWN),
        (0, 0, UNKNOWN),
        (0, 4, UNKNOWN),
    ],
)
def test_a_button_follows_only_the_noes_that_it_was_drawn_after(number, seen, expected):
    assert order(there(None, 110), here(100, 105, number), seen) is expected
