"""Gates inside LangGraph's tools and nodes."""

import asyncio

import pytest

from askgate import InvalidInput
from askgate.testing import scripted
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


@pytest.mark.parametrize(
    "arguments", [{"value": {"delete": "it"}}, {"value": "Delete it?", "response_schema": bool}]
)
def test_an_interrupt_of_unknown_meaning_is_not_guessed_at(team, arguments):
    from langgraph.types import interrupt

    from askgate.integrations.langgraph import decide

    graph, thread = one_node(lambda _: {"go": bool(interrupt(**arguments))})
    with pytest.raises(InvalidInput, match="not one that askgate can answer"):
        decide(team, graph.invoke({}, thread)["__interrupt__"], **ROUTE)
    assert team.list() == []


def asking_twice():
    """The second interrupt has the node run again, with the first reply from the checkpoint."""
    from langgraph.types import interrupt

    return one_node(lambda _: {"said": interrupt("Delete it?"), "then": interrupt("And then?")})


def to_the_end(team, graph, thread, **options):
    from askgate.integrations.langgraph import decide

    result = graph.invoke({}, thread)
    while interrupts := result.get("__interrupt__"):
        result = graph.invoke(decide(team, interrupts, **options), thread)
    return result


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        (["Paris"], "Paris"),
        (["yes"], "yes"),
        *(([no], "") for no in ("no", "Nein", "absolutely not", "I don't know", "cancel")),
        (["please keep it", "stop"], ""),
        (["no, use staging", "I don't know"], ""),
        (["maybe", "1"], ""),
        (["next Tuesday", "go ahead"], "next Tuesday"),
    ],
)
def test_a_plain_interrupt_gets_their_words_and_a_refusal_is_false(replies, said):
    with scripted(*replies, "Rome") as team:
        assert to_the_end(team, *asking_twice()) == {"said": said, "then": "Rome"}
    assert len(team.asked) == len(replies) + 1


def test_a_plain_interrupt_that_expires_is_false(team):
    result = to_the_end(team, *asking_twice(), route="slack", expires=0.01)
    assert result == {"said": "", "then": ""}


def test_a_replay_asks_neither_a_plain_question_nor_its_check_again():
    from askgate.integrations.langgraph import adecide, decide

    graph, thread = asking_twice()
    interrupts = graph.invoke({}, thread)["__interrupt__"]
    with scripted("next Tuesday", "go ahead") as team:
        assert asyncio.run(adecide(team, interrupts)) == decide(team, interrupts)
    assert len(team.asked) == 2


def test_a_gate_supersedes_the_adjusted_one_of_its_own_thread_only():
    from askgate.integrations.langgraph import decide, gate

    def node(state):
        first = gate(team, "deploy", {"to": "prod"})
        return {"go": bool(first or gate(team, "deploy", {"to": "staging"}))}

    graph, thread = one_node(node)
    with scripted("yes, but only staging", "yes", "yes") as team:
        paused = graph.invoke(decide(team, graph.invoke({}, thread)["__interrupt__"]), thread)
        assert to_the_end(team, graph, {"configurable": {"thread_id": "other"}}) == {"go": True}
        assert graph.invoke(decide(team, paused["__interrupt__"]), thread) == {"go": True}
    assert [ask.gate.supersedes for ask in team.asked] == [None, None, team.asked[0].id]
