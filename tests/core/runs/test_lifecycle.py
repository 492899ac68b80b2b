"""Checkpoints, leases, the scheduler, limits, and who may see a run."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args

import pytest
from jsonschema import Draft202012Validator
from sqlalchemy import select

from askgate.clients.local import LocalClient
from askgate.clients.local_runs import schedule
from askgate.core.errors import ConfigError, Conflict, Forbidden, InvalidInput, NotFound
from askgate.core.model.callers import Caller
from askgate.core.runs.lease import TERM, Interrupted, leased
from askgate.core.skills.values import Type
from askgate.core.store import tables
from askgate.sandbox.model import Call
from tests.support.model import clarify, echo, question, results

OUTPUTS = {"total": {"type": "integer", "required": True}, "tags": {"type": "array"}}


def rewrite(stage, run, change):
    with stage.world.client.engine.database.write() as tx:
        mine = tables.runs.c.id == run.id
        record = json.loads(tx.run(select(tables.runs.c.document).where(mine)).scalar())
        tx.run(tables.runs.update().where(mine), document=json.dumps(change(record)))


class Stall:
    """A line of the script that waits to be let through."""

    def __init__(self, reply):
        self.reply, self.reached, self.open = reply, threading.Event(), threading.Event()

    def __call__(self, prompt):
        self.reached.set()
        self.open.wait(60)
        return self.reply


@pytest.mark.both_databases
def test_two_schedulers_resume_each_run_once(stage):
    stage.skill(clarify(), echo)
    runs = [stage.go() for _ in range(3)]
    for _ in range(2):
        schedule(stage.world.open().runtime)
    for run in runs:
        stage.world.client.reply(run.ask_id, {"text": "1"})
    assert [len(results(stage.ended(run))) for run in runs] == [1, 1, 1]
    assert len(stage.model.prompts) == 6
    with stage.world.client.engine.database.read() as tx:
        own = (tables.events.c.run_id == runs[0].id) & tables.events.c.ask_id.is_(None)
        names = tx.run(select(tables.events.c.name).where(own).order_by("id")).scalars().all()
    assert names == ["run.running", "run.awaiting_input", "run.running", "run.completed"]


def test_the_scheduler_carries_several_runs_at_once(stage):
    together = threading.Barrier(3, timeout=60)
    stage.skill(lambda prompt: f"number {together.wait()}")
    runs = [stage.start() for _ in range(3)]
    schedule(stage.world.client.runtime)
    assert len({stage.ended(run).outputs["result"] for run in runs}) == 3


@pytest.mark.both_databases
def test_a_stalled_holder_is_replaced_and_can_write_nothing(stage, clock):
    stage.skill("done")
    run, database = stage.start(), stage.world.client.engine.database
    with leased(database, run.id) as stalled:
        assert stage.runs.resume(run.id).status == "running"
        assert not stage.model.prompts

        def taken_over():
            clock.skip(TERM + 1)
            return stage.runs.resume(run.id).status == "completed"

        stage.world.until(taken_over)
        stalled.run.fail("stale", "From the process that stalled.")
        with pytest.raises(Interrupted):
            stalled.save()
    assert stage.runs.get(run.id).outputs == {"result": "done"}


def test_cancelling_stops_a_run_in_the_middle_of_a_model_call(stage):
    stage.skill(stall := Stall(clarify()))
    run = stage.start()
    with ThreadPoolExecutor() as pool:
        resumed = pool.submit(stage.runs.resume, run.id)
        assert stall.reached.wait(60)
        stage.runs.cancel(run.id)
        assert resumed.result(30).status == "cancelled"
        stall.open.set()
    assert stage.world.client.page().asks == []


@pytest.mark.both_databases
def test_cancelling_withdraws_the_card_and_an_ended_run_stays_as_it_is(stage):
    stage.skill("done")
    run = stage.start("regional-report", route="slack")
    card = stage.card(run)
    assert stage.runs.cancel(run.id).status == "cancelled"
    stage.world.until(lambda: not card.buttons)
    assert stage.runs.cancel(stage.go().id).status == "completed"


def test_a_scheduler_that_closes_leaves_its_run_to_the_next(stage):
    stage.skill(stall := Stall("done"))
    run, server = stage.start(), stage.world.open()
    schedule(server.runtime)
    assert stall.reached.wait(60)
    server.close()
    stall.open.set()
    assert stage.runs.resume(run.id).status == "completed"


def test_a_process_without_the_model_leaves_the_run_as_it_is(stage):
    stage.skill(clarify(), echo)
    run = stage.go()
    stage.world.configure(model=None)
    with pytest.raises(ConfigError, match="needs a model"):
        stage.answer(run, "1")
    stage.world.configure(model=stage.model.settings())
    assert results(stage.runs.resume(run.id))[0]["answers"] == {"format": "short"}


def test_a_run_keeps_the_playbook_it_started_with(stage):
    stage.skill(clarify(), echo, playbook="The first wording.")
    run = stage.go()
    stage.skill(clarify(), echo, playbook="Another wording.")
    stage.answer(run, "1")
    assert stage.model.prompts[-1].said("system")[0].endswith("The first wording.")


def test_a_checkpoint_of_version_1_resumes_whichever_library_wrote_it(stage):
    stage.skill("", echo)
    run = stage.start()
    frozen = json.loads(Path(__file__).with_name("checkpoint_v1.json").read_text())
    rewrite(stage, run, lambda record: frozen | {"id": run.id})
    assert results(stage.runs.resume(run.id))[0]["answers"] == {"format": "long"}
    (call,) = stage.model.prompts[0].body["messages"][2]["tool_calls"]
    assert call["function"]["name"] == "ask_clarifying_question"


def test_a_newer_checkpoint_is_refused_and_left_alone(stage):
    stage.skill("done")
    run = stage.start()
    rewrite(stage, run, lambda record: record | {"version": 2})
    with pytest.raises(Conflict, match="Upgrade askgate"):
        stage.runs.resume(run.id)
    assert not stage.model.prompts


@pytest.mark.parametrize(
    ("faults", "error", "left"),
    [([429, 500, 503], None, 0), ([500] * 7, "model_error", 1), ([401, 401], "model_error", 1)],
)
def test_only_transient_model_errors_are_retried(stage, faults, error, left):
    stage.skill("done")
    stage.model.faults = list(faults)
    assert (stage.go().error, len(stage.model.faults)) == (error, left)


@pytest.mark.parametrize(
    "reply",
    [
        Call("final_result", {"total": 3, "tags": ["a"]}),
        Call("final_result", {"total": "3", "tags": "a"}),
        '```json\n{"total": 3, "tags": ["a"]}\n```',
    ],
)
def test_outputs_are_typed(stage, reply):
    stage.skill(reply, outputs=OUTPUTS)
    assert stage.go().outputs == {"total": 3, "tags": ["a"]}


def test_every_type_of_output_is_offered_as_valid_json_schema(stage):
    outputs = {kind: kind for kind in get_args(Type)}
    stage.skill(Call("final_result", {"date": "14 March 2027"}), outputs=outputs)
    assert stage.go().outputs == {"date": "2027-03-14"}
    offered = {each["function"]["name"]: each for each in stage.model.prompts[0].body["tools"]}
    Draft202012Validator.check_schema(offered["final_result"]["function"]["parameters"])


def test_invalid_outputs_go_back_to_the_model_a_few_times(stage):
    wrong = ["Three.", Call("final_result", {"total": "x"}), Call("final_result", {})]
    stage.skill(*wrong, Call("final_result", {"total": 3}), outputs=OUTPUTS)
    assert stage.go().outputs == {"total": 3}
    assert "calling final_result" in stage.model.prompts[-1].said("user")[-1]
    assert "'total' is missing" in stage.model.prompts[-1].results[-1]
    stage.model.script = wrong * 2
    assert stage.go().error == "invalid_output"


def test_an_empty_reply_is_no_result(stage):
    stage.skill(" ", "done")
    assert stage.go().outputs == {"result": "done"}


def test_a_run_cannot_end_past_a_question_of_the_same_turn(stage):
    stage.skill([Call("final_result", {"total": 1}), clarify()], outputs=OUTPUTS)
    assert stage.go().status == "awaiting_input"


def test_mistakes_rounds_and_usage_are_capped_across_pauses(stage):
    stage.skill(*[Call("nothing")] * 9)
    assert (stage.go().error, len(stage.model.prompts)) == ("invalid_tool_call", 4)
    stage.skill(clarify(), clarify(question("size")), "done")
    run = stage.go()
    rewrite(stage, run, lambda record: record | {"steps": [{"text": "-"}] * 99 + record["steps"]})
    assert stage.answer(run, "1").error == "too_many_rounds"
    stage.model.tokens = 1_000_000
    assert stage.answer(stage.answer(stage.go(), "1"), "1").error == "usage_limit"


@pytest.mark.both_databases
def test_an_idempotency_key_names_one_run(stage):
    run = stage.start("regional-report", key="nightly")
    assert stage.start("regional-report", key="nightly") == run
    with pytest.raises(InvalidInput, match="started differently"):
        stage.start("summarise-topic", key="nightly")
    assert len(stage.world.client.page().asks) == 1


def test_a_run_is_its_owners_to_change_and_an_auditors_to_read(stage):
    def key(name, *abilities, routes=()):
        caller = Caller(id=name, label=name, abilities=abilities, routes=routes)
        return LocalClient(stage.world.client.runtime, caller)

    run = stage.start("regional-report", client=key("ci", "ask"))
    with pytest.raises(Forbidden):
        stage.start("regional-report", client=key("ci", "ask", routes=("slack",)))
    for stranger in (key("other", "ask"), key("ci", "ask", routes=("slack",))):
        for act in (stranger.runs.get, stranger.runs.resume, stranger.runs.cancel):
            with pytest.raises(NotFound):
                act(run.id)
    auditor = key("auditor", "audit").runs
    assert auditor.get(run.id) == run
    with pytest.raises(Forbidden):
        auditor.cancel(run.id)
    assert key("root", "admin").runs.cancel(run.id).status == "cancelled"


def test_a_wait_ends_at_the_next_ask_or_at_the_end(stage):
    stage.skill(stall := Stall(clarify()), echo)
    run = stage.start()
    schedule(stage.world.open().runtime)
    assert stage.runs.wait(run.id, 0).status == "running"
    stall.open.set()
    stage.world.until(lambda: stage.runs.wait(run.id, 0.2).ask_id, 60)
    run = stage.runs.get(run.id)

    async def answered():
        watching = asyncio.create_task(stage.runs.watch(run.id, 60))
        await asyncio.to_thread(stage.world.client.reply, run.ask_id, {"text": "1"})
        return await watching

    assert asyncio.run(answered()).status == "completed"
