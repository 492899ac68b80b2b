"""Commands about a route: what its policy demands, and freezing it."""

from collections.abc import Iterator
from dataclasses import replace

from askgate.core import codec
from askgate.core.engine import journal, outside, reviewing
from askgate.core.engine.base import Engine
from askgate.core.model.callers import Caller
from askgate.core.model.config import Route
from askgate.core.model.events import moment
from askgate.core.model.groups import GROUP
from askgate.core.model.policy import Freeze, Need, Policy, Seats, When
from askgate.core.rules.circumstances import closed_at
from askgate.core.rules.groups import Groups
from askgate.core.rules.policy import Terms, missing, terms_for
from askgate.core.secrets import mask
from askgate.core.store.tables import freezes


def policy(engine: Engine, caller: Caller, name: str, action: str | None = None) -> Policy:
    if not (caller.can("audit", name) or caller.can("answer", name)):
        caller.require("ask", name)
    config = engine.config(strict=True)
    route = config.route(name)
    with engine.database.read() as tx:
        groups = Groups(config, outside.read_rosters(tx, config, route.live_groups), tx.now)
        freeze = outside.read_freeze(tx, name)
    terms = terms_for(route, action)
    closed = closed_at(terms.hours, freeze, groups.now)
    no_gates = None if route.takes_gates else "It has no `approvers`, so it takes only questions."
    return Policy(
        route=name,
        needed=missing(terms, ()).count,
        needs=list(_needs(route, terms, groups)),
        matched=[_globs(entry) for entry in terms.matched],
        unmatched=[_globs(entry) for entry in route.when if entry not in terms.matched],
        reason_required=terms.needs_reason,
        self_approval=terms.self_approval,
        hours=[", ".join(window.text for window in windows) for windows in terms.hours],
        refused=terms.refusal or no_gates,
        frozen=bool(closed and closed.freeze),
        closed=str(closed) if closed else None,
        unchecked_groups=[
            group.removeprefix(GROUP)
            for group in groups.rosters
            if group in terms.deciders and not groups.is_trusted(group)
        ],
        group_problems={
            group.removeprefix(GROUP): roster.problem
            for group, roster in groups.rosters.items()
            if roster.problem
        },
    )


def _globs(entry: When) -> str:
    return ", ".join(entry.action)


def _needs(route: Route, terms: Terms, groups: Groups) -> Iterator[Need]:
    def need(seats: Seats, why: str) -> Need:
        people = [groups.name_of(who) for who in groups.expand(seats.members)]
        people = people if seats.members else list(route.to)
        return Need(group=seats.name or None, count=seats.count, people=people, why=why)

    own, *raised = terms.quorums
    yield need(own, "approvers" if route.approvers else "to")
    for entry, quorum in zip(terms.matched, raised, strict=True):
        if quorum.count > own.count:
            yield need(quorum, f"when {_globs(entry)}")
    for seats in terms.seats:
        entries = (f"when {_globs(entry)}" for entry in terms.matched if seats in entry.require)
        yield need(seats, "require" if seats in route.require else next(entries))


def freeze(engine: Engine, caller: Caller, name: str, reason: str, seconds: float | None) -> Policy:
    """A second freeze replaces the first, unless that would open the route sooner."""
    caller.require("admin", name)
    engine.config(strict=True).route(name)
    with engine.database.write() as tx:
        tx.lock("freezes")
        until = None if seconds is None else tx.now + seconds
        frozen = Freeze(by=caller.person or caller.label, reason=mask(reason), until=until)
        earlier = outside.read_freeze(tx, name)
        if earlier and until is not None and earlier.covers(until):
            frozen, until = earlier, earlier.until
        tx.run(freezes.delete().where(freezes.c.route == name))
        tx.run(freezes.insert(), route=name, document=codec.dump(frozen))
        ends = until and moment(until).isoformat()
        data = {"by": frozen.by, "caller": caller.id, "reason": frozen.reason, "until": ends}
        journal.record(tx, "route.frozen", data, name)
    reviewing.on_routes(engine, [name])
    return policy(engine, caller, name)


def unfreeze(engine: Engine, caller: Caller, name: str) -> Policy:
    """Harmless if it is not frozen."""
    caller.require("admin", name)
    engine.config(strict=True).route(name)
    with engine.database.write() as tx:
        tx.lock("freezes")
        if (frozen := outside.read_freeze(tx, name)) and frozen.covers(tx.now):
            over = codec.dump(replace(frozen, until=tx.now, lifted=True))
            tx.run(freezes.update().where(freezes.c.route == name), document=over)
            data = {"by": caller.person or caller.label, "caller": caller.id}
            journal.record(tx, "route.unfrozen", data, name)
    reviewing.on_routes(engine, [name])
    return policy(engine, caller, name)
