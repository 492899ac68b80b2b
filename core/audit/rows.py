"""Fold one gate's trail, as any release wrote it, into its row of the report."""

from collections.abc import Iterable, Sequence
from typing import Any

from askgate.core.model.asks import ENDINGS, Decision, Status
from askgate.core.model.events import Event
from askgate.core.model.report import GateRow, Stand

_DECIDED = {Decision.CONFIRM: "approved", Decision.ADJUST: "adjust"}


def gate_row(trail: Sequence[Event]) -> GateRow:
    """`trail` is whole, and oldest first."""
    first = trail[0]
    opening = next((event for event in trail if event.name == "ask.opened"), first)
    asked, policy = opening.data, opening.data["policy"]
    row = GateRow(
        id=first.ask_id or "",
        asked_at=first.at,
        route=first.route,
        **{key: asked[key] for key in ("title", "action", "digest", "caller")},
        requester=asked["requester"] or asked.get("requested_by"),
        requester_verified=asked["requester_verified"],
        could_approve=_named(asked, asked, policy["approvers"] or policy["to"]),
        url=asked.get("url"),
        source=asked.get("source"),
        metadata=asked.get("metadata"),
        needed=asked.get("needed", policy["quorum"]),
        require=asked.get("require", {}),
        outcome=Status.OPEN.value if opening.name == "ask.opened" else Status.HELD.value,
    )
    yeses: list[Event] = []
    for event in trail:
        if event.name == "ask.escalated":
            more = event.data["approvers"] if policy["approvers"] else ()
            _extend(row.could_approve, _named(event.data, asked, more))
        elif event.name in ("ask.voted", "ask.vote_withdrawn"):
            yeses = _after_vote(row, yeses, event)
        elif event.name in ENDINGS:
            yeses = _after_ending(row, yeses, event, opening)
        else:
            _follow(row, event)
    row.votes = [_stand(yes, Decision.CONFIRM.value, "reason") for yes in yeses]
    return row


def _named(data: dict[str, Any], asked: dict[str, Any], listed: Iterable[str]) -> list[str]:
    """The first release recorded only the route's own lists, and had nothing to add to them."""
    if "could_approve" in data:
        return list(data["could_approve"])
    barred = None if asked["policy"]["self_approval"] else asked["requester"]
    return [name for name in listed if name != barred]


def _after_vote(row: GateRow, yeses: list[Event], event: Event) -> list[Event]:
    data = event.data
    others = [
        yes
        for yes in yeses
        if _who(yes.data) != _who(data) and yes.data["account"] != data["account"]
    ]
    if event.name == "ask.vote_withdrawn":
        return others
    if data.get("groups"):  # They may have joined one after it opened.
        _extend(row.could_approve, [_who(data)])
    if data["decision"] == Decision.CONFIRM:
        return [*others, event]
    row.objections.append(_stand(event, data["decision"]))
    return others


def _after_ending(row: GateRow, yeses: list[Event], event: Event, opening: Event) -> list[Event]:
    row.ended_at, decision = event.at, event.data.get("decision")
    if decision:
        row.outcome = _DECIDED.get(decision, "refused")
        row.seconds_to_decide = round(max(0, (event.at - opening.at).total_seconds()), 3)
    elif row.outcome != "superseded":
        row.outcome = ENDINGS[event.name].value
    if decision == Decision.CONFIRM:
        # A yes can stop counting with no record of its own.
        yeses = [yes for yes in yeses if yes.data["by"] in event.data["answered_by"]]
        row.approved_by = [_who(yes.data) for yes in yeses]
    return yeses


def _follow(row: GateRow, event: Event) -> None:
    data = event.data
    match event.name:
        case "ask.paused" if data["words"] or not data.get("adjusting"):
            row.objections.append(_stand(event, "paused"))
        case "ask.revoked":
            row.outcome = "revoked"
            row.objections.append(_stand(event, "revoked"))
        case "ask.superseded" if row.outcome in (Status.HELD, Status.OPEN, "approved"):
            row.outcome = "superseded"
        case "ask.approved_without":
            _extend(row.unheard, [data["platform"]])
        case "ask.redeem_refused":
            _extend(row.refused_redeems, [data["reason"]])
        case "ask.redeemed":
            row.redeemed_at = event.at
            _extend(row.unheard, data.get("unheard", ()))
        case "ask.result":
            row.result, row.result_detail = data["status"], data.get("detail")
            row.result_url = data.get("url") or row.result_url


def _who(data: dict[str, Any]) -> str:
    return str(data.get("person") or data.get("account") or data.get("caller") or data["by"])


def _stand(event: Event, kind: str, words: str = "words") -> Stand:
    data = event.data
    return Stand(
        kind=kind,
        who=_who(data),
        name=data["by"],
        account=data.get("account") or data.get("caller"),
        at=event.at,
        reason=data.get(words),
        groups=data.get("groups", []),
    )


def _extend(found: list[str], more: Iterable[str]) -> None:
    found[:] = dict.fromkeys((*found, *more))
