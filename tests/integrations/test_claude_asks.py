"""What a Claude Code tool call looks like as an ask, and what its outcome tells the host."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askgate.core.errors import InvalidInput
from askgate.integrations.hooks.actions import action
from askgate.integrations.hooks.asks import verdict_for
from askgate.integrations.hooks.repository import repository_name
from tests.support.hosts import request_for, tool_call


def call(tool="Bash", cwd="/code/api", subagent=None, **arguments):
    return tool_call(tool, arguments, cwd, subagent)


def question(text, *labels, **more):
    return {"question": text, "options": [{"label": label} for label in labels]} | more


def test_a_command_is_shown_as_typed_with_every_other_field():
    shown = action(call(command='cd app &&\n  echo "a\\b"', dangerouslyDisableSandbox=True))
    assert shown.splitlines() == [
        'Bash in "/code/api"',
        "dangerouslyDisableSandbox: true",
        "command:",
        "cd app &&",
        '  echo "a\\b"',
    ]


def test_edits_are_shown_as_diffs():
    edit = {"old_string": "def f():\n    return 1", "new_string": "def f():\n    return 2"}
    diff = ["@@", "  def f():", "-     return 1", "+     return 2"]
    single = action(call("Edit", file_path="a.py", replace_all=True, **edit))
    assert single.splitlines()[1:] == ['file_path: "a.py"', "replace_all: true", *diff]
    several = action(call("MultiEdit", file_path="a.py", edits=[edit, edit]))
    assert several.splitlines()[2:] == ["@@ edit 1", *diff, "@@ edit 2", *diff]


TEXTS = st.lists(st.sampled_from(["a", "\n", "@@", "- ", "  ", "command:", 'x: "a"']), max_size=3)
TEXT = TEXTS.map("".join)
EDIT = st.fixed_dictionaries({"old_string": TEXT, "new_string": TEXT}, optional={"x": TEXT})
KEYS = st.sampled_from(["command", "content", "x", "old_string", "new_string", "edits", "@@"])
INPUT = st.dictionaries(KEYS | TEXT, TEXT | st.none() | st.lists(EDIT, max_size=2), max_size=3)


@given(st.lists(INPUT | EDIT, min_size=10, max_size=20))
def test_different_inputs_never_share_an_action(inputs):
    distinct = {json.dumps(each, sort_keys=True) for each in inputs}
    assert len({action(call(**each)) for each in inputs}) == len(distinct)


def test_a_secret_is_not_half_shown_by_the_title():
    request = request_for(call(command=f"{'x' * 80} ghp_{'a' * 36}"), "default")
    assert "ghp_a" not in request.gate.title


@pytest.mark.parametrize(
    "url", ["git@example.com:acme/api.git", "https://me:hunter2@example.com/acme/api/"]
)
def test_the_repository_is_named_by_its_origin_and_branch(tmp_path, url):
    linked = tmp_path / "clone/.git/worktrees/fix"
    linked.mkdir(parents=True)
    (tmp_path / "fix").mkdir()
    for name, text in {
        "clone/.git/config": f'[core]\n[remote "origin"]\n\turl = {url}\n',
        "clone/.git/HEAD": "ref: refs/heads/main\n",
        "clone/.git/worktrees/fix/HEAD": "ref: refs/heads/bug/7\n",
        "clone/.git/worktrees/fix/commondir": "../..\n",
        "fix/.git": f"gitdir: {linked}\n",
    }.items():
        (tmp_path / name).write_text(text)
    assert repository_name(str(tmp_path / "clone/src/deep")) == "acme/api (main)"
    assert repository_name(str(tmp_path / "fix")) == "acme/api (bug/7)"


def test_a_subagents_call_is_never_held_and_keeps_its_buttons(world):
    world.configure(routes={"main": {"to": "slack:U01", "askers": "main"}})
    for route, buttons in [("slack-gate", ["Yes", "Adjust", "Cancel"]), ("main", [])]:
        ask = world.client.create(request_for(call(command="ls", subagent="Explore"), route))
        assert ask.status == "open" and world.card("slack", ask).buttons == buttons


def outcome(world, made, *replies):
    ask = world.client.create(request_for(made, "session"))
    for text in replies:
        ask = world.client.reply(ask.id, {"text": text})
    return verdict_for(made, ask)


def test_several_picks_and_free_text_come_back_as_the_host_spells_them(world):
    questions = [
        question("Which checks?", "Lint", "Types", "Tests", multiSelect=True),
        question("Which name?", "api", "core"),
    ]
    verdict = outcome(world, call("AskUserQuestion", questions=questions), "1, 3", "billing-v2")
    assert verdict.arguments["answers"] == {
        "Which checks?": "Lint, Tests",
        "Which name?": "billing-v2",
    }


def test_all_else_denies_and_says_why(world):
    asked = call("AskUserQuestion", questions=[question("Which?", "Red", "Blue")])
    for made, reply, words in [
        (asked, "I don't know", "does not know"),
        (asked, "cancel", "cancelled"),
        (call(command="ls"), "yes, but only staging", "this change: yes, but only staging"),
        (call(command="ls"), "no", "Refused"),
        (call(command="ls"), "yes", "does not count"),  # Confirmed, but not redeemed.
    ]:
        verdict = outcome(world, made, reply)
        assert (verdict.kind, verdict.arguments) == ("deny", None) and words in verdict.reason


@pytest.mark.parametrize("questions", [None, ["Why?"], [{}], [question("A?", "x", "y")] * 2])
def test_malformed_questions_are_refused(questions):
    with pytest.raises(InvalidInput, match="questions"):
        request_for(call("AskUserQuestion", questions=questions), "default")
