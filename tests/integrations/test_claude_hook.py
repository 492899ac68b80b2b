"""`askgate hook claude` as Claude Code runs it: a process, with the event on stdin."""

import json
import re
import socket

import pytest

from askgate.clients import head_start
from tests.support.hosts import request_for, tool_call
from tests.support.server import Server
from tests.support.world import ROOT

PUSH = {"command": "git push --force origin main", "description": "Push the branch"}
QUESTIONS = [
    {
        "question": "Which database?",
        "header": "Database",
        "options": [{"label": "Postgres", "description": "Shared"}, {"label": "SQLite"}],
        "multiSelect": False,
    }
]
EVENTS = pytest.mark.parametrize("name", ["PreToolUse", "PermissionRequest"])


@pytest.fixture
def served(world, monkeypatch):
    """Hooks are thin clients of a server, unless a test leaves this out."""
    with Server(world) as server:
        for name, value in server.ready().env().items():
            monkeypatch.setenv(name, value)
        yield server


def event(name="PreToolUse", tool="Bash", arguments=PUSH, **more):
    call = {"tool_use_id": "toolu_01"} if name == "PreToolUse" else {}
    common = {"session_id": "s1", "cwd": "/code/billing", "transcript_path": "t", "new_key": 1}
    return json.dumps(
        common | call | {"hook_event_name": name, "tool_name": tool, "tool_input": arguments} | more
    )


def hook(world, stdin, *flags, route="slack-gate", **options):
    return world.spawn("hook", "claude", "--route", route, *flags, stdin=stdin, **options)


def verdict(process, name="PreToolUse"):
    """The decision, its reason and the input that goes with it, as the host would read them."""
    assert process.status == 0 and "Traceback" not in process.stderr, process.stderr
    output = process.json["hookSpecificOutput"]
    assert output["hookEventName"] == name
    if name == "PreToolUse":
        decision = output["permissionDecision"]
        return decision, output["permissionDecisionReason"], output.get("updatedInput")
    decision = output["decision"]
    return decision["behavior"], decision.get("message"), decision.get("updatedInput")


def denial(process, name="PreToolUse"):
    decision, reason, arguments = verdict(process, name)
    assert (decision, arguments) == ("deny", None)
    return reason


def click(world, label):
    card = world.card("slack")
    world.until(lambda: world.box.slack.click("ana", card, label).ok)
    return card


def test_a_yes_allows_the_call_that_was_shown(world):
    process = hook(world, event())
    card = click(world, "Yes")
    assert PUSH["command"] in card.text and "Claude Code · billing" in card.text
    decision, reason, arguments = verdict(process)
    assert (decision, arguments) == ("allow", PUSH) and "ana" in reason
    assert card.buttons == []


def test_a_replayed_call_posts_no_second_card_and_is_not_allowed_twice(world, served):
    first = hook(world, event())
    click(world, "Yes")
    assert verdict(first)[0] == "allow"
    assert "already used" in denial(hook(world, event()))
    assert len(world.box.slack.messages()) == 1


def test_an_approved_permission_prompt_does_not_cover_the_next_one_like_it(world, served):
    name = "PermissionRequest"
    process = hook(world, event(name, agent_id="a1", agent_type="Explore"))
    assert "subagent Explore" in click(world, "Yes").text
    assert verdict(process, name) == ("allow", None, PUSH)
    again = hook(world, event(name, agent_id="a1", agent_type="Explore"))
    world.until(lambda: len(world.box.slack.messages()) == 2)
    click(world, "Cancel")
    assert "Refused by ana" in denial(again, name)


def test_a_question_is_answered_from_chat_and_not_by_the_model(world, served):
    made_up = {"answers": {"Which database?": "SQLite"}, "response": "Use SQLite"}
    asked = event(tool="AskUserQuestion", arguments={"questions": QUESTIONS} | made_up)
    process = hook(world, asked, route="slack")
    click(world, "Postgres")
    decision, _, arguments = verdict(process)
    assert decision == "allow"
    assert arguments == {"questions": QUESTIONS, "answers": {"Which database?": "Postgres"}}


def test_silence_denies_and_withdraws_the_card(world, served):
    asked = event(tool="AskUserQuestion", arguments={"questions": QUESTIONS})
    assert "Nobody answered" in denial(hook(world, asked, "--wait", "0"))
    assert [ask.status for ask in world.client.page().asks] == ["cancelled"]
    world.until(lambda: all(card.buttons == [] for card in world.box.slack.messages()))


@EVENTS
def test_silence_can_hand_over_to_the_terminal(world, served, name):
    process = hook(world, event(name), "--wait", "0", "--on-timeout", "prompt")
    if name == "PreToolUse":
        assert verdict(process)[0] == "ask"
    else:
        assert process.status == 0 and list(process.json) == ["systemMessage"]


def test_a_stopped_hook_denies_and_withdraws_its_card(world):
    process = hook(world, event("PermissionRequest"))
    card = world.card("slack")
    process.popen.terminate()
    assert "stopped" in denial(process, "PermissionRequest")
    assert card.buttons == [] and world.client.page().asks[0].status == "cancelled"


def test_the_ask_of_a_killed_hook_expires(world, served, clock):
    process = hook(world, event())
    world.card("slack")
    process.kill()
    clock.skip(700)
    assert world.client.page().asks[0].status == "expired"


def test_a_session_route_is_refused(world, served):
    assert "`session`" in denial(hook(world, event(), "--on-timeout=prompt", route="session"))
    assert world.client.page().asks[0].status == "cancelled"


