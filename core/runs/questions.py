"""How a run puts an ask to people, and the settings that the environment gives for that."""

import os
from dataclasses import dataclass, replace

from askgate.core.engine import asking
from askgate.core.engine.base import Engine
from askgate.core.errors import ConfigError, InvalidInput
from askgate.core.model.asks import Request
from askgate.core.model.records import DEFAULT_BATCH
from askgate.core.parsing.nodes import Node
from askgate.core.runs.records import RunRecord
from askgate.core.runs.values import RunStatus
from askgate.core.skills.values import Clarification
from askgate.core.store.database import Transaction


@dataclass(frozen=True)
class Settings:
    batch: int
    timeout: float


def settings(run: RunRecord) -> Settings:
    def variable(name: str) -> Node:
        name = f"SKILL_CLARIFICATION_{name}"
        return Node(os.environ.get(name) or None, path=name)

    try:
        default = variable("MAX_PER_BATCH").count(DEFAULT_BATCH)
        ceiling = variable("MAX_PER_BATCH_CEILING").count(10)
        timeout = variable("TIMEOUT_SECONDS").duration() or 900
    except InvalidInput as error:
        raise ConfigError(str(error)) from None
    return Settings(min(run.skill.max_clarification_questions or default, ceiling), timeout)


def pause(
    engine: Engine, tx: Transaction, run: RunRecord, request: Request, status: RunStatus
) -> None:
    """Open an ask and point the run at it. Saved in the same transaction, so no end is missed."""
    given, unattended = settings(run), status is RunStatus.AWAITING_USER
    request = replace(
        request,
        questions=tuple(replace(each, allow_files=False) for each in request.questions),
        run_id=run.id,
        role="main",
        source=run.skill.name,
        language=run.request.language,
        requested_by=run.requested_by,
        expires=None if unattended or request.gate else given.timeout,
    )
    skill = asking.FromSkill(batch=given.batch, origin=run.origin, never_expires=unattended)
    run.ask_id = asking.create_in(engine, tx, run.asker, request, skill=skill).record.id
    run.status = status


def unasked(run: RunRecord) -> list[Clarification]:
    settled = (*run.inputs, *run.unknown)
    return [each for each in run.skill.clarifications if each.input not in settled]


def clarify(engine: Engine, tx: Transaction, run: RunRecord, context: str | None = None) -> None:
    """Ask the pre-run questions that are left; with none left, the run is ready for its model."""
    if questions := tuple(each.question for each in unasked(run)):
        request = Request(route=run.request.route, questions=questions, context=context)
        pause(engine, tx, run, request, RunStatus.CLARIFICATION_REQUIRED)
        return
    for name, parameter in run.skill.inputs.items():
        if parameter.default is not None:
            run.inputs.setdefault(name, parameter.default)
    run.status, run.ask_id = RunStatus.RUNNING, None
