import asyncio
import json

from tests.support.frameworks import (
    ROUTE,
    background,
    say,
)
from tests.support.frameworks import nothing_leaves_loopback as nothing_leaves_loopback
from tests.support.frameworks import team as team


def test_a_shell_call_shows_its_commands(world, team):
    import agents
    from agents.testing import ScriptedModel, assistant_message

    from askgate.integrations.openai_agents import decide

    agents.set_tracing_disabled(True)
    ran, action = [], {"commands": ["echo one", "echo two"]}
    call = {
        "type": "shell_call",
        "id": "s",
        "call_id": "s",
        "status": "completed",
        "action": action,
    }
    shell = agents.ShellTool(executor=lambda request: ran.append(1) or "", needs_approval=True)
    model = ScriptedModel([[call], [assistant_message("Done.")]])
    agent = agents.Agent(name="Janitor", model=model, tools=[shell])
    state = asyncio.run(agents.Runner.run(agent, "Go.")).to_state()
    deciding = background(decide, team, state, run_id="shell", **ROUTE)
    say(world, json.dumps(action["commands"]), "yes")
    asyncio.run(agents.Runner.run(agent, deciding.result(60)))
    assert ran == [1]
