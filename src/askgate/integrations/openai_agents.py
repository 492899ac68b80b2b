"""Decide the tool calls that an OpenAI Agents SDK run has paused for approval."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar, Unpack

from agents import RunState, ToolApprovalItem

from askgate.api.keywords import Details
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask
from askgate.integrations import gated_calls
from askgate.integrations.gated_calls import Pending, Team

__all__ = ["adecide", "decide"]

State = TypeVar("State", bound=RunState[Any, Any])

_BOOKKEEPING = ("id", "call_id", "status")


def decide(team: Team, state: State, *, run_id: str, **details: Unpack[Details]) -> State:
    """Put a paused run's approvals to people, wait, and return `state` with their decisions.

    The state has no id of its own, so `run_id` must name this run, the same after a restart.
    """
    asks = gated_calls.wait(team, _pending(state, run_id), {"run_id": run_id, **details})
    return _apply(team, state, asks)


async def adecide(team: Team, state: State, *, run_id: str, **details: Unpack[Details]) -> State:
    asks = await gated_calls.watch(team, _pending(state, run_id), {"run_id": run_id, **details})
    return await asyncio.to_thread(_apply, team, state, asks)


def _pending(state: RunState[Any, Any], run_id: str) -> list[Pending]:
    if not run_id:
        raise InvalidInput("run_id is empty. Give this run's own id, such as its job's.")
    if not (items := state.get_interruptions()):
        raise InvalidInput("The run is not paused. Call `decide` only when it has interruptions.")
    return [
        gated_calls.tool_call(
            ("openai-agents", run_id, item.agent.name, item.call_id), *_call(item)
        )
        for item in items
    ]


def _call(item: ToolApprovalItem) -> tuple[str, dict[str, Any]]:
    """A function's arguments, else the whole item: a shell command or patch has no `arguments`."""
    raw = item.raw_item
    whole = raw if isinstance(raw, dict) else raw.model_dump(mode="json", exclude_none=True)
    name = item.qualified_name or item.name or str(whole.get("type"))
    if whole.get("type") == "function_call":
        with suppress(ValueError, RecursionError):
            if isinstance(arguments := json.loads(item.arguments or "{}"), dict):
                return name, arguments
    return name, {key: value for key, value in whole.items() if key not in _BOOKKEEPING}


def _apply(team: Team, state: State, asks: Sequence[Ask]) -> State:
    for item, ask in zip(state.get_interruptions(), asks, strict=True):
        if (refusal := gated_calls.release(team, ask)) is None:
            state.approve(item)
        else:
            state.reject(item, rejection_message=refusal)
    return state