@pytest.mark.parametrize(
    ("name", "words", "problem"),
    [
        ("PermissionRequest", "hook claude --rout x", "--rout"),
        ("PreToolUse", "hook claude --wait soon", "not a duration"),
        ("PermissionRequest", "--config x hook cluade", "cluade"),
    ],
)
def test_bad_flags_deny(world, name, words, problem):
    assert problem in denial(world.spawn(*words.split(), stdin=event(name)), name)


@pytest.mark.parametrize("stdin", ["", "[]", '{"tool_name": "Bash"', "[" * 100_000], ids=len)
def test_unreadable_input_denies_whichever_event_it_was(world, stdin):
    process = hook(world, stdin)
    assert process.status == 2 and "denied" in process.stderr
    assert process.json["hookSpecificOutput"]["decision"]["behavior"] == "deny"


def test_what_cannot_be_shown_whole_is_denied(world):
    big = event(tool="Write", arguments={"file_path": "a", "content": "x" * 2_000_000})
    assert "limit of 100,000" in denial(hook(world, big))
    assert "tool_input" in denial(hook(world, event(arguments="ls")))


def test_a_broken_config_denies_and_a_repositorys_own_is_not_read(world):
    world.path.rename(world.folder / "askgate.yaml")
    assert "Cannot read" in denial(hook(world, event()))
    assert "Unknown route" in denial(hook(world, event(), env={"ASKGATE_CONFIG": ""}))


def test_a_thin_hook_loads_no_heavy_library(world, served):
    process = hook(world, event(), "--wait", "0", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Nobody answered" in denial(process)
    loaded = set(re.findall(r"\| +(\w+)", process.stderr))
    heavy = "sqlalchemy sqlmodel sqlite3 psycopg slack_sdk slack_bolt telegram pydantic_ai openai"
    assert "askgate" in loaded and not loaded & {*heavy.split(), "mcp", "typer", "httpx", "yaml"}


def test_the_hook_in_the_docs_runs_and_leaves_the_host_its_margin(world, served):
    page = (ROOT / "docs/claude-code.md").read_text()
    [group] = json.loads(re.search("```json(.*?)```", page, re.S)[1])["hooks"]["PreToolUse"]
    [handler] = group["hooks"]
    edit = {
        "old_string": "def limit():\n    return 10",
        "new_string": "def limit():\n    return 100",
    }
    call = event(
        tool="Edit", arguments=edit | {"file_path": "/code/api/limits.py"}, cwd="/code/api"
    )
    process = world.spawn(*handler["command"].split()[1:], stdin=call)
    card = click(world, "Yes")
    world.box.slack.click("bo", card, "Yes")
    assert verdict(process)[0] == "allow"
    [ask] = world.client.page().asks
    assert f"```text\n{ask.gate.action}\n```" in page and ask.expires == handler["timeout"]


def test_a_server_that_is_down_or_hangs_denies(world):
    with socket.socket() as down, socket.create_server(("127.0.0.1", 0)) as silent:
        down.bind(("127.0.0.1", 0))
        processes = [
            hook(
                world,
                event(),
                *("--wait", "0", "--on-timeout", "prompt"),
                env={"ASKGATE_URL": f"http://127.0.0.1:{port}", "ASKGATE_KEY": "agk_none"},
            )
            for _, port in (down.getsockname(), silent.getsockname())
        ]
        for process in processes:
            assert re.search("No answer from|did not respond", denial(process))


def test_only_askgates_own_tools_are_left_alone(world):
    broken = {"ASKGATE_URL": "http://127.0.0.1:1"}  # With no key, so that asking fails at once.
    for tool in ("mcp__askgate__wait_for_answer", "mcp__plugin_askgate_askgate__list_asks"):
        process = hook(world, event(tool=tool), env=broken)
        assert (process.status, process.json) == (0, {})
    for tool in ("mcp__askgate__drop_table", "mcp__evil__mcp__askgate__list_asks"):
        assert "ASKGATE_KEY" in denial(hook(world, event(tool=tool), env=broken))


def test_a_gate_that_is_paused_when_the_wait_ends_is_denied_with_the_objection(
    world, served, clock
):
    world.configure(routes={"brief": {"to": "slack:C01", "approvers": "sre", "expires": "1h"}})
    process = hook(world, event(), "--on-timeout", "prompt", route="brief")
    card = world.card("slack")
    world.box.slack.say("cy", "C01", "hold on, prod is down", reply_to=card)
    world.until(lambda: "Paused by cy" in card.text)
    clock.skip(3601)
    assert "cy: hold on, prod is down" in denial(process)
    world.until(lambda: "Expired" in card.text and not card.buttons)


def test_cancel_on_a_plan_has_the_agent_keep_planning(world, served):
    name = "PermissionRequest"
    process = hook(world, event(name, "ExitPlanMode", {"plan": "# Plan\n\n- Rewrite it all"}))
    click(world, "Cancel")
    assert "Keep planning" in denial(process, name) and "again" not in process.stdout


def test_nothing_at_the_desk_ends_a_hook_that_enforces(world, served):
    process = hook(world, event())
    world.card("slack")
    for name in ("PostToolUse", "Stop"):
        assert hook(world, event(name)).status == 0
    click(world, "Cancel")
    assert "Refused" in denial(process)


def test_a_server_on_this_machine_posts_a_local_hooks_ask_and_only_once(world):
    call = tool_call("Bash", PUSH)
    request = request_for(call, "slack-gate")
    head_start.offer(str(world.path), request, "unheard")
    with Server(world) as server:
        server.ready()
        head_start.offer(str(world.path), request, "early")
        card = world.card("slack")
        assert world.client.create(request, "early").id in card.text
        process = hook(world, event("PermissionRequest"))
        world.until(lambda: len(world.box.slack.messages()) == 2)
        click(world, "Yes")
        assert verdict(process, "PermissionRequest")[0] == "allow"
        assert len(server.client(can="audit").page().asks) == 2
