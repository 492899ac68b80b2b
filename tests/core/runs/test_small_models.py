"""Runs whose model repeats itself, or fumbles its calls."""

import json

import pytest

from askgate.clients.local import LocalClient
from askgate.core.errors import Forbidden
from askgate.core.model.callers import Caller
from askgate.sandbox.model import Call
from tests.support.model import clarify, echo, question, results


def test_the_same_question_gets_the_earlier_answer_in_a_sentence(stage):
    again = question("other", "Long", "short", text=" which  format")
    unattended = Call("ask_user_async", {"question": "Which format?"})
    stage.skill(clarify(), [clarify(again), unattended], echo)
    run = stage.answer(stage.go(autopilot=True), "long")
    answers = [each["answers"] for each in results(run)]
    assert answers == [{"format": "long"}, {"other": "Long"}, {"answer": "long"}]
    assert len(stage.world.client.page().asks) == 1
    first, second, _ = (json.loads(text)["next"] for text in stage.model.prompts[-1].results)
    assert first.startswith("The person answered 'Which format?' with 'long'.")
    assert "asked before" in second
    assert len(json.dumps(stage.model.prompts[0].body["tools"][0])) < 500


def test_only_the_new_questions_of_a_call_are_asked(stage):
    both = clarify(question("tone"), question("size"), question())
    stage.skill(clarify(), both, echo, clarifying_questions=[question("tone")])
    run = stage.answer(stage.answer(stage.go(), "short"), "I don't know")
    assert [each.key for each in stage.ask(run).questions] == ["size"]
    merged = results(stage.answer(run, "long"))[1]
    assert merged == {"answers": {"tone": "short", "size": "long"}, "declined": True}


@pytest.mark.parametrize(
    "changed",
    [
        {"questions": [question("format", "short", "long", "huge")]},
        {"questions": [question("format", "short")]},
        {"questions": [question(multi_select=True)]},
        {"questions": [question(header="Appendix")]},
        {"questions": [question()], "context": "Now for the appendix."},
    ],
)
def test_a_question_that_differs_is_asked(stage, changed):
    stage.skill(clarify(), Call("ask_clarifying_question", changed))
    assert stage.answer(stage.go(), "long").status == "awaiting_input"


def test_an_approval_is_never_reused(stage):
    gate = Call("request_approval", {"title": "Post", "action": "post it"})
    stage.skill(gate, gate, tools="request_approval")
    first = stage.go()
    assert stage.answer(first, "yes").ask_id not in (None, first.ask_id)


def test_a_call_that_came_as_text_goes_back_and_is_never_the_output(stage):
    text = '<tool_call>{"name": "ask_clarifying_question", "arguments": {"questions": ["Why?"]}}'
    stage.skill(text, "done")
    assert stage.go().outputs == {"result": "done"}
    assert "did not run" in stage.model.prompts[-1].said("user")[-1]
    stage.skill(*[text] * 5, outputs={"summary": "markdown"})
    assert stage.go().error == "invalid_output"
    assert stage.world.client.page().asks == []


def test_a_wrong_path_is_answered_with_the_files(stage):
    calls = [{"path": "notes.txt"}, {"file": "a.md"}, {}, {"path": "a.md", "offset": ""}]
    stage.skill([Call("read_skill_file", each) for each in calls], echo)
    (stage.folder / "job/a.md").write_text("Be brief.")
    *wrong, read = results(stage.go())
    assert all('Files: a.md. Example: {"path": "a.md"}' in each["error"] for each in wrong)
    assert read == "Be brief."


def test_a_keys_run_is_answered_locally_unless_its_route_names_responders(stage):
    stage.world.configure(routes={"named": {"to": "slack:C01", "responders": "ana"}})
    key = LocalClient(stage.world.client.runtime, Caller(id="key:ci", label="ci"))
    run = stage.start("regional-report", route="slack", client=key)
    assert stage.world.run("answer", run.id, "3").status == 0
    assert stage.runs.get(run.id).inputs == {"region": "apac"}
    for route, client in (("named", stage.world.client), ("slack", key)):
        run = stage.start("regional-report", route=route, client=key)
        with pytest.raises(Forbidden):
            client.reply(run.ask_id, {"text": "3"})
