"""Decide the tool calls that a Pydantic AI run has deferred for approval."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from pydantic_ai import DeferredToolRequests, DeferredToolResults, ToolDenied
from pydantic_ai.conversation import Conversation

from askgate.api.keywords import Details
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Ask
from askgate.integrations import gated_calls
from askgate.integrations.gated_calls import Pending, Team

__all__ = ["adecide", "decide"]


def decide(
    team: Team, conversation: Conversation, *, run_id: str | None = None, **details: Unpack[Details]
) -> DeferredToolResults:
    """Put a paused conversation's approvals to people, wait, and return the results to run with."""
    asks = gated_calls.wait(team, _pending(conversation), {"run_id": run_id, **details})
    return _results(team, conversation, asks)


async def adecide(
    team: Team, conversation: Conversation, *, run_id: str | None = None, **details: Unpack[Details]
) -> DeferredToolResults:
    asks = await gated_calls.watch(team, _pending(conversation), {"run_id": run_id, **details})
    return await asyncio.to_thread(_results, team, conversation, asks)


def _requests(conversation: Conversation) -> DeferredToolRequests:
    if conversation.deferred_tool_requests is None:
        raise InvalidInput(
            "The conversation is not paused. Call `decide` only when it has "
            "`deferred_tool_requests`."
        )
    return conversation.deferred_tool_requests


def _pending(conversation: Conversation) -> list[Pending]:
    # Some models give the same call ids in every conversation and at every step.
    step = ("pydantic-ai", conversation.conversation_id, conversation.usage.requests)
    # Not `validated_args`, which leaves out the fields that a model does not serialize.
    calls = [
        gated_calls.tool_call((*step, call.tool_call_id), call.tool_name, call.args_as_dict())
        for call in _requests(conversation).approvals
    ]
    run = conversation.conversation_id and f"pydantic-ai:{conversation.conversation_id}"
    return [replace(each, run=run) for each in calls]


def _results(team: Team, conversation: Conversation, asks: Sequence[Ask]) -> DeferredToolResults:
    results = DeferredToolResults()
    for call, ask in zip(_requests(conversation).approvals, asks, strict=True):
        refusal = gated_calls.release(team, ask)
        results.approvals[call.tool_call_id] = True if refusal is None else ToolDenied(refusal)
        if ask.answered_by:
            results.answered_by[call.tool_call_id] = ", ".join(ask.answered_by)
    return results
