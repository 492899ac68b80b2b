import json
import re
from urllib.parse import parse_qs, urlsplit

import jsonschema
import pytest
from typer.testing import CliRunner

from askgate.bots.slack.manifest import link
from askgate.cli.main import app
from askgate.core.errors import InvalidInput
from askgate.core.inbound import chat_commands
from askgate.core.runs import chat
from askgate.setup import manifests
from askgate.skill_runner.checks import check_run
from tests.support.world import ROOT

SLACK_DATA = ROOT.parent / "shared/data/platforms/slack"
SERVER = "https://gate.example.org"
HISTORY = {"channels:history", "groups:history", "im:history"}  # Group DMs are not supported.
SCOPES = {
    "apps.connections.open": set(),  # Takes the app token.
    "auth.test": set(),
    "chat.postEphemeral": {"chat:write"},
    "chat.postMessage": {"chat:write"},
    "chat.update": {"chat:write"},
    "conversations.history": HISTORY,
    "conversations.open": {"im:write"},
    "conversations.replies": HISTORY,
    "files.completeUploadExternal": {"files:write"},
    "files.getUploadURLExternal": {"files:write"},
    "files.info": {"files:read"},
    "usergroups.list": {"usergroups:read"},
    "users.info": {"users:read"},
    "users.list": {"users:read"},
    "views.open": set(),
    "views.publish": set(),
}
UNRECORDED = {
    "views.publish",
    "apps.connections.open",
    "usergroups.list",
    "users.list",
    "files.info",
}  # Not in that data.
needs_slack_data = pytest.mark.skipif(not SLACK_DATA.exists(), reason="Slack's data is not here.")
both_transports = pytest.mark.parametrize("server", [None, SERVER])


def methods_called():
    source = "".join(path.read_text() for path in (ROOT / "bots/slack").glob("*.py"))
    named = re.findall(r'(?:call\(\s*|method = |else )"([a-z]+(?:\.[a-zA-Z]+)+)"', source)
    direct = re.findall(r"\.web\.(?!api_call)(\w+)\(", source)
    return {*named, *(name.replace("_", ".") for name in direct)}


@both_transports
def test_the_slack_manifest_asks_for_exactly_what_the_bot_uses(server):
    manifest = manifests.data("slack", server)
    assert methods_called() == set(SCOPES)
    events = manifest["settings"]["event_subscriptions"]["bot_events"]
    events.remove("app_home_opened")  # Which needs no scope.
    assert manifest["features"]["app_home"]["home_tab_enabled"]
    assert {f"{event.removeprefix('message.')}:history" for event in events} == HISTORY
    assert [each["command"] for each in manifest["features"]["slash_commands"]] == ["/askgate"]
    assert set(manifest["oauth_config"]["scopes"]["bot"]) == {"commands"}.union(*SCOPES.values())


@needs_slack_data
@pytest.mark.parametrize("method", sorted(set(SCOPES) - UNRECORDED))
def test_each_methods_scopes_agree_with_slacks_reference(method):
    scope = json.loads((SLACK_DATA / f"methods/{method}.json").read_text()).get("scope") or {}
    listed = set(scope.get("bot", ()))
    assert SCOPES[method] <= listed
    assert bool(SCOPES[method]) == bool(listed)


@needs_slack_data
@both_transports
def test_the_slack_manifest_fits_slacks_schema(server):
    schema = json.loads((SLACK_DATA / "manifest.schema.1.0.0.json").read_text())
    jsonschema.validate(manifests.data("slack", server), schema)


def test_the_slack_manifests_differ_only_in_transport():
    http = manifests.data("slack", f"{SERVER}/")
    settings = http["settings"]
    assert {
        http["features"]["slash_commands"][0].pop("url"),
        settings["event_subscriptions"].pop("request_url"),
        settings["interactivity"].pop("request_url"),
    } == {f"{SERVER}/slack/events"}
    assert settings["socket_mode_enabled"] is False
    settings["socket_mode_enabled"] = True
    assert http == manifests.data("slack")


def test_the_link_holds_the_whole_manifest():
    (linked,) = parse_qs(urlsplit(link()).query)["manifest_json"]
    assert json.loads(linked) == manifests.data("slack")


def test_the_listed_commands_are_those_that_the_bots_answer():
    handled = {*chat_commands.HANDLERS, *chat.handlers(check_run)}
    assert {each["command"] for each in manifests.data("telegram")} == handled
    hint = manifests.data("slack")["features"]["slash_commands"][0]["usage_hint"]
    assert {usage.split()[0] for usage in hint.split("|")} == handled


@pytest.mark.parametrize("name", manifests.NAMES)
def test_the_command_prints_each_as_text_and_as_json(name):
    assert CliRunner().invoke(app, ["manifest", name.title()]).stdout == manifests.text(name)
    printed = CliRunner().invoke(app, ["manifest", name, "--json"]).stdout
    assert json.loads(printed) == manifests.data(name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["slak"], "Did you mean 'slack'"),
        ([""], "missing"),
        (["telegram", "--url", SERVER], "only for"),
        (["slack", "--url", "gate.example.org"], "https://"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, message):
    with pytest.raises(InvalidInput, match=message):
        app(["manifest", *arguments], standalone_mode=False)
