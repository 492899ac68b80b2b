"""An approval covers its files, from Python and the command line, locally and through a server."""

import asyncio
import os
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

from askgate import Askgate, AsyncAskgate, Conflict, InvalidInput, NotApproved
from askgate.clients import attaching
from askgate.core import limits
from askgate.core.station import inbound_problem
from tests.support.files import BINARY, digest, gate_with, picture, plan, upload
from tests.support.server import Server

RUN = ["--", sys.executable, "-c", "open('ran', 'w')"]
ATTACH = ["--attach", "plan.txt", "--attach", "plan.bin"]


@pytest.fixture(params=["local", "remote"])
def env(request, world):
    world.configure(telegram=None, routes=dict.fromkeys(world.settings["routes"]))
    routes = {"gate": {"to": "slack:C01", "approvers": "sre"}, "default": {"to": "session"}}
    world.configure(routes=routes)
    Path("plan.txt").write_text(plan(colour=True))
    Path("plan.bin").write_bytes(BINARY)
    with ExitStack() as stack:
        local = {"ASKGATE_CONFIG": str(world.path)}
        yield local if request.param == "local" else stack.enter_context(Server(world)).env()


@pytest.fixture
def team(env, monkeypatch):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with Askgate() as opened:
        yield opened


def card_with(world, label):
    cards = world.until(lambda: [m for m in world.box.slack.messages() if label in m.buttons], 90)
    world.until(lambda: not inbound_problem(world.client.engine, "slack"))
    return cards[-1]


def approve(world, meanwhile=lambda: None):
    card = card_with(world, "Yes")
    meanwhile()
    world.box.slack.click("ana", card, "Yes")


def tamper():
    Path("plan.bin").write_bytes(BINARY + b"!")


def test_a_command_runs_only_on_the_files_that_were_shown(world, env):
    gate = world.spawn("gate", "Apply", "--route", "gate", *ATTACH, "--json", *RUN, env=env)
    approve(world, tamper)
    assert gate.status == 1 and "plan.bin has changed" in gate.stderr and not Path("ran").exists()
    again = ["redeem", gate.json["id"], "--route", "gate"]
    Path("plan.bin").write_bytes(BINARY)
    assert "also covers plan.txt" in world.run(*again, *ATTACH[2:], *RUN, env=env).stderr
    assert not Path("ran").exists()
    assert world.run(*again, *ATTACH, *RUN, env=env).status == 0 and Path("ran").exists()


def test_an_answers_files_are_saved_under_safe_names_and_over_nothing(world, env):
    Path("out").mkdir()
    Path("out/notes.txt").symlink_to(world.folder / "precious")
    flags = ["--route", "gate", "--allow-files", "--save-to", "out", "--json"]
    asking = world.spawn("ask", "What do you see?", *flags, env=env)
    files = [("../../notes.txt", b"one"), ("notes.txt", b"two"), (".shot.png", picture())]
    world.box.slack.say("ana", "C01", "this", card_with(world, "Answer…"), files=files)
    assert asking.status == 0 and asking.json["answers"] == {"answer": "this"}
    saved = {each["path"]: Path(each["path"]).read_bytes() for each in asking.json["files"]}
    assert saved == {
        "out/notes-2.txt": b"one",
        "out/notes-3.txt": b"two",
        "out/shot.png": picture(),
    }
    assert not Path("precious").exists()
    with Askgate(
        env.get("ASKGATE_CONFIG"), url=env.get("ASKGATE_URL"), key=env.get("ASKGATE_KEY")
    ) as team:
        assert list(map(str, team.save_files(asking.json["id"], "out"))) == list(saved)
        assert team.read_file(asking.json["files"][0]["id"]) == b"one"


