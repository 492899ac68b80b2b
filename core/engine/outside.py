"""Load what the rules may know of the world outside an ask: live groups, and a freeze."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial

from sqlalchemy import bindparam, select

from askgate.core import codec
from askgate.core.model.config import Config
from askgate.core.model.groups import Roster
from askgate.core.model.policy import Freeze
from askgate.core.store.database import Transaction
from askgate.core.store.prepared import Prepared
from askgate.core.store.tables import freezes, rosters

_ROSTERS = select(rosters).where(rosters.c.source.in_(bindparam("sources", expanding=True)))
_FREEZE = Prepared(select(freezes.c.document).where(freezes.c.route == bindparam("name")))
_roster = lru_cache(64)(partial(codec.load, Roster))


def read_rosters(tx: Transaction, config: Config, groups: Iterable[str]) -> dict[str, Roster]:
    """One for each of these that the config still has, and empty if it was never read."""
    keys = {group: config.groups[group].key for group in groups if group in config.groups}
    rows = tx.run(_ROSTERS, sources=list(keys.values())) if keys else ()
    found = {row.source: _roster(row.document) for row in rows}
    return {group: found.get(key) or Roster() for group, key in keys.items()}


def read_freeze(tx: Transaction, route: str) -> Freeze | None:
    """The latest, even if it is over: a yes from its time may still be on its way."""
    document = tx.run(_FREEZE, name=route).scalar()
    freeze = codec.load(Freeze, document) if document else None
    if freeze and freeze.lifted and freeze.covers(tx.now):
        return replace(freeze, until=tx.now)
    return freeze
