"""What is particular to Python callers. The methods themselves are in test_clients.py."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pydantic import BaseModel, Field

from askgate import Askgate, AsyncAskgate, ConfigError, Forbidden, InvalidInput, NotApproved


@pytest.fixture
def team(world):
    with Askgate(world.path) as team:
        yield team


def test_with_no_config_it_asks_on_stdin(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nyes\n"))
    with Askgate() as team:
        assert team.ask("Which region?", options=["EU", "US"]).answer == "EU"
        gate = team.gate("Deploy")
        assert gate and not team.get(gate.id)
        spent = team.wait(gate.id)
        assert not spent and "already used" in spent.reason


def test_a_key_with_no_server_does_not_fall_back_to_the_terminal():
    with pytest.raises(ConfigError, match="ASKGATE_URL"):
        Askgate(url="", key="agk_test")


def test_a_gated_function_runs_once_with_what_was_shown(team, world, box):
    dropped = []

    @team.requires_approval(route="telegram-gate")
    def drop_table(name: str, *, backup: Path = Path("/b")) -> str:
        dropped.append(name)
        return "done"

    with ThreadPoolExecutor() as pool:
        call = pool.submit(drop_table, "users")
        card = world.card("telegram")
        assert 'backup: "/b"\nname: "users"' in card.text and not dropped
        box.telegram.click("ana", card, "Yes")
        assert (call.result(30), dropped) == ("done", ["users"])


def test_arguments_changed_during_the_wait_are_not_approved(team, world, box):
    tables = ["logs"]
    drop = team.requires_approval(route="telegram-gate")(lambda names: pytest.fail("It ran."))
    with ThreadPoolExecutor() as pool:
        call = pool.submit(drop, tables)
        card = world.card("telegram")
        tables.append("users")
        box.telegram.click("ana", card, "Yes")
        with pytest.raises(NotApproved, match="not the action that was shown"):
            call.result(30)


def test_what_cannot_be_shown_or_decided_does_not_run(team):
    gated = team.requires_approval(route="slack-gate", timeout=0)(lambda x: pytest.fail("It ran."))
    with pytest.raises(InvalidInput, match="cannot be shown exactly"):
        gated(object())
    with pytest.raises(NotApproved, match="open"):
        gated(1)


def test_a_model_cannot_hide_a_value_from_approvers(team):
    class Drop(BaseModel, extra="allow"):
        force: bool = Field(exclude=True)
        _cascade: bool = True

    gated = team.requires_approval(route="slack-gate", timeout=0)(lambda x: pytest.fail("It ran."))
    with pytest.raises(NotApproved) as refusal:
        gated([Drop(force=True, table="users")])
    assert '[{"_cascade": true, "force": true, "table": "users"}]' in refusal.value.ask.gate.action


def test_an_extra_value_cannot_stand_in_for_a_field(team):
    class Drop(BaseModel, extra="allow"):
        force: bool = Field(alias="f")

    gated = team.requires_approval(route="slack-gate", timeout=0)(lambda x: pytest.fail("It ran."))
    with pytest.raises(InvalidInput, match="two values for 'force'"):
        gated(Drop(f=True, force=False))


def test_an_async_function_gets_the_words_of_an_adjust(world, box):
    async def main():
        async with AsyncAskgate(world.path) as team:

            @team.requires_approval(route="telegram-gate")
            async def deploy(where):
                return where

            for text in ("yes", "yes, but only staging"):
                before = len(box.telegram.messages())
                call = asyncio.create_task(deploy("all"))
                await asyncio.to_thread(world.until, lambda n=before: box.telegram.messages()[n:])
                box.telegram.say("ana", "-1001", text, reply_to=world.card("telegram"))
                yield (await asyncio.gather(call, return_exceptions=True))[0]

    async def collect():
        return [result async for result in main()]

    ran, refused = asyncio.run(collect())
    assert (ran, refused.ask.comment) == ("all", "yes, but only staging")


def test_a_cancelled_task_withdraws_its_gate(world):
    async def main():
        async with AsyncAskgate(world.path) as team:
            task = asyncio.create_task(team.gate("Deploy", route="slack-gate"))
            card = await asyncio.to_thread(world.card, "slack")
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
        return card

    assert "Withdrawn" in asyncio.run(main()).text


def test_a_local_command_answers_only_questions_open_to_anyone(team, world):
    world.configure(routes={"listed": {"to": "slack:C01", "responders": "sre"}})
    assert team.reply(team.ask("Why?", route="slack", wait=False).id, text="Because")
    with pytest.raises(Forbidden):
        team.reply(team.ask("Why?", route="listed", wait=False).id, text="Because")
    for route in ("slack-gate", "slack-dm"):
        with pytest.raises(Forbidden):
            team.reply(team.gate("Deploy", route=route, wait=False).id, decision="confirm")


@pytest.mark.parametrize(
    ("requester", "problem"),
    [(None, "must be in `people`"), ("eve", "'eve' is not"), ("ana", "too few")],
)
def test_a_gate_that_only_its_requester_could_pass_is_refused(team, world, requester, problem):
    policy = {"to": "slack:C01", "approvers": ["ana", "bo"], "quorum": 2, "self_approval": False}
    world.configure(routes={"strict": policy})
    with pytest.raises(InvalidInput, match=problem):
        team.gate("Deploy", route="strict", requested_by=requester)
    assert team.list() == []
