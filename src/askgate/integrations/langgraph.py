"""Answer LangGraph's interrupts, and those of LangChain's human-in-the-loop middleware."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from langgraph.config import get_config
from langgraph.types import Command, Interrupt, interrupt

from askgate.api.keywords import Details
from askgate.clients import follow_through
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask
from askgate.core.parsing.actions import call_action
from askgate.integrations import gated_calls, plain_questions
from askgate.integrations.gated_calls import Pending, Team

__all__ = ["adecide", "agate", "decide", "gate"]

_OWN_GATE = "askgate_gate"


def decide(
    team: Team,
    interrupts: Sequence[Interrupt[Any]],
    *,
    run_id: str | None = None,
    **details: Unpack[Details],
) -> Command[Any]:
    """Put a paused graph's interrupts to people, wait, and return the command that resumes it."""
    pending, given = _all_pending(interrupts), {"run_id": run_id, **details}
    asks = gated_calls.wait(team, pending, given)
    checks = gated_calls.wait(team, plain_questions.checks(pending, asks), given)
    return _resume(team, interrupts, asks, checks)


async def adecide(
    team: Team,
    interrupts: Sequence[Interrupt[Any]],
    *,
    run_id: str | None = None,
    **details: Unpack[Details],
) -> Command[Any]:
    pending, given = _all_pending(interrupts), {"run_id": run_id, **details}
    asks = await gated_calls.watch(team, pending, given)
    unclear = await asyncio.to_thread(plain_questions.checks, pending, asks)
    checks = await gated_calls.watch(team, unclear, given)
    return await asyncio.to_thread(_resume, team, interrupts, asks, checks)


def gate(team: Team, name: str, arguments: Mapping[str, Any]) -> Ask:
    """In a node: pause for approval. The result is true only if the action may run now.

    A node runs again from its first line on every resume and retry. Redeeming here, with the
    arguments as they are now, keeps that from running anything twice or other than as shown.
    """
    return _redeem(team, *_pause(name, arguments))


async def agate(team: Team, name: str, arguments: Mapping[str, Any]) -> Ask:
    return await asyncio.to_thread(_redeem, team, *_pause(name, arguments))


def _pause(name: str, arguments: Mapping[str, Any]) -> tuple[object, str]:
    action = call_action(name, arguments)
    asked = {"type": _OWN_GATE, "gate": {"title": f"Run {name}", "action": action}}
    thread = get_config().get("configurable", {}).get("thread_id")
    return interrupt(asked | ({"run": f"langgraph:{thread}"} if thread else {})), action


def _redeem(team: Team, ask_id: object, action: str) -> Ask:
    client = gated_calls.client_of(team)
    if not isinstance(ask_id, str) or not (ask := client.get(ask_id)).gate:
        raise InvalidInput("Resume an askgate gate with the command that `decide` returns.")
    return follow_through.redeem_if_approved(client, ask, action)


def _all_pending(interrupts: Sequence[Interrupt[Any]]) -> list[Pending]:
    if not interrupts:
        raise InvalidInput("The graph is not paused. Call `decide` only when it has interrupts.")
    return [pending for each in interrupts for pending in _pending(each)]


def _pending(paused: Interrupt[Any]) -> list[Pending]:
    """An interrupt's id comes from its checkpoint, so it differs between threads and steps."""
    place = ("langgraph", paused.id)
    match paused.value:
        case {"action_requests": [*calls]}:
            return [_tool_call((*place, number), call) for number, call in enumerate(calls)]
        case {"type": "tool_approval"} as call:
            return [_tool_call(place, call)]
        case {"type": kind, "gate": asked} if kind == _OWN_GATE:
            return [Pending(place, {"gate": asked}, paused.value.get("run"))]
        case {"questions": _} as body:
            return [Pending(place, dict(body))]
        case str(text) if _takes_text(paused):
            return [plain_questions.question(place, text)]
    raise InvalidInput(
        f"Interrupt {paused.id} is not one that askgate can answer. In a node, call askgate's "
        '`gate`, `interrupt("A question?")` or `interrupt({"questions": [...]})`.'
    )


def _takes_text(paused: Interrupt[Any]) -> bool:
    return getattr(paused, "response_schema", None) in (None, {"type": "string"})


def _tool_call(place: tuple[object, ...], call: Mapping[str, Any]) -> Pending:
    # The middleware's default description only repeats the call.
    repeated = f"\n\nTool: {call['name']}\nArgs: "
    description = call.get("description", "").partition(repeated)[0]
    return gated_calls.tool_call(place, call["name"], call["args"], description)


def _resume(
    team: Team, interrupts: Sequence[Interrupt[Any]], asks: Sequence[Ask], checks: Sequence[Ask]
) -> Command[Any]:
    left, checked = iter(asks), iter(checks)

    def answer(value: str | Mapping[str, Any]) -> object:
        if isinstance(value, str):
            return plain_questions.text(next(left), checked)
        if "action_requests" in value:
            return {"decisions": [_decision(team, next(left)) for _ in value["action_requests"]]}
        ask = next(left)
        if value.get("type") == "tool_approval":
            return _decision(team, ask)
        if ask.gate:
            return ask.id
        return {"status": ask.status.value, "answers": ask.answers, "declined": ask.declined}

    return Command(resume={each.id: answer(each.value) for each in interrupts})


def _decision(team: Team, ask: Ask) -> dict[str, str]:
    refusal = gated_calls.release(team, ask)
    return {"type": "approve"} if refusal is None else {"type": "reject", "message": refusal}
