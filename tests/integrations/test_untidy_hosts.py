"""Models that fill in every argument, and hosts that borrow another's settings."""

import json
import os
from pathlib import Path

import pytest
import yaml
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from askgate.cli.main import app
from askgate.core.config.files import load_config
from askgate.integrations.hooks import protocol
from askgate.integrations.mcp.calls import Settings
from askgate.integrations.mcp.server import build_server
from askgate.integrations.mcp.tools import TOOLS

QUESTION = {"questions": [{"text": "Which region?", "options": '["EU", "US"]'}]}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def call(world):
    settings = Settings(wait=0, defaults={"route": "session"})
    async with Client(build_server(lambda _: world.client, settings)) as client:

        async def call(tool, **arguments):
            blanks = dict.fromkeys(TOOLS[tool]["input_schema"]["properties"], "")
            result = await client.call_tool(tool, blanks | arguments)
            return result.content[0].text if result.is_error else result.structured_content

        yield call


@pytest.mark.anyio
async def test_blanks_are_defaults_and_a_run_keeps_its_answer(call, world):
    ask = await call("ask_clarifying_question", **QUESTION, run_id="job")
    assert world.client.get(ask["id"]).route == "session"
    done = await call("submit_reply", id=ask["id"], answers='{"answer": "US"}')
    assert done["next"].startswith("The person answered 'Which region?' with 'US'.")
    assert await call("ask_clarifying_question", **QUESTION, run_id="job") == done
    assert (await call("ask_clarifying_question", **QUESTION, run_id="next"))["status"] == "open"
    assert len((await call("list_asks"))["asks"]) == 2
    wrong = await call("ask_user_async", question="Which?", choices={"a": "EU"})
    assert wrong.startswith("choices: expected a list") and "Example" in wrong


@pytest.mark.anyio
async def test_a_gate_gets_no_leniency(call):
    assert "action: is missing or empty" in await call("request_approval", title="Deploy")
    gate = {"title": "Deploy", "action": '["make"] ', "run_id": "job"}
    first = await call("request_approval", **gate)
    assert (await call("submit_reply", id=first["id"], text="yes"))["action"] == gate["action"]
    again = await call("request_approval", **gate)
    assert (again["status"], again["approved"]) == ("open", False)


@pytest.fixture
def hermes(monkeypatch):
    monkeypatch.delenv("HERMES_HOME", raising=False)

    def install(*words):
        CliRunner().invoke(app, ["install", "hermes", "--yes", *words], catch_exceptions=False)
        settings = yaml.safe_load((Path.home() / ".hermes/config.yaml").read_text())
        return settings["mcp_servers"]["askgate"]

    return install


@pytest.mark.parametrize(
    ("text", "hosts"),
    [
        ("language: no  # keep\n", {"hermes": "clarify"}),
        ("hosts: {grok: text}  # keep\n", {"grok": "text", "hermes": "clarify"}),
        ("Hosts:\n  Hermes: text  # keep\n", {"hermes": "text"}),
    ],
)
def test_installing_hermes_adds_its_form_to_the_config(hermes, tmp_path, text, hosts):
    (path := tmp_path / "team.yaml").write_text(text)
    assert "env" not in hermes("--config", str(path))
    assert load_config(path).hosts == hosts and "# keep" in path.read_text()


@pytest.mark.anyio
async def test_with_no_config_the_installed_server_still_names_clarify(hermes):
    entry = hermes()
    program = StdioServerParameters(**entry | {"env": os.environ | entry["env"]})
    async with Client(program) as client:
        ask = (await client.call_tool("ask_clarifying_question", QUESTION)).structured_content
    assert ask["native"]["tool"] == "clarify" and "your clarify tool" in ask["next"]


CALL = {"tool_name": "Shell", "tool_input": {"command": "ls"}}
CAMEL = {"toolName": "bash", "toolArgs": '{"command": "ls"}'}


@pytest.mark.parametrize(
    "event",
    [
        {"hook_event_name": "preToolUse", "cursor_version": "2.4"} | CALL,
        {"hookEventName": "PreToolUse"} | CAMEL,
        CAMEL,
    ],
)
def test_another_hosts_call_is_denied_in_its_own_words(world, event):
    process = world.run("hook", "claude", "--route", "slack-gate", stdin=json.dumps(event))
    assert process.status == 2 and "denied" in process.stderr
    said = process.json
    assert said["permission"] == said["permissionDecision"] == said["behavior"] == "deny"
    assert said["hookSpecificOutput"]["permissionDecision"] == "deny" and said["agent_message"]
    assert world.box.slack.messages() == []


@pytest.mark.parametrize(
    ("name", "fields", "denied"),
    [
        ("BeforeTool", CALL, True),
        ("SomethingNew", CAMEL, True),
        ("beforeShellExecution", {"command": "ls"}, True),
        ("beforeReadFile", {"file_path": ".env"}, True),
        ("PostToolUse", CALL, False),
        ("FileChanged", {"file_path": ".env"}, False),
        ("Stop", {}, False),
    ],
)
def test_which_events_carry_a_call(name, fields, denied):
    data = json.dumps({"hook_event_name": name} | fields).encode()
    assert protocol.is_foreign_call(*protocol.read_input(data)) == denied


def test_cursor_is_never_handed_a_prompt_that_it_would_skip(world):
    event = json.dumps({"hook_event_name": "PreToolUse", "cursor_version": "2.4"} | CALL)
    flags = ("--route", "slack-gate", "--wait", "0", "--on-timeout", "prompt")
    said = world.run("hook", "claude", *flags, stdin=event).json
    assert said["hookSpecificOutput"]["permissionDecision"] == "deny"
