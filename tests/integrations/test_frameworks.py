"""What every adapter does, against its real framework."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from askgate import Askgate, AsyncAskgate, InvalidInput, Unavailable
from tests.support.frameworks import (
    LangChain,
    LangChainPerCall,
    OpenAIAgents,
    PydanticAI,
    background,
    cards,
    checkpointer,
    say,
)
from tests.support.frameworks import nothing_leaves_loopback as nothing_leaves_loopback
from tests.support.frameworks import team as team
from tests.support.server import Server
from tests.support.world import ROOT

DOCS = ROOT / "docs"


every_framework = pytest.mark.parametrize(
    "framework", [LangChain, LangChainPerCall, PydanticAI, OpenAIAgents]
)


@every_framework
def test_calls_at_once_each_get_their_own_answer(framework, world, team):
    agent = framework(["logs", "users", "orders"]).start()
    deciding = background(agent.decide, team)
    say(world, '"orders"', "no")
    say(world, '"users"', "yes, but only in staging")
    assert not agent.dropped
    say(world, 'name: "logs"', "yes")
    decided = deciding.result(60)

    redeemed = [ask.gate.action for ask in team.list() if ask.redeemed_at]
    assert (redeemed, agent.dropped) == (['drop_table {"name": "logs"}'], [])
    told = agent.finish(decided)
    assert agent.dropped == ["logs"]
    assert "ana asked for a change: yes, but only in staging" in told
    assert "ana refused it" in told


@every_framework
def test_a_restart_while_waiting_loses_nothing_and_posts_nothing(framework, world):
    agent = framework(["logs", "users"]).start()

    async def stopped_after_one_yes():
        async with AsyncAskgate(world.path) as team:
            waiting = asyncio.create_task(agent.adecide(team))
            await asyncio.to_thread(world.until, lambda: len(cards(world)) == 2)
            await asyncio.to_thread(say, world, '"logs"', "yes")
            await asyncio.to_thread(world.until, lambda: team._team.list(status="answered"))
            waiting.cancel()
            await asyncio.wait([waiting])
            return sorted((ask.status, ask.redeemed_at) for ask in await team.list())

    async def restarted():
        async with AsyncAskgate(world.path) as team:
            return await agent.adecide(team)

    assert asyncio.run(stopped_after_one_yes()) == [("answered", None), ("open", None)]
    deciding = background(asyncio.run, restarted())
    world.client.runtime.start(["slack"], listen=True)
    say(world, '"users"', "yes")
    agent.finish(deciding.result(60))
    assert sorted(agent.dropped) == ["logs", "users"]
    assert len(cards(world)) == 2


@every_framework
def test_an_approval_releases_one_call_of_one_run_once(framework, world, team):
    agent, twin = framework().start(), framework(name="two").start()
    deciding = background(agent.decide, team)
    say(world, "drop_table", "yes")
    deciding.result(60)

    assert "may have run before" in agent.finish(agent.decide(team))
    assert len(cards(world)) == 1
    assert "Nobody approved it in time" in twin.finish(twin.decide(team, expires=0.01))
    assert agent.dropped == twin.dropped == []


@every_framework
def test_nothing_runs_on_a_session_route_or_with_the_service_down(framework, world, team):
    agent = framework().start()
    with pytest.raises(InvalidInput, match="approve its own"):
        agent.decide(team, route="session")
    assert [ask.status for ask in team.list()] == ["cancelled"]

    with closing(sqlite3.connect(world.folder / "askgate.db")) as database:
        database.execute("DROP TABLE askgate_asks")
    with pytest.raises(Unavailable):
        agent.decide(team)
    assert agent.dropped == []


def test_a_server_that_is_down_releases_nothing_until_it_is_back(world):
    agent = LangChain().start()
    with Server(world) as server, Askgate(url=server.url, key=server.key()) as team:
        server.stop()
        with pytest.raises(Unavailable):
            agent.decide(team)
        assert agent.dropped == []
        server.start()
        deciding = background(agent.decide, team)
        say(world, "drop_table", "yes")
        agent.finish(deciding.result(60))
    assert agent.dropped == ["old"]


@pytest.mark.parametrize(
    ("framework", "block", "replies", "printed"),
    [
        (LangChain, 0, {"drop_table": "yes"}, "Dropped old."),
        (LangChain, 1, {"Which region?": "EU", 'region: "EU"': "yes"}, "Deployed to EU."),
        (PydanticAI, 0, {"drop_table": "yes"}, "Dropped old."),
        (OpenAIAgents, 0, {"drop_table": "yes"}, "Dropped old."),
    ],
)
def test_the_examples_in_the_docs_run(framework, block, replies, printed, world, monkeypatch):
    monkeypatch.setenv("ASKGATE_CONFIG", str(world.path))
    world.configure(routes={"deploys": {"to": "slack:C01", "approvers": "sre"}})
    code = re.findall(r"```python\n(.*?)```", (DOCS / framework.page).read_text(), re.S)[block]
    lines = []
    given = {"model": framework().model(), "checkpointer": checkpointer(), "print": lines.append}
    running = background(exec, code, given)
    for words, reply in replies.items():
        say(world, words, reply)
    running.result(60)
    assert lines == [printed]
