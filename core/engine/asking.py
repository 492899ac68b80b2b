"""Commands of the caller that owns an ask: create, relay, cancel, revoke, redeem and report."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.cards.results import result
from askgate.core.engine import arrivals, files
from askgate.core.engine.base import Engine, begin_turn, new_id, not_found
from askgate.core.engine.queries import await_catch_up, may_see, owns
from askgate.core.errors import Conflict, Forbidden, InvalidInput, Unavailable
from askgate.core.model.asks import Ask, RedeemedAsk, Report, Request
from askgate.core.model.callers import Caller
from askgate.core.model.records import DEFAULT_BATCH, VERSION, Origin, Record
from askgate.core.parsing.nodes import Node
from askgate.core.rules import approvals, lifecycle, results, stances
from askgate.core.rules.turn import Turn
from askgate.core.store.database import Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import asks
from askgate.core.store.tombstones import refuse_pruned_key

_BY_KEY = Prepared(
    select(asks.c.id, asks.c.fingerprint).where(
        asks.c.caller == bindparam("caller"), asks.c.idempotency_key == bindparam("key")
    )
)


@dataclass(frozen=True, kw_only=True)
class FromSkill:
    """How a skill run's ask differs from a caller's own."""

    batch: int = DEFAULT_BATCH
    origin: Origin | None = None  # Questions go there instead of to the route's destinations.
    never_expires: bool = False


def create(engine: Engine, caller: Caller, request: Request, key: str | None = None) -> Ask:
    with engine.database.write() as tx:
        turn = create_in(engine, tx, caller, request, key)
    return result(turn)


def create_in(
    engine: Engine,
    tx: Transaction,
    caller: Caller,
    request: Request,
    key: str | None = None,
    skill: FromSkill | None = None,
) -> Turn:
    caller.require("ask", request.route)
    if caller.requester:  # A claim counts for nothing, so a re-run by someone else is a repeat.
        request = replace(request, requested_by=None)
    fingerprint = None
    if key is not None:
        key = Node(key, path="idempotency key").name()
        # A repeat may wait, where the first was detached.
        fingerprint = codec.fingerprint(replace(request, notify=False))
        tx.lock(f"ask {caller.id} {key}")
        if earlier := tx.run(_BY_KEY, caller=caller.id, key=key).first():
            if earlier.fingerprint != fingerprint:
                raise InvalidInput(
                    f"The idempotency key {key!r} belongs to {earlier.id}, which asked something "
                    "else. Use a new key for a new ask."
                )
            with engine.turn(tx, earlier.id) as turn:
                return turn
        refuse_pruned_key(tx, "ask", caller.id, key)
    config = engine.config(strict=True)
    requester = config.person(caller.person or caller.requester or request.requested_by)
    ask = Record(
        version=VERSION,
        id=new_id("ask"),
        request=replace(request, requested_by=caller.requester or request.requested_by),
        policy=config.route(request.route),
        caller=caller.id,
        asker=caller.label,
        created_at=tx.now,
        formatted=True,
        config_path=str(config.path) if config.path else None,
        config_saved_at=config.saved_at,
        requester=requester.name if requester else caller.requester,
        requester_handles=(*requester.accounts, *requester.aliases) if requester else (),
        requester_verified=bool((requester and caller.person) or caller.requester),
    )
    ask.attachments = files.attach(tx, caller, ask.id, request.attachments)
    if skill:
        _adapt(ask, skill)
    turn = begin_turn(tx, ask, config)
    lifecycle.begin(turn)
    if request.gate and request.gate.supersedes:
        with engine.turn(tx, request.gate.supersedes) as old:
            if not owns(caller, old.record):
                raise not_found(old.record.id)
            ask.files_changed = set(request.attachments) != set(old.record.request.attachments)
            objections = old.record.pauses
            ask.previous_action = approvals.supersede(old, ask.id)
        stances.carry_over(turn, objections)
    engine.insert(tx, turn, key, fingerprint)
    return turn


def _adapt(ask: Record, skill: FromSkill) -> None:
    ask.in_skill, ask.batch = True, skill.batch
    if skill.never_expires:
        ask.policy = replace(ask.policy, expires=None)
    if skill.origin and not ask.request.gate:
        ask.origin = origin = skill.origin
        ask.policy = replace(
            ask.policy, to=(origin.destination,), responders=(origin.person,), escalate=None
        )


def relay(engine: Engine, caller: Caller, ask_id: str) -> Ask:
    return _as_owner(engine, caller, ask_id, lifecycle.relay, strict=True)


def cancel(engine: Engine, caller: Caller, ask_id: str, reason: str | None = None) -> Ask:
    withdraw = partial(lifecycle.withdraw, by=caller.id, reason=reason)
    return _as_owner(engine, caller, ask_id, withdraw, or_admin=True)


def revoke(engine: Engine, caller: Caller, ask_id: str, reason: str | None = None) -> Ask:
    """Make sure that a gate's action never runs, or raise."""

    def stop(turn: Turn) -> None:
        ask = turn.record
        if not ask.request.gate:
            raise InvalidInput(f"{ask_id} is a question. Withdraw it with `askgate cancel`.")
        if ask.redeemed_at is not None:
            raise Conflict(f"Cannot revoke {ask_id}: its approval was already used.")
        if ask.is_unspent:
            approvals.revoke(turn, caller.person or caller.label, reason, caller=caller.id)
        lifecycle.withdraw(turn, caller.id, reason)

    return _as_owner(engine, caller, ask_id, stop, or_admin=True)


