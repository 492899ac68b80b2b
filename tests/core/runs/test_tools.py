"""Runs that do real work: MCP tools, their gates, `request_approval` and bundled files."""

import socket
import threading

import pytest
import uvicorn

from askgate.clients.local import LocalClient
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.model.callers import Caller
from askgate.sandbox.model import Call
from tests.support import tool_server
from tests.support.model import clarify, echo, results


def deploy(target="prod"):
    return Call("deploy", {"target": target})


def approval(action, **more):
    return Call("request_approval", {"title": "Post this", "action": action} | more)


@pytest.fixture(scope="module")
def http_server():
    """One server for the module, since starting a process for each resume would be slow."""
    shared = {}
    app = tool_server.build(lambda: shared["ledger"]).streamable_http_app()

    async def guarded(scope, receive, send):
        assert scope["type"] != "http" or (b"x-team", b"ops") in scope["headers"]
        await app(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(guarded, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield shared, f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        server.should_exit = True
        thread.join(30)


@pytest.fixture
def ops(stage, http_server):
    """Configures the server `ops`, with a gate unless told otherwise."""
    shared, url = http_server
    shared["ledger"] = stage.ledger

    def configure(route="slack-gate", names=("ops",)):
        server = {"url": url, "headers": {"X-Team": "ops"}}
        gated = server | ({"approval_route": route} if route else {})
        stage.world.configure(tools=dict.fromkeys(names, gated))

    configure()
    return configure


def test_only_allowed_tools_are_offered_or_run(stage, ops):
    ops(route=None)
    calls = [deploy(), Call("migrate"), deploy("nowhere")]
    stage.skill(calls, echo, tools="ops/deploy Read", asks=False)
    done, unknown, failed = results(stage.go())
    assert stage.model.prompts[0].tools == ["deploy"]
    assert done == "deployed prod"
    assert "There is no tool 'migrate'" in unknown["error"]
    assert "No such target." in failed["error"]
    assert stage.called() == [["deploy", "prod"], ["deploy", "nowhere"]]


def test_tools_of_one_name_are_told_apart_by_their_servers(stage, ops):
    ops(route=None, names=("eu", "us"))
    stage.skill("ok", tools=["mcp__eu__deploy", "us/deploy"], asks=False)
    stage.go()
    assert stage.model.prompts[0].tools == ["eu_deploy", "us_deploy"]


@pytest.mark.both_databases
def test_a_gated_tool_runs_once_as_shown_and_each_call_needs_its_own_yes(stage, ops):
    stage.skill(deploy(), deploy(), echo, tools="ops")
    run = stage.go()
    gate = stage.ask(run)
    assert (run.status, gate.route) == ("awaiting_input", "slack-gate")
    assert gate.gate.action == 'deploy {"target": "prod"}'
    assert stage.called() == []
    run = stage.press(run, "Yes")
    assert stage.world.get(gate).redeemed_at
    assert run.ask_id not in (None, gate.id)
    assert stage.called() == [["deploy", "prod"]]


def test_an_adjust_goes_back_to_the_model_and_the_new_gate_supersedes_it(stage, ops):
    stage.skill([deploy(), deploy("eu")], deploy("staging"), echo, tools="ops")
    run = stage.go()
    first = stage.ask(run)
    stage.world.box.slack.say("ana", "C01", "yes, but only staging", reply_to=stage.card(run))
    stage.world.ended(first)
    run = stage.runs.resume(run.id)
    assert stage.ask(run).gate.supersedes == first.id
    adjusted, skipped, done = results(stage.press(run, "Yes"))
    assert adjusted == {"approved": False, "decision": "adjust", "comment": "yes, but only staging"}
    assert "Not run" in skipped["error"]
    assert (done, stage.called()) == ("deployed staging", [["deploy", "staging"]])


@pytest.mark.parametrize(
    ("ending", "status", "error"),
    [
        ("no", "cancelled", None),
        ("withdrawn", "cancelled", None),
        ("cancelled after the yes", "cancelled", None),
        ("expired", "failed", "approval_timeout"),
        ("undeliverable", "failed", "undeliverable"),
    ],
)
def test_a_gated_tool_does_not_run_without_a_yes(stage, ops, clock, ending, status, error):
    place = "slack:C404" if ending == "undeliverable" else "slack:C01"
    stage.world.configure(routes={"g": {"to": place, "approvers": "sre", "expires": "1h"}})
    ops(route="g")
    stage.skill(deploy(), echo, tools="ops")
    run = stage.go()
    if ending == "no":
        stage.press(run, "Cancel")
    elif ending == "withdrawn":
        stage.world.client.cancel(run.ask_id)
    elif ending == "cancelled after the yes":
        stage.world.box.slack.click("ana", stage.card(run), "Yes")
        assert stage.world.ended(stage.ask(run)).approved
        stage.runs.cancel(run.id)
    elif ending == "expired":
        stage.card(run)
        clock.skip(3601)
    stage.ended(run)
    run = stage.runs.resume(run.id)
    assert (run.status, run.error, stage.called()) == (status, error, [])


@pytest.mark.parametrize("change", ["lapsed", "approver removed", "route changed", "ungated"])
def test_a_yes_that_cannot_be_redeemed_runs_nothing(stage, ops, clock, change):
    stage.skill(deploy(), echo, tools="ops")
    run = stage.go()
    stage.world.box.slack.click("ana", stage.card(run), "Yes")
    assert stage.world.ended(stage.ask(run)).approved
    if change == "lapsed":
        clock.skip(2 * 86400)
    elif change == "approver removed":
        stage.world.configure(groups={"sre": ["bo", "cy"]})
    else:
        ops(route="deploys" if change == "route changed" else None)
    (refusal,) = results(stage.runs.resume(run.id))
    assert refusal["approved"] is False
    assert stage.called() == []


def test_a_gate_added_while_a_run_is_paused_applies_to_it(stage, ops):
    ops(route=None)
    stage.skill([clarify(), deploy()], echo, tools="ops")
    run = stage.go()
    ops()
    assert stage.ask(stage.answer(run, "1")).gate
    assert stage.called() == []


def test_a_keys_routes_do_not_limit_where_a_tools_gate_goes(stage, ops):
    stage.skill(deploy(), echo, tools="ops")
    key = Caller(id="key:ci", label="ci", routes=("slack",))
    client = LocalClient(stage.world.client.runtime, key)
    run = client.runs.resume(stage.start(route="slack", client=client).id)
    assert results(stage.press(run, "Yes")) == ["deployed prod"]


def test_a_run_whose_gate_could_never_pass_is_refused_at_the_start(stage, ops, monkeypatch):
    with pytest.raises(InvalidInput, match="has no `approvers`"):
        stage.start("draft-announcement", route="slack")
    strict = {"to": "slack:C01", "approvers": "sre", "self_approval": False}
    stage.world.configure(routes={"strict": strict})
    ops(route="strict")
    stage.skill(deploy(), tools="ops")
    with pytest.raises(InvalidInput, match="forbids self-approval"):
        stage.start()
    monkeypatch.setenv("ASKGATE_REQUESTED_BY", "github:ana-s")
    assert stage.ask(stage.go()).requested_by == "github:ana-s"


def test_the_shipped_draft_goes_through_adjust_and_confirm(stage):
    final = Call("final_result", {"announcement": "We move on Monday."})
    stage.model.script = [approval("We move on Friday."), approval("We move on Monday."), final]
    run = stage.go("draft-announcement", inputs={"subject": "the move"})
    assert run.inputs == {"subject": "the move", "audience": "the whole team"}
    run = stage.answer(run, "change Friday to Monday")
    gate = stage.ask(run)
    assert stage.answer(run, "yes").outputs == {"announcement": "We move on Monday."}
    assert stage.world.get(gate).redeemed_at
    adjusted, confirmed = stage.model.prompts[-1].results
    assert "change Friday to Monday" in adjusted
    assert '"approved": true' in confirmed


def test_a_skipped_step_lets_the_run_go_on(stage):
    stage.skill(approval("tweet it", kind="optional"), echo, tools="request_approval")
    (skipped,) = results(stage.answer(stage.go(), "skip"))
    assert (skipped["approved"], skipped["decision"]) == (False, "skip")


def test_a_stdio_server_gets_no_secrets_and_its_crash_is_not_retried(stage, monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "secret")
    stage.world.configure(tools={"ops": stage.stdio()})
    stage.skill(Call("environment"), Call("crash"), echo, tools="ops")
    run = stage.go()
    assert (run.status, run.error) == ("failed", "tool_outcome_unknown")
    (names,) = stage.model.prompts[-1].results
    assert "LEDGER" in names
    assert "SLACK_BOT_TOKEN" not in names


def test_a_server_that_is_missing_or_does_not_start_is_named(stage):
    stage.skill("ok", tools="ops")
    stage.world.configure(tools={"ops": {"command": ["no-such-program"]}})
    with pytest.raises(ConfigError, match="cannot find no-such-program"):
        stage.start()
    stage.world.configure(tools={"ops": {"command": ["false"]}})
    run = stage.go()
    assert (run.error, stage.model.prompts) == ("tool_unavailable", [])
    assert "tools.ops" in run.detail


def test_only_the_skills_own_files_can_be_read(stage):
    outside = stage.world.path
    barred = ["../../team.yaml", str(outside), "link.md", "up/team.yaml", ".env", "notes", "\0"]
    paths = ["notes/a.md", *barred, "logo.png"]
    stage.skill([Call("read_skill_file", {"path": path}) for path in paths], echo)
    folder = stage.folder / "job"
    (folder / "notes").mkdir()
    (folder / "notes/a.md").write_text("Be brief.")
    (folder / ".env").write_text("KEY=1")
    (folder / "logo.png").write_bytes(b"\x89PNG\0")
    (folder / "link.md").symlink_to(outside)
    (folder / "up").symlink_to(outside.parent)
    read, *refused = results(stage.go())
    assert read == "Be brief."
    assert [list(each) for each in refused] == [["error"]] * 8
    assert "files: logo.png, notes/a.md\n" in stage.model.prompts[0].said("system")[0]


def test_a_long_file_is_read_in_pieces(stage):
    reads = [Call("read_skill_file", {"path": "big", "offset": at}) for at in (0, 100_000)]
    stage.skill(reads, echo)
    (stage.folder / "job/big").write_text("a" * 100_000 + "the end")
    first, second = results(stage.go())
    assert first.endswith("a\n[Cut short. Go on with offset 100000.]")
    assert second == "the end"
