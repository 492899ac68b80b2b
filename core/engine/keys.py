"""API keys. Only a hash is stored; a key has 256 random bits, so a fast one will do.

A name owns the asks made under it, so it is never reused, even after its key is revoked.
Expiry only locks the holder out: its gates and votes stand, since rotating can renew it.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from secrets import token_hex

from sqlalchemy import bindparam, func, select

from askgate.core.codec import as_json, digest
from askgate.core.engine import journal, reviewing
from askgate.core.engine.base import Engine
from askgate.core.errors import Conflict, Forbidden, InvalidInput, NotFound, suggest
from askgate.core.model.callers import ABILITIES, KEY, NAME, Caller, local_caller
from askgate.core.model.events import moment
from askgate.core.parsing.nodes import Node
from askgate.core.store.database import Stored, Transaction
from askgate.core.store.tables import keys

_ALL = select(keys).order_by(keys.c.name)
_LIVE = select(keys).where(keys.c.digest == bindparam("digest"), keys.c.revoked_at.is_(None))


@dataclass(frozen=True, kw_only=True)
class Key:
    name: str
    can: tuple[str, ...]
    person: str | None
    routes: tuple[str, ...]
    created_at: datetime
    revoked_at: datetime | None
    expires_at: datetime | None
    expired: bool


def add(
    engine: Engine,
    name: str,
    can: Sequence[str] = ("ask",),
    person: str | None = None,
    routes: Sequence[str] = (),
    expires: str | None = None,
) -> str:
    """Returns the key itself, which cannot be had again."""
    if not re.fullmatch(NAME, name):
        raise InvalidInput("A key's name is up to 64 letters, digits, '.', '_' or '-', such as ci.")
    given = {Node(each, path="--can").choice(ABILITIES) for each in can}
    if not (abilities := [each for each in ABILITIES if each in given]):
        raise InvalidInput(f"--can is empty. Name one or more of: {', '.join(ABILITIES)}.")
    config = engine.config(strict=True)
    for route in routes:
        config.route(route)
    bound = config.person(person)
    if person is not None and bound is None:
        raise InvalidInput(f"Unknown person {person!r}. {suggest(person, config.people)}")
    if "answer" in abilities and bound is None:
        raise InvalidInput("A key that can answer does so as one person. Add --person.")
    secret = _new_secret()
    with engine.database.write() as tx:
        tx.lock("keys")
        if tx.run(select(keys.c.name).where(func.lower(keys.c.name) == name.lower())).first():
            raise Conflict(
                f"The name {name!r} is taken, and stays so after its key is revoked. "
                f"Use another, such as {name}-2."
            )
        tx.run(
            keys.insert(),
            name=name,
            digest=digest(secret),
            person=bound and bound.name,
            abilities=json.dumps(abilities),
            routes=json.dumps(sorted(set(routes))),
            created_at=tx.now,
            expires_at=_deadline(tx, expires),
        )
        _record(tx, "key.added", name)
    return secret


def rotate(engine: Engine, name: str, expires: str | None = None) -> str:
    """A new secret for the same caller. Without `expires`, it ends when the old one would have."""
    secret = _new_secret()
    with engine.database.write() as tx:
        tx.lock("keys")
        key = _named(tx, name)
        if key.revoked_at:
            raise Conflict(f"The key {name} is revoked for good. `askgate keys add` makes another.")
        if key.expired and expires is None:
            raise InvalidInput(f"The key {name} has expired. Add --expires, such as 90d or never.")
        renewal = {} if expires is None else {"expires_at": _deadline(tx, expires)}
        tx.run(keys.update().where(keys.c.name == name), digest=digest(secret), **renewal)
        _record(tx, "key.rotated", name)
    return secret


def _new_secret() -> str:
    return f"agk_{token_hex(32)}"


def _deadline(tx: Transaction, expires: str | None) -> float | None:
    node = Node(expires, path="--expires")
    if expires and expires.strip().isdecimal():
        node.fail("needs a unit, such as 90d.")
    seconds = node.duration()
    return seconds and tx.now + seconds


def _named(tx: Transaction, name: str) -> Key:
    found = {row.name: row for row in tx.run(_ALL)}
    if name not in found:
        raise NotFound(f"There is no key {name[:80]!r}. {suggest(name, found)}")
    return _key(found[name], tx.now)


def _record(tx: Transaction, event: str, name: str) -> None:
    key = as_json(_key(tx.run(_ALL.where(keys.c.name == name)).one(), tx.now))
    rights = {field: key[field] for field in ("can", "person", "routes", "expires_at")}
    journal.record(tx, event, {"key": name, "by": local_caller().label, **rights})


def list_keys(engine: Engine) -> list[Key]:
    with engine.database.read() as tx:
        return [_key(row, tx.now) for row in tx.run(_ALL)]


def revoke(engine: Engine, name: str) -> Key:
    """Its votes are withdrawn and its gates end. Revoking twice is harmless."""
    with engine.database.write() as tx:
        tx.lock("keys")
        if not _named(tx, name).revoked_at:
            tx.run(keys.update().where(keys.c.name == name), revoked_at=tx.now)
            _record(tx, "key.revoked", name)
        key = _named(tx, name)
    reviewing.after_revoking(engine, KEY + name)
    return key


def caller_for(engine: Engine, secret: str) -> Caller | None:
    """Whoever holds this key, unless it is unknown or revoked. Raises if it has expired."""
    return caller_with(engine, digest(secret))


def caller_with(engine: Engine, key_digest: str) -> Caller | None:
    with engine.database.read() as tx:
        row = tx.run(_LIVE, digest=key_digest).first()
        if row is None:
            return None
        # Asking for the time can cost a query.
        key = _key(row, 0 if row.expires_at is None else tx.now)
    if key.expired:
        raise Forbidden(
            f"This key has expired. `askgate keys rotate {key.name} --expires 90d` on the server "
            "renews it, with its open gates."
        )
    return Caller(
        id=KEY + key.name,
        label=key.name,
        abilities=key.can,
        person=key.person,
        routes=key.routes,
    )


def _key(row: Stored, now: float) -> Key:
    return Key(
        name=row.name,
        can=tuple(json.loads(row.abilities)),
        person=row.person,
        routes=tuple(json.loads(row.routes)),
        created_at=moment(row.created_at),
        revoked_at=None if row.revoked_at is None else moment(row.revoked_at),
        expires_at=None if row.expires_at is None else moment(row.expires_at),
        expired=row.expires_at is not None and row.expires_at <= now,
    )
