"""`askgate.testing.scripted`, as an application's tests use it."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from askgate import Askgate, AsyncAskgate, InvalidInput
from askgate.testing import scripted
from tests.support.frameworks import nothing_leaves_loopback as nothing_leaves_loopback
from tests.support.world import ROOT


@pytest.mark.parametrize("number", [0, 1])
def test_the_examples_in_the_docs_pass(number):
    code = re.findall(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(), re.S)[number]
    exec(code, names := {})
    [test] = [value for name, value in names.items() if name.startswith("test_")]
    test()


def test_replies_are_read_by_the_real_rules_whatever_the_environment(monkeypatch):
    monkeypatch.setenv("ASKGATE_URL", "not a url")
    monkeypatch.setenv("ASKGATE_CONFIG", "missing.yaml")
    two = [{"text": "Size?", "options": ["S", "L"]}, {"text": "Name?", "allow_free_text": True}]
    with scripted("1, 3", "2", "Rex", "I don't know", "yes, but only staging", "ja") as team:
        assert team.ask("Which?", options=[*"abc"], multi_select=True).answer == ["a", "c"]
        assert team.ask(questions=two, route="anything").answers == {"q1": "L", "q2": "Rex"}
        with Askgate() as own:
            assert own.ask("Why?").declined
        assert team.gate("Deploy").decision == "adjust"
        assert team.gate("Deploy", idempotency_key="once")
        assert not team.gate("Deploy", idempotency_key="once")
    assert [ask.title for ask in team.asked] == ["Which?", "Size?", "Why?", "Deploy", "Deploy"]
    with pytest.raises(InvalidInput, match="block that has ended"):
        own.ask("Anyone?")


def test_the_applications_own_askgate_is_scripted_only_within_the_block(world):
    own = AsyncAskgate(world.path)

    @own.requires_approval(route="slack-gate")
    async def drop(name):
        return name

    with scripted("yes", "Rex") as team, ThreadPoolExecutor() as elsewhere:
        assert elsewhere.submit(asyncio.run, drop("logs")).result() == "logs"
        assert asyncio.run(own.ask("Name?", route="slack")).answer == "Rex"
    assert team.asked[0].result.status == "succeeded"
    assert asyncio.run(own.list()) == world.box.slack.messages() == []
    asyncio.run(own.close())


def test_a_held_ask_gets_its_reply_when_it_is_relayed():
    with scripted("first", "second") as team:
        held = team.ask("Held?", role="subagent")
        assert team.ask("Direct?").answer == "first"
        assert team.wait(team.relay(held.id).id).answer == "second"


@pytest.mark.parametrize(
    ("replies", "ask", "words"),
    [
        ([], lambda team: team.gate("Deploy"), "No scripted reply is left(?s:.*)Deploy"),
        (["hmm", "yes"], lambda team: team.gate("Deploy"), "'hmm' settles nothing"),
        (["wait", "yes"], lambda team: team.gate("Deploy"), "'wait' settles nothing"),
        (["Mars", "1"], lambda team: team.ask("Where?", options=["EU", "US"]), "'Mars' settles"),
        (["x", "1"], lambda team: team.ask("How many?", type="integer"), "'x' settles"),
        ([""], lambda team: team.ask("Name?"), "reply ''"),
    ],
)
def test_a_script_that_does_not_fit_fails_even_if_the_code_hides_errors(replies, ask, words):
    with pytest.raises(AssertionError, match=words), scripted(*replies) as team:  # noqa: SIM117
        with suppress(Exception):
            ask(team)
    assert [each.status for each in team.asked] == ["cancelled"]


def test_a_reply_must_be_text():
    with pytest.raises(InvalidInput, match="A reply is text"), scripted(["yes"]):
        pass
