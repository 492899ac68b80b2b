"""How the installation is doing, for auditors."""

from dataclasses import dataclass

from sqlalchemy import func, select

from askgate.core.delivery import webhooks
from askgate.core.engine import outside
from askgate.core.engine.base import Engine
from askgate.core.model.callers import Caller
from askgate.core.model.groups import GROUP
from askgate.core.model.policy import Freeze
from askgate.core.platform import PLATFORMS
from askgate.core.rules.groups import Groups
from askgate.core.store.database import Transaction
from askgate.core.store.tables import messages
from askgate.core.workers import leases


@dataclass(frozen=True)
class BotHealth:
    title: str
    problem: str | None
    backlog: int
    retrying: int


@dataclass(frozen=True)
class GroupHealth:
    name: str
    members: list[str]
    read_at: float | None
    is_trusted: bool
    problem: str | None


@dataclass(frozen=True)
class Health:
    bots: list[BotHealth]
    groups: list[GroupHealth]
    freezes: dict[str, Freeze]
    webhooks: tuple[int, int]  # Unsent, and given up.


def backlog(tx: Transaction, bot: str) -> tuple[int, int]:
    """The messages yet to be sent or redrawn, and how many of those have failed."""
    due = select(func.count(), func.count().filter(messages.c.attempts > 0))
    row = tx.run(due.where(messages.c.bot == bot, messages.c.due_at.is_not(None))).one()
    return row[0], row[1]


def health(engine: Engine, caller: Caller) -> Health:
    """A key that is confined to some routes gets only their freezes and groups."""
    caller.require("audit")
    config = engine.config()
    routes = {name: route for name, route in config.routes.items() if caller.can("audit", name)}
    theirs = {group for route in routes.values() for group in route.live_groups}
    with engine.database.read() as tx:
        named = [each for each in config.groups if each in theirs or not caller.routes]
        groups = Groups(config, outside.read_rosters(tx, config, named), tx.now)
        freezes = {name: outside.read_freeze(tx, name) for name in routes}
        return Health(
            [_bot(tx, name) for name in config.platforms],
            [
                GroupHealth(
                    name.removeprefix(GROUP),
                    list(map(groups.name_of, groups.members(name))),
                    roster.read_at,
                    groups.is_trusted(name),
                    roster.problem,
                )
                for name, roster in groups.rosters.items()
            ],
            {name: each for name, each in freezes.items() if each and each.covers(tx.now)},
            webhooks.backlog(tx, config),
        )


def bot_problem(tx: Transaction, bot: str) -> str | None:
    """Why it is not being heard, or else why it is not sending."""
    problem = leases.listening_problem(leases.listener(tx, bot))
    return problem or (None if leases.holder(tx, f"{bot} send") else "No process is sending.")


def _bot(tx: Transaction, name: str) -> BotHealth:
    return BotHealth(PLATFORMS[name].title, bot_problem(tx, name), *backlog(tx, name))
