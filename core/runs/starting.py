"""Start a run. Whatever can be known to stop it is refused here, before anybody is asked."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.engine.base import Engine, new_id
from askgate.core.errors import InvalidInput
from askgate.core.model.callers import Caller
from askgate.core.model.config import Config
from askgate.core.model.destinations import SESSION
from askgate.core.parsing.nodes import Node
from askgate.core.runs import questions, rows
from askgate.core.runs.records import RunRecord
from askgate.core.runs.values import RunRequest
from askgate.core.secrets import safe_logger
from askgate.core.skills.bundle import bundled_files
from askgate.core.skills.catalog import absent_tools, find_skill
from askgate.core.skills.parameters import is_given, typed_values
from askgate.core.skills.values import REQUEST_APPROVAL, Parameter, Skill
from askgate.core.store.database import Transaction
from askgate.core.store.tables import runs
from askgate.core.store.tombstones import refuse_pruned_key

log = safe_logger("askgate.runs")

# Raises a ConfigError unless this process has the run's model and tools.
Check = Callable[[Config, RunRecord], None]

_MOST_FILES_LISTED = 200
_BY_KEY = select(runs).where(
    runs.c.caller == bindparam("caller"), runs.c.idempotency_key == bindparam("key")
)


def start(
    engine: Engine,
    caller: Caller,
    request: RunRequest,
    check: Check,
    key: str | None = None,
    requested_by: str | None = None,
) -> RunRecord:
    caller.require("ask", request.route)
    key = None if key is None else Node(key, path="idempotency key").name()
    fingerprint = key and codec.fingerprint(request)
    with engine.database.read() as tx:
        if earlier := _earlier(tx, caller, key, fingerprint):
            return earlier
        now = tx.now
    # Outside the transaction, since reading the skills' folders would hold up every other write.
    run = prepare(engine.config(strict=True), caller, request, check, now, requested_by)
    with engine.database.write() as tx:
        if key:
            tx.lock(f"run {caller.id} {key}")
        if earlier := _earlier(tx, caller, key, fingerprint):
            return earlier
        begin(engine, tx, run, key, fingerprint)
    return run


def _earlier(
    tx: Transaction, caller: Caller, key: str | None, fingerprint: str | None
) -> RunRecord | None:
    if key is None:
        return None
    if (row := tx.run(_BY_KEY, caller=caller.id, key=key).first()) is None:
        refuse_pruned_key(tx, "run", caller.id, key)
        return None
    if row.fingerprint != fingerprint:
        raise InvalidInput(
            f"The idempotency key {key!r} belongs to {row.id}, which was started differently. "
            "Use a new key for a new run."
        )
    return rows.record(row)


def prepare(
    config: Config,
    caller: Caller,
    request: RunRequest,
    check: Check,
    now: float,
    requested_by: str | None = None,
) -> RunRecord:
    """A run that has passed every check. Nothing is stored yet."""
    places = config.route(request.route).to
    skill = find_skill(config, request.skill)
    run = RunRecord(
        id=new_id("run"),
        request=request,
        skill=skill,
        caller=caller,
        created_at=now,
        requested_by=caller.person or caller.requester or requested_by,
        notified=tuple(place for place in places if request.notify and place != SESSION),
        servers=tuple(server for server in config.tools if skill.allows(server)),
        files=tuple(islice(bundled_files(skill), _MOST_FILES_LISTED)),
        inputs=_inputs(skill, request.inputs),
    )
    check(config, run)
    questions.settings(run)
    _check_gates(config, run)
    if absent := absent_tools(skill, config):
        log.warning("%s goes without %s: not in `tools`.", skill.slug, ", ".join(absent))
    return run


def begin(
    engine: Engine,
    tx: Transaction,
    run: RunRecord,
    key: str | None = None,
    fingerprint: str | None = None,
) -> None:
    questions.clarify(engine, tx, run)
    rows.insert(tx, run, key, fingerprint)


def _inputs(skill: Skill, given: dict[str, Any]) -> dict[str, Any]:
    node = Node(given, path="inputs")
    if not skill.inputs:
        return {name: each.json() for name, each in node.entries().items() if is_given(each)}
    asked = {
        each.input: Parameter(type="array" if each.question.multi_select else "string")
        for each in skill.clarifications
    }
    inputs = typed_values(node, asked | skill.inputs)
    for name, parameter in skill.inputs.items():
        if parameter.required and parameter.default is None and name not in (*inputs, *asked):
            raise InvalidInput(
                f"{skill.slug} needs the input {name!r}, and has no question for it. "
                f"Give it, as in {name}=VALUE."
            )
    return inputs


def _check_gates(config: Config, run: RunRecord) -> None:
    names = [config.tools[server].approval_route for server in run.servers]
    if REQUEST_APPROVAL in run.skill.allowed_tools:
        names.append(run.request.route)
    for name in filter(None, names):
        route = config.route(name)
        if not route.takes_gates:
            raise InvalidInput(
                f"{run.skill.slug} asks for approval, and route {name!r} has no `approvers`. "
                "Add them, or use another route."
            )
        if not route.self_approval and not (
            run.caller.requester or config.person(run.requested_by)
        ):
            raise InvalidInput(
                f"{run.skill.slug} asks for approval on route {name!r}, which forbids "
                "self-approval, so its requester must be in `people`. Start it from chat, with a "
                "person's key, or locally with ASKGATE_REQUESTED_BY set."
            )
