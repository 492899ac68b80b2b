"""`askgate install` and the Claude Code plugin. HOME is a temporary folder."""

import json
import os
import re
import shlex
import subprocess
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
import yaml

from askgate.core.config.files import load_config
from askgate.core.errors import Conflict, InvalidInput
from askgate.integrations.hooks.hosts import CLAUDE
from askgate.integrations.install import json_text
from askgate.integrations.install.hosts import INSTALLERS, Setup
from tests.support.hosts import install
from tests.support.world import ROOT

PLUGIN = ROOT / "manifests/claude-plugin"
JSON = (
    '{\n    "theme": "dark",\n    "%s": {\n        "other": {"token": "hunter2hunter2"}\n    }\n}\n'
)
FILES = {
    "claude": (".claude.json", "mcpServers", JSON % "mcpServers", json.loads),
    "cursor": (".cursor/mcp.json", "mcpServers", JSON % "mcpServers", json.loads),
    "copilot": (".copilot/mcp-config.json", "mcpServers", JSON % "mcpServers", json.loads),
    "opencode": (
        ".config/opencode/opencode.jsonc",
        "mcp",
        '// mine {\n{\n  "theme": "a//b", /* } */\n  "mcp": {\n    "other": {},\n  },\n}\n',
        json_text.load,
    ),
    "codex": (
        ".codex/config.toml",
        "mcp_servers",
        '# mine\ntheme = "dark"\n\n[mcp_servers.other]  # keep\ncommand = "x"\n\n[tui]\na = 1\n',
        tomllib.loads,
    ),
    "hermes": (
        ".hermes/config.yaml",
        "mcp_servers",
        "# mine\nmcp_servers:\n    other:  # keep\n        command: x\n\n# last\ntheme: no\n",
        yaml.safe_load,
    ),
}


@pytest.fixture(autouse=True)
def home(isolated, monkeypatch):
    for name in ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME", "HERMES_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("XDG_CONFIG_HOME")
    return Path.home()


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def snapshot(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize("host", FILES)
def test_it_adds_its_entry_keeps_every_line_and_is_idempotent(home, host):
    name, section, before, load = FILES[host]
    path = put(home / name, before)
    path.chmod(0o640)
    result = install(host, typed="y\n")
    assert result.exit_code == 0 and f"+++ {path}" in result.stdout
    assert "hunter2" not in result.output
    lines = iter(path.read_text().splitlines())
    assert all(line in lines for line in before.splitlines())
    after = load(path.read_text())
    assert "mcp" in str(after[section].pop("askgate")) and after == load(before)
    assert path.stat().st_mode & 0o777 == 0o640
    installed = snapshot(home)
    assert "already set up" in install(host).stderr and snapshot(home) == installed


@pytest.mark.parametrize("host", FILES)
def test_from_nothing_and_then_for_a_server_it_writes_no_secret(home, host, monkeypatch):
    assert install(host, "--yes").exit_code == 0
    monkeypatch.setenv("ASKGATE_URL", "http://127.0.0.1:1")
    monkeypatch.setenv("ASKGATE_KEY", "agk_hunter2")
    result = install(host, "--yes", "--route", "agents", "--json")
    assert json.loads(result.stdout)["installed"] and "ASKGATE_KEY" in result.stderr
    written = b"".join(snapshot(home).values())
    assert b"agents" in written and b"hunter2" not in written
    assert (b"ASKGATE_KEY" in written) or host in ("claude", "opencode")


@pytest.mark.parametrize("typed", ["", "n\n", "yes please?\n"])
def test_without_a_yes_it_only_shows_the_change(home, typed):
    result = install("claude", typed=typed)
    assert result.exit_code == 10 and "hook claude" in result.stdout
    assert "the hook will deny" in result.stderr and snapshot(home) == {}


@pytest.mark.parametrize(
    ("host", "text"),
    [
        ("cursor", '{"mcpServers": '),
        ("cursor", "[]"),
        ("cursor", '{"mcpServers": []}'),
        ("cursor", '{"mcpServers": {"askgate": {"url": "https://example.com/mcp"}}}'),
        ("cursor", '{"mcpServers": {"askgate": {"args": [ /* why */ ]}}}'),
        ("codex", "[mcp_servers"),
        ("hermes", "mcp_servers: {other: {command: x}}"),
        ("hermes", "{a: 1}"),
        ("hermes", "a: [1"),
    ],
)
def test_a_file_that_cannot_be_kept_whole_is_left_alone(home, host, text):
    path = put(home / FILES[host][0], text)
    with pytest.raises(InvalidInput, match=r"(?s)add this by hand.*askgate"):
        install(host, "--yes")
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("host", "text"),
    [
        ("hermes", "mcp_servers: {}  # keep\nb: 1"),
        ("hermes", "# keep\nmcp_servers:\nb: 1\n"),
        ("hermes", "mcp_servers:\n  askgate:\n    args:\n    - old  # keep\n    timeout: 9\n"),
        ("codex", '[mcp_servers.askgate]\nargs = ["old"]  # keep\ntool_timeout_sec = 9\n'),
        ("codex", "[mcp_servers.a]\nx = 1\n[tui]  # keep\n[mcp_servers.b]\nx = 2"),
        ("cursor", '{"mcpServers":{"askgate":{"args":["old"],"env":{"A":"keep"}}}}'),
    ],
)
def test_an_empty_section_or_an_earlier_entry_is_updated_in_place(home, host, text):
    name, section, _, load = FILES[host]
    path = put(home / name, text)
    install(host, "--yes")
    assert load(path.read_text())[section]["askgate"]["args"] == ["mcp", "--host", host]
    assert "keep" in path.read_text()


