"""Runs that ask: before the model starts, in the middle, and unattended."""

import json

import pytest

from askgate.core.errors import ConfigError, InvalidInput
from askgate.sandbox.model import Call
from tests.support.model import clarify, echo, question, results

REPORT = Call("final_result", {"report": "# Fine"})


def asks_for(name, declared, **asked):
    pre_run = question("q", input_parameter=name) | asked
    return {"inputs": {name: declared}, "clarifying_questions": [pre_run]}


@pytest.mark.both_databases
def test_a_pre_run_answer_is_merged_before_the_model_starts(stage):
    stage.model.script = [Call("read_skill_file", {"path": "template.md"}), REPORT]
    run = stage.go("regional-report")
    assert run.status == "clarification_required"
    assert not stage.model.prompts
    run = stage.answer(run, "3")
    assert (run.status, run.inputs, run.ask_id) == ("completed", {"region": "apac"}, None)
    assert run.outputs == {"report": "# Fine"}
    assert '"region": "apac"' in stage.model.prompts[0].task
    assert "## Risks" in stage.model.prompts[1].results[0]


def test_a_question_is_skipped_when_its_input_is_given(stage):
    stage.model.script = [REPORT]
    assert stage.go("regional-report", inputs={"region": "emea"}).status == "completed"
    assert stage.world.client.page().asks == []
    assert stage.go("regional-report", inputs={"region": " "}).status == "clarification_required"


@pytest.mark.parametrize(
    ("kind", "asked", "reply", "value"),
    [
        ("integer", {"options": [10, 20]}, "B", 20),
        ("number", {"options": [], "allow_free_text": True}, "2.5", 2.5),
        ("boolean", {"options": [{"value": "false", "label": "Leave it"}, "true"]}, "1", False),
        ("array", {"multi_select": True}, "1, 2", ["short", "long"]),
        ("array", {}, "long", ["long"]),
    ],
)
def test_answers_take_their_inputs_type(stage, kind, asked, reply, value):
    stage.skill("ok", **asks_for("x", {"type": kind}, **asked))
    assert stage.answer(stage.go(), reply).inputs == {"x": value}


def test_an_answer_of_the_wrong_type_is_asked_for_again_but_not_for_ever(stage):
    stage.skill("ok", **asks_for("days", {"type": "integer"}, options=[], allow_free_text=True))
    run = stage.answer(stage.go(), "a week")
    assert run.status == "clarification_required"
    assert "whole number" in stage.ask(run).context
    assert stage.answer(run, "7").inputs == {"days": 7}
    run = stage.go()
    for _ in range(3):
        run = stage.answer(run, "a week")
    assert (run.status, run.error) == ("failed", "invalid_input")


def test_not_knowing_applies_the_default_or_leaves_the_choice_to_the_model(stage):
    stage.skill("ok", **asks_for("size", {"default": "long", "required": True}))
    assert stage.answer(stage.go(), "I don't know").inputs == {"size": "long"}
    stage.skill("ok", **asks_for("size", {"required": True}))
    assert stage.answer(stage.go(), "I don't know").status == "completed"
    assert "Choose it yourself from short, long" in stage.model.prompts[-1].task


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({}, "needs the input 'days'"),
        ({"days": "many"}, "inputs.days: expected a whole number"),
        ({"days": True}, "inputs.days: expected a whole number"),
        ({"dyas": 1}, "Did you mean 'days'"),
    ],
)
def test_bad_inputs_are_refused(stage, inputs, message):
    stage.skill(inputs={"days": {"type": "integer", "required": True}})
    with pytest.raises(InvalidInput, match=message):
        stage.start(inputs=inputs)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (None, "needs a model.*\n.*base_url"),
        ({"provider": "antropic", "name": "x"}, "Did you mean 'anthropic'"),
        ({"provider": "anthropic", "name": "x"}, "ANTHROPIC_API_KEY"),
    ],
)
def test_nobody_is_asked_without_a_model(stage, monkeypatch, model, message):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    stage.world.configure(model=model)
    with pytest.raises(ConfigError, match=message):
        stage.start("regional-report")
    assert stage.world.client.page().asks == []


@pytest.mark.parametrize("platform", ["slack", "telegram"])
def test_a_mid_run_question_is_a_card_and_its_answer_the_tools_result(stage, platform):
    stage.skill(clarify(), echo)
    run = stage.go(route=platform)
    assert run.status == "awaiting_input"
    card = stage.card(run, platform)
    assert "Cancel skill" in card.buttons
    getattr(stage.world.box, platform).click("bo", card, "long")
    stage.world.ended(stage.ask(run))
    assert results(stage.runs.resume(run.id)) == [
        {"answers": {"format": "long"}, "declined": False}
    ]


def test_not_knowing_resumes_with_declined(stage):
    stage.skill(clarify(), echo)
    run = stage.press(stage.go(route="slack"), "I don't know")
    assert results(run) == [{"answers": {}, "declined": True}]


