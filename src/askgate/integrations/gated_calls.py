"""What the framework adapters share: one gate for each tool call. Internal.

The framework has checkpointed the call and will put it to us again after a restart. So a gate is
found again by its idempotency key, and an interrupted wait leaves it open.
"""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from askgate.api.awaitable import AsyncAskgate
from askgate.api.blocking import Askgate
from askgate.api.revisions import Revisions
from askgate.clients import follow_through
from askgate.clients.base import Client
from askgate.core.codec import canonical, digest
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask, Decision, Status
from askgate.core.parsing.actions import call_action

Team = Askgate | AsyncAskgate


@dataclass(frozen=True)
class Pending:
    """Something a paused agent waits for. `place` names it, the same way on every replay."""

    place: tuple[object, ...]
    body: dict[str, Any]
    run: str | None = None  # The framework's own name for the run, for when `run_id` is not given.


def tool_call(
    place: tuple[object, ...], name: str, arguments: Mapping[str, Any], context: str | None = None
) -> Pending:
    gate = {"title": f"Run {name}", "action": call_action(name, arguments)}
    return Pending(place, {"gate": gate} | ({"context": context} if context else {}))


def client_of(team: Team) -> Client:
    return team._client


def wait(team: Team, pending: Sequence[Pending], details: Mapping[str, Any]) -> list[Ask]:
    """Every card goes out before any is waited for. Redeems nothing."""
    return [
        follow_through.wait(client_of(team), ask, None) for ask in _open(team, pending, details)
    ]


async def watch(team: Team, pending: Sequence[Pending], details: Mapping[str, Any]) -> list[Ask]:
    asks = await asyncio.to_thread(_open, team, pending, details)
    return [await follow_through.watch(client_of(team), ask, None) for ask in asks]


def release(team: Team, ask: Ask) -> str | None:
    """Redeem a gate. None means that the tool may run; anything else is for the model to read.

    Call this only once every gate has ended, so that a restart during the wait spends none.
    """
    if ask := follow_through.redeem_if_approved(client_of(team), ask):
        return None
    who = ", ".join(ask.answered_by)
    if ask.redeemed_at:
        return (
            "This call's approval was already used, so it may have run before. It was not run "
            "again. Find out whether it took effect before you repeat it."
        )
    if ask.decision is Decision.ADJUST:
        return f"Not run. {who} asked for a change: {ask.comment}"
    if ask.revoked_by:
        return f"Not run, and do not try it again. {ask.reason}"
    if ask.decision and not ask.approved:
        said = f", saying: {ask.comment}" if ask.comment else "."
        return f"Not run, and do not try it again. {who} refused it{said}"
    if ask.status is Status.EXPIRED:
        return "Not run. Nobody approved it in time."
    return f"Not run. {ask.reason or 'The request for approval was withdrawn.'}"


def _open(team: Team, pending: Sequence[Pending], details: Mapping[str, Any]) -> list[Ask]:
    create = (team._team if isinstance(team, AsyncAskgate) else team)._create
    given = [_body(each, details) for each in pending]
    bodies = [
        body | {"run_id": each.run} if each.run and not body.get("run_id") else body
        for each, body in zip(pending, given, strict=True)
    ]
    revisions, asks = Revisions(client_of(team), bodies), []
    for number, body in enumerate(given):
        # The first release opened its gates without the framework's name for the run.
        as_released = [body] if body != bodies[number] else []
        ask = revisions.open(number, create, *as_released)
        if ask.gate and follow_through.is_at_session(ask):
            client_of(team).cancel(ask.id)
            raise InvalidInput(
                f"Route {ask.route!r} goes to `session`, where the agent could approve its own "
                "tool calls. Pass a `route` that goes to Slack or Telegram."
            )
        asks.append(ask)
    return asks


def _body(pending: Pending, details: Mapping[str, Any]) -> dict[str, Any]:
    # The framework is asking, not a subagent's model, so the ask is never held.
    body = {**details, **pending.body, "role": "main"}
    # With the action in the key, changed arguments get a new card, not the old approval.
    identity = [*pending.place, body.get("route"), body.get("gate")]
    return body | {"idempotency_key": f"call:{digest(canonical(identity))}"}
