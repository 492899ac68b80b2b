"""A release's command line, Python client and hook, as processes, against today's server."""

import json
import os
import socket
import sys
from subprocess import PIPE, Popen

import pytest

from tests.support.hosts import suggestion
from tests.support.model import clarify
from tests.support.server import Server

PYTHON_CLIENT = """
import asyncio
from askgate import Askgate, AsyncAskgate, Conflict, Forbidden, InvalidInput, NotApproved, NotFound

def raises(error, call, *arguments, **keywords):
    try:
        call(*arguments, **keywords)
    except error as raised:
        return raised
    raise AssertionError(f"{call.__name__} did not raise {error.__name__}")

with Askgate() as team:
    new = dict(options=["EU", "US"], route="session", run_id="job", role="subagent", wait=False)
    ask = team.ask("Where?", idempotency_key="k", metadata={"n": 1}, expires="1h", **new)
    assert team.ask("Where?", idempotency_key="k", metadata={"n": 1}, expires="1h", **new) == ask
    assert [held.id for held in team.list(status="held", run_id="job")] == [ask.id]
    assert team.relay(ask.id).status == "open"
    assert team.reply(ask.id, text="Mars").hint
    team.reply(ask.id, answers={"answer": "US"})
    ask = team.wait(ask.id)
    assert (ask.answer, ask.metadata) == ("US", {"n": 1})
    assert team.cancel(team.ask("Where?", **new).id).status == "cancelled"

    @team.requires_approval(route="slack-gate")
    def drop(table):
        print("dropped", table)

    drop("users")
    refused = raises(NotApproved, drop, "orders").ask
    assert (refused.decision, refused.answered_by) == ("cancel", ["ana"])
    raises(Conflict, team.redeem, refused.id, route="slack-gate", action=refused.gate.action)
    raises(NotFound, team.get, "ask_000000000000")
    raises(InvalidInput, team.gate, "Deploy", route="nowhere")
    raises(Forbidden, Askgate(key="agk_unknown").list)

async def main():
    async with AsyncAskgate() as team:
        gate = await team.gate("Deploy", action="make deploy", route="slack-gate")
        assert gate and not await team.wait(gate.id)
        print("deployed")

asyncio.run(main())
"""


@pytest.fixture
def env(release, world):
    """Nothing but the server: a client that opened the database would find no config."""
    with Server(world) as server:
        yield release.env | server.ready().env(can="ask,audit") | {"ASKGATE_CONFIG": "missing.yaml"}


def click(world, platform, words, label, person="ana"):
    """On the card that shows these words of the ask's own."""
    chats = getattr(world.box, platform)

    def cards():
        return [each for each in chats.messages() if words in each.text and label in each.buttons]

    assert chats.click(person, world.until(cards)[0], label).ok


def test_the_command_line_asks_and_gates(world, env):
    def start(*words):
        return world.spawn(*words, env=env)

    command = ("--", sys.executable, "-c", "print('ran'); exit(7)")
    question = start("ask", "Which region?", "-o", "EU", "-o", "US", "--route", "telegram")
    approved = start("gate", "Deploy api", "--route", "deploys", *command)
    refused = start("gate", "Drop users", "--route", "slack-gate", *command)
    click(world, "telegram", "Which region?", "US")
    click(world, "slack", "Deploy api", "Yes")
    click(world, "telegram", "Deploy api", "Yes", "bo")
    click(world, "slack", "Drop users", "Cancel")
    outcomes = [(each.status, each.stdout) for each in (question, approved, refused)]
    assert outcomes == [(0, "US\n"), (7, "ran\n"), (10, "")]

    listed, trail = start("list", "--json"), start("audit", "--json")
    assert (listed.status, trail.status) == (0, 0), listed.stderr + trail.stderr
    assert {ask["decision"] for ask in listed.json} == {None, "confirm", "cancel"}
    assert trail.stdout.count('"ask.redeemed"') == 1


def test_the_command_line_approves_now_and_redeems_later(world, env):
    def run(*words):
        process = world.run(*words, env=env)
        return process.status, process.stdout.strip()

    status, gate = run("gate", "Deploy", "--action", "make", "--route", "session", "--detach")
    assert status == 14
    assert run("answer", gate, "yes") == (0, "confirm")
    redeem = ("redeem", gate, "--route", "session", "--action", "make")
    assert [run(*redeem)[0], run(*redeem)[0]] == [0, 1]


def test_the_command_line_runs_a_skill(stage, world, env):
    stage.skill(clarify(), "All done.")
    process = world.spawn("run", "job", "--route", "slack", env=env)
    click(world, "slack", "Which format?", "long")
    assert (process.status, process.stdout) == (0, "All done.\n"), process.stderr


def test_the_python_client(world, env):
    command = [sys.executable, "-c", PYTHON_CLIENT]
    with Popen(command, env=os.environ | env, stdout=PIPE, text=True) as client:
        try:
            for words, label in (("users", "Yes"), ("orders", "Cancel"), ("make deploy", "Yes")):
                click(world, "slack", words, label)
            assert (client.communicate(timeout=90)[0], client.returncode) == (
                "dropped users\ndeployed\n",
                0,
            )
        finally:
            client.kill()


def test_the_hook(world, env):
    def hook(name, tool, arguments):
        event = {"session_id": "s1", "cwd": "/code/api", "hook_event_name": name}
        event |= {"tool_name": tool, "tool_input": arguments}
        flags = ("--route", "slack-gate")
        return world.spawn("hook", "claude", *flags, stdin=json.dumps(event), env=env)

    def output(process):
        assert process.status == 0, process.stderr
        return process.json["hookSpecificOutput"]

    options = [{"label": "Postgres"}, {"label": "SQLite"}]
    questions = [{"question": "Which database?", "header": "Database", "options": options}]
    allowed = hook("PreToolUse", "Bash", {"command": "git push"})
    denied = hook("PermissionRequest", "Bash", {"command": "git reset"})
    asked = hook("PreToolUse", "AskUserQuestion", {"questions": questions})
    click(world, "slack", "git push", "Yes")
    click(world, "slack", "git reset", "Cancel")
    click(world, "slack", "Which database?", "SQLite")
    assert output(allowed)["permissionDecision"] == "allow"
    assert output(asked)["updatedInput"]["answers"] == {"Which database?": "SQLite"}
    # An error denies too, but names nobody.
    decision = output(denied)["decision"]
    assert decision["behavior"] == "deny" and "ana" in decision["message"]


def test_todays_hook_does_without_its_extras_on_the_releases_server(release, world):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    key = release.python("-m", "askgate", "keys", "add", "laptop", "--config", world.path).strip()
    server = world.spawn("serve", "--listen", address, env=release.env)
    world.until(lambda: address in server.stderr, 60)
    call = {"tool_name": "Bash", "tool_input": {"command": "ls"}, "session_id": "s"}
    call |= {"hook_event_name": "PermissionRequest", "permission_suggestions": [suggestion("ls:*")]}
    env = {"ASKGATE_URL": f"http://{address}", "ASKGATE_KEY": key}
    hook = world.spawn("hook", "claude", "--route", "slack-dm", stdin=json.dumps(call), env=env)
    click(world, "slack", "Bash", "Yes")
    assert hook.status == 0
    assert hook.json["hookSpecificOutput"]["decision"].keys() == {"behavior", "updatedInput"}