def test_a_link_a_bom_and_windows_line_ends_survive(home, tmp_path):
    real = put(tmp_path / "dotfiles/mcp.json", '\ufeff{\r\n\t"a": 1\r\n}\r\n')
    (home / ".cursor").mkdir(parents=True)
    (home / ".cursor/mcp.json").symlink_to(real)
    install("cursor", "--yes")
    text = real.read_bytes().decode()
    assert text.startswith('\ufeff{\r\n\t"mcpServers"') and not re.search("[^\r]\n", text)
    assert os.listdir(real.parent) == ["mcp.json"]


def test_a_file_that_changes_while_the_user_reads_the_diff_is_not_overwritten(home):
    change, _ = INSTALLERS["cursor"](Setup(config=None, route=None, remote=False))
    put(change.path, "{}")
    with pytest.raises(Conflict, match="changed meanwhile"):
        change.write()


def test_an_unknown_host_or_route_is_refused():
    with pytest.raises(InvalidInput, match="Did you mean 'codex'"):
        install("codx")
    with pytest.raises(InvalidInput, match="Unknown route"):
        install("codex", "--route", "nope")


def test_claudes_hooks_join_the_users_own_and_the_installed_command_runs(home, world):
    own = {"matcher": "Bash", "hooks": [{"type": "command", "command": "lint"}]}
    before = {"permissions": {"allow": ["Read"]}, "hooks": {"PreToolUse": [own]}}
    path = put(home / ".claude/settings.json", json.dumps(before, indent=2))
    config = str(world.path.rename(world.folder / "my team.yaml"))
    install("claude", "--yes", "--config", config, "--route", "slack-gate")
    path.write_text(path.read_text().replace("hook claude", "hook claude --wait 0"))
    install("claude", "--yes", "--config", config, "--route", "slack-dm")
    settings = json.loads(path.read_text())
    assert settings["permissions"]["allow"] == ["Read", "mcp__askgate"]
    kept, added = settings["hooks"]["PreToolUse"]
    [handler] = added["hooks"]
    assert kept == own and "slack-dm" in shlex.split(handler["command"])
    call = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}
    ran = subprocess.run(
        handler["command"], shell=True, input=json.dumps(call), capture_output=True, text=True
    )
    assert "Nobody answered" in ran.stdout


