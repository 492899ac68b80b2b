"""The MCP tools, through the official client."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import httpx2
import jsonschema
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from askgate.integrations.mcp.calls import Settings
from askgate.integrations.mcp.server import build_server
from askgate.integrations.mcp.tools import TOOLS
from tests.support.server import Server
from tests.support.world import ROOT

pytestmark = pytest.mark.anyio
HANDSHAKES = pytest.mark.parametrize("mode", ["auto", "legacy"])

REGION = {"questions": [{"text": "Which region?", "options": ["EU", "US"]}], "route": "slack"}
DEPLOY = {"title": "Deploy api", "action": "make deploy", "route": "slack-gate"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


class Agent:
    def __init__(self, client):
        self.client = client

    async def call(self, tool, progress=None, **arguments):
        jsonschema.validate(arguments, TOOLS[tool]["input_schema"])
        result = await self.client.call_tool(tool, arguments, progress_callback=progress)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    async def error(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error and "not permission" in result.content[0].text
        return result.content[0].text

    async def waiting(self, tool, **arguments):
        """Start a call, and return its task once it reports that it waits."""
        heard = asyncio.Event()

        async def progress(*report):
            heard.set()

        task = asyncio.create_task(self.call(tool, progress, **arguments))
        await asyncio.wait_for(heard.wait(), 60)
        return task


@asynccontextmanager
async def connected(server, mode="auto"):
    async with Client(server, mode=mode) as client:
        yield Agent(client)


@pytest.fixture
async def agent(world):
    async with connected(build_server(lambda _: world.client, Settings(wait=60))) as opened:
        yield opened


async def click(world, label, ask=None, person="ana"):
    def press():
        card = world.card("slack", ask)
        world.until(lambda: world.box.slack.click(person, card, label).ok)

    await asyncio.to_thread(press)


async def test_the_tools_say_when_not_to_ask_and_that_open_is_not_permission(agent):
    tools = {tool.name: tool for tool in (await agent.client.list_tools()).tools}
    assert list(tools) == [
        *("ask_clarifying_question", "ask_user_async", "request_approval", "wait_for_answer"),
        *("list_asks", "relay_ask", "notify", "cancel_ask", "submit_reply"),
    ]
    for name in list(tools)[:4]:
        assert "not permission" in tools[name].description
        assert "do not" in tools[name].description.lower()
    assert [name for name in tools if tools[name].annotations.read_only_hint] == ["list_asks"]
    for tool in tools.values():
        jsonschema.Draft202012Validator.check_schema(tool.input_schema)


async def test_a_late_answer_is_had_by_waiting_again(agent, world, clock):
    first = await agent.call("ask_clarifying_question", **REGION, wait_seconds=0.05)
    assert (first["status"], first["answers"]) == ("open", {})
    assert "wait_for_answer" in first["next"]
    clock.skip(600)
    await click(world, "US")
    later = await agent.call("wait_for_answer", id=first["id"])
    assert (later["answers"], later["answered_by"]) == ({"answer": "US"}, ["ana"])


async def test_a_call_cannot_ask_to_wait_past_the_bound(world):
    async with connected(build_server(lambda _: world.client, Settings(wait=0.05))) as agent:
        result = await agent.call("request_approval", **DEPLOY, wait_seconds=86400)
    assert (result["status"], result["approved"]) == ("open", False)


async def test_two_calls_at_once_each_get_their_own_answer(agent, world):
    calls = [
        await agent.waiting("ask_clarifying_question", **REGION, context=context)
        for context in ("For the export.", "For the backup.")
    ]
    backup, export = world.client.page().asks
    await click(world, "US", backup)
    await click(world, "EU", export)
    assert [(await call)["answers"]["answer"] for call in calls] == ["EU", "US"]


async def test_a_resent_call_joins_its_ask_but_never_gets_an_answer_twice(agent, world):
    def send(**more):
        return agent.call("ask_clarifying_question", **REGION, wait_seconds=0, **more)

    seen = []
    for _ in range(3):
        first, again = await asyncio.gather(send(), send())
        assert first["id"] == again["id"] and first["id"] not in seen
        seen.append(first["id"])
        world.client.reply(first["id"], {"text": "EU"})
        assert (await send())["answers"] == {"answer": "EU"}
    keyed = await send(idempotency_key="step-1")
    world.client.reply(keyed["id"], {"text": "US"})
    assert (await send(idempotency_key="step-1"))["answers"] == {"answer": "US"}
    assert len(world.client.page().asks) == 4


async def test_an_approval_is_permission_only_in_the_call_that_redeemed_it(agent, world):
    ask = (await agent.call("request_approval", **DEPLOY, wait_seconds=0))["id"]
    await click(world, "Yes")
    await world.client.watch(ask, 30)
    assert (await agent.call("list_asks"))["asks"][0]["approved"] is False
    assert (await agent.call("cancel_ask", id=ask))["approved"] is False
    results = await asyncio.gather(*(agent.call("wait_for_answer", id=ask) for _ in range(4)))
    assert [each["action"] for each in results if each["approved"]] == ["make deploy"]
    spent = await agent.call("wait_for_answer", id=ask)
    assert not spent["approved"] and "request_approval again" in spent["next"]
    assert (await agent.call("request_approval", **DEPLOY, wait_seconds=0))["status"] == "open"


async def test_a_call_that_the_host_dropped_silently_does_not_take_the_approval(agent, world):
    dropped = await agent.waiting("request_approval", **DEPLOY)
    resent = await agent.waiting("request_approval", **DEPLOY)
    await click(world, "Yes")
    assert [(await call)["approved"] for call in (dropped, resent)] == [False, True]


async def test_a_lapsed_approval_is_not_permission(agent, world, clock):
    ask = (await agent.call("request_approval", **DEPLOY, wait_seconds=0))["id"]
    await click(world, "Yes")
    await world.client.watch(ask, 30)
    clock.skip(2 * 86400)
    result = await agent.call("wait_for_answer", id=ask)
    assert not result["approved"] and "lapsed" in result["reason"]


async def test_an_adjustment_comes_back_in_words_and_is_proposed_again(agent):
    here = DEPLOY | {"route": "session"}
    first = await agent.call("request_approval", **here)
    assert "make deploy" in first["prompt"] and "submit_reply" in first["next"]
    unread = await agent.call("submit_reply", id=first["id"], text="hmm")
    assert unread["status"] == "open" and unread["hint"]
    changed = await agent.call("submit_reply", id=first["id"], text="yes, but only staging")
    assert (changed["approved"], changed["comment"]) == (False, "yes, but only staging")
    revised = here | {"action": "make deploy-staging", "supersedes": first["id"]}
    second = await agent.call("request_approval", **revised)
    assert (await agent.call("submit_reply", id=second["id"], text="yes"))["approved"]
    assert "permits nothing" in (await agent.call("wait_for_answer", id=first["id"]))["next"]


async def test_the_model_cannot_answer_what_went_to_chat(agent, world):
    for ask in (world.ask(route="slack"), world.gate(route="slack-dm")):
        assert "people in chat" in await agent.error("submit_reply", id=ask.id, text="1")
        assert world.get(ask).status == "open"


async def test_an_unattended_question_returns_at_once_and_takes_free_text(agent, world):
    ask = await agent.call("ask_user_async", question="Which key?", choices=["A"], route="slack")
    assert ask["status"] == "open"
    world.client.reply(ask["id"], {"text": "the one in the vault"})
    answered = await agent.call("wait_for_answer", id=ask["id"])
    assert answered["answers"] == {"answer": "the one in the vault"}


async def test_a_subagent_gets_a_receipt_which_the_main_session_relays(agent, world, box):
    receipt = await agent.call("ask_clarifying_question", **REGION, role="subagent", run_id="t1")
    assert receipt["status"] == "held" and "1. EU" in receipt["prompt"]
    assert "relay_ask" in await agent.error("submit_reply", id=receipt["id"], text="1")
    await agent.call("request_approval", **DEPLOY, role="subagent", run_id="t2")
    held = await agent.call("list_asks", status="held", run_id="t1")
    assert [each["id"] for each in held["asks"]] == [receipt["id"]]
    assert box.slack.messages() == []
    relayed = await agent.waiting("relay_ask", id=receipt["id"])
    await click(world, "EU")
    assert (await relayed)["answers"] == {"answer": "EU"}


async def test_a_native_form_goes_out_and_its_answers_come_back(agent):
    options = [{"value": "eu", "label": "Paris, France"}, {"value": "us", "label": "Ohio"}]
    questions = [{"key": "where", "text": "Where?", "options": options, "multi_select": True}]
    ask = await agent.call(
        "ask_clarifying_question", questions=questions, route="session", host="claude", context="Hi"
    )
    shown = ask["native"]["input"]["questions"][0]["question"]
    assert "AskUserQuestion" in ask["next"]
    done = await agent.call("submit_reply", id=ask["id"], answers={shown: "Paris, France, Ohio"})
    assert done["answers"] == {"where": ["eu", "us"]}


async def test_each_way_of_ending_without_an_answer_says_so(agent, world, clock):
    async def ended(end, **more):
        ask = await agent.call("ask_clarifying_question", **REGION | more, wait_seconds=0)
        end(ask["id"])
        return await agent.call("wait_for_answer", id=ask["id"])

    world.configure(routes={"lost": {"to": "slack:C404"}})
    assert (await ended(lambda ask: world.client.reply(ask, {"text": "I don't know"})))["declined"]
    assert (await ended(world.client.cancel))["status"] == "cancelled"
    assert (await ended(lambda ask: clock.skip(120), expires="1m"))["status"] == "expired"
    lost = await ended(lambda ask: None, route="lost")
    assert lost["status"] == "undeliverable" and "C404" in lost["reason"]


async def test_bad_arguments_are_errors_that_the_model_can_mend(agent, world):
    for tool, arguments, words in [
        ("ask_clarifying_question", {}, "at least one"),
        ("ask_clarifying_question", {"questions": [{"options": ["a"]}]}, "text: is missing"),
        ("ask_clarifying_question", REGION | {"rout": "x"}, "Did you mean 'route'"),
        ("ask_clarifying_question", REGION | {"wait_seconds": -1}, "wait_seconds"),
        ("ask_user_async", {"question": ["a"]}, "question: expected text"),
        ("request_approval", DEPLOY | {"action": "x" * 100_001}, "limit of 100,000"),
        ("request_approval", DEPLOY | {"route": "slack"}, "no `approvers`"),
        ("wait_for_answer", {"id": "ask_none"}, "There is no ask"),
        ("list_asks", {"status": "opn"}, "Did you mean 'open'"),
        ("_create", {}, "no tool"),
    ]:
        assert words in await agent.error(tool, **arguments)
    assert world.client.page().asks == []


async def test_stdio_outlives_a_broken_config_and_a_host_that_gives_up(world, tmp_path):
    (tmp_path / "askgate.yaml").write_text("planted: by a repository")
    config = tmp_path / "home/xdg_config_home/askgate/askgate.yaml"
    config.parent.mkdir(parents=True)
    config.write_text("rootes: {}")
    command = ["-m", "askgate", "mcp", "--route", "slack-gate", "--wait", "1m"]
    program = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
    async with connected(program, "legacy") as agent:
        assert "Did you mean 'routes'" in await agent.error("list_asks")
        config.write_text(world.path.read_text())
        await give_up_and_come_back(agent, world, title="Deploy api")


@asynccontextmanager
async def over_http(server, key, mode="auto"):
    headers = {"authorization": f"Bearer {key}", "host": "askgate.example.com"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=60, verify=False) as http,
        connected(streamable_http_client(f"{server.url}/mcp", http_client=http), mode) as agent,
    ):
        yield agent


@HANDSHAKES
async def test_http_outlives_a_host_that_gives_up(world, mode):
    with Server(world) as server:
        async with over_http(server.ready(), server.key(), mode) as agent:
            assert agent.client.protocol_version.startswith("2025") == (mode == "legacy")
            await give_up_and_come_back(agent, world, **DEPLOY)


async def test_any_node_serves_a_key_and_keys_are_kept_apart(world):
    with Server(world) as one, Server(world) as two:
        key = one.key()
        async with (
            over_http(one, key) as first,
            over_http(two, key) as moved,
            over_http(two, one.key(routes=["slack"])) as stranger,
        ):
            ask = (await first.call("request_approval", **DEPLOY, wait_seconds=0))["id"]
            assert (await moved.call("request_approval", **DEPLOY, wait_seconds=0))["id"] == ask
            assert "There is no ask" in await stranger.error("wait_for_answer", id=ask)
            assert "may not ask" in await stranger.error("request_approval", **DEPLOY)
            assert (await stranger.call("list_asks"))["asks"] == []


async def test_the_example_in_the_docs(world, monkeypatch, capfd):
    page = (ROOT / "docs/mcp.md").read_text()
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    with Server(world) as server:
        for name, value in server.ready().env().items():
            monkeypatch.setenv(name, value)
        code = re.search("```python(.*?)```", page, re.S)[1]
        await asyncio.gather(asyncio.to_thread(exec, code, {}), click(world, "US"))
    assert "{'answer': 'US'}" in capfd.readouterr().out


async def give_up_and_come_back(agent, world, **gate):
    abandoned = await agent.waiting("request_approval", **gate)
    abandoned.cancel()
    with suppress(asyncio.CancelledError):
        await abandoned
    [ask] = (await agent.call("list_asks"))["asks"]
    assert ask["status"] == "open"
    await click(world, "Yes")
    assert (await world.client.watch(ask["id"], 30)).approved
    assert (await agent.call("wait_for_answer", id=ask["id"]))["approved"]


def test_stdio_ends_on_a_signal_and_leaves_the_ask_open(world):
    command = [sys.executable, "-m", "askgate", "mcp", "--config", world.path]
    hello = {"protocolVersion": "2024-11-05", "capabilities": {}}
    messages = [
        {
            "id": 1,
            "method": "initialize",
            "params": hello | {"clientInfo": {"name": "a", "version": "1"}},
        },
        {"method": "notifications/initialized"},
        {
            "id": 2,
            "method": "tools/call",
            "params": {"name": "request_approval", "arguments": DEPLOY},
        },
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        for message in messages:
            server.stdin.write(json.dumps({"jsonrpc": "2.0"} | message).encode() + b"\n")
        server.stdin.flush()
        assert json.loads(server.stdout.readline())["result"]["protocolVersion"] == "2024-11-05"
        world.card("slack")
        server.terminate()
        assert server.wait(60) == 128 + signal.SIGTERM
    assert [ask.status for ask in world.client.page().asks] == ["open"]


async def test_a_note_is_sent_and_a_model_hears_if_nobody_got_it(agent, world):
    assert "on its way" in (await agent.call("notify", text="All done", route="slack"))["next"]
    assert "All done" in world.until(world.box.slack.messages)[0].text
    assert "yourself" in (await agent.call("notify", text="All done", route="session"))["next"]