def test_python_checks_the_files_again_however_it_redeems(team):
    files = ["plan.txt", Path("plan.bin"), ("note.md", "# hello")]
    gate = team.gate("Apply", attachments=files, wait=False, idempotency_key="k")
    assert team.gate("Apply", attachments=files, wait=False, idempotency_key="k").id == gate.id
    assert [(each.name, each.size) for each in gate.attachments][1:] == [
        ("plan.bin", 260),
        ("note.md", 7),
    ]
    assert "plan.txt · 631 lines" in gate.prompt
    team.reply(gate.id, text="yes")
    assert "Name every file" in team.wait(gate.id).reason

    Path("plan.txt").rename("aside")
    with pytest.raises(InvalidInput, match="Cannot read"):
        team.wait(gate.id, attachments=files)
    Path("plan.bin").rename("plan.txt")
    Path("aside").rename("plan.bin")
    assert "shown as another file" in team.wait(gate.id, attachments=files).reason
    digests = [each.sha256.upper() for each in gate.attachments]
    assert team.redeem(gate.id, route="default", action="Apply", attachments=digests)


@pytest.mark.parametrize("way", ["gate", "async", "function"])
@pytest.mark.parametrize("changed", [False, True])
def test_a_waiting_caller_notices_a_change(world, team, way, changed):
    options = {"route": "gate", "attachments": ["plan.bin"], "timeout": 60}

    async def awaited():
        async with AsyncAskgate() as other:
            return await other.gate("Apply", **options)

    def call():
        try:
            return team.requires_approval(**options)(lambda: True)()
        except NotApproved:
            return False

    ways = {"gate": lambda: team.gate("Apply", **options), "function": call}
    person = threading.Thread(target=approve, args=(world, tamper if changed else lambda: None))
    person.start()
    assert bool(ways.get(way, lambda: asyncio.run(awaited()))()) is not changed
    person.join()


def test_a_file_that_changes_during_the_redeem_stops_the_action(world):
    class Slow:
        def __getattr__(self, name):
            return getattr(world.client, name)

        def redeem(self, *arguments):
            tamper()
            return world.client.redeem(*arguments)

    Path("plan.bin").write_bytes(BINARY)
    ask = gate_with(world.client, upload(world.client, plan_bin=BINARY))
    world.client.reply(ask.id, {"text": "yes"})
    with pytest.raises(Conflict, match="nothing may run"):
        attaching.redeem(
            Slow(), ask.id, "session", "terraform apply", None, attaching.sources("plan.bin")
        )
    assert world.get(ask).result.status == "failed"


def test_a_pipe_is_read_once():
    os.mkfifo("pipe")
    threading.Thread(target=Path("pipe").write_text, args=("plan",)).start()
    (source,) = attaching.sources(["pipe"])
    assert digest(source.read()) == digest(source.read()) == digest("plan")


@pytest.mark.parametrize(
    ("given", "error"),
    [
        (["big"], "past the limit of 10 MB"),
        (["/dev/zero"], "past the limit of 10 MB"),
        (["."], "is a folder"),
        (["none"], "Cannot read"),
        ([("a", str(n)) for n in range(11)], "past the limit of 10"),
        ([5], "expected a path"),
        (b"bytes", "expected a list"),
    ],
)
def test_what_cannot_be_attached_is_refused_before_anything_is_sent(world, given, error):
    with Path("big").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with Askgate(world.path) as team, pytest.raises(InvalidInput, match=error):
        team.gate("Apply", route="session", attachments=given, wait=False)
    assert world.client.page().asks == []


def test_the_command_line_takes_types_and_suggests_attach(world):
    flags = ["--route", "session", "--type", "integer", "--min", "1", "--max", "9"]
    asked = world.run("ask", "How many?", *flags, stdin="12\n07\n")
    assert asked.stdout == "7\n" and "does not fit" in asked.stderr
    coloured = world.run(
        "gate", "Apply", "--action", "\x1b[1mplan", "--route", "session", "--detach"
    )
    assert "--attach" in coloured.stderr


def test_a_file_that_changes_while_the_last_cards_go_out_stops_the_command(world):
    Path("plan.bin").write_bytes(BINARY)
    gate = world.spawn("gate", "Apply", "--route", "slack-gate", *ATTACH[2:], *RUN)
    card = card_with(world, "Yes")
    slow = world.box.slack.fail("chat.update", "slow", times=None)
    world.box.slack.click("ana", card, "Yes")
    world.until(lambda: "confirm by ana" in gate.stderr)
    tamper()
    slow.release()
    assert gate.status == 1 and "nothing may run" in gate.stderr and not Path("ran").exists()
    assert world.client.page().asks[0].result.status == "failed"
