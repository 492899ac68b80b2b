"""Runs across real processes, some of which are killed."""

import os
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from askgate.cli.main import app
from askgate.sandbox.model import Call
from tests.support.model import clarify, echo, question


def test_a_skill_asks_in_the_terminal_and_prints_its_result(stage):
    stage.model.script = [clarify(), lambda prompt: f"{prompt.task}\n{prompt.results[0]}"]
    done = stage.world.run("run", "summarise-topic", "--route", "session", stdin="tides\n2\n")
    assert done.status == 0, done.stderr
    assert "What should I summarise?" in done.stderr
    assert '"topic": "tides"' in done.stdout and '"format": "long"' in done.stdout


def test_a_run_killed_while_paused_ends_in_a_new_process_and_repeats_nothing(stage):
    world = stage.world
    world.configure(tools={"ops": stage.stdio()})
    asking = Call("ask_user_async", {"question": "Which target next?"})
    stage.skill([Call("deploy", {"target": "eu"}), asking], echo, tools="ops")
    first = world.spawn("run", "job", "--autopilot", "--route", "slack")
    world.until(lambda: "Waiting for ask_" in first.stderr, 120)
    first.kill()
    run_id = world.client.page().asks[0].run_id
    assert world.run("answer", run_id, "us, please").status == 0
    second = world.run("resume", run_id, "--json")
    assert (second.status, second.json["status"]) == (0, "completed")
    assert "deployed eu" in second.json["outputs"]["result"]
    assert "us, please" in second.json["outputs"]["result"]
    assert (len(stage.model.prompts), stage.called()) == (2, [["deploy", "eu"]])


def test_a_tool_call_cut_off_by_a_crash_is_never_made_again(stage, clock):
    stage.world.configure(tools={"ops": stage.stdio()})
    stage.skill(Call("migrate"), echo, tools="ops")
    run = stage.start()
    first = stage.world.spawn("resume", run.id)
    stage.world.until(stage.called, 120)
    first.kill()
    stage.ledger.with_name("done").touch()
    clock.skip(15)
    run = stage.runs.resume(run.id)
    assert (run.status, run.error) == ("failed", "tool_outcome_unknown")
    assert stage.called() == [["migrate"]]


def test_the_exit_status_says_where_a_run_stands(stage, clock):
    def askgate(*words):
        return CliRunner().invoke(app, [*words, "--config", str(stage.world.path)])

    detached = askgate("run", "regional-report", "--route", "slack", "--detach")
    run_id = detached.stdout.strip()
    assert detached.exit_code == 0
    waiting = askgate("resume", run_id, "--wait", "0")
    assert (waiting.exit_code, waiting.stdout) == (14, "")
    assert f"askgate resume {run_id}" in waiting.stderr
    assert askgate("cancel", run_id).exit_code == 0
    assert askgate("resume", run_id).exit_code == 10
    [ending] = [each for each in stage.world.box.slack.messages() if run_id in each.text]
    assert "was cancelled" in ending.text
    failed = askgate("run", "asking-people")
    assert failed.exit_code == 1
    assert "model_error" in failed.stderr
    run = stage.start("regional-report")
    clock.skip(901)
    expired = askgate("resume", stage.ended(run).id)
    assert expired.exit_code == 13
    assert "clarification_timeout" in expired.stderr


def test_a_timed_out_run_gives_a_command_that_starts_it_again(stage, clock):
    stage.skill(clarifying_questions=[question()])
    inputs = {"topic": "it's $HOME `x`\n-n", "tag": ["a b", "c"], "api_key": "hunter2"}
    run = stage.start(route="slack", inputs=inputs, language="de", autopilot=True)
    clock.skip(901)
    stage.ended(run)
    said = stage.world.run("resume", run.id).stderr
    assert "hunter2" not in said
    command = said.partition("with the masked values filled in:\n")[2].strip()
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    pasted = subprocess.check_output(f"{command} --detach", shell=True, env=os.environ | path)
    new = stage.runs.get(pasted.decode().strip())
    assert new.inputs == inputs | {"api_key": "••••••"}
    assert (new.route, new.language, new.autopilot) == ("slack", "de", True)
    assert stage.runs.get(run.id).status == "failed"


def test_inputs_too_long_for_a_command_are_pointed_to(stage, clock):
    stage.skill(clarifying_questions=[question()])
    run = stage.start(inputs={"text": "x" * 5000})
    clock.skip(901)
    assert f"`askgate resume {run.id} --json`" in stage.runs.get(run.id).detail
