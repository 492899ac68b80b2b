import re
import socket

import pytest
from starlette.responses import JSONResponse
from starlette.routing import Route

from askgate.bots.telegram import checks
from askgate.core.station import inbound_problem
from askgate.sandbox.host import Sandbox
from askgate.setup.doctor import examine
from tests.support.server import Server
from tests.support.world import PEOPLE, World

WRITES = {"chat.postMessage", "chat.postEphemeral", "sendMessage", "setWebhook", "deleteWebhook"}


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(checks, "RIVAL_SECONDS", 0)


@pytest.fixture
def nowhere():
    """A loopback URL of ours that refuses connections."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


def problems(path):
    findings = examine(path)
    return {f.check: f"{f.status}: {f.detail}" for f in findings if f.status != "ok"}


def only(path, check):
    found = problems(path)
    assert list(found) == [check], found
    return found[check]


def change(world, section, **settings):
    world.configure(**{section: world.settings[section] | settings})


@pytest.mark.both_databases
def test_a_sound_set_up_passes_with_nothing_posted_or_lost(world, box):
    box.telegram.say("ana", "1001", "yes")
    found = {finding.check: finding.status for finding in examine(world.path)}
    assert set(found.values()) == {"ok"}
    assert {"database", "slack scopes", "slack:C02", "telegram:-1001/42", "people"} < set(found)
    calls = [*box.slack.calls, *box.telegram.calls]
    assert not WRITES & {call.method for call in calls}
    assert [call.params for call in calls if call.method == "getUpdates"] == [{"timeout": 0}]
    assert len(box.telegram.delivery.waiting()) == 1
    assert box.slack.refusals == box.telegram.refusals == []


def test_the_command_reports_as_text_and_json_and_fails_with_a_failure(world, box):
    box.telegram.say("ana", "1001", "hello")  # With an update waiting, its poll returns at once.
    sound = world.run("doctor")
    assert (sound.status, "✓ slack token: @askgate in Sandbox" in sound.stdout) == (0, True)
    change(world, "telegram", token="7000:a-revoked-token")
    broken = world.run("doctor", "--json")
    assert (broken.status, broken.json["ok"]) == (1, False)
    (failure,) = [each for each in broken.json["checks"] if each["status"] == "fail"]
    assert (failure["check"], "401" in failure["detail"]) == ("telegram token", True)
    assert "a-revoked-token" not in broken.stdout + broken.stderr


def test_no_config_and_a_broken_one(world):
    assert only(None, "config").startswith("warn: None")
    world.path.write_text("rutes: {}")
    assert "team.yaml:1: rutes: unknown key. Did you mean 'routes'?" in only(world.path, "config")


def test_a_readable_env(world):
    (world.folder / ".env").touch()
    (world.folder / ".env").chmod(0o644)
    assert "chmod 600" in only(world.path, "secrets")


def test_a_database_that_cannot_be_opened_does_not_stop_the_rest(world):
    world.configure(database=f"sqlite:///{world.path}/askgate.db")
    assert "Set `database`" in only(world.path, "database")
    assert "slack:C01" in {finding.check for finding in examine(world.path)}


@pytest.mark.parametrize(
    ("key", "check", "fix"),
    [("bot_token", "slack token", "reinstall"), ("app_token", "slack app token", "connections:w")],
)
def test_a_rejected_slack_token(world, key, check, fix):
    change(world, "slack", **{key: "revoked"})
    assert fix in only(world.path, check)


@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_a_platform_out_of_reach(world, nowhere, platform):
    change(world, platform, api_url=nowhere)
    assert f"`{platform}.api_url`" in only(world.path, f"{platform} token")


def test_a_missing_scope(world, box):
    box.slack.scopes.remove("groups:history")
    assert "lacks groups:history" in only(world.path, "slack scopes")


@pytest.mark.parametrize(
    ("destination", "fix"),
    [
        ("slack:C03", "/invite"),
        ("slack:C404", "no such channel"),
        ("slack:U404", "whoami"),
        ("slack:U99", "another workspace"),
        ("telegram:-404", "Add the bot"),
        ("telegram:1099", "/start"),
        ("telegram:-2002/7", "no topics"),
    ],
)
def test_a_chat_out_of_reach(world, destination, fix):
    escalate = {"after": "1h", "to": destination}
    world.configure(routes={"more": {"to": "slack:C01", "approvers": "sre", "escalate": escalate}})
    found = only(world.path, destination)
    assert found.startswith("fail") and fix in found


def test_a_bot_that_was_blocked_or_removed_and_a_group_that_moved(world, box):
    world.configure(routes={"old": {"to": "telegram:-2002"}})
    moved = box.telegram.migrate("-2002")
    box.telegram.block("ana")
    box.telegram.kick("-1001")
    found = problems(world.path)
    assert "unblock" in found["telegram:1001"]
    assert "Add the bot" in found["telegram:-1001"]
    assert found["telegram:-2002"].startswith(f"warn: The chat has moved to {moved}")


def test_people_who_cannot_be_reached(world, box):
    box.telegram.add_group("-3003", members=["ana"])
    world.configure(
        people=PEOPLE | {"gone": {"slack": "U404"}, "dee": {"telegram": 1004}, "ci": None},
        routes={
            "small": {"to": "telegram:-3003", "approvers": ["ana", "bo"]},
            "dm": {"to": "slack:U01", "responders": ["ana", "cy"]},
            "channel": {"to": "slack:C01", "approvers": ["ana", "dee", "ci"]},
        },
    )
    found = problems(world.path)
    assert set(found) == {f"person {name}" for name in ("gone", "bo", "cy", "dee", "ci")}
    assert found["person bo"].startswith("fail: Listed on route small")
    assert found["person ci"].startswith("warn")


def test_a_rate_limit_is_not_a_failure(world, box):
    box.slack.fail("conversations.history", 429, chat="C02")
    assert only(world.path, "slack:C02").startswith("warn: Not checked")


def test_its_own_listeners_are_neither_blamed_nor_disturbed(world, box):
    world.ask()
    assert problems(world.path) == {}
    assert not [call for call in box.telegram.calls if call.error]
    assert not inbound_problem(world.client.engine, "telegram")


def test_another_installation_on_the_same_bots(world, box, clock, tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "RIVAL_SECONDS", 40)
    world.ask()
    world.until(lambda: box.telegram.connected)
    (tmp_path / "other").mkdir()
    found = problems(World(tmp_path / "other", box, clock, "sqlite:///other.db").path)
    assert "Another program polls this bot" in found["telegram listener"]
    assert "Another program is connected" in found["slack listener"]


def test_a_409_that_its_own_listener_keeps_getting(world, box):
    box.telegram.fail("getUpdates", 409, times=None)
    world.client.runtime.start(["telegram"], listen=True)
    world.until(lambda: "409" in inbound_problem(world.client.engine, "telegram"))
    assert "Stop that program" in only(world.path, "telegram listener")


def test_a_leftover_webhook(world, box):
    box.telegram.delivery.webhook = {"url": f"{box.url}/old"}
    assert "deleteWebhook" in only(world.path, "telegram webhook")


def test_http_transports_need_the_server(world, box):
    change(world, "slack", app_token=None, signing_secret=box.slack.signing_secret)
    change(world, "telegram", webhook_url=f"{box.url}/telegram/webhook", webhook_secret="secret")
    found = problems(world.path)
    assert "askgate serve" in found["slack listener"]
    assert "askgate serve" in found["telegram webhook"]
    assert "getUpdates" not in {call.method for call in box.telegram.calls}


def test_a_server_out_of_reach(nowhere, monkeypatch):
    monkeypatch.setenv("ASKGATE_URL", nowhere)
    assert "Set ASKGATE_KEY" in only(None, "server")
    monkeypatch.setenv("ASKGATE_KEY", "any")
    assert "Check ASKGATE_URL" in only(None, "server")


def test_a_server_its_key_and_its_readiness(world, box, monkeypatch):
    with Server(world) as server:
        for name, value in server.ready().env().items():
            monkeypatch.setenv(name, value)
        assert [(f.check, f.status) for f in examine(None)] == [("server", "ok"), ("key", "ok")]
        assert problems(world.path) == {}  # An explicit config outranks the URL.
        monkeypatch.setenv("ASKGATE_KEY", "agk_unknown")
        assert only(None, "key").startswith("fail")
        box.telegram.fail("getUpdates", 409, times=None)
        box.telegram.disconnect()
        world.until(lambda: "409" in (inbound_problem(server.engine, "telegram") or ""))
        assert "409" in only(None, "server")


def test_skills_that_could_not_run(tmp_path):
    for name, head in (("good", "allowed-tools: absent"), ("bad", "inputs: {a: {type: strng}}")):
        (tmp_path / "skills" / name).mkdir(parents=True)
        text = f"---\nname: {name}\n{head}\n---\nDo it.\n"
        (tmp_path / "skills" / name / "SKILL.md").write_text(text)
    (tmp_path / "tool").touch(0o755)
    (tmp_path / "askgate.yaml").write_text(
        "skills: skills\nroutes: {default: {to: session, skills: [good, goood]}}\n"
        "tools: {here: {command: ./tool}, away: {command: no-such-program}}"
    )
    found = [f"{f.status} {f.check}: {f.detail}" for f in examine(None) if f.status != "ok"]
    expected = (
        r"fail skills: .*bad/SKILL.md:3.*Did you mean 'string'",
        r"warn skills: .*has no absent",
        r"fail route default: .*Did you mean 'good'",
        r"fail tool away: tools.away: cannot find no-such-program",
        r"fail model: Running a skill needs a model",
    )
    assert len(found) == len(expected), found
    assert all(map(re.match, expected, found)), found


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("name: small, api_key: right, base_url: '{url}/v1'", "ok .* serves small"),
        ("name: smal, api_key: right, base_url: '{url}/v1'", "warn .*Did you mean 'small'"),
        ("name: small, api_key: wrong, base_url: '{url}/v1'", "fail .*`model.api_key`"),
        ("name: small, base_url: '{url}/v0'", "warn .*`model.base_url`"),
        ("name: small, base_url: '{nowhere}'", "fail .*Start that server"),
        ("name: small, provider: anthropik", "fail .*Did you mean 'anthropic'"),
    ],
)
def test_the_model_is_checked_without_a_completion(tmp_path, nowhere, settings, expected):
    def models(request):
        allowed = request.headers.get("authorization") == "Bearer right"
        return JSONResponse({"data": [{"id": "small"}]}, 200 if allowed else 401)

    with Sandbox(routes=[Route("/v1/models", models)]) as host:
        model = settings.format(url=host.url, nowhere=nowhere)
        (tmp_path / "askgate.yaml").write_text(f"model: {{{model}}}")
        (found,) = [finding for finding in examine(None) if finding.check == "model"]
    assert re.match(expected, f"{found.status} {found.detail}")
