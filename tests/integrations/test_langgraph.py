"""Gates inside LangGraph's tools and nodes."""

import asyncio

import pytest

from askgate import InvalidInput
from tests.support.frameworks import (
    ROUTE,
    LangChain,
    background,
    checkpointer,
    say,
)
from tests.support.frameworks import nothing_leaves_loopback as nothing_leaves_loopback
from tests.support.frameworks import team as team


def test_a_gate_inside_a_tool_holds_when_the_step_is_retried(world, team):
    from langchain.agents import create_agent

    from askgate.integrations.langgraph import gate

    ran, thread = [], {"configurable": {"thread_id": "t"}}

    def drop_table(name: str) -> str:
        """Drop a table."""
        if not (ask := gate(team, "deploy", {"name": name})):
            return ask.reason
        ran.append(name)
        raise ConnectionError

    agent = create_agent(LangChain().model(), [drop_table], checkpointer=checkpointer())
    command = approved(world, team, agent.invoke({"messages": "Go."}, thread)["__interrupt__"])
    with pytest.raises(ConnectionError):
        agent.invoke(command, thread)
    assert "already used" in agent.invoke(None, thread)["messages"][-1].content
    assert ran == ["old"]


def one_node(node):
    from langgraph.graph import START, StateGraph

    builder = StateGraph(dict).add_node("only", node).add_edge(START, "only")
    return builder.compile(checkpointer=checkpointer()), {"configurable": {"thread_id": "t"}}


def approved(world, team, interrupts):
    from askgate.integrations.langgraph import decide

    deciding = background(decide, team, interrupts, **ROUTE)
    say(world, "deploy", "yes")
    return deciding.result(60)


def test_a_retried_node_does_not_run_its_action_again(world, team):
    from askgate.integrations.langgraph import agate

    ran = []

    async def node(state):
        if ask := await agate(team, "deploy", {"version": 1}):
            ran.append(1)
            raise ConnectionError
        return {"reason": ask.reason}

    graph, thread = one_node(node)
    command = approved(world, team, asyncio.run(graph.ainvoke({}, thread))["__interrupt__"])
    with pytest.raises(ConnectionError):
        asyncio.run(graph.ainvoke(command, thread))
    assert "already used" in asyncio.run(graph.ainvoke(command, thread))["reason"]
    assert ran == [1]


def test_a_node_whose_arguments_changed_since_the_card_does_not_run(world, team):
    from askgate.integrations.langgraph import gate

    versions = iter(range(9))
    graph, thread = one_node(lambda _: {"go": bool(gate(team, "deploy", {"v": next(versions)}))})
    command = approved(world, team, graph.invoke({}, thread)["__interrupt__"])
    assert graph.invoke(command, thread) == {"go": False}


def test_an_interrupt_of_unknown_meaning_is_not_guessed_at(team):
    from langgraph.types import interrupt

    from askgate.integrations.langgraph import decide

    graph, thread = one_node(lambda _: {"go": bool(interrupt("Delete it?"))})
    with pytest.raises(InvalidInput, match="not one that askgate can answer"):
        decide(team, graph.invoke({}, thread)["__interrupt__"], **ROUTE)
    assert team.list() == []
