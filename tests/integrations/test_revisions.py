"""A gated call after an Adjust supersedes the adjusted gate."""

import pytest

from askgate import Askgate, NotApproved
from askgate.core.codec import canonical, digest
from askgate.testing import scripted
from tests.support.frameworks import (
    ROUTE,
    LangChain,
    LangChainPerCall,
    OpenAIAgents,
    PydanticAI,
    background,
    cards,
    say,
)
from tests.support.frameworks import nothing_leaves_loopback as nothing_leaves_loopback

ADJUST = "yes, but only in staging"


def revised(asks):
    actions = {ask.id: ask.gate.action.split('"')[3] for ask in asks}
    return {actions[ask.id]: actions[ask.gate.supersedes] for ask in asks if ask.gate.supersedes}


@pytest.mark.parametrize("framework", [LangChain, LangChainPerCall, PydanticAI, OpenAIAgents])
def test_each_revision_finds_its_own_gate_and_replays_ask_nothing(framework):
    first = framework(["users", "orders"]).start()
    stranger = framework(["users_too"], name="two").start()
    second = framework(["logs", "staging_orders", "staging_users"]).start()
    with scripted(ADJUST, ADJUST, "no", "yes", "yes", "yes") as team:
        first.decide(team)
        stranger.decide(team)
        decided = second.decide(team)
        second.decide(team)
        second.finish(decided)
        assert "asked for a change" in first.finish(first.decide(team))
    assert revised(team.asked) == {"staging_users": "users", "staging_orders": "orders"}
    assert (len(team.asked), len(second.dropped)) == (6, 3)


def test_the_card_shows_the_difference_after_a_restart(world):
    for table, reply in [("users", ADJUST), ("staging_users", "yes")]:
        agent = LangChain([table]).start()
        with Askgate(world.path) as team:
            deciding = background(agent.decide, team)
            say(world, f'name: "{table}"', reply)
            agent.finish(deciding.result(60))
    assert agent.dropped == ["staging_users"]
    assert '- drop_table {"name": "users"}' in cards(world)[-1].text


def test_a_conversation_is_its_own_run_and_the_first_releases_gate_is_found_again():
    from askgate.integrations.pydantic_ai import decide

    paused, later = PydanticAI().start().paused(), PydanticAI(["older"]).start().paused()
    gate = {"title": "Run drop_table", "action": 'drop_table {"name": "old"}'}
    place = ["pydantic-ai", paused.conversation_id, 1, "call_0"]
    key = f"call:{digest(canonical([*place, ROUTE['route'], gate]))}"
    with scripted("yes", ADJUST, "yes") as team:
        team.gate(**gate, **ROUTE, role="main", idempotency_key=key, wait=False)
        assert decide(team, paused, **ROUTE).approvals == {"call_0": True}
        decide(team, later, **ROUTE)
        later.deferred_tool_requests.approvals[0].args = {"name": "staging"}
        decide(team, later, **ROUTE)
    assert revised(team.asked) == {"staging": "older"}


@pytest.mark.parametrize(("run_id", "found"), [("job", {"staging": "users"}), (None, {})])
def test_a_gated_function_revises_only_itself_within_a_run(run_id, found):
    with scripted(ADJUST, "yes", "yes") as team:
        gated = team.requires_approval(run_id=run_id, idempotency_key=lambda name: name)

        @gated
        def drop(name):
            return name

        @gated
        def drop_all(name):
            return name

        with pytest.raises(NotApproved, match="adjust"):
            drop("users")
        assert (drop_all("logs"), drop("staging")) == ("logs", "staging")
        with pytest.raises(NotApproved, match="already used"):
            drop("staging")
    assert revised(team.asked) == found
