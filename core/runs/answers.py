"""What the end of its ask means for a run. This needs no model, so any process can apply it."""

import json
import os
from collections.abc import Mapping

from askgate.core.engine.base import Engine
from askgate.core.errors import InvalidInput
from askgate.core.model.asks import Decision, Request, Status
from askgate.core.model.records import Record
from askgate.core.parsing.nodes import Node
from askgate.core.parsing.sentences import answers_in_words
from askgate.core.rules import lifecycle
from askgate.core.rules.review import ITSELF
from askgate.core.runs import again, questions, rows
from askgate.core.runs.recall import Earlier, recall, request_of
from askgate.core.runs.records import RunRecord
from askgate.core.runs.values import RunStatus
from askgate.core.skills.parameters import typed
from askgate.core.store.database import Transaction

_MOST_MISFITS = 3
_REFUSALS = {
    Decision.ADJUST: "Not approved. Make the change in `comment`, and ask again.",
    Decision.SKIP: "Not approved. Skip this step, and carry on with the rest.",
    Decision.DECLINE: "Not approved. Carry on without it.",
}


def current(engine: Engine, run_id: str) -> RunRecord:
    """The run as it stands, once its ask's deadline and outcome are taken into account."""
    while True:
        with engine.database.read() as tx:
            run = rows.record(rows.row(tx, run_id))
            if run.ask_id is None:
                return run
            ask = engine.peek(tx, run.ask_id).record
            if not ask.status.ended and (ask.due_at is None or ask.due_at > tx.now):
                return run
        with engine.database.write() as tx:
            with engine.turn(tx, ask.id) as turn:
                pass  # Fires its timers, and holds its lock until the commit.
            before = rows.row(tx, run_id, lock=True)
            if before.ask_id == ask.id and turn.record.status.ended:
                run = rows.record(before)
                _take(engine, tx, run, turn.record)
                rows.save(tx, run, before)


def cancel(engine: Engine, run_id: str, by: str) -> RunRecord:
    """End a run and withdraw its ask. One that has ended keeps its outcome."""
    while not (run := current(engine, run_id)).status.ended:
        with engine.database.write() as tx:
            if run.ask_id:
                with engine.turn(tx, run.ask_id) as turn:
                    lifecycle.withdraw(turn, by)
            before = rows.row(tx, run_id, lock=True)
            if (before.status, before.ask_id) == (run.status, run.ask_id):
                run = rows.record(before)
                run.end(RunStatus.CANCELLED)
                rows.save(tx, run, before)
    return run


def _take(engine: Engine, tx: Transaction, run: RunRecord, ask: Record) -> None:
    refused = ask.decision is Decision.CANCEL or ask.revoked_by not in (None, ITSELF)
    if ask.status is Status.CANCELLED or refused:
        run.end(RunStatus.CANCELLED)
    elif ask.status is Status.EXPIRED:
        error = "approval_timeout" if ask.request.gate else "clarification_timeout"
        run.fail(error, f"Nobody answered {ask.id} in time. {again.advice(run, ask.config_path)}")
    elif ask.status is Status.UNDELIVERABLE:
        run.fail("undeliverable", f"{ask.id} reached nobody. {ask.reason}")
    elif run.status is RunStatus.CLARIFICATION_REQUIRED:
        _merge(engine, tx, run, ask)
    else:
        _answer_call(run, ask)


def _merge(engine: Engine, tx: Transaction, run: RunRecord, ask: Record) -> None:
    problems = []
    for each in questions.unasked(run):
        answer, parameter = ask.answers.get(each.question.key), run.skill.inputs.get(each.input)
        if not answer:
            run.unknown.append(each.input)
            continue
        try:
            node = Node(answer, path=each.input)
            run.inputs[each.input] = typed(node, parameter.type) if parameter else answer
        except InvalidInput as problem:
            problems.append(str(problem))
    run.misfits += bool(problems)
    if run.misfits >= _MOST_MISFITS:
        run.fail("invalid_input", " ".join(problems))
    elif problems and run.request.route not in engine.config().routes:
        run.fail("undeliverable", f"Route {run.request.route!r} is no longer in the config.")
    else:
        questions.clarify(engine, tx, run, "\n".join(problems) or None)


def _answer_call(run: RunRecord, ask: Record) -> None:
    call = run.next_call
    assert call is not None
    call.ask_id, call.decision = ask.id, ask.decision
    run.status, run.ask_id = RunStatus.RUNNING, None
    if not ask.request.gate:
        whole = request_of(run, call) or ask.request  # Its repeats were left out of the ask.
        fresh = {
            each.key: Earlier(ask.answers.get(each.key), ask.declined)
            for each in ask.request.questions
        }
        call.result = answered(whole, recall(run, whole) | fresh)
    elif ask.decision is Decision.CONFIRM:  # It counts only once the loop has redeemed it.
        call.attempt = os.urandom(12).hex()
    else:
        advice = _REFUSALS[ask.decision or Decision.DECLINE]
        refuse(run, advice, decision=ask.decision, comment=ask.comment)


def answered(request: Request, settled: Mapping[str, Earlier], preface: str = "") -> str:
    answers = {key: each.answer for key, each in settled.items() if each.answer}
    declined = any(each.declined for each in settled.values())
    advice = "They do not know, so choose sensibly and say what you chose. " * declined
    words = answers_in_words(request.questions, answers)
    told = f"{preface}{words} {advice}Carry on, and do not ask this again."
    return result(next=told, answers=answers, declined=declined)


def refuse(run: RunRecord, advice: str, **why: object) -> None:
    """The next call is not approved. Those after it were made on the hope that it would be."""
    refused, *later = (call for call in run.steps[-1].calls if call.result is None)
    refused.result = result(next=advice, approved=False, **why)
    for call in later:
        call.result = result(error="Not run: an earlier call of this turn was not approved.")


def result(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)
