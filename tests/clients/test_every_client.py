"""One suite for `Askgate`, `AsyncAskgate` and the CLI, on the database and through a server."""

import asyncio
import inspect
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from askgate import Askgate, AsyncAskgate, Conflict, Forbidden, InvalidInput, NotApproved, NotFound
from askgate.core.station import inbound_problem
from tests.support.server import Server


class Blocking:
    """Lets the cases call `AsyncAskgate` as they call `Askgate`."""

    def __init__(self, team):
        self._team = team

    def __getattr__(self, name):
        method = getattr(self._team, name)
        if not inspect.iscoroutinefunction(method):
            return method
        return lambda *arguments, **options: asyncio.run(method(*arguments, **options))


@pytest.fixture(params=["local", "remote"])
def env(request, world):
    world.configure(telegram=None, routes=dict.fromkeys(world.settings["routes"]))
    routes = {"slack": {"to": "slack:C01"}, "gate": {"to": "slack:C01", "approvers": "sre"}}
    world.configure(routes=routes | {"default": {"to": "session"}})
    with ExitStack() as stack:
        local = {"ASKGATE_CONFIG": str(world.path)}
        yield local if request.param == "local" else stack.enter_context(Server(world)).env()


@pytest.fixture(params=[Askgate, AsyncAskgate])
def team(request, env, monkeypatch):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    opened = Blocking(request.param())
    yield opened
    opened.close()


@pytest.fixture
def press(world):
    """Press a button on the next new card, from another thread, while the test waits."""
    seen = set()

    def click(label, person):
        def fresh():
            return [m for m in world.box.slack.messages() if m.buttons and m.id not in seen]

        card = world.until(fresh)[-1]
        seen.add(card.id)
        world.until(lambda: not inbound_problem(world.client.engine, "slack"))
        if label == "Adjust":
            world.box.slack.click(person, card, label)
            world.box.slack.submit(person, "staging only")
        else:
            world.box.slack.click(person, card, label)

    with ThreadPoolExecutor(1) as pool:
        pressed = []
        yield lambda label, person="ana": pressed.append(pool.submit(click, label, person))
    for each in pressed:
        each.result()


def test_questions(team, press):
    press("US")
    ask = team.ask(
        "Which region?", options=["EU", "US"], route="slack", metadata={"n": [1.5, None]}
    )
    assert ask and ask.answer == "US" and ask.answered_by == ["ana"]
    assert ask.metadata == {"n": [1.5, None]}

    press("I don't know")
    ask = team.ask("Which zone?", options=["a", "b"], route="slack")
    assert ask.declined and not ask

    ask = team.ask("Which size?", options=["S", "L"], route="slack", timeout=0.05)
    assert ask.status == "open" and not ask
    assert team.cancel(ask.id).status == team.wait(ask.id).status == "cancelled"

    ask = team.ask("Which?", options=["S", "L"], route="slack", expires=0.05)
    assert ask.status == "expired" and not ask


def test_replies_relays_and_lists(team):
    questions = [
        {"key": "region", "text": "Where?", "options": ["EU", "US"]},
        {"key": "parts", "text": "What?", "options": ["api", "web"], "multi_select": True},
    ]
    ask = team.ask(questions=questions, wait=False, run_id="job 7/é")
    assert team.reply(ask.id, text="hmm").hint
    assert team.reply(ask.id, text="2").status == "open"
    team.reply(ask.id, text="1, 2")
    assert team.wait(ask.id).answers == {"region": "US", "parts": ["api", "web"]}
    with pytest.raises(Conflict, match="did not count"):
        team.reply(ask.id, text="1")

    held = team.ask("Name?", role="subagent", host="claude", run_id="job 7/é")
    assert [each.id for each in team.list(status="held", run_id="job 7/é")] == [held.id]
    assert team.relay(held.id).status == "open"
    assert team.reply(held.id, answers={"answer": "名前\n2"}).answer == "名前\n2"
    assert [each.id for each in team.list()] == [held.id, ask.id]


def test_gates(team, press):
    press("Yes")
    gate = team.gate("Deploy", action=" make 'deploy'\r\n", route="gate")
    assert gate and gate.redeemed_at
    assert not team.get(gate.id) and not team.wait(gate.id)
    with pytest.raises(Conflict, match="already used"):
        team.redeem(gate.id, route="gate", action=" make 'deploy'\r\n")

    press("Adjust")
    first = team.gate("Migrate", route="gate")
    assert not first and (first.decision, first.comment) == ("adjust", "staging only")
    second = team.gate("Migrate staging", route="gate", supersedes=first.id, wait=False)
    assert team.get(first.id).superseded_by == second.id
    with pytest.raises((Forbidden, Conflict)):
        team.reply(second.id, decision="confirm")
    team.cancel(second.id)

    own = team.gate("Drop", action="drop a", wait=False)
    assert not team.reply(own.id, text="sim")
    with pytest.raises(Conflict, match="not the action"):
        team.redeem(own.id, route="default", action="drop b")
    for _ in range(2):
        assert team.redeem(own.id, route="default", action="drop a", attempt="once")


def test_a_gated_function(team, press):
    ran = []

    @team.requires_approval(route="gate")
    def drop(table):
        ran.append(table)

    press("Yes")
    drop("old")
    press("Cancel")
    with pytest.raises(NotApproved):
        drop("new")
    assert ran == ["old"]


def test_idempotency_and_errors(team):
    for key in ("job-7", '"quoted" 鍵'):
        first, again = (team.ask("Name?", wait=False, idempotency_key=key) for _ in range(2))
        assert first.id == again.id
        with pytest.raises(InvalidInput, match="something else"):
            team.ask("Age?", wait=False, idempotency_key=key)
    with pytest.raises(InvalidInput, match="Did you mean 'slack'"):
        team.ask("Name?", route="slak")
    with pytest.raises(InvalidInput, match="one line"):
        team.ask("Name?", idempotency_key="a\r\nb: c")
    assert team.reply(first.id, text="\udc80").answer == "\ufffd"
    for missing in ("ask_000000000000", "", "..", "a/cancel", "a?b", "é\n"):
        with pytest.raises(NotFound):
            team.get(missing)


def test_the_command_line(env, world, press):
    question = world.run("ask", "Which region?", "-o", "EU", "-o", "US", stdin="2\n", env=env)
    assert (question.status, question.stdout) == (0, "US\n")

    command = ["--route", "gate", "--", sys.executable, "-c", "print('ran')"]
    detached = world.run("gate", "Deploy", "--detach", *command, env=env)
    ask_id = detached.stdout.strip()
    assert detached.status == 14
    assert world.client.get(ask_id).gate.action == shlex.join(command[3:])
    press("Yes")
    assert world.client.wait(ask_id, 60).approved
    redeemed, again = (world.run("redeem", ask_id, *command, env=env) for _ in range(2))
    assert (redeemed.status, redeemed.stdout) == (0, "ran\n")
    assert (again.status, again.stdout) == (1, "")