def report(engine: Engine, caller: Caller, ask_id: str, given: Report) -> Ask:
    return _as_owner(engine, caller, ask_id, partial(results.report, given=given))


def _as_owner(
    engine: Engine,
    caller: Caller,
    ask_id: str,
    rule: Callable[[Turn], None],
    *,
    strict: bool = False,
    or_admin: bool = False,
) -> Ask:
    with engine.database.write() as tx, engine.turn(tx, ask_id, strict=strict) as turn:
        if not (or_admin and caller.can("admin", turn.record.request.route)):
            _require_owner(caller, turn)
        rule(turn)
    return result(turn)


def _require_owner(caller: Caller, turn: Turn) -> None:
    if not may_see(caller, turn):
        raise not_found(turn.record.id)
    if not owns(caller, turn.record):
        raise Forbidden(f"{turn.record.id} belongs to another caller. Use the key that created it.")


def redeem(
    engine: Engine,
    caller: Caller,
    ask_id: str,
    route: str,
    action: str,
    attempt: str | None = None,
    attachments: Sequence[str] = (),
    *,
    by_run: bool = False,
) -> RedeemedAsk:
    for is_last_try in (False, True):
        with engine.database.write() as tx, engine.turn(tx, ask_id, strict=True) as turn:
            _require_owner(caller, turn)
            if turn.record.in_skill and not by_run:
                run = turn.record.request.run_id
                raise Conflict(
                    f"{ask_id} is for {run} to redeem. Carry on with `askgate resume {run}`."
                )
            parked = turn.record.is_unspent and arrivals.has_parked(tx, ask_id)
            if parked and is_last_try:  # It is stored, and may be a no.
                raise Unavailable(f"A reply to {ask_id} is still being handled. Try again shortly.")
            if is_last_try or not (
                platforms := approvals.start_catch_up(turn, reply_parked=parked)
            ):
                problem = approvals.redeem(
                    turn, caller.id, route, action, attempt or None, attachments
                )
                break
        engine.start_bots(platforms)
        await_catch_up(engine, ask_id, approvals.LONGEST_CATCH_UP)
    # Raised after the commit, so that the refusal is in the audit trail.
    if problem:
        raise Conflict(f"Cannot redeem {ask_id}: {problem}")
    return RedeemedAsk(**vars(result(turn)))