def test_the_plugin_is_what_install_sets_up(home):
    def load(path):
        return json.loads(path.read_text())

    install("claude", "--yes")
    hooks = load(home / ".claude/settings.json")["hooks"]
    for event, [group] in hooks.items():
        [handler] = group["hooks"]
        gates = (handler["timeout"], handler.get("onFailure")) == (600, "block")
        assert gates == (event in CLAUDE.events)
        handler["command"] = "askgate hook" + handler["command"].rpartition(" hook")[2]
    assert load(PLUGIN / "hooks/hooks.json") == {"hooks": hooks}
    prompts = hooks["PermissionRequest"][0]["matcher"]
    assert re.search(prompts, "Bash") and not re.search(prompts, "AskUserQuestion")
    skill = "skills/asking-people/SKILL.md"
    assert not (PLUGIN / skill).is_symlink()
    assert len({(base / skill).read_text() for base in (ROOT, PLUGIN, home / ".claude")}) == 1
    plugin = load(PLUGIN / ".claude-plugin/plugin.json")
    [server] = load(PLUGIN / ".mcp.json")["mcpServers"]
    assert plugin["version"] == version("askgate")
    assert f"mcp__plugin_{plugin['name']}_{server}__list_asks" in CLAUDE.left_alone
    [listed] = load(ROOT / ".claude-plugin/marketplace.json")["plugins"]
    assert (listed["name"], ROOT / listed["source"]) == (plugin["name"], PLUGIN)


def test_after_and_follow_ups_stay_until_they_are_turned_off(home, world):
    def hooks(*flags):
        install("claude", "--yes", "--config", str(world.path), "--route", "slack-dm", *flags)
        return json.loads((home / ".claude/settings.json").read_text())["hooks"]

    plain = hooks()
    tuned = hooks("--after", "30s", "--wait", "1h", "--on-timeout", "prompt", "--follow-ups")
    assert hooks() == tuned and tuned["PreToolUse"] == [] and len(tuned["PermissionRequest"]) == 2
    for group in tuned["PermissionRequest"]:
        [handler] = group["hooks"]
        assert handler["timeout"] == 3660 and "--on-timeout prompt" in handler["command"]
    [stop] = tuned["Stop"][0]["hooks"]
    assert stop["async"] and stop["asyncRewake"] and stop["timeout"] == 12 * 3600 + 60
    assert stop["command"].endswith("--after 30s --follow-ups")
    undone = hooks("--after", "0", "--no-follow-ups")
    assert undone["Stop"] == plain["Stop"] and "--after" not in json.dumps(undone)
    assert len(undone["PreToolUse"]) == len(undone["PermissionRequest"]) == 1
    with pytest.raises(InvalidInput, match="shorter than --wait"):
        hooks("--after", "2h")


@pytest.mark.parametrize(
    ("route", "flags", "typed", "is_on"),
    [
        ("slack-dm", (), "y\ny\n", True),
        ("slack-dm", (), "y\n", False),
        ("slack-dm", ("--yes",), "y\n", False),
        ("slack-gate", (), "y\ny\n", False),
        ("slack-gate", ("--yes", "--standing"), "", True),
    ],
)
def test_standing_is_offered_for_a_personal_route_and_never_assumed(
    world, route, flags, typed, is_on
):
    install("claude", "--config", str(world.path), "--route", route, *flags, typed=typed)
    assert load_config(world.path).routes[route].standing is is_on


@pytest.mark.parametrize("host", FILES)
def test_a_second_run_keeps_the_route(home, world, host):
    install(host, "--yes", "--config", str(world.path), "--route", "slack-dm")
    installed = snapshot(home)
    assert "already set up" in install(host, "--config", str(world.path)).stderr
    assert snapshot(home) == installed


def test_what_the_user_wrote_around_a_hook_stays(home, world):
    flags = ("--yes", "--config", str(world.path), "--route", "slack-dm")
    own = {"matcher": "kubectl", "command": "askgate hook cursor --route deploys"}
    path = put(home / ".cursor/hooks.json", json.dumps({"hooks": {"beforeShellExecution": [own]}}))
    install("cursor", *flags)
    kept, added = json.loads(path.read_text())["hooks"]["beforeShellExecution"]
    assert kept == own and "slack-dm" in added["command"]
    handler = {"command": "ASKGATE_REQUESTED_BY=ana askgate hook claude && backup.sh"}
    groups = [{"matcher": each, "hooks": [handler]} for each in ("^(?!AskUserQuestion$)", "*")]
    path = put(home / ".claude/settings.json", json.dumps({"hooks": {"PermissionRequest": groups}}))
    assert "two askgate hooks" in install("claude", *flags).stderr
    [ours] = json.loads(path.read_text())["hooks"]["PermissionRequest"][0]["hooks"]
    assert re.fullmatch(r"ASKGATE_REQUESTED_BY=ana /.* slack-dm .* && backup.sh", ours["command"])
