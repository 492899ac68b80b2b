"""The hooks that `install` writes for Codex, Cursor and Copilot CLI, run with their events."""

import json
import shlex
from pathlib import Path

import pytest

from askgate.core.errors import InvalidInput
from tests.support.hosts import install
from tests.support.server import Server

COMMAND = {"command": "git push"}
# Its file, the way to its handler, its command's key, and an event.
HOSTS = {
    "codex": (
        ".codex/hooks.json",
        lambda hooks: hooks["PermissionRequest"][0]["hooks"][0],
        "command",
        {"hook_event_name": "PermissionRequest", "session_id": "s", "turn_id": "t"}
        | {"tool_name": "Bash", "tool_input": COMMAND},
    ),
    "cursor": (
        ".cursor/hooks.json",
        lambda hooks: hooks["beforeShellExecution"][0],
        "command",
        {"hook_event_name": "beforeShellExecution", "conversation_id": "s", "cursor_version": "2"}
        | {"cwd": "", "workspace_roots": ["/code/api"], **COMMAND},
    ),
    "copilot": (
        ".copilot/hooks/askgate.json",
        lambda hooks: hooks["preToolUse"][0],
        "bash",
        {"sessionId": "s", "toolName": "bash", "toolArgs": json.dumps(COMMAND)},
    ),
}
EACH = pytest.mark.parametrize("host", HOSTS)


@pytest.fixture(autouse=True)
def own_folders(monkeypatch):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def served(world, monkeypatch):
    with Server(world) as server:
        for name, value in server.ready().env().items():
            monkeypatch.setenv(name, value)
        yield


def handler(host, *flags):
    assert install(host, "--yes", "--route", "slack-dm", *flags).exit_code == 0
    name, find, *_ = HOSTS[host]
    return find(json.loads((Path.home() / name).read_text())["hooks"])


def run(world, host, event=None, *flags):
    words = shlex.split(handler(host)[HOSTS[host][2]])
    stdin = event if isinstance(event, str) else json.dumps(event or HOSTS[host][3])
    return world.spawn(*words[words.index("hook") :], *flags, stdin=stdin)


def decision(host, process):
    """As that host would read it."""
    if process.status:
        assert (host, process.status) == ("codex", 2) and process.stderr
        return "deny"
    said = process.json
    if host != "codex":
        return said.get("permission" if host == "cursor" else "permissionDecision")
    assert "updated" not in process.stdout
    said = said["hookSpecificOutput"]
    return said.get("permissionDecision") or said["decision"]["behavior"]


@EACH
def test_a_yes_allows_and_a_cancel_denies(world, served, host):
    for count, (label, expected) in enumerate([("Yes", "allow"), ("Cancel", "deny")], 1):
        process = run(world, host)
        world.until(lambda count=count: len(world.box.slack.messages()) == count)
        card = world.card("slack")
        assert card.text.startswith("🤖 ") and "git push" in card.text
        assert host in card.text.lower()
        world.until(lambda card=card, label=label: world.box.slack.click("ana", card, label).ok)
        assert decision(host, process) == expected


@EACH
def test_silence_and_faults_deny_and_nothing_is_handed_to_a_host_that_would_run_it(
    world, served, host
):
    event = HOSTS[host][3] | ({"hook_event_name": "PreToolUse"} if host == "codex" else {})
    processes = [
        run(world, host, event, "--wait", "0", "--on-timeout", "prompt"),
        run(world, host, "{"),
        run(world, host, None, "--bad"),
        run(world, host, {"hook_event_name": "beforeSomethingNew", "command": "ls"}),
    ]
    assert [decision(host, process) for process in processes] == ["deny"] * 4


def test_own_tools_and_copilots_reads_are_left_alone(world, monkeypatch):
    monkeypatch.setenv("ASKGATE_URL", "http://127.0.0.1:1")  # With no key, so asking fails at once.
    call = {"hook_event_name": "beforeMCPExecution", "tool_name": "list_asks", "tool_input": "{}"}
    for server, expected in (("/bin/askgate mcp --host cursor", "allow"), ("npx other", "deny")):
        assert decision("cursor", run(world, "cursor", call | {"command": server})) == expected
    for tool, expected in (("view", None), ("askgate-notify", None), ("edit", "deny")):
        assert (
            decision("copilot", run(world, "copilot", {"toolName": tool, "toolArgs": {}}))
            == expected
        )


@EACH
def test_install_leaves_time_to_deny_and_keeps_what_was_tuned(world, host):
    config = ("--config", str(world.path))
    handler(host, *config, "--wait", "30m")
    entry = handler(host, *config)
    assert entry.get("timeout", entry.get("timeoutSec")) == 1860
    assert entry[HOSTS[host][2]].endswith("--wait 30m") and entry.get(
        "failClosed", host != "cursor"
    )
    with pytest.raises(InvalidInput, match="claude only"):
        install(host, *config, "--after", "30s")


@EACH
def test_no_hook_is_added_that_would_deny_everything(host):
    assert "no hook is added" in install(host, "--yes").stderr
    assert not (Path.home() / HOSTS[host][0]).exists()