def test_cancel_skill_aborts_the_run(stage):
    stage.skill(clarify(), echo)
    assert stage.press(stage.go(route="slack"), "Cancel skill").status == "cancelled"
    assert len(stage.model.prompts) == 1


@pytest.mark.both_databases
@pytest.mark.parametrize("skill", ["job", "regional-report"])
def test_a_question_times_out_even_where_there_is_no_model(stage, clock, skill):
    stage.skill(clarify(), echo)
    run = stage.go(skill)
    stage.world.configure(model=None)
    clock.skip(14 * 60)
    assert stage.runs.get(run.id).status == run.status
    clock.skip(61)
    run = stage.runs.get(run.id)
    assert (run.status, run.error) == ("failed", "clarification_timeout")
    assert run.ended_at


def test_the_timeout_can_be_set_and_a_bad_setting_is_refused(stage, monkeypatch):
    monkeypatch.setenv("SKILL_CLARIFICATION_TIMEOUT_SECONDS", "7200")
    ask = stage.ask(stage.start("regional-report"))
    assert round((ask.expires_at - ask.created_at).total_seconds()) == 7200
    monkeypatch.setenv("SKILL_CLARIFICATION_MAX_PER_BATCH", "lots")
    with pytest.raises(ConfigError, match="SKILL_CLARIFICATION_MAX_PER_BATCH: expected"):
        stage.start("regional-report", inputs={"region": "emea"})


@pytest.mark.parametrize(
    ("own", "variables", "shown"),
    [
        (None, {}, 4),
        (2, {"": "6"}, 2),
        (None, {"": "6"}, 6),
        (50, {}, 10),
        (8, {"_CEILING": "3"}, 3),
    ],
)
def test_the_batch_cap_and_its_ceiling(stage, monkeypatch, own, variables, shown):
    for suffix, value in variables.items():
        monkeypatch.setenv(f"SKILL_CLARIFICATION_MAX_PER_BATCH{suffix}", value)
    keys = "abcdefghijkl"
    stage.skill(clarify(*map(question, keys)), max_clarification_questions=own)
    run = stage.go(route="slack")
    card = json.dumps(stage.card(run).payload)
    assert [key for key in keys if f"Which {key}?" in card] == list(keys[:shown])
    assert len(stage.ask(run).questions) == len(keys)


def test_parallel_questions_each_get_their_own_answer(stage):
    stage.skill([clarify(question("x", "a", "b")), clarify(question("x", "c", "d"))], echo)
    run = stage.answer(stage.answer(stage.go(), "2"), "1")
    assert [each["answers"] for each in results(run)] == [{"x": "b"}, {"x": "c"}]
    assert len(stage.model.prompts) == 2


def test_a_skill_without_the_flag_is_not_offered_the_tool_and_cannot_call_it(stage):
    unasked = [clarify(), Call("ask_user_async", {"question": "?"}), Call("request_approval")]
    stage.skill(unasked, echo, asks=False)
    assert all("There is no tool" in each["error"] for each in results(stage.go()))
    assert [prompt.tools for prompt in stage.model.prompts] == [[], []]
    assert stage.world.client.page().asks == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"questions": [{"options": ["a"]}]}, "text: is missing"),
        ({"questions": []}, "at least one"),
        ({"questions": [question()], "route": "deploys"}, "route: unknown key"),
        ('{"questions": [', "not valid JSON"),
        ("[1]", "expected a mapping"),
        (r'{"questions": [{"text": "\ud83d", "options": ["a"]}]}', "not valid Unicode"),
    ],
)
def test_a_malformed_question_goes_back_to_the_model(stage, arguments, message):
    stage.skill(Call("ask_clarifying_question", arguments), clarify(), echo)
    mistake, answer = results(stage.answer(stage.go(), "1"))
    assert message in mistake["error"]
    assert answer["answers"] == {"format": "short"}


def test_an_unattended_question_takes_free_text_and_never_expires(stage, clock):
    stage.world.configure(routes={"brief": {"to": "slack:C01", "expires": "1h", "askers": "main"}})
    asked = {"question": "Which bucket?", "context": "Two match.", "choices": ["logs", "raw"]}
    stage.skill(Call("ask_user_async", asked), echo, asks=False)
    run = stage.go(route="brief", autopilot=True)
    assert run.status == "awaiting_user"
    assert stage.model.prompts[0].tools == ["ask_user_async"]
    assert "Two match." in stage.card(run).text
    clock.skip(30 * 86400)
    assert results(stage.answer(run, "the archive one")) == [
        {"answers": {"answer": "the archive one"}, "declined": False}
    ]


def test_a_question_that_reaches_nobody_fails_the_run(stage):
    stage.world.configure(routes={"lost": {"to": "slack:C404"}})
    run = stage.ended(stage.start("regional-report", route="lost"))
    assert (run.status, run.error) == ("failed", "undeliverable")
