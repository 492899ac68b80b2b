"""How an ask begins, is relayed, meets its timers and is withdrawn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from askgate.core.codec import as_json, digest
from askgate.core.errors import Conflict, InvalidInput
from askgate.core.model.asks import Request, Status
from askgate.core.model.destinations import SESSION, Destination
from askgate.core.model.groups import GROUP
from askgate.core.model.records import Card, Sender
from askgate.core.parsing.shell import mask_action
from askgate.core.rules import (
    access,
    circumstances,
    confirming,
    deliveries,
    drafts,
    follow_ups,
    tally,
)
from askgate.core.rules.review import review
from askgate.core.rules.turn import Turn, logged
from askgate.core.secrets import mask, mask_json

_GRACE = 0.5
_MOST_COPIES = 5  # Each has to be redrawn on every change.


def begin(turn: Turn) -> None:
    ask, request = turn.record, turn.record.request
    if request.gate:
        _check_gate(turn)
    if request.follow_up:
        follow_ups.begin(turn)
    deliveries.restart_expiry(turn)
    if request.role == "subagent" or (ask.policy.askers == "main" and request.role != "main"):
        turn.emit("held", **_summary(turn))
    else:
        _open(turn)
    circumstances.follow(turn)


def _check_gate(turn: Turn) -> None:
    ask, route, (terms, *_) = turn.record, turn.record.request.route, turn.terms
    if terms.refusal:
        raise InvalidInput(f"Route {route!r} refuses this action. {terms.refusal}")
    if not ask.policy.takes_gates:
        raise InvalidInput(
            f"Route {route!r} has no `approvers`, so anyone in its chats could approve. "
            "Add `approvers` to it, or use another route."
        )
    if not terms.self_approval and ask.requester is None:
        named = ask.request.requested_by
        fix = (
            f"{named!r} is not: correct it, or add it to that person's `aliases`."
            if named
            else "Name them in requested_by, --requested-by or ASKGATE_REQUESTED_BY."
        )
        raise InvalidInput(
            f"Route {route!r} forbids self-approval, so the requester must be in `people`. {fix}"
        )
    if terms.deciders and not tally.can_ever_be_met(turn):
        others = "" if terms.self_approval else f" other than {ask.requester}"
        fix = "" if terms.self_approval else ", or have someone else request it"
        raise InvalidInput(
            f"Route {route!r} needs {tally.missing(turn).count} approver(s){others}, "
            f"and has too few. Add approvers{fix}."
        )


def references(request: Request) -> dict[str, Any]:
    """What ties an ask to the world outside, as the audit trail holds it."""
    return {name: mask_json(getattr(request, name)) for name in ("url", "source", "metadata")}


def _could_approve(turn: Turn) -> list[str]:
    """With its live groups, since others may join them while it is open."""
    named = turn.terms[0].deciders
    if not named:
        return list(turn.record.policy.to)
    barred = access.requester(turn) if access.bars_self_approval(turn) else None
    people = (who for who in access.deciders(turn) if not access.may_be_a_double(turn, who))
    return [who for who in people if who != barred] + [n for n in named if n.startswith(GROUP)]


def _summary(turn: Turn) -> dict[str, Any]:
    ask, request = turn.record, turn.record.request
    summary = {"title": mask(request.title), "caller": ask.caller, "policy": as_json(ask.policy)}
    if request.gate:
        summary |= {
            "action": mask_action(request.gate.action),
            "digest": digest(request.gate.action),
            "kind": request.gate.kind,
            "supersedes": request.gate.supersedes,
            "requester": ask.requester,
            "requester_verified": ask.requester_verified,
            "could_approve": _could_approve(turn),
            "needed": tally.missing(turn).count,
            "require": {seats.name: seats.count for seats in turn.terms[0].seats},
            "matched": [glob for entry in turn.terms[0].matched for glob in entry.action],
            "reason_required": tally.needs_reason(turn),
            "self_approval": not access.bars_self_approval(turn),
        }
        if ask.rule:
            summary["standing"] = mask_action(ask.rule)
        if request.requested_by and not ask.requester:
            summary["requested_by"] = mask(request.requested_by)
    return summary | references(request) | logged("attachments", ask.attachments)


def _open(turn: Turn) -> None:
    ask = turn.record
    turn.move(Status.OPEN, **_summary(turn))
    if ask.policy.escalate:
        ask.escalate_at = turn.now + ask.policy.escalate.after
    _add_cards(turn, ask.policy.to)


def _add_cards(turn: Turn, destinations: Iterable[Destination]) -> None:
    for destination in destinations:
        if not any(card.destination == destination for card in turn.record.cards):
            _add_card(turn, destination)


def bring(turn: Turn, sender: Sender, place: Destination) -> None:
    """Show one more live card: in a chat that already has one, or in their own DM."""
    ask = turn.record
    is_here = any(card.destination == place for card in ask.cards)
    sender = turn.groups.stamp(replace(sender, destination=place if is_here else None))
    if not (access.has_a_say(turn, sender) and (is_here or place == sender.account)):
        turn.refuse(sender, "not_allowed", None)
    elif not ask.takes_replies:
        turn.tell("late_closed")
    elif sum(card.destination == place for card in ask.cards) > _MOST_COPIES:
        turn.tell("enough_copies")
    else:
        _add_card(turn, place, f" {len(ask.cards)}")
        turn.is_awaited = True


def tell_requester(turn: Turn) -> None:
    """When a detached gate ends, unless they ended it themselves, or asked again."""
    ask = turn.record
    if not (ask.request.notify and ask.request.gate) or ask.superseded_by:
        return
    person = turn.config.people.get(access.requester(turn) or "")
    if person is None or ask.answered_by == [person.name]:
        return
    used = {card.destination.platform for card in ask.cards}
    dms = (each for each in person.accounts if each.platform in turn.config.platforms)
    dm = min(dms, key=lambda each: each.platform not in used, default=None)
    if dm and ask.is_unspent and SESSION not in ask.policy.to:
        _add_card(turn, dm, f" {len(ask.cards)}")  # Under a card, they can still say no.
    else:
        turn.tell_ending_to = dm


def _add_card(turn: Turn, destination: Destination, copy: str = "") -> None:
    ask, policy = turn.record, turn.record.policy
    numbered = policy.askers == "main" or "text" in (policy.style, ask.request.style)
    reader = turn.config.person(destination) if destination.is_direct else None
    language = ask.request.language or (reader and reader.language) or policy.language
    card = Card(
        id=digest(f"{ask.id} {destination}{copy}")[:12],
        destination=destination,
        language=language or turn.config.language,
        style="text" if numbered or destination == SESSION else "auto",
    )
    ask.cards.append(card)
    if destination == SESSION:
        deliveries.show(turn, card, [0], None)


def relay(turn: Turn) -> None:
    """Open a held ask. Relaying twice is harmless."""
    if turn.record.status is not Status.HELD:
        return
    if turn.current is None or turn.current.to != turn.record.policy.to:
        raise Conflict(f"The route of {turn.record.id} changed while it was held. Ask again.")
    _open(turn)


def withdraw(turn: Turn, by: str, reason: str | None = None) -> None:
    """Cancel an ask. One that has ended keeps its outcome."""
    follow_ups.give_up(turn)
    if not turn.record.status.ended:
        turn.record.reason = reason
        turn.move(Status.CANCELLED, caller=by, **({"reason": mask(reason)} if reason else {}))


def tick(turn: Turn, *, reply_parked: bool = False) -> None:
    """Review the ask, and fire its due timers. Each is cleared as it fires, so it fires once."""
    ask = turn.record
    review(turn)
    drafts.stop_lingering(turn)
    if ask.collect_by is not None and ask.collect_by <= turn.now:
        follow_ups.give_up(turn)
    if ask.is_overdue(turn.now) and reply_parked:
        ask.grace_until = max(ask.grace_until, turn.now + _GRACE)
    elif ask.is_overdue(turn.now) and not (ask.closing and turn.now < ask.grace_until):
        turn.move(Status.EXPIRED)
    confirming.settle(turn)
    if ask.is_live:
        circumstances.follow(turn)
    if ask.status.ended:
        return
    if ask.remind_at is not None and ask.remind_at <= turn.now:
        ask.remind_at, ask.reminded, turn.remind = None, True, True
        turn.emit("reminded")
    if ask.policy.escalate and ask.escalate_at is not None and ask.escalate_at <= turn.now:
        ask.escalate_at, ask.escalated, turn.redraw = None, True, True
        wanted = turn.current.escalate.to if turn.current and turn.current.escalate else ()
        places = [place for place in ask.policy.escalate.to if place in wanted]
        who = {"could_approve": _could_approve(turn)} if ask.request.gate else {}
        turn.emit("escalated", to=places, approvers=ask.policy.escalate.approvers, **who)
        _add_cards(turn, places)
