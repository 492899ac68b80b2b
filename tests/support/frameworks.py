"""An agent in each real framework, with a scripted model."""

import asyncio
from concurrent.futures import Future
from threading import Thread

import pytest

from askgate import Askgate

ROUTE = {"route": "slack-gate"}


@pytest.fixture(autouse=True)
def nothing_leaves_loopback(monkeypatch):
    monkeypatch.setenv("PYDANTIC_AI_NO_VERSION_CHECK", "1")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"):
        monkeypatch.setenv(name, "false")


class Framework:
    """An agent that calls `drop_table` for each table, then repeats what it was told.

    `start` runs it to its pause, `paused` reads that back from storage, and `finish` runs on.
    """

    def __init__(self, tables=("old",), name="one"):
        self.tables, self.name, self.dropped = tables, name, []

    def tool(self):
        def drop_table(name: str) -> str:
            """Drop a table."""
            self.dropped.append(name)
            return f"Dropped {name}."

        return drop_table

    def calls(self):
        return [(f"call_{n}", {"name": table}) for n, table in enumerate(self.tables)]

    def decide(self, team, **options):
        return self.adapter.decide(team, self.paused(), **{"run_id": self.name} | ROUTE | options)

    async def adecide(self, team):
        paused = await asyncio.to_thread(self.paused)
        return await self.adapter.adecide(team, paused, run_id=self.name, **ROUTE)


class LangChain(Framework):
    page, mode = "langgraph.md", "batched"

    def model(self):
        from langchain_core.language_models import BaseChatModel
        from langchain_core.messages import AIMessage
        from langchain_core.outputs import ChatGeneration, ChatResult

        calls = [{"name": "drop_table", "id": id, "args": args} for id, args in self.calls()]

        class Scripted(BaseChatModel):
            @property
            def _llm_type(self):
                return "scripted"

            def bind_tools(self, tools, **options):
                return self

            def _generate(self, messages, **options):
                told = " ".join(each.content for each in messages if each.type == "tool")
                message = AIMessage(told, tool_calls=[] if told else calls)
                return ChatResult(generations=[ChatGeneration(message=message)])

        return Scripted()

    def start(self):
        from langchain.agents import create_agent
        from langchain.agents.middleware import HumanInTheLoopMiddleware

        from askgate.integrations import langgraph

        review = HumanInTheLoopMiddleware({"drop_table": True}, interrupt_mode=self.mode)
        self.adapter, self.thread = langgraph, {"configurable": {"thread_id": self.name}}
        self.agent = create_agent(
            self.model(), [self.tool()], middleware=[review], checkpointer=checkpointer()
        )
        self.agent.invoke({"messages": "Go."}, self.thread)
        return self

    def paused(self):
        # With no input, LangGraph replays the step that paused.
        replayed = self.agent.invoke(None, self.thread)["__interrupt__"]
        stored = self.agent.get_state(self.thread).interrupts
        assert {each.id for each in replayed} == {each.id for each in stored}
        return stored

    def finish(self, command):
        return self.agent.invoke(command, self.thread)["messages"][-1].content


class LangChainPerCall(LangChain):
    mode = "per_call"


class PydanticAI(Framework):
    page = "pydantic-ai.md"

    def model(self):
        import pydantic_ai
        from pydantic_ai import ModelResponse, TextPart, ToolCallPart
        from pydantic_ai.models.function import FunctionModel

        pydantic_ai.BANNER_ENABLED = False

        def script(messages, info):
            if len(messages) > 1:
                return ModelResponse([TextPart(" ".join(p.content for p in messages[-1].parts))])
            return ModelResponse([ToolCallPart("drop_table", a, id) for id, a in self.calls()])

        return FunctionModel(script)

    def start(self):
        from pydantic_ai import Agent, DeferredToolRequests, Tool
        from pydantic_ai.conversation import ConversationTypeAdapter

        from askgate.integrations import pydantic_ai

        tools = [Tool(self.tool(), requires_approval=True)]
        self.adapter, self.codec = pydantic_ai, ConversationTypeAdapter
        self.agent = Agent(self.model(), tools=tools, output_type=[str, DeferredToolRequests])
        self.saved = self.codec.dump_json(asyncio.run(self.agent.run("Go.")).conversation)
        return self

    def paused(self):
        return self.codec.validate_json(self.saved)

    def finish(self, results):
        run = self.agent.run(conversation=self.paused(), deferred_tool_results=results)
        return asyncio.run(run).output


class OpenAIAgents(Framework):
    page = "openai-agents.md"

    def model(self):
        import agents
        from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

        agents.set_tracing_disabled(True)

        def repeat(call):
            return [assistant_message(" ".join(i["output"] for i in call.input if "output" in i))]

        calls = [function_call("drop_table", args, call_id=id) for id, args in self.calls()]
        return ScriptedModel([calls, ModelStep.respond(repeat), ModelStep.respond(repeat)])

    def start(self):
        import agents

        from askgate.integrations import openai_agents

        tools = [agents.function_tool(self.tool(), needs_approval=True)]
        self.adapter, self.sdk = openai_agents, agents
        self.agent = agents.Agent(name="Janitor", model=self.model(), tools=tools)
        self.saved = asyncio.run(agents.Runner.run(self.agent, "Go.")).to_state().to_string()
        return self

    def paused(self):
        return asyncio.run(self.sdk.RunState.from_string(self.agent, self.saved))

    def finish(self, state):
        return asyncio.run(self.sdk.Runner.run(self.agent, state)).final_output


def checkpointer():
    from langgraph.checkpoint.memory import InMemorySaver

    return InMemorySaver()


def background(function, *arguments, **options):
    """In a daemon thread, so that a failed test does not hang on a wait."""
    future = Future()

    def run():
        try:
            future.set_result(function(*arguments, **options))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def cards(world, words=""):
    sent = (m for m in world.box.slack.messages() if m.from_bot and words in m.text)
    return [m for m in sent if m.text.split("\n")[-1].startswith("ask_")]


def say(world, words, reply):
    """Ana replies to the newest card that shows these words."""
    card = world.until(lambda: world.box.slack.connected and cards(world, words))[-1]
    world.box.slack.say("ana", card.chat, reply, reply_to=card)


@pytest.fixture
def team(world):
    with Askgate(world.path) as opened:
        yield opened
