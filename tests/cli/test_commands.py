"""The command line, in real processes."""

import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from askgate import Ask, Decision, Status
from askgate.cli.output import exit_status
from askgate.core.model.asks import Gate, RedeemedAsk
from tests.support.world import Process

ASK = ("ask", "Which region?", "-o", "EU", "-o", "US")
TOUCH = ("--", "sh", "-c", "echo ran >> log; cat; exit 7")


def test_with_no_config_it_asks_in_the_terminal(tmp_path):
    process = Process(ASK, stdin="mars\n2\n")
    assert (process.status, process.stdout) == (0, "US\n")
    assert "Which region?\n1. EU\n2. US" in process.stderr and "could not tell" in process.stderr
    assert list(tmp_path.rglob("askgate.db"))
    process.close()


def test_an_answer_reaches_a_pipe_whatever_the_locale(world):
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    process = world.run("ask", "Où?", "--route", "session", stdin="Zoë\n", env=ascii_only)
    assert (process.status, process.stdout) == (0, "Zoë\n")


def test_a_real_terminal_is_read_too():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "askgate", *ASK]
    with subprocess.Popen(command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE) as process:
        screen = b""
        while b"> " not in screen:
            screen += os.read(ours, 1024)
        os.write(ours, b"the first one\n")
        assert (process.stdout.read(), process.wait()) == (b"EU\n", 0)
    os.close(ours)
    os.close(theirs)


def test_the_end_of_input_leaves_it_open_for_answer(world):
    asked = world.run(*ASK, "--route", "session", "--run-id", "job-7", "--json")
    assert (asked.status, asked.json["status"]) == (14, "open")
    assert world.run("answer", asked.json["id"], "mars").status == 14
    assert asked.json["id"] in world.run("list", "--status", "open").stdout
    answered = world.run("answer", "job-7", "us")
    assert (answered.status, answered.stdout) == (0, "US\n")
    assert "✅ US" in world.run("show", asked.json["id"]).stdout


def test_a_file_of_questions_is_taken_one_at_a_time(world):
    (world.folder / "ask.yaml").write_text(
        "route: session\nquestions:\n"
        "- {key: version, text: Which?, options: [1.10, no]}\n"
        "- {key: parts, text: Parts?, options: [api, web, db], multi_select: yes}\n"
        "- {key: note, text: Note?, allow_free_text: true, required: false}\n"
    )
    process = world.run("ask", "--file", "ask.yaml", stdin="\nA\n1-2\n\n")
    assert "still needs an answer" in process.stderr
    assert (process.status, process.json) == (0, {"version": "1.10", "parts": ["api", "web"]})


def test_with_no_server_the_first_tap_wins_and_every_card_is_redrawn(world, box):
    process = world.spawn(*ASK)
    slack, telegram = world.card("slack"), world.card("telegram")
    world.until(lambda: "in slack:C01, telegram:-1001 ·" in process.stderr and box.slack.connected)
    box.slack.click("ana", slack, "US")
    assert (process.status, process.stdout) == (0, "US\n")
    assert all("Answered by ana" in card.text and not card.buttons for card in (slack, telegram))


def test_a_click_after_kill_9_and_a_restart_counts(world, box):
    first = world.spawn(*ASK)
    card = world.card("slack")
    first.kill()
    second = world.spawn("wait", card.text.split()[-1])
    world.until(lambda: "Waiting" in second.stderr)
    world.until(lambda: box.slack.connected and box.slack.click("ana", card, "EU").ok)
    assert (second.status, second.stdout) == (0, "EU\n")
    assert len(box.slack.messages()) == 1 and card.buttons == []


def test_three_waiting_commands_share_one_telegram_bot(world, box):
    waiting = {n: world.spawn("ask", f"Q{n}", "-o", f"a{n}", "--route", "telegram") for n in "123"}
    world.until(lambda: len(box.telegram.messages()) == 3)
    for card in box.telegram.messages():
        number = card.text[1]
        box.telegram.click("ana", card, f"a{number}")
        assert (waiting[number].status, waiting[number].stdout) == (0, f"a{number}\n")
    assert not any("409" in process.stderr for process in waiting.values())


def test_a_wait_that_ends_leaves_the_ask_open_and_warns(world):
    process = world.run(*ASK, "--route", "slack", "--wait", "0.2s")
    assert (process.status, process.stdout) == (14, "")
    assert "nothing is listening" in process.stderr
    card = world.card("slack")
    assert "EU" in card.buttons
    assert world.run("cancel", card.text.split()[-1]).status == 0
    assert "Withdrawn" in card.text


@pytest.mark.parametrize("flags", [(), ("--detach",)])
def test_a_missing_channel_is_undeliverable_with_the_fix(world, flags):
    world.configure(routes={"default": {"to": "slack:C03"}})
    process = world.run(*ASK, *flags)
    assert process.status == 1 and "undeliverable" in process.stderr and "/invite" in process.stderr


