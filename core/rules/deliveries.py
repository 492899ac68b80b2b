"""What delivery means for an ask: when its clock starts, and what people can have seen."""

from collections.abc import Iterable

from askgate.core.model.asks import Status
from askgate.core.model.records import Card, Showing
from askgate.core.model.replies import Typed
from askgate.core.rules.order import CLOCK_SKEW
from askgate.core.rules.turn import Turn


def restart_expiry(turn: Turn) -> None:
    """A caller may shorten the route's expiry, never lengthen it."""
    spans = [span for span in (turn.record.policy.expires, turn.record.request.expires) if span]
    turn.record.expires_at = turn.now + min(spans) if spans else None


def show(turn: Turn, card: Card, questions: Iterable[int], message_id: str | None) -> None:
    """These questions, or the gate, are now on show in full."""
    ask = turn.record
    for question in questions:
        first = card.shown.get(question)
        if first is None or (
            first.message_id
            and message_id
            and card.destination.order(message_id) < card.destination.order(first.message_id)
        ):
            card.shown[question] = Showing(message_id=message_id, at=turn.now)
    if card.state == "delivered":
        return
    card.state, card.error = "delivered", None
    turn.emit("delivered", destination=card.destination)
    if ask.delivered_at is None and not ask.status.ended:
        ask.delivered_at = turn.now
        restart_expiry(turn)
        if ask.policy.remind:
            ask.remind_at = turn.now + ask.policy.remind


def was_shown(card: Card | None, question: int, typed: Typed) -> bool:
    """Whether the sender could have read the whole question before they wrote."""
    if card is None or typed.message_id is None:
        return True
    showing = card.shown.get(question)
    if showing is None:
        return False
    if showing.message_id:
        return card.destination.order(typed.message_id) > card.destination.order(showing.message_id)
    return typed.sent_at is None or typed.sent_at >= showing.at - CLOCK_SKEW


def start_over(card: Card) -> None:
    """The card's messages are gone or unusable, so nothing counts as shown until it is redone."""
    card.shown, card.overflow = {}, {}


def fail(turn: Turn, card: Card, error: str) -> None:
    """The destination refused the card for good."""
    ask = turn.record
    card.state, card.error, turn.redraw = "failed", error, True
    turn.emit("delivery_failed", destination=card.destination, error=error)
    if ask.status is Status.OPEN and all(each.state == "failed" for each in ask.cards):
        ask.reason = " ".join(f"{each.destination}: {each.error}" for each in ask.cards)
        turn.move(Status.UNDELIVERABLE, reason=ask.reason)