def test_a_gate_runs_its_command_once_after_the_quorum(world, box):
    gate = ("gate", "Deploy", "--route", "deploys", "--idempotency-key", "k", *TOUCH)
    process = world.spawn(*gate, stdin="for the command\n", env={"ASKGATE_REQUESTED_BY": "cy"})
    slack, telegram = world.card("slack"), world.card("telegram")
    assert "sh -c 'echo ran >> log; cat; exit 7'" in slack.text and "for cy" in slack.text
    box.telegram.say("bo", "-1001", "ship it", reply_to=telegram, topic="42")
    world.until(lambda: "1 of 2" in slack.text and box.slack.connected)
    assert not (world.folder / "log").exists()
    box.slack.click("ana", slack, "Yes")
    assert (process.status, process.stdout) == (7, "for the command\n")
    again = world.run(*gate, env={"ASKGATE_REQUESTED_BY": "cy"})
    assert again.status == 1 and "already used" in again.stderr
    assert (world.folder / "log").read_text() == "ran\n"


def test_detach_then_redeem(world):
    detached = world.run("gate", "Deploy", "--route", "session", "--detach", *TOUCH)
    assert detached.status == 14
    redeem = ("redeem", detached.stdout.strip(), "--route", "session")
    world.client.reply(redeem[1], {"text": "yes"})
    assert world.run(*redeem, "--", "sh", "-c", "echo other >> log").status == 1
    assert world.run(*redeem).status == 2
    assert world.run(*redeem, *TOUCH).status == 7
    assert (world.folder / "log").read_text() == "ran\n"


def test_an_adjust_gives_the_asker_the_words_and_runs_nothing(world):
    process = world.run("gate", "Deploy", "--route", "session", *TOUCH, stdin="adjust\nonly EU\n")
    assert (process.status, process.stdout) == (11, "only EU\n")
    assert not (world.folder / "log").exists()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_gate_is_withdrawn(world, number):
    process = world.spawn("gate", "Deploy", "--route", "telegram-gate", *TOUCH)
    card = world.card("telegram")
    world.until(lambda: "Waiting" in process.stderr)
    process.popen.send_signal(number)
    assert process.status == 128 + number and "Traceback" not in process.stderr
    assert "Withdrawn" in card.text and card.buttons == []
    assert number != signal.SIGINT or "cancelled" in process.stderr


@pytest.mark.parametrize(
    ("arguments", "env", "status", "message"),
    [
        ((*ASK, "--route", "deplys"), {}, 2, "Did you mean 'deploys'"),
        (("--config", "gone.yaml", *ASK), {}, 2, "Cannot read"),
        (ASK, {"ASKGATE_URL": "http://127.0.0.1:9"}, 2, "ASKGATE_KEY"),
        (("gate", "Deploy", "ls"), {}, 2, "unexpected extra argument"),
        (("gate", "Deploy", "ls"), {}, 2, "goes after `--`"),
        (("gate", "Deploy", "ls", "-l"), {}, 2, "goes after `--`"),
        (("gate", "Deploy", "--", "./nope.sh"), {}, 2, "not an executable"),
        (("gate", "Deploy"), {}, 2, "no `approvers`"),
        (("show", "ask_nope"), {}, 1, "There is no ask"),
    ],
)
def test_bad_input_gets_its_cause(world, arguments, env, status, message):
    process = world.run(*arguments, env=env)
    assert (process.status, process.stdout) == (status, "") and message in process.stderr


@pytest.mark.parametrize(
    ("state", "status"),
    [
        ({"status": Status.HELD}, 14),
        ({"status": Status.EXPIRED}, 13),
        ({"status": Status.CANCELLED}, 10),
        ({"status": Status.UNDELIVERABLE}, 1),
        ({"declined": True, "gate": None}, 15),
        ({"decision": Decision.CANCEL}, 10),
        ({"decision": Decision.SKIP}, 12),
        ({"decision": Decision.DECLINE}, 12),
        ({"decision": Decision.CONFIRM, "superseded_by": "ask_2"}, 10),
        ({"decision": Decision.CONFIRM, "approved": True}, 1),
    ],
)
def test_exit_0_is_only_for_the_call_that_redeemed(state, status):
    ask = {
        "id": "a",
        "created_at": None,
        "gate": Gate(title="t", action="t"),
        "status": Status.ANSWERED,
    }
    assert exit_status(Ask(**ask | state)) == status
    assert exit_status(RedeemedAsk(**ask, decision=Decision.CONFIRM, approved=True)) == 0


def test_read_reply_says_how_and_why(world):
    one = world.run("read-reply", "can you confirm it", "--json")
    assert one.json["decision"] is None and one.json["reason"]
    lines = '{"text": "sim", "language": "pt"}\nnot json\n{"text": "stop"}\n'
    batch = world.run("read-reply", "--batch", stdin=lines)
    decisions = [json.loads(line)["decision"] for line in batch.stdout.splitlines()]
    assert (batch.status, decisions) == (2, ["confirm", None, "cancel"])


def test_a_script_with_no_interpreter_line_runs_as_in_a_shell(world):
    (world.folder / "d.sh").write_text('echo "ran $1"\n')
    (world.folder / "d.sh").chmod(0o755)
    process = world.run("gate", "Go", "--route", "session", "--", "./d.sh", "a b", stdin="yes\n")
    assert (process.status, process.stdout) == (0, "ran a b\n")
